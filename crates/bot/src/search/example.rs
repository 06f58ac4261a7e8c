//! Positions from a search, for the network to learn from.

use fearless_simd::Level;

use super::{Candidate, Search};
use crate::evaluate::Stacks;
use crate::network::{StateInputs, all_inputs};
use crate::position::Position;

/// A position as the search judged it.
pub(crate) struct Example {
    /// Its queue is what was left of the search's.
    pub(crate) position: Position,
    pub(crate) inputs: Vec<usize>,
    /// What the weights alone make of it.
    pub(crate) worth: i32,
}

impl Search {
    /// The position after so many moves of the best sequence, or all of it if it is shorter.
    pub(crate) fn example_on_the_way(&self, moves: usize) -> Option<Example> {
        let steps = self.steps_to(self.best?.end);
        Some(self.example(&steps[..moves.clamp(1, steps.len())]))
    }

    /// One of the positions that it expanded, chosen by any number.
    pub(crate) fn any_example(&self, choice: u64) -> Option<Example> {
        let index = choice.checked_rem(self.origins.len() as u64)?;
        Some(self.example(&self.steps_to(self.origins[index as usize])))
    }

    /// Lets go of the network, so that it can be changed without being copied.
    pub(crate) fn forget_the_network(&mut self) {
        self.network = None;
    }

    fn example(&self, steps: &[Candidate]) -> Example {
        let depth = steps.len() - 1;
        let Candidate { parent, placement, .. } = steps[depth];
        let (weights, outlook) = (&self.options.weights, &self.outlooks[depth]);
        let mut stacks = Stacks::default();
        stacks.judge(Level::new(), &self.nodes[parent as usize].well, &[placement], weights, true);
        let (node, stack) = (self.child(parent, depth, placement), stacks.get(0));
        let state = node.state;
        let queue = self.queue[depth + 1..].to_vec();
        Example {
            position: Position {
                well: node.well,
                hold: Some(state.spare),
                queue,
                chain: state.chain,
            },
            inputs: all_inputs(
                outlook,
                stacks.inputs_of(0),
                StateInputs::of(&state, &stack, outlook),
            ),
            worth: state.worth(&stack, outlook, weights),
        }
    }
}
