//! What goes over the socket: one JSON value in each text message. Released forms never change.

use serde::{Deserialize, Serialize};
use tetris_core::{Attack, Micros};

use crate::calls::Calls;
use crate::limits::{MOST_BYTES, VERSION};
use crate::{Ending, Lobby, Reason, Side};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FromClient {
    Hello(Hello),
    Ready(bool),
    Queue(bool),
    Ping(Micros),
    Calls { round: u32, calls: Calls, until: Micros },
    Leave,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) version: u64,
    pub(crate) name: String,
    /// 32 hex digits.
    pub(crate) secret: String,
    pub(crate) first_to: u32,
    /// The seed of a match whose end the client has not heard.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) following: Option<u64>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FromServer {
    Lobby(Lobby),
    Pong(Micros),
    Match { seed: u64, first_to: u32, names: [String; 2], you: Option<Side> },
    Round(RoundSoFar),
    Run { from: Micros, wait: Micros },
    Halt { left: [Option<Micros>; 2] },
    Calls { side: Side, calls: Calls, until: Micros },
    Garbage { after: usize, attacks: Vec<AttackMessage> },
    RoundOver(RoundOver),
    MatchOver { ending: Ending, unfinished: Option<RoundOver> },
    Closed { reason: Reason },
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RoundSoFar {
    /// No other round in the room has it.
    pub(crate) id: u32,
    pub(crate) calls: [Calls; 2],
    pub(crate) until: [Micros; 2],
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RoundOver {
    pub(crate) id: u32,
    pub(crate) winner: Option<Side>,
    pub(crate) length: Micros,
    pub(crate) calls: [Calls; 2],
}

/// Core's [`Attack`], under the protocol's names.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct AttackMessage {
    rows: u8,
    hole: u8,
    by: Micros,
}

impl AttackMessage {
    pub(crate) fn of(&Attack { rows, hole, deadline }: &Attack) -> Self {
        Self { rows, hole, by: deadline }
    }

    pub(crate) fn attack(&self) -> Attack {
        Attack { rows: self.rows, hole: self.hole, deadline: self.by }
    }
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
        match serde_json::from_str(text) {
            Ok(AnyVersion::Hello { version }) if version != VERSION => Err(Reason::OtherVersion),
            _ => serde_json::from_str(text).map_err(|_| Reason::Nonsense),
        }
    }
}
