//! A comment of the form `#Q=[H](C)NEXT`: the held piece, the current one and the rest.
//! Another such quiz may follow a semicolon, and takes over when this one has run out.

use tetris_core::Piece;

use crate::base::Error;

#[derive(Clone, Default)]
pub(super) struct Quiz {
    hold: Option<Piece>,
    /// The current piece first.
    queue: Vec<Piece>,
    /// What the comment has after the semicolon.
    rest: String,
}

impl Quiz {
    /// An empty one if the comment is about something else.
    pub(super) fn in_comment(comment: &str) -> Result<Self, Error> {
        let Some(text) = comment.trim().strip_prefix("#Q=") else { return Ok(Self::default()) };
        read(text).ok_or_else(|| {
            Error::new(format_args!(
                "the fumen's quiz '#Q={text:.40}' is not of the form #Q=[H](C)NEXT"
            ))
        })
    }

    /// Takes out a piece that a page has placed, through the hold if need be.
    pub(super) fn play(&mut self, piece: Piece) {
        match self.queue[..] {
            [current, ..] if current == piece => _ = self.queue.remove(0),
            [] if self.hold == Some(piece) => self.hold = None,
            [_, ..] if self.hold == Some(piece) => self.hold = Some(self.queue.remove(0)),
            [current, next, ..] if self.hold.is_none() && next == piece => {
                self.hold = Some(current);
                self.queue.drain(..2);
            }
            _ => {}
        }
        if self.hold.is_none() && self.queue.is_empty() {
            *self = Self::in_comment(&self.rest).unwrap_or_default();
        }
    }

    /// The held piece and the queue. With nothing else left, the held piece is the one to play.
    pub(super) fn into_deal(self) -> (Option<Piece>, Vec<Piece>) {
        if self.queue.is_empty() {
            (None, Vec::from_iter(self.hold))
        } else {
            (self.hold, self.queue)
        }
    }
}

fn read(text: &str) -> Option<Quiz> {
    let (text, after) = text.split_once(';').unwrap_or((text, ""));
    let (hold, rest) = text.trim_start().strip_prefix('[')?.split_once(']')?;
    let (current, rest) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
    let mut queue = pieces(current)?;
    queue.extend(pieces(rest).or_else(|| pieces_before_words(rest))?);
    match pieces(hold)?[..] {
        [] => Some(Quiz { hold: None, queue, rest: after.to_owned() }),
        [held] => Some(Quiz { hold: Some(held), queue, rest: after.to_owned() }),
        _ => None,
    }
}

fn pieces(letters: &str) -> Option<Vec<Piece>> {
    letters.chars().filter(|letter| !letter.is_whitespace()).map(Piece::from_letter).collect()
}

/// Letters right after the bracket must be pieces. After a space they may be a word.
fn pieces_before_words(text: &str) -> Option<Vec<Piece>> {
    let first_word = text.trim_start().split(|it: char| !it.is_ascii_alphabetic()).next()?;
    let is_set_apart = text.starts_with(char::is_whitespace);
    pieces(first_word).or(is_set_apart.then(Vec::new))
}
