//! The modes that the game puts a terminal in.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

/// The alternate screen, with no cursor.
const ENTER_SCREEN: &str = "\x1b[?1049h\x1b[?25l";
const LEAVE_SCREEN: &str = "\x1b[0m\x1b[?25h\x1b[?1049l";

/// Focus reports, marked pastes, and the kitty protocol's first four flags. With fewer, some keys
/// have no release, Caps Lock changes a letter's, and other alphabets have no Ctrl+C.
const START_REPORTS: &str = if cfg!(unix) { "\x1b[?1004h\x1b[?2004h\x1b[>15u" } else { "" };
const STOP_REPORTS: &str = if cfg!(unix) { "\x1b[<1u\x1b[?2004l\x1b[?1004l" } else { "" };

/// A static, because the panic hook must restore the terminal too, and only once.
static ARE_SET: AtomicBool = AtomicBool::new(false);

pub(super) fn are_set() -> bool {
    ARE_SET.load(Ordering::Relaxed)
}

pub(super) fn set(output: &mut impl Write) -> io::Result<()> {
    enable_raw_mode()?;
    ARE_SET.store(true, Ordering::Relaxed);
    // The alternate screen has key flags of its own, so they come second.
    write!(output, "{ENTER_SCREEN}{START_REPORTS}")
}

/// Undoes all but raw mode. Errors are of no use here: they mean that the terminal has gone.
pub(super) fn write_reset(output: &mut impl Write) {
    _ = write!(output, "{STOP_REPORTS}{LEAVE_SCREEN}");
}

pub(super) fn leave_raw_mode() {
    ARE_SET.store(false, Ordering::Relaxed);
    _ = disable_raw_mode();
}

/// Undoes everything, and waits for no answer.
pub(super) fn reset() {
    if are_set() {
        write_reset(&mut io::stdout());
        _ = io::stdout().flush();
        leave_raw_mode();
    }
}

pub(super) fn reset_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        reset();
        report(panic);
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::process::Command;

    use tetris_testkit::pty::Pty;

    use super::*;

    /// Nothing makes the game itself panic, so this test runs itself again in a pty, and does.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if std::env::var_os("PANIC_NOW").is_some() {
            reset_on_panic();
            set(&mut io::stdout()).unwrap();
            panic!("on purpose");
        }
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.args(["a_panic_restores_the_terminal", "--nocapture"]);
        again.env("PANIC_NOW", "1");
        let mut pty = Pty::start(&again, (80, 24));
        let mut output = String::new();
        // On Linux, the end of a pty's output is an error.
        _ = pty.reader().read_to_string(&mut output);
        assert!(!pty.process.0.wait().unwrap().success());

        let marks = ["\x1b[?1049h", "\x1b[<1u", "\x1b[?25h", "\x1b[?1049l", "on purpose"];
        assert!(marks.map(|mark| output.find(mark).expect(mark)).is_sorted(), "{output:?}");
        assert!(pty.has_its_first_modes());
    }
}
