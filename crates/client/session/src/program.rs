// SPDX-License-Identifier: MIT
//! A seat that an outside program plays. The front end runs it, and passes its moves on.

use seabattle_protocol::{Request, View};

use crate::Session;

impl Session {
    /// The game as the program may know it, while it is to place or fire.
    pub fn program_view(&self) -> Option<View> {
        let table = &self.local()?.table;
        let (seat, view) = (table.record().program_seat()?, table.public());
        (view.must_place(seat) || view.shooter() == Some(seat)).then(|| table.view(Some(seat)))
    }

    pub(crate) fn has_program(&self) -> bool {
        self.record().is_some_and(|record| record.program_seat().is_some())
    }

    pub(crate) fn submit_for_program(&mut self, request: Request) {
        if let Some(seat) = self.record().and_then(|record| record.program_seat()) {
            self.submit(seat, request);
        }
    }
}
