//! The network in fractions, which can take small steps, beside its copy in whole numbers.

use std::array::from_fn;
use std::sync::Arc;

use rand::Rng;

use crate::network::{HIDDEN, INPUTS, Network, OUTPUT_SHIFT};
use crate::weights::{ATTACK, Weights};

/// A stored weight of an input is a whole number of these.
const STEP: f32 = 1.0 / 16.0;
/// The output's weights learn from every example, so they take this share of a step.
const OUTPUT_RATE: f32 = 0.05;

type Layer = [f32; HIDDEN];

/// Its values are in rows of attack.
pub(super) struct Learner {
    inputs: Vec<Layer>,
    output: Layer,
    /// An input that has never been on stays zero here, which makes the file compress better.
    pub(super) network: Arc<Network>,
}

impl Learner {
    pub(super) fn new(random: &mut impl Rng) -> Self {
        let mut small = |_| 0.03 * ((random.next_u64() % 2001) as f32 / 1000.0 - 1.0);
        Self {
            inputs: (0..INPUTS).map(|_| from_fn(&mut small)).collect(),
            output: from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 }),
            network: Arc::new(Network::from_bytes(&vec![0; (1 + INPUTS) * HIDDEN])),
        }
    }

    pub(super) fn set_weights(&mut self, weights: Weights) {
        Arc::make_mut(&mut self.network).weights = weights;
    }

    pub(super) fn value(&self, inputs: &[usize]) -> f32 {
        self.hidden(inputs).iter().zip(self.output).map(|(unit, weight)| unit * weight).sum()
    }

    /// One step of gradient descent, which raises the value of these inputs if it is positive.
    pub(super) fn nudge(&mut self, inputs: &[usize], step: f32) {
        let hidden = self.hidden(inputs);
        let changes: Layer =
            from_fn(|unit| if hidden[unit] > 0.0 { step * self.output[unit] } else { 0.0 });
        let network = Arc::make_mut(&mut self.network);
        for &input in inputs {
            let layer = &mut self.inputs[input];
            *layer = from_fn(|unit| layer[unit] + changes[unit]);
            network.inputs[input].0 = layer.map(|weight| rounded(weight / STEP));
        }
        self.output = from_fn(|unit| self.output[unit] + OUTPUT_RATE * step * hidden[unit]);
        let scale = STEP * (ATTACK << OUTPUT_SHIFT) as f32;
        network.output.0 = self.output.map(|weight| rounded(weight * scale));
    }

    fn hidden(&self, inputs: &[usize]) -> Layer {
        let mut sums: Layer = [0.0; HIDDEN];
        for &input in inputs {
            sums = from_fn(|unit| sums[unit] + self.inputs[input][unit]);
        }
        sums.map(|sum| sum.max(0.0))
    }
}

/// Like `f32::round`, which is a slow call on x86-64.
fn rounded(number: f32) -> i8 {
    (number + 0.5_f32.copysign(number)) as i8
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn it_learns_to_tell_two_sets_of_inputs_apart() {
        let mut learner = Learner::new(&mut Xoshiro256PlusPlus::seed_from_u64(1));
        let lessons = [([0, 1, 2], 1.5), ([0, 1, 3], -1.0)];
        for (inputs, wanted) in lessons.iter().cycle().take(400) {
            learner.nudge(inputs, 0.05 * (wanted - learner.value(inputs)));
        }
        for (inputs, wanted) in lessons {
            assert!((learner.value(&inputs) - wanted).abs() < 0.01);
        }
        assert_eq!(learner.network.inputs[4].0, [0; HIDDEN]);
    }
}
