//! The widget that shows a game and plays it.

use std::time::Duration;

use egui::{EventFilter, Response, Role, Sense, WidgetInfo};
use undercroft_engine::draw::{Picture, Ui};
use undercroft_engine::play::{Host, TICKS_PER_SECOND};
use undercroft_engine::project::Project;

use crate::clock::Clock;
use crate::input::{Attention, Devices};
use crate::screen::{Layout, Screen};
use crate::{Audio, Session};

/// Where a [`Player`] is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Alone in a window or a page. It has every key, and is scaled by whole numbers.
    Window,
    /// Among other widgets. It has the keys while it has the focus, and fills its room. A button that is pressed
    /// during a replay takes the game over.
    Panel,
}

/// A [`Session`] with a screen, speakers and input devices. The project may be another in every frame.
pub struct Player {
    pub session: Session,
    pub is_paused: bool,
    /// 1 for the game's own pace.
    pub speed: f64,
    place: Place,
    devices: Devices,
    audio: Audio,
    /// Browsers refuse to start sound before the visitor has done something.
    may_sound: bool,
    clock: Clock,
    picture: Picture,
    screen: Screen,
}

impl Player {
    pub fn new(session: Session, place: Place) -> Self {
        Self {
            session,
            is_paused: false,
            speed: 1.0,
            place,
            devices: Devices::default(),
            audio: Audio::default(),
            may_sound: !cfg!(target_arch = "wasm32"),
            clock: Clock::default(),
            picture: Picture::default(),
            screen: Screen::default(),
        }
    }

    /// Fills the rest of `ui` with the game, after running the ticks that are due.
    pub fn ui(&mut self, ui: &mut egui::Ui, project: &Project) -> Response {
        let response = ui.allocate_response(ui.available_size(), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Game screen"));
        if self.picture.size().area() == 0 {
            self.draw(project);
        }
        let layout = Layout::new(response.rect, self.picture.size(), ui.pixels_per_point(), self.place == Place::Panel);
        self.listen(ui, &response, &layout, project);
        if self.run(ui, project) {
            self.draw(project);
            self.screen.set(ui.ctx(), &self.picture, &layout);
        }
        self.screen.paint(ui.painter(), &layout);
        self.sound(project);
        response
    }

    /// Runs one tick, paused or not.
    pub fn step(&mut self, project: &Project) {
        let live = self.devices.take();
        if self.place == Place::Panel && self.session.is_replaying() && live.iter().any(|input| input.buttons != 0) {
            self.session.take_over();
        }
        if !self.session.has_ended() {
            self.session.tick(project, live);
        }
    }

    /// What was shown last.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    fn listen(&mut self, ui: &egui::Ui, response: &Response, layout: &Layout, project: &Project) {
        let is_alone = self.place == Place::Window;
        // A click that only brings the keys back to the game is not one in the game.
        let has_keyboard = is_alone || response.has_focus();
        if response.clicked() && !is_alone {
            response.request_focus();
        }
        let every_key = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, every_key));
        let is_covered = ui.ctx().pointer_hover_pos().is_some() && !response.contains_pointer();
        let has_pointer = is_alone || (has_keyboard && !is_covered);
        let attention = Attention { layout, has_keyboard, has_pointer, leaves_shortcuts: !is_alone };

        let machine = &mut self.session.machine;
        if machine.game_keys != project.game().keys {
            machine.game_keys = project.game().keys.clone();
        }
        self.devices.touch.offer(self.picture.size(), self.session.state.scene_name() == "duel");
        ui.input(|input| {
            self.devices.listen(&input.events, &attention, machine);
            self.may_sound |= input.pointer.any_released() || !input.keys_down.is_empty();
        });
    }

    /// Runs the ticks that are due, and says whether the picture may have changed.
    fn run(&mut self, ui: &egui::Ui, project: &Project) -> bool {
        if self.is_paused || self.session.has_ended() {
            self.clock.stop();
            self.devices.forget_taps();
            return true;
        }
        let (now, foreseen) = ui.input(|input| (input.time, input.predicted_dt));
        let due = self.clock.due(now, self.speed);
        (0..due).for_each(|_| self.step(project));
        // With vertical sync the display sets the pace. Without it a frame comes early, and then this waits; egui
        // takes the time that it foresees for a frame off every delay.
        let wait = self.clock.wait(self.speed) + Duration::from_secs_f32(foreseen);
        ui.ctx().request_repaint_after(if due > 0 { Duration::ZERO } else { wait });
        due > 0 || self.screen.is_empty()
    }

    fn draw(&mut self, project: &Project) {
        self.session.state.draw(project, &mut self.picture);
        if self.devices.touch.is_shown() {
            self.devices.touch.draw(&Ui::new(project, None), &mut self.picture);
        }
    }

    fn sound(&mut self, project: &Project) {
        let sounds = std::mem::take(&mut self.session.machine.sounds);
        if !self.may_sound {
            return;
        }
        let settings = self.session.machine.settings();
        sounds.into_iter().for_each(|sound| self.audio.effect(project, sound, settings.sounds.into()));
        let music = self.session.state.music(project).filter(|_| !self.session.has_ended());
        let volume = if self.is_paused { 0 } else { settings.music.into() };
        let fade = Duration::from_secs(project.game().music_fade.into()) / TICKS_PER_SECOND;
        self.audio.music(project, music, volume, fade);
    }
}
