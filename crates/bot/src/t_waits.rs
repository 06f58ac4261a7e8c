//! How far off the next Ts are, which decides what a T-slot is worth.

use tetris_core::Piece;

/// How many pieces must be placed before each of the next two Ts.
pub(crate) type TWaits = [i32; 2];

/// For each depth, the waits after its piece. Past the queue, a T is expected halfway through
/// the next bag that has one.
pub(crate) fn waits_for_t(
    queue: &[Piece],
    bag: Option<&[Piece]>,
    most_depth: usize,
) -> Vec<TWaits> {
    let bag = bag.unwrap_or(&Piece::ALL);
    let (end, left) = (queue.len(), bag.len());
    let seen = (0..end).filter(|&index| queue[index] == Piece::T);
    let in_bag = bag.contains(&Piece::T).then_some(end + left / 2);
    let coming: Vec<_> = seen.chain(in_bag).chain([end + left + 3, end + left + 10]).collect();
    let after = |depth: usize| {
        let next = coming.partition_point(|&index| index <= depth);
        [next, next + 1].map(|t| (coming[t] - depth - 1).min(14) as i32)
    };
    (0..end.clamp(1, most_depth)).map(after).collect()
}
