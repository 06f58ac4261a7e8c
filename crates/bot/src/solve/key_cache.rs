//! A set of bounded size, which may forget a key but never reports one that was not added.

use crate::search::mix;

const FEWEST: usize = 1 << 7;
/// 16 MB of keys.
const MOST: usize = 1 << 20;

/// No key may be 0. It starts small, since most searches are short.
#[derive(Default)]
pub(super) struct KeyCache {
    slots: Vec<u128>,
    added: usize,
}

impl KeyCache {
    pub(super) fn contains(&self, key: u128) -> bool {
        self.slots.get(self.slot(key)) == Some(&key)
    }

    pub(super) fn insert(&mut self, key: u128) {
        // It forgets everything as it grows: moving the keys would hold up a slice.
        if self.added >= self.slots.len() / 2 && self.slots.len() < MOST {
            (self.slots, self.added) = (vec![0; (self.slots.len() * 8).clamp(FEWEST, MOST)], 0);
        }
        let slot = self.slot(key);
        self.slots[slot] = key;
        self.added = self.added.saturating_add(1);
    }

    fn slot(&self, key: u128) -> usize {
        let hash = mix(mix(0, (key >> 64) as u64), key as u64);
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }
}
