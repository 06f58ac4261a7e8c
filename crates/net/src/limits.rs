//! The protocol's numbers. docs/online.md states them.

use std::ops::RangeInclusive;

use tetris_core::Micros;

pub(crate) const MILLISECOND: Micros = 1_000;
pub(crate) const SECOND: Micros = 1_000_000;
const MINUTE: Micros = 60 * SECOND;

pub(crate) const VERSION: u64 = 2;

/// The longest message that a client may send.
pub const MOST_BYTES: usize = 4096;
/// The longest message that a server may send.
pub const MOST_BYTES_FROM_A_SERVER: usize = 128 * 1024;
/// The longest name, in characters.
pub const LONGEST_NAME: usize = 16;
/// In one room, bots included.
pub const MOST_PEOPLE: usize = 64;
/// In one room. They all think on one person's machine.
pub const MOST_BOTS: usize = 7;
/// In the teams format.
pub const MOST_TEAMS: u8 = 4;
/// The shares of garbage that a player can be given, in percent.
pub const HANDICAPS: RangeInclusive<u32> = 25..=200;
/// Of earlier launches, in one hello.
pub const MOST_EARLIER_SECRETS: usize = 8;
/// The most rounds that a match can be played to.
pub const MOST_WINS: u32 = 15;
/// A seed of so many bits is exact in the numbers of any JSON reader.
pub const SEED_BITS: u32 = 48;

/// Of one player in one round.
pub(crate) const MOST_CALLS: usize = 100_000;
/// These two end a match, just before a game's file could no longer hold it.
pub(crate) const MOST_CALLS_A_MATCH: usize = 1_500_000;
pub(crate) const MOST_PIECES_A_MATCH: u32 = 95_000;
/// A round that lasts this long is judged as it stands.
pub(crate) const LONGEST_BATTLE: Micros = 15 * MINUTE;
pub(crate) const LONGEST_RACE: Micros = 60 * MINUTE;

/// A round of at most so many seats halts for a player who is away.
pub(crate) const MOST_SEATS_THAT_HALT: usize = 2;
/// A player who says nothing for this long is away.
pub(crate) const SILENCE: Micros = 2 * SECOND;
/// How long a player may be away at once, and in a whole match.
pub(crate) const GRACE: Micros = 20 * SECOND;
pub(crate) const GRACE_A_MATCH: Micros = 40 * SECOND;
/// How long a room keeps the place of somebody who is away, and how long they try to get back.
pub(crate) const PLACE_IS_KEPT: Micros = 10 * MINUTE + GRACE;
/// How far a player's clock may stray, and how late garbage may be recorded. An honest client can
/// meet a stall of just under `SILENCE` in each direction.
pub(crate) const ALLOWANCE: Micros = 5 * SECOND;

pub(crate) const HELLO_WAIT: Micros = 10 * SECOND;
/// A browser may wake a hidden page only once a minute.
pub(crate) const IDLE_SOCKET: Micros = 90 * SECOND;
/// With no match in play.
pub(crate) const IDLE_ROOM: Micros = 60 * MINUTE;

/// How long the ready wait for the others, when they are more than half and when they are not.
pub(crate) const WAIT_FOR_A_FEW: Micros = 20 * SECOND;
pub(crate) const WAIT_FOR_MANY: Micros = 60 * SECOND;
pub(crate) const COUNTDOWN: Micros = 1_500 * MILLISECOND;
pub(crate) const BETWEEN_ROUNDS: Micros = 2 * SECOND;

/// How often a player sends their calls. The server passes them on a little more often.
pub(crate) fn batch_gap(seats: usize) -> Micros {
    if seats <= MOST_SEATS_THAT_HALT { 125 * MILLISECOND } else { 250 * MILLISECOND }
}
