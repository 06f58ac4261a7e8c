//! Threads that each rate one piece at a time.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;

use tetris_bot::{Coach, Rating};

/// With this many a long review already takes a moment, and each more has to be started in a frame.
const MOST_THREADS: usize = 16;

const PANICKED: &str = "a thread panicked while it rated a piece";

struct Task {
    coach: Coach,
    reply: Sender<Rating>,
}

/// Dropping it never waits. Once its requests are dropped too, each thread ends after the piece
/// that it is rating.
pub(super) struct RatingThreads {
    tasks: Sender<Task>,
    count: usize,
}

/// A rating that a thread has been asked for.
pub(super) struct Request(Receiver<Rating>);

impl RatingThreads {
    /// It starts fewer, or none, if the system refuses.
    pub(super) fn start(wanted: usize) -> Self {
        let (tasks, waiting) = mpsc::channel::<Task>();
        let waiting: Arc<Mutex<Receiver<Task>>> = Arc::new(Mutex::new(waiting));
        let mut count: usize = 0;
        for _ in 0..wanted.min(MOST_THREADS) {
            let waiting: Arc<Mutex<Receiver<Task>>> = Arc::clone(&waiting);
            let builder = thread::Builder::new().name("review".to_owned());
            if builder.spawn(move || rate_until_unwanted(&waiting)).is_ok() {
                count += 1;
            }
        }
        Self { tasks, count }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn rate(&self, coach: Coach) -> Request {
        let (reply, rating) = mpsc::channel::<Rating>();
        self.tasks.send(Task { coach, reply }).expect(PANICKED);
        Request(rating)
    }
}

impl Request {
    pub(super) fn try_take(&self) -> Option<Rating> {
        match self.0.try_recv() {
            Ok(rating) => Some(rating),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => panic!("{PANICKED}"),
        }
    }

    pub(super) fn wait(self) -> Rating {
        self.0.recv().expect(PANICKED)
    }
}

fn rate_until_unwanted(waiting: &Mutex<Receiver<Task>>) {
    while let Some(Task { mut coach, reply }) = next_task(waiting) {
        // A reply that nobody takes means that the review has gone, so the rest are unwanted too.
        if reply.send(coach.finish()).is_err() {
            return;
        }
    }
}

/// A function of its own, so that the lock is released before the work begins.
fn next_task(waiting: &Mutex<Receiver<Task>>) -> Option<Task> {
    waiting.lock().ok()?.recv().ok()
}

#[cfg(test)]
mod tests {
    use tetris_bot::Aim;
    use tetris_core::{Deal, Game, Rules, Setup, Steer};

    use super::*;

    fn coach() -> Coach {
        let before: Game = Game::new(&Setup::new(Rules::MODERN, Deal::Seeded(1))).unwrap();
        let mut after: Game = before.clone();
        after.steer(Steer::HardDrop);
        Coach::new(&before, after.last_landing().unwrap(), Aim::Attack)
    }

    #[test]
    fn a_thread_leaves_the_waiting_pieces_once_a_rating_is_unwanted() {
        let (tasks, waiting) = mpsc::channel::<Task>();
        let threads = RatingThreads { tasks, count: 1 };
        let [wanted, unwanted, later] = [(); 3].map(|()| threads.rate(coach()));
        drop((threads, unwanted));

        let waiting: Mutex<Receiver<Task>> = Mutex::new(waiting);
        rate_until_unwanted(&waiting);
        assert!(wanted.try_take().is_some());
        assert!(later.try_take().is_none());
    }
}
