//! The least that an owner of a `Client` must do.

use tetris_core::{Driver, Event, GoalProgress, Micros, SeatId};
use tetris_net::{Client, Format, Joining, LiveRound, Match, Phase, SocketCommand, Status};

use super::keys::{KeyScript, SECOND, Style};

/// Somebody new, who makes the room for a battle if nobody is in it.
pub fn joining(name: &str, secret: u128, first_to: u32) -> Joining {
    let format = Some(Format::battle(first_to));
    Joining { name: name.to_owned(), secret, earlier: Vec::new(), format, is_returning: false }
}

pub struct Player {
    pub client: Client,
    pub style: Style,
    /// It says that it is ready until it has finished so many matches.
    pub matches_wanted: usize,
    pub finished: Vec<Match>,
    /// Of its own seat and of the bots that it runs.
    pub games: Vec<SeatGame>,
    /// The match's seed, the round and the changes of steering that those were built for.
    built_for: Option<(u64, usize, u32)>,
    asks_again_at: Micros,
}

pub struct SeatGame {
    pub seat: SeatId,
    pub driver: Driver,
    progress: GoalProgress,
    keys: KeyScript,
}

impl SeatGame {
    fn new(versus: &Match, round: &LiveRound, seat: SeatId, mut style: Style) -> Self {
        if versus.me() != Some(seat) {
            // So that its bots do not all play alike.
            style.seed += 1 + seat.number() as u64;
            style.drops_at += 1 + seat.number() as u64;
        }
        let seed = versus.seed() + round.index() as u64;
        let setup = versus.format().setup(seed);
        let mut progress = GoalProgress::new(versus.format().goal(), setup.rules, seed);
        let mut driver = Driver::new(setup).unwrap();
        for &event in round.calls(seat) {
            driver.apply(event);
            progress.watch(event.call);
        }
        Self { seat, driver, progress, keys: KeyScript::new(style) }
    }

    fn is_over(&self) -> bool {
        self.driver.game().is_over() || self.progress.is_reached(self.driver.game())
    }

    fn play(&mut self, time: Micros, keys_count: bool) {
        while self.meet_the_goal() && self.driver.step(time) {}
        if self.is_over() {
            return;
        }
        self.driver.advance(time);
        while keys_count
            && self.keys.wake <= time
            && let Some(input) = self.keys.act(&self.driver, time)
        {
            input.apply(&mut self.driver, time);
            self.meet_the_goal();
        }
    }

    /// Raises the rows of a dig. False once the game is over.
    fn meet_the_goal(&mut self) -> bool {
        while let Some(call) = self.progress.due_call(self.driver.game()) {
            self.driver.apply(Event { at: self.driver.now(), call });
            self.progress.watch(call);
        }
        !self.is_over()
    }
}

impl Player {
    pub fn new(client: Client, style: Style, matches_wanted: usize) -> Self {
        let (finished, games) = (Vec::new(), Vec::new());
        Self { client, style, matches_wanted, finished, games, built_for: None, asks_again_at: 0 }
    }

    /// The program has started again, and knows nothing of its games.
    pub fn restart(&mut self, client: Client) {
        self.client = client;
        self.games.clear();
        self.built_for = None;
    }

    pub fn wake(&mut self, now: Micros) -> Vec<SocketCommand> {
        self.build_games();
        self.play(now);
        self.finished.extend(std::iter::from_fn(|| self.client.take_finished()));
        if self.should_get_ready() && now >= self.asks_again_at {
            self.client.set_ready(true);
            self.asks_again_at = now + SECOND;
        }
        let commands = self.client.take_commands(now);
        self.finished.extend(std::iter::from_fn(|| self.client.take_finished()));
        commands
    }

    fn should_get_ready(&self) -> bool {
        let is_playing = |versus: &Match| versus.me().is_some() && versus.ending().is_none();
        self.client.status() == Status::Joined
            && self.finished.len() < self.matches_wanted
            && self.client.me().is_some_and(|me| !me.ready && !me.watches)
            && !self.client.current_match().is_some_and(is_playing)
    }

    fn build_games(&mut self) {
        let Some(versus) = self.client.current_match() else { return };
        let Some(round) = versus.round() else { return };
        let key = Some((versus.seed(), round.index(), round.steering_changes()));
        if std::mem::replace(&mut self.built_for, key) != key {
            let seats = round.seats().filter(|&seat| round.steers(seat));
            self.games = seats.map(|seat| SeatGame::new(versus, round, seat, self.style)).collect();
        }
    }

    fn play(&mut self, now: Micros) {
        let Some(versus) = self.client.current_match() else { return };
        let Some(round) = versus.round() else { return };
        let time = round.time(now).min(versus.format().goal().time_limit().unwrap_or(Micros::MAX));
        let keys_count = round.phase(now) == Phase::Playing;
        for game in &mut self.games {
            game.play(time, keys_count);
            self.client.record_calls(game.seat, &game.driver.recording().events, time);
            while let Some(call) = self.client.next_garbage(game.seat) {
                game.driver.apply(Event { at: time, call });
                self.client.record_calls(game.seat, &game.driver.recording().events, time);
            }
        }
    }

    pub fn next_wake(&self, now: Micros) -> Option<Micros> {
        let game = self.game_wait(now).map(|wait| now + wait);
        self.client.next_wake().into_iter().chain(game).min()
    }

    fn game_wait(&self, now: Micros) -> Option<Micros> {
        let round = self.client.current_match()?.round()?;
        match round.phase(now) {
            Phase::Countdown(left) => Some(left),
            Phase::Playing => {
                let games = self.games.iter().filter(|game| !game.is_over());
                let next =
                    games.filter_map(|it| Some(it.driver.next_deadline()?.min(it.keys.wake)));
                next.min()?.checked_sub(round.time(now)).filter(|&wait| wait > 0)
            }
            _ => None,
        }
    }
}
