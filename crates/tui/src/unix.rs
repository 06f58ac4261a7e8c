//! Signals, job control and questions to the terminal.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use crate::events::Event;
use crate::screen::Screen;

/// Sends signals as events, and `Quit` when the terminal closes, which may come with no SIGHUP.
pub(crate) fn watch(sender: &Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let (on_signal, on_close) = (sender.clone(), sender.clone());
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGTSTP => on_signal.send(Event::Suspend),
            SIGWINCH => on_signal.send(Event::Resize),
            SIGCONT => on_signal.send(Event::Continue),
            _ => on_signal.send(Event::Quit),
        })
    });
    thread::spawn(move || {
        if wait_for(PollFlags::HUP).is_ok_and(|found| found.contains(PollFlags::HUP)) {
            _ = on_close.send(Event::Quit);
        }
    });
    Ok(())
}

/// Hands the terminal back to the shell, until [`Event::Continue`].
pub(crate) fn suspend(screen: &mut Screen) {
    // Started straight from a terminal emulator, the game has no shell to wake it again.
    if getsid(None) != Ok(getpgrp()) {
        screen.close();
        // The save, and the word that stops an opponent's search, go out on threads that stop too.
        thread::sleep(Duration::from_millis(100));
        _ = kill_current_process_group(Signal::STOP);
    }
}

/// Whether the terminal says that it speaks the kitty keyboard protocol.
///
/// crossterm's query keeps all keys waiting for two seconds if no answer comes. So first ask
/// where the cursor is: input that holds no key is the answer of a terminal that does answer.
pub(crate) fn promises_releases() -> io::Result<bool> {
    io::stdout().write_all(b"\x1b[6n")?;
    io::stdout().flush()?;
    wait_for(PollFlags::IN)?;
    let key_came_first = crossterm::event::poll(Duration::ZERO)?;
    Ok(!key_came_first && crossterm::terminal::supports_keyboard_enhancement().unwrap_or(false))
}

fn wait_for(flags: PollFlags) -> io::Result<PollFlags> {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, flags)];
    retry_on_intr(|| poll(&mut watched, None))?;
    Ok(watched[0].revents())
}
