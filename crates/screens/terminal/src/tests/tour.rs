// SPDX-License-Identifier: MIT
//! A walk through every screen, for tests that have something to check on each.

use seabattle_protocol::{Phrase, Problem, Seat, ServerMessage, Stage, Terms};
use seabattle_referee::Record;
use seabattle_rules::Preset;

use super::boards::{CODE, board};
use super::games::{self, FIVE_SHIPS, SAILOR, game};
use super::player::Player;

pub(super) type Look<'a> = &'a mut dyn FnMut(&str, &mut Player);

/// The screens that are the same in either layout.
pub(super) fn menus(player: &mut Player, look: Look) {
    look("main menu", player);
    look("a wrong key", player.keys("x"));
    look("help", player.keys("?"));
    look("no saves", player.keys("Esc 2"));
    look("no statistics", player.keys("Esc Tab"));
    look("settings", player.keys("Esc 3"));

    player.put_file("saves/Duel.json", &games::classic(SAILOR).to_json());
    player.put_file("saves/Lost.json", &games::lost().to_json());
    player.put_file("saves/Torn.json", "{\"format\": \"seab");
    look("saves", player.keys("Esc 2"));
    look("deleting", player.keys("Del"));
    look("opening a file", player.keys("Esc Ctrl-o"));
    look("review", player.keys("Esc Down Enter r 1"));
    look("statistics", player.keys("Esc Esc Tab"));
    look("finished games", player.keys("Tab"));

    look("players", player.keys("Esc p"));
    look("a new player", player.keys("n"));
    look("portraits", player.keys("Enter"));
    look("removing a player", player.keys("Enter Del"));
    look("exporting", player.keys("1 e"));
    look("importing", player.keys("Esc i"));
    player.keys("Esc");

    look("naming", player.keys("Esc 1"));
    look("a name that is taken", player.types("Duel").keys("Enter"));
    look("rules", player.keys("1"));
    look("custom rules", player.keys("8 Down Down"));
    look("opponent", player.keys("Enter"));
    look("the names of two people", player.keys("5"));
    look("placing", player.keys("Enter Enter Space Down Down r"));
    look("placing off the sea", player.steer("I3"));
    look("help with placing", player.keys("?"));
    look("the head start and the players", player.keys("Esc p Right Down Right Up"));
    player.keys("Esc");
    look("pause", player.keys("Esc"));
    look("resigning", player.keys("3"));
    look("hand-off", player.keys("Esc Esc a Enter"));
    look("drawing boats", player.keys("Esc 1 Enter 6 1 Space Right Right Space Down Space Down"));
    look("online", player.keys("Esc 4 o"));
    look("the server", player.keys("1"));
    look("your name", player.types("sea.example").keys("Enter"));
    look("the clock", player.keys("Enter 3"));
    look("a friend's head start", player.keys("1"));
    look("connecting", player.keys("Enter"));
    look("no such game", player.hears(&ServerMessage::Goodbye(Problem::UnknownCode)));
    let terms = |clock| Terms::new(Preset::Russian.rules(), clock);
    player.keys("Esc o 3 Enter 1 1");
    look(
        "a quick match",
        player.is_welcomed(Some(Seat::One), terms(None), [30, 60, 300].map(Some).map(terms).into()),
    );
    look("inviting", player.keys("Esc").hosts());
    player.keys("x");
}

/// The screens that show both seas.
pub(super) fn seas(player: &mut Player, look: Look) {
    look("battle", player.resume(&games::classic(SAILOR)).steer("A2"));
    look("the rules in force", player.keys("r"));
    look("typing a cell", player.keys("Esc g"));
    look("asking for a hint", player.keys("Esc Down h"));
    look("hint", player.keys("1"));
    look("odds", player.keys("o"));
    look("a shell in the air", player.keys("h Up Space").wait(140));
    look("a hit", player.wait(440));
    look("ten ships", player.keys("Esc 4").resume(&games::russian()).steer("E9"));
    look("a sinking", player.keys("Space").wait(1100));
    look(
        "salvo",
        player.keys("Esc 4").resume(&game("salvo", SAILOR, FIVE_SHIPS, "")).keys("Space Right Space Down"),
    );
    look("the other side aims", player.keys("Esc 4").resume(&games::classic(None)).keys("Enter").wait(800));
    look("one screen", player.keys("Esc 4").resume(&Record { table_mode: true, ..games::classic(None) }));
    look(
        "victory",
        player.keys("Esc 4").resume(&games::nearly_won(SAILOR)).steer("C2").keys("Space").settle(),
    );
    look("defeat", player.keys("Esc").resume(&Record { hinted: true, assisted: true, ..games::lost() }));
    look("scouting", player.keys("Esc 1 Enter 3 2 p Left Left Left Down Right Esc a Enter").wait(900));
    look("an even game's end", player.settle().keys("Esc 3 1"));
    let mut placing = game("classic", None, FIVE_SHIPS, "");
    placing.moves.pop();
    look("waiting for a fleet", player.keys("Esc").hosts().hears_of_friend(true, None).hears_game(&placing));
    let hello = ServerMessage::Said { seat: Seat::Two, phrase: Phrase::GoodLuck };
    look("online", player.hears_game(&games::classic(None)).hears(&hello).wait(60_000));
    look("phrases", player.keys("t"));
    look("reconnecting", player.keys("Esc").loses_the_line());
    player.keys("Esc 4").hosts().hears_of_friend(true, Some(Seat::Two));
    look("a rematch", player.hears_game(&games::lost()));
    player.keys("Esc");
}

