//! The help's text. A term and its meaning fit one line of 72 columns.

use tetris_core::Steer;

pub(super) struct Topic {
    pub(super) name: &'static str,
    pub(super) lines: Lines,
}

#[derive(Clone, Copy)]
pub(super) enum Lines {
    Fixed(&'static [(&'static str, &'static str)]),
    /// Each with its caption, over a paragraph.
    Pictures(&'static [(&'static [&'static str], &'static str)], &'static str),
    /// The player's own keys.
    Controls,
    /// Of the rules in use.
    Scoring,
}

pub(super) const TOPICS: &[Topic] = &[
    Topic { name: "How to play", lines: Lines::Fixed(HOW_TO_PLAY) },
    Topic { name: "Your controls", lines: Lines::Controls },
    Topic { name: "Hold", lines: HOLD },
    Topic { name: "T-spins", lines: T_SPIN },
    Topic { name: "Back-to-back", lines: BACK_TO_BACK },
    Topic { name: "Garbage", lines: GARBAGE },
    Topic { name: "Scoring", lines: Lines::Scoring },
    Topic { name: "Words in play", lines: Lines::Fixed(IN_PLAY) },
    Topic { name: "Stats", lines: Lines::Fixed(STATS) },
    Topic { name: "Classic stats", lines: Lines::Fixed(UNDER_CLASSIC) },
    Topic { name: "Words in menus", lines: Lines::Fixed(IN_MENUS) },
    Topic { name: "Results", lines: Lines::Fixed(IN_RESULTS) },
    Topic { name: "Handling", lines: Lines::Fixed(HANDLING) },
    Topic { name: "Online", lines: Lines::Fixed(ONLINE) },
];

const HOW_TO_PLAY: &[(&str, &str)] = &[
    ("Move", "Move and rotate each piece as it falls."),
    ("Clear", "A row with no gap goes, and scores."),
    ("Survive", "The game ends when the stack reaches the top."),
    ("Stay flat", "A flat stack has room for any piece."),
    ("Plan", "Next shows what comes. Hold keeps a piece for later."),
    ("Tetris", "Leave one column open, and fill it with the long I."),
    ("Take a break", "Every game is saved, and Continue brings it back."),
];

/// Left stands for both ways to move.
pub(super) const GESTURES: [(Steer, &str); 5] = [
    (Steer::Left, "Drag sideways"),
    (Steer::Clockwise, "Tap"),
    (Steer::SoftDrop, "Drag down"),
    (Steer::HardDrop, "Flick down"),
    (Steer::Hold, "Flick up"),
];

pub(in crate::screens) fn gesture_for(steer: Steer) -> Option<&'static str> {
    GESTURES.iter().find(|(it, _)| *it == steer).map(|&(_, gesture)| gesture)
}

const HOLD: Lines = Lines::Pictures(
    &[
        (
            &["....SS..", "...SS...", "........", "........", "###..###", "###..###"],
            "The S fits badly",
        ),
        (
            &[".ss.OO..", "ss..OO..", "........", "........", "###..###", "###..###"],
            "Hold: an O comes",
        ),
        (&[".ss.....", "ss......", "........", "........", "###OO###", "###OO###"], "The S waits"),
    ],
    "Hold puts the piece aside for later. Hold again, and the two swap. It works once for each piece.",
);

const T_SPIN: Lines = Lines::Pictures(
    &[
        (&["...T....", "...TT...", "...T....", "###.....", "##+++###", "###+####"], "Rotate right"),
        (&["........", "........", "........", "###T....", "##.TT###", "###T####"], "Soft drop"),
        (
            &["........", "........", "........", "###.....", "##TTT###", "###T####"],
            "Rotate right again",
        ),
    ],
    "A T that is rotated into a slot which it could not drop into is a T-spin. With two rows it \
     scores more than a tetris, and sends as much garbage.",
);

const BACK_TO_BACK: Lines = Lines::Pictures(
    &[
        (&["........", "........", "#######I", "#######I", "#######I", "#######I"], "A tetris"),
        (
            &["........", "..OO....", "..OO....", "jjj...l.", "zzjslll.", "#######."],
            "No small clear",
        ),
        (
            &["........", "........", "........", "###.....", "##TTT###", "###T####"],
            "Another big one",
        ),
    ],
    "Tetrises and T-spin clears are big clears. One that follows another, with no smaller clear \
     between them, scores half as much again and sends more garbage.",
);

const GARBAGE: Lines = Lines::Pictures(
    &[
        (
            &["........", "........", "jjjsoolI", "zzjsoolI", "tzzssllI", "tttiiiiI"],
            "You clear four",
        ),
        (&["........", "oo......", "#####.##", "#####.##", "#####.##", "#####.##"], "Theirs rises"),
        (
            &["........", "oo......", "#####I##", "#####I##", "#####I##", "#####I##"],
            "They dig it out",
        ),
    ],
    "In versus, big clears send grey rows with one hole. They wait on the meter beside the board, \
     and rise when a piece clears nothing. Your own attacks cancel them first.",
);

