//! The loop: draw, sleep until something happens or is due, and tell the app.

use std::io;
use std::thread;
use std::time::Duration;

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use tetris_app::{App, Clock, Input};
use tetris_paint_text::{Capabilities, Painter};

use crate::event::{Event, KeyEvent};
use crate::input::{self, Keyboard, Meaning, Paste, PasteFilter};
use crate::terminal::Terminal;

/// A terminal that has not taken a frame after this long is not showing the game.
const STALL: Duration = Duration::from_secs(1);
/// On a busy machine the terminal needs this core to get a frame, and a mere yield is ignored.
const HANDOVER: Duration = Duration::from_micros(100);

struct Shell<'a> {
    app: &'a mut App,
    clock: Clock,
    terminal: Terminal,
    keyboard: Keyboard,
    pastes: PasteFilter,
    paste: Paste,
    painter: Painter,
    last_drawn: Duration,
    /// While the player cannot see the game, it is paused and gets no keys.
    is_visible: bool,
    /// The screen has a field, so a letter counts for what it types and not for its key.
    is_typing: bool,
    is_quitting: bool,
}

/// Plays until the player quits. The terminal is restored when this returns.
pub(crate) fn run(app: &mut App, capabilities: Capabilities) -> io::Result<()> {
    let terminal = Terminal::open()?;
    if let Some(waker) = terminal.waker() {
        app.wake_with(waker);
    }
    let (columns, rows) = crossterm::terminal::size()?;
    let mut shell = Shell {
        app,
        clock: Clock::start(),
        terminal,
        keyboard: Keyboard::new(),
        pastes: PasteFilter::default(),
        paste: Paste::default(),
        painter: Painter::new(capabilities, columns, rows),
        last_drawn: Duration::ZERO,
        is_visible: true,
        is_typing: false,
        is_quitting: false,
    };
    let played = shell.run();
    // This saves, which must not wait for a slow terminal to be restored.
    shell.app.handle(shell.clock.now(), Input::Away);
    played
}

impl Shell<'_> {
    fn run(&mut self) -> io::Result<()> {
        let mut events = Vec::new();
        let mut now = self.clock.now();
        self.app.advance(now);
        while !self.is_quitting && !self.app.has_quit() {
            self.draw(now)?;
            self.copy()?;
            let app_wake = [self.app.next_wake(), self.next_frame()].into_iter().flatten().min();
            let wake =
                [app_wake, self.keyboard.deadline(), self.paste.deadline(), self.stall_deadline()];
            let wake = wake.into_iter().flatten().min();
            self.terminal.wait(wake.map(|at| at.saturating_sub(self.clock.now())), &mut events)?;

            now = self.clock.now();
            self.pastes.apply(now, &mut events, |key| self.app.is_game_key(key));
            for event in events.drain(..) {
                if !self.is_quitting {
                    self.take(now, event)?;
                }
            }
            if let Some(text) = self.paste.take_when_due(now) {
                self.app.paste(now, &text);
            }
            if let Some(press) = self.keyboard.advance(now).filter(|_| self.is_visible) {
                self.app.handle(now, press);
            }
            if app_wake.is_some_and(|at| at <= now) {
                self.app.advance(now);
            }
            self.draw_move()?;
        }
        Ok(())
    }

    /// Most keys only move the piece. Their frame need not wait for a whole view to be made.
    fn draw_move(&mut self) -> io::Result<()> {
        let Some(moved) = self.app.piece_move() else { return Ok(()) };
        if self.terminal.is_behind() {
            return Ok(());
        }
        self.painter.paint_move(&moved);
        self.terminal.write(self.painter.take_ansi().as_bytes())?;
        thread::sleep(HANDOVER);
        Ok(())
    }

    /// Frames are skipped while the terminal is behind, so a slow one shows the newest.
    fn draw(&mut self, now: Duration) -> io::Result<()> {
        let is_visible = if self.terminal.is_behind() {
            self.is_visible && now < self.last_drawn + STALL
        } else {
            self.last_drawn = now;
            let view = self.app.view();
            self.is_typing = view.field().is_some();
            self.painter.paint(view, now);
            self.terminal.write(self.painter.take_ansi().as_bytes())?;
            self.painter.fits()
        };
        if self.is_visible && !is_visible {
            self.app.handle(now, Input::Away);
        }
        self.is_visible = is_visible;
        Ok(())
    }

    /// By OSC 52, which also works over ssh. A terminal that lacks it ignores it.
    fn copy(&mut self) -> io::Result<()> {
        let Some(text) = self.app.take_copied() else { return Ok(()) };
        let mut sequence = String::new();
        CopyToClipboard::to_clipboard_from(text)
            .write_ansi(&mut sequence)
            .map_err(io::Error::other)?;
        self.terminal.write(sequence.as_bytes())
    }

    /// The app does not wake for effects. A terminal that is behind would not be sent the frame.
    fn next_frame(&self) -> Option<Duration> {
        self.painter.next_frame().filter(|_| !self.terminal.is_behind())
    }

    fn stall_deadline(&self) -> Option<Duration> {
        (self.is_visible && self.terminal.is_behind()).then_some(self.last_drawn + STALL)
    }

    fn take(&mut self, now: Duration, event: Event) -> io::Result<()> {
        if let Some(text) = self.paste.follow(now, event) {
            self.app.paste(now, &text);
        }
        match event {
            Event::Key(key) => self.take_key(now, key),
            Event::FocusLost => self.app.handle(now, Input::Away),
            Event::ReleasesPromised => self.keyboard.expect_releases(),
            Event::Answered | Event::Pasted(_) | Event::PasteBegins | Event::PasteEnds => {}
            Event::Woken => self.app.advance(now),
            Event::Resize => self.start_afresh()?,
            Event::Suspend => self.suspend(now),
            Event::Continue => {
                self.terminal.reopen()?;
                self.start_afresh()?;
            }
            Event::Quit => self.is_quitting = true,
        }
        Ok(())
    }

    fn take_key(&mut self, now: Duration, event: KeyEvent) {
        let is_game_key = |key| self.keyboard.reports_modifiers() && self.app.is_game_key(key);
        match input::meaning(event, is_game_key) {
            Meaning::Key => self.pass_on(now, event),
            Meaning::Quit => self.is_quitting = true,
            Meaning::Suspend => self.suspend(now),
            Meaning::Nothing => {}
        }
    }

    fn pass_on(&mut self, now: Duration, event: KeyEvent) {
        if let Some(letter) = event.letter().filter(|_| self.is_typing) {
            return self.app.handle(now, Input::Type(letter));
        }
        let stand_ins = input::question_mark(event, |key| self.app.is_game_key(key));
        let is_down = self.app.is_key_down(event.key);
        let send = |input| {
            if self.is_visible {
                self.app.handle(now, input);
            }
        };
        match stand_ins {
            Some(inputs) => inputs.iter().copied().for_each(send),
            None => self.keyboard.translate(now, event, is_down, send),
        }
    }

    fn suspend(&mut self, now: Duration) {
        self.app.handle(now, Input::Away);
        self.terminal.suspend();
    }

    /// Takes the screen to be blank, and of whatever size it has now.
    fn start_afresh(&mut self) -> io::Result<()> {
        let (columns, rows) = crossterm::terminal::size()?;
        self.painter.resize(columns, rows);
        Ok(())
    }
}
