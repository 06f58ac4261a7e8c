//! The least that an owner of a `Client` must do.

use tetris_core::{Deal, Driver, Event, Micros, Rules, Setup};
use tetris_net::{Client, Match, Phase, Side, SocketCommand, Status};

use super::keys::{KeyScript, Style};

pub struct Player {
    pub client: Client,
    pub style: Style,
    /// It says that it is ready until it has finished so many matches.
    pub matches_wanted: usize,
    pub finished: Vec<Match>,
    pub games: Option<RoundGames>,
    asks_again_at: Micros,
}

/// The games of one round.
pub struct RoundGames {
    round: u32,
    pub drivers: [Driver; 2],
    keys: KeyScript,
}

impl Player {
    pub fn new(client: Client, style: Style, matches_wanted: usize) -> Self {
        Self { client, style, matches_wanted, finished: Vec::new(), games: None, asks_again_at: 0 }
    }

    pub fn wake(&mut self, now: Micros) -> Vec<SocketCommand> {
        self.play(now);
        self.finished.extend(std::iter::from_fn(|| self.client.take_finished()));
        if self.should_get_ready() && now >= self.asks_again_at {
            self.client.set_ready(true);
            self.asks_again_at = now + 1_000_000;
        }
        let orders = self.client.take_commands(now);
        self.finished.extend(std::iter::from_fn(|| self.client.take_finished()));
        orders
    }

    fn should_get_ready(&self) -> bool {
        let me = self.client.lobby().map(|lobby| &lobby.people[lobby.me]);
        self.client.status() == Status::Joined
            && self.finished.len() < self.matches_wanted
            && me.is_some_and(|me| me.seated && !me.ready)
            && self.client.current_match().is_none_or(|versus| versus.ending().is_some())
    }

    fn play(&mut self, now: Micros) {
        let Some(versus) = self.client.current_match() else { return };
        let Some(round) = versus.round() else { return };
        let deal = Deal::Seeded(versus.seed() + round.index() as u64);
        self.games.take_if(|games| games.round != round.id());
        let RoundGames { round: id, drivers, keys } =
            self.games.get_or_insert_with(|| RoundGames {
                round: round.id(),
                drivers: Side::BOTH
                    .map(|_| Driver::new(Setup::new(Rules::MODERN, deal.clone())).unwrap()),
                keys: KeyScript::new(self.style),
            });
        for side in Side::BOTH {
            let new = round.calls(side).iter().skip(drivers[side].recording().events.len());
            for &event in new.take_while(|event| event.at <= round.time(side, now)) {
                drivers[side].apply(event);
            }
        }

        let Some(me) = versus.me() else { return };
        let (driver, time) = (&mut drivers[me], round.time(me, now));
        if round.phase(now) == Phase::Playing && keys.wake <= time {
            driver.advance(time);
            if let Some(steer) = keys.act(driver.game(), time) {
                driver.steer(time, steer);
            }
        }
        driver.advance(time);
        self.client.played(*id, &driver.recording().events, time);
        while let Some(call) = self.client.garbage() {
            driver.apply(Event { at: time, call });
            self.client.played(*id, &driver.recording().events, time);
        }
    }

    pub fn next_wake(&self, now: Micros) -> Option<Micros> {
        let game = self.game_wait(now).map(|wait| now + wait);
        self.client.next_wake().into_iter().chain(game).min()
    }

    fn game_wait(&self, now: Micros) -> Option<Micros> {
        let versus = self.client.current_match()?;
        let (me, round, games) = (versus.me()?, versus.round()?, self.games.as_ref()?);
        match round.phase(now) {
            Phase::Countdown(left) => Some(left),
            Phase::Playing => {
                let next = games.drivers[me].next_deadline()?.min(games.keys.wake);
                Some(next.saturating_sub(round.time(me, now)))
            }
            _ => None,
        }
    }
}
