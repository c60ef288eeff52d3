// SPDX-License-Identifier: MIT
//! The real terminal and the real clock: the event loop.

mod paste;
mod sixteen;
mod tty;

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::Event;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use seabattle_os::Socket;
use seabattle_session::{self as session, Device, Meeting};
use seabattle_text::Lang;

use crate::app::App;
use crate::folder::Folder;
use crate::game;
use crate::look::Depth;
use crate::screen::Step;
use crate::shell::{Machine, Shell, Surroundings};
use sixteen::Output;

/// How long a server may take over an inquiry.
const INQUIRY_PATIENCE: Duration = Duration::from_secs(5);
/// How long quitting waits for a server to hear a farewell. One that it has not heard is told at the next start.
const PARTING_PATIENCE: Duration = Duration::from_millis(1_500);

/// Where the game opens.
#[derive(Debug)]
pub enum Start {
    Menu,
    /// A save, or a record from anywhere else.
    File(PathBuf),
    Online(Meeting),
    /// A text with the link or the code of a duel by link in it.
    Duel(String),
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The cause, in the player's language.
    #[error("{0}")]
    CannotStart(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

enum Message {
    Terminal(io::Result<Vec<Event>>),
    /// Background work has something for a screen.
    Wake,
    #[cfg(unix)]
    Signal(i32),
}

/// Plays until the player quits, and leaves the terminal as it was.
pub fn run(start: Start) -> Result<(), Error> {
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(Shell::new(surroundings(sender.clone())?));
    if !io::stdin().is_terminal()
        || !io::stdout().is_terminal()
        || variable("TERM").as_deref() == Some("dumb")
    {
        let advice =
            if let Start::Online(_) = start { "term-no-terminal-online" } else { "term-no-terminal" };
        return Err(Error::CannotStart(app.shell.text.get(advice)));
    }
    #[cfg(unix)]
    tty::forward_signals({
        let sender = sender.clone();
        move |signal| drop(sender.send(Message::Signal(signal)))
    })?;
    let first = match start {
        Start::Menu => Ok(Step::Stay),
        Start::File(path) => game::open_file(&path, &mut app.shell)
            .map_err(|cause| format!("{}: {}", path.display(), app.shell.text.say(cause))),
        Start::Online(meeting) => {
            game::meet(meeting, &mut app.shell).map_err(|cause| with_notice(cause, &app.shell))
        }
        Start::Duel(link) => game::begin(session::Start::Link(link), &mut app.shell)
            .map_err(|cause| with_notice(cause, &app.shell)),
    };
    app.take(first.map_err(Error::CannotStart)?);
    let full_screen = tty::FullScreen::enter()?;
    std::thread::spawn(move || while sender.send(Message::Terminal(paste::read_events())).is_ok() {});
    event_loop(&mut app, &messages)?;
    drop(full_screen);
    deliver_farewells(&mut app, &messages);
    Ok(())
}

/// Online play may be off because of what the notice says of the settings.
fn with_notice(cause: seabattle_text::Message, shell: &Shell) -> String {
    shell.notice.iter().fold(shell.text.say(cause), |cause, notice| format!("{cause} {notice}"))
}

/// The terminal game's players, saves and logbook, for another front end to share. Its errors are worded in the
/// terminal's catalogue.
pub fn device() -> io::Result<Rc<dyn Device>> {
    Ok(machine()?)
}

fn machine() -> io::Result<Rc<Machine>> {
    Ok(Rc::new(Machine {
        folder: Folder(seabattle_os::home()?),
        clock: seabattle_os::now,
        today: seabattle_os::today,
        fill_random: seabattle_os::fill_random,
        site: RefCell::default(),
    }))
}

fn deliver_farewells(app: &mut App, messages: &Receiver<Message>) {
    let deadline = Instant::now() + PARTING_PATIENCE;
    app.tick(app.shell.now);
    while !app.courier.inquiries.are_over()
        && let Some(patience) = deadline.checked_duration_since(Instant::now())
    {
        let _ = messages.recv_timeout(patience);
        app.tick(app.shell.now);
    }
}

fn event_loop(app: &mut App, messages: &Receiver<Message>) -> io::Result<()> {
    let mut terminal = Terminal::new(CrosstermBackend::new(Output::new(io::stdout())))?;
    let started = Instant::now();
    let now = || started.elapsed().as_millis() as u64;
    while !app.has_quit() {
        app.tick(now());
        let was_free = app.drawn.frees_mouse;
        // A terminal that knows these marks shows no half-drawn frame, and the others ignore them.
        queue!(terminal.backend_mut(), BeginSynchronizedUpdate)?;
        terminal.draw(|frame| {
            app.draw(frame.buffer_mut());
            app.drawn.cursor.into_iter().for_each(|at| frame.set_cursor_position(at));
        })?;
        execute!(terminal.backend_mut(), EndSynchronizedUpdate)?;
        if app.drawn.frees_mouse != was_free {
            tty::capture_mouse(was_free)?;
        }
        if std::mem::take(&mut app.shell.bell_due) {
            terminal.backend_mut().write_all(b"\x07").and_then(|()| terminal.backend_mut().flush())?;
        }
        if let Some(text) = app.shell.copy_due.take() {
            // An old Windows console has no way to do this, which is no reason to stop the game.
            let _ = execute!(terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text));
        }
        let first = match app.next_tick() {
            Some(then) => messages.recv_timeout(Duration::from_millis(then.saturating_sub(now()))).ok(),
            None => messages.recv().ok(),
        };
        // All that is waiting shares one picture, so a slow link does not fall behind the keys.
        for message in first.into_iter().chain(messages.try_iter()) {
            app.tick(now());
            match message {
                Message::Terminal(events) => {
                    for event in events? {
                        match event {
                            // A window that shrank and grew again between two pictures has lost part of the last.
                            Event::Resize(..) => terminal.resize(terminal.size()?.into())?,
                            event => app.handle(event),
                        }
                    }
                }
                Message::Wake => {}
                #[cfg(unix)]
                Message::Signal(signal) => {
                    app.take(Step::Quit);
                    tty::die_of(signal)?;
                }
            }
        }
    }
    Ok(())
}

fn surroundings(sender: Sender<Message>) -> io::Result<Surroundings> {
    let locale = |category| ["LC_ALL", category, "LANG"].into_iter().find_map(variable);
    let has_few_symbols = variable("TERM")
        .is_some_and(|name| name == "linux" || name.starts_with("vt1") || name.starts_with("vt2"));
    let wake = move || drop(sender.send(Message::Wake));
    Ok(Surroundings {
        machine: machine()?,
        lang: locale("LC_MESSAGES")
            .map_or_else(|| Lang::for_locales(sys_locale::get_locales()), |it| Lang::for_locales([it])),
        has_unicode: !has_few_symbols
            && locale("LC_CTYPE").is_none_or(|locale| locale.to_lowercase().contains("utf")),
        depth: Depth::detect(variable),
        zone: jiff::tz::TimeZone::system,
        connect: Box::new({
            let wake = wake.clone();
            move || Ok(Box::new(Socket::waking(wake.clone())?))
        }),
        ask: |inquiry| {
            Socket::ask(inquiry.url(), inquiry.frame(), |frame| inquiry.follow(frame), INQUIRY_PATIENCE)
        },
        wake: Arc::new(wake),
    })
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}
