//! What is known, at one depth of a search, of the pieces that come after it.

use tetris_core::Piece;

/// How far off a piece can be. 0 to 4 are places in the queue. 5 to 8 mean that it is in a bag
/// with 1, 2, 3 or more pieces left. 9 means that it is in the next bag.
pub(crate) const DISTANCES: usize = 10;
/// More previews than this count as so many.
pub(crate) const MOST_KNOWN: usize = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    /// How many pieces must be placed before each of the next two Ts, which decides what a T-slot
    /// is worth. Past the queue, a T is expected halfway through the next bag that has one.
    pub(crate) t_waits: [i32; 2],
    /// For each piece, one of [`DISTANCES`].
    pub(crate) distances: [usize; 7],
    pub(crate) known: usize,
}

impl Outlook {
    /// `bag` is what is left of the bag after the queue.
    pub(crate) fn of(queue: &[Piece], bag: &[Piece]) -> Self {
        let (end, left) = (queue.len(), bag.len());
        let seen = (0..end).filter(|&index| queue[index] == Piece::T);
        let in_bag = bag.contains(&Piece::T).then_some(end + left / 2);
        let mut coming = seen.chain(in_bag).chain([end + left + 3, end + left + 10]);
        let t_waits = [(); 2].map(|()| coming.next().unwrap_or_default().min(14) as i32);

        let distance = |piece: Piece| match queue.iter().position(|&it| it == piece) {
            Some(index) => index.min(MOST_KNOWN - 1),
            None if bag.contains(&piece) => MOST_KNOWN + left.min(4) - 1,
            None => DISTANCES - 1,
        };
        Self { t_waits, distances: Piece::ALL.map(distance), known: end.min(MOST_KNOWN) }
    }
}
