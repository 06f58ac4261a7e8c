//! A value for each seat of a round.

use std::ops::{Index, IndexMut};

use tetris_core::SeatId;

/// The seat whose result a game has. Of two friends, the one on the left.
pub(crate) const ME: SeatId = SeatId::new(0);
/// The other seat of a match between two.
pub(crate) const RIVAL: SeatId = SeatId::new(1);

/// Collect it in the order of the ids. Indexing it by a seat that the round lacks is a bug.
#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct PerSeat<T>(pub(super) Vec<T>);

impl<T> PerSeat<T> {
    pub(crate) fn ids(&self) -> impl Iterator<Item = SeatId> + use<T> {
        SeatId::first(self.0.len())
    }

    pub(crate) fn get(&self, id: SeatId) -> Option<&T> {
        self.0.get(id.number())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }
}

impl<T> FromIterator<T> for PerSeat<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl<T> Index<SeatId> for PerSeat<T> {
    type Output = T;

    fn index(&self, id: SeatId) -> &T {
        &self.0[id.number()]
    }
}

impl<T> IndexMut<SeatId> for PerSeat<T> {
    fn index_mut(&mut self, id: SeatId) -> &mut T {
        &mut self.0[id.number()]
    }
}
