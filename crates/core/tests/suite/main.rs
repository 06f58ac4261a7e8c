//! The rules, through the public API. One binary, so that it links once.

mod classic;
mod das_cut;
mod deals;
mod exchange;
mod finesse;
mod frames;
mod garbage;
mod gravity;
mod handling;
mod initial;
mod kicks;
mod lock_delay;
mod misdrops;
mod modern;
mod places;
mod properties;
mod scoring;
mod setup;
mod spelling;
mod spins;
mod support;
mod tutorials;
mod vocabulary;
