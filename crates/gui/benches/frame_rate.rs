//! How many frames the real window draws.

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The window's frame rate is measured only on Linux");
}

/// Mesa counts the frames, so the program is measured as it ships.
#[cfg(target_os = "linux")]
fn main() {
    let desktop = tetris_testkit::Desktop::new("version = 1");
    let mut game = desktop.game("--mode zen");
    game.env("GALLIUM_HUD", "fps").env("GALLIUM_HUD_PERIOD", "1");
    let window = desktop.open(game.env("GALLIUM_HUD_DUMP_DIR", desktop.path("")), "Tetris");
    // So small that software rendering is not what limits the rate.
    desktop.xdotool(&format!("windowsize {} 200 200", window.id));
    let readings = || std::fs::read_to_string(desktop.path("fps")).unwrap_or_default();
    let measure = |name: &str, then: &str| {
        std::thread::sleep(std::time::Duration::from_secs(4));
        println!("  {name}: {}", readings().lines().last().expect("Mesa writes its readings"));
        desktop.xdotool(then);
    };
    let root = desktop.xdotool("search --maxdepth 0 --name .*");
    println!("Frames a second without vsync (target: capped; 10 or fewer paused or unfocused)");
    measure("playing", "key p");
    measure("paused", &format!("key p windowfocus {root}"));
    measure("unfocused", "sleep 0");
}
