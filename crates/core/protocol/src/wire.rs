// SPDX-License-Identifier: MIT
//! What passes over a socket, one JSON message to a text frame (docs/protocol.md).

use serde::{Deserialize, Serialize};

use crate::{
    Board, Code, Directive, Event, Name, PerSeat, PlayerName, Portrait, Problem, Request, Seat, Terms, Token,
    UncheckedTerms,
};

/// Where the socket is, below the server's address.
pub const SOCKET_PATH: &str = "/ws";
/// The largest message that a server accepts.
pub const MAX_MESSAGE_BYTES: usize = 4096;
/// The most seats that one [`Intent::Ask`] may name.
pub const MAX_ASKED: usize = 32;

/// What a client sends.
///
/// ```
/// # use seabattle_protocol::*;
/// let text = r#"{"hello":{"version":1,"intent":{"watch":{"code":"123456789012"}}}}"#;
/// let intent = Intent::Watch { code: "1234 5678 9012".parse()? };
/// let hello = ClientMessage::Hello { version: 1, intent, heard: Cursor::default() };
/// assert_eq!(serde_json::from_str::<ClientMessage>(text)?, hello);
/// assert_eq!(serde_json::to_string(&ClientMessage::Say(Phrase::Oops))?, r#"{"say":"oops"}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClientMessage {
    /// Always the first message. `heard` says how much a returning client already has.
    Hello {
        version: u32,
        intent: Intent,
        #[serde(default)]
        heard: Cursor,
    },
    /// A request names its game of the series, so that a late one cannot land in a rematch.
    Play {
        game: u32,
        request: Request,
    },
    /// Offers or accepts a game after this one, or withdraws or declines the offer.
    Rematch {
        game: u32,
        wanted: bool,
    },
    Say(Phrase),
    /// Withdraws an invitation that nobody has taken up.
    Cancel,
    Ping,
    Direct(Directive),
}

/// What a connection is for. Repeating one with the same token returns to the same seat.
/// See [`ClientMessage`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    Create {
        token: Token,
        name: Option<PlayerName>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        portrait: Option<Portrait>,
        terms: UncheckedTerms,
    },
    Join {
        token: Token,
        name: Option<PlayerName>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        portrait: Option<Portrait>,
        code: Code,
    },
    /// Plays whoever else asks for the same terms. Strangers get generated names, and no portraits.
    Quick {
        token: Token,
        terms: UncheckedTerms,
    },
    Resume {
        token: Token,
    },
    Watch {
        code: Code,
    },
    /// Gets [`ServerMessage::Standings`] and nothing more.
    Ask {
        tokens: Vec<Token>,
    },
    /// Opens a tournament, which this token directs. Like the next two, it gets [`ServerMessage::Board`].
    Organise {
        token: Token,
        terms: UncheckedTerms,
        rounds: u8,
    },
    Enter {
        token: Token,
        name: Option<PlayerName>,
        portrait: Option<Portrait>,
        code: Code,
    },
    /// Returns to a tournament, as its organiser or as a player.
    Attend {
        token: Token,
        code: Code,
    },
}

/// A place in a series: a game, from 0, and how many of its events come before. See [`ClientMessage`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub game: u32,
    pub events: usize,
}

/// What a server sends.
///
/// ```
/// # use seabattle_protocol::*;
/// let standing = Standing { opponent: Some(Name::Generated(7)), progress: Progress::Won };
/// let text = serde_json::to_string(&ServerMessage::Standings(vec![Some(standing), None]))?;
/// assert_eq!(text, r#"{"standings":[{"opponent":{"generated":7},"progress":"won"},null]}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerMessage {
    Welcome(Welcome),
    /// Follows the welcome, and every change.
    Company(Company),
    /// Events that are safely stored. They are also the answer to a request.
    Events {
        from: Cursor,
        events: Vec<Event>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        countdown: Option<Countdown>,
    },
    Said {
        seat: Seat,
        phrase: Phrase,
    },
    /// One for each token asked about; `None` where there is no such game.
    Standings(Vec<Option<Standing>>),
    /// A tournament, after the hello and whenever it has changed.
    Board(Box<Board>),
    /// The last message changed nothing. The connection goes on.
    Refused(Problem),
    /// The server is closing the connection.
    Goodbye(Problem),
    Pong,
}

/// A server's answer to a hello that it accepts.
///
/// ```
/// # use seabattle_protocol::*;
/// # let terms = Terms::new("junior".parse()?, None).into();
/// let watch_code = "1234 5678 9012".parse()?;
/// let welcome = Welcome { seat: None, code: None, watch_code, terms, address: None };
/// assert_eq!(serde_json::json!(welcome)["watch_code"], "123456789012");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    /// The code that invites the second player. A watcher is not told it.
    pub code: Option<Code>,
    pub watch_code: Code,
    pub terms: UncheckedTerms,
    /// Where others can reach the server, if not at the address that this client used.
    pub address: Option<String>,
}

/// Who is in a room.
///
/// ```
/// # use seabattle_protocol::*;
/// let text = r#"{"names":[{"chosen":"Ann"},null],"present":[true,false],"offer":null}"#;
/// let company: Company = serde_json::from_str(text)?;
/// assert_eq!(company.names, PerSeat([Some(Name::Chosen(PlayerName::new("Ann")?)), None]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    /// Seat two has no name until it is taken.
    pub names: PerSeat<Option<Name>>,
    #[serde(default, skip_serializing_if = "PerSeat::is_empty")]
    pub portraits: PerSeat<Option<Portrait>>,
    pub present: PerSeat<bool>,
    /// Who is offering a rematch.
    pub offer: Option<Seat>,
    /// While a quick match waits, the other terms under which somebody is waiting.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Terms>,
}

/// The seat whose clock is running, and what it has left. It comes with [`ServerMessage::Events`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub seat: Seat,
    pub millis: u32,
}

/// A game in brief, for a list of games to continue. See [`ServerMessage`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub opponent: Option<Name>,
    pub progress: Progress,
}

/// How a game stands for one seat. See [`ServerMessage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// Nobody has taken the other seat yet.
    Inviting,
    YourMove,
    TheirMove,
    Won,
    Lost,
}

/// All that players can say to each other. There is no free chat, because children play.
/// See [`ClientMessage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceShot,
    Oops,
    OneMoment,
    GoodGame,
    Thanks,
    Bye,
}

impl Phrase {
    pub const ALL: [Self; 8] = {
        use Phrase::*;
        [Hello, GoodLuck, NiceShot, Oops, OneMoment, GoodGame, Thanks, Bye]
    };
}
