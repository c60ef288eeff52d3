// SPDX-License-Identifier: MIT
//! What a front end brings to a session.

use seabattle_play::Speed;
use seabattle_referee::Entropy;
use seabattle_rules::{Date, Preset};
use seabattle_text::Message;

use crate::{Address, Family, Storage};

pub trait Device {
    /// Milliseconds since 1970, on a clock that goes on while the device sleeps.
    fn now(&self) -> u64;

    /// The date where the player is.
    fn today(&self) -> Date;

    /// Fills `bytes` from the operating system's generator.
    fn fill_random(&self, bytes: &mut [u8]);

    /// `None` if games are not kept.
    fn storage(&self) -> Option<&dyn Storage>;

    /// The address at which a friend can open the browser game. Without one, a duel by link goes as a code to paste.
    fn site(&self) -> Option<String> {
        None
    }

    /// Whether it makes the moves of an outside program. Elsewhere such a game opens only once it is over.
    fn runs_programs(&self) -> bool {
        false
    }

    /// Says why this device could never reach a server, if that is known beforehand.
    fn check_server(&self, _server: &Address) -> Result<(), Message> {
        Ok(())
    }
}

impl dyn Device + '_ {
    pub(crate) fn random<const BYTES: usize>(&self) -> [u8; BYTES] {
        let mut bytes = [0; BYTES];
        self.fill_random(&mut bytes);
        bytes
    }

    pub(crate) fn random_number(&self) -> u64 {
        u64::from_le_bytes(self.random())
    }

    pub(crate) fn family(&self) -> Family {
        self.storage().map_or_else(|| Family::new(Preset::Classic.rules()), |storage| storage.family())
    }

    pub(crate) fn entropy(&self) -> Entropy {
        Entropy::draw(|bytes| self.fill_random(bytes))
    }
}

/// The player's settings, and the few ways in which front ends differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub speed: Speed,
    pub is_online_allowed: bool,
    /// A hint stays on from turn to turn, where a key switches it, and is not asked for afresh.
    pub hint_stays_on: bool,
    /// Two people take turns at the device even in a game that was set up for table mode.
    pub always_hands_off: bool,
    /// The host's own invitation takes the other seat, so that two people can play from two windows of one device.
    pub host_may_join: bool,
}
