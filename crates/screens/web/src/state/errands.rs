// SPDX-License-Identifier: MIT
//! Short talks with servers, outside the game on show.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use seabattle_protocol::{SocketEvent, SocketOrder};
use seabattle_session::Inquiry;

use super::settings;
use crate::browser::listen;
use crate::browser::socket::Socket;
use crate::browser::storage::STORAGE;

/// How long a server has to answer, and so how often it is asked.
pub(crate) const ROUND: Duration = Duration::from_secs(5);

thread_local! {
    static NEXT_ROUND: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
}

pub(crate) fn start() {
    listen(&window(), "online", |_| deliver());
}

/// Tells the servers of each game that was given up, and goes on trying until all have heard.
pub(crate) fn deliver() {
    let owed = if settings::current().online { STORAGE.farewells() } else { Vec::new() };
    let next = (!owed.is_empty()).then(|| set_timeout_with_handle(deliver, ROUND).ok());
    NEXT_ROUND.replace(next.flatten()).inspect(TimeoutHandle::clear);
    for inquiry in owed {
        ask(inquiry, Box::new(|inquiry, reply| STORAGE.settle(inquiry, reply)));
    }
}

type Learn = Box<dyn FnOnce(&Inquiry, Option<&str>)>;

/// Passes on the reply, or the lack of one.
pub(crate) fn ask(inquiry: Inquiry, learn: Learn) {
    let talk: Rc<RefCell<Option<(Socket, Learn)>>> = Rc::default();
    let (url, held) = (inquiry.url(), talk.clone());
    let hear = move |event| {
        let (order, reply) = match event {
            SocketEvent::Opened => (Some(SocketOrder::Send(inquiry.frame())), None),
            SocketEvent::Frame(frame) => (inquiry.follow(&frame), Some(frame)),
            SocketEvent::Closed => (Some(SocketOrder::Close), None),
        };
        match order {
            Some(SocketOrder::Send(frame)) => {
                held.borrow().iter().for_each(|(socket, _)| socket.send(&frame))
            }
            Some(_) => held.take().into_iter().for_each(|(_, learn)| learn(&inquiry, reply.as_deref())),
            None => {}
        }
    };
    let give_up = hear.clone();
    talk.replace(Some((Socket::open(&url, hear), learn)));
    set_timeout(move || give_up(SocketEvent::Closed), ROUND);
}
