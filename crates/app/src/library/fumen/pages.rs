//! The pages of a fumen, found in whatever was pasted around it.

use percent_encoding::percent_decode_str;
use tetris_core::{Board, Piece};

use super::decode::{DIGITS, Decoder, Page};
use super::field::check_width;
use crate::base::{Error, words};
use crate::mode::Plan;

const VERSION: &str = "115";
const MOST_BYTES: usize = 1_000_000;

/// Whether a text has the mark that begins a fumen, of any version.
pub(crate) fn has_tag(text: &str) -> bool {
    let is_a_version = |before: &str| match before.as_bytes() {
        [.., b'v' | b'm' | b'd' | b'V' | b'M' | b'D', b'0' | b'1', tens, ones] => {
            tens.is_ascii_digit() && ones.is_ascii_digit()
        }
        _ => false,
    };
    let ends_a_version = |sign| text.match_indices(sign).any(|(at, _)| is_a_version(&text[..at]));
    ends_a_version("@") || ends_a_version("%40")
}

/// One page of a fumen, counted from 1, as the start of a game under `modern`.
pub(crate) fn page_plan(text: &str, number: usize) -> Result<Plan, Error> {
    let pages = Pages::find(text)?;
    let count = pages.count();
    if !(1..=count).contains(&number) {
        let pages = words::counted(count as u64, "page");
        return Err(Error::new(format!("there is no page {number}: that fumen has {pages}")));
    }
    Ok(pages.plan(number - 1, &Plan::default())?.0)
}

/// At least one.
pub(super) struct Pages {
    pages: Vec<Page>,
    /// More follow that cannot be read.
    pub(super) is_cut_short: bool,
}

impl Pages {
    /// Of the first fumen in a text that can be read.
    pub(super) fn find(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            return Err(Error::new("that fumen is over the limit of 1 MB"));
        }
        // A link that is selected in the terminal comes with the sides of its frame.
        let text = percent_decode_str(text).decode_utf8_lossy().replace(['│', '|'], " ");
        let mut first_fault = None;
        for (at, _) in text.match_indices('@') {
            let version = at.checked_sub(VERSION.len()).and_then(|start| text.get(start..at));
            let Some(version) = version.filter(|it| it.bytes().all(|it| it.is_ascii_digit()))
            else {
                continue;
            };
            match Self::read(version, &text[at + 1..]) {
                Ok(pages) => return Ok(pages),
                Err(fault) => _ = first_fault.get_or_insert(fault),
            }
        }
        let no_tag = || Error::new(format_args!("that is not a fumen: it has no 'v{VERSION}@'"));
        Err(first_fault.unwrap_or_else(no_tag))
    }

    /// White space may be a line break within the string, or the end of it. So the words after
    /// it are read too, and count only if they make pages.
    fn read(version: &str, text: &str) -> Result<Self, Error> {
        if version != VERSION {
            let age = if version < VERSION { "older" } else { "newer" };
            return Err(Error::new(format_args!(
                "that fumen is v{version}, {age} than v115; save it again as v115 in a fumen editor"
            )));
        }
        let belongs =
            |letter: char| DIGITS.contains(letter) || letter == '?' || letter.is_whitespace();
        let end = text.find(|letter| !belongs(letter)).unwrap_or(text.len());
        let mut digits = String::new();
        let mut word_ends = Vec::new();
        for word in text[..end].split_whitespace() {
            digits += &word.replace('?', "");
            word_ends.push(digits.len());
        }
        let mut decoder = Decoder::new(&digits);
        let pages: Vec<Page> = decoder.by_ref().collect();
        if pages.is_empty() {
            return Err(Error::new(match text[end..].chars().next() {
                Some(stray) if !"#&.)]>".contains(stray) => {
                    format!("that fumen is damaged: {stray:?} cannot be part of one")
                }
                _ => "that fumen is cut short or damaged: its first page cannot be read".to_owned(),
            }));
        }
        // A slash is a digit, but may also just end a link.
        let ends_a_link =
            digits[decoder.used..].starts_with('/') && word_ends.contains(&(decoder.used + 1));
        Ok(Self { pages, is_cut_short: !word_ends.contains(&decoder.used) && !ends_a_link })
    }

    pub(super) fn count(&self) -> usize {
        self.pages.len()
    }

    /// A plan with a page's board, and with its quiz's hold and queue. Pieces that the plan has
    /// already stay. The first page is 0.
    ///
    /// A board that has topped out loses the rows that leave a piece no room to enter. This also
    /// gives how many those are.
    pub(super) fn plan(&self, index: usize, base: &Plan) -> Result<(Plan, usize), Error> {
        check_width(base.rules)?;
        let page = &self.pages[index];
        let (hold, queue) = page.quiz.clone()?.into_deal();
        let mut plan = Plan { board: page.field.picture(), hold, queue, ..base.clone() };
        let rows = plan.board.len();
        while !plan.board.is_empty() && !has_room_to_start(&plan) {
            plan.board.remove(0);
        }
        plan.validate()?;
        let rows_left_out = rows - plan.board.len();
        Ok((plan, rows_left_out))
    }
}

fn has_room_to_start(plan: &Plan) -> bool {
    let Ok(board) = Board::from_picture(plan.rules, &plan.board) else { return false };
    let first = plan.pieces.as_ref().unwrap_or(&plan.queue).get(..1);
    first.unwrap_or(&Piece::ALL).iter().all(|&piece| plan.rules.appear(&board, piece).is_some())
}
