//! The protocol on made-up time.

mod deciding;
mod formats;
mod ledger;
mod limits;
mod links;
mod raw_room;
mod rooms;
mod rude_servers;
mod simulation;
mod trouble;
mod world;
