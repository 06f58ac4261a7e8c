//! A lesson being played: one position after another, with a sentence beside each.

use tetris_core::{Micros, Rules, Steer};

use crate::base::{Action, Cue, Error, MILLISECOND, soonest};
use crate::controls::{Intent, Players, Scheme};
use crate::drill::{Attempt, AttemptResult, Lesson, StepExercise};
use crate::library::DrillLog;
use crate::present;
use crate::screens::drill::picture;
use crate::screens::help::gesture_for;
use crate::screens::hints::{self, GameKeys};
use crate::screens::menu::{BACK, Cursor, Menu};
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{ScreenKind, Tone, View};

/// How long a finished position stays, so that its clear can be seen.
const LAST_LOOK: Micros = 900 * MILLISECOND;

const KEYS: GameKeys = GameKeys::steering(Rules::MODERN);

enum Stage {
    Playing,
    /// The position is over, and has been for so long.
    Looking(AttemptResult, Micros),
    Paused,
    Done,
}

pub(super) struct LessonScreen {
    lesson: &'static Lesson,
    /// An index into its steps.
    step: usize,
    attempt: Attempt,
    stage: Stage,
    /// What went wrong in the last try at this step.
    remark: Option<String>,
    cursor: Cursor,
}

fn attempt(lesson: &Lesson, step: usize, services: &Services) -> Result<Attempt, Error> {
    Attempt::new(Box::new(StepExercise::new(&lesson.steps[step])), services.settings().handling())
}

impl LessonScreen {
    pub(super) fn new(lesson: &'static Lesson, services: &mut Services) -> Result<Self, Error> {
        DrillLog::default().change(&mut services.library, |log| log.note_begun(lesson.id));
        let attempt = attempt(lesson, 0, services)?;
        Ok(Self {
            lesson,
            step: 0,
            attempt,
            stage: Stage::Playing,
            remark: None,
            cursor: Cursor::default(),
        })
    }

    fn go_to_step(&mut self, step: usize, services: &Services) {
        if let Ok(attempt) = attempt(self.lesson, step, services) {
            (self.step, self.attempt, self.stage) = (step, attempt, Stage::Playing);
        }
    }

    fn enter_stage(&mut self, stage: Stage) -> Transition {
        (self.stage, self.cursor) = (stage, Cursor::default());
        Transition::Changed
    }

    fn has_a_menu(&self) -> bool {
        matches!(self.stage, Stage::Paused | Stage::Done)
    }

    fn menu(&self) -> Menu<Self> {
        let swap = |lesson: &'static Lesson| {
            move |_: &mut Self, services: &mut Services| {
                Self::new(lesson, services).map(Transition::swap)
            }
        };
        let is_done = matches!(self.stage, Stage::Done);
        let mut menu = Menu::<Self>::new(if is_done { "Lesson done" } else { "Paused" });
        match self.lesson.next() {
            _ if !is_done => {
                menu.button("Resume", |lesson, _| lesson.enter_stage(Stage::Playing))
                    .main_if(true)
                    .with_shortcuts(&[Intent::Act(Action::Pause), Intent::Back]);
            }
            Some(next) => {
                _ = menu.button("Next lesson", swap(next)).with_value(next.name).main_if(true)
            }
            None => menu.text("That was the last. Drills, under Train, go further.", Tone::Good),
        }
        menu.button("Start it again", swap(self.lesson));
        menu.button("Leave", |_, _| Transition::Pop).with_shortcuts(BACK);
        menu
    }

    /// The step's sentence, and the keys or the gestures that it takes.
    fn note(&self, services: &Services) -> Menu<Self> {
        let (step, count) = (&self.lesson.steps[self.step], self.lesson.steps.len());
        let mut note = Menu::new(format!("{}, {} of {count}", self.lesson.name, self.step + 1));
        note.text(step.text, Tone::Plain);
        if let Some(remark) = &self.remark {
            note.text(remark, Tone::Bad);
        }
        let hints = KEYS.hints_by_action(services);
        let row = |&steer: &Steer| {
            let (_, hint) = hints.iter().find(|(action, _)| *action == Action::Steer(steer))?;
            let how =
                if services.abilities.has_controls() { &hint.keys } else { gesture_for(steer)? };
            Some(vec![hint.label.to_owned(), how.to_owned()])
        };
        note.text_table(Vec::new(), step.keys.iter().filter_map(row).collect());
        if !services.abilities.has_controls() && self.step == 0 && self.lesson.is_about_keys {
            note.text("Or use the buttons.", Tone::Quiet);
        }
        note
    }

    fn play(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match intent {
            Intent::Act(Action::Pause) | Intent::Away | Intent::Leave => {
                if let Stage::Looking(result, _) = &self.stage
                    && let Transition::Changed = self.go_on(result.clone(), services)
                {
                    return Transition::Changed;
                }
                self.attempt.pause();
                return self.enter_stage(Stage::Paused);
            }
            _ if !matches!(self.stage, Stage::Playing) => {}
            Intent::Steer { steer, stroke, .. } => self.attempt.steer(steer, stroke),
            Intent::TakeBackHold => self.attempt.take_back_hold(),
            Intent::Act(Action::Restart | Action::Undo) => self.go_to_step(self.step, services),
            _ => {}
        }
        self.judge(services);
        Transition::Stay
    }

    fn judge(&mut self, services: &mut Services) {
        services.play(self.attempt.take_cues());
        if let (Stage::Playing, Some(result)) = (&self.stage, self.attempt.result()) {
            self.attempt.stop();
            self.remark = (!result.is_solved).then(|| result.remark.clone());
            self.stage = Stage::Looking(result, 0);
        }
    }

    /// To the same position again, to the next, or to the lesson's end.
    fn go_on(&mut self, result: AttemptResult, services: &mut Services) -> Transition {
        let next = self.step + usize::from(result.is_solved);
        if next < self.lesson.steps.len() {
            self.go_to_step(next, services);
            return Transition::Stay;
        }
        DrillLog::default()
            .change(&mut services.library, |log| log.count_a_try(self.lesson.id, true));
        services.play([Cue::Win]);
        self.enter_stage(Stage::Done)
    }
}

