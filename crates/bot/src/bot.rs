//! A bot that plays against the clock, by pressing keys as a person does.

use tetris_core::{Driver, Game, Micros, Steer};

use crate::bitboard::Bitboard;
use crate::classic::Pilot;
#[cfg(not(target_family = "wasm"))]
use crate::native::ExternalBot;
use crate::plain_player::PlainMove;
use crate::strength::Skill;
use crate::{Aim, BotInput, Engine, Forfeit, Hands, Placement, Search, Strength, path};

/// One slice of thought, and the time from one to the next.
const SLICE_NODES: u64 = 2_500;
const SLICE_GAP: Micros = 2_000;
/// How often it looks at a game in which it has nothing to do.
const IDLE_GAP: Micros = 50_000;
/// Leaves time for a slice of thought, and between keys.
const QUICKEST_PACE: Micros = 10_000;
/// With the stack and the waiting garbage taller than this, a new attack is worth a new plan.
const DANGER: u32 = 12;

/// Plays a game through its [`Driver`], one key at a time.
///
/// ```
/// use tetris_bot::{Bot, Strength};
/// use tetris_core::{Deal, Driver, Rules, Setup};
///
/// let mut driver = Driver::new(Setup::new(Rules::MODERN, Deal::Seeded(1)))?;
/// let mut bot = Bot::new(Strength::ALL[2], 1);
/// while driver.game().lines() < 4 {
///     let now = bot.wake();
///     driver.advance(now);
///     if let Some(input) = bot.act(&driver, now)? {
///         input.apply(&mut driver, now);
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Bot {
    name: String,
    skill: &'static Skill,
    /// The time from one hard drop to the next.
    pace: Micros,
    seed: u64,
    aim: Aim,
    #[cfg(not(target_family = "wasm"))]
    external: Option<ExternalBot>,
    plan: Option<Plan>,
    plain: Option<PlainPlan>,
    pilot: Pilot,
    wake: Micros,
}

/// What it means to do with one piece.
struct Plan {
    /// The game that this was made for.
    placed: u32,
    well: Bitboard,
    waiting: u32,
    /// When the piece came, and by when thinking must end.
    began: Micros,
    deadline: Micros,
    step: Step,
}

/// The same under rules that have no engine of their own.
struct PlainPlan {
    placed: u32,
    began: Micros,
    keys: PlainMove,
}

enum Step {
    #[cfg(not(target_family = "wasm"))]
    Asking,
    Thinking(Box<Search>),
    Steering(Placement),
}

