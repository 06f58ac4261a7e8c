//! A simple player for any rule set, so that a race can have a bot in it. It looks at one piece,
//! and drops it straight down.

use tetris_core::{Falling, Game, Steer};

/// Where the falling piece should go: so many turns clockwise, and then so many columns right.
#[derive(Clone, Copy, Default)]
pub(crate) struct PlainMove {
    turns: u32,
    shift: i32,
}

impl PlainMove {
    /// The one that leaves the best well.
    pub(crate) fn best(game: &Game) -> Self {
        let width = game.rules().width() as i32;
        let all = (0..4).flat_map(|turns| (-width..width).map(move |shift| Self { turns, shift }));
        let rated = all.filter_map(|it| Some((it, cost(game, it.try_on(game)?))));
        rated.min_by_key(|&(_, cost)| cost).map(|(it, _)| it).unwrap_or_default()
    }

    /// Where the piece would come to rest, if every step works.
    fn try_on(self, game: &Game) -> Option<Falling> {
        let mut piece = game.falling()?;
        for _ in 0..self.turns {
            let mut places = (0..3).map(|rows| piece.shifted(0, -rows));
            let turn = Steer::Clockwise.turn()?;
            let free = |place: &Falling| game.board().fits(place);
            let turned = |place| game.rules().turn(game.board(), place, turn);
            piece = places.by_ref().take_while(free).find_map(turned)?.0;
        }
        for _ in 0..self.shift.abs() {
            piece =
                Some(piece.shifted(self.shift.signum(), 0)).filter(|it| game.board().fits(it))?;
        }
        Some(game.board().lowest(piece))
    }

    /// Whether only the drop is left.
    pub(crate) fn is_in_place(self) -> bool {
        self.turns == 0 && self.shift == 0
    }

    /// The next key, which it takes to have been pressed.
    pub(crate) fn take_key(&mut self, game: &Game) -> Steer {
        let can_make = |steer: Steer| game.clone().steer(steer);
        if self.turns > 0 && can_make(Steer::Clockwise) {
            self.turns -= 1;
            return Steer::Clockwise;
        }
        // A piece that cannot turn yet may be able to a row lower.
        if self.turns > 0 {
            return Steer::SoftDrop;
        }
        let step = self.shift.signum();
        self.shift -= step;
        match step {
            ..0 => Steer::Left,
            1.. => Steer::Right,
            0 if game.rules().allows(Steer::HardDrop) => Steer::HardDrop,
            0 => Steer::SoftDrop,
        }
    }
}

/// Lower is better. It counts height, holes, deep wells, and the edges between full and empty.
fn cost(game: &Game, piece: Falling) -> i32 {
    let (board, cells) = (game.board(), piece.cells());
    let width = board.width() as i32;
    let top = cells.iter().map(|&(_, y)| y + 1).fold(board.stack_height() as i32, i32::max);
    let row = |y: i32| -> Vec<bool> {
        (-1..=width).map(|x| cells.contains(&(x, y)) || !board.is_free((x, y))).collect()
    };
    let rows: Vec<Vec<bool>> = (0..top).map(row).filter(|row| row.contains(&false)).collect();
    let cleared = top - rows.len() as i32;
    let height: i32 = cells.iter().map(|&(_, y)| y).sum();

    let mut cost = 11 * height - 34 * cleared;
    for row in &rows {
        let edges = row.windows(2).filter(|pair| pair[0] != pair[1]).count() as i32;
        cost += 32 * (edges - 2);
    }
    for x in 1..=width as usize {
        let (mut is_covered, mut is_full_above, mut well_depth) = (false, false, 0);
        for row in rows.iter().rev() {
            let is_in_a_well = !row[x] && row[x - 1] && row[x + 1];
            well_depth = if is_in_a_well { well_depth + 1 } else { 0 };
            cost += 34 * well_depth;
            cost += 79 * i32::from(is_covered && !row[x]);
            cost += 93 * i32::from(row[x] != is_full_above);
            is_covered |= row[x];
            is_full_above = row[x];
        }
        cost += 93 * i32::from(!is_full_above);
    }
    cost
}
