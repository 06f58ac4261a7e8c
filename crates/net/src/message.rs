//! What goes over the socket: one JSON value in each text message. Released forms never change.

use serde::{Deserialize, Serialize};
use tetris_core::{Micros, Targeting};

use crate::calls::Calls;
use crate::limits::{MOST_BYTES, VERSION};
use crate::spelling::TargetingSpelling;
use crate::{Ending, Forfeit, Format, HostRequest, Lobby, Out, PersonId, Player, Reason};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FromClient {
    Hello(Hello),
    Name(String),
    Ready(bool),
    Watch(bool),
    Targeting(#[serde(with = "TargetingSpelling")] Targeting),
    Host(HostRequest),
    Ping(Micros),
    Calls { grant: u32, seats: Vec<SeatCalls> },
    Leave,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) version: u64,
    pub(crate) name: String,
    /// 32 hex digits.
    pub(crate) secret: String,
    /// Those of earlier launches, whose place this one takes if they are away.
    #[serde(default)]
    pub(crate) earlier: Vec<String>,
    /// What the room is made with, if nobody is in it. Without one, it is not made.
    pub(crate) format: Option<Format>,
    /// The seed of the last match whose end the client has heard.
    pub(crate) has_seen: Option<u64>,
}

/// A seat's number, some of its calls, and the game time before which no further call will come.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SeatCalls(pub(crate) u8, pub(crate) Calls, pub(crate) Micros);

/// What shows on the wells and is not in their calls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Marks {
    /// By seat.
    pub(crate) targets: Vec<Option<u8>>,
    pub(crate) away: Vec<u8>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FromServer {
    Welcome(PersonId),
    Lobby(Lobby),
    Pong(Micros),
    Match {
        seed: u64,
        format: Format,
        players: Vec<Player>,
    },
    /// More players, from the next round on.
    Joined(Vec<Player>),
    Round,
    /// The seats that this socket steers from now on.
    Steer {
        grant: u32,
        seats: Vec<u8>,
    },
    Run {
        from: Micros,
        wait: Micros,
    },
    Halt {
        seat: u8,
        left: Micros,
    },
    Calls {
        seats: Vec<SeatCalls>,
        #[serde(skip_serializing_if = "Option::is_none")]
        clock: Option<Micros>,
        #[serde(skip_serializing_if = "Option::is_none")]
        marks: Option<Marks>,
    },
    Garbage {
        seat: u8,
        after: usize,
        /// Each one's rows and hole.
        attacks: Vec<(u8, u8)>,
    },
    Out(u8, Out),
    Quit(u8, Forfeit),
    RoundOver {
        length: Micros,
        /// `None` if the match's end cut it short.
        places: Option<Vec<u32>>,
    },
    MatchOver(Ending),
    Closed {
        reason: Reason,
    },
}

pub(crate) fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("plain data always has a JSON form")
}

impl FromClient {
    pub(crate) fn decode(text: &str) -> Result<Self, Reason> {
        /// All that the first message of every version has in common.
        #[derive(Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum AnyVersion {
            Hello { version: u64 },
        }

        if text.len() > MOST_BYTES {
            return Err(Reason::TooBig);
        }
        let message = serde_json::from_str(text);
        if matches!(message, Err(_) | Ok(Self::Hello(_)))
            && let Ok(AnyVersion::Hello { version }) = serde_json::from_str(text)
            && version != VERSION
        {
            return Err(Reason::OtherVersion);
        }
        message.map_err(|_| Reason::Nonsense)
    }
}
