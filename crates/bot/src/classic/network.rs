//! Judges a stack: what it will cost from here, in rows that are not cleared four at once and in
//! the risk of topping out. It is a small neural network with one hidden layer.

use std::sync::LazyLock;

use super::features::{Features, INPUTS};

pub(super) const HIDDEN: usize = 32;
/// A stored weight is a whole number of these.
const STEP: f32 = 1.0 / 512.0;

/// In thousands of points before the level multiplies them. Lower is better.
pub(super) type Cost = f32;
/// One for each piece that may have to be placed next.
pub(super) type Costs = [Cost; 7];
pub(super) type Layer = [f32; HIDDEN];

/// The output of `tetris-cli tune --rules classic`.
pub(super) static TUNED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

/// Sums and products are taken in a fixed order, so every machine gives the same answer.
#[derive(Clone)]
pub(super) struct Network {
    /// From each input to the hidden layer.
    pub(super) inputs: Vec<Layer>,
    /// From each hidden unit to each piece's cost. The eighth is only there to fill the vector.
    pub(super) outputs: [[f32; 8]; HIDDEN],
}

impl Network {
    /// Each weight is two bytes, the low one first.
    fn from_bytes(bytes: &[u8]) -> Self {
        let numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let weights: Vec<f32> = numbers.map(|number| f32::from(number) * STEP).collect();
        let (inputs, outputs) = weights.split_at(INPUTS * HIDDEN);
        let outputs = outputs.as_chunks().0.try_into().expect("the file fits the network");
        Self { inputs: inputs.as_chunks().0.to_vec(), outputs }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let weights = self.inputs.as_flattened().iter().chain(self.outputs.as_flattened());
        weights.flat_map(|weight| ((weight / STEP).round() as i16).to_le_bytes()).collect()
    }

    #[inline]
    pub(super) fn hidden(&self, features: &Features) -> Layer {
        let mut sums = [0.0; HIDDEN];
        for &input in &features.inputs {
            for (sum, weight) in sums.iter_mut().zip(&self.inputs[usize::from(input)]) {
                *sum += weight;
            }
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    #[inline]
    pub(super) fn costs(&self, hidden: &Layer) -> Costs {
        let mut costs = [0.0; 8];
        for (unit, weights) in hidden.iter().zip(&self.outputs) {
            for (cost, weight) in costs.iter_mut().zip(weights) {
                *cost += unit * weight;
            }
        }
        let [costs @ .., _] = costs;
        costs
    }
}
