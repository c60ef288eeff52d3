// SPDX-License-Identifier: MIT
//! What each of a duel's three links holds. This is version 1, so the order and the bases here never change.

use seabattle_protocol::{HeadStart, PerSeat, PlayerName, Portrait, Seat, Trend};
use seabattle_referee::MoveKind;
use seabattle_rules::{Cell, CellSet, Direction, Heading, Rules, Ship, Size, Strike};

use super::digits::{Reader, Writer};

/// A longer name is cut, to keep the link short. This is 24 Russian letters.
const NAME_BYTES: usize = 48;
const TALLY: usize = 1000;
/// Room for portraits to come.
const PORTRAITS: usize = 64;
const TRENDS: usize = 16;
const SIDE: usize = 16;
const HEADINGS: [Heading; 4] = [Heading::Up, Heading::Down, Heading::Left, Heading::Right];

pub(super) enum Letter {
    Challenge(Challenge, Sender, Option<Rematch>),
    /// It repeats the challenge, so that it opens in whichever browser the messenger uses.
    Reply(Challenge, Sender, Reply),
    Finale(Finale),
}

pub(super) struct Challenge {
    pub(super) number: u32,
    pub(super) rules: Rules,
    pub(super) first: Seat,
    pub(super) tally: PerSeat<u32>,
    pub(super) head_start: HeadStart,
    pub(super) ships: Vec<Ship>,
}

pub(super) struct Sender {
    pub(super) name: Option<PlayerName>,
    pub(super) portrait: Option<Portrait>,
}

pub(super) struct Reply {
    pub(super) number: u32,
    pub(super) ships: Vec<Ship>,
    /// The water of the head start, whoever has it.
    pub(super) charted: CellSet,
    pub(super) attack: Vec<MoveKind>,
}

/// The game that a challenge follows.
pub(super) struct Rematch {
    pub(super) finale: Finale,
    /// It comes from the one who replied in that game, so its finale has no attack.
    pub(super) is_bare: bool,
}

/// The challenger's attack.
pub(super) struct Finale {
    pub(super) reply: u32,
    pub(super) attack: Vec<MoveKind>,
}

impl Letter {
    pub(super) fn write(&self) -> Writer {
        let mut out = Writer::default();
        match self {
            Self::Challenge(challenge, sender, rematch) => {
                out.put(0, 4);
                out.challenge(challenge, sender);
                out.put(rematch.is_some().into(), 2);
                if let Some(Rematch { finale, is_bare }) = rematch {
                    out.finale(finale);
                    out.put((*is_bare).into(), 2);
                }
                out.trend(challenge.head_start.even);
            }
            Self::Reply(challenge, sender, Reply { number, ships, charted, attack }) => {
                let sea = challenge.rules.cells();
                out.put(1, 4);
                out.challenge(challenge, sender);
                out.number(*number);
                out.ships(ships, sea);
                if challenge.head_start.cells > 0 {
                    sea.iter().for_each(|cell| out.put(charted.contains(cell).into(), 2));
                }
                out.attack(attack, sea);
                out.trend(challenge.head_start.even);
            }
            Self::Finale(finale) => {
                out.put(2, 4);
                out.finale(finale);
            }
        }
        out
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        match from.take(4) {
            0 => {
                let (mut challenge, sender) = from.challenge()?;
                let rematch = if from.take(2) == 1 {
                    Some(Rematch { finale: from.finale()?, is_bare: from.take(2) == 1 })
                } else {
                    None
                };
                challenge.head_start.even = from.trend();
                Some(Self::Challenge(challenge, sender, rematch))
            }
            1 => {
                let (mut challenge, sender) = from.challenge()?;
                let (number, ships, sea) =
                    (from.number(), from.ships(&challenge.rules)?, challenge.rules.cells());
                let mut charted = CellSet::EMPTY;
                if challenge.head_start.cells > 0 {
                    for cell in sea {
                        if from.take(2) == 1 {
                            charted.insert(cell);
                        }
                    }
                }
                let reply = Reply { number, ships, charted, attack: from.attack(sea)? };
                challenge.head_start.even = from.trend();
                Some(Self::Reply(challenge, sender, reply))
            }
            2 => from.finale().map(Self::Finale),
            _ => None,
        }
    }
}

impl Writer {
    fn trend(&mut self, even: Option<Trend>) {
        self.put(Trend::all().position(|trend| Some(trend) == even).map_or(0, |index| index + 1), TRENDS);
    }
    fn number(&mut self, number: u32) {
        number.to_le_bytes().into_iter().for_each(|byte| self.put(byte.into(), 256));
    }

    fn words(&mut self, text: &str) {
        self.put(text.len(), 256);
        text.bytes().for_each(|byte| self.put(byte.into(), 256));
    }

    fn cell(&mut self, cell: Cell, among: CellSet) {
        self.put(among.iter().position(|other| other == cell).unwrap_or(0), among.len());
    }

