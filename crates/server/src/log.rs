//! A line for each match, written by a thread of its own so that a blocked output stalls no room.

use std::io::{self, Write};
use std::thread;

use tetris_net::{Ending, Report};
use tokio::sync::{mpsc, oneshot};

/// Further lines are dropped. With the default limit on rooms, every match can end at once.
const MOST_WAITING: usize = 4096;

/// Gives the way in, and a signal for when that has been dropped and every line is written.
pub(crate) fn start() -> (mpsc::Sender<Report>, oneshot::Receiver<()>) {
    let (sender, mut reports) = mpsc::channel(MOST_WAITING);
    let (finish, finished) = oneshot::channel();
    thread::spawn(move || {
        while let Some(report) = reports.blocking_recv() {
            _ = writeln!(io::stdout(), "{}", line(&report));
        }
        _ = finish.send(());
    });
    (sender, finished)
}

/// It leaves out the room's code, because anybody who knows that can enter.
fn line(Report { names, wins, ending, .. }: &Report) -> String {
    let players: Vec<String> =
        names.iter().zip(wins).map(|(name, wins)| format!("{name:?} {wins}")).collect();
    let ending = match ending {
        Ending::Places(places) => {
            let firsts = names.iter().zip(places).filter(|&(_, &place)| place == 1);
            let firsts: Vec<String> = firsts.map(|(name, _)| format!("{name:?}")).collect();
            format!("won by {}", firsts.join(" and "))
        }
        Ending::Drawn => "drawn".to_owned(),
        Ending::Unfinished => "unfinished".to_owned(),
    };
    format!("match: {}, {ending}", players.join(", "))
}
