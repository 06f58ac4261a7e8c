//! A room's match, as a player or a watcher sees it.

use tetris_core::SeatId;
use tetris_net::Status;

use crate::present::{Look, online};
use crate::screens::hints::{self, GameKeys};
use crate::screens::play::crowd;
use crate::screens::services::Services;
use crate::view::{ScreenKind, Stat, View};

pub(super) fn view(followed: SeatId, services: &Services) -> Option<View> {
    let room = services.online.room()?;
    let (the_match, scene) = (room.current_match()?, room.scene()?);
    let mut look = Look::new(&scene, services.settings(), services.abilities);
    look.follow(followed, &scene);
    let is_stopping = room.client.lobby().is_some_and(|lobby| lobby.closes_in.is_some());
    let heading = match (room.is_a_player(), is_stopping) {
        (_, true) => "Last match: the server is stopping".to_owned(),
        (true, false) => format!("First to {}", the_match.format().first_to),
        (false, false) => "Watching".to_owned(),
    };
    let is_cut_off = room.client.status() == Status::Reconnecting;
    let mut view = View {
        screen: ScreenKind::Play,
        heading,
        notice: is_cut_off
            .then(|| online::RECONNECTING.to_owned())
            .or(online::hold_up(the_match, services.now)),
        is_live: true,
        ..online::room_view(&scene, look, the_match)
    };
    if let Some(well) = view.my_well_mut() {
        well.stats.truncate(crate::present::MOST_STATS - 1);
        well.stats
            .push(Stat { label: "Ping", value: online::round_trip(room.client.round_trip()) });
    }
    if room.is_a_player() {
        let has_targets = scene.plan.has_targets();
        let keys = GameKeys { has_targets, ..GameKeys::steering(scene.plan.rules) };
        view.hints = keys.hints_with_pause_as("leave", services);
        view.pad = keys.pad();
        crowd::show_how_to_follow(&mut view, &scene, "leave", services);
    } else {
        view.hints = vec![hints::escape("room", services)];
        view.hints.extend(scene.plan.has_a_crowd().then(|| hints::next_well(services)));
    }
    Some(view)
}
