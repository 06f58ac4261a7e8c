//! Many refereed rooms on one server, and as many sockets on a bare echo.
//!
//! The players are real clients, played by a hasty bot. An attack's delay runs from its sender's
//! socket to its target's. It is timed in every tenth room. Those rooms have a thread of their own,
//! because the others keep theirs so busy that its delays would hide the server's.

use std::env;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tetris_net::{Client, Link, SocketCommand, Status};
use tetris_testkit::Server;
use tetris_testkit::online::{Player, Style, joining};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Handle};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::{WebSocketStream, accept_async_with_config, client_async_with_config};
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

/// How many rooms, and how many players in each.
const LOADS: [(u32, usize); 5] = [(100, 4), (100, 8), (100, 16), (100, 32), (1000, 2)];
const ARRIVING: Duration = Duration::from_secs(5);
const WARM_UP: Duration = Duration::from_secs(12);
const MEASURED: Duration = Duration::from_secs(20);
const FRAME_HEADER: usize = 4;
const CALLS: &str = r#"{"calls":"#;

/// What the sockets saw since the warm-up.
#[derive(Default)]
struct Measurements {
    times: Vec<Duration>,
    bytes_received: usize,
    pieces: usize,
    /// Counted from the start.
    dropped: usize,
}

type Shared<T> = Arc<Mutex<T>>;

/// A room's attacks that have not arrived: the rows of each, and when it left.
type InFlight = Shared<Vec<(u64, Instant)>>;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if env::args().any(|word| word == "--echo") {
        return echo().await;
    }
    for (rooms, size) in LOADS {
        let mut server = Command::new(env!("CARGO_BIN_EXE_tetris-server"));
        server.args(["--max-per-address", "5000"]);
        println!("{rooms} rooms of {size}");
        measure(server, rooms, size, start_room).await;
    }
    let mut echo = Command::new(env::current_exe().unwrap());
    echo.arg("--echo");
    println!("3200 sockets on a bare echo");
    measure(echo, 100, 32, start_echoes).await;
}

type Tasks = tokio::task::JoinSet<()>;

#[derive(Clone)]
struct RoomLoad {
    link: Link,
    size: usize,
    is_timed: bool,
    measured: Shared<Measurements>,
}

fn runtime_on_another_thread() -> Handle {
    let runtime = Builder::new_current_thread().enable_all().build().unwrap();
    let handle = runtime.handle().clone();
    std::thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
    handle
}

