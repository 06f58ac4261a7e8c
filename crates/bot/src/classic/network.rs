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
    /// Each weight is two bytes, with its sign in the lowest bit. All the low bytes come first,
    /// which makes the file a quarter smaller when it is compressed.
    fn from_bytes(bytes: &[u8]) -> Self {
        let (lows, highs) = bytes.split_at(bytes.len() / 2);
        let words = lows.iter().zip(highs).map(|(&low, &high)| u16::from_le_bytes([low, high]));
        let numbers = words.map(|word| (word >> 1) as i16 ^ -((word & 1) as i16));
        let weights: Vec<f32> = numbers.map(|number| f32::from(number) * STEP).collect();
        let (inputs, outputs) = weights.split_at(INPUTS * HIDDEN);
        let outputs = outputs.as_chunks().0.try_into().expect("the file fits the network");
        Self { inputs: inputs.as_chunks().0.to_vec(), outputs }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let weights = self.inputs.as_flattened().iter().chain(self.outputs.as_flattened());
        let numbers = weights.map(|weight| (weight / STEP).round() as i16);
        let pairs = numbers.map(|number| (number << 1 ^ number >> 15).to_le_bytes());
        let (lows, highs): (Vec<u8>, Vec<u8>) = pairs.map(|[low, high]| (low, high)).unzip();
        [lows, highs].concat()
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

#[cfg(test)]
mod tests {
    #[test]
    fn the_network_is_written_as_it_was_read() {
        assert!(super::TUNED.to_bytes() == include_bytes!("network.bin"));
    }
}
