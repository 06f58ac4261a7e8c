//! The limits on one socket, before and after its hello.

use tetris_core::Micros;

use crate::limits::{HELLO_WAIT, IDLE_SOCKET};
use crate::{RateLimit, Reason};

/// Our client sends about ten a second, and so many pile up in the longest stall that it survives.
const MESSAGES_A_SECOND: u64 = 50;
const MESSAGES_AT_ONCE: u64 = 300;

/// Whom a socket may bring into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    /// A newcomer too.
    Anybody,
    /// Only somebody who has a place there. A newcomer is refused for this reason.
    OnlyBack(Reason),
}

pub(super) struct Socket {
    pub(super) admission: Admission,
    /// It is idle if it says nothing before then.
    deadline: Micros,
    messages: RateLimit,
}

impl Socket {
    pub(super) fn new(now: Micros, admission: Admission) -> Self {
        let messages = RateLimit::new(MESSAGES_A_SECOND, MESSAGES_AT_ONCE);
        Self { admission, deadline: now + HELLO_WAIT, messages }
    }

    pub(super) fn is_idle(&self, now: Micros) -> bool {
        now >= self.deadline
    }

    /// A message of the protocol has come.
    pub(super) fn hear(&mut self, now: Micros) -> Result<(), Reason> {
        self.deadline = now + IDLE_SOCKET;
        self.count_message(now)
    }

    pub(super) fn count_message(&mut self, now: Micros) -> Result<(), Reason> {
        if self.messages.allows(now, 1) { Ok(()) } else { Err(Reason::Flood) }
    }
}
