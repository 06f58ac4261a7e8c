//! Each action's keys, for one player or for either of two friends, and its buttons on a gamepad.

use super::hints;
use super::menu::{Cursor, Menu, Response, Row};
use super::screen::{Screen, Transition};
use super::services::Services;
use crate::base::{Action, Control, GamepadButton, words};
use crate::controls::{Intent, Players, Scheme};
use crate::settings::{self, Binding, Keymap, Rebinding, Setting};
use crate::view::{Panel, Part, Tone, View};

#[derive(Clone, Copy, PartialEq, Hash)]
enum Item {
    Keymap,
    Layout,
    Action(Action),
    Reset,
    Back,
}

pub(super) struct KeysScreen {
    keymap: Keymap,
    /// The next key pressed is bound to this.
    capturing: Option<Binding>,
    /// A line about what was just done.
    remark: Option<String>,
    cursor: Cursor<Item>,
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
        Self { keymap, capturing: None, remark: None, cursor: Cursor::on(Item::Layout) }
    }

    fn menu(&self, services: &Services) -> Menu<Item> {
        let keymap = self.keymap;
        let noun = keymap.noun();
        let title = format!("{}s", words::capitalised(noun));
        let mut rows = vec![Row::stepper(Item::Keymap, format!("{title} for"), keymap.label())];
        if keymap == Keymap::Solo {
            rows.push(Row::setting(Item::Layout, Setting::Layout, services));
        }
        for action in keymap.actions().filter(|&it| it != Action::Mute || services.abilities.sounds)
        {
            let keys = hints::control_names(Binding { keymap, action }, services);
            rows.push(Row::button(Item::Action(action), action.label()).with_value(keys));
        }
        rows.extend([
            Row::button(Item::Reset, format!("Reset {noun}s")),
            Row::button(Item::Back, "Back"),
        ]);
        let mut menu = Menu::new(title);
        menu.add_rows(rows);
        let help = match menu.selected(&self.cursor) {
            Some(Item::Keymap) if keymap == Keymap::Gamepad => {
                "Every gamepad has these. The left stick is a second D-pad.".to_owned()
            }
            Some(Item::Keymap) => "Two friends on one keyboard have keys of their own.".to_owned(),
            Some(Item::Layout) => Setting::Layout.help().to_owned(),
            _ => format!("Choose an action to add a {noun} or take one away."),
        };
        match &self.remark {
            Some(remark) => menu.add_text(words::printable(remark, 64), Tone::Good),
            None => menu.add_text(help, Tone::Quiet),
        }
        menu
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
        let menu = self.menu(services);
        let was_on = menu.selected(&self.cursor);
        let response = menu.respond(&mut self.cursor, intent);
        if menu.selected(&self.cursor) != was_on {
            self.remark = None;
        }
        match response {
            Response::Stepped(Item::Keymap, direction) => {
                self.keymap = direction.value_beside(self.keymap, offered(self.keymap, services));
            }
            Response::Stepped(Item::Layout, direction) => {
                services.change_settings(|settings| settings.step(Setting::Layout, direction));
                self.remark = settings::describe_conflicts(services.settings());
            }
            Response::Chosen(Item::Action(action)) => {
                self.capturing = Some(Binding { keymap: self.keymap, action });
                self.remark = None;
                return Transition::Changed;
            }
            Response::Chosen(Item::Reset) => {
                services.preferences.sync(&mut services.library);
                services.change_settings(|settings| settings.reset_keys(self.keymap));
                let noun = self.keymap.noun();
                self.remark = Some(format!("Every action has its usual {noun}s again."));
            }
            Response::Chosen(Item::Back) | Response::Back => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }
}

fn capture_view(binding: Binding, services: &Services) -> View {
    let parts = vec![
        Part::Text(format!("It has: {}", hints::control_names(binding, services)), Tone::Plain),
        Part::Text("Press one of those to take it away.".to_owned(), Tone::Quiet),
    ];
    let title = format!("Press a {} for {}", binding.keymap.noun(), binding.label());
    View {
        panel: Some(Panel { title, parts }),
        hints: vec![hints::escape_from(Scheme::Capture, "cancel", services)],
        ..View::default()
    }
}

impl Screen for KeysScreen {
    fn view(&self, services: &Services) -> View {
        if let Some(binding) = self.capturing {
            return capture_view(binding, services);
        }
        View {
            panel: Some(self.menu(services).panel(&self.cursor, services)),
            hints: hints::of_submenu(services),
            ..View::default()
        }
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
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
