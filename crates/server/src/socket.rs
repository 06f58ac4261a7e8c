//! One WebSocket: carries text to its room and back.

use std::collections::HashMap;
use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use tetris_net::limits::{GRACE, MOST_BYTES};
use tetris_net::{Code, Reason};
use tokio::time::{sleep, timeout};

use crate::Server;
use crate::rooms::Rooms;

/// A socket that takes longer than this over one message is a slow reader.
const WRITE_WAIT: Duration = Duration::from_secs(5);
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
        let permit = server.sockets.acquire(address);
        let reason = match query.get("room").and_then(|code| Code::parse(code)) {
            _ if permit.is_none() => Some(Reason::TooManyConnections),
            None => Some(Reason::WrongCode),
            Some(code) => relay(&mut socket, &server.rooms, &code).await,
        };
        if let Some(reason) = reason {
            close(socket, reason).await;
        } else {
            // It still counts while its place is kept, or one address could hold every room.
            drop(socket);
            sleep(Duration::from_micros(GRACE)).await;
        }
    })
}

/// Carries messages both ways. Gives the reason to close the socket with, or `None` if it broke.
async fn relay(socket: &mut WebSocket, rooms: &Rooms, code: &Code) -> Option<Reason> {
    let (id, mut inbox) = match rooms.join(code) {
        Ok(joined) => joined,
        Err(reason) => return Some(reason),
    };
    let fault = loop {
        tokio::select! {
            biased;
            outgoing = inbox.recv() => {
                let Some(Ok(text)) = outgoing else { return outgoing?.err() };
                match timeout(WRITE_WAIT, socket.send(Message::text(text))).await {
                    Ok(Ok(())) => {}
                    Ok(Err(_)) => break None,
                    Err(_) => break Some(Reason::SlowReader),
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

/// `None` for a connection that merely broke.
fn fault_in(error: &axum::Error) -> Option<Reason> {
    use tungstenite::Error::{Capacity, Protocol, Utf8};
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;

    match error.source()?.downcast_ref()? {
        Capacity(_) => Some(Reason::TooBig),
        Protocol(ResetWithoutClosingHandshake) => None,
        Protocol(_) | Utf8(_) => Some(Reason::Nonsense),
        _ => None,
    }
}

async fn close(mut socket: WebSocket, reason: Reason) {
    let send_reason = async {
        socket.send(Message::text(reason.closing_message())).await?;
        socket.send(Message::Close(None)).await
    };
    if let Ok(Ok(())) = timeout(WRITE_WAIT, send_reason).await {
        // Closing with input unread resets the connection, and the reason could be lost.
        sleep(CLOSE_WAIT).await;
    }
}
