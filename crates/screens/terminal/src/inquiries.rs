// SPDX-License-Identifier: MIT
//! Short talks with servers, in the background.

use seabattle_session::Inquiry;

use crate::shell::{Job, Shell};

const FIRST_PAUSE_MILLIS: u64 = 2_000;
const LONGEST_PAUSE_MILLIS: u64 = 60_000;

/// Those that are under way.
#[derive(Default)]
pub(crate) struct Inquiries(Vec<(Inquiry, Option<Job<Option<String>>>)>);

impl Inquiries {
    pub(crate) fn send(inquiries: Vec<Inquiry>, shell: &Shell) -> Self {
        let ask = shell.around.ask;
        let send = |inquiry: Inquiry| (inquiry.clone(), Some(shell.spawn(move || ask(&inquiry))));
        Self(inquiries.into_iter().map(send).collect())
    }

    /// Passes on each reply that has come, or the lack of one.
    pub(crate) fn hear(&mut self, mut learn: impl FnMut(&Inquiry, Option<&str>)) {
        self.0.retain_mut(|(inquiry, job)| {
            Job::finish(job).map(|reply| learn(inquiry, reply.as_deref())).is_none()
        });
    }

    pub(crate) const fn are_over(&self) -> bool {
        self.0.is_empty()
    }
}

/// Tells servers of the games that were withdrawn, resigned or deleted, until they have heard.
pub(crate) struct Courier {
    pub(crate) inquiries: Inquiries,
    /// When to look for what is owed.
    due: Option<u64>,
    pause: u64,
}

impl Courier {
    pub(crate) fn new() -> Self {
        Self { inquiries: Inquiries::default(), due: Some(0), pause: FIRST_PAUSE_MILLIS }
    }

    /// Something may have been given up.
    pub(crate) const fn remind(&mut self) {
        (self.due, self.pause) = (Some(0), FIRST_PAUSE_MILLIS);
    }

    pub(crate) fn tick(&mut self, shell: &Shell) {
        self.inquiries.hear(|inquiry, reply| shell.storage().settle(inquiry, reply));
        if self.next_tick().is_some_and(|due| due <= shell.now) {
            let owed = if shell.settings.online { shell.storage().farewells() } else { Vec::new() };
            self.due = (!owed.is_empty()).then_some(shell.now + self.pause);
            self.pause = (self.pause * 2).min(LONGEST_PAUSE_MILLIS);
            self.inquiries = Inquiries::send(owed, shell);
        }
    }

    pub(crate) const fn next_tick(&self) -> Option<u64> {
        if self.inquiries.are_over() { self.due } else { None }
    }
}
