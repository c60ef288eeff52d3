// SPDX-License-Identifier: MIT
//! Someone at the keyboard.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use seabattle_protocol::{PlayerName, Seat};
use seabattle_referee::{MoveKind, Record};
use seabattle_rules::Date;
use seabattle_session::{Save, Shelf};
use seabattle_text::Lang;
use tempfile::TempDir;

use super::server::Server;
use crate::app::App;
use crate::folder::Folder;
use crate::look::{Depth, width_of};
use crate::settings::Settings;
use crate::shell::{Machine, Shell, Surroundings};

/// The time that passes before each key, which is longer than a bounce.
const KEY_MILLIS: u64 = 350;
/// A computer that hits again and again, with no animation, needs a job for each shot.
const MOST_JOBS_IN_A_ROW: usize = 32;

thread_local! {
    /// Stands in for randomness, and starts afresh with each run of the program.
    static DRAWS: Cell<u8> = const { Cell::new(0) };
    /// The time of day stands still unless a test sets it, so that no line falls silent and no phrase fades.
    pub(super) static CLOCK: Cell<u64> = const { Cell::new(0) };
    pub(super) static TODAY: Cell<Date> = Cell::new(Date::new(2027, 1, 15).unwrap());
}

pub(super) struct Player {
    pub(super) app: App,
    pub(super) window: Rect,
    pub(super) server: Server,
    home: Rc<TempDir>,
}

impl Player {
    pub(super) fn new() -> Self {
        // Paths are on screen, so they must be equally long on every machine.
        let folder = if cfg!(unix) { "/tmp".into() } else { std::env::temp_dir() };
        Self::at(Rc::new(tempfile::tempdir_in(folder).unwrap()))
    }

    pub(super) fn with(change: impl FnOnce(&mut Settings)) -> Self {
        let mut player = Self::new();
        player.app.shell.configure(change);
        player
    }

    /// With Masha, who is playing, and Papa.
    pub(super) fn with_family() -> Self {
        Self::new().named(["Masha", "Papa"])
    }

    pub(super) fn named(mut self, names: [&str; 2]) -> Self {
        self.app.shell.change_family(|family| {
            for (seat, name) in Seat::BOTH.into_iter().zip(names) {
                family.edit(family.seated(seat).id, |player| player.name = PlayerName::new(name).ok());
            }
            Ok(())
        });
        self
    }

    /// Another run of the program, on the same folder.
    pub(super) fn again(&self) -> Self {
        Self::at(self.home.clone())
    }

