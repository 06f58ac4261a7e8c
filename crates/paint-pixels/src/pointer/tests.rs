//! A finger and a mouse on the real app, frame by frame, with no window.

use Phase::{Cancelled, Ended, Moved, Started};
use clap::Parser;
use tetris_app::{App, Host, Key, MemoryStore, MenuRow, Options, Part, ScreenKind, Square};
use tetris_core::Steer;

use super::*;
use crate::geometry::{Rect, vec2};
use crate::window::WindowState;

const THUMB: Contact = Contact::Finger(1);
const OTHER_THUMB: Contact = Contact::Finger(2);
const UPRIGHT: Vec2 = vec2(360.0, 640.0);
const ON_ITS_SIDE: Vec2 = vec2(640.0, 360.0);
/// In milliseconds.
const FRAME: u64 = 20;

const LEFT: Action = Action::Steer(Steer::Left);
const RIGHT: Action = Action::Steer(Steer::Right);
const DROP: Action = Action::Steer(Steer::HardDrop);
/// No gravity, and a J.
const ZEN: &str = "--mode zen --pieces JLT";
const ON_THE_WELL: Vec2 = vec2(180.0, 250.0);

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

struct Phone {
    app: App,
    pointer: Pointer,
    canvas: Canvas,
    size: Vec2,
    now: Duration,
    /// What the app has been sent since `take_sent`.
    sent: Vec<Input>,
}

impl Phone {
    fn new(flags: &str, size: Vec2) -> Self {
        let flags = Flags::parse_from(["phone"].into_iter().chain(flags.split_whitespace()));
        let host = Host::new(MemoryStore::default(), 1, Duration::ZERO).with_sound();
        let mut phone = Self {
            app: App::new(&flags.options, host).unwrap(),
            pointer: Pointer { device: Device::Finger, ..Pointer::default() },
            canvas: Canvas::default(),
            size,
            now: Duration::ZERO,
            sent: Vec::new(),
        };
        phone.wait(700);
        phone.sent.clear();
        phone
    }

    /// Opens rows in turn from the title, by keys.
    fn on_menu(labels: &[&str], size: Vec2) -> Self {
        let mut phone = Self::new("", size);
        for label in labels {
            phone.select(label);
            phone.key(Key::Enter);
            phone.wait(700);
        }
        phone.pointer.device = Device::Finger;
        phone.wait(FRAME);
        phone.sent.clear();
        phone
    }

    fn frame(&mut self, mut inputs: Vec<Input>) {
        self.pointer.advance(self.now, &mut self.canvas, &mut inputs);
        for &input in &inputs {
            self.app.handle(self.now, input);
        }
        self.sent.extend(inputs);
        self.app.advance(self.now);
        let window = WindowState::new(self.size.x as u16, self.size.y as u16, 1.0);
        self.canvas.paint(&self.app.view(), WindowState { device: self.pointer.device, ..window });
        self.now += Duration::from_millis(FRAME);
    }

    fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / FRAME {
            self.frame(Vec::new());
        }
    }

    fn key(&mut self, key: Key) {
        self.pointer.device = Device::Keys;
        self.frame(vec![Input::Press(key), Input::Release(key)]);
    }

    fn select(&mut self, label: &str) {
        while !self.row(label).is_selected {
            self.key(Key::Down);
        }
    }

    fn touch(&mut self, contact: Contact, phase: Phase, at: Vec2) {
        let mut inputs = Vec::new();
        self.pointer.handle(contact, phase, at.into(), self.now, &mut self.canvas, &mut inputs);
        self.frame(inputs);
    }

    fn tap(&mut self, at: Vec2) {
        self.touch(THUMB, Started, at);
        self.touch(THUMB, Ended, at);
    }

    fn swipe(&mut self, from: Vec2, by: Vec2, milliseconds: u64) {
        self.touch(THUMB, Started, from);
        let frames = milliseconds / FRAME;
        for frame in 1..=frames {
            self.touch(THUMB, Moved, from + by * frame as f32 / frames as f32);
        }
        self.touch(THUMB, Ended, from + by);
    }

    fn take_sent(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.sent)
    }

    /// The steers that went down.
    fn take_steers(&mut self) -> Vec<Steer> {
        let steer = |input| match input {
            Input::PadDown(Action::Steer(steer)) => Some(steer),
            _ => None,
        };
        self.take_sent().into_iter().filter_map(steer).collect()
    }

    fn rows(&self) -> Vec<MenuRow> {
        let mut all = Vec::new();
        for part in self.app.view().panel.unwrap().parts {
            if let Part::Menu(rows) = part {
                all.extend(rows);
            }
        }
        all
    }

    fn row(&self, label: &str) -> MenuRow {
        self.rows().into_iter().find(|row| row.label == label).expect(label)
    }

    fn area(&self, hit: Hit) -> Option<Rect> {
        self.canvas.hits.iter().find(|(_, known)| *known == hit).map(|(area, _)| *area)
    }

    fn shows(&self, label: &str) -> bool {
        self.area(Hit::Row(self.row(label).target)).is_some()
    }

    fn name_of(&self, label: &str) -> Vec2 {
        self.area(Hit::Row(self.row(label).target)).expect(label).corner() + 20.0
    }

    fn right_arrow_of(&self, label: &str) -> Vec2 {
        self.area(Hit::Arrow(self.row(label).arrows.unwrap()[1])).expect(label).centre()
    }

    fn button(&self, action: Action) -> Vec2 {
        self.area(Hit::Pad(action)).unwrap().centre()
    }

    fn floor(&self) -> String {
        self.app.view().wells[0].rows[0].iter().copied().map(Square::letter).collect()
    }
}

