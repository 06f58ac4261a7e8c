//! What a game adds up to: keys, faults, splits and where each piece began.

use tetris_core::{Call, Event, Falling, Fault, Finesse, Game, Landing, Micros, Origin};

pub(super) const LINES_A_SPLIT: u32 = 10;

/// A place to cut a recording: after so many calls, at this time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cut {
    pub(crate) calls: usize,
    pub(crate) at: Micros,
}

/// A piece that was placed with a finesse fault, or that covered a hole, or both.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    /// Which piece of the game, from 0.
    pub(crate) number: usize,
    pub(crate) place: Falling,
    pub(crate) fault: Option<Fault>,
    pub(crate) covered_a_hole: bool,
}

pub(crate) struct Tally {
    finesse: Finesse,
    presses: u64,
    /// The presses up to the last landing.
    pub(crate) keys: u64,
    pub(crate) faults: u32,
    pub(crate) mistakes: Vec<Mistake>,
    pub(crate) sent: u32,
    pub(super) raised: u32,
    pub(super) received: u32,
    /// When each tenth line went.
    pub(crate) splits: Vec<Micros>,
    /// Where each piece began, after whatever the mode did to the board.
    pub(super) starts: Vec<Cut>,
}

impl Default for Tally {
    fn default() -> Self {
        Self {
            finesse: Finesse::default(),
            presses: 0,
            keys: 0,
            faults: 0,
            mistakes: Vec::new(),
            sent: 0,
            raised: 0,
            received: 0,
            splits: Vec::new(),
            starts: vec![Cut::default()],
        }
    }
}

impl Tally {
    pub(super) fn watch(
        &mut self,
        event: Event,
        calls: usize,
        game: &Game,
        landing: Option<&Landing>,
    ) {
        let (here, number) = (Cut { calls, at: event.at }, self.starts.len() - 1);
        match event.call {
            Call::Steer(_, origin) => self.presses += u64::from(origin != Origin::Repeated),
            Call::Receive { .. } => self.received += 1,
            Call::Raise { .. } => (self.raised, self.starts[number]) = (self.raised + 1, here),
            Call::Wipe => self.starts[number] = here,
            _ => {}
        }
        let fault = self.finesse.watch(event, game);
        let Some(&Landing { piece: place, sent, covered_a_hole, .. }) = landing else { return };
        self.starts.push(here);
        self.keys = self.presses;
        self.sent += sent;
        self.faults += u32::from(fault.is_some());
        if fault.is_some() || covered_a_hole {
            self.mistakes.push(Mistake { number, place, fault, covered_a_hole });
        }
        self.splits.resize((game.lines() / LINES_A_SPLIT) as usize, event.at);
    }
}
