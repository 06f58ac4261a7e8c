//! What a page's address opens.

use tetris_app::{MemoryStore, Options};

use super::{BOARD, STACK};
use crate::player::{Player, host};

fn visit(rest: &str) -> Player {
    let address = format!("https://example.test/t/{rest}");
    Player::hosted(host(MemoryStore::default()).with_page(&address, None), &Options::default())
}

#[test]
fn a_query_starts_the_game_that_the_flags_would() {
    let by_flags = Player::new("--mode sprint --rules classic --seed 7").view();
    assert_eq!(by_flags.heading, "Sprint, classic (practice)");
    for query in [
        "?mode=sprint&rules=classic&seed=7",
        "index.html?utm_source=chat&Seed=7&RULES=Classic&mode=%53print&fbclid=a%3Db&fumen=#",
        "?mode=sprint&amp;rules=classic&amp;seed=7).",
    ] {
        let view = visit(query).view();
        assert_eq!((&view.heading, &view.wells), (&by_flags.heading, &by_flags.wells), "{query}");
    }
    assert_eq!(
        visit("?mode=sprint20").view().heading,
        Player::new("--mode sprint20").view().heading
    );
}

#[test]
fn a_query_of_nothing_known_opens_the_title_in_silence() {
    for query in ["?", "?utm_source=chat&fbclid=1", "?mode=", "?=&&", "?mail=a115@example.test"] {
        let player = visit(query);
        assert_eq!(player.view().screen, tetris_app::ScreenKind::Title, "{query}");
        assert_eq!(player.notice(), "", "{query}");
    }
}

#[test]
fn a_fumen_opens_escaped_or_not() {
    let escaped = BOARD.replace('@', "%40");
    for query in [
        format!("?fumen={BOARD}"),
        format!("?fumen={escaped}&utm_source=chat"),
        format!("?{BOARD}"),
        format!("?fumen=https://fumen.zui.jp/?{BOARD}"),
        format!("?fumen=https://example.test/editor/#?d={BOARD}"),
    ] {
        assert_eq!(visit(&query).stack(), STACK, "{query}");
    }
}

#[test]
fn a_plus_a_slash_and_a_question_mark_are_part_of_a_fumen() {
    for (fumen, top_row) in [("v115@+gA8ve?AgH", ".#........"), ("v115@/gA8ue?AgH", "..#.......")] {
        let player = visit(&format!("?fumen={fumen}"));
        assert_eq!(player.stack(), [top_row, "..........", "..........", ".........."]);
        assert_eq!(player.notice(), "");
    }
}

#[test]
fn a_wrong_value_opens_the_title_and_is_named() {
    for (query, notice) in [
        ("?mode=fast", "This link: unknown mode 'fast'; the modes are marathon, sprint"),
        ("?rules=nes", "This link: unknown rule set 'nes'; the rule sets are modern"),
        ("?seed=-1", "This link: the seed '-1' is not a number from 0 to 18446744073709551615"),
        ("?mode=a--%1b", r"This link: unknown mode 'a--\u{1b}'"),
        ("?fumen=hello", "This link: that is not a fumen"),
        ("?mode=versus&rules=wide", "This link: versus is played under modern"),
        (&format!("?mode=dig&fumen={BOARD}"), "This link: fumen is for zen, not for dig"),
    ] {
        let player = visit(query);
        assert_eq!(player.view().screen, tetris_app::ScreenKind::Title, "{query}");
        assert!(player.notice().starts_with(notice), "{}", player.notice());
    }
}
