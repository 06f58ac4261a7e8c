//! Stores a game that has just finished, and works out where it ranks.

use super::category::Category;
use super::entry::{Best, Entry};
use super::file_name::FileName;
use super::finished::{Library, ListedGame, PLACES};
use super::game_file::write_game;
use super::{medals, saves};
use crate::base::Date;
use crate::mode::Ranking;
use crate::play::FinishedGame;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Standing {
    NewBest,
    /// With its place from 1, if it has one in the table.
    Ranked(Option<usize>),
    /// Its mode has no ranking.
    Unranked,
    Practice,
    NotCompleted,
    /// Another launch has already played this saved game to a ranked end.
    FinishedElsewhere,
    /// Another launch has played it further, and that is the one to rank.
    OvertakenElsewhere,
}

/// What became of a finished game.
pub(crate) struct StoredResult {
    /// Where it is stored. Ask the storage whether it has got there.
    pub(crate) key: String,
    /// The store did not refuse it outright.
    pub(crate) is_accepted: bool,
    pub(crate) standing: Standing,
    /// The best of its category before it.
    pub(crate) old_best: Option<Best>,
    /// What the player had towards the medals before it, and has with it.
    pub(crate) medal_merits: [Option<u64>; 2],
}

pub(crate) fn keep_finished(
    library: &mut Library,
    finished: &FinishedGame,
    date: Date,
    nonce: u32,
) -> StoredResult {
    let mut game = finished.recorded.clone();
    // Read afresh, since another launch may have set a new best while this game was played.
    let listing = library.listing();
    saves::remove_finished(library, &listing);
    let leaders = library.leaders_among(&listing, Category::of(&game.plan), PLACES);
    let old_best = leaders.first().and_then(|entry| entry.as_best());
    let standing = standing(library, &listing, finished, &leaders);
    if matches!(standing, Standing::FinishedElsewhere | Standing::OvertakenElsewhere) {
        game.is_practice = true;
    }
    let before = library.medal_merit(&listing, &game.plan);
    let key = FileName::of(&game, date).key(nonce);
    let is_accepted = library.storage.write(&key, &write_game(&game, date));
    let medal_merits = [before, medals::merit_with(&game, before)];
    StoredResult { key, is_accepted, standing, old_best, medal_merits }
}

fn standing(
    library: &mut Library,
    listing: &[ListedGame],
    finished: &FinishedGame,
    leaders: &[Entry],
) -> Standing {
    let game = &finished.recorded;
    let ranking = game.plan.mode.ranking;
    if ranking == Ranking::Unranked {
        return Standing::Unranked;
    }
    if game.is_practice {
        return Standing::Practice;
    }
    let Some(merit) = ranking.merit(finished.result) else { return Standing::NotCompleted };
    for other in listing.iter().filter(|other| other.name.id == game.id) {
        // A copy that was only ended where it stood gives way to the play that went on.
        let gives_way =
            library.storage.game(&other.key).is_some_and(|it| game.goes_on_from(&it.game));
        if library.is_ranked(other) && !gives_way {
            return Standing::FinishedElsewhere;
        }
    }
    if saves::has_gone_further(library, game) {
        return Standing::OvertakenElsewhere;
    }
    // Of equals, the earlier is better.
    let merits = leaders.iter().filter_map(|entry| entry.name.merit);
    let ahead = merits.filter(|&other| ranking.order(other) <= ranking.order(merit)).count();
    match ahead {
        _ if merit == 0 || finished.result.lines == 0 => Standing::Ranked(None),
        0 => Standing::NewBest,
        ahead => Standing::Ranked((ahead < PLACES).then_some(ahead + 1)),
    }
}