#[test]
fn a_row_acts_on_release_and_only_if_the_press_was_on_it_too() {
    let mut phone = Phone::on_menu(&["Settings"], UPRIGHT);
    let handling = phone.name_of("Handling");
    phone.touch(Contact::Mouse, Started, handling);
    phone.touch(Contact::Mouse, Ended, phone.name_of("Ghost"));
    phone.touch(THUMB, Started, handling);
    phone.touch(THUMB, Cancelled, handling);
    phone.touch(THUMB, Started, handling);
    phone.wait(1000);
    assert_eq!(phone.take_sent(), []);

    let target = phone.row("Handling").target;
    phone.touch(THUMB, Ended, handling + 5.0);
    assert_eq!(phone.take_sent(), [Input::Click(target)]);
}

#[test]
fn a_press_does_nothing_on_a_screen_that_opened_under_it() {
    let mut phone = Phone::on_menu(&["Settings", "Handling"], UPRIGHT);
    let back = vec2(180.0, 610.0);
    let button = phone.canvas.hit(back).expect("a button");
    phone.touch(THUMB, Started, back);
    phone.frame(vec![Input::Back]);
    phone.wait(700);
    assert_eq!(phone.canvas.hit(back).unwrap().0, button.0);
    phone.touch(THUMB, Ended, back);
    assert_eq!(phone.take_sent(), [Input::Back]);
}

#[test]
fn a_held_arrow_repeats_and_its_release_adds_nothing() {
    let mut phone = Phone::on_menu(&["Settings", "Handling"], UPRIGHT);
    let first = phone.rows().remove(0);
    let arrow = phone.right_arrow_of(&first.label);
    phone.tap(arrow);
    assert_eq!(phone.take_sent(), [Input::Click(first.arrows.unwrap()[1])]);

    phone.touch(THUMB, Started, arrow);
    phone.wait(400);
    assert_eq!(phone.take_sent(), []);
    phone.wait(600);
    assert_eq!(phone.take_sent().len(), 5);
    phone.touch(THUMB, Ended, arrow);
    phone.wait(500);
    assert_eq!(phone.take_sent(), []);
}

#[test]
fn a_swipe_from_an_arrow_scrolls_and_changes_nothing() {
    let mut phone = Phone::on_menu(&["Settings"], ON_ITS_SIDE);
    let arrow = phone.right_arrow_of("Previews");
    phone.swipe(arrow, vec2(15.0, 0.0), 100);
    assert!(!phone.shows("Back"));
    phone.swipe(arrow, vec2(0.0, -100.0), 100);
    phone.wait(2000);
    assert!(phone.shows("Back") && !phone.pointer.is_busy());
    assert_eq!(phone.take_sent(), []);
}

#[test]
fn a_touch_stops_a_rolling_list_and_chooses_nothing() {
    let mut phone = Phone::on_menu(&["Settings", "Keys"], ON_ITS_SIDE);
    let middle = ON_ITS_SIDE / 2.0;
    phone.swipe(middle, vec2(0.0, -60.0), 100);
    phone.tap(middle);
    let hits = phone.canvas.hits.clone();
    phone.wait(500);
    assert_eq!(phone.canvas.hits, hits);
    assert_eq!(phone.take_sent(), []);
}

