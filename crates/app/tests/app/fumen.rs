//! The strings that are opened here were encoded by the npm package tetris-fumen 1.1.3, and it
//! decodes the exported ones to the boards that the games had.

use clap::Parser;
use tetris_app::{Key, MemoryStore, Options, Replay, Square};
use tetris_core::{Block, Piece};

use crate::fixtures::GAMES;
use crate::player::{Player, files, host, refusal};

const BOARD: &str = "v115@9ghlHeglR4CeBth0R4B8AeB8Btg0zhAeRpywJeAgH";
/// `#Q=[O](T)LIJ`, with a piece on the first page and a second page.
const QUIZ: &str = "v115@9ghlHeglR4CeBth0R4B8AeB8Btg0zhAeRpywJeFGYY?AFLDmClcJSAVjiSAVG88AYe88AZSNPCvhAAAPNAzYANEO38?8AQI8xDFBAAA";
/// `#Q=[](S)Z;#Q=[](I)O`
const TWO_QUIZZES: &str = "v115@9ghlHeglR4CeBth0R4B8AeB8Btg0zhAeRpywJeAgWt?AFLDmClcJSAVDEHBEooRBToAVBa4azBFLDmClcJSAVDEHBE?ooRBJoAVBvAAAA";
/// `#Q=[](S)X`
const BAD_QUIZ: &str =
    "v115@9ghlHeglR4CeBth0R4B8AeB8Btg0zhAeRpywJeAgWV?AFLDmClcJSAVDEHBEooRBToAVB4AAAA";
const COMMENT: &str =
    "v115@9ghlHeglR4CeBth0R4B8AeB8Btg0zhAeRpywJeAgWa?AGORoDFbEcEo488Aw8N5Duoo2Alf6KBwfAAA";
const PICTURE: [&str; 4] = ["ll........", "lss...zzjj", "ss##.##zzj", "iiii.oottt"];

fn options(flags: &[&str]) -> Options {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        options: Options,
    }
    Flags::parse_from([&["tetris", "--fumen"], flags].concat()).options
}

fn open(flags: &[&str]) -> Player {
    Player::hosted(host(MemoryStore::default()), &options(flags))
}

fn picture(player: &Player) -> Vec<String> {
    let letter =
        |square: &Square| if let Square::Settled(_) = square { square.letter() } else { '.' };
    player.well().rows[..4].iter().rev().map(|row| row.iter().map(letter).collect()).collect()
}

/// The held piece, the falling one and the previews.
fn pieces(player: &Player) -> String {
    let well = player.well();
    let falling =
        well.rows.iter().flatten().find(|it| matches!(it, Square::Falling(_))).unwrap().letter();
    let letters =
        |tray: tetris_app::Tray| tray.pieces.iter().map(|it| it.piece.letter()).collect::<String>();
    format!("[{}]({falling}){}", letters(well.hold.unwrap()), letters(well.next.unwrap()))
}

#[test]
fn a_string_or_a_pasted_link_opens_zen_on_the_first_page() {
    for text in [
        BOARD.to_owned(),
        QUIZ.to_owned(),
        COMMENT.to_owned(),
        format!(" {}\r\n", QUIZ.replace('?', "?\n")),
        format!("https://fumen.zui.jp/?{QUIZ}#english.js"),
        format!("https://example.org/#?d={}&lng=en", QUIZ.replace('@', "%40").replace('?', "%3F")),
        BOARD.replace("v115", "https://harddrop.com/fumen/?m115"),
        format!("https://fumen.zui.jp/?{BOARD}/"),
        format!("[a](https://fumen.zui.jp/?{BOARD})"),
        format!("[{}...](https://fumen.zui.jp/?{BOARD})", &BOARD[..20]),
        format!("Mail me123@example.org if {BOARD} stumps you, and say why."),
        format!("(\"{BOARD}\"), or <{QUIZ}>?"),
        format!("`{BOARD}`\u{3002}"),
    ] {
        let player = open(&[&text]);
        assert_eq!(picture(&player), PICTURE, "{text}");
        assert!(player.view().heading.starts_with("Zen, modern (practice)"));
        assert_eq!(player.notice(), "", "{text}");
    }
}

#[test]
fn the_queue_comes_from_the_quiz_or_from_the_flag() {
    assert!(pieces(&open(&[QUIZ])).starts_with("[O](T)LIJ"));
    assert!(pieces(&open(&[TWO_QUIZZES])).starts_with("[](S)Z"));
    assert_eq!(pieces(&open(&[QUIZ, "--pieces", "IS"])), "[O](I)SISIS");
}

