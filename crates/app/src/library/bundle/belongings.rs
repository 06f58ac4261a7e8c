//! What exported records carry besides the games: the settings, the drills' rates and the last
//! choice. An import takes only what the player has not set for themselves.

use serde::{Deserialize, Serialize};

use crate::base::Error;
use crate::library::{DrillLog, Format, Library, Preferences, drill_log, last_choice, preferences};
use crate::settings;

/// The text of each file, if there is one.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Belongings {
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drills: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<String>,
}

impl Belongings {
    pub(super) fn of(library: &mut Library) -> Self {
        let [settings, drills, choice] = [preferences::KEY, drill_log::KEY, last_choice::KEY]
            .map(|key| library.storage.text(key));
        Self { settings, drills, choice }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.settings.is_none() && self.drills.is_none() && self.choice.is_none()
    }

    /// Gives what is wrong with each part that it could not read whole.
    pub(crate) fn add_to(self, library: &mut Library, preferences: &mut Preferences) -> Vec<Error> {
        let mut faults = Vec::new();
        if let Some(text) = self.settings {
            let parsed = settings::read(&text);
            preferences.sync(library);
            preferences.change(library, |own| own.fill_from(&parsed.settings));
            faults.extend(parsed.faults.into_iter().take(1).map(|it| it.within(preferences::KEY)));
            faults.extend(preferences.unsaved());
        }
        match self.drills.map(|text| Format::Drills.read(&text)) {
            Some(Ok(drills)) => DrillLog::default().change(library, |own| own.add(drills)),
            Some(Err(fault)) => faults.push(fault.within(drill_log::KEY)),
            None => {}
        }
        let has_a_choice = library.storage.get(last_choice::KEY) != Ok(None);
        match self.choice.filter(|_| !has_a_choice).map(|text| last_choice::read(&text)) {
            Some(Ok(choice)) => last_choice::store(library, Default::default(), choice),
            Some(Err(fault)) => faults.push(fault.within(last_choice::KEY)),
            None => {}
        }
        faults
    }
}