    fn at(home: Rc<TempDir>) -> Self {
        DRAWS.set(0);
        let server = Server::default();
        let far_end = server.clone();
        let shell = Shell::new(Surroundings {
            machine: Rc::new(Machine {
                folder: Folder(home.path().to_owned()),
                clock: || CLOCK.get(),
                today: || TODAY.get(),
                site: Default::default(),
                fill_random: |bytes| bytes.fill(DRAWS.replace(DRAWS.get().wrapping_add(1))),
            }),
            lang: Lang::default(),
            has_unicode: true,
            depth: Depth::True,
            zone: || jiff::tz::TimeZone::UTC,
            connect: Box::new(move || Ok(Box::new(far_end.clone()))),
            ask: |inquiry| match inquiry.frame().contains("resume") {
                true => Some(r#"{"goodbye": "gone"}"#.into()),
                false => Some(r#"{"standings": [{"opponent": null, "progress": "your_move"}]}"#.into()),
            },
            wake: Arc::new(|| ()),
        });
        Self { app: App::new(shell), window: Rect::new(0, 0, 80, 24), server, home }
    }

    pub(super) fn home(&self) -> &Path {
        self.home.path()
    }

    pub(super) fn save_file(&self, name: &str) -> PathBuf {
        self.app.shell.folder().path(Shelf::Games, name)
    }

    pub(super) fn saved(&self, name: &str) -> Record {
        let bytes = fs::read(self.save_file(name)).unwrap_or_else(|_| panic!("no save is called {name}"));
        Save::from_file(&bytes).unwrap().table.record().clone()
    }

    pub(super) fn put_file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home().join(name);
        seabattle_os::write_atomically(&path, text.as_bytes()).unwrap();
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000)).unwrap();
        path
    }

    /// Saves a record as `Duel`, and goes there from the main menu.
    pub(super) fn resume(&mut self, record: &Record) -> &mut Self {
        self.put_file("saves/Duel.json", &record.to_json());
        self.keys("2").types("Duel").keys("Enter")
    }

    /// Adds a hit on every cell of the other fleet but one to a save that is not open, and gives that cell.
    pub(super) fn nearly_sinks(&self, name: &str, by: Seat) -> String {
        let mut record = self.saved(name);
        let ships = record.moves.iter().find_map(|made| match &made.kind {
            MoveKind::Place(ships) if made.seat != by => Some(ships.clone()),
            _ => None,
        });
        let mut cells: Vec<_> = ships.unwrap().iter().flat_map(|ship| ship.cells()).collect();
        let last = cells.pop().unwrap();
        record.moves.extend(cells.iter().map(|cell| format!("{} fire {cell}", by.number()).parse().unwrap()));
        self.put_file(&format!("saves/{name}.json"), &record.to_json());
        last.to_string()
    }

    pub(super) fn fires(&mut self, cell: &str) -> &mut Self {
        self.steer(cell).keys("Space").settle()
    }

    pub(super) fn pastes(&mut self, text: &str) -> &mut Self {
        self.event(Event::Paste(text.into()))
    }

    /// Presses the key that copies, and gives what went to the clipboard.
    pub(super) fn copies(&mut self) -> String {
        self.keys("c").app.shell.copy_due.take().unwrap()
    }

    /// Presses keys, named and parted by spaces.
    pub(super) fn keys(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.wait(KEY_MILLIS).pauses().at_once(name);
        }
        self
    }

    /// Waits until every key is live.
    pub(super) fn pauses(&mut self) -> &mut Self {
        while let Some(then) = self.app.shell.presses.next_tick(self.app.shell.now) {
            self.wait(then - self.app.shell.now);
        }
        self
    }

    /// Presses a key with no time before it.
    pub(super) fn at_once(&mut self, name: &str) -> &mut Self {
        let code = match name {
            "Up" => KeyCode::Up,
            "Down" => KeyCode::Down,
            "Left" => KeyCode::Left,
            "Right" => KeyCode::Right,
            "Enter" => KeyCode::Enter,
            "Esc" => KeyCode::Esc,
            "Tab" => KeyCode::Tab,
            "Home" => KeyCode::Home,
            "End" => KeyCode::End,
            "F1" => KeyCode::F(1),
            "Del" => KeyCode::Delete,
            "Backspace" => KeyCode::Backspace,
            "Space" => KeyCode::Char(' '),
            _ => KeyCode::Char(name.trim_start_matches("Ctrl-").parse().unwrap()),
        };
        let modifiers = if name.starts_with("Ctrl-") { KeyModifiers::CONTROL } else { KeyModifiers::NONE };
        self.event(Event::Key(KeyEvent::new(code, modifiers)))
    }

    pub(super) fn types(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |player, c| player.event(Event::Key(KeyCode::Char(c).into())))
    }

    /// Moves the cursor to a cell, by way of the corner.
    pub(super) fn steer(&mut self, cell: &str) -> &mut Self {
        let cell: seabattle_rules::Cell = cell.parse().unwrap();
        for (key, times) in [("Up", 9), ("Left", 9), ("Down", cell.row()), ("Right", cell.column())] {
            for _ in 0..times {
                self.at_once(key);
            }
        }
        self
    }

    pub(super) fn click(&mut self, at: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at)
    }

    pub(super) fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.picture();
        self.event(Event::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers: KeyModifiers::NONE }))
    }

    pub(super) fn event(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.wait(0)
    }

    /// Lets time pass, with background work taking none.
    pub(super) fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.app.shell.now + millis;
        loop {
            // A tick may start a job, and each job holds the waker until it is done.
            for _ in 0..MOST_JOBS_IN_A_ROW {
                self.app.tick(self.app.shell.now);
                while Arc::strong_count(&self.app.shell.around.wake) > 1 {
                    std::thread::sleep(Duration::from_micros(200));
                }
            }
            if self.app.shell.now == end {
                return self;
            }
            self.app.shell.now = self.app.next_tick().map_or(end, |next| next.min(end));
        }
    }

    /// Waits until nothing moves.
    pub(super) fn settle(&mut self) -> &mut Self {
        while self.app.next_tick().is_some() {
            self.wait(100);
        }
        self
    }

    pub(super) fn picture(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.window);
        self.app.draw(&mut buffer);
        buffer
    }

    pub(super) fn screen(&mut self) -> String {
        let picture = self.picture();
        let row = |row: Rect| {
            row.positions().map(|at| picture[at].symbol()).collect::<String>().trim_end().to_owned() + "\n"
        };
        let folder = self.home().file_name().unwrap().to_str().unwrap();
        self.window.rows().map(row).collect::<String>().replace(folder, "sea-battle")
    }

    /// Where some words last start on the screen.
    pub(super) fn find(&mut self, words: &str) -> Position {
        let screen = self.pauses().screen();
        let places = (0..)
            .zip(screen.lines())
            .filter_map(|(y, line)| Some(Position::new(width_of(&line[..line.rfind(words)?]), y)));
        places.last().unwrap_or_else(|| panic!("{words:?} is not in\n{screen}"))
    }

    #[track_caller]
    pub(super) fn sees(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "{words:?} is not in\n{screen}");
        self
    }

    /// Sees words whole, wherever their lines were broken.
    #[track_caller]
    pub(super) fn reads(&mut self, words: &str) -> &mut Self {
        let (screen, words) = (self.screen(), words.replace(char::is_whitespace, ""));
        let is_whole_from = |column: usize| {
            let rest = screen.lines().flat_map(|line| line.chars().skip(column));
            rest.filter(|c| !c.is_whitespace()).collect::<String>().contains(&words)
        };
        assert!((0..self.window.width.into()).any(is_whole_from), "{words:?} is not in\n{screen}");
        self
    }

    #[track_caller]
    pub(super) fn misses(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(words), "{words:?} is in\n{screen}");
        self
    }
}
