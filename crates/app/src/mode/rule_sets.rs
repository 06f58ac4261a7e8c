//! What the app says and shows of each rule set. The rules themselves are core's.

use tetris_core::Rules;

use super::stat_kind::StatKind;

pub(crate) struct RuleSet {
    pub(crate) rules: &'static Rules,
    pub(crate) description: &'static str,
    /// For its card.
    pub(crate) picture: &'static [&'static str],
    /// For the help: what earns points, and how many.
    pub(crate) scoring: &'static [(&'static str, &'static str)],
    /// Beside the well, besides the mode's.
    pub(crate) stats: &'static [StatKind],
    /// Burn, droughts, the transition, the pace and the count of each piece.
    pub(crate) has_classic_stats: bool,
    pub(crate) has_pieces_by_level: bool,
    /// Its players pick a level before every game.
    pub(crate) has_a_level_grid: bool,
}

const FLAT_SCORING: &[(&str, &str)] =
    &[("1 to 4 rows", "100, 300, 500 or 800, on any level"), ("Drops", "No points")];

/// What most of them have in common.
const PLAIN: RuleSet = RuleSet {
    rules: Rules::BARE,
    description: "",
    picture: &[],
    scoring: FLAT_SCORING,
    stats: &[],
    has_classic_stats: false,
    has_pieces_by_level: false,
    has_a_level_grid: false,
};

/// In the order of `Rules::ALL`.
#[rustfmt::skip]
static RULE_SETS: &[RuleSet] = &[
    RuleSet {
        rules: Rules::MODERN,
        description: "Hold, five previews, spins and combos",
        picture: &[
            "..TTT...",
            "...T....",
            "........",
            "s.:::.oo",
            "ssz:lloo",
            "jszzjlii",
        ],
        scoring: &[
            ("1 to 4 rows", "100, 300, 500 or 800"),
            ("T-spin", "400, and 400 more for each row"),
            ("Mini T-spin", "100, 200 with one row, 400 with two"),
            ("Back-to-back", "Half as much again"),
            ("Combo", "50 for the second clear, 100 for the third..."),
            ("Perfect clear", "800 to 3200 more"),
            ("Level", "Multiplies all of the above"),
            ("Drops", "1 a row for a soft drop, 2 for a hard one"),
        ],
        ..PLAIN
    },
    RuleSet {
        rules: Rules::TEXTBOOK,
        description: "A ghost and one preview, but no hold",
        picture: &[
            "..SS....",
            ".SS.....",
            "........",
            "..::....",
            "j::...oo",
            "jjjiiioo",
        ],
        ..PLAIN
    },
    RuleSet {
        rules: Rules::BARE,
        description: "One speed, and no preview",
        picture: &[
            "...OO...",
            "...OO...",
            "........",
            "........",
            "........",
            "iiii.lll",
        ],
        ..PLAIN
    },
    RuleSet {
        rules: Rules::POCKET,
        description: "18 rows, and no preview",
        picture: &[
            "..JJJ...",
            "....J...",
            "t....zz.",
            "ttoo.lzz",
            "t.oo.lll",
        ],
        scoring: &[("Each row", "40 times the level"), ("Drops", "No points")],
        ..PLAIN
    },
    RuleSet {
        rules: Rules::ARCADE,
        description: "Soft drop locks the piece",
        picture: &[
            "..IIII..",
            "........",
            "l.......",
            "l..ss..j",
            "llss.t.j",
            "oo..tttj",
        ],
        ..PLAIN
    },
    RuleSet {
        rules: Rules::WIDE,
        description: "25 columns; keep the stack under 20",
        picture: &[
            "....ZZ......",
            ".....ZZ.....",
            "............",
            "............",
            "............",
            "oo...t.....l",
            "ooiittt.slll",
        ],
        ..PLAIN
    },
    RuleSet {
        rules: Rules::CLASSIC,
        description: "The 1989 game, frame for frame",
        picture: &[
            ".......I",
            "jj.....I",
            "jss...lI",
            "ssjjjllI",
            "jjsslll.",
            "jssjjjl.",
        ],
        scoring: &[
            ("1 to 4 rows", "40, 100, 300 or 1200"),
            ("Level", "Multiplies those by one more than itself"),
            ("Soft drop", "1 a row"),
        ],
        stats: &[StatKind::TetrisRate, StatKind::Drought, StatKind::Burn],
        has_classic_stats: true,
        has_pieces_by_level: true,
        has_a_level_grid: true,
    },
];

impl RuleSet {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        RULE_SETS.iter()
    }

    /// The five that follow a tutorial each.
    pub(crate) fn of_tutorials() -> impl Iterator<Item = &'static Self> {
        Self::all().filter(|set| ![Rules::MODERN, Rules::CLASSIC].contains(&set.rules))
    }

    /// Any revision of a rule set has the same, and a custom one has the modern one's.
    pub(crate) fn of(rules: &Rules) -> &'static Self {
        Self::all().find(|it| it.rules.name() == rules.name()).unwrap_or(&RULE_SETS[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_set_of_core_has_a_row() {
        assert_eq!(RuleSet::all().map(|it| it.rules).collect::<Vec<_>>(), Rules::ALL);
    }
}
