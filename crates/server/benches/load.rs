//! Many refereed matches on one server, and as many sockets on a bare echo.
//!
//! The players are real clients that press fixed keys: five keys a piece, two pieces a second. The
//! relay time runs from one player's socket to the other's, so the load's own delays are in it.

use std::collections::VecDeque;
use std::env;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tetris_net::{Client, Link, SocketCommand, Status};
use tetris_testkit::Server;
use tetris_testkit::online::{Player, Style};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::{WebSocketStream, accept_async_with_config, client_async_with_config};
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

const ARRIVING: Duration = Duration::from_secs(4);
const WARM_UP: Duration = Duration::from_secs(7);
const MEASURED: Duration = Duration::from_secs(12);
const FRAME_HEADER: usize = 6;
const BATCH: &str = r#"{"calls":"#;

/// What the sockets saw since the warm-up.
#[derive(Default)]
struct Measurements {
    times: Vec<Duration>,
    bytes_sent: usize,
    /// Counted from the start.
    dropped: usize,
}

type Shared<T> = Arc<Mutex<T>>;
/// Batches on their way to the rival: how each ends, and when it left.
type InFlight = Shared<VecDeque<(String, Instant)>>;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if env::args().any(|word| word == "--echo") {
        return echo().await;
    }
    for matches in [100, 1000] {
        let mut server = Command::new(env!("CARGO_BIN_EXE_tetris-server"));
        server.args(["--max-per-address", "5000"]);
        measure(&format!("{matches} matches"), server, matches, start_match).await;

        let mut echo = Command::new(env::current_exe().unwrap());
        echo.arg("--echo");
        measure(&format!("{} sockets on a bare echo", 2 * matches), echo, matches, start_echoes)
            .await;
    }
}

type Tasks = tokio::task::JoinSet<()>;

async fn measure(
    name: &str,
    mut command: Command,
    pairs: u32,
    start: fn(&mut Tasks, Link, &Shared<Measurements>),
) {
    let mut server = Server::start_as(&mut command);
    server.discard_log();
    let began = Instant::now();
    let (mut tasks, measured) = (Tasks::new(), Shared::<Measurements>::default());
    for pair in 0..pairs {
        sleep_until(began + ARRIVING * pair / pairs).await;
        start(&mut tasks, Link::parse(&server.link(), pair.into()).unwrap(), &measured);
    }
    sleep_until(began + WARM_UP).await;
    let early = std::mem::take(&mut *measured.lock().unwrap());
    let busy_before = server.process.cpu_time();
    sleep(MEASURED).await;
    let Measurements { mut times, bytes_sent, dropped } =
        std::mem::take(&mut *measured.lock().unwrap());
    let busy = server.process.cpu_time().zip(busy_before).map(|(after, before)| after - before);
    let memory = server.process.peak_memory_in_kib();
    tasks.shutdown().await;
    drop(server);

    times.sort();
    let seconds = MEASURED.as_secs() as usize;
    let percentile =
        |share: usize| times.get(times.len() * share / 100).copied().unwrap_or_default();
    println!("{name}: {} relays a second", times.len() / seconds);
    // A player sends eight batches a second, except between rounds.
    if times.len() / seconds < 2 * 7 * pairs as usize {
        println!(
            "  too few: this machine could not make the whole load, so these results are void"
        );
    }
    println!("  median {:.2?}, 99th percentile {:.2?}", percentile(50), percentile(99));
    println!("  {} bytes a second from each socket", bytes_sent / seconds / (2 * pairs as usize));
    println!("  {} sockets dropped", early.dropped + dropped);
    if let Some((busy, kilobytes)) = busy.zip(memory) {
        let share = 100.0 * busy.div_duration_f64(MEASURED);
        println!("  server: {share:.0}% of one core, {} MB at most", kilobytes / 1000);
    }
}

fn small_buffers() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(1024))
}

async fn connect(link: &Link) -> WebSocketStream<TcpStream> {
    let address = link.server().trim_start_matches("http://").trim_end_matches('/');
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    client_async_with_config(link.socket_url(), stream, small_buffers()).await.unwrap().0
}

fn start_match(tasks: &mut Tasks, link: Link, measured: &Shared<Measurements>) {
    let in_flight: [InFlight; 2] = Default::default();
    tasks.spawn(play(link.clone(), 0, in_flight.clone(), measured.clone()));
    tasks.spawn(play(link, 1, in_flight, measured.clone()));
}

async fn play(link: Link, me: usize, in_flight: [InFlight; 2], measured: Shared<Measurements>) {
    let mut socket = connect(&link).await;
    let began = Instant::now();
    let now = || began.elapsed().as_micros() as u64;
    let style = Style { is_blind: true, ..Style::dropping_at(me as u64 * 37_000) };
    let mut player = Player::new(Client::new(0, "Load", 15, me as u128), style, usize::MAX);
    player.wake(0);
    player.client.opened(0);
    let ending = |text: &str| text[text.rfind(':').unwrap_or(0)..].to_owned();
    while matches!(player.client.status(), Status::Connecting | Status::Joined) {
        let woke = now();
        for order in player.wake(woke) {
            let SocketCommand::Send(text) = order else { continue };
            measured.lock().unwrap().bytes_sent += text.len() + FRAME_HEADER;
            if text.starts_with(BATCH) {
                in_flight[me].lock().unwrap().push_back((ending(&text), Instant::now()));
            }
            _ = socket.send(Message::text(text)).await;
        }
        let wake = began + Duration::from_micros(player.next_wake(woke).unwrap_or(0));
        let text = tokio::select! {
            biased;
            message = socket.next() => match message {
                Some(Ok(Message::Text(text))) => text,
                _ => break,
            },
            () = sleep_until(wake) => continue,
        };
        if text.starts_with(BATCH) {
            // Those that were on their way when a round ended are never relayed.
            let (mut batches, ending) = (in_flight[1 - me].lock().unwrap(), ending(&text));
            let sent = std::iter::from_fn(|| batches.pop_front()).find(|(sent, _)| *sent == ending);
            measured.lock().unwrap().times.extend(sent.map(|(_, left)| left.elapsed()));
        }
        player.client.received(now(), &text);
    }
    measured.lock().unwrap().dropped += 1;
}

fn start_echoes(tasks: &mut Tasks, link: Link, measured: &Shared<Measurements>) {
    for _ in 0..2 {
        tasks.spawn(send_to_echo(link.clone(), measured.clone()));
    }
}

/// Sends as much, as often, as a player does.
async fn send_to_echo(link: Link, measured: Shared<Measurements>) {
    let mut socket = connect(&link).await;
    let text = "x".repeat(60);
    loop {
        let left = Instant::now();
        socket.send(Message::text(&text)).await.unwrap();
        socket.next().await.unwrap().unwrap();
        measured.lock().unwrap().times.push(left.elapsed());
        measured.lock().unwrap().bytes_sent += text.len() + FRAME_HEADER;
        sleep_until(left + Duration::from_secs(1) / 9).await;
    }
}

async fn echo() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("http://{}/", listener.local_addr().unwrap());
    while let Ok((stream, _)) = listener.accept().await {
        stream.set_nodelay(true).unwrap();
        tokio::spawn(async move {
            let Ok(mut socket) = accept_async_with_config(stream, small_buffers()).await else {
                return;
            };
            while let Some(Ok(message)) = socket.next().await {
                _ = socket.send(message).await;
            }
        });
    }
}
