//! A WebSocket that never waits. Opening and closing, which must wait, each take a thread.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

use crate::base::{Network, SocketEvent};

/// For each of a host's addresses, and each step of the handshake.
const CONNECT_WAIT: Duration = Duration::from_secs(4);
/// For the server to take the last messages.
const CLOSE_WAIT: Duration = Duration::from_millis(500);
/// The longest message is two whole recordings.
const MOST_BYTES: usize = 8_000_000;

#[derive(Default)]
pub(super) struct Socket {
    state: State,
    closing: Option<JoinHandle<()>>,
}

#[derive(Default)]
enum State {
    #[default]
    Closed,
    /// Its sender is dropped if that fails.
    Opening(Receiver<Box<Connection>>),
    Open(Box<Connection>),
    /// A send has failed, and `take_event` has yet to report that.
    Broken,
}

type Connection = WebSocket<MaybeTlsStream<TcpStream>>;

impl Network for Socket {
    fn open(&mut self, url: &str) {
        let (sender, opened) = mpsc::channel();
        let url = url.to_owned();
        _ = thread::Builder::new().spawn(move || {
            if let Some(socket) = connect(&url) {
                _ = sender.send(Box::new(socket));
            }
        });
        self.state = State::Opening(opened);
    }

    fn send(&mut self, text: &str) {
        if let State::Open(socket) = &mut self.state
            && socket.send(Message::text(text)).is_err_and(|error| !would_block(&error))
        {
            self.state = State::Broken;
        }
    }

    fn close(&mut self) {
        if let State::Open(socket) = std::mem::take(&mut self.state) {
            self.closing = thread::Builder::new().spawn(|| close_gracefully(*socket)).ok();
        }
    }

    fn take_event(&mut self) -> Option<SocketEvent> {
        let event = match &mut self.state {
            State::Closed => return None,
            State::Opening(opened) => match opened.try_recv() {
                Ok(socket) => {
                    self.state = State::Open(socket);
                    SocketEvent::Opened
                }
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => SocketEvent::Lost,
            },
            State::Open(socket) => read(socket)?,
            State::Broken => SocketEvent::Lost,
        };
        if event == SocketEvent::Lost {
            self.state = State::Closed;
        }
        Some(event)
    }

    fn random(&mut self) -> u64 {
        getrandom::u64().expect("the system has randomness")
    }
}

/// Waits for the last messages to go out, so that a rival learns that this player has quit.
impl Drop for Socket {
    fn drop(&mut self) {
        if let Some(closing) = self.closing.take() {
            _ = closing.join();
        }
    }
}

fn connect(url: &str) -> Option<Connection> {
    let request = url.into_client_request().ok()?;
    let uri = request.uri();
    let usual_port = if uri.scheme_str() == Some("wss") { 443 } else { 80 };
    let place = (uri.host()?.trim_matches(['[', ']']), uri.port_u16().unwrap_or(usual_port));
    let mut addresses = place.to_socket_addrs().ok()?;
    let stream = addresses.find_map(|it| TcpStream::connect_timeout(&it, CONNECT_WAIT).ok())?;
    stream.set_nodelay(true).ok()?;
    stream.set_read_timeout(Some(CONNECT_WAIT)).ok()?;
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_message_size(Some(MOST_BYTES))
        .max_frame_size(Some(MOST_BYTES));
    let (socket, _) =
        tungstenite::client_tls_with_config(request, stream, Some(config), None).ok()?;
    tcp(&socket)?.set_nonblocking(true).ok()?;
    Some(socket)
}

fn tcp(socket: &Connection) -> Option<&TcpStream> {
    match socket.get_ref() {
        MaybeTlsStream::Plain(stream) => Some(stream),
        #[cfg(any(windows, target_os = "macos"))]
        MaybeTlsStream::NativeTls(stream) => Some(stream.get_ref()),
        #[cfg(not(any(windows, target_os = "macos")))]
        MaybeTlsStream::Rustls(stream) => Some(stream.get_ref()),
        _ => None,
    }
}

fn read(socket: &mut Connection) -> Option<SocketEvent> {
    match socket.read() {
        Ok(Message::Text(text)) => Some(SocketEvent::Text(text.as_str().to_owned())),
        Ok(Message::Close(_)) => Some(SocketEvent::Lost),
        Ok(_) => None,
        Err(error) if would_block(&error) => {
            // Whatever an earlier send left over. If this fails, so will the next read.
            _ = socket.flush();
            None
        }
        Err(_) => Some(SocketEvent::Lost),
    }
}

fn would_block(error: &tungstenite::Error) -> bool {
    let is_early =
        |error: &io::Error| matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted);
    matches!(error, tungstenite::Error::Io(error) if is_early(error))
}

/// Closing with anything unread resets the connection, which can lose what was sent last.
fn close_gracefully(mut socket: Connection) {
    let end = Instant::now() + CLOSE_WAIT;
    _ = socket.close(None);
    while Instant::now() < end {
        match socket.read() {
            Ok(_) => {}
            Err(error) if would_block(&error) => thread::sleep(Duration::from_millis(5)),
            Err(_) => return,
        }
    }
}
