// SPDX-License-Identifier: MIT
//! A WebSocket that reports nothing once it is dropped.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::queue_microtask;
use seabattle_protocol::SocketEvent;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use super::listen;

pub(crate) struct Socket {
    /// `None` if the browser refused even to try.
    socket: Option<WebSocket>,
    is_wanted: Rc<Cell<bool>>,
}

impl Socket {
    pub(crate) fn open(url: &str, hear: impl Fn(SocketEvent) + 'static) -> Self {
        let is_wanted = Rc::new(Cell::new(true));
        let wanted = is_wanted.clone();
        let hear: Rc<dyn Fn(SocketEvent)> = Rc::new(move |event| {
            if wanted.get() {
                hear(event);
            }
        });
        let Ok(socket) = WebSocket::new(url) else {
            queue_microtask(move || hear(SocketEvent::Closed));
            return Self { socket: None, is_wanted };
        };
        let (opened, closed) = (hear.clone(), hear.clone());
        listen(&socket, "open", move |_| opened(SocketEvent::Opened));
        listen(&socket, "close", move |_| closed(SocketEvent::Closed));
        listen(&socket, "message", move |event| {
            hear(SocketEvent::Frame(
                event.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default(),
            ));
        });
        Self { socket: Some(socket), is_wanted }
    }

    /// A frame that cannot be sent is lost like any other: the client sends it again after reconnecting.
    pub(crate) fn send(&self, frame: &str) {
        let _ = self.socket.as_ref().map(|socket| socket.send_with_str(frame));
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.is_wanted.set(false);
        let _ = self.socket.as_ref().map(WebSocket::close);
    }
}
