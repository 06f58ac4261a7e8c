//! Where a turn may move a piece: lists of offsets, of which the first that fits wins.

use crate::Cell;

/// One list for each orientation that the turn starts from.
pub(crate) type Lists = [&'static [Cell]; 4];

/// The lists of a clockwise, a half and an anticlockwise turn. An empty list refuses the turn.
pub(crate) type Kicks = [Lists; 3];

const REFUSED: Lists = [&[]; 4];
const IN_PLACE: Lists = [&[(0, 0)]; 4];
const SIDEWAYS: Lists = [&[(0, 0), (-1, 0), (1, 0)]; 4];

pub(crate) const CLOCKWISE_ONLY: Kicks = [IN_PLACE, REFUSED, REFUSED];
pub(crate) const BOTH_WAYS: Kicks = [IN_PLACE, REFUSED, IN_PLACE];
pub(crate) const GENTLE: Kicks = [SIDEWAYS, REFUSED, SIDEWAYS];

/// The Super Rotation System, by piece.
pub(crate) const SRS: [Kicks; 7] = [SRS_I, [IN_PLACE; 3], SRS_3, SRS_3, SRS_3, SRS_3, SRS_3];

const SRS_3: Kicks = [
    [
        &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ],
    [
        &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
    ],
    [
        &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ],
];

const SRS_I: Kicks = [
    [
        &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
        &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    ],
    [&[(0, 0), (0, 1)], &[(0, 0), (1, 0)], &[(0, 0), (0, -1)], &[(0, 0), (-1, 0)]],
    [
        &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
        &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    ],
];
