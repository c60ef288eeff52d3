// SPDX-License-Identifier: MIT
//! A tournament, as a server would tell of it.

use seabattle_protocol::{
    Board, Code, EntrantId, Name, PlayerName, Row, Seat, ServerMessage, Stage, Summons, Terms, Token,
};
use seabattle_referee::Record;
use seabattle_rules::Preset;

use super::player::Player;

pub(super) const CODE: Code = Code::of_tournament(23_456_789);

/// It leads back to tournament 987 654 321 as its organiser.
const ORGANISERS_PASS: &str = r#"{"version":1,"passes":[{"name":"round-1","server":"http://sea.example",
    "intent":{"attend":{"token":"9f2c4e0a7b13d5688c01f4a2e6b7d903","code":"987654321"}},
    "entrant":null,"is_over":false,"began_at":1800000000000}]}"#;

fn terms() -> Terms {
    Terms::new(Preset::Classic.rules(), Some(20))
}

/// Of 25 players, who stand in the order of their numbers. The winner has the longest name that there can be.
pub(super) fn board(stage: Stage, round: u8, you: Option<EntrantId>) -> Board {
    let row = |player: EntrantId| Row {
        player,
        place: usize::from(player) + 1,
        name: match player {
            0 => Name::Chosen(PlayerName::new(&"W".repeat(24)).unwrap()),
            1 => Name::Chosen(PlayerName::new("Tom").unwrap()),
            _ => Name::Generated(player as u8 * 5),
        },
        portrait: None,
        games: round.into(),
        wins: u32::from(round) * (28 - u32::from(player)) / 28,
        opponents: u32::from(round) * 2,
        margin: (12 - i32::from(player)) * i32::from(round),
        is_away: player == 4 && round > 0,
    };
    Board {
        code: CODE,
        address: None,
        terms: terms().into(),
        stage,
        round,
        rounds: 4,
        players: 25,
        playing: if stage == Stage::Playing { 3 } else { 0 },
        standings: (0..25)
            .filter(|&player| player < 10 || you.is_none_or(|you| you == player))
            .map(row)
            .collect(),
        games: Vec::new(),
        you,
        seat: None,
    }
}

impl Player {
    pub(super) fn hears_board(&mut self, board: Board) -> &mut Self {
        self.hears(&ServerMessage::Board(board.into()))
    }

    /// Is called to seat one of a round's game, and hears that game.
    pub(super) fn is_summoned(&mut self, round: u8, record: &Record) -> &mut Self {
        let seat = Some(Summons { token: Token([round; 16]), code: Code::inviting(round.into()) });
        self.hears_board(Board { seat, ..board(Stage::Playing, round, Some(17)) });
        self.is_welcomed(Some(Seat::One), terms(), Vec::new()).hears_of_friend(true, None).hears_game(record)
    }

    pub(super) fn organises(&mut self) -> &mut Self {
        self.put_file("tournaments.json", ORGANISERS_PASS);
        self.keys("2").types("987").keys("Enter")
    }
}
