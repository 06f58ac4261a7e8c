//! A fumen that is open at one of its pages.

use std::rc::Rc;

use super::pages::Pages;
use crate::base::{Direction, Error, words};
use crate::mode::Plan;

#[derive(Clone)]
pub(crate) struct OpenFumen {
    pages: Rc<Pages>,
    /// What every page's plan has in common.
    base: Rc<Plan>,
    index: usize,
}

/// A page to play from.
pub(crate) struct PlayablePage {
    pub(crate) fumen: OpenFumen,
    pub(crate) plan: Plan,
    /// What the player should know about the pages that are not shown.
    pub(crate) remark: Option<String>,
}

impl OpenFumen {
    /// At the first page that can be played.
    pub(crate) fn open(text: &str, base: Plan) -> Result<PlayablePage, Error> {
        let pages = Rc::new(Pages::find(text)?);
        let count = pages.count();
        let is_cut_short = pages.is_cut_short;
        let mut opened =
            Self { pages, base: Rc::new(base), index: count - 1 }.turn(Direction::Forward)?;
        if is_cut_short {
            opened.remark.get_or_insert(format!("That fumen is damaged after page {count}."));
        }
        Ok(opened)
    }

    /// To the next page that can be played, going round at the ends.
    pub(crate) fn turn(&self, direction: Direction) -> Result<PlayablePage, Error> {
        let mut index = self.index;
        let mut skipped: Option<(usize, Error)> = None;
        loop {
            index = direction.index_beside(index, self.pages.count());
            match self.pages.plan(index, &self.base) {
                Ok((plan, rows_left_out)) => {
                    let remark = match skipped {
                        Some((at, why)) => Some(format!("Page {} is skipped: {why}.", at + 1)),
                        None if rows_left_out == 0 => None,
                        None => Some(format!(
                            "That board is full, so it is opened without its top {}.",
                            words::counted(rows_left_out as u64, "row")
                        )),
                    };
                    return Ok(PlayablePage {
                        fumen: Self { index, ..self.clone() },
                        plan,
                        remark,
                    });
                }
                Err(why) => {
                    let (_, first_why) = skipped.get_or_insert((index, why));
                    if index == self.index {
                        return Err(first_why.clone());
                    }
                }
            }
        }
    }

    /// `page 2 of 9`, unless there is only one.
    pub(crate) fn place(&self) -> Option<String> {
        let count = self.pages.count();
        (count > 1).then(|| format!("page {} of {count}", self.index + 1))
    }
}