impl Bot {
    /// The built-in bot. The same seed, game and times give the same keys.
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self {
            name: format!("Bot {}", strength.number()),
            skill: strength.skill(),
            pace: strength.skill().pace,
            seed,
            aim: Aim::Attack,
            #[cfg(not(target_family = "wasm"))]
            external: None,
            plan: None,
            plain: None,
            pilot: Pilot::new(strength.skill().hands, strength.skill(), seed),
            wake: 0,
        }
    }

    /// Starts a program that speaks the Tetris Bot Protocol, to play at the pace of strength 4.
    /// The command is split into words as a shell would, but no shell runs it. Dropping the bot
    /// ends the program and whatever it started.
    #[cfg(not(target_family = "wasm"))]
    pub fn external(command: &str) -> Result<Self, Forfeit> {
        Ok(Self { external: Some(ExternalBot::start(command)?), ..Self::new(Strength::ALL[3], 0) })
    }

    /// Plays a piece in so much time, whatever its strength, unless gravity is quicker. It thinks
    /// for at most half of that.
    #[must_use]
    pub fn with_pace(self, pace: Micros) -> Self {
        Self { pace: pace.max(QUICKEST_PACE), ..self }
    }

    /// Plays with these hands, and not those of its strength, where the engine has any.
    #[must_use]
    pub fn with_hands(self, hands: Hands) -> Self {
        Self { pilot: self.pilot.with_hands(hands), ..self }
    }

    /// Plays for this, and not for attack.
    #[must_use]
    pub fn aiming(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    /// A short name, safe to show. An external bot goes by its program's until it gives its own.
    pub fn name(&self) -> &str {
        #[cfg(not(target_family = "wasm"))]
        if let Some(external) = &self.external {
            return external.name();
        }
        &self.name
    }

    /// The game time at which it next wants [`act`](Self::act).
    pub fn wake(&self) -> Micros {
        self.wake
    }

    /// Thinks for one short slice, or gives an input for the driver. It never waits, and
    /// afterwards [`wake`](Self::wake) is later than `now`.
    pub fn act(&mut self, driver: &Driver, now: Micros) -> Result<Option<BotInput>, Forfeit> {
        if now < self.wake {
            return Ok(None);
        }
        self.wake = now + IDLE_GAP;
        let game = driver.game();
        Ok(match Engine::of(game.rules()) {
            Engine::Classic => {
                let input;
                (input, self.wake) = self.pilot.act(driver, now);
                input
            }
            _ if game.falling().is_none() => None,
            Engine::Modern => self.play_by_search(game, now)?.map(BotInput::Steer),
            Engine::Plain => self.play_plainly(game, now).map(BotInput::Steer),
        })
    }

    fn play_by_search(&mut self, game: &Game, now: Micros) -> Result<Option<Steer>, Forfeit> {
        let mut plan = self.take_plan(game, now);
        let (mut key, mut gap) = (None, SLICE_GAP);
        match &mut plan.step {
            #[cfg(not(target_family = "wasm"))]
            Step::Asking => {
                if let Some(external) = &mut self.external
                    && let Some(target) = external.poll(game, now >= plan.deadline)?
                {
                    plan.step = Step::Steering(target);
                }
                gap = gap.min(self.key_gap(game));
            }
            Step::Thinking(search) => {
                let is_done = search.think_towards(self.skill.nodes, SLICE_NODES);
                if let Some(target) = search.best().filter(|_| is_done || now >= plan.deadline) {
                    // At once, before gravity can spoil a plan that was made in a hurry.
                    (plan.step, gap) = (Step::Steering(target), 1);
                }
            }
            &mut Step::Steering(target) => (key, gap) = self.steer(game, now, target, &mut plan),
        }
        (self.plan, self.wake) = (Some(plan), now + gap);
        Ok(key)
    }

    fn play_plainly(&mut self, game: &Game, now: Micros) -> Option<Steer> {
        // Two bots on one deal would otherwise finish in the same instant.
        let gap = self.key_gap(game) + self.seed % 500;
        self.plain.take_if(|plan| plan.placed != game.placed());
        let new = || PlainPlan { placed: game.placed(), began: now, keys: PlainMove::best(game) };
        let plan = self.plain.get_or_insert_with(new);
        let waits = plan.keys.is_in_place() && now < plan.began + self.pace / 2;
        self.wake = now + gap.max(1);
        (!waits).then(|| plan.keys.take_key(game))
    }

    /// Forgets the plan and lets an external bot stop thinking, as at a round's end. The next
    /// [`act`](Self::act) may be on any game at any time.
    pub fn reset(&mut self) {
        self.plan = None;
        self.plain = None;
        self.pilot.reset();
        self.wake = 0;
        self.pause();
    }

    /// Lets an external bot stop thinking while the game stands still. The plan and the pace are
    /// kept, so the next [`act`](Self::act) must be on the same game.
    pub fn pause(&mut self) {
        #[cfg(not(target_family = "wasm"))]
        if let Some(external) = &mut self.external {
            external.stop();
        }
    }

    /// The plan so far if it still suits the game, or else a new one.
    fn take_plan(&mut self, game: &Game, now: Micros) -> Plan {
        let (placed, well, waiting) =
            (game.placed(), Bitboard::of(game.board()), game.waiting_rows());
        let old = self.plan.take().filter(|plan| (plan.placed, plan.well) == (placed, well));
        let began = old.as_ref().map_or(now, |plan| plan.began);
        let deadline = now + self.thinking_time(game) / if old.is_some() { 2 } else { 1 };
        let new_plan = |step| Plan { placed, well, waiting, began, deadline, step };
        #[cfg(not(target_family = "wasm"))]
        if self.external.is_some() {
            return old.unwrap_or(new_plan(Step::Asking));
        }
        let in_danger = game.board().stack_height() + waiting > DANGER;
        let old = old.filter(|plan| !in_danger || waiting <= plan.waiting);
        old.unwrap_or_else(|| new_plan(self.start_search(game)))
    }

    fn start_search(&self, game: &Game) -> Step {
        let search = self.skill.search(game, self.seed, has_instant_gravity(game));
        Step::Thinking(Box::new(search.aiming(self.aim)))
    }

    /// The next key and the time to leave after it. The path is found anew for every key, since
    /// gravity moves the piece too.
    fn steer(
        &self,
        game: &Game,
        now: Micros,
        target: Placement,
        plan: &mut Plan,
    ) -> (Option<Steer>, Micros) {
        let (gap, due) = (self.key_gap(game), plan.began + self.pace);
        if has_instant_gravity(game) && !game.is_resting() {
            return (Some(Steer::SonicDrop), gap);
        }
        match path::keys(game, target, has_instant_gravity(game)).map(|keys| keys[0]) {
            Some(Steer::HardDrop) if now < due => (None, gap.min(due - now)),
            Some(Steer::HardDrop) => (Some(Steer::HardDrop), 1),
            Some(Steer::SoftDrop) => (Some(Steer::SoftDrop), gap.div_ceil(8)),
            Some(key) => (Some(key), gap),
            None if matches!(game.lowest(), Some(at) if Placement::of(at) == target) => {
                (Some(Steer::HardDrop), 1)
            }
            None => {
                plan.step = self.start_search(game);
                (None, SLICE_GAP.min(gap))
            }
        }
    }

    /// Half its pace, unless gravity would take the piece too near the stack, or land it.
    fn thinking_time(&self, game: &Game) -> Micros {
        let room = game.rules().height().saturating_sub(game.board().stack_height());
        let falling = game.delay() * Micros::from(room + 2) / 5;
        (self.pace / 2).min(if has_instant_gravity(game) { lock_delay(game) / 2 } else { falling })
    }

    fn key_gap(&self, game: &Game) -> Micros {
        let most = if has_instant_gravity(game) { lock_delay(game) / 8 } else { game.delay() / 3 };
        (self.pace / 16).min(most)
    }
}

fn has_instant_gravity(game: &Game) -> bool {
    game.delay() == 0
}

fn lock_delay(game: &Game) -> Micros {
    game.rules().lock_delay(game.level()).unwrap_or(IDLE_GAP)
}
