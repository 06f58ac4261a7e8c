//! Playing online, against a room in memory.

mod crowds;
mod lobby;
mod matches;
mod offline;
mod random_trouble;
mod trouble;
mod typing;
mod world;
