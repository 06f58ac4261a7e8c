//! Taking over the terminal, writing frames to it, and giving it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableFocusChange, EnableFocusChange, KeyboardEnhancementFlags as Flags,
    PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tetris_app::View;

use crate::paint::{self, Look};

/// With fewer flags, some keys have no release, and Caps Lock changes a letter's.
const KEY_FLAGS: Flags = Flags::DISAMBIGUATE_ESCAPE_CODES
    .union(Flags::REPORT_EVENT_TYPES)
    .union(Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES);

/// A static, because the panic hook must restore the terminal too, and only once.
static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub(crate) struct Screen {
    look: Look,
    shown: Buffer,
    last: Option<View>,
}

impl Screen {
    pub(crate) fn open(look: Look) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let mut screen = Self { look, shown: Buffer::default(), last: None };
        screen.reopen()?;
        Ok(screen)
    }

    pub(crate) fn reopen(&mut self) -> io::Result<()> {
        self.close();
        terminal::enable_raw_mode()?;
        IS_OPEN.store(true, Ordering::Relaxed);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, EnableFocusChange)?;
        // The alternate screen has key flags of its own, so they come second.
        if cfg!(unix) {
            execute!(io::stdout(), PushKeyboardEnhancementFlags(KEY_FLAGS))?;
        }
        self.reset()
    }

    pub(crate) fn close(&mut self) {
        restore();
    }

    /// Starts again from a blank screen, of whatever size it has now.
    pub(crate) fn reset(&mut self) -> io::Result<()> {
        if IS_OPEN.load(Ordering::Relaxed) {
            let (width, height) = terminal::size()?;
            self.shown = Buffer::empty(Rect::new(0, 0, width, height));
            self.last = None;
            execute!(io::stdout(), Clear(ClearType::All))?;
        }
        Ok(())
    }

    /// Writes what differs from the last frame. Tells whether the player can see the view.
    pub(crate) fn draw(&mut self, view: View) -> io::Result<bool> {
        if !IS_OPEN.load(Ordering::Relaxed) {
            return Ok(false);
        }
        let (view, screen) = (paint::still(view), self.shown.area);
        self.look.theme = view.theme;
        let damage = match self.last.take() {
            Some(old) => paint::damage(screen, self.look, old, &view),
            None => screen,
        };
        let mut new = Buffer::empty(damage);
        let fits = paint::frame(&mut new, screen, self.look, &view);
        self.last = Some(view);
        self.write(&new)?;
        Ok(fits)
    }

    fn write(&mut self, new: &Buffer) -> io::Result<()> {
        let content = new.area.positions().map(|place| self.shown[place].clone()).collect();
        let old = Buffer { area: new.area, content };
        let mut changes = old.diff(new);
        if changes.is_empty() {
            return Ok(());
        }
        // Naming a colour takes four times the bytes of moving the cursor, so name each once.
        changes.sort_by_key(|(.., cell)| paint::colour_order(cell));
        let mut bytes = Vec::with_capacity(512);
        CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()?;
        new.area.positions().for_each(|place| self.shown[place].clone_from(&new[place]));
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.close();
    }
}

/// Errors are of no use here: they mean that the terminal has gone.
fn restore() {
    if IS_OPEN.swap(false, Ordering::Relaxed) {
        if cfg!(unix) {
            _ = execute!(io::stdout(), PopKeyboardEnhancementFlags);
        }
        _ = execute!(io::stdout(), DisableFocusChange, cursor::Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Nothing makes the game itself panic, so this test runs itself again in a pty, and does.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if std::env::var_os("PANIC_NOW").is_some() {
            let _screen = Screen::open(Look::of_this_terminal(false));
            panic!("on purpose");
        }
        let mut again = CommandBuilder::new(std::env::current_exe().unwrap());
        again.args(["a_panic_restores_the_terminal", "--nocapture"]);
        again.env("PANIC_NOW", "1");
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios().unwrap().local_flags;
        let mut child = pty.slave.spawn_command(again).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let marks = ["\x1b[?1049h", "\x1b[<1u", "\x1b[?25h", "\x1b[?1049l", "on purpose"];
        assert!(marks.map(|mark| output.find(mark).expect(mark)).is_sorted(), "{output:?}");
        assert_eq!(pty.master.get_termios().unwrap().local_flags, before);
    }
}
