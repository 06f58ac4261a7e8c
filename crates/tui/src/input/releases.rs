//! Whether a key is a tap or a press, in terminals that report releases, do not, or make them up.

use std::time::Duration;

use tetris_app::{Input, Key};

use crate::event::{KeyEvent, Motion};

/// No finger lets go this soon. Such a release was made up, as Windows does over ssh.
const INSTANT: Duration = Duration::from_millis(15);
/// The longest that a keyboard waits before it repeats a held key.
const REPEAT_DELAY: Duration = Duration::from_secs(1);

enum Releases {
    Absent,
    /// The terminal speaks the protocol, but may speak only part of it.
    Promised,
    Seen,
}

#[derive(Clone, Copy)]
struct KeyTime {
    key: Key,
    at: Duration,
}

pub(crate) struct Keyboard {
    releases: Releases,
    last_press: Option<KeyTime>,
    /// The last key came up the instant that it went down.
    made_up: Option<KeyTime>,
    /// That key again. It is a tap if it too comes up at once, so it waits to see.
    withheld: Option<KeyTime>,
}

impl Keyboard {
    pub(crate) fn new() -> Self {
        let releases = if cfg!(windows) { Releases::Seen } else { Releases::Absent };
        Self { releases, last_press: None, made_up: None, withheld: None }
    }

    pub(crate) fn expect_releases(&mut self) {
        if let Releases::Absent = self.releases {
            self.releases = Releases::Promised;
        }
    }

    /// Whether Ctrl and Alt arrive as keys of their own, which a game could be played with.
    pub(crate) fn reports_modifiers(&self) -> bool {
        cfg!(unix) && !matches!(self.releases, Releases::Absent)
    }

    /// When to call [`advance`](Self::advance).
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.withheld.map(|stroke| stroke.at + INSTANT)
    }

    /// The withheld press, once it has proved real.
    pub(crate) fn advance(&mut self, now: Duration) -> Option<Input> {
        let stroke = self.withheld.take_if(|stroke| now >= stroke.at + INSTANT)?;
        Some(Input::Press(stroke.key))
    }

    /// `is_down` is whether the app has the key down already.
    pub(crate) fn translate(
        &mut self,
        now: Duration,
        KeyEvent { key, motion, .. }: KeyEvent,
        is_down: bool,
        mut send: impl FnMut(Input),
    ) {
        let stroke = KeyTime { key, at: now };
        if let Some(withheld) = self.withheld.take() {
            if withheld.key == key && motion == Motion::Release {
                self.made_up = Some(stroke);
                return send(Input::Tap(key));
            }
            send(Input::Press(withheld.key));
        }
        match motion {
            Motion::Press => self.press(stroke, is_down, send),
            Motion::Repeat => {
                self.releases = Releases::Seen;
                send(Input::Press(key));
            }
            Motion::Release => {
                self.releases = Releases::Seen;
                self.made_up = stroke.follows(self.last_press, INSTANT).then_some(stroke);
                send(Input::Release(key));
            }
        }
    }

    fn press(&mut self, stroke: KeyTime, is_down: bool, mut send: impl FnMut(Input)) {
        let key = stroke.key;
        self.last_press = Some(stroke);
        // Sideways, a tap and a short press do the same, so there is nothing to wait for.
        let is_in_doubt = stroke.follows(self.made_up.take(), REPEAT_DELAY)
            && !matches!(key, Key::Left | Key::Right);
        match self.releases {
            Releases::Absent => send(Input::Tap(key)),
            // Pressed twice and never released: no releases are coming after all.
            Releases::Promised if is_down => {
                send(Input::ReleaseKeys);
                send(Input::Tap(key));
                self.releases = Releases::Absent;
            }
            Releases::Seen if is_in_doubt => self.withheld = Some(stroke),
            Releases::Promised | Releases::Seen => send(Input::Press(key)),
        }
    }
}

impl KeyTime {
    fn follows(self, earlier: Option<Self>, within: Duration) -> bool {
        earlier.is_some_and(|earlier| earlier.key == self.key && self.at < earlier.at + within)
    }
}

#[cfg(test)]
mod tests {
    use Motion::{Press, Release, Repeat};

    use super::*;

    const SPACE: Key = Key::Char(' ');
    const DOWN: Input = Input::Press(SPACE);
    const UP: Input = Input::Release(SPACE);
    const TAP: Input = Input::Tap(SPACE);

    /// What the app gets for the space bar's motions, which are so many milliseconds apart.
    fn sent(releases: Releases, apart: u64, motions: &[Motion]) -> Vec<Input> {
        let mut keyboard = Keyboard { releases, ..Keyboard::new() };
        let mut sent = Vec::new();
        let mut now = Duration::ZERO;
        for &motion in motions {
            let (event, is_down) =
                (KeyEvent { motion, ..KeyEvent::press(SPACE) }, sent.last() == Some(&DOWN));
            keyboard.translate(now, event, is_down, |input| sent.push(input));
            now += Duration::from_millis(apart);
        }
        sent.extend(keyboard.deadline().and_then(|deadline| keyboard.advance(deadline)));
        sent
    }

    #[test]
    fn on_windows_a_release_is_no_second_press() {
        assert_eq!(sent(Releases::Seen, 50, &[Press, Press, Release]), [DOWN, DOWN, UP]);
    }

    #[test]
    fn a_kept_promise_gives_presses_from_the_first_key() {
        let sent = sent(Releases::Promised, 50, &[Press, Repeat, Release, Press]);
        assert_eq!(sent, [DOWN, DOWN, UP, DOWN]);
    }

    #[test]
    fn a_broken_promise_leaves_no_key_stuck() {
        let sent = sent(Releases::Promised, 50, &[Press, Press, Press]);
        assert_eq!(sent, [DOWN, Input::ReleaseKeys, TAP, TAP]);
    }

    #[test]
    fn a_release_that_nobody_promised_ends_the_taps() {
        assert_eq!(sent(Releases::Absent, 50, &[Press, Release, Press]), [TAP, UP, DOWN]);
    }

    #[test]
    fn pairs_too_quick_for_a_finger_are_taps_from_the_second_on() {
        let pairs = [Press, Release].repeat(3);
        assert_eq!(sent(Releases::Seen, 14, &pairs), [DOWN, UP, TAP, TAP]);
        assert_eq!(sent(Releases::Seen, 15, &pairs), [DOWN, UP].repeat(3));
    }

    #[test]
    fn a_key_that_is_held_after_a_quick_pair_is_still_held() {
        assert_eq!(sent(Releases::Seen, 0, &[Press, Release, Press]), [DOWN, UP, DOWN]);
    }
}
