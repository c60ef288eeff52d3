// SPDX-License-Identifier: MIT
//! What goes into a session, and what comes out.

use seabattle_play::{AimInput, Arrow, Cue, PlaceInput, Timer};
use seabattle_protocol::{Directive, HeadStart, Phrase, PlayerName, Request, Seat, SocketEvent, SocketOrder};
use seabattle_referee::PlayerId;
use seabattle_rules::{Cell, Weapon};
use seabattle_text::Message;

use crate::{Done, Job, Opponent, Options};

#[derive(Clone, Debug)]
pub enum Input {
    Place(PlaceInput),
    /// While a shot plays out, a tap or a press skips it instead.
    Aim(AimInput),
    /// A whole move at once, as it is typed.
    Move(Request),
    /// The move that [`Session::program_view`](crate::Session::program_view) is waiting for.
    ProgramMove(Request),
    /// Jumps to the last result that is waiting to be shown.
    Skip,
    /// Does nothing unless the action is on offer.
    Act(Action),
    Arrange(Arrangement),
    Say(Phrase),
    Rename(PlayerName),
    /// What a [`Hall`](crate::Hall) offers.
    Direct(Directive),
    Review(ReviewInput),
    Configure(Options),
    /// The [`Effect::Wait`] with this id is over.
    Elapsed(u32),
    Done(Done),
    Socket(SocketEvent),
    /// Wanted about every [`TICK_MILLIS`](crate::TICK_MILLIS) while `Session::wants_ticks`.
    Tick,
    /// The device has woken, found a network, or come back from another window.
    Wake,
    /// The last input: the game is leaving the screen.
    Leave,
}

/// A button, or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Ready,
    Fire,
    /// Takes a weapon in hand, or puts it back.
    Arm(Weapon),
    TurnTorpedo,
    /// Corrects the aim on a sea whose cells are narrower than a finger.
    Nudge(Arrow),
    /// The player whom a hand-off names has the device.
    TakeOver,
    /// Shows a good cell, or stops doing so.
    Hint,
    /// Adds every cell's chance to the hint, or takes that away.
    Odds,
    Resign,
    /// Opens the list of phrases, which is the screen's own affair.
    Say,
    /// Starts the next game, or online offers or accepts it.
    PlayAgain,
    /// Sails on from an island that is won.
    NextIsland,
    /// Leaves a finished game for its tournament's hall.
    Standings,
    /// Opens a new online game on the same terms, when the other player has gone.
    InviteAgain,
    /// Takes back an invitation, or an offer to play again.
    Withdraw,
    /// Turns down the other player's offer to play again.
    Decline,
    Review,
    /// Tries again to reach the server.
    Retry,
    /// Asks for the name of a guest who came without one. The screen does that, and gives [`Input::Rename`].
    Rename,
    /// Gives up a long wait for a stranger. The screen starts the new game.
    PlayComputer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewInput {
    /// Shows this seat's shots.
    Side(Seat),
    /// Shows the shot with this index, or else the last.
    Go(usize),
    /// Puts the position on show up to be tried again, or goes back to the shot that was made.
    Drill,
    Try(Cell),
    Close,
}

/// A change to a [`Lineup`](crate::Lineup). It is remembered for later games too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Also takes up a new name or portrait of the player who is there already.
    Player(Seat, PlayerId),
    Opponent(Opponent),
    HeadStart(HeadStart),
    Hints(Seat, bool),
}

/// Something for the front end to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(Cue),
    Wait(Timer),
    /// Run this where it cannot block the screen, and pass the result back as [`Input::Done`].
    Work(Job),
    Socket(SocketOrder),
    /// A passing remark.
    Notice(Message),
}
