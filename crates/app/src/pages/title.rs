//! The first menu, and the list of saved games.

use super::{Sheet, knob, row, text};
use crate::command::{Command, Knob, Page};
use crate::game::Mode;
use crate::{App, MenuRow, Part, Tone, words};

/// Older ones come into the list as these are finished.
pub(crate) const MOST_SAVES: usize = 12;

impl App {
    pub(super) fn title(&self) -> Sheet {
        let mut rows = Vec::new();
        if let Some(latest) = self.saves.first() {
            rows.push(MenuRow {
                value: latest.name.clone(),
                ..row("Continue", Command::Continue(0))
            });
        }
        rows.push(row("Start", Command::Start));
        rows.extend(self.league_knobs());
        if self.choice.mode == Mode::Versus {
            rows.push(knob("Opponent", self.choice.rival.name().to_lowercase(), Knob::Rival));
            rows.push(knob("First to", self.choice.first_to, Knob::FirstTo));
        }
        if self.saves.len() > 1 {
            rows.push(row("Saved games", Command::Open(Page::Saves)));
        }
        rows.push(row("Records", Command::Open(Page::Records)));
        rows.push(row("Settings", Command::Open(Page::Settings)));
        rows.push(row("Watch the bot", Command::Demo));
        rows.extend(self.quit_row());
        ("Tetris".into(), vec![Part::Menu(rows), text(self.choice.mode.goal(), Tone::Quiet)])
    }

    /// Mode, rules and level, as far as each can be chosen.
    pub(super) fn league_knobs(&self) -> Vec<MenuRow> {
        let choice = &self.choice;
        let mut rows = vec![knob("Mode", choice.mode, Knob::Mode)];
        if choice.mode != Mode::Versus {
            rows.push(knob("Rules", choice.rules.name(), Knob::Rules));
            rows.extend(
                choice.rules.has_levels().then(|| knob("Level", choice.level, Knob::Level)),
            );
        }
        rows
    }

    pub(super) fn saved_games(&self) -> Sheet {
        let saves = self.saves.iter().enumerate().map(|(index, save)| MenuRow {
            value: words::ago(self.date().saturating_sub(save.date)),
            ..row(&save.name, Command::Continue(index))
        });
        (
            "Saved games".into(),
            vec![Part::Menu(saves.chain([row("Back", Command::Back)]).collect())],
        )
    }
}
