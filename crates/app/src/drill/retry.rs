//! A position from a real game, to be played again and graded.

use tetris_bot::{Coach, Grade, Placement, Rating};
use tetris_core::{Call, Driver, Fault, Rules};

use super::exercise::{AttemptResult, Exercise, Place, Start};
use crate::base::words;
use crate::coach::{Position, Reviewed, judgement};

pub(crate) struct RetryExercise {
    position: Position,
    better: Placement,
    coach: Option<Coach>,
    rating: Option<Rating>,
    /// A retry has no gravity, so a piece can go where it could not have in the game.
    was_within_reach: bool,
}

impl RetryExercise {
    /// `None` for a piece that left nothing to do better.
    pub(crate) fn of(piece: &Reviewed) -> Option<Self> {
        let position = piece.before.clone()?;
        Some(Self {
            position,
            better: piece.rating.as_ref()?.better()?,
            coach: None,
            rating: None,
            was_within_reach: true,
        })
    }
}

/// A copy has not been tried.
impl Clone for RetryExercise {
    fn clone(&self) -> Self {
        Self {
            position: self.position.clone(),
            better: self.better,
            coach: None,
            rating: None,
            was_within_reach: true,
        }
    }
}

impl Exercise for RetryExercise {
    fn begin(&mut self) -> Start {
        self.coach = None;
        self.rating = None;
        let game = &self.position.game;
        let falling = game.falling().map(|falling| falling.piece());
        Start {
            board: game.board().lettered_picture(),
            pieces: falling.into_iter().chain(game.previews()).collect(),
            hold: game.hold(),
            may_hold: game.can_hold(),
        }
    }

    fn rules(&self) -> &'static Rules {
        self.position.game.rules()
    }

    fn goal(&self) -> String {
        match self.position.game.waiting_rows() {
            0 => "Find a better move".to_owned(),
            rows => format!("Find a better move; garbage waiting: {rows}"),
        }
    }

    fn is_one_piece(&self) -> bool {
        true
    }

    /// The calls are made again in the real game, which also has its combo and its garbage.
    fn landed(&mut self, driver: &Driver, _: Option<&Fault>) {
        let mut game = self.position.game.clone();
        let placed = game.placed();
        for event in &driver.recording().events {
            match event.call {
                _ if game.placed() > placed => break,
                Call::Steer(steer, _) => _ = game.steer(steer),
                Call::Fall => game.fall(),
                _ => {}
            }
        }
        self.was_within_reach =
            game.last_landing().is_none_or(|it| self.position.is_within_reach(it));
        self.coach = game.last_landing().map(|landing| self.position.coach(landing));
    }

    fn think(&mut self) {
        if let Some(coach) = &mut self.coach {
            self.rating = coach.think();
            self.coach.take_if(|_| self.rating.is_some());
        }
    }

    fn is_thinking(&self) -> bool {
        self.coach.is_some()
    }

    fn hint(&self) -> Option<Place> {
        Some(self.better.into()).filter(|_| self.coach.is_none() && self.rating.is_none())
    }

    fn result(&self) -> Option<AttemptResult> {
        let rating = self.rating.as_ref()?;
        if !self.was_within_reach {
            let remark = "Your hands could not get it there at that speed.".to_owned();
            return Some(AttemptResult { is_solved: false, remark });
        }
        let grade = words::capitalised(rating.grade().name());
        let remark = judgement(rating).unwrap_or(format!("{grade} move!"));
        Some(AttemptResult { is_solved: rating.grade() <= Grade::Good, remark })
    }
}
