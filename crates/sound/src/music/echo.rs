//! An echo for the music: each side comes back on the other, fainter and duller.

use crate::voice::Block;

const LEFT_SECONDS: f32 = 0.137;
const RIGHT_SECONDS: f32 = 0.211;
/// How much comes back.
const LEVEL: f32 = 0.3;
/// What comes back lies between these frequencies. An echo of the bass would blur it.
const LOW_HERTZ: f32 = 350.0;
const HIGH_HERTZ: f32 = 2500.0;

#[derive(Default)]
pub(super) struct Echo {
    left: Delay,
    right: Delay,
}

impl Echo {
    pub(super) fn add_to(&mut self, block: &mut Block, rate: f32) {
        self.left.set_up(LEFT_SECONDS, rate);
        self.right.set_up(RIGHT_SECONDS, rate);
        for frame in block {
            frame.left += self.left.oldest() * LEVEL;
            frame.right += self.right.oldest() * LEVEL;
            self.left.push(frame.right);
            self.right.push(frame.left);
        }
    }
}

#[derive(Default)]
struct Delay {
    samples: Vec<f32>,
    position: usize,
    below_low: LowPass,
    below_high: LowPass,
}

impl Delay {
    /// The rate changes when the device does.
    fn set_up(&mut self, seconds: f32, rate: f32) {
        let length = (seconds * rate) as usize;
        if self.samples.len() != length {
            *self = Self {
                samples: vec![0.0; length],
                position: 0,
                below_low: LowPass::new(LOW_HERTZ, rate),
                below_high: LowPass::new(HIGH_HERTZ, rate),
            };
        }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.position]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.position] = self.below_high.pass(sample) - self.below_low.pass(sample);
        self.position += 1;
        if self.position == self.samples.len() {
            self.position = 0;
        }
    }
}

#[derive(Default)]
struct LowPass {
    share: f32,
    level: f32,
}

impl LowPass {
    fn new(hertz: f32, rate: f32) -> Self {
        Self { share: 1.0 - (-std::f32::consts::TAU * hertz / rate).exp(), level: 0.0 }
    }

    fn pass(&mut self, sample: f32) -> f32 {
        self.level += (sample - self.level) * self.share;
        self.level
    }
}
