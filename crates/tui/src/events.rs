//! Everything that can wake the game, on one channel.
//!
//! Keys are read on a thread of their own, because crossterm's reading blocks on half an escape
//! sequence and never returns from a closed terminal. The game must still run, and save.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crossterm::event::{self, Event as Raw};
use tetris_app::Input;

use crate::keys::Keyboard;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Input(Input),
    Resize,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continue,
    Quit,
}

/// Catches signals from before `open_screen`, so that none leaves the terminal raw, and reads
/// keys from after it.
pub(crate) fn listen<T>(
    open_screen: impl FnOnce() -> io::Result<T>,
) -> io::Result<(T, Receiver<Event>)> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    crate::unix::watch(&sender)?;
    let screen = open_screen()?;
    thread::spawn(move || {
        _ = read_keys(&sender);
        sender.send(Event::Quit)
    });
    Ok((screen, events))
}

fn read_keys(sender: &Sender<Event>) -> io::Result<()> {
    #[cfg(unix)]
    let mut keyboard = if crate::unix::promises_releases()? {
        Keyboard::Promised(Vec::new())
    } else {
        Keyboard::Taps
    };
    #[cfg(not(unix))]
    let mut keyboard = Keyboard::Releases;
    let mut send = |event| _ = sender.send(event);
    loop {
        match event::read()? {
            Raw::Key(key) => keyboard.translate(key, &mut send),
            Raw::FocusLost => send(Event::Input(Input::Away)),
            // On Unix, crossterm loses a resize that comes with a key, so we catch the signal.
            Raw::Resize(..) if cfg!(windows) => send(Event::Resize),
            _ => {}
        }
    }
}
