//! Key to output in an online match over a slow connection, beside a match on one machine.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use tetris_testkit::Server;
use tetris_testkit::pty::Kind;

use super::game::{ENTER, Game, time_keys};

const ROUND_TRIP: Duration = Duration::from_millis(200);

pub(super) fn run(path: &Path) -> Result<()> {
    let server = Server::start_as(&mut Command::new(path.with_file_name("tetris-server")));
    let join = format!("--join {}/#PROBE", slow_proxy_to(server.address)?);
    let online = Game::start("the online match", path, &join, Kind::Xterm)?;
    let rival = Game::start("the rival", path, &join, Kind::Xterm)?;
    // Two wells and no bot, as online.
    let offline = Game::start("the offline match", path, "--friend", Kind::Xterm)?;
    for game in [&online, &rival] {
        game.drain(Duration::from_secs(2))?;
        game.tap(ENTER)?;
    }
    online.drain(Duration::from_secs(3))?;

    let (start, wake_ups) = (Instant::now(), online.wake_ups()?);
    let mut games = [offline, online];
    time_keys(&mut games, Some(&rival))?;
    let [_, online] = &games;
    let wake_ups = (online.wake_ups()? - wake_ups) as f64 / start.elapsed().as_secs_f64();

    println!("\n{:28}{:>16}{:>16}", "In a match", "offline", "200 ms away");
    for (label, percent) in [("Key to output, median", 50), ("Key to output, 9 in 10", 90)] {
        let [offline, online] =
            games.each_ref().map(|game| game.percentile(percent, |it| it.milliseconds));
        let change = (online / offline - 1.0) * 100.0;
        println!("{label:28}{offline:>13.3} ms{online:>13.3} ms  {change:+.0}%");
    }
    println!("{:44}{wake_ups:>16.0}", "Wake-ups a second");
    Ok(())
}

/// A port on loopback that passes everything on, half of the round trip late.
fn slow_proxy_to(server: SocketAddr) -> Result<SocketAddr> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let address = listener.local_addr()?;
    thread::spawn(move || -> Result<()> {
        loop {
            let (near, far) = (listener.accept()?.0, TcpStream::connect(server)?);
            delay(near.try_clone()?, far.try_clone()?);
            delay(far, near);
        }
    });
    Ok(address)
}

fn delay(mut from: TcpStream, mut to: TcpStream) {
    _ = to.set_nodelay(true);
    let (sender, on_the_way) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(size @ 1..) = from.read(&mut bytes) {
            _ = sender.send((Instant::now() + ROUND_TRIP / 2, bytes[..size].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in on_the_way {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            _ = to.write_all(&bytes);
        }
    });
}