const IN_PLAY: &[(&str, &str)] = &[
    ("Well", "The field. The stack is what has landed in it."),
    ("Ghost", "The outline that shows where the piece will land."),
    ("Soft drop", "Fall faster for as long as you like."),
    ("Hard drop", "Go straight to the bottom."),
    ("Rotate 180", "Two rotations at once."),
    ("Lock", "A piece that has come to rest joins the stack."),
    ("Hole", "An empty square with something above it."),
    ("Top out", "Run out of room."),
    ("Single", "One row at once. Two are a double, three a triple."),
    ("Tetris", "Four rows at once."),
    ("T-spin", "A T rotated into a tight slot. A mini is half in."),
    ("Combo", "Each further piece in a row that clears."),
    ("Back-to-back", "A tetris or T-spin clear right after another."),
    ("Perfect clear", "A clear that leaves the well empty."),
    ("Garbage", "Grey rows. In versus, your big clears send them."),
    ("Meter", "The bar of garbage on its way. Clear to cancel it."),
];

const STATS: &[(&str, &str)] = &[
    ("Lines", "The rows that you have cleared."),
    ("Level", "It rises as you clear, and pieces fall faster."),
    ("Best", "Your record in this mode, rule set and first level."),
    ("Left", "In dig, the rows of garbage still to clear."),
    ("Wins", "In versus, the rounds won."),
    ("Sent", "In versus, the rows of garbage sent."),
    ("PPS", "Pieces a second."),
    ("KPP", "Keys a piece."),
    ("Finesse", "Placing a piece with the fewest keys."),
    ("Faults", "The pieces that could have taken fewer keys."),
    ("10: -1.20", "In sprint: at 10 lines, seconds ahead of your best."),
    ("Lead", "In a race, the pieces that you are ahead of your best."),
];

const UNDER_CLASSIC: &[(&str, &str)] = &[
    ("Tetris", "The tetris rate: the share of lines cleared four at once."),
    ("Drought", "The pieces since the last I."),
    ("Burn", "The rows cleared since the last tetris."),
    ("Pace", "The score that you are heading for at 230 lines."),
    ("Trans", "Transition: your score when the level first rose."),
    ("Charge", "Built up by holding left or right. It shifts at 16."),
    ("Hands", "How fast you move a piece. Advice keeps within that."),
];

const IN_MENUS: &[(&str, &str)] = &[
    ("Mode", "What you play for: points, time or a win."),
    ("Rules", "How the pieces come, rotate and score."),
    ("First to", "The rounds that win a match."),
    ("Medal", "Five for each mode, from Bronze to Diamond."),
    ("Practice", "A game with help or a chosen deal. It is not ranked."),
    ("Accuracy", "How little harm your moves did, from 0 to 100."),
    ("Blunder", "The costliest grade, after inaccuracy and mistake."),
    ("Opener", "A well-known way to place the first pieces."),
    ("Hint", "Where the bot would put the piece."),
    ("Take over", "Play on from any moment of a replay."),
    ("Gravity", "How fast a piece falls by itself."),
    ("Previews", "The coming pieces, shown under Next."),
    ("Fumen", "A board as a link, which many Tetris sites read."),
];

const IN_RESULTS: &[(&str, &str)] = &[
    ("Seed", "The number that decides the order of the pieces."),
    ("Split", "Your time so far, every ten lines of a sprint."),
    ("Attack", "The garbage that your clears send or cancel."),
    ("APM", "Attack a minute."),
    ("APP", "Attack a piece."),
    ("VS", "Attack and garbage rows cleared, in 100 seconds."),
    ("Last 5", "An average of 5 games, less their best and their worst."),
    ("Abandoned", "A run that was given up. No chart or average has it."),
];

const HANDLING: &[(&str, &str)] = &[
    ("Handling", "How keys behave while you hold them."),
    ("DAS", "How long left or right is held before it repeats."),
    ("ARR", "The time between those repeats."),
    ("DAS cut", "A held left or right waits after a rotation."),
    ("Drop guard", "Ignores a hard drop meant for the piece before."),
    ("IRS", "A rotate key kept down acts on each new piece."),
    ("IHS", "The hold key kept down holds each new piece."),
    ("Preset", "Ready-made DAS, ARR, soft drop and DAS cut."),
];

const ONLINE: &[(&str, &str)] = &[
    ("Server", "The program that players meet on: tetris-server."),
    ("Room", "Up to 32 play at once, and 32 more can watch."),
    ("Link", "A server and a room. Whoever has it can join."),
    ("QR code", "The link, for a phone's camera."),
    ("Ready", "A match starts when all who play are."),
    ("Host", "The first to arrive. They choose the game."),
    ("Target", "In a crowd, the rival that your next attack goes to."),
    ("KO", "A knock-out: your garbage ended their round."),
    ("Ping", "The round trip to the server. Keys never wait for it."),
    ("Halted", "A player has gone silent, and has 20 s to come back."),
    ("Forfeit", "Losing by leaving, or by staying away."),
];
