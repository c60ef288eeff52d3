// SPDX-License-Identifier: MIT
//! A tournament, as its players and its organiser see it.

use seabattle_protocol::{
    Board, Directive, EntrantId, FEWEST_ENTRANTS, Fixture, Mark, Name, PerSeat, Row, Seat, Stage, Terms,
};
use seabattle_text::{Message, Text, message};

use crate::{Face, Invitation, Session};

/// The clocks that a screen offers for a tournament, in seconds for each move, and the one to begin with.
pub const TOURNAMENT_CLOCKS: [u32; 4] = [10, 20, 30, 60];
pub const USUAL_TOURNAMENT_CLOCK: u32 = 20;
pub const USUAL_ROUNDS: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hall {
    pub title: Message,
    /// What is being waited for.
    pub status: Message,
    pub terms: Terms,
    /// Until it is over, for late arrivals too.
    pub invitation: Option<Invitation>,
    /// `None` for the organiser.
    pub you: Option<EntrantId>,
    pub has_begun: bool,
    /// The organiser has everybody, and a player the leaders and themselves.
    pub standings: Vec<Placing>,
    /// From the first place, once it is over.
    pub podium: Vec<Placing>,
    /// For the organiser, this round's games: those still being played come first.
    pub games: Vec<Pairing>,
    /// What can be done to the whole: the organiser's usual next step first.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub player: EntrantId,
    pub place: usize,
    pub name: Message,
    pub face: Face,
    /// Under [`Hall::headings`].
    pub figures: [i32; 3],
    /// That they are away.
    pub note: Option<Message>,
    pub is_newcomer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub names: PerSeat<Message>,
    pub is_over: bool,
    pub winner: Option<Seat>,
    /// Each seat's sea in reading order, with no fleet. `None` until that fleet is placed.
    pub seas: PerSeat<Option<Vec<Mark>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub directive: Directive,
    pub label: Message,
    /// What to ask first, if it cannot be undone.
    pub question: Option<Message>,
    pub is_possible: bool,
}

impl Session {
    pub(crate) fn board(&self) -> Option<&Board> {
        self.contest.as_ref()?.attendance.board()
    }

    pub(crate) fn is_nameless_entrant(&self) -> bool {
        self.board().and_then(Board::own_row).is_some_and(|row| matches!(row.name, Name::Generated(_)))
    }

    /// `None` unless this is a tournament that has been heard from.
    pub fn hall(&self) -> Option<Hall> {
        let (contest, board) = (self.contest.as_ref()?, self.board()?);
        let (attendance, is_over) = (&contest.attendance, board.stage == Stage::Over);
        let standings: Vec<Placing> = board.standings.iter().map(placing).collect();
        let server = board.address.as_ref().and_then(|address| address.parse().ok());
        let (mut games, finished): (Vec<_>, Vec<_>) =
            board.games.iter().map(|it| pairing(it, board)).partition(|it| !it.is_over);
        games.extend(finished);
        Some(Hall {
            title: match board.round {
                _ if is_over => message!("tournament-results"),
                0 => message!("tournament"),
                round => message!("tournament-round", round = round, rounds = board.rounds),
            },
            status: match attendance.failure() {
                Some(failure) => failure.into(),
                None if attendance.is_cut_off() => message!("online-reconnecting-unseated"),
                None => status(board),
            },
            terms: attendance.terms()?,
            invitation: (!is_over).then(|| Invitation {
                server: server.unwrap_or_else(|| contest.pass.server.clone()),
                code: board.code,
            }),
            you: board.you,
            has_begun: board.round > 0,
            podium: standings.iter().take(if is_over { 3 } else { 0 }).cloned().collect(),
            standings,
            games: if is_over { Vec::new() } else { games },
            steps: steps(board, attendance.is_online()),
        })
    }
}

fn status(board: &Board) -> Message {
    match (board.stage, board.own_row()) {
        (Stage::Over, Some(own)) => {
            message!("tournament-your-place", place = own.place, count = board.players)
        }
        (Stage::Over, None) => message!("tournament-over"),
        (Stage::Playing, Some(_)) if board.round < board.rounds => {
            message!("tournament-others-playing", count = board.playing)
        }
        (Stage::Playing, _) => message!("tournament-playing", count = board.playing),
        (Stage::Waiting, Some(own)) => {
            message!("tournament-wait", name = &own.name, round = board.round.saturating_add(1))
        }
        (Stage::Waiting, None) if board.round == 0 && board.players < FEWEST_ENTRANTS => {
            message!("tournament-too-few", count = board.players, fewest = FEWEST_ENTRANTS)
        }
        (Stage::Waiting, None) => message!("tournament-players", count = board.players),
    }
}