async fn measure(mut command: Command, rooms: u32, size: usize, start: fn(&mut Tasks, RoomLoad)) {
    let mut server = Server::start_as(&mut command);
    server.discard_log();
    let began = Instant::now();
    let (mut tasks, measured) = (Tasks::new(), Shared::<Measurements>::default());
    let runtimes = [Handle::current(), runtime_on_another_thread()];
    for room in 0..rooms {
        sleep_until(began + ARRIVING * room / rooms).await;
        let link = Link::parse(&server.link(), room.into()).unwrap();
        let is_timed = room % 10 == 0;
        let _spawns_there = runtimes[usize::from(is_timed)].enter();
        start(&mut tasks, RoomLoad { link, size, is_timed, measured: measured.clone() });
    }
    sleep_until(began + WARM_UP).await;
    let early = std::mem::take(&mut *measured.lock().unwrap());
    let busy_before = server.process.cpu_time();
    sleep(MEASURED).await;
    let Measurements { mut times, bytes_received, pieces, dropped } =
        std::mem::take(&mut *measured.lock().unwrap());
    let busy = server.process.cpu_time().zip(busy_before).map(|(after, before)| after - before);
    let memory = server.process.peak_memory_in_kib();
    tasks.shutdown().await;

    times.sort();
    let player_seconds = MEASURED.as_secs_f64() * f64::from(rooms) * size as f64;
    let percentile =
        |share: usize| times.get(times.len() * share / 100).copied().unwrap_or_default();
    println!("  {} delays: median {:.2?}, 99% {:.2?}", times.len(), percentile(50), percentile(99));
    println!("  {:.1} pieces a second from each", pieces as f64 / player_seconds);
    println!("  {:.0} bytes a second to each", bytes_received as f64 / player_seconds);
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

fn start_room(tasks: &mut Tasks, room: RoomLoad) {
    let in_flight = InFlight::default();
    for me in 0..room.size {
        tasks.spawn(play(room.clone(), me, in_flight.clone()));
    }
}

async fn play(RoomLoad { link, size, is_timed, measured }: RoomLoad, me: usize, flights: InFlight) {
    let mut socket = connect(&link).await;
    let began = Instant::now();
    let now = || began.elapsed().as_micros() as u64;
    let style = Style { is_hasty: true, ..Style::bot(me as u64 * 31, 0, 0) };
    let mut player = Player::new(Client::new(0, joining("Load", me as u128, 15)), style, 0);
    player.wake(0);
    player.client.opened(0);
    let mut placed = 0;
    let mut alarm = std::pin::pin!(sleep_until(began));
    'playing: while matches!(player.client.status(), Status::Connecting | Status::Joined) {
        if player.client.lobby().is_some_and(|lobby| lobby.people.len() == size) {
            player.matches_wanted = usize::MAX;
        }
        let woke = now();
        let commands = player.wake(woke);
        if let Some(game) = player.games.first().map(|game| game.driver.game())
            && std::mem::replace(&mut placed, game.placed()) < game.placed()
        {
            measured.lock().unwrap().pieces += 1;
            let rows = game
                .last_landing()
                .map(|landing| landing.sent)
                .filter(|&rows| rows > 0 && is_timed);
            flights.lock().unwrap().extend(rows.map(|rows| (rows.into(), Instant::now())));
        }
        for command in commands {
            let SocketCommand::Send(text) = command else { continue };
            _ = socket.send(Message::text(text)).await;
        }
        let wake = began + Duration::from_micros(player.next_wake(woke).unwrap_or(0));
        alarm.as_mut().reset(wake);
        loop {
            let text = tokio::select! {
                biased;
                message = socket.next() => match message {
                    Some(Ok(Message::Text(text))) => text,
                    _ => break 'playing,
                },
                () = &mut alarm => break,
            };
            measured.lock().unwrap().bytes_received += text.len() + FRAME_HEADER;
            // Reading the others' wells would take more than this machine has to spare.
            if !text.starts_with(CALLS) {
                let delay = is_timed.then(|| delay_of_attack(&text, &flights)).flatten();
                measured.lock().unwrap().times.extend(delay);
                player.client.received(now(), &text);
                break;
            }
        }
    }
    measured.lock().unwrap().dropped += 1;
}

/// A message does not name the sender, so this takes the latest attack of its size. Mixing two up
/// keeps the mean, and can only lengthen the longest delay.
fn delay_of_attack(text: &str, flights: &InFlight) -> Option<Duration> {
    let message: Value = serde_json::from_str(text).ok()?;
    let rows = message["garbage"]["attacks"].as_array()?.last()?[0].as_u64()?;
    let mut flights = flights.lock().unwrap();
    let latest = flights.iter().rposition(|&(sent, _)| sent == rows)?;
    Some(flights.remove(latest).1.elapsed())
}

fn start_echoes(tasks: &mut Tasks, room: RoomLoad) {
    for _ in 0..room.size {
        tasks.spawn(send_to_echo(room.clone()));
    }
}

/// Sends as much, as often, as a player does.
async fn send_to_echo(RoomLoad { link, is_timed, measured, .. }: RoomLoad) {
    let mut socket = connect(&link).await;
    let text = "x".repeat(60);
    loop {
        let left = Instant::now();
        socket.send(Message::text(&text)).await.unwrap();
        socket.next().await.unwrap().unwrap();
        measured.lock().unwrap().times.extend(is_timed.then(|| left.elapsed()));
        measured.lock().unwrap().bytes_received += text.len() + FRAME_HEADER;
        sleep_until(left + Duration::from_secs(1) / 5).await;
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
