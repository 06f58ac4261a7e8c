//! The player's settings and keys, and their text in `settings.toml`.

mod bindings;
mod choices;
mod keymap;
mod presets;
mod reading;
mod rebinding;
mod table;
mod texts;
mod toml_values;
mod typed;
mod values;
mod writing;

pub(crate) use bindings::{Binding, Bindings};
pub(crate) use choices::{CountdownLength, RaceBest};
pub(crate) use keymap::Keymap;
pub(crate) use presets::Speeds;
pub(crate) use reading::read;
pub(crate) use rebinding::{Rebinding, describe_conflicts, describe_unbound, rebind};
pub(crate) use table::Setting;
pub(crate) use texts::TextSetting;
pub(crate) use values::Settings;
pub(crate) use writing::{edit, template};