    fn ships(&mut self, ships: &[Ship], sea: CellSet) {
        for ship in ships {
            self.cell(ship.head(), sea);
            self.put(ship.length().into(), SIDE);
            self.put((ship.direction() == Direction::Down).into(), 2);
        }
    }

    fn challenge(&mut self, challenge: &Challenge, Sender { name, portrait }: &Sender) {
        let Challenge { number, rules, first, tally, head_start, ref ships } = *challenge;
        self.number(number);
        self.words(&rules.to_string());
        self.put(first as usize, 2);
        tally.0.into_iter().for_each(|wins| self.put(wins as usize, TALLY));
        self.put(head_start.seat as usize, 2);
        self.put(head_start.cells as usize, 256);
        self.ships(ships, rules.cells());
        let name = name.as_ref().map_or("", PlayerName::as_str);
        self.words(&name[..name.floor_char_boundary(NAME_BYTES)]);
        self.put(portrait.map_or(0, |portrait| portrait as usize + 1), PORTRAITS);
    }

    /// Each move is 0 for the end, 1 for a weapon, or a shot among the cells that have had none.
    fn attack(&mut self, attack: &[MoveKind], sea: CellSet) {
        let mut left = sea;
        for kind in attack {
            match kind {
                MoveKind::Fire(cells) => cells.iter().for_each(|&cell| {
                    self.put(2 + left.iter().position(|other| other == cell).unwrap_or(0), 2 + left.len());
                    left.remove(cell);
                }),
                &MoveKind::Strike(strike) => {
                    self.put(1, 2 + left.len());
                    self.cell(strike.cell(), sea);
                    self.put(strikes(strike.cell()).position(|other| other == strike).unwrap_or(0), 8);
                }
                _ => {}
            }
        }
        self.put(0, 2 + left.len());
    }

    /// With a sea that is just large enough for its shots, since it is read before its game is found.
    fn finale(&mut self, Finale { reply, attack }: &Finale) {
        let aimed = attack.iter().filter_map(|kind| match kind {
            MoveKind::Fire(cells) => cells.first().copied(),
            MoveKind::Strike(strike) => Some(strike.cell()),
            _ => None,
        });
        let side = aimed.map(|cell| cell.row().max(cell.column()) + 1).max().unwrap_or(1);
        self.number(*reply);
        self.put(side.into(), SIDE);
        self.attack(attack, CellSet::sea(Size::square(side)));
    }
}

impl Reader {
    fn trend(&mut self) -> Option<Trend> {
        Trend::all().nth(self.take(TRENDS).checked_sub(1)?)
    }
    fn number(&mut self) -> u32 {
        u32::from_le_bytes([(); 4].map(|()| self.take(256) as u8))
    }

    fn words(&mut self) -> Option<String> {
        String::from_utf8((0..self.take(256)).map(|_| self.take(256) as u8).collect()).ok()
    }

    fn cell(&mut self, among: CellSet) -> Option<Cell> {
        among.iter().nth(self.take(among.len().max(1)))
    }

    fn ships(&mut self, rules: &Rules) -> Option<Vec<Ship>> {
        let ship = |_| {
            let (head, length) = (self.cell(rules.cells())?, self.take(SIDE) as u8);
            Ship::new(head, length, [Direction::Across, Direction::Down][self.take(2)])
        };
        rules.lengths().iter().map(ship).collect()
    }

    fn challenge(&mut self) -> Option<(Challenge, Sender)> {
        let (number, rules) = (self.number(), self.words()?.parse().ok()?);
        let (first, tally) = (Seat::BOTH[self.take(2)], PerSeat::from_fn(|_| self.take(TALLY) as u32));
        let head_start =
            HeadStart { seat: Seat::BOTH[self.take(2)], cells: self.take(256) as u32, even: None };
        let challenge = Challenge { number, rules, first, tally, head_start, ships: self.ships(&rules)? };
        let name = PlayerName::new(&self.words()?).ok();
        let portrait =
            self.take(PORTRAITS).checked_sub(1).and_then(|index| Portrait::ALL.get(index).copied());
        Some((challenge, Sender { name, portrait }))
    }

    fn attack(&mut self, sea: CellSet) -> Option<Vec<MoveKind>> {
        let (mut attack, mut left) = (Vec::new(), sea);
        loop {
            attack.push(match self.take(2 + left.len()) {
                0 => return Some(attack),
                1 => MoveKind::Strike(strikes(self.cell(sea)?).nth(self.take(8))?),
                shot => {
                    let cell = left.iter().nth(shot - 2)?;
                    left.remove(cell);
                    MoveKind::Fire(vec![cell])
                }
            });
        }
    }

    fn finale(&mut self) -> Option<Finale> {
        let (reply, side) = (self.number(), self.take(SIDE) as u8);
        Some(Finale { reply, attack: self.attack(CellSet::sea(Size::square(side)))? })
    }
}

fn strikes(cell: Cell) -> impl Iterator<Item = Strike> {
    [Strike::Sonar(cell), Strike::Bomb(cell)]
        .into_iter()
        .chain(HEADINGS.map(|heading| Strike::Torpedo(cell, heading)))
}
