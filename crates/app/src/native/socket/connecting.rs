//! Opening a WebSocket to whichever of a host's addresses answers first.

use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tetris_net::limits::MOST_BYTES_FROM_A_SERVER;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, HandshakeError, WebSocket};

use crate::base::{SocketEvent, SocketFault};

/// For each step of a handshake.
const PATIENCE: Duration = Duration::from_secs(8);
/// An address gets so long before the next is tried beside it.
const HEAD_START: Duration = Duration::from_millis(250);
const MOST_ADDRESSES: usize = 8;
/// For a server that reads nothing.
const MOST_BYTES_UNSENT: usize = 1_000_000;

pub(super) struct OpenSocket {
    pub(super) socket: WebSocket<MaybeTlsStream<TcpStream>>,
    /// The same connection, under any TLS.
    pub(super) stream: TcpStream,
}

/// An error is the event that reports it.
pub(super) fn connect(url: &str) -> Result<OpenSocket, SocketEvent> {
    connect_to_any(url, addresses_of(url).ok_or(SocketEvent::Lost)?)
}

fn addresses_of(url: &str) -> Option<Vec<SocketAddr>> {
    let request = url.into_client_request().ok()?;
    let uri = request.uri();
    let usual_port = if uri.scheme_str() == Some("wss") { 443 } else { 80 };
    let place = (uri.host()?.trim_matches(['[', ']']), uri.port_u16().unwrap_or(usual_port));
    Some(place.to_socket_addrs().ok()?.take(MOST_ADDRESSES).collect())
}

fn connect_to_any(url: &str, addresses: Vec<SocketAddr>) -> Result<OpenSocket, SocketEvent> {
    let (sender, results) = mpsc::channel();
    let mut last_event = SocketEvent::Lost;
    let mut take = |result: Result<OpenSocket, SocketEvent>| match result {
        Ok(socket) => Some(socket),
        Err(SocketEvent::Lost) => None,
        Err(fault) => {
            last_event = fault;
            None
        }
    };
    for address in addresses {
        let (sender, url) = (sender.clone(), url.to_owned());
        _ = thread::Builder::new().spawn(move || _ = sender.send(handshake(&url, address)));
        if let Some(socket) = results.recv_timeout(HEAD_START).ok().and_then(&mut take) {
            return Ok(socket);
        }
    }
    drop(sender);
    results.into_iter().find_map(take).ok_or(last_event)
}

fn handshake(url: &str, address: SocketAddr) -> Result<OpenSocket, SocketEvent> {
    let streams = TcpStream::connect_timeout(&address, PATIENCE).and_then(|stream| {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok((stream.try_clone()?, stream))
    });
    let (own, stream) = streams.map_err(|_| SocketEvent::Lost)?;
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_write_buffer_size(MOST_BYTES_UNSENT)
        .max_message_size(Some(MOST_BYTES_FROM_A_SERVER))
        .max_frame_size(Some(MOST_BYTES_FROM_A_SERVER));
    match tungstenite::client_tls_with_config(url, own, Some(config), None) {
        Ok((socket, _)) => Ok(OpenSocket { socket, stream }),
        Err(HandshakeError::Failure(error)) => Err(event_for(&error)),
        Err(HandshakeError::Interrupted(_)) => Err(SocketEvent::Lost),
    }
}

pub(super) fn event_for(error: &Error) -> SocketEvent {
    SocketEvent::Failed(match error {
        Error::Http(answer) if answer.status().is_redirection() => SocketFault::Redirect,
        Error::Capacity(_) => SocketFault::TooBig,
        error if is_about_a_certificate(error) => SocketFault::Certificate,
        _ => return SocketEvent::Lost,
    })
}

/// These systems' own TLS does not tell its faults apart.
#[cfg(any(windows, target_os = "macos"))]
fn is_about_a_certificate(error: &Error) -> bool {
    matches!(error, Error::Tls(_))
}

#[cfg(not(any(windows, target_os = "macos")))]
fn is_about_a_certificate(error: &Error) -> bool {
    let Error::Io(error) = error else { return false };
    let cause = error.get_ref().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(rustls::Error::InvalidCertificate(_)))
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn an_address_that_never_answers_does_not_keep_the_next_from_being_tried() {
        let [dead, live] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let addresses = [&dead, &live].map(|listener| listener.local_addr().unwrap());
        thread::spawn(move || tungstenite::accept(live.accept().unwrap().0).map(drop).unwrap());
        let open = connect_to_any("ws://example.test/ws", addresses.to_vec()).ok().unwrap();
        assert_eq!(open.stream.peer_addr().unwrap(), addresses[1]);
    }
}
