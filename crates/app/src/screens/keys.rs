//! Each action's keys, for one player or for either of two friends, and its buttons on a gamepad.

use super::hints;
use super::menu::{Cursor, Menu};
use super::question::Question;
use super::screen::{Screen, Transition};
use super::services::Services;
use crate::base::{Action, Control, Direction, GamepadButton, words};
use crate::controls::{Intent, Players, Scheme};
use crate::settings::{self, Binding, Keymap, Rebinding, Setting};
use crate::view::{Tone, View};

pub(super) struct KeysScreen {
    keymap: Keymap,
    /// The next key pressed is bound to this.
    capturing: Option<Binding>,
    /// A line about what was just done.
    remark: Option<String>,
    cursor: Cursor,
}

/// Those that there is something to press for, and the one on screen.
fn offered(shown: Keymap, services: &Services) -> impl Iterator<Item = Keymap> {
    let abilities = services.abilities;
    let is_at_hand = move |keymap: Keymap| match keymap {
        Keymap::Gamepad => abilities.gamepads.count > 0,
        _ => abilities.has_keyboard,
    };
    Keymap::ALL.into_iter().filter(move |&keymap| keymap == shown || is_at_hand(keymap))
}

impl KeysScreen {
    pub(super) fn new(services: &Services) -> Self {
        let has_keyboard = services.abilities.has_keyboard;
        let keymap = if has_keyboard { hints::keymap_in_use(services) } else { Keymap::Gamepad };
        Self { keymap, capturing: None, remark: None, cursor: Cursor::default() }
    }

    fn menu(&self, services: &Services) -> Menu<Self> {
        let keymap = self.keymap;
        let noun = keymap.noun();
        let title = format!("{}s", words::capitalised(noun));
        let about_the_keymap = match keymap {
            Keymap::Gamepad => "Every gamepad has these. The left stick is a second D-pad.",
            _ => "Two friends on one keyboard have keys of their own.",
        };
        let mut menu = Menu::<Self>::new(&title);
        menu.stepper(format!("{title} for"), keymap.label(), Self::step_keymap)
            .with_help(about_the_keymap, Tone::Quiet);
        if keymap == Keymap::Solo {
            let layout = services.settings().words(Setting::Layout);
            menu.stepper(Setting::Layout.label(), layout, Self::step_layout)
                .with_help(Setting::Layout.help(), Tone::Quiet)
                .default_if(true);
        }
        for action in keymap.actions().filter(|&it| it != Action::Mute || services.abilities.sounds)
        {
            let binding = Binding { keymap, action };
            menu.button(action.label(), move |keys, _| keys.capture(binding))
                .with_value(hints::control_names(binding, services));
        }
        menu.button(format!("Reset {noun}s"), Self::ask_to_reset);
        match &self.remark {
            Some(remark) => menu.text(words::printable(remark, 64), Tone::Good),
            None => menu.help(format!("Choose an action to add a {noun} or take one away.")),
        }
        menu
    }

    fn step_keymap(&mut self, direction: Direction, services: &mut Services) {
        self.keymap = direction.value_beside(self.keymap, offered(self.keymap, services));
    }

    fn step_layout(&mut self, direction: Direction, services: &mut Services) {
        services.change_settings(|settings| settings.step(Setting::Layout, direction));
        self.remark = settings::describe_conflicts(services.settings());
    }

    fn ask_to_reset(&mut self, _: &mut Services) -> Transition {
        let keymap = self.keymap;
        let consequence =
            format!("Every action gets its usual {}s, and yours are forgotten.", keymap.noun());
        Question::new("Reset them?", consequence, "Reset").ask(move |services| {
            services.preferences.sync(&mut services.library);
            services.change_settings(|settings| settings.reset_keys(keymap));
            Transition::Pop
        })
    }

    fn capture(&mut self, binding: Binding) -> Transition {
        self.capturing = Some(binding);
        self.remark = None;
        Transition::Changed
    }

    /// A key that the screen shows for the action is taken away, and any other is added.
    fn rebind(&mut self, binding: Binding, key: Control, services: &mut Services) {
        let has_it = services.bindings().keys(binding).contains(&key);
        let change = if has_it { Rebinding::Remove(key) } else { Rebinding::Add(key) };
        // One key can have only one action, so this goes on top of what others have stored.
        services.preferences.sync(&mut services.library);
        self.remark = Some(services.change_settings(|it| settings::rebind(it, binding, change)));
    }

    fn take_in_the_menu(&mut self, intent: Intent, services: &mut Services) -> Transition {
        let before = self.cursor;
        let response = self.menu(services).respond(&mut self.cursor, intent);
        if self.cursor != before {
            self.remark = None;
        }
        response.run(self, services)
    }
}

fn capture_menu(binding: Binding, services: &Services) -> Menu<KeysScreen> {
    let mut menu = Menu::new(format!("Press a {} for {}", binding.keymap.noun(), binding.label()));
    menu.text(format!("It has: {}", hints::control_names(binding, services)), Tone::Plain);
    menu.text("Press one of those to take it away.", Tone::Quiet);
    menu.set_hints([hints::escape_from(Scheme::Capture, "cancel", services)]);
    menu
}

impl Screen for KeysScreen {
    fn view(&self, services: &Services) -> View {
        let menu = match self.capturing {
            Some(binding) => capture_menu(binding, services),
            None => self.menu(services),
        };
        menu.view(self.cursor, services)
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        let Some(binding) = self.capturing else { return self.take_in_the_menu(intent, services) };
        match intent {
            Intent::Captured(key) if binding.keymap.can_have(key) => {
                self.rebind(binding, key, services)
            }
            // While a key is wanted, a gamepad's usual way back is free to work.
            Intent::Captured(Control::Button(GamepadButton::East))
            | Intent::Back
            | Intent::Leave => {}
            _ => return Transition::Stay,
        }
        self.capturing = None;
        Transition::Changed
    }

    fn scheme(&self) -> Scheme {
        if self.capturing.is_some() { Scheme::Capture } else { Scheme::Menu(Players::One) }
    }
}
