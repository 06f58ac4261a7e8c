//! The protocol on made-up time.

mod deciding;
mod ledger;
mod limits;
mod links;
mod raw_room;
mod rooms;
mod simulation;
mod trouble;
mod world;
