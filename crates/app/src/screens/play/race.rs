//! Racing your best sprint, as the settings ask.

use tetris_core::{Game, Micros};

use crate::library::Category;
use crate::mode::StatKind;
use crate::play::{LiveGame, ME, Phase, Playback, RIVAL, Scene};
use crate::present::{self, Look};
use crate::screens::services::Services;
use crate::settings::RaceBest;
use crate::view::{Stat, View, Well};

/// Under the time and the lines.
const PLACE_OF_THE_LEAD: usize = 2;
const SQUARES_A_PIECE: u32 = 4;

pub(super) struct Race {
    raced: Playback,
    has_its_own_well: bool,
}

impl Race {
    /// `None` unless the player wants one, and has a best to race.
    pub(super) fn new(game: &LiveGame, services: &mut Services) -> Option<Self> {
        let form = services.settings().race_best();
        if form == RaceBest::Off || !game.plan().mode.is_a_sprint() || game.plan().is_a_match() {
            return None;
        }
        let best = services.library.leaders(Category::of(game.plan()), 1).pop()?;
        let raced = Playback::new(services.library.storage.game(&best.key)?.game).ok()?;
        let mut race = Self { raced, has_its_own_well: form == RaceBest::Well };
        race.keep_up(game);
        Some(race)
    }

    pub(super) fn keep_up(&mut self, game: &LiveGame) {
        self.raced.go_to_time(game.scene().round.now());
    }

    pub(super) fn wake_in(&self) -> Option<Micros> {
        (self.raced.scene().phase == Phase::Playing).then(|| self.raced.wake_in())
    }

    /// Adds itself to the wells of the live game.
    pub(super) fn show(&self, view: &mut View, game: &LiveGame, look: Look) {
        let Some(well) = view.my_well_mut() else { return };
        let mine = game.scene().round.game();
        let best = self.raced.scene();
        show_lead(well, mine, best.round.game());
        if self.has_its_own_well {
            well.name = "You".to_owned();
            view.wells.push(second_well(&best, look));
        } else {
            show_line(well, mine, best.round.game());
        }
    }
}

/// Draws a line in my well where the best game's pieces would reach, had I placed as many.
fn show_line(well: &mut Well, mine: &Game, best: &Game) {
    let rows = best.placed() * SQUARES_A_PIECE / well.width;
    if !well.is_hidden {
        well.race_line = Some(rows.saturating_sub(mine.lines()).min(well.height));
    }
}

/// In pieces, which unlike lines do not come four at a time. It takes the last stat's place.
fn show_lead(well: &mut Well, mine: &Game, best: &Game) {
    let lead = i64::from(mine.placed()) - i64::from(best.placed());
    well.stats.pop();
    let place = PLACE_OF_THE_LEAD.min(well.stats.len());
    well.stats.insert(place, Stat { label: "Lead", value: format!("{lead:+}") });
}

/// The best game's own well, with nothing around it that would catch the eye.
fn second_well(best: &Scene, mut look: Look) -> Well {
    look.stats = vec![StatKind::Lines];
    look.previews = 0;
    look.is_still = true;
    let mut well = present::well(best, ME, &look);
    well.seat = RIVAL;
    well.name = "Best".to_owned();
    well.hold = None;
    well.callouts.clear();
    well.in_danger = false;
    well
}
