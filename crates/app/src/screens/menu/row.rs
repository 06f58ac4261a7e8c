//! One row of a menu.

use std::any::TypeId;

use crate::base::Direction;
use crate::controls::Intent;
use crate::screens::screen::{IntoTransition, Transition};
use crate::screens::services::Services;
use crate::settings::{Setting, Settings};
use crate::view::{RowId, RowKind, Tone};

/// The shortcuts of a row that Esc and the system's Back choose. With no such row, they close
/// the screen.
pub(crate) const BACK: &[Intent] = &[Intent::Back, Intent::Leave];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RowEvent {
    /// The cursor has come onto it.
    Select,
    /// Enter, or one of its shortcuts.
    Enter,
    Click,
    Step(Direction),
    Delete,
}

impl RowEvent {
    pub(crate) fn chooses(self) -> bool {
        matches!(self, Self::Enter | Self::Click)
    }

    /// Which way it changes a value. A click beside the arrows does not.
    pub(crate) fn step(self) -> Option<Direction> {
        match self {
            Self::Step(direction) => Some(direction),
            Self::Enter => Some(Direction::Forward),
            _ => None,
        }
    }

    /// The same for a setting. A click anywhere on a switch turns it.
    pub(crate) fn step_of(self, setting: Setting) -> Option<Direction> {
        let is_a_toggle = self == Self::Click && setting.is_a_switch();
        if is_a_toggle { Some(Direction::Forward) } else { self.step() }
    }
}

pub(super) type Handler<S> = Box<dyn FnOnce(&mut S, RowEvent, &mut Services) -> Transition>;

pub(crate) struct Row {
    pub(super) id: RowId,
    /// An index into the menu's sections.
    pub(super) section: usize,
    /// Outside a table, only its label.
    pub(super) cells: Vec<String>,
    pub(super) description: String,
    pub(super) picture: &'static [&'static str],
    pub(super) value: String,
    pub(super) has_arrows: bool,
    pub(super) help: Option<(String, Tone)>,
    pub(super) is_default: bool,
    pub(super) shortcuts: &'static [Intent],
    pub(super) kind: RowKind,
    /// The second pane's picture and description, for a row that is no card.
    pub(super) previewed: Option<(&'static [&'static str], &'static str)>,
    /// For the second pane, besides its description and its value.
    pub(super) notes: Vec<(String, Tone)>,
    /// Its label and its place on the menu's chart.
    pub(super) mark: Option<(char, (u16, u16))>,
}

impl Row {
    /// Every closure has a type of its own, so its handler's type names the row whichever others
    /// come and go.
    pub(super) fn new(cells: Vec<String>, section: usize, handler: TypeId) -> Self {
        Self {
            id: RowId { handler, item: 0, number: 0 },
            section,
            cells,
            description: String::new(),
            picture: &[],
            value: String::new(),
            has_arrows: false,
            help: None,
            is_default: false,
            shortcuts: &[],
            kind: RowKind::Button,
            previewed: None,
            notes: Vec::new(),
            mark: None,
        }
    }

    pub(crate) fn of_kind(&mut self, kind: RowKind) -> &mut Self {
        self.kind = kind;
        self
    }

    /// Makes it what the screen is for, and the cursor's first place, if the condition holds.
    pub(crate) fn main_if(&mut self, is_main: bool) -> &mut Self {
        if is_main { self.of_kind(RowKind::Main).default_if(true) } else { self }
    }

    /// Gives it a setting's value and help, as a switch or between arrows.
    pub(crate) fn showing(&mut self, setting: Setting, settings: &Settings) -> &mut Self {
        self.with_value(settings.words(setting)).with_help(setting.help(), Tone::Quiet);
        if setting.is_a_switch() {
            self.of_kind(RowKind::Switch(settings.is_on(setting)))
        } else {
            self.with_arrows(true)
        }
    }

    /// Gives it a picture and words in the second pane, while it stays a plain row in the first.
    pub(crate) fn previewed(
        &mut self,
        picture: &'static [&str],
        description: &'static str,
    ) -> &mut Self {
        self.previewed = Some((picture, description));
        self
    }

    /// Adds lines to the second pane, for while the cursor is on this row.
    pub(crate) fn with_notes(
        &mut self,
        notes: impl IntoIterator<Item = (String, Tone)>,
    ) -> &mut Self {
        self.notes.extend(notes);
        self
    }

    /// Shows it on the menu's chart too, where it can be chosen as well.
    pub(crate) fn marked(&mut self, label: char, place: (u16, u16)) -> &mut Self {
        self.mark = Some((label, place));
        self
    }

    /// For a list that changes on screen: which of its items this row shows.
    pub(crate) fn for_item(&mut self, item: u64) -> &mut Self {
        self.id.item = item;
        self
    }

    pub(crate) fn described(&mut self, description: impl Into<String>) -> &mut Self {
        self.description = description.into();
        self
    }

    /// Makes it a card. The picture is as `Picture::of` reads it.
    pub(crate) fn card(&mut self, picture: &'static [&str], description: &str) -> &mut Self {
        self.picture = picture;
        self.described(description)
    }

    pub(crate) fn with_value(&mut self, value: impl ToString) -> &mut Self {
        self.value = value.to_string();
        self
    }

    pub(crate) fn with_arrows(&mut self, has_arrows: bool) -> &mut Self {
        self.has_arrows = has_arrows;
        self.of_kind(RowKind::Value)
    }

    /// For the menu's line of help, while this row is selected.
    pub(crate) fn with_help(&mut self, help: impl Into<String>, tone: Tone) -> &mut Self {
        self.help = Some((help.into(), tone));
        self
    }

    /// The cursor starts on the first such row, or else at the top.
    pub(crate) fn default_if(&mut self, is_default: bool) -> &mut Self {
        self.is_default = is_default;
        self
    }

    /// These choose it, wherever the cursor is.
    pub(crate) fn with_shortcuts(&mut self, shortcuts: &'static [Intent]) -> &mut Self {
        self.shortcuts = shortcuts;
        self
    }
}

pub(super) fn when_chosen<S, T: IntoTransition>(
    choose: impl FnOnce(&mut S, &mut Services) -> T,
) -> impl FnOnce(&mut S, RowEvent, &mut Services) -> Transition {
    |screen, event, services| {
        if event.chooses() {
            choose(screen, services).into_transition(services)
        } else {
            Transition::Stay
        }
    }
}
