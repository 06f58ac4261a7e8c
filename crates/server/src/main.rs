//! Sockets and a clock around `tetris-net`, and the web page.

mod addresses;
mod links;
mod listen;
mod log;
mod memory;
mod metered;
mod metrics;
mod outbox;
mod page;
mod rooms;
mod socket;
mod stopping;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::routing::get;
use clap::Parser;
use tokio::net::TcpListener;

use self::addresses::AddressLimit;
use self::metrics::Metrics;
use self::rooms::Rooms;
use self::stopping::Signals;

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

    /// Serve the web build in this folder [default: the one inside, or `web` beside the program]
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,

    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = 2000)]
    max_rooms: usize,

    /// The most people, and the most rooms, from one address
    #[arg(long, value_name = "N", default_value_t = 64)]
    max_per_address: usize,

    /// Take each client's address from the X-Real-IP header of a proxy
    #[arg(long)]
    behind_proxy: bool,

    /// Serve figures for Prometheus at /metrics on this address
    #[arg(long, value_name = "ADDRESS")]
    metrics: Option<SocketAddr>,

    /// After SIGTERM, how long the matches in play get to finish
    #[arg(long, value_name = "N", default_value_t = 600)]
    drain_seconds: u32,

    /// Stop when standard input closes, as it does when the program that started this one ends
    #[arg(long)]
    stop_with_input: bool,
}

/// What every connection shares.
struct Server {
    options: Options,
    rooms: Rooms,
    metrics: Arc<Metrics>,
    sockets: AddressLimit,
    /// For people who come back before the server has seen their old sockets break.
    spare_sockets: AddressLimit,
}

/// One thread carries thousands of players, and rooms share nothing: for more, run more servers.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    // Many systems start a program with room for only a thousand sockets.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    let interface = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let page = page::routes(options.web.as_deref())?;
    let listener = bind(options.listen.unwrap_or((interface, PORT).into()))?;
    let metrics_listener = options.metrics.map(bind).transpose()?;
    let signals = Signals::catch(options.stop_with_input)?;
    links::print(listener.local_addr()?, metrics_listener.as_ref())?;

    let (log, log_finished) = log::start();
    let metrics = Arc::new(Metrics::new());
    let server = Arc::new(Server {
        rooms: Rooms::new(&options, log, Arc::clone(&metrics)),
        metrics,
        sockets: AddressLimit::new(options.max_per_address),
        spare_sockets: AddressLimit::new(options.max_per_address),
        options,
    });
    let routes = Router::new()
        .route("/ws", get(socket::upgrade))
        .route("/health", get("ok\n"))
        .with_state(server.clone())
        .merge(page);
    let drain_time = Duration::from_secs(server.options.drain_seconds.into());
    tokio::select! {
        () = listen::serve(listener, routes, &server.options) => {}
        () = serve_metrics(metrics_listener, &server) => {}
        () = tick_forever(&server.rooms) => {}
        () = signals.wait_for_the_end(&server.rooms, drain_time) => {}
    }
    server.rooms.stop();
    // Each socket holds on to the server, so the log ends only when the last of them has closed.
    drop(server);
    _ = tokio::time::timeout(STOP_WAIT, log_finished).await;
    Ok(())
}

fn bind(address: SocketAddr) -> Result<TcpListener> {
    listen::bind(address).with_context(|| format!("cannot listen on {address}"))
}

async fn serve_metrics(listener: Option<TcpListener>, server: &Arc<Server>) {
    let Some(listener) = listener else { return std::future::pending().await };
    let routes = Router::new().route("/metrics", get(metrics::answer)).with_state(server.clone());
    listen::serve(listener, routes, &server.options).await;
}

async fn tick_forever(rooms: &Rooms) {
    loop {
        rooms.wait_for_a_room().await;
        tokio::time::sleep(TICK).await;
        rooms.tick();
    }
}
