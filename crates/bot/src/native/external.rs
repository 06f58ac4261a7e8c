//! The host's side of the Tetris Bot Protocol: asks another program for moves, and checks them.

use std::path::Path;
use std::time::{Duration, Instant};

use tetris_core::{Block, Game, Spin};

use super::message::{Letter, Move, Randomizer, Start, ToBot, ToHost};
use super::process::BotProcess;
use crate::forfeit::printable;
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

pub(crate) struct ExternalBot {
    process: BotProcess,
    name: String,
    /// The message that it should send next, and since when.
    expected: Option<(Expected, Instant)>,
    /// What it is thinking about, between `start` and `stop`.
    turn: Option<Turn>,
    forfeit: Option<Forfeit>,
}

#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Info,
    Ready,
    Suggestion,
    /// For a position that has since gone.
    StaleSuggestion,
}

struct Turn {
    position: Position,
    /// The move that it suggested, exactly as written, to be sent back as `play`.
    chosen: Option<Move>,
    retries: u32,
    ask_from: Instant,
}

impl ExternalBot {
    pub(crate) fn start(command: &str) -> Result<Self, Forfeit> {
        // On Windows a backslash is part of a path, not an escape.
        let command = if cfg!(windows) { &command.replace('\\', "/") } else { command };
        let words = shlex::split(command)
            .ok_or_else(|| Forfeit::new("the bot's command has an unfinished quote"))?;
        let (program, arguments) =
            words.split_first().ok_or_else(|| Forfeit::new("the bot's command is empty"))?;
        let process = BotProcess::start(program, arguments)
            .map_err(|error| Forfeit::new(format!("cannot start '{program:.100}': {error}")))?;
        let name = Path::new(program).file_stem().unwrap_or_default().to_string_lossy();
        let (name, expected) =
            (printable(&name, NAME_LENGTH), Some((Expected::Info, Instant::now())));
        Ok(Self { process, name, expected, turn: None, forfeit: None })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Tells the bot of any change in the game and, if `ask`, asks for a move. Gives the move once it has
    /// come. A bot that forfeits is ended at once, and every later call gives the same error.
    pub(crate) fn poll(&mut self, game: &Game, ask: bool) -> Result<Option<Placement>, Forfeit> {
        let polled = self.forfeit.clone().map_or_else(|| self.exchange_messages(game, ask), Err);
        if let Err(forfeit) = &polled {
            self.process.end();
            self.forfeit = Some(forfeit.clone());
        }
        polled
    }

    /// Whether it has been told a position that it has yet to answer.
    pub(crate) fn is_thinking(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.chosen.is_none())
    }

    pub(crate) fn stop(&mut self) {
        if let Some((expected @ Expected::Suggestion, _)) = &mut self.expected {
            *expected = Expected::StaleSuggestion;
        }
        if self.turn.take().is_some() {
            self.process.send(ToBot::Stop);
        }
    }

    fn exchange_messages(&mut self, game: &Game, ask: bool) -> Result<Option<Placement>, Forfeit> {
        let position = Position::of(game);
        if self.turn.as_ref().is_some_and(|turn| turn.chosen.is_none() && turn.position != position)
        {
            self.stop();
        }
        if let Some(message) = self.process.receive()? {
            return self.handle_message(message, game);
        }
        if let Some((expected, since)) = self.expected {
            let (limit, what) = match expected {
                Expected::Info => (GREETING_LIMIT, "introduce itself"),
                Expected::Ready => (GREETING_LIMIT, "accept the rules"),
                Expected::Suggestion | Expected::StaleSuggestion => {
                    (ANSWER_LIMIT, "suggest a move")
                }
            };
            let late = || format!("the bot did not {what} within {} seconds", limit.as_secs());
            return if since.elapsed() > limit { Err(Forfeit::new(late())) } else { Ok(None) };
        }
        match &self.turn {
            Some(Turn { chosen: None, ask_from, .. }) if ask && Instant::now() >= *ask_from => {
                self.request(ToBot::Suggest, Expected::Suggestion);
            }
            Some(Turn { chosen: None, .. }) => {}
            _ => self.send_position(game, position),
        }
        Ok(None)
    }

    fn request(&mut self, message: ToBot, answer: Expected) {
        self.process.send(message);
        self.expected = Some((answer, Instant::now()));
    }

    fn handle_message(
        &mut self,
        message: ToHost,
        game: &Game,
    ) -> Result<Option<Placement>, Forfeit> {
        match (self.expected.take().map(|(expected, _)| expected), message) {
            (_, ToHost::Error { reason }) => {
                return Err(Forfeit::new(format!("the bot refused to play: {reason}")));
            }
            (Some(Expected::Info), ToHost::Info { name, .. }) => {
                let name = printable(&name, NAME_LENGTH);
                if !name.is_empty() {
                    self.name = name;
                }
                let randomizer = if game.bag().is_some() { "seven_bag" } else { "unknown" };
                self.request(ToBot::Rules { randomizer: randomizer.into() }, Expected::Ready);
            }
            (Some(Expected::Ready), ToHost::Ready)
            | (Some(Expected::StaleSuggestion), ToHost::Suggestion { .. }) => {}
            (Some(Expected::Suggestion), ToHost::Suggestion { moves, .. }) => {
                return self.turn.as_mut().map_or(Ok(None), |turn| turn.choose(&moves, game));
            }
            _ => return Err(Forfeit::new("the bot sent a message out of turn")),
        }
        Ok(None)
    }

    /// Sends `play` and the new pieces when those tell all that has changed, so that the bot can
    /// keep its search. Garbage has no message, so it takes a new `start`.
    fn send_position(&mut self, game: &Game, position: Position) {
        let follows = self.turn.as_ref().and_then(|turn| {
            let chosen = turn.chosen?;
            let mut expected = turn.position.after(chosen.placement()?)?;
            let new = position.queue.strip_prefix(&expected.queue[..])?;
            expected.queue.extend(new);
            (expected == position).then_some((chosen, new))
        });
        if let Some((chosen, new)) = follows {
            self.process.send(ToBot::Play { r#move: chosen });
            for &piece in new {
                self.process.send(ToBot::NewPiece { piece: Letter(piece) });
            }
        } else {
            self.stop();
            self.process.send(ToBot::Start(start(game, &position)));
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
                    path::shortest(board, (start, Spin::None), target, false, &path::ALL_KEYS)
                        .is_some()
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
