//! One WebSocket: carries text to its room and back.

use std::collections::HashMap;
use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::Response;
use tetris_net::limits::MOST_BYTES;
use tetris_net::{Admission, Code, Reason};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::Server;
use crate::metered::OVER_THE_LIMIT;
use crate::outbox::Outgoing;

/// A socket that takes longer than this over one message is a slow reader.
const WRITE_WAIT: Duration = Duration::from_secs(5);
/// So is one that has not taken a message this long after it was ready, whatever came before it.
const LONGEST_DELAY: Duration = Duration::from_secs(30);
/// How long a closed client has to read its reason.
const CLOSE_WAIT: Duration = Duration::from_secs(1);

pub(crate) async fn upgrade(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<IpAddr>,
    Query(query): Query<HashMap<String, String>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let forwarded = headers.get("x-real-ip").and_then(|text| text.to_str().ok()?.parse().ok());
    let address = forwarded.filter(|_| server.options.behind_proxy).unwrap_or(peer);
    // The default buffer is 128 KB for each socket.
    let upgrade = upgrade.read_buffer_size(1024);
    let upgrade = upgrade.max_message_size(MOST_BYTES).max_frame_size(MOST_BYTES);
    upgrade.on_upgrade(move |mut socket| async move {
        let (permit, admission) = match server.sockets.acquire(address) {
            Some(permit) => (Some(permit), Admission::Anybody),
            None => (
                server.spare_sockets.acquire(address),
                Admission::OnlyBack(Reason::TooManyConnections),
            ),
        };
        let reason = match query.get("room").and_then(|code| Code::parse(code)) {
            // With no permit it must not linger, or their number would have no limit.
            _ if permit.is_none() => {
                return refuse(&mut socket, Reason::TooManyConnections, &server).await;
            }
            None => Some(Reason::WrongCode),
            Some(code) => relay(&mut socket, &server, &code, address, admission).await,
        };
        if let Some(reason) = reason {
            refuse(&mut socket, reason, &server).await;
            // Closing with input unread resets the connection, and the reason could be lost.
            sleep(CLOSE_WAIT).await;
        }
    })
}

/// Carries messages both ways. Gives the reason to close the socket with, or `None` if it broke.
async fn relay(
    socket: &mut WebSocket,
    server: &Server,
    code: &Code,
    address: IpAddr,
    admission: Admission,
) -> Option<Reason> {
    let rooms = &server.rooms;
    let (id, mut waiting) = match rooms.join(code, address, admission) {
        Ok(joined) => joined,
        Err(reason) => return Some(reason),
    };
    let fault = loop {
        tokio::select! {
            biased;
            next = waiting.take() => {
                let (outgoing, ready_at) = next?;
                let written = match outgoing {
                    Outgoing::Message(text) => write(socket, &[text], ready_at).await,
                    Outgoing::CatchUp(texts) => write(socket, &texts, ready_at).await,
                    Outgoing::Close(reason) => return Some(reason),
                };
                server.metrics.delay.observe(ready_at.elapsed().as_secs_f64());
                if let Err(fault) = written {
                    break fault;
                }
            }
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) => rooms.in_room(code, |room, now| room.received(now, id, &text)),
                // Counted as a message, so that these are no way round the limit on their rate.
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => rooms.in_room(code, |room, now| room.received_control(now, id)),
                Some(Ok(Message::Binary(_))) => break Some(Reason::Nonsense),
                Some(Ok(Message::Close(_))) | None => break None,
                Some(Err(error)) => break fault_in(&error),
            },
        }
        // A socket whose messages are already buffered would otherwise keep the thread.
        tokio::task::consume_budget().await;
    };
    match fault {
        Some(reason) => rooms.in_room(code, |room, now| room.expel(now, id, reason)),
        None => rooms.lost(code, id),
    }
    fault
}

/// An error is the reason to close the socket with, or `None` if it broke.
async fn write(
    socket: &mut WebSocket,
    texts: &[Arc<str>],
    ready_at: Instant,
) -> Result<(), Option<Reason>> {
    for text in texts {
        let deadline = (Instant::now() + WRITE_WAIT).min(ready_at + LONGEST_DELAY);
        let sent = timeout_at(deadline, socket.send(Message::text(&**text))).await;
        sent.map_err(|_| Some(Reason::SlowReader))?.map_err(|_| None)?;
    }
    Ok(())
}

/// `None` for a connection that merely broke.
fn fault_in(error: &axum::Error) -> Option<Reason> {
    use tungstenite::Error::{Capacity, Io, Protocol, Utf8};
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;

    match error.source()?.downcast_ref()? {
        Capacity(_) => Some(Reason::TooBig),
        Io(error) if error.kind() == OVER_THE_LIMIT => Some(Reason::Flood),
        Protocol(ResetWithoutClosingHandshake) => None,
        Protocol(_) | Utf8(_) => Some(Reason::Nonsense),
        _ => None,
    }
}

async fn refuse(socket: &mut WebSocket, reason: Reason, server: &Server) {
    server.metrics.count_closing(reason);
    let send_reason = async {
        socket.send(Message::text(reason.closing_message())).await?;
        socket.send(Message::Close(None)).await
    };
    _ = timeout(WRITE_WAIT, send_reason).await;
}
