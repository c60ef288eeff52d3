// SPDX-License-Identifier: MIT
//! The real program in a pseudo-terminal, with its screen read back by a terminal emulator.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(60);
pub(crate) const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

pub(crate) struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// The line modes from before the program started.
    modes: String,
    pub(crate) bytes: Vec<u8>,
}

fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().expect("some rows"), columns.try_into().expect("some columns"), 0)
}

impl Terminal {
    pub(crate) fn run(home: &Path, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_seabattle"));
        command.args(arguments);
        command.env_clear();
        command.env("SEABATTLE_HOME", home);
        Self::spawn(command, variables)
    }

    pub(crate) fn spawn(mut command: CommandBuilder, variables: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).expect("a pseudo-terminal");
        command.env("TERM", "xterm-256color");
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let modes = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).expect("the program starts");

        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().expect("a reader"), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let keyboard = pty.master.take_writer().expect("a writer");
        Self {
            master: pty.master,
            keyboard,
            child,
            output,
            emulator: emulator(80, 24),
            modes,
            bytes: Vec::new(),
        }
    }

    pub(crate) fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).expect("the terminal is open");
        self
    }

    pub(crate) fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Takes in more output. Returns `false` once the program has closed the terminal.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(chunk) => {
                self.emulator.process(&chunk);
                self.bytes.extend(chunk);
                true
            }
            Err(mpsc::RecvTimeoutError::Disconnected) => false,
            Err(mpsc::RecvTimeoutError::Timeout) => panic!("the screen stayed as\n{}", self.screen()),
        }
    }

    /// Half a frame mixes the words of two screens, and keys sent on the strength of it would run together.
    fn is_in_mid_frame(&self) -> bool {
        self.bytes.windows(FRAME_START.len()).rfind(|&mark| mark == FRAME_START || mark == FRAME_END)
            == Some(FRAME_START)
    }

    #[track_caller]
    pub(crate) fn until(&mut self, is_there: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.is_in_mid_frame() || !is_there(&self.screen()) {
            assert!(self.read(deadline), "the program ended on\n{}", self.screen());
        }
        self
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, words: &str) -> &mut Self {
        self.until(|screen| screen.contains(words))
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        // The emulator cannot be as small as a window can.
        self.emulator = emulator(cols.max(80), rows.max(24));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).expect("a new size");
        self
    }

    pub(crate) fn process_id(&self) -> u32 {
        self.child.process_id().expect("a running program")
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.process_id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().expect("a shell").success());
        self
    }

    #[track_caller]
    pub(crate) fn ended(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        self.child.wait().expect("an exit status")
    }

    pub(crate) fn is_as_it_was(&self) -> bool {
        let screen = self.emulator.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.modes
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
