// SPDX-License-Identifier: MIT
//! Finds or opens the room or the tournament that a hello asks for.

use std::net::IpAddr;
use std::sync::Arc;

use seabattle_os::random_number;
use seabattle_protocol::{
    Code, Cursor, Intent, LONGEST_TOURNAMENT_CLOCK, MAX_ASKED, MOST_ROUNDS, PerSeat, PlayerName, Problem,
    Seat, Standing, TOURNAMENT_VERSION, Terms, Token, UncheckedTerms, VERSIONS,
};

use seabattle_store::{Key, RoomId};

use crate::live_room::{Claim, Place};
use crate::room::{Applicant, RandomChoices, Room, key_of, queue_name};
use crate::server::Server;
use crate::tournament::{self, Attendee, Stored};

/// How often a new room's codes are drawn again, or a quick match looks again after losing a race.
const ATTEMPTS: usize = 16;

pub(crate) enum Admitted {
    To(Place),
    At(Attendee),
    Answered(Vec<Option<Standing>>),
}

/// Someone who has connected.
pub(crate) struct Caller {
    pub(crate) server: Arc<Server>,
    pub(crate) ip: IpAddr,
    /// The address for their invitations, if not the one that they used.
    pub(crate) address: Option<String>,
    /// The version of the protocol in their hello.
    pub(crate) version: u32,
}

impl Caller {
    pub(crate) async fn admit(&self, intent: Intent, heard: Cursor) -> Result<Admitted, Problem> {
        if let Intent::Create { token, .. }
        | Intent::Join { token, .. }
        | Intent::Quick { token, .. }
        | Intent::Resume { token } = intent
        {
            let key = key_of(token);
            if let Some(room) = self.find(Key::Seat(key)).await? {
                let name = if let Intent::Join { name, .. } = &intent { name.clone() } else { None };
                let name = name.filter(PlayerName::is_visible);
                match self.enter(room, Claim::Seat(&key, name.as_ref()), heard).await {
                    // The seat's last connection has just closed, as in a reload, so the search starts anew.
                    Err(Problem::Gone) if matches!(intent, Intent::Quick { .. }) => {}
                    entered => return entered.map(Admitted::To),
                }
            }
        }
        let place = match intent {
            Intent::Create { token, name, portrait, terms } => {
                self.create(&Applicant::new(token, name, portrait, random_number()), terms, false).await
            }
            Intent::Quick { token, terms } => {
                self.create(&Applicant::new(token, None, None, random_number()), terms, true).await
            }
            Intent::Join { code, .. } if code.is_for_tournament() => Err(Problem::UnknownCode),
            Intent::Join { token, name, portrait, code } => {
                self.follow(
                    code,
                    Key::Code,
                    Claim::FreeSeat(&Applicant::new(token, name, portrait, random_number())),
                    heard,
                )
                .await
            }
            Intent::Watch { code } => self.follow(code, Key::WatchCode, Claim::Watching, heard).await,
            Intent::Resume { .. } => Err(Problem::UnknownToken),
            Intent::Ask { tokens } => return self.answer(&tokens).await.map(Admitted::Answered),
            Intent::Organise { token, terms, rounds } => {
                return self.organise(token, terms, rounds).await.map(Admitted::At);
            }
            Intent::Enter { token, name, portrait, code } => {
                let newcomer = Applicant::new(token, name, portrait, random_number());
                return self.attend(token, code, Some(&newcomer)).await.map(Admitted::At);
            }
            Intent::Attend { token, code } => return self.attend(token, code, None).await.map(Admitted::At),
        };
        place.map(Admitted::To)
    }

    async fn create(
        &self,
        player: &Applicant,
        terms: UncheckedTerms,
        is_quick: bool,
    ) -> Result<Place, Problem> {
        self.spend_game()?;
        let terms = self.check(terms).await?;
        if is_quick && !terms.head_start.is_none() {
            return Err(Problem::Malformed { detail: "a quick match has no head start".into() });
        }
        if is_quick {
            self.server.live_rooms.survey_queues().await;
        }
        for _ in 0..ATTEMPTS {
            let waiting = if is_quick { self.find(Key::Queue(queue_name(terms))).await? } else { None };
            let entered = match waiting {
                Some(room) => self.enter(room, Claim::FreeSeat(player), Cursor::default()).await,
                None => match self.open(player, terms, is_quick).await? {
                    Some(room) => self.enter(room, Claim::Seat(&player.key, None), Cursor::default()).await,
                    None => continue,
                },
            };
            if !matches!(entered, Err(Problem::SeatsTaken | Problem::Gone)) {
                return entered;
            }
        }
        Err(Problem::TooFast)
    }

    fn spend_game(&self) -> Result<(), Problem> {
        if self.server.live_rooms.count() >= self.server.config.limits.games {
            return Err(Problem::ServerFull);
        }
        self.server.gate.spend_game(self.ip)
    }

