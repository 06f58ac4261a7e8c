//! Boards, replays and records on their way out of the game, and into it.

mod address;
mod boards;
mod bundles;
mod replays;

use std::cell::RefCell;
use std::rc::Rc;

use tetris_app::{Export, Store};

use crate::player::{Player, host, options};

/// Encoded by the npm package tetris-fumen 1.1.3.
const BOARD: &str = "v115@9ghlHeglR4CeBth0R4B8AeB8Btg0zhAeRpywJeAgH";
const STACK: [&str; 4] = ["##........", "###...####", "####.#####", "####.#####"];
const SPRINT: &str = include_str!("../../fixtures/v1/sprint.json");
const RECORDS: &str = include_str!("../../fixtures/v1/records.jsonl");

type Saved = Rc<RefCell<Vec<Export>>>;

/// A player whose shell has a clipboard and saves files, and the files that it has saved.
fn sharer(store: &(impl Store + Clone + 'static), flags: &str) -> (Player, Saved) {
    let saved = Saved::default();
    let folder = Rc::clone(&saved);
    let host = host(store.clone()).with_clipboard().with_exports(move |export| {
        folder.borrow_mut().push(export.clone());
        Ok(format!("/downloads/{}", export.name))
    });
    (Player::hosted(host, &options(flags).unwrap()), saved)
}
