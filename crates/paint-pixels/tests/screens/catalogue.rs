//! One view of every screen, reached as a player would reach it.

use std::sync::LazyLock;

use tetris_app::{Action, Host, Input, MemoryStore, MenuRow, Part, ScreenKind, Store, View};
use tetris_core::Steer;

use crate::fake_server::FakeServer;
use crate::player::{Player, SETTINGS};

pub(crate) const SPRINT: &str = include_str!("../../../app/tests/fixtures/v1/sprint.json");

pub(crate) type Screens = Vec<(&'static str, View)>;

#[derive(Clone, Copy, PartialEq)]
enum Machine {
    Desktop,
    Phone,
}

pub(crate) fn screens() -> &'static Screens {
    static SCREENS: LazyLock<Screens> = LazyLock::new(|| all(Machine::Desktop));
    &SCREENS
}

/// With no keyboard, no files and no way to quit.
pub(crate) fn phone_screens() -> &'static Screens {
    static SCREENS: LazyLock<Screens> = LazyLock::new(|| all(Machine::Phone));
    &SCREENS
}

pub(crate) fn screen(name: &str) -> &'static View {
    &screens().iter().find(|(known, _)| *known == name).expect(name).1
}

fn all(machine: Machine) -> Screens {
    [menus, settings, after_a_game, after_a_match, study, drills, games, races, online, sharing]
        .map(|some| some(machine))
        .concat()
}

fn launch(machine: Machine, flags: &str, settings: &str) -> Player {
    launch_on(MemoryStore::default(), machine, flags, settings)
}

fn launch_on(mut store: MemoryStore, machine: Machine, flags: &str, settings: &str) -> Player {
    store.put("settings.toml", settings).unwrap();
    fn as_a_desktop(host: Host) -> Host {
        let host =
            host.with_network(FakeServer::default()).with_clipboard().with_file_picker(|| {});
        host.with_exports(|export| Ok(export.name.clone()))
    }
    let as_a_phone = |host| as_a_desktop(host).without_keyboard().without_files().without_quit();
    match machine {
        Machine::Desktop => Player::on(store, flags, as_a_desktop),
        Machine::Phone => Player::on(store, flags, as_a_phone),
    }
}

pub(crate) fn menu_rows(view: &View) -> impl Iterator<Item = &MenuRow> {
    let parts = view.panel.iter().flat_map(|panel| &panel.parts);
    parts.flat_map(
        |part| if let Part::Menu(rows) | Part::Grid(rows) = part { &rows[..] } else { &[] },
    )
}

/// Clicks rows in turn, or their right arrows, wherever they have scrolled to.
fn choose(player: &mut Player, labels: &[&str]) -> View {
    for &label in labels {
        player.wait(600);
        let view = player.view();
        let row = menu_rows(&view).find(|row| row.label == label).expect(label);
        player.send(Input::Click(row.arrows.map_or(row.target, |[_, more]| more)));
    }
    player.view()
}

fn back(player: &mut Player) {
    player.send(Input::Back);
}

/// Taps the pad, as a key would tell a phone that it has a keyboard. `v` is the hard drop.
pub(crate) fn steer(player: &mut Player, taps: &str) {
    for tap in taps.chars().filter(|tap| *tap != ' ') {
        let action = Action::Steer(match tap {
            '<' => Steer::Left,
            '>' => Steer::Right,
            '^' => Steer::Clockwise,
            'h' => Steer::Hold,
            'v' => Steer::HardDrop,
            other => panic!("no button {other}"),
        });
        player.send(Input::PadDown(action));
        player.send(Input::PadUp(action));
        player.wait(20);
    }
}

/// Plays badly until the results show.
fn lose(player: &mut Player) {
    for _ in 0..500 {
        if player.view().screen == ScreenKind::Results {
            return player.wait(4000);
        }
        steer(player, "<>>^v <<<v");
    }
    panic!("the game never ends");
}

fn menus(machine: Machine) -> Screens {
    let player = &mut launch(machine, "", SETTINGS);
    let mut screens = vec![("title", player.view())];
    for (name, label) in [("rivals", "Versus"), ("progress", "Progress")] {
        screens.push((name, choose(player, &[label])));
        back(player);
    }
    screens.push(("help", choose(player, &["Help"])));
    for name in [
        "controls",
        "hold",
        "t-spins",
        "back-to-back",
        "garbage",
        "scoring",
        "words in play",
        "stats",
        "words in menus",
        "words in results",
        "handling words",
        "online words",
    ] {
        screens.push((name, choose(player, &["Topic"])));
    }
    back(player);
    choose(player, &["Start"]);
    player.wait(3000);
    screens.push(("first game", player.view()));
    screens
}