#[test]
fn a_bad_string_names_the_cause() {
    for (flags, cause) in [
        ("hello", "it has no 'v115@'"),
        ("v110@7eEfEf", "that fumen is v110, older than v115"),
        ("v115@", "cut short"),
        (&BOARD[..30], "cut short"),
        ("v115@vh*AgH", "'*' cannot be part of one"),
        (BAD_QUIZ, "'#Q=[](S)X' is not of the form"),
        (&format!("{BOARD} --rules wide"), "a fumen board is 10 wide, and the wide well is 25"),
        (&format!("{BOARD} --mode sprint"), "--fumen is for zen"),
    ] {
        let error = refusal(&format!("--fumen {flags}"));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_damage_to_a_string_is_a_panic() {
    let mut opened = 0;
    for (place, letter) in
        (5..QUIZ.len()).flat_map(|place| ["", "A", "/", "9"].map(|letter| (place, letter)))
    {
        let text = format!("{}{letter}{}", &QUIZ[..place], &QUIZ[place + 1..]);
        opened += usize::from(
            tetris_app::App::new(&options(&[&text]), host(MemoryStore::default())).is_ok(),
        );
    }
    assert!((1..4 * (QUIZ.len() - 5)).contains(&opened));
}

#[test]
fn an_export_has_one_page_a_piece_and_opens_again() {
    let store = MemoryStore::default();
    Player::hosted(host(store.clone()), &options(&[QUIZ]))
        .keys("^^ z>>>> ^<<<< c p")
        .choose("End game");
    let text = Replay::read("", &files(&store, "games")[0].1).unwrap().fumen().unwrap();
    assert_eq!(fumen::Fumen::decode(&text).unwrap().pages.len(), 4);
    assert_eq!(picture(&open(&[&text])), PICTURE);
    assert_eq!(open(&[&text]).well().rows[0][0], Square::Settled(Block::Piece(Piece::I)));
}

#[test]
fn the_exports_of_the_fixtures_stay_as_they_were_checked() {
    for line in include_str!("../fixtures/fumen-exports.txt").lines() {
        let (name, wanted) = line.split_once(' ').unwrap();
        let game = GAMES.iter().find(|game| game.name == name).unwrap();
        assert_eq!(Replay::read(name, game.text).unwrap().fumen().unwrap(), wanted);
    }
}

#[test]
fn a_well_that_is_not_ten_wide_cannot_be_exported() {
    let wide = GAMES.iter().find(|game| game.name == "wide").unwrap();
    let error = Replay::read("", wide.text).unwrap().fumen().unwrap_err();
    assert_eq!(error.to_string(), "a fumen board is 10 wide, and the wide well is 25");
}

#[test]
fn a_last_run_that_goes_past_the_field_is_read_as_others_read_it() {
    assert_eq!(open(&["v115@bhC8ReAgH"]).stack(), ["###......."]);
}

#[test]
fn a_square_below_zero_is_an_error_and_no_overflow() {
    let error = refusal("--fumen v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJAgH");
    assert!(error.contains("its first page cannot be read"), "{error}");
}

fn with_comment(comment: &str) -> String {
    let page = fumen::Page { comment: Some(comment.to_owned()), ..fumen::Page::default() };
    fumen::Fumen { pages: vec![page], guideline: true }.encode()
}

#[test]
fn words_after_a_quizs_queue_are_not_pieces() {
    for (comment, wanted) in [
        ("#Q=[O](T)LIJ find the spin", "[O](T)LIJ"),
        ("#Q=[O](T)LIJ, I think", "[O](T)LIJ"),
        ("#Q=[O](T)LIJ\u{3092}\u{7f6e}\u{304f}", "[O](T)LIJ"),
        ("#Q= [O] (T) L I J", "[O](T)LIJ"),
        ("#Q=[](T) where?", "[](T)"),
    ] {
        let clean = pieces(&open(&[&with_comment(&format!("#Q={wanted}")), "--seed", "1"]));
        assert!(clean.starts_with(wanted));
        assert_eq!(pieces(&open(&[&with_comment(comment), "--seed", "1"])), clean, "{comment}");
    }
}

#[test]
fn a_board_that_blocks_the_entry_loses_its_top_rows_and_one_that_does_not_is_kept() {
    let tower = |x: usize| {
        let mut page = fumen::Page::default();
        page.field.iter_mut().for_each(|row| row[x] = fumen::CellColor::Grey);
        fumen::Fumen { pages: vec![page], guideline: true }.encode()
    };
    let blocked = open(&[&tower(6)]);
    assert_eq!(blocked.stack().len(), 20);
    assert_eq!(blocked.notice(), "That board is full, so it is opened without its top 3 rows.");
    assert_eq!(open(&[&tower(6), "--pieces", "O"]).stack().len(), 22);
    assert_eq!(open(&[&tower(7)]).stack().len(), 22);
}

#[test]
fn keys_step_through_the_pages_of_our_own_export_and_round_again() {
    let store = MemoryStore::default();
    let mut first = Player::with(&store, "--mode zen --seed 5");
    let mut stacks = Vec::new();
    for _ in 0..14 {
        stacks.push(first.stack());
        first.place(150);
    }
    assert_ne!(first.stat("Lines"), "0");
    first.keys("p").choose("End game");
    let text = Replay::read("", &files(&store, "games")[0].1).unwrap().fumen().unwrap();

    let mut player = open(&[&text]);
    for (page, stack) in (1..).zip(&stacks) {
        assert!(player.view().heading.ends_with(&format!(", page {page} of 14")));
        assert_eq!(player.stack(), *stack);
        player.key(Key::PageDown);
    }
    assert_eq!(player.keys(",").stack(), stacks[13]);
    assert_eq!(player.keys(" r").stack(), stacks[13]);
    assert!(
        open(&[BOARD, "--pieces", "O"]).keys("<<<< .").stack().len() > 4,
        "one page has nowhere to turn"
    );
}

#[test]
fn a_later_page_of_a_quiz_has_the_pieces_that_are_left() {
    use fumen::PieceType::{I, L, O};
    let page = |(kind, y)| {
        let piece = fumen::Piece { kind, rotation: fumen::RotationState::North, x: 4, y };
        fumen::Page { piece: Some(piece), ..fumen::Page::default() }
    };
    let mut pages = Vec::from([(O, 0), (L, 3), (I, 6), (O, 9)].map(page));
    pages[0].comment = Some("#Q=[](T)OLIJ".to_owned());
    let mut player = open(&[&fumen::Fumen { pages, guideline: true }.encode()]);
    for wanted in ["[T](L)IJ", "[T](I)J", "[T](J)"] {
        assert!(pieces(player.keys(".")).starts_with(wanted), "{wanted}");
    }
}

#[test]
fn a_page_that_cannot_be_played_is_skipped_and_a_damaged_end_is_named() {
    let with = |comment: &str| fumen::Page { comment: Some(comment.into()), ..Default::default() };
    let pages = vec![with("#Q=[](S)X"), with("a"), with("b")];
    let player = open(&[&fumen::Fumen { pages, guideline: true }.encode()]);
    assert!(player.view().heading.ends_with("page 2 of 3"));
    assert!(player.notice().starts_with("Page 1 is skipped: the fumen's quiz"));
    assert_eq!(open(&[&QUIZ[..QUIZ.len() - 4]]).notice(), "That fumen is damaged after page 1.");
}

#[test]
fn after_a_quizs_pieces_come_bags_of_seven_also_in_a_saved_game() {
    let store = MemoryStore::default();
    let mut player = Player::hosted(host(store.clone()), &options(&[&with_comment("#Q=[](O)O")]));
    let dealt = pieces(player.keys("<<<< >>>> "));
    let mut kinds: Vec<char> = dealt.chars().filter(char::is_ascii_uppercase).collect();
    kinds.sort_unstable();
    kinds.dedup();
    assert_eq!(kinds.len(), 6, "{dealt}");
    player.app.close().unwrap();
    assert_eq!(pieces(Player::with(&store, "").play_on()), dealt);
}

#[test]
fn the_quiz_after_a_semicolon_takes_over_when_the_first_has_run_out() {
    let (kind, rotation) = (fumen::PieceType::O, fumen::RotationState::North);
    let first = fumen::Page {
        piece: Some(fumen::Piece { kind, rotation, x: 4, y: 0 }),
        comment: Some("#Q=[](O);#Q=[Z](I)LJ".to_owned()),
        ..fumen::Page::default()
    };
    let pages = vec![first, fumen::Page::default()];
    let mut player = open(&[&fumen::Fumen { pages, guideline: true }.encode()]);
    assert!(pieces(&player).starts_with("[](O)"));
    assert!(pieces(player.keys(".")).starts_with("[Z](I)LJ"));
}
