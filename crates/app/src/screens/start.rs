//! The three ways into a game: a new one, a saved one, or one taken over from a replay.

use std::rc::Rc;

use tetris_bot::{Bot, Strength};
use tetris_core::Fault;
use tetris_net::limits::SEED_BITS;

use super::play::PlayScreen;
use super::screen::{IntoTransition, Transition};
use super::services::Services;
use crate::base::Error;
use crate::library::fumen::OpenFumen;
use crate::library::{Autosave, Save, daily, saves};
use crate::mode::{Choice, Opponent, Plan, Source};
use crate::play::{Controller, Countdown, LiveGame, RecordedGame};
use crate::settings::{CountdownLength, Settings};

/// What was asked for that no stored game remembers. A restart keeps it.
#[derive(Clone, Default)]
pub(crate) struct StartFlags {
    pub(crate) seed: Option<u64>,
    /// The command that starts the opponent.
    pub(crate) program: Option<String>,
    /// The bot plays alone, and nothing is stored.
    pub(crate) demo: Option<Strength>,
    /// Where the board is from.
    pub(crate) fumen: Option<OpenFumen>,
    /// To be said as the game starts, once.
    pub(crate) remark: Option<String>,
    /// What Restart goes back to.
    pub(crate) retry: Retry,
    /// The finesse fault that ended the game before this one.
    pub(crate) fault: Option<Fault>,
}

#[derive(Clone, Default)]
pub(crate) enum Retry {
    #[default]
    NewPieces,
    /// The pieces of this seed.
    SamePieces(u64),
    /// Where a replay was taken over.
    Position(Rc<RecordedGame>),
}

pub(crate) fn new_game(
    mut plan: Plan,
    mut flags: StartFlags,
    services: &mut Services,
) -> Result<Transition, Error> {
    if let Some(remark) = flags.remark.take() {
        services.notices.show_now(remark);
    }
    let seed = match &flags.retry {
        Retry::NewPieces => flags.seed,
        Retry::SamePieces(seed) => Some(*seed),
        Retry::Position(position) => {
            let recorded = RecordedGame { id: services.random(), ..RecordedGame::clone(position) };
            return play_on(recorded, flags, services);
        }
    };
    plan.seed = seed.unwrap_or_else(|| services.random() >> (u64::BITS - SEED_BITS));
    let mut is_deal_known = seed.is_some();
    if plan.mode.source == Source::Daily {
        let date = services.date();
        plan.seed = daily::seed(date);
        is_deal_known = daily::has_been_dealt(date, &mut services.library);
    }
    let mut recorded = RecordedGame::new(services.random(), plan);
    recorded.is_practice |= is_deal_known;
    let game = seat_players(recorded, &flags, services)?;
    let autosave =
        flags.demo.is_none().then(|| Autosave::new(&game, None, services.random() as u32));
    Ok(Transition::replace(PlayScreen::new(game, flags, autosave, services)))
}

/// A new game from the menus, which remember the choice.
pub(super) fn chosen_game(choice: Choice, services: &mut Services) -> Transition {
    services.set_last_game(choice);
    new_game(choice.plan(), StartFlags::default(), services).into_transition(services)
}

/// Another game like one that has ended. If there can be none, it says why on the title.
pub(super) fn again(plan: Plan, flags: StartFlags, services: &mut Services) -> Transition {
    new_game(plan, flags, services).unwrap_or_else(|error| {
        services.notices.show_now(error);
        Transition::Home
    })
}

/// Opens a listed game, paused, at the furthest point that it has reached since.
pub(super) fn resume(listed: &Save, services: &mut Services) -> Result<Transition, Error> {
    match saves::look_again(&mut services.library, listed) {
        Some(save) => open_paused(&save, services),
        None => {
            services.notices.show_now("That game has been finished or deleted elsewhere.");
            Ok(Transition::Home)
        }
    }
}

/// Opens the game that was played last, paused, or the title if there is none.
pub(crate) fn continue_latest(services: &mut Services) -> Result<Transition, Error> {
    match saves::list(&mut services.library).first() {
        Some(save) => open_paused(save, services),
        None => Ok(Transition::Home),
    }
}