/// What only some rules show.
pub(super) fn variants(player: &mut Player, look: Look) {
    look("a sonar in hand", player.resume(&games::armed()).steer("D8").keys("1"));
    look("help with weapons", player.keys("?"));
    look("the rules of weapons", player.keys("Esc r"));
    look("a torpedo in hand", player.keys("Esc 3 r").steer("E3"));
    look("a torpedo runs", player.keys("Space").wait(300));
    look("named hits", player.keys("Esc 4").resume(&games::boxed()).steer("G3"));
    look("the largest sea", player.keys("Esc 4").resume(&games::armada()).steer("L12").keys("2"));
    player.keys("Esc 4");
}

/// The daily sea, the voyage and a duel by link.
pub(super) fn between_games(player: &mut Player, look: Look) {
    let stars = [3, 2, 3, 1, 2, 2, 3, 1];
    player.put_file("logbook.json", &games::logbook(3, &stars));
    look("the calendar", player.keys("5"));
    look("a past day", player.keys("Left"));
    look("help with the calendar", player.keys("?"));
    look("a daily sea", player.keys("Esc Right Enter"));
    let last = player.keys("q").nearly_sinks("daily 2027-01-15", Seat::One);
    // The par that the logbook already has is not worked out again, so no snapshot pins the admiral down.
    player.put_file("logbook.json", &games::logbook(4, &stars));
    look("a daily sea's end", player.keys("Enter").fires(&last));
    look("a result to send", player.keys("s"));

    look("the voyage", player.keys("q Esc 6"));
    look("flags and paint", player.keys("f Down Enter Down Enter"));
    look("a weapon's lesson", player.keys("Esc Enter"));
    look("narrow gaps", player.keys("q Left Left Enter").settle());
    look("placing a painted fleet", player.keys("q Left Left Enter a"));
    let last = player.keys("Enter").settle().keys("q").nearly_sinks("island 5", Seat::One);
    look("an island's duel is won", player.keys("Enter").fires(&last));
    look("the first island", player.keys("q Left Left Left Left Enter"));
    let last = player.keys("q Down Right Right Right").nearly_sinks("island 9", Seat::One);
    look("an island is won", player.keys("Enter").fires(&last));

    look("by link", player.keys("q Esc 8"));
    look("the public site", player.keys("3"));
    look("a challenge's head start", player.keys("Esc 1 1"));
    look("a challenge to send", player.keys("Enter a Enter"));
    look("its QR code", player.keys("Tab"));
    look("pasting a link", player.keys("Esc v"));
    look("answering a challenge", player.pastes(games::CHALLENGE).keys("Enter a Enter").settle());
    look("a reply to send", player.keys("Esc 3 1"));
    look("a duel by link's end", player.pastes(games::REPLY).settle().keys("Esc 3 1"));
    player.keys("q");
}

/// Skill, drills, the Admiral's memory, and a position of the review to try again.
pub(super) fn coach(player: &mut Player, look: Look) {
    player.put_file("coach.json", r#"{"version": 1, "players": []}"#);
    look("no skill yet", player.keys("Tab s"));
    look("nothing remembered", player.keys("Esc m"));
    let skills = [12, 30, 24, 41, 0, 55, 62, 58, 100, 73];
    player.put_file("coach.json", &games::notebook(&skills, "classic", FIVE_SHIPS[0]));
    look("skill", player.keys("Esc s"));
    look("a drill", player.keys("Enter"));
    look("a wrong try", player.keys("Space Right Down"));
    look("a good try", player.keys("n").steer("C4").keys("Space"));
    look("the last drill is over", player.keys("n"));
    look("what the Admiral remembers", player.keys("Esc Esc m"));
    look("wiping the memory", player.keys("Del"));
    player.keys("Esc Esc Esc").resume(&games::wasteful());
    look("a shot to try again", player.keys("r Right Right t"));
    player.keys("Esc Esc Esc");
}

/// A tournament, for a player and then for an organiser.
pub(super) fn tournament(player: &mut Player, look: Look) {
    look("entering", player.follows(CODE));
    look("before the first round", player.hears_board(board(Stage::Waiting, 0, Some(17))));
    look("leaving a tournament", player.keys("x"));
    player.keys("Esc").is_summoned(1, &games::lost());
    look("a round's game is over", player.hears_board(board(Stage::Playing, 1, Some(17))));
    look("the standings", player.keys("Enter"));
    look("the podium", player.hears_board(board(Stage::Over, 4, Some(17))));
    look("a tournament under Continue", player.keys("Esc 2").types("123"));
    look("organising", player.keys("Esc").organises().hears_board(board(Stage::Waiting, 2, None)));
    look("ending a round", player.hears_board(board(Stage::Playing, 3, None)).keys("e"));
    look("a tournament that is gone", player.hears(&ServerMessage::Goodbye(Problem::Gone)));
    player.keys("Esc");
}

pub(super) fn puzzles(player: &mut Player, look: Look) {
    look("puzzles", player.keys("7"));
    look("the first puzzle", player.keys("Enter"));
    look("the largest puzzle", player.keys("Esc Down Down Left Down Left Up Up Enter"));
    look("a puzzle's hint", player.keys("h h h h h"));
    look("a puzzle's check", player.keys("s Right s c"));
    look("help with a puzzle", player.keys("?"));
    player.keys("Esc Esc");
    look("a puzzle that is refused", player.keys("7").types("puzzle1-2-200-110").keys("Enter"));
    player.keys("Esc Esc Esc");
}

pub(super) fn everything(player: &mut Player, look: Look) {
    menus(player, look);
    seas(player, look);
    variants(player, look);
    coach(player, look);
    between_games(player, look);
    tournament(player, look);
    puzzles(player, look);
}
