//! A recorded game being watched: pause, speed, steps and seeks.

use tetris_core::{Event, Micros};

use super::ME;
use super::per_seat::PerSeat;
use super::recorded::{RecordedGame, RecordedRound, TakenOver};
use super::round::Round;
use super::scene::{Phase, Scene};
use super::seat_log::{Cut, PieceNumber};
use super::stats::MatchStats;
use crate::base::{Cue, Direction, Error, MILLISECOND, SECOND, words};
use crate::view::Timeline;

struct Speed {
    /// Of real time.
    quarters: Micros,
    name: &'static str,
}

const SPEEDS: [Speed; 7] = [
    Speed { quarters: 1, name: "1/4" },
    Speed { quarters: 2, name: "1/2" },
    Speed { quarters: 4, name: "1" },
    Speed { quarters: 8, name: "2" },
    Speed { quarters: 16, name: "4" },
    Speed { quarters: 32, name: "8" },
    Speed { quarters: 64, name: "16" },
];
const NORMAL_SPEED: usize = 2;
const SKIP: Micros = 10 * SECOND;
/// How long a round stays on screen after its end.
const AFTERMATH: Micros = SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReplayCommand {
    PlayOrPause,
    /// Forward is faster.
    Speed(Direction),
    Piece(Direction),
    /// By ten seconds.
    Skip(Direction),
    /// To the start or the end.
    Edge(Direction),
    /// To the next piece that is worth a look. The screen knows which that is.
    Mistake(Direction),
    /// Show the next player's well large. The screen knows whose is now.
    Follow,
    /// To a share of the whole, from 0 to 1.
    Seek(f32),
}

/// A place in a whole game.
#[derive(Clone, Copy)]
struct Place {
    round: usize,
    cut: Cut,
}

impl Place {
    /// A key that sorts places by my calls.
    fn order(self) -> (usize, usize) {
        (self.round, self.cut.calls)
    }
}

/// One round's calls, ready to be played.
struct RoundCalls {
    events: PerSeat<Vec<Event>>,
    length: Micros,
    /// Of the rounds before it.
    earlier: MatchStats,
}

pub(crate) struct Playback {
    recorded: RecordedGame,
    /// Of the whole game.
    stats: MatchStats,
    rounds: Vec<RoundCalls>,
    /// Where each of my pieces began.
    pieces: Vec<Place>,
    round: Round,
    round_index: usize,
    /// The time within the round, which runs on through its aftermath.
    clock: Micros,
    speed: usize,
    is_paused: bool,
}

impl Playback {
    pub(crate) fn new(recorded: RecordedGame) -> Result<Self, Error> {
        let mut playback = Self {
            round: Round::new(&recorded.plan, 0)?,
            recorded: recorded.clone(),
            stats: MatchStats::default(),
            rounds: Vec::new(),
            pieces: Vec::new(),
            round_index: 0,
            clock: 0,
            speed: NORMAL_SPEED,
            is_paused: false,
        };
        recorded.play_and_visit(|round| playback.add_round(round))?;
        playback.jump(playback.pieces[0]);
        Ok(playback)
    }

    /// Takes note of the next round, which has been played to its end.
    fn add_round(&mut self, round: &Round) {
        let index = self.rounds.len();
        let place = |cut: Cut| Place { round: index, cut };
        let me = round.me();
        let starts = &me.log.turn_starts;
        self.pieces.extend(starts.iter().copied().map(place));
        // No piece begins after the landing that ends a round.
        let last = me.log.turn_start();
        if round.outcome().is_none() && me.out.is_none()
            || last.calls < me.calls()
            || starts.is_empty()
        {
            self.pieces.push(place(last));
        }
        let events = round.seats().map(|seat| seat.events().to_vec()).collect();
        self.rounds.push(RoundCalls { events, length: round.now(), earlier: self.stats.clone() });
        self.stats = self.stats.with(round);
    }

    /// What to say if the game claims a result that its moves do not give.
    pub(crate) fn doubt(&self) -> Option<Error> {
        self.recorded.doubt(&self.stats)
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let calls = &self.rounds[self.round_index];
        let phase = match self.clock.checked_sub(calls.length) {
            Some(since) if self.round.outcome().is_some() => Phase::RoundOver(since),
            Some(since @ 1..) => Phase::Stopped(since),
            _ => Phase::Playing,
        };
        Scene {
            plan: &self.recorded.plan,
            round: &self.round,
            earlier: &calls.earlier,
            phase,
            program_name: None,
        }
    }

