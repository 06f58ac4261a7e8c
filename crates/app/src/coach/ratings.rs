//! The ratings that a review waits for, made on threads or, where there are none, in slices.
//!
//! Each piece has a coach of its own, which shares nothing. So a rating is the same wherever it is
//! made, and they only need to be taken in order.

use std::collections::VecDeque;

use tetris_bot::{Coach, Rating};

#[cfg(not(target_arch = "wasm32"))]
use super::threads::{RatingThreads, Request};

/// Enough to keep a thread busy between two frames. It is also all that a review goes on to rate
/// once its screen is covered.
const PIECES_A_THREAD: usize = 16;

enum Job {
    Done(Rating),
    InSlices(Box<Coach>),
    #[cfg(not(target_arch = "wasm32"))]
    OnAThread(Request),
}

pub(super) struct RatingQueue {
    /// The oldest first.
    jobs: VecDeque<Job>,
    #[cfg(not(target_arch = "wasm32"))]
    threads: RatingThreads,
}

impl RatingQueue {
    #[cfg_attr(target_arch = "wasm32", expect(unused_variables, reason = "a browser has none"))]
    pub(super) fn new(threads: usize) -> Self {
        Self {
            jobs: VecDeque::new(),
            #[cfg(not(target_arch = "wasm32"))]
            threads: RatingThreads::start(threads),
        }
    }

    pub(super) fn thread_count(&self) -> usize {
        #[cfg(not(target_arch = "wasm32"))]
        return self.threads.count();
        #[cfg(target_arch = "wasm32")]
        return 0;
    }

    pub(super) fn len(&self) -> usize {
        self.jobs.len()
    }

    pub(super) fn has_room(&self) -> bool {
        self.jobs.is_empty() || self.jobs.len() < self.thread_count() * PIECES_A_THREAD
    }

    pub(super) fn push_known(&mut self, rating: Rating) {
        self.jobs.push_back(Job::Done(rating));
    }

    pub(super) fn push(&mut self, coach: Coach) {
        #[cfg(not(target_arch = "wasm32"))]
        if self.thread_count() > 0 {
            return self.jobs.push_back(Job::OnAThread(self.threads.rate(coach)));
        }
        self.jobs.push_back(Job::InSlices(Box::new(coach)));
    }

    /// Takes the oldest rating if it is ready. With no threads, this first does a slice of it.
    pub(super) fn try_pop(&mut self) -> Option<Rating> {
        let rating: Rating = match self.jobs.front_mut()? {
            Job::Done(rating) => rating.clone(),
            Job::InSlices(coach) => coach.think()?,
            #[cfg(not(target_arch = "wasm32"))]
            Job::OnAThread(request) => request.try_take()?,
        };
        self.jobs.pop_front();
        Some(rating)
    }

    /// Waits for the oldest rating. `None` if the queue is empty.
    pub(super) fn pop(&mut self) -> Option<Rating> {
        Some(match self.jobs.pop_front()? {
            Job::Done(rating) => rating,
            Job::InSlices(mut coach) => coach.finish(),
            #[cfg(not(target_arch = "wasm32"))]
            Job::OnAThread(request) => request.wait(),
        })
    }
}
