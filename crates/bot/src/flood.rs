//! Where one piece can get to, worked out for all of its places at once.
//!
//! Over a low stack, which is nearly always, each piece has its own copy of the code with the
//! loops over orientations and kicks written out. Every shift is then by a constant.

use fearless_simd::Simd;
use tetris_core::{Falling, Piece};

use crate::cell_set::{CellSet, LowSet, MOST_HEIGHT, WholeSet};
use crate::shape::{SHAPES, Shape, place_of};

/// A loop that is written out, except for [`WholeSet`], where that would gain little and cost much.
macro_rules! each {
    ($index:ident in [$($value:literal),*] $body:block) => {
        if Set::IS_UNROLLED {
            $({ let $index: usize = $value; $body })*
        } else {
            for $index in [$($value),*] $body
        }
    };
}

/// A set of places for each orientation.
pub(crate) type Places<Set> = [Set; 4];

/// The places that a turn leads to.
pub(crate) struct Turned<Set> {
    pub(crate) by_any_kick: Places<Set>,
    pub(crate) by_last_kick: Places<Set>,
}

impl<Set: CellSet> Turned<Set> {
    #[inline(always)]
    pub(crate) fn nowhere(empty: Set) -> Self {
        Self { by_any_kick: [empty; 4], by_last_kick: [empty; 4] }
    }
}

/// The resting places of a new piece over a stack no taller than [`MOST_HEIGHT`]. Of orientations
/// that look alike, the first gets them all. For a T, `turned` is filled in if it is given.
#[inline(always)]
pub(crate) fn from_above<S: Simd>(
    piece: Piece,
    filled: LowSet<S>,
    turned: Option<&mut Turned<LowSet<S>>>,
) -> Places<LowSet<S>> {
    match piece {
        Piece::I => specialised::<S, { Piece::I as usize }>(filled, None),
        Piece::O => specialised::<S, { Piece::O as usize }>(filled, None),
        Piece::T => specialised::<S, { Piece::T as usize }>(filled, turned),
        Piece::S => specialised::<S, { Piece::S as usize }>(filled, None),
        Piece::Z => specialised::<S, { Piece::Z as usize }>(filled, None),
        Piece::J => specialised::<S, { Piece::J as usize }>(filled, None),
        Piece::L => specialised::<S, { Piece::L as usize }>(filled, None),
    }
}

#[inline(never)]
fn specialised<S: Simd, const PIECE: usize>(
    filled: LowSet<S>,
    turned: Option<&mut Turned<LowSet<S>>>,
) -> Places<LowSet<S>> {
    filled.simd().vectorize(
        #[inline(always)]
        || {
            let shapes = const { &Shape::all_of(Piece::ALL[PIECE]) };
            let turned = turned.filter(|_| PIECE == Piece::T as usize);
            Flood::new(shapes, filled, false).drop_from_above(turned)
        },
    )
}

/// Like [`from_above`], from one place and over any stack. With `instant_gravity`, the piece is at the bottom
/// after every key.
pub(crate) fn from_a_place(
    falling: Falling,
    filled: WholeSet,
    instant_gravity: bool,
    turned: Option<&mut Turned<WholeSet>>,
) -> Places<WholeSet> {
    let mut flood = Flood::new(&SHAPES[falling.piece() as usize], filled, instant_gravity);
    flood.add(falling.orientation() as usize, WholeSet::of(place_of(falling)));
    flood.finish(turned.filter(|_| falling.piece() == Piece::T))
}

struct Flood<Set> {
    shapes: &'static [Shape; 4],
    fits: Places<Set>,
    reached: Places<Set>,
    instant_gravity: bool,
}

impl<Set: CellSet> Flood<Set> {
    #[inline(always)]
    fn new(shapes: &'static [Shape; 4], filled: Set, instant_gravity: bool) -> Self {
        let mut fits = [filled.empty(); 4];
        each!(facing in [0, 1, 2, 3] {
            let shape = &shapes[shapes[facing].canonical];
            fits[facing] = filled.inside(shape.size, 0);
            each!(square in [0, 1, 2, 3] {
                let (dx, dy) = shape.cells[square];
                fits[facing] = fits[facing] - filled.shifted((-dx, -dy));
            });
        });
        Self { shapes, fits, reached: [filled.empty(); 4], instant_gravity }
    }

    #[inline(always)]
    fn empty(&self) -> Set {
        self.fits[0].empty()
    }