#[test]
fn the_wheel_and_the_page_keys_scroll_both_ways() {
    let mut phone = Phone::on_menu(&["Settings"], ON_ITS_SIDE);
    for (pixels, shown, hidden) in [(1000.0, "Back", "Handling"), (-1000.0, "Handling", "Back")] {
        phone.canvas.scroll_by(pixels);
        phone.wait(FRAME);
        assert!(phone.shows(shown) && !phone.shows(hidden));
    }
    phone.key(Key::PageDown);
    assert!(!phone.shows("Handling"));
    phone.key(Key::PageUp);
    assert!(phone.shows("Handling"));
}

#[test]
fn the_list_follows_the_keys_but_stays_still_under_the_mouse() {
    let mut phone = Phone::on_menu(&["Settings", "Keys"], ON_ITS_SIDE);
    for row in phone.rows() {
        phone.select(&row.label);
        assert!(phone.shows(&row.label), "{}", row.label);
    }
    phone.touch(Contact::Mouse, Moved, Vec2::ZERO);
    let hits = phone.canvas.hits.clone();
    let (top_row, hit) = *hits.iter().find(|(_, hit)| matches!(hit, Hit::Row(_))).unwrap();
    phone.touch(Contact::Mouse, Moved, top_row.centre());
    assert!(phone.rows().iter().any(|row| row.is_selected && Hit::Row(row.target) == hit));
    assert_eq!(phone.canvas.hits, hits);
}

#[test]
fn the_mode_arrow_of_the_records_stays_under_a_finger_that_taps_it_again_and_again() {
    let mut phone = Phone::on_menu(&["Progress", "Records"], UPRIGHT);
    let arrow = phone.right_arrow_of("Mode");
    for _ in 0..6 {
        let before = phone.row("Mode").value;
        phone.tap(arrow);
        assert_ne!(phone.row("Mode").value, before);
    }
}

#[test]
fn two_fingers_hold_two_buttons_and_each_lets_go_of_its_own_wherever_it_lifts() {
    use Input::{PadDown, PadUp};
    let mut phone = Phone::new(ZEN, UPRIGHT);
    phone.touch(THUMB, Started, phone.button(LEFT));
    phone.touch(OTHER_THUMB, Started, phone.button(DROP));
    phone.touch(THUMB, Ended, Vec2::ZERO);
    phone.touch(OTHER_THUMB, Cancelled, phone.button(LEFT));
    assert_eq!(phone.take_sent(), [PadDown(LEFT), PadDown(DROP), PadUp(LEFT), PadUp(DROP)]);
}

#[test]
fn a_thumb_slides_from_left_to_right_but_never_onto_the_drop() {
    use Input::{PadDown, PadUp};
    let mut phone = Phone::new(ZEN, UPRIGHT);
    phone.touch(THUMB, Started, phone.button(LEFT));
    for action in [LEFT, RIGHT, DROP] {
        phone.touch(THUMB, Moved, phone.button(action));
    }
    assert_eq!(phone.take_sent(), [PadDown(LEFT), PadUp(LEFT), PadDown(RIGHT)]);
}

#[test]
fn a_button_comes_up_when_the_mouse_leaves_it() {
    let mut phone = Phone::new(ZEN, UPRIGHT);
    phone.touch(Contact::Mouse, Moved, Vec2::ZERO);
    phone.touch(Contact::Mouse, Started, phone.button(LEFT));
    phone.touch(Contact::Mouse, Moved, vec2(-5.0, 500.0));
    assert_eq!(phone.take_sent(), [Input::PadDown(LEFT), Input::PadUp(LEFT)]);
}

#[test]
fn a_nudge_of_the_mouse_does_not_bring_up_the_pad_but_a_move_does() {
    let mut phone = Phone::new(ZEN, UPRIGHT);
    phone.touch(Contact::Mouse, Moved, Vec2::ZERO);
    phone.key(Key::Left);
    for (x, device) in [(10.0, Device::Keys), (23.0, Device::Keys), (24.0, Device::Mouse)] {
        phone.touch(Contact::Mouse, Moved, Vec2::X * x);
        assert_eq!(phone.pointer.device, device);
    }
}