    pub(crate) fn recorded(&self) -> &RecordedGame {
        &self.recorded
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(crate) fn pause(&mut self) {
        self.is_paused = true;
    }

    pub(crate) fn pass_time(&mut self, time: Micros) {
        if !self.is_paused && time > 0 {
            for seat in self.round.seats_mut() {
                seat.highlights.effects.speed = SPEEDS[self.speed].quarters / 4;
            }
            self.go(self.place_at(self.time() + time * SPEEDS[self.speed].quarters / 4));
            self.is_paused = self.time() >= self.end();
        }
    }

    /// How long, in the game's time, until its next call, second or round.
    pub(crate) fn wake_in(&self) -> Micros {
        let calls = &self.rounds[self.round_index];
        let mut next = ((self.clock / SECOND + 1) * SECOND).min(calls.length + AFTERMATH);
        for (seat, events) in self.round.seats().zip(calls.events.iter()) {
            if let Some(event) = events.get(seat.calls()) {
                next = next.min(event.at);
            }
        }
        next.saturating_sub(self.clock)
    }

    /// How long some of the game's time takes to watch. `None` while it is paused.
    pub(crate) fn real_time(&self, time: Micros) -> Option<Micros> {
        (!self.is_paused).then(|| (time * 4).div_ceil(SPEEDS[self.speed].quarters))
    }

    pub(crate) fn run(&mut self, command: ReplayCommand) {
        use Direction::{Back, Forward};
        match command {
            ReplayCommand::PlayOrPause => {
                if self.time() >= self.end() {
                    self.jump(self.edge(Back));
                }
                self.is_paused = !self.is_paused;
            }
            ReplayCommand::Speed(Back) => self.speed = self.speed.saturating_sub(1),
            ReplayCommand::Speed(Forward) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            ReplayCommand::Skip(Back) => self.jump(self.place_at(self.time().saturating_sub(SKIP))),
            ReplayCommand::Skip(Forward) => self.jump(self.place_at(self.time() + SKIP)),
            ReplayCommand::Edge(direction) => self.jump(self.edge(direction)),
            ReplayCommand::Piece(direction) => self.step(direction),
            ReplayCommand::Mistake(_) | ReplayCommand::Follow => {}
            ReplayCommand::Seek(progress) => {
                let time = f64::from(progress.clamp(0.0, 1.0)) * self.end() as f64;
                self.jump(self.place_at(time as Micros));
            }
        }
    }

    fn step(&mut self, direction: Direction) {
        let here = self.here();
        let piece = match direction {
            Direction::Back => self.pieces.iter().rfind(|piece| piece.order() < here),
            Direction::Forward => self.pieces.iter().find(|piece| piece.order() > here),
        };
        self.jump(piece.copied().unwrap_or(self.edge(direction)));
        self.is_paused = true;
    }

    /// Goes to a time of the first round, with no sound.
    pub(crate) fn go_to_time(&mut self, time: Micros) {
        self.jump(self.place_at(time));
    }

    /// Pauses where a piece began.
    pub(crate) fn go_to(&mut self, piece: PieceNumber) {
        self.jump(self.start_of_piece(piece));
        self.is_paused = true;
    }

    /// The piece in play, or between pieces the next one.
    pub(crate) fn piece_on_screen(&self) -> PieceNumber {
        PieceNumber { round: self.round_index, number: self.round.game().placed() as usize }
    }

    /// Where on the timeline a piece began.
    pub(crate) fn progress_of(&self, piece: PieceNumber) -> f32 {
        let Place { round, cut } = self.start_of_piece(piece);
        ((self.start_of(round) + cut.at) as f64 / self.end() as f64) as f32
    }

    fn start_of_piece(&self, piece: PieceNumber) -> Place {
        let first = self.pieces.partition_point(|place| place.round < piece.round);
        self.pieces[(first + piece.number).min(self.pieces.len() - 1)]
    }

    /// The game up to where the piece on screen began, as practice with an id of its own.
    pub(crate) fn take_over(&mut self, id: u64) -> RecordedGame {
        let here = self.here();
        let start = self.pieces.iter().rfind(|piece| piece.order() <= here);
        self.jump(*start.unwrap_or(&self.pieces[0]));
        let mut cut_round = RecordedRound::empty(&self.recorded.plan);
        cut_round.catch_up(&self.round);
        let mut rounds = self.recorded.rounds[..self.round_index].to_vec();
        rounds.push(cut_round);
        let fresh = RecordedGame::new(id, self.recorded.plan.clone());
        let stats = self.scene().stats();
        let (time_ms, me) = (stats.time / MILLISECOND, stats.of(ME));
        let taken_over = Some(TakenOver { time_ms, lines: me.lines, pieces: me.placed });
        RecordedGame { rounds, is_practice: true, taken_over, ..fresh }
    }

    pub(crate) fn timeline(&self) -> Timeline {
        let length = self.end() - AFTERMATH;
        let time = words::time(self.time().min(length));
        let speed = SPEEDS[self.speed].name;
        let state = if self.is_paused { "  paused" } else { "" };
        Timeline {
            progress: (self.time() as f64 / self.end() as f64) as f32,
            text: format!("{time} / {}  x{speed}{state}", words::time(length)),
            marks: Vec::new(),
        }
    }

    /// My sounds since the last call.
    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        self.round.me_mut().highlights.take_cues()
    }

    fn go(&mut self, Place { round: index, cut }: Place) {
        let is_behind = cut.at < self.clock || cut.calls < self.round.me().calls();
        if (index != self.round_index || is_behind)
            && let Ok(round) = Round::new(&self.recorded.plan, index)
        {
            self.round = round;
            self.round_index = index;
        }
        let calls = &self.rounds[index];
        let to = Cut { at: cut.at.min(calls.length), ..cut };
        self.round.replay(&self.recorded.rounds[index], &calls.events, to);
        self.clock = cut.at;
    }

    /// Goes somewhere without the sounds of the way there.
    fn jump(&mut self, place: Place) {
        self.go(place);
        self.take_cues();
    }

    fn here(&self) -> (usize, usize) {
        (self.round_index, self.round.me().calls())
    }

    fn edge(&self, direction: Direction) -> Place {
        match direction {
            Direction::Back => self.pieces[0],
            Direction::Forward => self.place_at(self.end()),
        }
    }

    /// The place at a time on the line that runs through all the rounds.
    fn place_at(&self, mut time: Micros) -> Place {
        let span = |round: usize| self.rounds[round].length + AFTERMATH;
        let mut round = 0;
        while round + 1 < self.rounds.len() && time >= span(round) {
            time -= span(round);
            round += 1;
        }
        Place { round, cut: Cut::at(time.min(span(round))) }
    }

    fn start_of(&self, round: usize) -> Micros {
        self.rounds[..round].iter().map(|calls| calls.length + AFTERMATH).sum()
    }

    fn time(&self) -> Micros {
        self.start_of(self.round_index) + self.clock
    }

    fn end(&self) -> Micros {
        self.start_of(self.rounds.len())
    }
}