    #[inline(always)]
    fn drop_from_above(mut self, turned: Option<&mut Turned<Set>>) -> Places<Set> {
        each!(facing in [0, 1, 2, 3] {
            let above = self.empty().inside(self.shapes[facing].size, MOST_HEIGHT);
            self.add(facing, above);
        });
        // One step under an overhang is often all that is needed, and costs less than a test.
        self.slide();
        if turned.is_none() && self.is_complete() {
            return self.found();
        }
        self.finish(turned)
    }

    #[inline(always)]
    fn resting(&self, facing: usize) -> Set {
        self.fits[facing] - self.fits[facing].shifted((0, 1))
    }

    /// Adds places and all below them. Gives those that are new.
    #[inline(always)]
    fn add(&mut self, facing: usize, places: Set) -> Set {
        let mut places = places.fallen(self.fits[facing]);
        if self.instant_gravity {
            places = places & self.resting(facing);
        }
        let new = places - self.reached[facing];
        self.reached[facing] = self.reached[facing] | places;
        new
    }

    /// The places one column from those reached.
    #[inline(always)]
    fn beside(&self, facing: usize) -> Set {
        let reached = self.reached[facing];
        (reached.shifted((-1, 0)) | reached.shifted((1, 0))) & self.fits[facing]
    }

    /// Takes one step to each side. Gives the places that are new, in any orientation.
    #[inline(always)]
    fn slide(&mut self) -> Set {
        let mut new = self.empty();
        each!(facing in [0, 1, 2, 3] {
            new = new | self.add(facing, self.beside(facing));
        });
        new
    }

    /// Turns and slides until nothing is new or, unless `turned` is wanted, nothing is missing.
    /// A round does every step even if few are needed, which is quicker than choosing.
    #[inline(always)]
    fn finish(mut self, mut turned: Option<&mut Turned<Set>>) -> Places<Set> {
        loop {
            // From a single place there is far to go, and turning is slow in plain words.
            while !Set::IS_UNROLLED && !self.slide().is_empty() {}
            let (mut arrived, mut new) = ([self.empty(); 4], self.empty());
            each!(to in [0, 1, 2, 3] {
                arrived[to] = self.beside(to) | self.turn(to, turned.as_deref_mut());
            });
            each!(to in [0, 1, 2, 3] {
                new = new | self.add(to, arrived[to]);
            });
            if new.is_empty() || turned.is_none() && self.is_complete() {
                return self.found();
            }
        }
    }

    /// Where turns into an orientation take the places reached. Each kick takes those that it
    /// fits, and leaves the rest to the next.
    #[inline(always)]
    fn turn(&self, to: usize, mut turned: Option<&mut Turned<Set>>) -> Set {
        let fits = self.fits[to];
        // A shift sideways is the costly one, so kicks that go as far sideways share it.
        let mut by_columns = [self.empty(); 7];
        each!(way in [0, 1] {
            let from = (to + [3, 1][way]) % 4;
            let mut left = self.reached[from];
            let kicks = &self.shapes[from].kicks[way];
            each!(kick in [0, 1, 2, 3, 4] {
                if let Some(&(dx, dy)) = kicks[..kick].last() {
                    left = left - fits.shifted((-dx, 0)).shifted((0, -dy));
                }
                let (dx, dy) = kicks[kick];
                let group = &mut by_columns[(dx + 3) as usize];
                *group = *group | left.shifted((0, dy));
                if kick == 4 && let Some(turned) = &mut turned {
                    let arrived = left.shifted((dx, dy)) & fits;
                    turned.by_last_kick[to] = turned.by_last_kick[to] | arrived;
                }
            });
        });
        let mut arrived = self.empty();
        each!(group in [0, 1, 2, 3, 4, 5, 6] {
            arrived = arrived | by_columns[group].shifted((group as i32 - 3, 0)) & fits;
        });
        if let Some(turned) = turned {
            turned.by_any_kick[to] = turned.by_any_kick[to] | arrived;
        }
        arrived
    }

    #[inline(always)]
    fn found(&self) -> Places<Set> {
        let mut found = [self.empty(); 4];
        each!(facing in [0, 1, 2, 3] {
            let canonical = self.shapes[facing].canonical;
            found[canonical] = found[canonical] | self.reached[facing] & self.resting(canonical);
        });
        found
    }

    /// Whether every resting place has been reached.
    #[inline(always)]
    fn is_complete(&self) -> bool {
        let (found, mut missing) = (self.found(), self.empty());
        each!(facing in [0, 1, 2, 3] {
            if self.shapes[facing].canonical == facing {
                missing = missing | (self.resting(facing) - found[facing]);
            }
        });
        missing.is_empty()
    }
}
