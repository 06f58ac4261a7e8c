//! The small wells of a round with three players or more.

use tetris_core::{Exit, SeatId};
use tiny_sort::stable::sort_by_key;

use super::captions::player_name;
use super::stats::{StatContext, stat};
use super::wells::{Look, bare_well, paint_game};
use crate::base::words;
use crate::play::{Scene, Seat};
use crate::view::{Caption, Relation, Tone, Well};

/// All but the followed one: its target, its attackers, and then the others who are still in.
pub(super) fn small_wells(scene: &Scene, look: &Look) -> Vec<Well> {
    let followed = scene.round.seat(look.followed);
    let places = scene.round.places();
    let mut seats: Vec<&Seat> = scene.round.seats().filter(|seat| seat.id != followed.id).collect();
    sort_by_key(&mut seats, |seat| {
        (seat.out.map(|_| places[seat.id.number()]), relation(seat, followed))
    });
    let small_well = |seat: &Seat| {
        let mut well = bare_well(scene, seat.id, look);
        if !look.is_hidden {
            paint_game(&mut well, scene, seat.id, false);
        }
        well.is_small = true;
        well.relation = relation(seat, followed);
        well.name = player_name(scene, seat.id);
        well.banner = banner(scene, seat.id, &places);
        if let Some(kind) = scene.plan.mode.race_stat() {
            let context = StatContext { seat: seat.id, best: None, shows_fractions: false };
            well.stats.push(stat(kind, scene, context));
        }
        well
    };
    seats.into_iter().map(small_well).collect()
}

fn relation(seat: &Seat, followed: &Seat) -> Relation {
    match (followed.target == Some(seat.id), seat.target == Some(followed.id)) {
        (true, true) => Relation::TargetAndAttacker,
        (true, false) => Relation::Target,
        (false, true) => Relation::Attacker,
        _ if seat.team == followed.team => Relation::Teammate,
        _ => Relation::Other,
    }
}

/// The place of a seat that is out, or why one stands still.
pub(super) fn banner(scene: &Scene, id: SeatId, places: &[u32]) -> Option<Caption> {
    let (seat, place) = (scene.round.seat(id), places[id.number()]);
    let has_a_teammate = scene.round.seats().any(|it| it.team == seat.team && it.id != id);
    let (text, tone) = match seat.out.map(|out| out.exit) {
        _ if scene.round.has_won(id) => ("1st".to_owned(), Tone::Good),
        None if seat.is_away => ("Away".to_owned(), Tone::Plain),
        None => return None,
        Some(Exit::Left) => ("Left".to_owned(), Tone::Plain),
        Some(Exit::Finished) => (words::ordinal(place), Tone::Good),
        // Their place still depends on the others.
        Some(Exit::ToppedOut) if has_a_teammate || !scene.plan.mode.is_versus() => {
            ("Out".to_owned(), Tone::Plain)
        }
        Some(Exit::ToppedOut) => (words::ordinal(place), Tone::Plain),
    };
    Some(Caption::still(&text, tone))
}
