//! Keeps the whole program under 512 MB, whatever takes the memory. It turns away what is new
//! before it harms what is there.

use std::alloc::System;

use cap::Cap;

/// It only counts.
#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

const MEGABYTE: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Pressure {
    None,
    NoNewRooms,
    NoNewPeople,
    /// No connection is accepted, and the largest rooms are closed.
    Full,
}

pub(crate) fn bytes() -> usize {
    ALLOCATOR.allocated()
}

/// The last step leaves room for what the allocator itself holds on to.
pub(crate) fn pressure() -> Pressure {
    match bytes() / MEGABYTE {
        ..220 => Pressure::None,
        220..280 => Pressure::NoNewRooms,
        280..340 => Pressure::NoNewPeople,
        340.. => Pressure::Full,
    }
}
