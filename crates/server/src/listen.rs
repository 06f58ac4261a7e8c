//! Accepts connections, and drops those that stay idle or are too many.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio::time::{sleep, timeout};
use tower_layer::Layer;

use crate::Options;
use crate::addresses::AddressLimit;
use crate::memory::{self, Pressure};
use crate::metered::Metered;

/// Left to itself, the system would hold megabytes for a client that reads nothing.
const SEND_BUFFER: u32 = 64 * 1024;
const BACKLOG: u32 = 1024;
/// A browser opens up to so many to fetch one page.
const CONNECTIONS_PER_PAGE: usize = 6;
/// Of a request with all its headers.
const MOST_HEADER_BYTES: usize = 16 * 1024;
const HEADER_WAIT: Duration = Duration::from_secs(10);
/// For a connection that does not become a WebSocket.
const LONGEST_HTTP_CONNECTION: Duration = Duration::from_secs(300);

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(crate) async fn serve(listener: TcpListener, routes: Router, options: &Options) {
    let most = options.max_per_address.saturating_mul(CONNECTIONS_PER_PAGE);
    let connections = AddressLimit::new(if options.behind_proxy { usize::MAX } else { most });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_WAIT).max_buf_size(MOST_HEADER_BYTES);
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely out of file descriptors, which only time will mend.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        if memory::pressure() == Pressure::Full {
            continue;
        }
        let Some(permit) = connections.acquire(peer.ip()) else { continue };
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(Extension(peer.ip()).layer(routes.clone()));
        let (reader, writer) = stream.into_split();
        let stream = tokio::io::join(Metered::new(reader), writer);
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            _ = timeout(LONGEST_HTTP_CONNECTION, connection).await;
            drop(permit);
        });
    }
}
