//! What the page of a shipped game calls.

use std::io::Cursor;

use undercroft_engine::play::{Replay, Start};
use wasm_bindgen::prelude::*;

use crate::{Game, Machine, Session, Window, fresh_seed};

/// Plays the game in `pack` on a canvas. The canvas's `data-scene` attribute follows the scene.
#[wasm_bindgen]
pub async fn play(canvas: web_sys::HtmlCanvasElement, pack: Vec<u8>) -> Result<(), JsValue> {
    let game = Game::unpack(Cursor::new(pack)).map_err(JsError::from)?;
    let page = Page { window: Window::new(game.project.clone(), new_session(&game)), game, canvas: canvas.clone() };
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    let create: eframe::AppCreator<'_> = Box::new(|context| {
        Window::prepare(&context.egui_ctx);
        Ok(Box::new(page))
    });
    eframe::WebRunner::new().start(canvas, options, create).await
}

/// Plays a replay without showing it, and returns what `--headless` prints.
#[wasm_bindgen]
pub fn replay(pack: Vec<u8>, text: &str) -> Result<String, JsError> {
    let Game { project, .. } = Game::unpack(Cursor::new(pack))?;
    let mut session = Session::replaying(&project, Replay::read(text).map_err(|cause| JsError::new(&cause))?);
    session.skip_to(&project, session.length());
    Ok(session.summary())
}

fn new_session(game: &Game) -> Session {
    game.start(fresh_seed(), Start::Title, Machine::stored(game.storage()), false)
}

struct Page {
    game: Game,
    window: Window,
    canvas: web_sys::HtmlCanvasElement,
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.window.show(ui);
        let session = &mut self.window.player.session;
        // A page can't close itself.
        if session.state.has_quit() {
            *session = new_session(&self.game);
        }
        if self.canvas.get_attribute("data-scene").as_deref() != Some(session.state.scene_name()) {
            let _ = self.canvas.set_attribute("data-scene", session.state.scene_name());
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        egui::Rgba::BLACK.to_array()
    }
}

/// A browser may refuse, as it does before the visitor has pressed anything. The game then stays in its page.
pub(crate) fn set_fullscreen(is_on: bool) {
    let Some(document) = web_sys::window().and_then(|window| window.document()) else { return };
    match document.document_element() {
        Some(page) if is_on => drop(page.request_fullscreen()),
        _ if document.fullscreen_element().is_some() => document.exit_fullscreen(),
        _ => {}
    }
}
