//! How held keys behave, with a well to try them on.

mod number;
mod presets;

use tetris_core::{Micros, Rules};

use self::presets::PresetsMenu;
use crate::base::{Action, Error, soonest};
use crate::controls::{Intent, Players, Scheme};
use crate::mode::Plan;
use crate::play::{Controller, LiveGame, ME, RecordedGame};
use crate::present::{self, Look};
use crate::screens::hints::GameKeys;
use crate::screens::menu::{Cursor, Menu, RowEvent};
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::settings::{Setting, Speeds};
use crate::view::{RowKind, ScreenKind, Tone, View};

const SETTINGS: [Setting; 7] = [
    Setting::Das,
    Setting::Arr,
    Setting::SoftDrop,
    Setting::MisdropGuard,
    Setting::DasCut,
    Setting::InitialTurn,
    Setting::InitialHold,
];

const NO_DAS: &str = "No DAS or initial moves here: this terminal does not report key releases. \
    Kitty and the window do.";

pub(super) struct HandlingScreen {
    /// Those in use. The board's are always the usual ones.
    rules: &'static Rules,
    board: LiveGame,
    /// The board has the keys, and its time runs.
    is_trying: bool,
    cursor: Cursor,
}

fn new_board(services: &mut Services) -> Result<LiveGame, Error> {
    let plan = Plan { seed: services.random(), ..Plan::default() };
    let controllers = vec![Controller::Keys];
    LiveGame::new(RecordedGame::new(0, plan), controllers, services.settings().handling())
}

/// A gamepad cannot, so its button steps a number as it does elsewhere.
fn can_type(services: &Services) -> bool {
    !services.abilities.gamepads.is_in_use
}

/// Choosing a number asks for it to be typed. Anything else steps.
fn change(setting: Setting, event: RowEvent, services: &mut Services) -> Transition {
    if event.chooses()
        && can_type(services)
        && let Some(prompt) = number::ask_for(setting, services)
    {
        return prompt;
    }
    if let Some(direction) = event.step_of(setting) {
        services.change_settings(|settings| settings.step(setting, direction));
    }
    Transition::Stay
}

impl HandlingScreen {
    pub(super) fn new(rules: &'static Rules, services: &mut Services) -> Result<Self, Error> {
        Ok(Self { rules, board: new_board(services)?, is_trying: false, cursor: Cursor::default() })
    }

    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Handling");
        if !self.rules.uses_handling() {
            let rules = self.rules.name();
            let note =
                format!("The {rules} rules have their own key repeat, and use none of these.");
            menu.text(note, Tone::Good);
        }
        if self.is_trying {
            let row = |it: Setting| vec![it.label().to_owned(), services.settings().words(it)];
            menu.text_table(Vec::new(), SETTINGS.map(row).into());
            menu.text("Try them in the well. Pause comes back here.", Tone::Quiet);
        } else {
            for setting in SETTINGS {
                menu.row(setting.label(), move |_, event, services| {
                    change(setting, event, services)
                })
                .showing(setting, services.settings());
            }
            menu.submenu("Preset", PresetsMenu)
                .with_value(Speeds::of(services.settings()).name())
                .with_help("Ready-made speeds, from the default to the fastest.", Tone::Quiet);
            menu.button("Try them", Self::start_trying).of_kind(RowKind::Main);
            menu.back();
            menu.help("Try them in a well of their own.");
        }
        if !self.rules.uses_handling() {
            return menu;
        }
        if services.only_taps {
            menu.text(NO_DAS, Tone::Plain);
        } else if !self.is_trying && can_type(services) {
            menu.text("Choose a number to type it.", Tone::Quiet);
        }
        menu
    }

    fn start_trying(&mut self, services: &mut Services) -> Transition {
        self.board.set_handling(services.settings().handling());
        self.is_trying = true;
        Transition::Changed
    }

    fn take_on_the_board(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match intent {
            Intent::Steer { seat, steer, stroke } => {
                self.board.steer(seat, steer, stroke);
                self.follow_the_board(services);
                Transition::Stay
            }
            Intent::Act(Action::Pause) | Intent::Away | Intent::Leave => {
                self.board.pause();
                self.is_trying = false;
                Transition::Changed
            }
            _ => Transition::Stay,
        }
    }

    fn follow_the_board(&mut self, services: &mut Services) {
        services.play(self.board.take_cues());
        if self.board.finished().is_some()
            && let Ok(board) = new_board(services)
        {
            self.board = board;
        }
    }
}

impl Screen for HandlingScreen {
    fn view(&self, services: &Services) -> View {
        let scene = self.board.scene();
        let mut look = Look::new(&scene, services.settings(), services.abilities);
        look.stats.clear();
        look.previews = 0;
        let mut view = View {
            heading: "Trying the handling".to_owned(),
            wells: vec![present::well(&scene, ME, &look)],
            ..self.menu(services).view(self.cursor, services)
        };
        if self.is_trying {
            let keys = GameKeys::steering(scene.plan.rules);
            view.screen = ScreenKind::Play;
            view.hints = keys.hints(services);
            view.pad = keys.pad();
            view.is_live = true;
        }
        view
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        if self.is_trying {
            self.take_on_the_board(intent, services)
        } else {
            self.menu(services).respond(&mut self.cursor, intent).run(self, services)
        }
    }

    fn scheme(&self) -> Scheme {
        if self.is_trying { Scheme::Game(Players::One) } else { Scheme::Menu(Players::One) }
    }

    fn pass_time(&mut self, time: Micros, services: &mut Services) -> Transition {
        if self.is_trying {
            self.board.pass_time(time, &[]);
            self.follow_the_board(services);
        }
        Transition::Stay
    }

    fn wake_in(&self, _: &Services) -> Option<Micros> {
        let wait = soonest([self.board.wake_in(), present::wait(&self.board.scene())]);
        wait.filter(|_| self.is_trying)
    }
}
