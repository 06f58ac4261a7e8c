//! Asks for a setting's value as a typed number.

use crate::base::Error;
use crate::screens::prompt::Prompt;
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::settings::Setting;

const LONGEST: usize = 24;

/// `None` for a setting that is not a number.
pub(super) fn ask_for(setting: Setting, services: &Services) -> Option<Transition> {
    let range = setting.range()?;
    let now = services.settings().words(setting);
    let help = format!("{} It is {now} now. Type {range}.", setting.help());
    let prompt = Prompt::new(setting.label(), "Done", help, LONGEST);
    Some(prompt.ask(move |prompt, services| {
        if !prompt.text().is_empty() {
            let refusal = || Error::new(format!("{} takes {range}.", setting.label()));
            let value = setting.read(prompt.text()).ok_or_else(refusal)?;
            services.change_settings(|settings| settings.set(setting, value));
        }
        Ok(Transition::Pop)
    }))
}
