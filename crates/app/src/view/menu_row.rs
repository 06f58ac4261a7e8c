//! One line of a menu, and what a second pane says about it.

use super::picture::Picture;
use super::target::Target;
use super::text::Tone;

/// One line of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MenuRow {
    /// What it does or sets.
    pub label: String,
    /// How it should look.
    pub kind: RowKind,
    /// What it is, in a line; often empty. It fits between the label and the value.
    pub description: String,
    /// A shell that can draws a row that has one as a card.
    pub picture: Option<Picture>,
    /// Its current value or a detail; often empty.
    pub value: String,
    /// The keyboard is on it.
    pub is_selected: bool,
    /// What a click on it sends. For a row with arrows, that never steps the value.
    pub target: Target,
    /// Where left and right change the value: what a click on each arrow sends.
    pub arrows: Option<[Target; 2]>,
    /// Its panel's preview says its value and its description too, while it is selected.
    pub(crate) is_in_the_preview: bool,
}

/// What choosing a [`MenuRow`] does. Each kind should look different from the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowKind {
    /// It does something.
    #[default]
    Button,
    /// It does what the screen is for. A screen has at most one.
    Main,
    /// It opens another menu.
    Submenu,
    /// It shows a value, which its arrows change if it has any.
    Value,
    /// It turns something on or off. This is whether that is on.
    Switch(bool),
    /// It is only there to be read.
    Text,
}

/// What the selected row stands for, to show beside the menu.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// Its name.
    pub title: String,
    /// It adds no information.
    pub picture: Option<Picture>,
    /// What it is, in a sentence or two.
    pub description: String,
    /// Short lines, such as the player's best.
    pub notes: Vec<(String, Tone)>,
}

impl Preview {
    pub(crate) fn of_words(title: &str, description: &str) -> Self {
        Self { title: title.to_owned(), description: description.to_owned(), ..Self::default() }
    }
}
