//! Sockets and a clock around `tetris-net`, and the web page.

mod addresses;
mod links;
mod listen;
mod log;
mod page;
mod rooms;
mod socket;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::routing::get;
use clap::Parser;
use tetris_net::Room;

use crate::addresses::AddressLimit;
use crate::rooms::Rooms;

const PORT: u16 = 7777;
const TICK: Duration = Duration::from_millis(100);
/// How long the sockets and the log have for their last messages when the server stops.
const STOP_WAIT: Duration = Duration::from_secs(2);

/// Hosts rooms for Tetris over a network, and serves the game's page.
#[derive(Parser)]
#[command(name = "tetris-server", version)]
struct Options {
    /// Listen here; port 0 takes any free port [default: 127.0.0.1:7777]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,
    /// Listen on every interface, and print each link with a QR code
    #[arg(long, conflicts_with = "listen")]
    lan: bool,
    /// Serve the web build in this folder [default: `web` beside the program, or in `target`]
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = 2000)]
    max_rooms: usize,
    /// The most sockets from one address
    #[arg(long, value_name = "N", default_value_t = 64)]
    max_per_address: usize,
    /// Take each client's address from the X-Real-IP header of a proxy
    #[arg(long)]
    behind_proxy: bool,
}

/// What every connection shares.
struct Server {
    options: Options,
    rooms: Rooms,
    sockets: AddressLimit,
}

/// One thread carries a thousand matches, and rooms share nothing: for more, run more servers.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    // Many systems start a program with room for only a thousand sockets.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    let interface = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let address = options.listen.unwrap_or((interface, PORT).into());
    let page = page::routes(options.web.as_deref())?;
    let listener = listen::bind(address).with_context(|| format!("cannot listen on {address}"))?;
    let stop = stop_signal()?;
    links::print(listener.local_addr()?)?;

    let (log, log_finished) = log::start();
    let server = Arc::new(Server {
        rooms: Rooms::new(options.max_rooms, log),
        sockets: AddressLimit::new(options.max_per_address),
        options,
    });
    let routes = axum::Router::new()
        .route("/ws", get(socket::upgrade))
        .route("/health", get("ok\n"))
        .with_state(server.clone())
        .merge(page);
    tokio::select! {
        () = listen::serve(listener, routes, &server.options) => {}
        () = tick_forever(&server.rooms) => {}
        () = stop => {}
    }

    server.rooms.stop();
    // Each socket holds on to the server, so the log ends only when the last of them has closed.
    drop(server);
    _ = tokio::time::timeout(STOP_WAIT, log_finished).await;
    Ok(())
}

async fn tick_forever(rooms: &Rooms) {
    loop {
        rooms.wait_for_a_room().await;
        tokio::time::sleep(TICK).await;
        rooms.in_every_room(Room::tick);
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
