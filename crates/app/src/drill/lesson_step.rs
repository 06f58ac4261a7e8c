//! One position of a lesson. Each piece must land on its outline.

use tetris_core::{Cell, Driver, Fault, Game, Piece};

use super::exercise::{AttemptResult, Exercise, Place, Start};
use super::lessons::Step;
use crate::base::words;

pub(crate) struct StepExercise {
    step: &'static Step,
    /// Those that are still to be filled, the next first.
    places: Vec<Place>,
    result: Option<AttemptResult>,
}

fn pieces(letters: &str) -> Vec<Piece> {
    letters.chars().filter_map(Piece::from_letter).collect()
}

impl StepExercise {
    pub(crate) fn new(step: &'static Step) -> Self {
        Self { step, places: Vec::new(), result: None }
    }

    fn cells_of(&self, digit: char) -> [Cell; 4] {
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(self.step.picture.iter().rev()) {
            cells.extend(row.match_indices(digit).map(|(x, _)| (x as i32, y)));
        }
        cells.try_into().expect("the table gives each piece four squares")
    }

    fn end(&mut self, is_solved: bool, remark: impl Into<String>) {
        self.result = Some(AttemptResult { is_solved, remark: remark.into() });
    }
}

impl Exercise for StepExercise {
    fn begin(&mut self) -> Start {
        let placed = pieces(self.step.placed.unwrap_or(self.step.deal));
        let place = |(digit, piece)| Place { piece, cells: self.cells_of(digit) };
        self.places = ('1'..='9').zip(placed).map(place).collect();
        self.result = None;
        let board = self.step.picture.iter().map(|row| row.replace(char::is_numeric, "."));
        let may_hold = self.step.placed.is_some();
        Start { board: board.collect(), pieces: pieces(self.step.deal), hold: None, may_hold }
    }

    fn goal(&self) -> String {
        "Fill the dim shape".to_owned()
    }

    fn outline(&self, _: &Game) -> Vec<Place> {
        self.hint().into_iter().collect()
    }

    fn landed(&mut self, driver: &Driver, fault: Option<&Fault>) {
        let Some((landing, wanted)) = driver.game().last_landing().zip(self.hint()) else { return };
        if !landing.piece.cells().iter().all(|cell| wanted.cells.contains(cell)) {
            return self.end(false, "That missed the dim shape. Here it is again.");
        }
        if let Some(fault) = fault.filter(|_| self.step.needs_finesse) {
            return self
                .end(false, format!("Fewer keys will do: {}.", words::presses(&fault.shortest)));
        }
        self.places.remove(0);
        for (_, y) in self.places.iter_mut().flat_map(|place| &mut place.cells) {
            *y -= (landing.cleared_rows & ((1 << *y) - 1)).count_ones() as i32;
        }
        if self.places.is_empty() {
            self.end(true, "Well done.");
        }
    }

    fn hint(&self) -> Option<Place> {
        self.places.first().copied()
    }

    fn result(&self) -> Option<AttemptResult> {
        self.result.clone()
    }
}