fn open_paused(save: &Save, services: &mut Services) -> Result<Transition, Error> {
    let flags = StartFlags::default();
    let game = seat_players(save.game.clone(), &flags, services)?;
    let autosave = Autosave::new(&game, Some(save), services.random() as u32);
    Ok(Transition::replace(PlayScreen::new(game, flags, Some(autosave), services).paused()))
}

/// Plays on from a part of a replay, and from there again after each restart.
pub(super) fn take_over(
    recorded: RecordedGame,
    services: &mut Services,
) -> Result<Transition, Error> {
    let retry = Retry::Position(Rc::new(recorded.clone()));
    play_on(recorded, StartFlags { retry, ..StartFlags::default() }, services)
}

fn play_on(
    recorded: RecordedGame,
    flags: StartFlags,
    services: &mut Services,
) -> Result<Transition, Error> {
    let mut game = seat_players(recorded, &flags, services)?;
    game.count_down();
    let autosave = Autosave::new(&game, None, services.random() as u32);
    Ok(Transition::replace(PlayScreen::new(game, flags, Some(autosave), services)))
}

/// Gives each seat its controller.
fn seat_players(
    mut recorded: RecordedGame,
    flags: &StartFlags,
    services: &mut Services,
) -> Result<LiveGame, Error> {
    let plan = &mut recorded.plan;
    let me = match flags.demo {
        Some(strength) => {
            let bot = Bot::new(strength, plan.seed).aiming(plan.mode.aim);
            paced(bot.with_hands(services.settings().hands()), plan)
        }
        None => Controller::Keys,
    };
    let mut controllers = vec![me];
    if plan.is_a_match() {
        stand_in_for_the_absent(plan, flags, services);
    }
    for number in 1..plan.teams().len() {
        controllers.push(rival(number, plan, flags)?);
    }
    let settings = services.settings();
    let game = LiveGame::new(recorded, controllers, settings.handling())?;
    Ok(game.with_countdown(countdown(settings, flags)))
}

fn countdown(settings: &Settings, flags: &StartFlags) -> Countdown {
    match settings.countdown() {
        CountdownLength::Short => Countdown::SHORT,
        // A restart on a fault comes unasked, while keys are still meant for the game before.
        CountdownLength::None if flags.fault.is_some() => Countdown::SHORT,
        CountdownLength::None => Countdown::NONE,
        CountdownLength::Full => Countdown::FULL,
    }
}

/// A program or a player online is not there when a stored game is played on.
fn stand_in_for_the_absent(plan: &mut Plan, flags: &StartFlags, services: &mut Services) {
    let bot = Opponent::Bot(Opponent::STRONGEST);
    let why = match (plan.opponent, &flags.program) {
        (Opponent::Bot(_) | Opponent::Friend, _) => return,
        (Opponent::Program, Some(_)) if cfg!(not(target_arch = "wasm32")) => return,
        (Opponent::Program, _) => {
            format!("A stored game never starts a program, so {} plays on for it.", bot.name())
        }
        (Opponent::Online, _) => {
            format!("Your rival is not here, so {} plays on for them.", bot.name())
        }
    };
    plan.opponent = bot;
    services.notices.show_now(why);
}

/// For the seat with this number.
fn rival(number: usize, plan: &Plan, flags: &StartFlags) -> Result<Controller, Error> {
    let bot = match (plan.opponent, &flags.program) {
        // Each errs in its own way, or all would play one game.
        (Opponent::Bot(strength), _) => {
            Bot::new(strength, plan.seed.wrapping_add(number as u64 - 1))
        }
        #[cfg(not(target_arch = "wasm32"))]
        (Opponent::Program, Some(command)) => Bot::external(command).map_err(Error::new)?,
        _ => return Ok(Controller::Keys),
    };
    Ok(paced(bot.aiming(plan.mode.aim), plan))
}

fn paced(bot: Bot, plan: &Plan) -> Controller {
    Controller::Bot(Box::new(match plan.bot_pace {
        Some(pace) => bot.with_pace(pace.interval()),
        None => bot,
    }))
}
