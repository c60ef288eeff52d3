// SPDX-License-Identifier: MIT
//! Takes the terminal over, and gives it back however the program ends.

use std::io;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

pub(super) struct FullScreen(());

impl FullScreen {
    pub(super) fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // After a panic on another thread, the event loop would go on drawing over the report.
            std::process::exit(1);
        }));
        terminal::enable_raw_mode()?;
        let entered = Self(());
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // An old Windows console refuses this, and `paste` stands in for it there.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(entered)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

pub(super) fn capture_mouse(is_captured: bool) -> io::Result<()> {
    if is_captured {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// Each step is tried even if the one before failed, and a terminal that has gone needs none of them.
fn restore() {
    let _ = execute!(io::stdout(), EndSynchronizedUpdate, DisableBracketedPaste);
    // Clearing first leaves no fleet behind on a terminal that has only one screen.
    let clear = terminal::Clear(terminal::ClearType::All);
    let _ = execute!(io::stdout(), DisableMouseCapture, clear, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
pub(super) fn forward_signals(forward: impl Fn(i32) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
    // Once it is caught, a limit on the size of files is a failed write, like a full disk.
    std::thread::spawn(move || signals.forever().filter(|&signal| signal != SIGXFSZ).for_each(forward));
    Ok(())
}

/// Ends as the signal would have ended the program, so that the parent sees why.
#[cfg(unix)]
pub(super) fn die_of(signal: i32) -> io::Result<()> {
    restore();
    signal_hook::low_level::emulate_default_handler(signal)
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again in a pseudo-terminal, where it plays the program that panics.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_before_its_report() {
        const ROLE: &str = "SEABATTLE_TEST_PANIC";
        if std::env::var_os(ROLE).is_some() {
            let _screen = FullScreen::enter().unwrap();
            std::thread::spawn(|| panic!("man overboard")).join().unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env(ROLE, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        assert_eq!(child.wait().unwrap().exit_code(), 1);
        assert_eq!(pty.master.get_termios().unwrap(), modes);
        let (_, after_leaving) = output.split_once("\x1b[?1049l").unwrap();
        assert!(after_leaving.contains("man overboard"), "{output:?}");
    }
}
