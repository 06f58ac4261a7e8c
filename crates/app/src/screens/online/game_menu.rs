//! What a room plays. Its host can change that, and the others can see it.

use tetris_core::Rules;
use tetris_net::{Format, FormatKind, HostRequest};

use crate::base::Direction;
use crate::mode::{MOST_WINS, Mode, Plan};
use crate::play::{plan_of, race_of};
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::services::Services;
use crate::view::Tone;

pub(super) struct GameMenu;

/// A row: its label, its value if the format has one, and the format after a step.
type FormatRow = (&'static str, Option<String>, fn(Format, Plan, Direction) -> Format);

impl PlainMenu for GameMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new("Game");
        let Some((lobby, me)) = services.online.lobby_and_me() else { return menu };
        let (format, is_host) = (&lobby.format, lobby.host == me.id);
        let plan = plan_of(format).unwrap_or_default();
        let (kind, about) = kind_in_words(&format.kind);
        let race = format.race();
        let rows: [FormatRow; 5] = [
            ("Format", Some(kind.to_owned()), step_kind),
            ("Mode", race.map(|_| plan.mode.title()), step_mode),
            ("Rules", race.map(|race| race.rules.clone()), step_rules),
            (
                "Level",
                race.filter(|_| plan.rules.has_levels()).map(|it| it.level.to_string()),
                step_level,
            ),
            ("First to", Some(format.first_to.to_string()), step_first_to),
        ];
        for (label, value, step) in rows {
            let can_step = is_host && value.is_some();
            let (format, plan) = (format.clone(), plan.clone());
            let value = value.as_deref().unwrap_or("-");
            menu.stepper_if(can_step, label, value, move |_, direction, services| {
                services.online.ask_as_host(HostRequest::Format(step(format, plan, direction)));
            });
        }
        menu.back();
        let who = if is_host { "" } else { " Only the host can change this." };
        menu.text(format!("{about}{who}"), Tone::Quiet);
        menu
    }
}

fn kind_in_words(kind: &FormatKind) -> (&'static str, &'static str) {
    match kind {
        FormatKind::Battle => ("battle", "Clears send garbage. The last one standing wins."),
        FormatKind::Teams => ("teams", "A battle of 2 to 4 teams. Players says who is in which."),
        FormatKind::Race(_) => ("race", "All get the same pieces, and nobody sends garbage."),
        FormatKind::WinnerStays => {
            ("winner stays", "Two play, and the next in the queue takes on the winner.")
        }
    }
}

fn step_kind(format: Format, _: Plan, direction: Direction) -> Format {
    let sprint = Mode::all().find(|mode| mode.is_a_sprint()).unwrap_or_default();
    let race = format.race().cloned().unwrap_or_else(|| race_of(sprint, Rules::MODERN, 0));
    let kinds =
        [FormatKind::Battle, FormatKind::Teams, FormatKind::Race(race), FormatKind::WinnerStays];
    Format { kind: direction.value_beside(&format.kind, &kinds).clone(), ..format }
}

fn as_a_race(format: &Format, plan: &Plan) -> Format {
    Format { kind: FormatKind::Race(race_of(plan.mode, plan.rules, plan.level)), ..*format }
}

fn step_mode(format: Format, plan: Plan, direction: Direction) -> Format {
    as_a_race(&format, &Plan { mode: direction.value_beside(plan.mode, Mode::for_races()), ..plan })
}

fn step_rules(format: Format, plan: Plan, direction: Direction) -> Format {
    let rules = direction.value_beside(plan.rules, Rules::ALL.iter().copied());
    as_a_race(&format, &Plan { rules, level: rules.first_level(), ..plan })
}

fn step_level(format: Format, plan: Plan, direction: Direction) -> Format {
    let level = direction.value_beside(plan.level, plan.rules.start_levels());
    as_a_race(&format, &Plan { level, ..plan })
}

fn step_first_to(format: Format, _: Plan, direction: Direction) -> Format {
    Format { first_to: direction.value_beside(format.first_to, 1..=MOST_WINS), ..format }
}
