//! The rows that step through a part of the choice of game.

use tetris_bot::Strength;
use tetris_core::Rules;
use tetris_net::limits::MOST_BOTS;
use tiny_sort::stable::sort;

use super::menu::Menu;
use super::services::Services;
use crate::base::Direction;
use crate::mode::{Choice, MOST_WINS, Mode, Pace, Source};

#[derive(Clone, Copy)]
pub(super) enum Stepper {
    /// Every kind of mode, at its chosen length.
    Mode,
    /// Every mode that is played alone under any rules, at every length.
    SoloMode,
    Length,
    Rules,
    Level,
    /// A battle against bots, or a race.
    Game,
    Bots,
    Strength,
    Pace,
    FirstTo,
}

impl Stepper {
    /// `set` is given the choice after a step. A part that cannot be changed keeps its row, with
    /// no arrows, so that no other row moves.
    pub(super) fn add_to<S: 'static>(
        self,
        menu: &mut Menu<S>,
        choice: Choice,
        set: fn(&mut S, Choice, &mut Services),
    ) {
        let value = self.value(choice);
        let is_fixed = matches!(self, Self::Rules)
            && (choice.plan().mode.is_versus() || choice.mode.source != Source::Chosen);
        let can_step = value.is_some() && !is_fixed;
        let value = value.as_deref().unwrap_or("-");
        menu.stepper_if(can_step, self.label(), value, move |screen, direction, services| {
            set(screen, self.step(choice, direction), services);
        });
    }

    /// The same for the choice that the menus are set to, which each step changes and stores.
    pub(super) fn add_stored<S: 'static>(self, menu: &mut Menu<S>, services: &Services) {
        self.add_to(menu, services.choice, |_, choice, services| services.set_choice(choice));
    }

    fn label(self) -> &'static str {
        match self {
            Self::Mode | Self::SoloMode => "Mode",
            Self::Length => "Length",
            Self::Rules => "Rules",
            Self::Level => "Level",
            Self::Game => "Game",
            Self::Bots => "Bots",
            Self::Strength => "Bot strength",
            Self::Pace => "Bot pace",
            Self::FirstTo => "First to",
        }
    }

    /// `None` if the choice has no such part.
    fn value(self, choice: Choice) -> Option<String> {
        Some(match self {
            Self::Mode => choice.mode.kind.to_owned(),
            Self::SoloMode => choice.mode.title().to_lowercase(),
            Self::Length => choice.mode.length_in_words()?,
            Self::Rules => choice.plan().rules.name().to_owned(),
            Self::Level => choice.offers_levels().then(|| choice.plan().level)?.to_string(),
            Self::Game => choice.race.map_or("battle".to_owned(), |mode| {
                format!("{} race", mode.title().to_lowercase())
            }),
            Self::Bots => choice.bots.to_string(),
            Self::Strength => choice.bot.number().to_string(),
            Self::Pace => match choice.bot_pace {
                Some(pace) => format!("{pace} PPS"),
                None => "by strength".to_owned(),
            },
            Self::FirstTo => choice.first_to.to_string(),
        })
    }

    #[must_use]
    fn step(self, mut choice: Choice, direction: Direction) -> Choice {
        match self {
            Self::Mode => choice.mode = direction.value_beside(choice.mode, choice.lengths),
            Self::SoloMode => {
                let kinds =
                    Mode::kinds().filter(|it| it.source == Source::Chosen && !it.is_versus());
                choice.mode = direction.value_beside(choice.mode, kinds.flat_map(Mode::lengths));
            }
            Self::Length => {
                choice =
                    choice.with_length(direction.value_beside(choice.mode, choice.mode.lengths()));
            }
            Self::Rules => {
                choice.rules = direction.value_beside(choice.rules, Rules::ALL.iter().copied());
            }
            Self::Level => {
                choice = choice.with_level(
                    direction.value_beside(choice.level(), choice.rules.start_levels()),
                );
            }
            Self::Game => {
                let games = [None].into_iter().chain(Mode::for_races().map(Some));
                choice.race = direction.value_beside(choice.race, games);
            }
            Self::Bots => choice.bots = direction.value_beside(choice.bots, 1..=MOST_BOTS),
            Self::Strength => choice.bot = direction.value_beside(choice.bot, Strength::ALL),
            Self::Pace => {
                // A flag may have set one that lies between two steps.
                let mut paces = vec![None, choice.bot_pace];
                paces.extend(Pace::steps().map(Some));
                sort(&mut paces);
                paces.dedup();
                choice.bot_pace = direction.value_beside(choice.bot_pace, paces);
            }
            Self::FirstTo => {
                choice.first_to = direction.value_beside(choice.first_to, 1..=MOST_WINS);
            }
        }
        choice
    }
}
