//! A room's match, as a player or a watcher sees it.

use tetris_net::Match;

use crate::controls::Players;
use crate::play::{OnlineRoom, Scene};
use crate::present::{Look, online};
use crate::screens::hints::{self, GameKeys};
use crate::screens::services::Services;
use crate::view::{ScreenKind, Stat, View};

pub(super) fn view(room: &OnlineRoom, versus: &Match, scene: &Scene, services: &Services) -> View {
    let look = Look::new(scene, services.settings(), services.abilities);
    let is_playing = versus.me().is_some();
    let mut view = View {
        screen: ScreenKind::Play,
        heading: if is_playing {
            format!("First to {}", versus.first_to())
        } else {
            "Watching".to_owned()
        },
        notice: online::hold_up(versus, services.now),
        is_live: true,
        ..online::room_view(scene, look, versus)
    };
    let value = online::round_trip(room.client().round_trip());
    if let Some(well) = view.my_well_mut() {
        well.stats.push(Stat { label: "Ping", value });
    }
    if is_playing {
        let keys =
            GameKeys { rules: Some(scene.plan.rules), players: Players::One, has_aids: false };
        view.hints = keys.hints_with_pause_as("leave", services);
        view.pad = keys.pad();
    } else {
        view.hints = vec![hints::escape("room", services)];
    }
    view
}