fn online(machine: Machine) -> Screens {
    let player = &mut launch(machine, "", SETTINGS);
    let mut screens = vec![("online", choose(player, &["Versus", "Online"]))];
    choose(player, &["Join"]);
    for letter in "a long line that is no link, ".repeat(5).chars() {
        player.send(Input::Type(letter));
    }
    screens.push(("wrong link", choose(player, &["Join"])));

    let room = |code: &str| {
        let mut player = launch(machine, &format!("--join 192.168.100.200:7777/#{code}"), SETTINGS);
        player.wait(100);
        player.wait(100);
        player
    };
    for (name, code) in
        [("no server", "GONE"), ("lobby", "LOBBY"), ("halt", "PLAY"), ("watching", "WATCH")]
    {
        screens.push((name, room(code).view()));
    }
    for (name, code) in [("three", "CROWD3"), ("eight", "CROWD8"), ("thirty-two", "CROWD32")] {
        screens.push((name, room(code).view()));
    }
    screens.push(("players", choose(&mut room("LOBBY"), &["Players"])));
    screens.push(("room's game", choose(&mut room("LOBBY"), &["Game"])));
    screens.push(("QR code", choose(&mut room("LOBBY"), &["QR code"])));
    let player = &mut room("PLAY");
    back(player);
    screens.push(("leaving", player.view()));
    screens
}

fn sharing(machine: Machine) -> Screens {
    let player = &mut launch(machine, "", SETTINGS);
    let mut screens = vec![("open and export", choose(player, &["Progress", "Open and export"]))];
    screens.push(("open a fumen", choose(player, &["Open a fumen"])));
    player.open_file(include_str!("../../../app/tests/fixtures/v1/records.jsonl"));
    screens.push(("import", player.view()));
    screens.push(("importing", choose(player, &["Import"])));
    player.wait(100);
    screens.push(("imported", player.view()));
    player.open_file(SPRINT);
    player.wait(9000);
    let share = player.view().hints.into_iter().find(|hint| hint.label == "share");
    player.send(Input::Click(share.and_then(|hint| hint.target).expect("a share button")));
    screens.push(("share", player.view()));
    screens.push(("board link", choose(player, &["Copy board"])));
    screens.push(("saved", choose(player, &["Back", "Save replay"])));
    screens
}

fn settings(machine: Machine) -> Screens {
    let player = &mut launch(machine, "", SETTINGS);
    let mut screens = vec![("settings", choose(player, &["Settings"]))];
    if machine == Machine::Desktop {
        screens.push(("keys", choose(player, &["Keys"])));
        screens.push(("capture", choose(player, &["Hold"])));
        player.keys("Esc Esc");
    }
    screens.push(("gameplay", choose(player, &["Gameplay"])));
    back(player);
    screens.push(("handling", choose(player, &["Handling"])));
    player.wait(600);
    let das = menu_rows(&player.view()).next().expect("a first row").target;
    player.send(Input::Click(das));
    screens.push(("number", player.view()));
    choose(player, &["Cancel"]);
    screens.push(("presets", choose(player, &["Preset"])));
    back(player);
    screens.push(("trial", choose(player, &["Try them"])));
    screens
}

fn after_a_game(machine: Machine) -> Screens {
    let player = &mut launch(machine, "--mode marathon", SETTINGS);
    lose(player);
    for _ in 0..5 {
        choose(player, &["Play again"]);
        player.wait(600);
        lose(player);
    }
    let mut screens = vec![("results", player.view())];
    screens.push(("stats and pace", choose(player, &["Stats"])));
    back(player);
    screens.push(("rating", choose(player, &["Review"])));
    screens.push(("turning points", once_thought(player)));
    let first = menu_rows(&player.view()).next().unwrap().label.clone();
    screens.push(("turning point", choose(player, &[&first, "Show the answer"])));
    back(player);
    screens.push(("habits", choose(player, &["Finesse habits"])));
    back(player);
    screens.push(("review", next_tip(player)));
    player.wait(600);
    player.send(Input::Seek(1.0));
    screens.push(("replay", player.view()));
    back(player);
    back(player);

    choose(player, &["Play again"]);
    player.wait(600);
    steer(player, "<<<v >>>v v");
    player.wait(61_000);
    player.send(Input::Away);
    screens.push(("pause", player.view()));
    screens.push(("question", choose(player, &["Restart"])));
    choose(player, &["Cancel", "Resume"]);
    screens.push(("resuming", player.view()));
    player.send(Input::Away);
    screens.push(("title with a save", choose(player, &["Main menu"])));
    for (name, labels) in [
        ("play", &["Play"][..]),
        ("marathon", &["Play", "Marathon"]),
        ("daily", &["Play", "Daily"]),
        ("level grid", &["Play", "Classic"]),
        ("custom", &["Play", "Custom"]),
        ("tutorials", &["Play", "Five simple games"]),
        ("lessons", &["Train", "Lessons"]),
        ("train", &["Train"]),
        ("records", &["Progress", "Records"]),
        ("bests", &["Progress", "Records", "Bests"]),
        ("history", &["Progress", "Records", "History"]),
        ("saves", &["Progress", "Saved games"]),
    ] {
        screens.push((name, choose(player, labels)));
        labels.iter().for_each(|_| back(player));
    }
    screens
}