    async fn organise(&self, token: Token, terms: UncheckedTerms, rounds: u8) -> Result<Attendee, Problem> {
        VERSIONS.since(TOURNAMENT_VERSION).admit(self.version)?;
        let (key, storage) = (tournament::key_of(token), &self.server.storage);
        let mut found = self.find(Key::Seat(key.0)).await?;
        if found.is_none() {
            let has_clock = terms.clock.is_some_and(|clock| clock <= LONGEST_TOURNAMENT_CLOCK);
            if !(1..=MOST_ROUNDS).contains(&rounds) || !has_clock || !terms.head_start.is_none() {
                let detail = format!(
                    "a tournament has 1 to {MOST_ROUNDS} rounds, a clock of at most {LONGEST_TOURNAMENT_CLOCK} seconds, and no head start"
                );
                return Err(Problem::Malformed { detail });
            }
            self.spend_game()?;
            let row = Stored::open(key, self.check(terms).await?, rounds).pack(storage);
            found = storage.noted_write(storage.store.insert(row).await)?;
        }
        // If its code was taken, the client's next hello draws another.
        self.server.tournaments.admit(found.ok_or(Problem::TooFast)?, key, None, self.address.clone()).await
    }

    /// A `newcomer` counts as a game of their address, since the rounds will open rooms for them.
    async fn attend(
        &self,
        token: Token,
        code: Code,
        newcomer: Option<&Applicant>,
    ) -> Result<Attendee, Problem> {
        VERSIONS.since(TOURNAMENT_VERSION).admit(self.version)?;
        // A neighbour's wrong codes must not keep a player from coming back, and a token is too long to guess.
        if newcomer.is_some() {
            self.server.gate.spend_guess(self.ip)?;
        }
        let found = if code.is_for_tournament() {
            self.find(Key::Code(code.number().cast_signed())).await
        } else {
            Ok(None)
        };
        if newcomer.is_some() && found != Ok(None) {
            self.server.gate.refund_guess(self.ip);
            self.spend_game()?;
        }
        let id = found?.ok_or(if newcomer.is_some() { Problem::UnknownCode } else { Problem::Removed })?;
        self.server.tournaments.admit(id, tournament::key_of(token), newcomer, self.address.clone()).await
    }

    /// A preset's fleet fits at the first try. Any other may take a long search.
    async fn check(&self, terms: UncheckedTerms) -> Result<Terms, Problem> {
        let (settings, version) = (&terms.rules.settings, self.version);
        if *settings == settings.base.settings() {
            return terms.check(version);
        }
        self.server.gate.search(self.ip, move || terms.check(version)).await?
    }

    async fn open(&self, host: &Applicant, terms: Terms, is_quick: bool) -> Result<Option<RoomId>, Problem> {
        let choices = RandomChoices::draw(Seat::BOTH[(random_number() % 2) as usize]);
        let storage = &self.server.storage;
        let moment = storage.moment(PerSeat([true, false]));
        let mut room = Room::open(host.clone(), terms, is_quick, choices, moment.now);
        let opened = storage.noted_write(storage.store.insert(room.pack(moment)).await)?;
        if let Some(room) = opened {
            self.server.metrics.games_opened.inc();
            tracing::debug!(room, rules = %terms.rules, is_quick, "opened");
        }
        Ok(opened)
    }

    async fn follow(
        &self,
        code: Code,
        key: fn(i64) -> Key,
        claim: Claim<'_>,
        heard: Cursor,
    ) -> Result<Place, Problem> {
        // Paid for beforehand, so that guesses sent all at once cannot outrun their count.
        self.server.gate.spend_guess(self.ip)?;
        let entered = match self.find(key(code.number().cast_signed())).await {
            Ok(Some(room)) => self.enter(room, claim, heard).await,
            Ok(None) => Err(Problem::UnknownCode),
            Err(problem) => Err(problem),
        };
        if !matches!(entered, Err(Problem::UnknownCode | Problem::SeatsTaken)) {
            self.server.gate.refund_guess(self.ip);
        }
        entered
    }

    async fn answer(&self, tokens: &[Token]) -> Result<Vec<Option<Standing>>, Problem> {
        if tokens.len() > MAX_ASKED {
            return Err(Problem::Malformed { detail: format!("ask about at most {MAX_ASKED} seats") });
        }
        let mut standings = Vec::new();
        for key in tokens.iter().copied().map(key_of) {
            let room = match self.find(Key::Seat(key)).await? {
                Some(room) => self.server.storage.load(room, None).await?,
                None => None,
            };
            standings.push(room.and_then(|(_, room)| Some(room.standing(room.seat_of(&key)?))));
        }
        Ok(standings)
    }

    async fn find(&self, key: Key) -> Result<Option<RoomId>, Problem> {
        let storage = &self.server.storage;
        storage.noted(storage.store.find(key).await)
    }

    async fn enter(&self, room: RoomId, claim: Claim<'_>, heard: Cursor) -> Result<Place, Problem> {
        self.server.live_rooms.get_or_add(room).admit(claim, heard, self.address.clone(), self.version).await
    }
}
