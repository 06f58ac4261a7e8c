//! The keys that a round of three or more adds: whom to attack, and whose well to watch.

use tetris_core::{SeatId, Steer, Targeting};

use crate::base::{Action, Direction};
use crate::controls::{Intent, MenuMove};
use crate::play::{Round, Scene, Stroke};
use crate::screens::hints;
use crate::screens::services::Services;
use crate::view::View;

pub(in crate::screens) fn next_targeting(round: &Round) -> Targeting {
    let all = [Targeting::Even, Targeting::Attackers, Targeting::Highest];
    Direction::Forward.value_beside(round.my_targeting(), all)
}

/// Left and right choose whose well is large, for somebody who is out or only watches.
pub(in crate::screens) fn followed_after(
    intent: Intent,
    followed: SeatId,
    round: &Round,
) -> SeatId {
    let direction = match intent {
        _ if round.am_i_playing() => return followed,
        Intent::Steer { stroke: Stroke::Up, .. } => return followed,
        Intent::Steer { steer: Steer::Left, .. } => Direction::Back,
        Intent::Steer { steer: Steer::Right, .. } => Direction::Forward,
        Intent::Menu(MenuMove::Step(direction)) => direction,
        _ => return followed,
    };
    round.seat_to_follow_next(followed, direction)
}

/// For a player who is out, the other steering keys do nothing.
pub(in crate::screens) fn show_how_to_follow(
    view: &mut View,
    scene: &Scene,
    pause_label: &'static str,
    services: &Services,
) {
    if scene.plan.has_a_crowd() && !scene.round.am_i_playing() {
        view.hints = vec![hints::left_right("watch another")];
        view.hints.extend(hints::of_action(Action::Pause, pause_label, services));
        let works = [Action::Pause, Action::Steer(Steer::Left), Action::Steer(Steer::Right)];
        view.pad.retain(|button| works.contains(&button.action));
    }
}
