//! A scene's wells, and what stands around them.

use tetris_core::{Board, Cell, Game, Micros, Piece, Rules, SeatId, Steer};

use super::captions::{banner, callouts, caption_wait, player_name};
use super::crowd;
use super::results::Places;
use super::stats::{StatContext, side_stats, stat};
use crate::base::{Abilities, soonest};
use crate::library::Best;
use crate::mode::{Plan, RuleSet, StatKind};
use crate::play::{Hint, LastMove, ME, Phase, Scene};
use crate::settings::{Setting, Settings};
use crate::view::Relation;
use crate::view::{Caption, Miniature, Palette, PieceMove, Square, Tone, Tray, View, Well};

/// A stack this close to the top is in danger.
const DANGER_ROWS: u32 = 4;
const MOST_HEADROOM: u32 = 2;
const LEADING_STATS: usize = 5;
pub(crate) const MOST_STATS: usize = 8;

/// What the wells' picture depends on, besides the game.
pub(crate) struct Look<'a> {
    pub(crate) stats: Vec<StatKind>,
    /// Whose well is large among many.
    pub(crate) followed: SeatId,
    /// The game to beat.
    pub(crate) best: Option<&'a Best>,
    /// Paused: nothing to study.
    pub(crate) is_hidden: bool,
    /// Time stands still, and an effect would hang half done.
    pub(crate) is_still: bool,
    /// The keys are being pressed now, and not played back.
    pub(crate) is_live: bool,
    has_ghost: bool,
    pub(crate) previews: u32,
    shows_fractions: bool,
}

impl Look<'_> {
    /// As the player has asked to see a scene.
    pub(crate) fn new(scene: &Scene, settings: &Settings, abilities: Abilities) -> Self {
        Self {
            stats: if scene.plan.is_a_match() {
                match_stat_kinds(scene)
            } else {
                stat_kinds(scene.plan, settings)
            },
            followed: ME,
            best: None,
            is_hidden: false,
            is_still: false,
            is_live: false,
            has_ghost: has_ghost(scene, settings),
            previews: settings.get(Setting::Previews).min(scene.plan.rules.previews()),
            shows_fractions: abilities.animates,
        }
    }

    /// In a live round, for a player who has chosen whom to watch once they are out.
    pub(crate) fn follow(&mut self, chosen: SeatId, scene: &Scene) {
        if scene.plan.has_a_crowd() {
            self.followed = scene.round.seat_to_follow(chosen);
        }
    }
}

fn has_ghost(scene: &Scene, settings: &Settings) -> bool {
    settings.is_on(Setting::Ghost) && scene.plan.rules.has_ghost()
}

/// The mode's leading stats, the rule set's, the mode's others, and then an expert's.
fn stat_kinds(plan: &Plan, settings: &Settings) -> Vec<StatKind> {
    let (leading, others) = plan.mode.stats.split_at(plan.mode.stats.len().min(LEADING_STATS));
    let mut kinds = [leading, RuleSet::of(plan.rules).stats, others].concat();
    if settings.is_on(Setting::ExpertFigures) {
        kinds.extend(StatKind::EXPERT.iter().filter(|it| !plan.mode.stats.contains(it)));
    }
    kinds.retain(|&kind| kind != StatKind::Level || plan.rules.has_levels());
    kinds.truncate(MOST_STATS);
    kinds
}

fn match_stat_kinds(scene: &Scene) -> Vec<StatKind> {
    let plan = scene.plan;
    if plan.mode.is_versus() && !plan.has_a_crowd() {
        return plan.mode.stats.to_vec();
    }
    let (is_a_battle, can_aim) = (plan.mode.is_versus(), scene.round.me().target.is_some());
    let kinds = [
        (StatKind::Alive, is_a_battle),
        (StatKind::Growth, is_a_battle && scene.round.growth() > 100),
        (StatKind::KnockOuts, is_a_battle),
        (StatKind::Targeting, is_a_battle && can_aim),
        (StatKind::Sent, is_a_battle),
        (plan.mode.race_stat().unwrap_or(StatKind::Lines), !is_a_battle),
        (StatKind::Place, !is_a_battle),
        (StatKind::Time, true),
        (StatKind::Level, !is_a_battle && plan.rules.has_levels()),
        (StatKind::Wins, plan.first_to > 1),
        (StatKind::Pace, true),
    ];
    kinds.into_iter().filter(|&(_, is_shown)| is_shown).map(|(kind, _)| kind).collect()
}