impl Screen for LessonScreen {
    fn view(&self, services: &Services) -> View {
        let mut well = picture::well(&self.attempt, None, services);
        // A newcomer is shown only the trays that this step has a use for.
        well.hold.take_if(|_| !self.attempt.may_hold());
        well.next.take_if(|_| self.lesson.steps[self.step].has_one_piece());
        let (heading, wells) = (format!("Lesson: {}", self.lesson.name), vec![well]);
        if self.has_a_menu() {
            let menu = self.menu().view(self.cursor, services);
            return View { screen: ScreenKind::Results, heading, wells, ..menu };
        }
        let mut pad = KEYS.pad();
        pad.retain(|button| button.action != Action::Steer(Steer::Hold) || self.attempt.may_hold());
        let hints = [(Action::Pause, "pause"), (Action::Restart, "try again")];
        View {
            screen: ScreenKind::Play,
            heading,
            wells,
            pad,
            hints: hints
                .into_iter()
                .filter_map(|(it, label)| hints::of_action(it, label, services))
                .collect(),
            is_live: true,
            ..self.note(services).view(Cursor::default(), services)
        }
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        if self.has_a_menu() {
            return self.menu().respond(&mut self.cursor, intent).run(self, services);
        }
        self.play(intent, services)
    }

    fn scheme(&self) -> Scheme {
        match self.stage {
            Stage::Playing | Stage::Looking(..) => Scheme::Game(Players::One),
            Stage::Paused => Scheme::Pause(Players::One),
            Stage::Done => Scheme::Menu(Players::One),
        }
    }

    fn rules(&self) -> Option<&'static Rules> {
        Some(Rules::MODERN)
    }

    fn pass_time(&mut self, time: Micros, services: &mut Services) -> Transition {
        if !matches!(self.stage, Stage::Paused) {
            self.attempt.pass_time(time);
        }
        if let Stage::Looking(result, since) = &mut self.stage {
            *since += time;
            if *since >= LAST_LOOK {
                let result = result.clone();
                return self.go_on(result, services);
            }
        }
        self.judge(services);
        Transition::Stay
    }

    fn wake_in(&self, _: &Services) -> Option<Micros> {
        let in_the_well = soonest([self.attempt.wake_in(), present::wait(&self.attempt.scene())]);
        match self.stage {
            Stage::Playing | Stage::Done => in_the_well,
            Stage::Looking(_, since) => {
                soonest([in_the_well, Some(LAST_LOOK.saturating_sub(since))])
            }
            Stage::Paused => None,
        }
    }
}
