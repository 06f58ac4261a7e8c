//! The bot at work on the editor's position. Its answer takes this screen's place.

use tetris_bot::{Analysis, Placement, Search, Solver};
use tetris_core::{Game, Micros, Piece};

use super::draft::{Draft, WIDTH};
use super::lines::{LinesScreen, SteppedLine};
use crate::base::{Error, MILLISECOND};
use crate::coach::Step;
use crate::controls::Intent;
use crate::screens::menu::{Cursor, Menu};
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Tone, View};

const LINES: usize = 3;
/// Each takes about a millisecond.
const SLICES_AT_A_GO: usize = 8;

enum Job {
    BestLines(Box<Analysis>),
    /// With the heights that are still to be tried, the next last.
    PerfectClear(Box<Solver>, Vec<u32>),
}

pub(super) struct ThinkingScreen {
    game: Game,
    queue: Vec<Piece>,
    job: Job,
    answer: Option<Vec<Vec<Placement>>>,
    cursor: Cursor,
}

impl ThinkingScreen {
    pub(super) fn for_the_best_lines(draft: &Draft) -> Result<Self, Error> {
        let game = draft.game()?;
        let search = Search::without_gravity(&game).dealing(&game, &draft.queue);
        Ok(Self::new(game, draft, Job::BestLines(Box::new(Analysis::new(search, LINES)))))
    }

    pub(super) fn for_a_perfect_clear(draft: &Draft) -> Result<Self, Error> {
        let game = draft.game()?;
        let mut heights = heights_to_fill(&game, draft.queue.len() + draft.hold.iter().len());
        let Some(lowest) = heights.pop() else {
            let why = "There is no perfect clear: those pieces cannot fill whole rows here.";
            return Err(Error::new(why));
        };
        let solver = Box::new(Solver::new(&game, &draft.queue[1..], lowest));
        Ok(Self::new(game, draft, Job::PerfectClear(solver, heights)))
    }

    fn new(game: Game, draft: &Draft, job: Job) -> Self {
        Self { game, queue: draft.queue.clone(), job, answer: None, cursor: Cursor::default() }
    }

    fn think(&mut self) -> Option<Vec<Vec<Placement>>> {
        match &mut self.job {
            Job::BestLines(analysis) => {
                Some(analysis.think()?.iter().map(|line| line.placements.clone()).collect())
            }
            Job::PerfectClear(solver, heights) => {
                if !solver.think() {
                    return None;
                }
                if let Some(solution) = solver.solution() {
                    return Some(vec![solution.to_vec()]);
                }
                let Some(rows) = heights.pop() else { return Some(Vec::new()) };
                solver.restart(&self.game, &self.queue[1..], rows);
                None
            }
        }
    }

    fn menu(&self) -> Menu<Self> {
        let mut menu = Menu::new("Thinking");
        if let Job::PerfectClear(..) = self.job {
            menu.text("Over five rows or more, this can take minutes.", Tone::Quiet);
        }
        menu.button("Cancel", |_, _| Transition::Pop);
        menu
    }
}

/// The numbers of rows that at most so many pieces would fill exactly, the greatest first.
fn heights_to_fill(game: &Game, pieces: usize) -> Vec<u32> {
    let board = game.board();
    let filled = board.picture().concat().matches('#').count();
    let fits = |&rows: &u32| {
        let empty = WIDTH * rows as usize - filled;
        empty.is_multiple_of(4) && (1..=pieces).contains(&(empty / 4))
    };
    (board.stack_height().max(1)..=game.rules().height()).rev().filter(fits).collect()
}

impl Screen for ThinkingScreen {
    fn view(&self, services: &Services) -> View {
        View { is_live: true, ..self.menu().view(self.cursor, services) }
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        self.menu().respond(&mut self.cursor, intent).run(self, services)
    }

    fn pass_time(&mut self, _: Micros, services: &mut Services) -> Transition {
        let Some(answer) = &self.answer else { return Transition::Stay };
        let (title, none) = match self.job {
            Job::BestLines(_) => ("Line", "Every move from here tops out."),
            Job::PerfectClear(..) => {
                ("Perfect clear", "There is no perfect clear with that queue.")
            }
        };
        if answer.is_empty() {
            services.notices.show_answer(none);
            return Transition::Pop;
        }
        let line = |placements: &Vec<Placement>| {
            SteppedLine::new("", &Step::all_of(&self.game, placements), self.queue.len())
        };
        Transition::swap(LinesScreen::in_turn(title, answer.iter().map(line).collect()))
    }

    fn wake_in(&self, _: &Services) -> Option<Micros> {
        Some(MILLISECOND)
    }

    fn work(&mut self) {
        if self.answer.is_none() {
            self.answer = (0..SLICES_AT_A_GO).find_map(|_| self.think());
        }
    }
}
