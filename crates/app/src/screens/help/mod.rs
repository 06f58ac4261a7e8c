//! How to play, the player's own keys, the scoring and every term, a topic at a time.

mod topics;

use tetris_bot::Engine;
use tetris_core::{Rules, Steer};

pub(super) use self::topics::gesture_for;
use self::topics::{Lines, TOPICS};
use super::hints;
use super::menu::{Cursor, Menu, Row, RowEvent};
use super::screen::{Screen, Transition};
use super::services::Services;
use crate::base::{Action, Direction};
use crate::controls::{Intent, Players};
use crate::mode::RuleSet;
use crate::settings::{Binding, Keymap};
use crate::view::{Part, Picture, RowKind, Tone, View};

pub(super) struct HelpScreen {
    rules: &'static Rules,
    players: Players,
    /// An index into `TOPICS`.
    topic: usize,
    cursor: Cursor,
}

impl HelpScreen {
    pub(super) fn new(rules: &'static Rules, players: Players) -> Self {
        Self { rules, players, topic: 0, cursor: Cursor::default() }
    }

    fn menu(&self, services: &Services) -> Menu<Self> {
        let topic = &TOPICS[self.topic];
        let mut menu = Menu::<Self>::new("Help");
        let page = format!("{} ({} of {})", topic.name, self.topic + 1, TOPICS.len());
        menu.stepper("Topic", page, |help, direction, _| help.turn(direction));
        menu.gap();
        match topic.lines {
            Lines::Fixed(lines) => add_terms(&mut menu, lines),
            Lines::Pictures(pictures, text) => {
                let captioned =
                    |&(picture, caption): &(_, &str)| (Picture::of(picture), caption.to_owned());
                menu.part(Part::Pictures(pictures.iter().map(captioned).collect()));
                menu.text(text, Tone::Plain);
            }
            Lines::Scoring => {
                add_terms(&mut menu, RuleSet::of(self.rules).scoring);
                menu.text(format!("Under the {} rules.", self.rules.name()), Tone::Quiet);
            }
            Lines::Controls if services.abilities.has_controls() => {
                for action in Action::all().filter(|&action| self.works(action, services)) {
                    add_line(&mut menu, action.label()).with_value(self.names(action, services));
                }
            }
            Lines::Controls => {
                for (steer, gesture) in topics::GESTURES {
                    let label =
                        if steer == Steer::Left { "Move" } else { Action::Steer(steer).label() };
                    add_line(&mut menu, label).described(gesture);
                }
                menu.text("The buttons do all of that too, and pause.", Tone::Quiet);
            }
        }
        menu.set_hints([hints::left_right("turn the page"), hints::escape("back", services)]);
        menu
    }

    /// Whether it does something under these rules and in this shell.
    fn works(&self, action: Action, services: &Services) -> bool {
        match action {
            Action::Steer(steer) => self.rules.allows(steer),
            _ if self.players == Players::Friends && !action.is_shared_by_friends() => false,
            Action::Hint => Engine::of(self.rules).advises(),
            Action::Mute => services.abilities.sounds,
            _ => true,
        }
    }

    /// `Up, X`, or for two friends on the keyboard `W | Up`.
    fn names(&self, action: Action, services: &Services) -> String {
        let of = |keymap: Keymap| hints::control_names(Binding { keymap, action }, services);
        match (self.players, hints::keymap_in_use(services), action) {
            (Players::Friends, Keymap::Solo, Action::Steer(_)) => {
                format!("{} | {}", of(Keymap::LeftPlayer), of(Keymap::RightPlayer))
            }
            (_, keymap, _) => of(keymap),
        }
    }

    fn turn(&mut self, direction: Direction) {
        self.topic = direction.index_beside(self.topic, TOPICS.len());
        self.cursor = Cursor::default();
    }
}

/// Each line is a row, so that the cursor can bring it into sight on a small screen.
fn add_line<'a>(menu: &'a mut Menu<HelpScreen>, label: &str) -> &'a mut Row {
    menu.row(label, |help, event, _| {
        if let RowEvent::Step(direction) = event {
            help.turn(direction);
        }
    })
    .of_kind(RowKind::Text)
}

fn add_terms(menu: &mut Menu<HelpScreen>, terms: &[(&str, &str)]) {
    for &(term, meaning) in terms {
        add_line(menu, term).described(meaning);
    }
}

impl Screen for HelpScreen {
    fn view(&self, services: &Services) -> View {
        self.menu(services).view(self.cursor, services)
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        if intent == Intent::Help {
            return Transition::Pop;
        }
        self.menu(services).respond(&mut self.cursor, intent).run(self, services)
    }

    fn offers_help(&self, _: &Services) -> bool {
        false
    }
}
