//! The host's side of the Tetris Bot Protocol: asks another program for moves, and checks them.

use std::path::Path;
use std::time::{Duration, Instant};

use tetris_core::{Block, Game, Spin};

use super::child::Child;
use super::message::{Letter, Move, Randomizer, Start, ToBot, ToHost};
use crate::forfeit::plain;
use crate::position::Position;
use crate::shape::{ROWS, RULES};
use crate::{Forfeit, Placement, path};

const GREETING_LIMIT: Duration = Duration::from_secs(10);
const ANSWER_LIMIT: Duration = Duration::from_secs(5);
/// A bot may have no move yet only because it has just begun, so it is asked again.
const RETRY_GAP: Duration = Duration::from_millis(10);
const MOST_RETRIES: u32 = 200;
const MOST_MOVES: usize = 200;
const NAME_LENGTH: usize = 20;

pub(crate) struct Guest {
    child: Child,
    name: String,
    /// The message that it owes, and since when.
    owed: Option<(Owed, Instant)>,
    /// What it is thinking about, between `start` and `stop`.
    turn: Option<Turn>,
    forfeit: Option<Forfeit>,
}

#[derive(Clone, Copy, PartialEq)]
enum Owed {
    Info,
    Ready,
    Suggestion,
    /// For a position that has since gone.
    StaleSuggestion,
}

struct Turn {
    position: Position,
    /// Its answer, in its own words, to be sent back as `play`.
    chosen: Option<Move>,
    retries: u32,
    ask_from: Instant,
}

impl Guest {
    pub(crate) fn start(command: &str) -> Result<Self, Forfeit> {
        // On Windows a backslash is part of a path, not an escape.
        let command = if cfg!(windows) { &command.replace('\\', "/") } else { command };
        let words = shlex::split(command)
            .ok_or_else(|| Forfeit::new("the bot's command has an unfinished quote"))?;
        let (program, arguments) =
            words.split_first().ok_or_else(|| Forfeit::new("the bot's command is empty"))?;
        let child = Child::start(program, arguments)
            .map_err(|error| Forfeit::new(format!("cannot start '{program:.100}': {error}")))?;
        let name = Path::new(program).file_stem().unwrap_or_default().to_string_lossy();
        let (name, owed) = (plain(&name, NAME_LENGTH), Some((Owed::Info, Instant::now())));
        Ok(Self { child, name, owed, turn: None, forfeit: None })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Keeps the bot up with the game and, if `ask`, asks for a move. Gives the move once it has
    /// come. A bot that forfeits is ended at once, and forfeits ever after.
    pub(crate) fn poll(&mut self, game: &Game, ask: bool) -> Result<Option<Placement>, Forfeit> {
        let polled = self.forfeit.clone().map_or_else(|| self.converse(game, ask), Err);
        if let Err(forfeit) = &polled {
            self.child.end();
            self.forfeit = Some(forfeit.clone());
        }
        polled
    }

    /// Whether it has been told a position that it has yet to answer.
    pub(crate) fn is_thinking(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.chosen.is_none())
    }

    pub(crate) fn stop(&mut self) {
        if let Some((owed @ Owed::Suggestion, _)) = &mut self.owed {
            *owed = Owed::StaleSuggestion;
        }
        if self.turn.take().is_some() {
            self.child.send(ToBot::Stop);
        }
    }

    fn converse(&mut self, game: &Game, ask: bool) -> Result<Option<Placement>, Forfeit> {
        let position = Position::of(game);
        if self.turn.as_ref().is_some_and(|turn| turn.chosen.is_none() && turn.position != position)
        {
            self.stop();
        }
        if let Some(message) = self.child.receive()? {
            return self.hear(message, game);
        }
        if let Some((owed, since)) = self.owed {
            let (limit, what) = match owed {
                Owed::Info => (GREETING_LIMIT, "introduce itself"),
                Owed::Ready => (GREETING_LIMIT, "accept the rules"),
                Owed::Suggestion | Owed::StaleSuggestion => (ANSWER_LIMIT, "suggest a move"),
            };
            let late = || format!("the bot did not {what} within {} seconds", limit.as_secs());
            return if since.elapsed() > limit { Err(Forfeit::new(late())) } else { Ok(None) };
        }
        match &self.turn {
            Some(Turn { chosen: None, ask_from, .. }) if ask && Instant::now() >= *ask_from => {
                self.request(ToBot::Suggest, Owed::Suggestion);
            }
            Some(Turn { chosen: None, .. }) => {}
            _ => self.tell(game, position),
        }
        Ok(None)
    }

