//! Lines of a few pieces, stepped through one piece at a time.

use tetris_core::SeatId;

use crate::base::{Direction, Key, words};
use crate::coach::Step;
use crate::controls::{Intent, MenuMove, Players, Scheme};
use crate::present;
use crate::screens::hints;
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Caption, ScreenKind, Tone, View, Well};

pub(in crate::screens) struct SteppedLine {
    /// One for each piece.
    pub(in crate::screens) wells: Vec<Well>,
}

impl SteppedLine {
    /// `known` is how many pieces of the deal may show, from the one in play at the start.
    pub(in crate::screens) fn new(name: &str, steps: &[Step], known: usize) -> Self {
        let in_hand =
            |step: &Step| step.before.placed() as usize + usize::from(step.before.hold().is_some());
        let well = |step: &Step| {
            let dealt = in_hand(step).saturating_sub(in_hand(&steps[0]));
            let mut well = present::step_well(step, known.saturating_sub(dealt));
            well.name = name.to_owned();
            let words = words::clear(&step.clear, step.before.rules().has_bonuses()).into_iter();
            well.callouts = words.map(|word| Caption::still(&word, Tone::Good)).collect();
            well
        };
        Self { wells: steps.iter().map(well).collect() }
    }
}

pub(in crate::screens) struct LinesScreen {
    title: &'static str,
    /// One page shows at a time, with its lines side by side.
    pages: Vec<Vec<SteppedLine>>,
    page: usize,
    step: usize,
}

impl LinesScreen {
    pub(in crate::screens) fn side_by_side(better: SteppedLine, played: SteppedLine) -> Self {
        Self { title: "Better and played", pages: vec![vec![better, played]], page: 0, step: 0 }
    }

    /// There must be at least one.
    pub(super) fn in_turn(title: &'static str, lines: Vec<SteppedLine>) -> Self {
        Self { title, pages: lines.into_iter().map(|line| vec![line]).collect(), page: 0, step: 0 }
    }

    fn steps(&self) -> usize {
        self.pages[self.page].iter().map(|line| line.wells.len()).max().unwrap_or(0).max(1)
    }

    fn heading(&self) -> String {
        let piece = format!("piece {} of {}", self.step + 1, self.steps());
        match self.pages.len() {
            1 => format!("{}: {piece}", self.title),
            count => format!("{} {} of {count}: {piece}", self.title, self.page + 1),
        }
    }
}

impl Screen for LinesScreen {
    fn view(&self, services: &Services) -> View {
        // A line that is shorter than the other stays on its last piece.
        let shown = |line: &SteppedLine| line.wells.get(self.step).or(line.wells.last()).cloned();
        let mut wells: Vec<Well> = self.pages[self.page].iter().filter_map(shown).collect();
        for (number, well) in (0..).zip(&mut wells) {
            well.seat = SeatId::new(number);
        }
        let mut keys = vec![(Key::Left, "step back"), (Key::Right, "step")];
        keys.extend((self.pages.len() > 1).then_some((Key::Down, "next line")));
        keys.push((Key::Esc, "back"));
        let hint = |(key, label)| hints::button(key, Scheme::Menu(Players::One), label, services);
        View {
            screen: ScreenKind::Study,
            heading: self.heading(),
            wells,
            hints: keys.into_iter().map(hint).collect(),
            ..View::default()
        }
    }

    fn handle_intent(&mut self, intent: Intent, _: &mut Services) -> Transition {
        match intent {
            Intent::Menu(MenuMove::Step(Direction::Back)) => {
                self.step = self.step.saturating_sub(1)
            }
            Intent::Menu(MenuMove::Step(Direction::Forward) | MenuMove::Choose) => {
                self.step = (self.step + 1).min(self.steps() - 1);
            }
            Intent::Menu(MenuMove::Cursor(direction)) if self.pages.len() > 1 => {
                (self.page, self.step) = (direction.index_beside(self.page, self.pages.len()), 0);
            }
            Intent::Back | Intent::Leave => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }
}