fn after_a_match(machine: Machine) -> Screens {
    let player = &mut launch(machine, "--bot 1 --seed 1", SETTINGS);
    lose(player);
    let results = player.view();
    let rounds = choose(player, &["Stats"]);
    back(player);
    choose(player, &["Review"]);
    once_thought(player);
    vec![("versus results", results), ("rounds", rounds), ("versus review", next_tip(player))]
}

fn once_thought(player: &mut Player) -> View {
    while player.view().is_live && player.view().screen != ScreenKind::Play {
        player.wait(100);
    }
    player.view()
}

/// From a review, into the replay.
fn next_tip(player: &mut Player) -> View {
    let replay = choose(player, &["Watch replay"]);
    let hint = replay.hints.iter().find(|hint| hint.label == "next tip");
    player.wait(600);
    player.send(Input::Click(hint.unwrap().target.unwrap()));
    player.view()
}

fn study(machine: Machine) -> Screens {
    let player = &mut launch(machine, "--mode zen --pieces ILOSZJT", SETTINGS);
    steer(player, "vvvvvvv");
    player.keys("p");
    choose(player, &["End game"]);
    player.wait(2000);
    choose(player, &["Review"]);
    let mut screens = vec![("graph", once_thought(player))];
    player.keys("Enter");
    screens.push(("marked fault", player.view()));
    screens.push(("two lines", choose(player, &["Compare the lines"])));
    back(player);
    screens.push(("editor", choose(player, &["Open in the editor"])));
    screens.push(("editing", choose(player, &["Edit the board"])));
    back(player);
    choose(player, &["Best lines"]);
    screens.push(("best lines", once_thought(player)));
    let player = &mut launch(machine, "--demo --rules classic --level 18 --seed 1", SETTINGS);
    player.wait(20_000);
    screens.push(("classic demo", player.view()));
    let player = &mut launch(machine, "", SETTINGS);
    choose(player, &["Play", "Classic", "19"]);
    player.wait(20_000);
    screens.push(("classic stats", choose(player, &["Stats"])));
    back(player);
    screens.push(("classic records", choose(player, &["Main menu", "Progress", "Records"])));
    let player = &mut launch(machine, "", SETTINGS);
    screens.push(("hands", choose(player, &["Play", "Classic", "Your hands"])));
    screens
}

fn drills(machine: Machine) -> Screens {
    let player = &mut launch(machine, "", SETTINGS);
    let mut screens = vec![("drills", choose(player, &["Train", "Drills"]))];
    screens.push(("openers", choose(player, &["Openers"])));
    choose(player, &["DT cannon"]);
    screens.push(("drill", once_thought(player)));
    player.wait(600);
    while player.view().screen == ScreenKind::Play {
        steer(player, "v");
    }
    screens.push(("verdict", once_thought(player)));
    let player = &mut launch(machine, "", SETTINGS);
    screens.push(("lesson", choose(player, &["Learn to play"])));
    for taps in ["<<v", ">>v"] {
        player.wait(600);
        steer(player, taps);
        player.wait(1000);
    }
    screens.push(("lesson done", player.view()));
    back(player);
    screens.push(("spin lesson", choose(player, &["Train", "Lessons", "T-spins"])));
    screens
}

fn races(machine: Machine) -> Screens {
    let race = |form: &str| {
        let mut store = MemoryStore::default();
        store.put("games/best.json", SPRINT).unwrap();
        let settings = format!("race_best = '{form}'");
        let mut player = launch_on(store, machine, "--mode sprint --level 2", &settings);
        player.wait(7000);
        player.view()
    };
    vec![("race line", race("line")), ("race well", race("well"))]
}

fn games(machine: Machine) -> Screens {
    let mut screens = Vec::new();
    for (name, flags) in [
        ("demo", "--demo --seed 3"),
        ("wide", "--rules wide"),
        ("zen", "--mode zen"),
        ("versus", "--bot 3"),
    ] {
        let player = &mut launch(machine, flags, SETTINGS);
        player.wait(4000);
        steer(player, "<<<v >>>v hv ^v");
        player.wait(6000);
        screens.push((name, player.view()));
        if name == "versus" {
            player.send(Input::Away);
            screens.push(("versus pause", player.view()));
        }
    }
    let player = &mut launch(machine, "--rules classic --level 18", SETTINGS);
    player.wait(8000);
    screens.push(("classic", player.view()));

    let player = &mut launch(machine, "--mode zen --pieces IIO", SETTINGS);
    steer(player, "<<<v >v >>>>v");
    player.wait(300);
    screens.push(("clear", player.view()));
    let with_a_notice = launch(machine, "--mode sprint", "das = \"a fault to report\"");
    screens.push(("countdown", with_a_notice.view()));
    screens
}
