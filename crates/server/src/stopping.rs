//! The ways to stop. SIGTERM lets the matches in play finish. A second signal, Ctrl+C and the end
//! of the input stop at once.

use std::time::Duration;
use std::{future, io, thread};

use tokio::sync::mpsc;
use tokio::time::sleep;

use crate::rooms::Rooms;

enum Signal {
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no SIGTERM"))]
    Drain,
    Stop,
}

pub(crate) struct Signals(mpsc::UnboundedReceiver<Signal>);

impl Signals {
    pub(crate) fn catch(stops_with_input: bool) -> io::Result<Self> {
        let (sender, signals) = mpsc::unbounded_channel();
        pass_on_signals(sender.clone())?;
        if stops_with_input {
            thread::spawn(move || {
                _ = io::copy(&mut io::stdin(), &mut io::sink());
                _ = sender.send(Signal::Stop);
            });
        }
        Ok(Self(signals))
    }

    pub(crate) async fn wait_for_the_end(mut self, rooms: &Rooms, drain_time: Duration) {
        match self.0.recv().await {
            Some(Signal::Drain) => rooms.drain(drain_time),
            Some(Signal::Stop) => return,
            None => future::pending().await,
        }
        // Each room closes by itself, after its match or at the deadline.
        let drained = async {
            while !rooms.is_empty() {
                sleep(crate::TICK).await;
            }
        };
        tokio::select! {
            () = drained => {}
            _ = self.0.recv() => {}
        }
    }
}

#[cfg(unix)]
fn pass_on_signals(sender: mpsc::UnboundedSender<Signal>) -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    tokio::spawn(async move {
        loop {
            _ = sender.send(tokio::select! {
                _ = terminate.recv() => Signal::Drain,
                _ = interrupt.recv() => Signal::Stop,
            });
        }
    });
    Ok(())
}

#[cfg(windows)]
fn pass_on_signals(sender: mpsc::UnboundedSender<Signal>) -> io::Result<()> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    tokio::spawn(async move {
        interrupt.recv().await;
        _ = sender.send(Signal::Stop);
    });
    Ok(())
}
