//! A small neural network that corrects what the weights make of a position. It has one hidden
//! layer, and works in whole numbers, so every machine gives the same answer.

use std::sync::{Arc, LazyLock};

use fearless_simd::prelude::*;
use fearless_simd::{Level, i8x32, i32x8};

use crate::evaluate::{LANES, STACK_INPUT_KINDS, Stack, Stacks};
use crate::search::State;
use crate::search::outlook::{DISTANCES, MOST_KNOWN, Outlook};
use crate::simd::with_simd;
use crate::weights::{TUNED, Term, Weights};

pub(crate) const HIDDEN: usize = 32;
/// Where each family of inputs begins, after those of the stack.
const DISTANCE: usize = STACK_INPUT_KINDS;
const KNOWN: usize = DISTANCE + 7 * DISTANCES;
const SPARE: usize = KNOWN + MOST_KNOWN + 1;
const CHAIN: usize = SPARE + 7;
const WAIT: usize = CHAIN + 2 * 8;
#[cfg(not(target_family = "wasm"))]
pub(crate) const INPUTS: usize = WAIT + 3 * 8;
/// The output, shifted right by this much, is in the same points as the weights.
pub(crate) const OUTPUT_SHIFT: u32 = 3;

/// It is aligned so that no vector lies across two cache lines.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(crate) struct Layer(pub(crate) [i8; HIDDEN]);

/// The output of `tetris-cli tune --save`.
pub(crate) static TRAINED: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("network.bin"))));

#[derive(Clone, Debug)]
pub(crate) struct Network {
    /// The weights that it corrects.
    pub(crate) weights: Weights,
    /// From each input to the hidden layer.
    pub(crate) inputs: Vec<Layer>,
    pub(crate) output: Layer,
}

/// The inputs for what a position has besides its stack.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StateInputs([u16; 3]);

impl StateInputs {
    #[inline(always)]
    pub(crate) fn of(state: &State, stack: &Stack, outlook: &Outlook) -> Self {
        let chain = 8 * u32::from(state.chain.back_to_back()) + state.chain.combo().min(7);
        let wait = 8 * stack.ready_slots + state.t_waits(outlook)[0].min(7);
        Self(
            [SPARE + state.spare as usize, CHAIN + chain as usize, WAIT + wait as usize]
                .map(|it| it as u16),
        )
    }
}

fn outlook_inputs(outlook: &Outlook) -> impl Iterator<Item = usize> {
    let distances = outlook.distances.into_iter().enumerate();
    let distances = distances.map(|(piece, distance)| DISTANCE + piece * DISTANCES + distance);
    distances.chain([KNOWN + outlook.known])
}

/// Every input that is on for one position.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn all_inputs(
    outlook: &Outlook,
    stack: impl Iterator<Item = usize>,
    state: StateInputs,
) -> Vec<usize> {
    outlook_inputs(outlook).chain(stack).chain(state.0.map(usize::from)).collect()
}

impl Network {
    /// A clear earns its attack and pays the same for each row, so the network alone decides
    /// which clears are worth making.
    pub(crate) const WEIGHTS: Weights = TUNED.with(&[
        (Term::Clear1, -150),
        (Term::Clear2, -300),
        (Term::Clear3, -450),
        (Term::Clear4, -600),
        (Term::Mini, -150),
        (Term::Spin1, -150),
        (Term::Spin2, -300),
        (Term::Spin3, -450),
        (Term::PerfectClear, -300),
        (Term::WastedT, 0),
    ]);

    /// A byte for each weight: the output's, and then each input's.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let mut layers = bytes.as_chunks().0.iter().map(|layer| Layer(layer.map(u8::cast_signed)));
        let output = layers.next().expect("the file fits the network");
        Self { weights: Self::WEIGHTS, inputs: layers.collect(), output }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let layers = [&self.output].into_iter().chain(&self.inputs);
        layers.flat_map(|layer| layer.0.map(i8::cast_unsigned)).collect()
    }

    /// Adds its correction to the score of each stack.
    pub(crate) fn correct(
        &self,
        level: Level,
        outlook: &Outlook,
        stacks: &Stacks,
        states: &[StateInputs],
        scores: &mut [i32],
    ) {
        with_simd!(level, simd => {
            let (low_weights, high_weights) = i8x32::load_array(simd, self.output.0).widen();
            let mut shared = i8x32::splat(simd, 0);
            for input in outlook_inputs(outlook) {
                shared = self.add(shared, input);
            }
            // Each sum is a long chain of additions, so a whole batch of them is made side by side.
            let batches = stacks.inputs().zip(scores.chunks_mut(LANES)).zip(states.chunks(LANES));
            for ((inputs, scores), states) in batches {
                let mut sums = [shared; LANES];
                for lanes in inputs {
                    for lane in 0..LANES {
                        sums[lane] = self.add(sums[lane], lanes[lane] as u32 as usize);
                    }
                }
                for ((score, state), mut sum) in scores.iter_mut().zip(states).zip(sums) {
                    for input in state.0 {
                        sum = self.add(sum, input.into());
                    }
                    let (low, high) = sum.max(0).widen();
                    let products: i32x8<_> = low.pairwise_dot_product(low_weights)
                        + high.pairwise_dot_product(high_weights);
                    *score += products.reduce_sum() >> OUTPUT_SHIFT;
                }
            }
        });
    }

    #[inline(always)]
    fn add<S: Simd>(&self, sums: i8x32<S>, input: usize) -> i8x32<S> {
        sums.saturating_add(i8x32::load_array(sums.token(), self.inputs[input].0))
    }
}

#[cfg(test)]
mod tests {
    use tetris_core::Piece;

    use super::*;
    use crate::bitboard::Bitboard;
    use crate::moves::tests::boards;
    use crate::{moves, simd};

    fn plain_correction(network: &Network, inputs: &[usize]) -> i32 {
        let mut total = 0;
        for unit in 0..HIDDEN {
            let weights = inputs.iter().map(|&input| network.inputs[input].0[unit]);
            let sum = weights.fold(0, i8::saturating_add);
            total += i32::from(sum.max(0)) * i32::from(network.output.0[unit]);
        }
        total >> OUTPUT_SHIFT
    }

    #[test]
    fn the_file_fits_the_inputs_and_is_written_as_it_was_read() {
        assert_eq!(TRAINED.inputs.len(), INPUTS);
        assert!(TRAINED.to_bytes() == include_bytes!("network.bin"));
    }

    #[test]
    fn the_vector_and_the_plain_code_correct_alike() {
        for (number, board) in boards(200).enumerate() {
            let (well, mut placements) = (Bitboard::of(&board), Vec::new());
            moves::of_new(&well, Piece::ALL[number % 7], false, &mut placements);
            let (queue, bag) = Piece::ALL.split_at(number % 5);
            let outlook = Outlook::of(queue, bag);
            let state = StateInputs([SPARE + number % 7, CHAIN, WAIT].map(|it| it as u16));
            let states = vec![state; placements.len()];
            for level in simd::levels() {
                let (mut stacks, mut scores) = (Stacks::default(), vec![0; placements.len()]);
                stacks.judge(level, &well, &placements, &TUNED, true);
                TRAINED.correct(level, &outlook, &stacks, &states, &mut scores);
                for (index, &score) in scores.iter().enumerate() {
                    let inputs = all_inputs(&outlook, stacks.inputs_of(index), state);
                    assert!(stacks.inputs_of(index).all(|input| input < STACK_INPUT_KINDS));
                    assert_eq!(score, plain_correction(&TRAINED, &inputs), "{well:?}");
                }
            }
        }
    }
}