/// The colours of my level. The app adds the theme.
pub(crate) fn palette(scene: &Scene) -> Palette {
    let rules = scene.plan.rules;
    let levels_up = scene.round.game().level() - rules.start_levels().start();
    Palette::on_level(levels_up, RuleSet::of(rules).has_pieces_by_level)
}

/// How long until the wells' picture changes with no call: a callout goes, or a full row shrinks.
pub(crate) fn wait(scene: &Scene) -> Option<Micros> {
    let vanishing = scene.vanishing(ME).filter(|_| scene.phase == Phase::Playing);
    let shrinks = vanishing.map(|it| it.next_change.saturating_sub(scene.round.now()));
    soonest([caption_wait(scene), shrinks])
}

/// A view with nothing but a scene's wells, in its colours.
pub(crate) fn view(scene: &Scene, look: &Look) -> View {
    let wells = if scene.plan.has_a_crowd() {
        [vec![well(scene, look.followed, look)], crowd::small_wells(scene, look)].concat()
    } else {
        scene.round.seats().map(|seat| well(scene, seat.id, look)).collect()
    };
    View { wells, me: look.followed, palette: palette(scene), ..View::default() }
}

pub(crate) fn well(scene: &Scene, seat: SeatId, look: &Look) -> Well {
    let mut well = empty_well(scene, seat, look);
    let is_alone = !scene.plan.is_a_match() && !look.stats.is_empty();
    if RuleSet::of(scene.plan.rules).has_classic_stats && is_alone {
        let seat = scene.round.seat(seat);
        well.side_stats = side_stats(seat, look.is_live);
        well.piece_counts = Piece::ALL.into_iter().zip(seat.log.stats.classic.counts).collect();
    }
    if !look.is_hidden {
        fill(&mut well, scene, seat, look);
    }
    well
}

/// With no squares, and nothing around it.
pub(super) fn bare_well(scene: &Scene, seat: SeatId, look: &Look) -> Well {
    let game = scene.round.seat(seat).game();
    Well {
        seat,
        is_hidden: look.is_hidden,
        meter: scene.plan.mode.is_versus().then(|| game.waiting_rows()),
        ..well_of_rules(game.rules())
    }
}

pub(super) fn well_of_rules(rules: &Rules) -> Well {
    let headroom = rules.hidden_rows().min(MOST_HEADROOM);
    let empty_row = vec![Square::Empty; rules.width() as usize];
    Well {
        seat: ME,
        name: String::new(),
        is_small: false,
        relation: Relation::Other,
        width: rules.width(),
        height: rules.height(),
        headroom,
        rows: vec![empty_row; (rules.height() + headroom) as usize],
        losing_row: (rules.ceiling() < rules.height()).then(|| rules.ceiling() - 1),
        race_line: None,
        is_hidden: false,
        squares_target: None,
        hold: None,
        next: None,
        stats: Vec::new(),
        side_stats: Vec::new(),
        piece_counts: Vec::new(),
        meter: None,
        banner: None,
        callouts: Vec::new(),
        first_keys: Vec::new(),
        effects: Vec::new(),
        in_danger: false,
    }
}

/// All that shows even while the game is paused.
fn empty_well(scene: &Scene, seat: SeatId, look: &Look) -> Well {
    let game = scene.round.seat(seat).game();
    let hold = Tray { label: "Hold", slots: 1, pieces: Vec::new(), is_spent: !game.can_hold() };
    let next = Tray { label: "Next", slots: look.previews, pieces: Vec::new(), is_spent: false };
    let context = StatContext { seat, best: look.best, shows_fractions: look.shows_fractions };
    let is_out_early = scene.round.seat(seat).out.is_some() && !scene.plan.players.is_empty();
    let place =
        || crowd::banner(scene, seat, &scene.round.places()).filter(|_| Places::suit(scene.plan));
    Well {
        name: if scene.plan.is_a_match() { player_name(scene, seat) } else { String::new() },
        hold: game.rules().allows(Steer::Hold).then_some(hold),
        next: (look.previews > 0).then_some(next),
        stats: look.stats.iter().map(|&kind| stat(kind, scene, context)).collect(),
        banner: banner(scene, seat).or_else(|| is_out_early.then(place)?),
        ..bare_well(scene, seat, look)
    }
}