#[test]
fn a_drag_follows_the_timeline_to_its_end() {
    let mut phone = Phone::new(ZEN, UPRIGHT);
    let mut inputs = Vec::new();
    phone.canvas.hits = vec![(Rect::new(30.0, 0.0, 10.0, 10.0), Hit::Timeline)];
    for (phase, x) in [(Started, 35.0), (Moved, 99.0)] {
        phone.pointer.handle(THUMB, phase, [x, 5.0], phone.now, &mut phone.canvas, &mut inputs);
    }
    assert_eq!(inputs, [Input::Seek(0.5), Input::Seek(1.0)]);
}

#[test]
fn pause_acts_on_release() {
    let mut phone = Phone::new(ZEN, UPRIGHT);
    let pause = phone.button(Action::Pause);
    phone.touch(THUMB, Started, pause);
    assert_eq!(phone.app.view().screen, ScreenKind::Play);
    phone.touch(THUMB, Ended, pause);
    assert_eq!(phone.app.view().screen, ScreenKind::Paused);
}

#[test]
fn turning_a_phone_pauses_and_lets_go_but_a_resize_does_not() {
    let mut phone = Phone::new(ZEN, UPRIGHT);
    phone.touch(THUMB, Started, phone.button(LEFT));
    phone.size.y -= 60.0;
    phone.wait(100);
    assert_eq!(phone.take_sent(), [Input::PadDown(LEFT)]);
    phone.size = ON_ITS_SIDE;
    phone.wait(100);
    assert_eq!(phone.take_sent(), [Input::PadUp(LEFT), Input::Away]);
    assert_eq!(phone.app.view().screen, ScreenKind::Paused);
}

#[test]
fn a_drag_moves_square_for_square_and_a_crooked_flick_drops_straight() {
    let mut phone = Phone::new(ZEN, UPRIGHT);
    phone.swipe(ON_THE_WELL, vec2(-45.0, 6.0), 300);
    assert_eq!(phone.take_steers(), [Steer::Left; 2]);
    phone.swipe(ON_THE_WELL, vec2(40.0, 120.0), 100);
    assert_eq!(phone.take_steers(), [Steer::HardDrop]);
    assert!(phone.floor().starts_with(".jjj"), "{}", phone.floor());
}

#[test]
fn a_tap_turns_a_flick_up_holds_and_a_slow_drag_down_only_lowers() {
    let mut phone = Phone::new(ZEN, UPRIGHT);
    phone.tap(ON_THE_WELL);
    assert_eq!(phone.take_steers(), [Steer::Clockwise]);
    phone.swipe(ON_THE_WELL, vec2(5.0, -80.0), 100);
    assert_eq!(phone.take_steers(), [Steer::Hold]);
    phone.swipe(ON_THE_WELL, vec2(5.0, 70.0), 700);
    assert_eq!(phone.take_steers(), [Steer::SoftDrop; 3]);
    phone.swipe(ON_THE_WELL, Vec2::ZERO, 700);
    assert_eq!(phone.take_steers(), []);
}

#[test]
fn a_gesture_does_only_what_the_pad_offers() {
    let mut phone = Phone::new("--rules bare", UPRIGHT);
    phone.swipe(ON_THE_WELL, vec2(0.0, -80.0), 100);
    assert_eq!(phone.take_sent(), []);

    let mut phone = Phone::new("--demo", UPRIGHT);
    phone.tap(ON_THE_WELL);
    phone.swipe(ON_THE_WELL, vec2(80.0, 0.0), 100);
    assert_eq!(phone.take_sent(), []);
}

#[test]
fn a_finger_draws_on_the_editors_board() {
    let mut phone = Phone::on_menu(&["Train", "Editor", "Edit the board"], UPRIGHT);
    let is_the_board = |(_, hit): &&(Rect, Hit)| matches!(hit, Hit::Squares { .. });
    let board = phone.canvas.hits.iter().find(is_the_board).unwrap().0;
    let in_column = |x: f32| vec2(board.x + (x + 0.5) * board.w / 10.0, board.bottom() - 2.0);
    for (phase, x) in [(Started, 2.0), (Moved, 5.0), (Ended, 5.0)] {
        phone.touch(THUMB, phase, in_column(x));
    }
    let floor: String = phone.app.view().wells[0].rows[0].iter().map(|it| it.letter()).collect();
    assert_eq!(floor, "..###@....");
}
