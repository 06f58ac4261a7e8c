//! Where a new piece can land, for hands that tap. It follows all its places at once, frame by
//! frame, and is quick enough for the look-ahead.

use tetris_core::Piece;

use super::hands::Speed;
use super::shapes::{Places, Shape, Spot, shifted, turned};
use super::stack::Stack;

/// No hands are slower, and none start later.
const MOST_GAP: usize = 16;

/// Calls `found` with each resting place.
pub(super) fn each_landing(stack: &Stack, piece: Piece, speed: Speed, mut found: impl FnMut(Spot)) {
    let (shape, free, top) = (Shape::of(piece), stack.free_rows(), stack.height());
    let mut y = shape.start.y;
    let mut fits = shape.fitting(&free, y);
    // The places where the hands are free, and by frame those where they will be again.
    let mut ready: Places = 0;
    let mut busy = [0; MOST_GAP];
    busy[usize::from(speed.wait)] = shape.start.place() & fits;
    let mut frame = 0;
    loop {
        for _ in 0..speed.gravity {
            ready |= std::mem::take(&mut busy[frame % MOST_GAP]);
            let moved = ready | (shifted(ready, -1) | shifted(ready, 1)) & fits;
            let pressed = moved | (turned(moved, 1) | turned(moved, -1)) & fits;
            busy[(frame + usize::from(speed.gap)) % MOST_GAP] |= pressed & !ready;
            frame += 1;
        }
        y -= 1;
        // Between the stack and the ceiling, every row is like the one before.
        if i32::from(y) >= top && y < shape.start.y - 1 {
            continue;
        }
        fits = shape.fitting(&free, y);
        let all = busy.iter().fold(ready, |all, places| all | places);
        Spot::all(shape.distinct(all & !fits), y + 1).for_each(&mut found);
        if all & fits == 0 {
            return;
        }
        ready &= fits;
        busy = busy.map(|places| places & fits);
    }
}