/// The stack and the piece in play.
pub(super) fn paint_game(well: &mut Well, scene: &Scene, seat: SeatId, has_ghost: bool) {
    let game = scene.round.seat(seat).game();
    let is_running = scene.round.outcome().is_none() && scene.round.seat(seat).out.is_none();
    match scene.vanishing(seat) {
        Some(vanishing) => paint_stack(well, &vanishing.board, game.is_over()),
        None => paint_stack(well, game.board(), game.is_over()),
    }
    if let Some(falling) = game.falling().filter(|_| is_running) {
        mark(well, falling.cells(), Square::Falling(falling.piece()));
        if has_ghost {
            mark(well, game.board().lowest(falling).cells(), Square::Ghost(falling.piece()));
        }
    }
    well.in_danger = is_running && threatened_height(game) + DANGER_ROWS >= game.rules().ceiling();
}

/// The squares that a move has changed, as [`paint_game`] shows them.
pub(crate) fn piece_move(scene: &Scene, moved: LastMove, settings: &Settings) -> PieceMove {
    let board = scene.round.seat(moved.seat).game().board();
    let ghost = |falling| has_ghost(scene, settings).then(|| board.lowest(falling).cells());
    PieceMove {
        seat: moved.seat,
        piece: moved.to.piece(),
        from: moved.from.cells(),
        to: moved.to.cells(),
        ghost_from: ghost(moved.from),
        ghost_to: ghost(moved.to),
    }
}

fn fill(well: &mut Well, scene: &Scene, seat: SeatId, look: &Look) {
    paint_game(well, scene, seat, look.has_ghost);
    let game = scene.round.seat(seat).game();
    let miniature = |piece: Piece| miniature(game.rules(), piece);
    if let Some(hold) = &mut well.hold {
        hold.pieces.extend(game.hold().map(miniature));
    }
    if let Some(next) = &mut well.next {
        next.pieces.extend(game.previews().take(next.slots as usize).map(miniature));
    }
    well.callouts = callouts(scene, seat, look.best);
    if !look.is_still {
        well.effects = scene.round.seat(seat).highlights.effects.recent(scene.clock());
    }
}

/// The stack, with the garbage that the next landing could add.
fn threatened_height(game: &Game) -> u32 {
    game.board().stack_height() + game.waiting_rows().min(Game::MOST_RISING)
}

/// From 0 while the stack fills half the well or less, to 1 when it is nearly at the top.
pub(crate) fn urgency(game: &Game) -> f32 {
    let ceiling = game.rules().ceiling() as f32;
    let (calm, frantic) = (ceiling / 2.0, ceiling - 2.0);
    ((threatened_height(game) as f32 - calm) / (frantic - calm)).clamp(0.0, 1.0)
}

pub(super) fn paint_stack(well: &mut Well, board: &Board, is_dead: bool) {
    for (y, row) in (0..).zip(&mut well.rows).take(board.stack_height() as usize) {
        for (x, square) in (0..).zip(row) {
            if let Some(block) = board.block((x, y)) {
                *square = if is_dead { Square::Dead } else { Square::Settled(block) };
            }
        }
    }
}

/// Gives squares a role, where they show and hold nothing solid.
pub(super) fn mark(well: &mut Well, cells: impl IntoIterator<Item = Cell>, role: Square) {
    for (x, y) in cells {
        let square = well.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
        if let Some(
            square @ (Square::Empty
            | Square::Ghost(_)
            | Square::Mistake
            | Square::Marked
            | Square::Outline(_)),
        ) = square
        {
            *square = role;
        }
    }
}

/// Shows where a drill wants a piece, under any ghost.
pub(crate) fn outline(well: &mut Well, piece: Piece, cells: [Cell; 4]) {
    for (x, y) in cells {
        let square = well.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
        if let Some(square @ Square::Empty) = square {
            *square = Square::Outline(piece);
        }
    }
}

/// Marks the bot's move, once it has one.
pub(crate) fn show_hint(well: &mut Well, hint: &Hint, game: &Game) {
    if let Some(placement) = hint.placement() {
        show_move(well, placement.piece(), placement.cells(), game);
    }
}

/// Marks where a piece could go, and says if it takes a hold.
pub(crate) fn show_move(well: &mut Well, piece: Piece, cells: [Cell; 4], game: &Game) {
    mark(well, cells, Square::Hint);
    if game.falling().is_some_and(|falling| falling.piece() != piece) {
        well.callouts = vec![Caption::still("Hold first", Tone::Good)];
    }
}

pub(super) fn miniature(rules: &Rules, piece: Piece) -> Miniature {
    let cells = rules.start_place(piece).cells();
    let left = cells.iter().map(|&(x, _)| x).min().unwrap_or(0);
    let bottom = cells.iter().map(|&(_, y)| y).min().unwrap_or(0);
    Miniature { piece, cells: cells.map(|(x, y)| (x - left, y - bottom)) }
}
