//! The screen of a room: its lobby or its wells, as what happens there asks for.

use tetris_core::{Micros, SeatId};
use tetris_net::Format;

use super::{joining, lobby, playing};
use crate::base::{Action, Error, Music, SECOND, soonest};
use crate::controls::{Intent, Players, Scheme};
use crate::play::OnlineRoom;
use crate::present;
use crate::screens::menu::Cursor;
use crate::screens::play::crowd;
use crate::screens::question::{Question, Reply};
use crate::screens::screen::{Answer, Screen, Transition};
use crate::screens::services::Services;
use crate::settings::TextSetting;
use crate::view::{PieceMove, ScreenKind, View};

/// How long the wells stay once the match is over.
const LAST_LOOK: Micros = 2 * SECOND;

/// Each change of this takes the player to the page for it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Connecting,
    Waiting,
    /// With the match's seed.
    Watching(u64),
    /// With that, and the round's index.
    Playing(u64, usize),
    Closed,
}

#[derive(Default)]
enum Page {
    #[default]
    Lobby,
    Wells,
    /// Over the wells, since the match goes on.
    Leaving(Question),
}

#[derive(Default)]
pub(crate) struct RoomScreen {
    stage: Stage,
    page: Page,
    /// Whose well is large, once mine is out.
    followed: SeatId,
    /// The game has started its server. It is gone next time, so it is not remembered.
    is_on_own_server: bool,
    cursor: Cursor,
}

/// How much longer the wells of a match that has ended are shown.
fn last_look_left(room: &OnlineRoom) -> Option<Micros> {
    LAST_LOOK.checked_sub(room.scene()?.phase.ended_for()?).filter(|&left| left > 0)
}

impl RoomScreen {
    #[must_use]
    pub(super) fn on_own_server(self) -> Self {
        Self { is_on_own_server: true, ..self }
    }

    fn stage_now(&self, services: &Services) -> Stage {
        let Some(room) = services.online.room().filter(|room| room.closed().is_none()) else {
            return Stage::Closed;
        };
        let was_in_a_match = matches!(self.stage, Stage::Watching(_) | Stage::Playing(..));
        match room.current_match() {
            _ if room.client.lobby().is_none() => Stage::Connecting,
            Some(the_match) if room.has_match_on() && room.is_a_player() => {
                Stage::Playing(the_match.seed(), the_match.round().map_or(0, |round| round.index()))
            }
            Some(the_match) if room.has_match_on() => Stage::Watching(the_match.seed()),
            _ if was_in_a_match && last_look_left(room).is_some() => self.stage,
            _ => Stage::Waiting,
        }
    }

    fn follow_the_stage(&mut self, services: &mut Services) -> Transition {
        let stage = self.stage_now(services);
        let before = std::mem::replace(&mut self.stage, stage);
        if stage == before {
            return Transition::Stay;
        }
        self.cursor = Cursor::default();
        self.followed = SeatId::default();
        match (before, stage) {
            (Stage::Playing(one, _), Stage::Playing(other, _))
                if one == other && !self.is_in_the_lobby() =>
            {
                return Transition::Stay;
            }
            (Stage::Playing(..), Stage::Closed) => {
                self.turn_to(Page::Lobby, services);
                return Transition::Interrupted;
            }
            (Stage::Connecting, Stage::Waiting) if self.is_on_own_server => {
                return lobby::show_qr_code(services);
            }
            (Stage::Connecting, Stage::Closed) => {}
            (Stage::Connecting, _) if !self.is_on_own_server => remember_the_server(services),
            _ => {}
        }
        let has_wells = matches!(stage, Stage::Watching(_) | Stage::Playing(..));
        self.turn_to(if has_wells { Page::Wells } else { Page::Lobby }, services)
    }

    fn is_in_the_lobby(&self) -> bool {
        matches!(self.page, Page::Lobby)
    }

    fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Playing(..))
    }

    fn turn_to(&mut self, page: Page, services: &mut Services) -> Transition {
        services.online.release_keys();
        self.page = page;
        Transition::Changed
    }

    pub(super) fn show_wells(&mut self, services: &mut Services) -> Transition {
        self.turn_to(Page::Wells, services)
    }

    /// Comes in again, and makes the room if it is not there.
    pub(super) fn join_again(&mut self, services: &mut Services) -> Result<Transition, Error> {
        let Some(room) = services.online.room() else { return Ok(Transition::Pop) };
        let format = room.client.lobby().map(|lobby| lobby.format.clone());
        let format = format.unwrap_or(Format::battle(services.choice.first_to));
        let screen = joining::enter(room.link().clone(), Some(format), None, services)?;
        *self = Self { is_on_own_server: self.is_on_own_server, ..screen };
        Ok(Transition::Changed)
    }

    pub(super) fn leave(&mut self, services: &mut Services) -> Transition {
        if !services.online.room().is_some_and(|room| room.is_a_player() && room.has_match_on()) {
            return Transition::Pop;
        }
        let consequence = "You would lose it. It does not pause while you decide.";
        self.turn_to(
            Page::Leaving(Question::new("Leave the match?", consequence, "Leave")),
            services,
        )
    }

    fn take_at_the_wells(&mut self, intent: Intent, services: &mut Services) -> Transition {
        let Some(room) = services.online.room_mut() else { return Transition::Stay };
        let Some(round) = room.scene().map(|scene| scene.round) else { return Transition::Stay };
        self.followed = crowd::followed_after(intent, self.followed, round);
        let targeting = crowd::next_targeting(round);
        match intent {
            Intent::Steer { steer, stroke, .. } => room.steer(steer, stroke),
            Intent::Act(Action::Target) => room.set_targeting(targeting),
            Intent::Away => services.online.release_keys(),
            Intent::Act(Action::Pause) | Intent::Back | Intent::Leave => {
                if !self.is_playing() {
                    return self.turn_to(Page::Lobby, services);
                } else if room.has_match_on() {
                    return self.leave(services);
                }
            }
            _ => {}
        }
        Transition::Stay
    }
}

fn remember_the_server(services: &mut Services) {
    let Some(server) = services.online.room().map(|it| it.link().server().to_owned()) else {
        return;
    };
    if services.settings().text(TextSetting::Server) != server {
        services.change_settings(|it| it.set_text(TextSetting::Server, &server));
    }
}

impl Screen for RoomScreen {
    fn view(&self, services: &Services) -> View {
        let wells = || playing::view(self.followed, services);
        let menu = || lobby::menu(services).view(self.cursor, services);
        match &self.page {
            Page::Lobby => menu(),
            Page::Wells => wells().unwrap_or_else(menu),
            Page::Leaving(question) => {
                let View { panel, hints, .. } = question.view(services);
                let behind = wells().unwrap_or_default();
                View { screen: ScreenKind::Results, panel, hints, pad: Vec::new(), ..behind }
            }
        }
    }

    fn piece_move(&self, services: &Services) -> Option<PieceMove> {
        let room = services.online.room().filter(|_| matches!(self.page, Page::Wells))?;
        Some(present::piece_move(&room.scene()?, room.last_move()?, services.settings()))
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        let has_wells = services.online.room().is_some_and(|room| room.scene().is_some());
        match &mut self.page {
            Page::Wells if has_wells => self.take_at_the_wells(intent, services),
            Page::Lobby | Page::Wells => {
                lobby::menu(services).respond(&mut self.cursor, intent).run(self, services)
            }
            Page::Leaving(question) => match (question.handle_intent(intent, services), intent) {
                (Some(Reply::Yes), _) => Transition::Pop,
                (Some(Reply::No), _) | (_, Intent::Act(Action::Pause)) => self.show_wells(services),
                (None, _) => Transition::Stay,
            },
        }
    }

    fn scheme(&self) -> Scheme {
        match self.page {
            Page::Wells if self.is_playing() => Scheme::Game(Players::One),
            Page::Leaving(_) => Scheme::Pause(Players::One),
            _ => Scheme::Menu(Players::One),
        }
    }

    /// Not during play, since the help would hide a well that cannot be paused.
    fn offers_help(&self, services: &Services) -> bool {
        !services.online.room().is_some_and(OnlineRoom::is_in_play)
    }

    fn gives_way(&self) -> bool {
        false
    }

    /// Screens above it close when my own round starts or the room closes, but not for a match
    /// that I only watch.
    fn must_be_on_top(&self, services: &Services) -> bool {
        let stage = self.stage_now(services);
        stage != self.stage && matches!(stage, Stage::Playing(..) | Stage::Closed)
    }

    fn enter(&mut self, _: Option<Answer>, services: &mut Services) -> Transition {
        self.follow_the_stage(services)
    }

    fn close(&mut self, services: &mut Services) {
        services.online.leave();
    }

    fn pass_time(&mut self, _: Micros, services: &mut Services) -> Transition {
        let cues = services.online.room_mut().map(OnlineRoom::take_cues).unwrap_or_default();
        if !self.is_in_the_lobby() {
            services.play(cues);
        }
        self.follow_the_stage(services)
    }

    fn wake_in(&self, services: &Services) -> Option<Micros> {
        let room = services.online.room().filter(|_| !self.is_in_the_lobby())?;
        soonest([
            last_look_left(room),
            present::wait(&room.scene()?),
            services.online.wake_in(services.now),
        ])
    }

    fn music(&self, services: &Services) -> Option<Music> {
        let scene = services.online.room()?.scene().filter(|_| matches!(self.page, Page::Wells))?;
        let urgency = present::urgency(scene.round.game());
        Some(Music { tune: scene.plan.seed as u32, urgency, volume: 1.0 })
    }
}