    fn request(&mut self, message: ToBot, answer: Owed) {
        self.child.send(message);
        self.owed = Some((answer, Instant::now()));
    }

    fn hear(&mut self, message: ToHost, game: &Game) -> Result<Option<Placement>, Forfeit> {
        match (self.owed.take().map(|(owed, _)| owed), message) {
            (_, ToHost::Error { reason }) => {
                return Err(Forfeit::new(format!("the bot refused to play: {reason}")));
            }
            (Some(Owed::Info), ToHost::Info { name, .. }) => {
                let name = plain(&name, NAME_LENGTH);
                if !name.is_empty() {
                    self.name = name;
                }
                let randomizer = if game.bag().is_some() { "seven_bag" } else { "unknown" };
                self.request(ToBot::Rules { randomizer: randomizer.into() }, Owed::Ready);
            }
            (Some(Owed::Ready), ToHost::Ready)
            | (Some(Owed::StaleSuggestion), ToHost::Suggestion { .. }) => {}
            (Some(Owed::Suggestion), ToHost::Suggestion { moves, .. }) => {
                return self.turn.as_mut().map_or(Ok(None), |turn| turn.choose(&moves, game));
            }
            _ => return Err(Forfeit::new("the bot sent a message out of turn")),
        }
        Ok(None)
    }

    /// Sends `play` and the new pieces when those tell all that has changed, so that the bot can
    /// keep its search. Garbage has no message, so it takes a new `start`.
    fn tell(&mut self, game: &Game, position: Position) {
        let follows = self.turn.as_ref().and_then(|turn| {
            let chosen = turn.chosen?;
            let mut expected = turn.position.after(chosen.placement()?)?;
            let new = position.queue.strip_prefix(&expected.queue[..])?;
            expected.queue.extend(new);
            (expected == position).then_some((chosen, new))
        });
        if let Some((chosen, new)) = follows {
            self.child.send(ToBot::Play { r#move: chosen });
            for &piece in new {
                self.child.send(ToBot::NewPiece { piece: Letter(piece) });
            }
        } else {
            self.stop();
            self.child.send(ToBot::Start(start(game, &position)));
        }
        self.turn = Some(Turn { position, chosen: None, retries: 0, ask_from: Instant::now() });
    }
}

impl Turn {
    fn choose(&mut self, moves: &[Move], game: &Game) -> Result<Option<Placement>, Forfeit> {
        let Some(first) = moves.first() else {
            (self.retries, self.ask_from) = (self.retries + 1, Instant::now() + RETRY_GAP);
            let gave_up = self.retries > MOST_RETRIES;
            return if gave_up { Err(Forfeit::new("the bot has no move")) } else { Ok(None) };
        };
        self.chosen = moves.iter().take(MOST_MOVES).copied().find(|&it| self.is_legal(it, game));
        let illegal = || Forfeit::new(format!("the bot suggested an illegal move: {first}"));
        self.chosen.map(Move::placement).ok_or_else(illegal)
    }

    /// Judged from where the piece appears: the protocol says nothing of gravity.
    fn is_legal(&self, suggested: Move, game: &Game) -> bool {
        let board = game.board();
        suggested.placement().is_some_and(|target| {
            self.position.after(target).is_some()
                && !board.fits(&target.falling().shifted(0, -1))
                && RULES.appear(board, target.piece()).is_some_and(|start| {
                    path::keys_from(board, (start, Spin::None), target, false).is_some()
                })
        })
    }
}

fn start(game: &Game, position: &Position) -> Start {
    let square = |x: usize, y| {
        game.board().block((x as i32, y)).map(|block| match block {
            Block::Piece(piece) => piece.to_string(),
            Block::Garbage => "G".into(),
        })
    };
    let bag = game.bag().map(|bag| bag.into_iter().map(Letter).collect());
    Start {
        hold: position.hold.map(Letter),
        queue: position.queue.iter().copied().map(Letter).collect(),
        combo: position.chain.combo(),
        back_to_back: position.chain.back_to_back(),
        board: (0..ROWS).map(|y| std::array::from_fn(|x| square(x, y))).collect(),
        randomizer: Some(
            bag.map_or(Randomizer::Unknown, |bag_state| Randomizer::SevenBag { bag_state }),
        ),
    }
}
