//! Drills: positions with a goal, and tries at them.
//!
//! A [`Drill`] is a row of a table. Each try is an [`Attempt`] at one [`Exercise`], which judges it.

mod attempt;
mod dig_out;
mod exercise;
mod finesse;
mod lesson_step;
mod lessons;
mod puzzle;
mod retry;
mod table;

pub(crate) use attempt::Attempt;
pub(crate) use dig_out::{DigOutExercise, DigOutMaker};
pub(crate) use exercise::{AttemptResult, Exercise};
pub(crate) use finesse::{FinesseExercise, Misses};
pub(crate) use lesson_step::StepExercise;
pub(crate) use lessons::Lesson;
pub(crate) use puzzle::PuzzleExercise;
pub(crate) use retry::RetryExercise;
pub(crate) use table::{Drill, Source, Variant};
