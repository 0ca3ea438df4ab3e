//! A game alone in a window or a web page.

use egui::{Key, Modifiers};
use undercroft_engine::play::{Host, Settings};
use undercroft_engine::project::Project;

use crate::{Place, Player, Session};

/// The whole application of a shipped game.
pub struct Window {
    pub project: Project,
    pub player: Player,
    /// What was last asked of the window.
    is_fullscreen: bool,
}

impl Window {
    pub fn new(project: Project, session: Session) -> Self {
        Self { project, player: Player::new(session, Place::Window), is_fullscreen: false }
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut egui::Ui) {
        self.follow_fullscreen(ui.ctx());
        self.player.ui(ui, &self.project);
    }

    fn follow_fullscreen(&mut self, ctx: &egui::Context) {
        let machine = &mut self.player.session.machine;
        let settings = machine.settings();
        if ctx.input_mut(|input| {
            input.consume_key(Modifiers::NONE, Key::F11) || input.consume_key(Modifiers::ALT, Key::Enter)
        }) {
            machine.set_settings(Settings { fullscreen: !settings.fullscreen, ..settings });
        }
        if self.is_fullscreen != machine.settings().fullscreen {
            self.is_fullscreen ^= true;
            cfg_select! {
                target_arch = "wasm32" => crate::web::set_fullscreen(self.is_fullscreen),
                _ => ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(self.is_fullscreen)),
            }
        }
    }

    /// Leaves out what egui does for tools: fonts, and zooming by keyboard.
    pub fn prepare(ctx: &egui::Context) {
        ctx.set_fonts(egui::FontDefinitions::empty());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
    }

    /// A window with the game's title and icon, at a whole multiple of its resolution that fits a small display.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn options(&self) -> eframe::NativeOptions {
        let game = self.project.game();
        let size = egui::vec2(game.resolution.width as f32, game.resolution.height as f32);
        let scale = (egui::vec2(1280.0, 720.0) / size).min_elem().floor().max(1.0);
        let icon = game.icon.and_then(|icon| self.project.picture(icon)).map(|icon| egui::IconData {
            rgba: icon.bytes().to_vec(),
            width: icon.size().width as u32,
            height: icon.size().height as u32,
        });
        let viewport = egui::ViewportBuilder::default()
            .with_title(game.title.replace(char::is_control, " "))
            .with_inner_size(size * scale)
            .with_min_inner_size([64.0, 64.0])
            .with_icon(icon.unwrap_or_default());
        eframe::NativeOptions {
            viewport,
            centered: true,
            dithering: false,
            clipboard_shortcuts: false,
            system_font_fallback: false,
            ..Default::default()
        }
    }
}

/// Borrowed, so that the session is still there when the window has closed.
#[cfg(not(target_arch = "wasm32"))]
impl eframe::App for &mut Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
        if self.player.session.state.has_quit() {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        egui::Rgba::BLACK.to_array()
    }
}
