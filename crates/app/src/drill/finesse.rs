//! One piece to one place, with the fewest keys.

use std::collections::BTreeMap;

use tetris_core::{Board, Cell, Driver, Falling, Fault, Finesse, Game, Piece, Rules, Turn};
use tiny_sort::stable::sort;

use super::exercise::{AttemptResult, Exercise, Place, Start};
use crate::base::words;

/// For each place by its name, how many more times it has gone wrong than right.
pub(crate) type Misses = BTreeMap<String, u32>;

pub(crate) struct FinesseExercise {
    target: Falling,
    result: Option<AttemptResult>,
}

impl FinesseExercise {
    /// Two times in three it is a place that has been missed, if there is one.
    pub(crate) fn deal(misses: &Misses, random: u64) -> Self {
        let all = places();
        let mut missed = Vec::new();
        for &place in &all {
            let times = misses.get(&name(place)).copied().unwrap_or(0);
            missed.extend(std::iter::repeat_n(place, times.min(10) as usize));
        }
        let pool = if missed.is_empty() || random.is_multiple_of(3) { &all } else { &missed };
        Self { target: pool[(random / 3 % pool.len() as u64) as usize], result: None }
    }

    /// For `Misses`.
    pub(crate) fn name(&self) -> String {
        name(self.target)
    }

    fn shortest(&self) -> String {
        words::presses(&Finesse::shortest(Rules::MODERN, self.target).unwrap_or_default())
    }

    fn place(&self) -> Place {
        Place { piece: self.target.piece(), cells: self.target.cells() }
    }
}

/// Every way for a piece to lie on the floor, once.
fn places() -> Vec<Falling> {
    let rules = Rules::MODERN;
    let board = Board::new(rules);
    let width = rules.width() as i32;
    let mut places: Vec<Falling> = Vec::new();
    for piece in Piece::ALL {
        let mut turned = rules.start_place(piece);
        for _ in 0..4 {
            let shifted = (-width..width).map(|dx| turned.shifted(dx, 0));
            for place in shifted.filter(|it| board.fits(it)).map(|it| board.lowest(it)) {
                if !places.iter().any(|&known| squares(known) == squares(place)) {
                    places.push(place);
                }
            }
            turned = turned.rotated(Turn::Clockwise);
        }
    }
    places
}

fn squares(place: Falling) -> [Cell; 4] {
    let mut cells = place.cells();
    sort(&mut cells);
    cells
}

/// The piece, its clockwise turns, and its leftmost column: `T2-0`.
fn name(place: Falling) -> String {
    format!("{}{}-{}", place.piece(), place.orientation() as usize, squares(place)[0].0)
}

impl Exercise for FinesseExercise {
    fn begin(&mut self) -> Start {
        self.result = None;
        Start { board: Vec::new(), pieces: vec![self.target.piece()], hold: None, may_hold: false }
    }

    fn goal(&self) -> String {
        "Fill the outline with the fewest keys".to_owned()
    }

    fn outline(&self, _: &Game) -> Vec<Place> {
        vec![self.place()]
    }

    fn landed(&mut self, driver: &Driver, fault: Option<&Fault>) {
        let landed = driver.game().last_landing().map(|landing| squares(landing.piece));
        let is_there = landed == Some(squares(self.target));
        let shortest = self.shortest();
        let remark = match fault {
            _ if !is_there => format!("Not quite there. Shortest: {shortest}."),
            Some(fault) => {
                format!("Shortest: {shortest}. You pressed: {}.", words::presses(&fault.pressed))
            }
            None => "Those were the fewest keys.".to_owned(),
        };
        self.result = Some(AttemptResult { is_solved: is_there && fault.is_none(), remark });
    }

    fn hint(&self) -> Option<Place> {
        Some(self.place())
    }

    fn advice(&self) -> Option<String> {
        Some(format!("Shortest: {}.", self.shortest()))
    }

    fn result(&self) -> Option<AttemptResult> {
        self.result.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_162_places_each_with_its_own_name() {
        let names: Misses = places().into_iter().map(|place| (name(place), 0)).collect();
        assert_eq!((places().len(), names.len()), (162, 162));
    }
}
