//! A try's well: its outline, its hint, and no more of the deal than there is.

use crate::base::words;
use crate::drill::Attempt;
use crate::library::Rate;
use crate::play::ME;
use crate::present::{self, Look};
use crate::screens::Services;
use crate::view::{Square, Stat, Well};

/// More would run into their label.
const PIECES_IN_A_ROW: usize = 7;

pub(in crate::screens) fn well(attempt: &Attempt, rate: Option<Rate>, services: &Services) -> Well {
    let scene = attempt.scene();
    let mut look = Look::new(&scene, services.settings(), services.abilities);
    look.stats.clear();
    let mut well = present::well(&scene, ME, &look);
    let is_over = scene.phase.ended_for().is_some();
    let coming = attempt.coming().unwrap_or_default();

    for square in well.rows.iter_mut().flatten() {
        if is_over && matches!(square, Square::Falling(_) | Square::Ghost(_)) {
            *square = Square::Empty;
        }
    }
    for place in attempt.outline() {
        present::outline(&mut well, place.piece, place.cells);
    }
    if let Some(place) = attempt.hint().filter(|_| !is_over) {
        present::show_move(&mut well, place.piece, place.cells, scene.round.game());
    }
    if let Some(next) = &mut well.next {
        next.pieces.truncate(coming.len());
    }
    if let Some(hold) = &mut well.hold {
        hold.is_spent |= !attempt.may_hold();
    }

    if let Some(Rate { solved, tried }) = rate {
        well.stats.push(Stat { label: "Solved", value: format!("{solved}/{tried}") });
        let value = if tried == 0 { "-".to_owned() } else { words::percentage(solved, tried) };
        well.stats.push(Stat { label: "Rate", value });
    }
    let beyond = coming.get(look.previews as usize..).filter(|_| attempt.shows_the_whole_deal());
    for later in beyond.unwrap_or_default().chunks(PIECES_IN_A_ROW) {
        well.stats.push(Stat { label: "Then", value: words::letters(later) });
    }
    well
}