fn steps(board: &Board, is_online: bool) -> Vec<Step> {
    let step = |directive, label, question| Step { directive, label, question, is_possible: is_online };
    let (round, next) = (board.round, board.round.saturating_add(1));
    let usual = match (board.stage, board.you) {
        (Stage::Over, _) => return Vec::new(),
        (_, Some(player)) => {
            return vec![step(
                Directive::Remove { player },
                message!("tournament-leave"),
                Some(message!("tournament-leave-question")),
            )];
        }
        (Stage::Playing, None) => step(
            Directive::End { round },
            message!("tournament-end-round"),
            Some(message!("tournament-end-question")),
        ),
        (Stage::Waiting, None) => Step {
            is_possible: is_online && (round > 0 || board.players >= FEWEST_ENTRANTS),
            ..step(Directive::Start { round: next }, message!("tournament-start", round = next), None)
        },
    };
    let finish =
        step(Directive::Finish, message!("tournament-finish"), Some(message!("tournament-finish-question")));
    [usual].into_iter().chain((round > 0 && board.stage == Stage::Waiting).then_some(finish)).collect()
}

fn placing(row: &Row) -> Placing {
    Placing {
        player: row.player,
        place: row.place,
        name: (&row.name).into(),
        face: Face::chosen(row.portrait, Seat::BOTH[usize::from(row.player % 2)]),
        figures: [row.wins.cast_signed(), row.opponents.cast_signed(), row.margin],
        is_newcomer: row.games == 0,
        note: row.is_away.then(|| message!("tournament-away")),
    }
}

fn pairing(game: &Fixture, board: &Board) -> Pairing {
    let name = |player| match board.standings.iter().find(|row| row.player == player) {
        Some(row) => (&row.name).into(),
        None => message!("tournament-gone"),
    };
    Pairing {
        names: PerSeat::from_fn(|seat| {
            game.players[seat].map_or_else(|| message!("tournament-computer"), name)
        }),
        is_over: game.is_over,
        winner: game.winner,
        seas: PerSeat::from_fn(|seat| {
            game.seas[seat].as_ref().map(|signs| signs.chars().map(Mark::signed).collect())
        }),
    }
}

impl Hall {
    /// Of a placing's figures: wins, and then the two tie-breaks.
    pub fn headings() -> [Message; 3] {
        [message!("statistics-wins"), message!("tournament-opponents"), message!("tournament-margin")]
    }

    /// Who could be handed a player's seat, the latest to enter first: they came after that player, and have finished no game.
    pub fn heirs_of(&self, player: EntrantId) -> Vec<Placing> {
        let mut heirs: Vec<Placing> = Vec::new();
        for row in self.standings.iter().filter(|row| row.player > player && row.is_newcomer) {
            heirs.insert(heirs.partition_point(|other| other.player > row.player), row.clone());
        }
        heirs
    }

    /// The standings for a spreadsheet. The mark at its start says that it is UTF-8.
    pub fn csv(&self, text: &Text) -> String {
        // A spreadsheet would take anything else for a formula, a number or a date.
        let cell = |message: &Message| {
            let words = without_formulas(&text.say(message)).replace('"', "\"\"");
            format!("\"{}{words}\"", if words.starts_with(char::is_alphabetic) { "" } else { "'" })
        };
        let headings =
            [message!("tournament-place"), message!("player-name")].into_iter().chain(Self::headings());
        let row = |Placing { place, name, figures: [wins, opponents, margin], .. }: &Placing| {
            format!("{place},{},{wins},{opponents},{margin}\r\n", cell(name))
        };
        let headings = headings.map(|heading| cell(&heading)).collect::<Vec<_>>().join(",");
        format!("\u{feff}{headings}\r\n{}", self.standings.iter().map(row).collect::<String>())
    }
}

/// Where a comma is the decimal point, a spreadsheet starts a new cell at each semicolon, whatever the quotes say.
fn without_formulas(words: &str) -> String {
    let guard = |(place, part): (usize, &str)| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!(
            "{}{part}",
            if place == 0 {
                ""
            } else if is_formula {
                ";'"
            } else {
                ";"
            }
        )
    };
    words.split(';').enumerate().map(guard).collect()
}
