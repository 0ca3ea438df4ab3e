//! Getting a new window on screen in as few frames as possible.

use eframe::{EframeWinitApplication, UserEvent};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

/// Passes everything on, but holds a new window's events until the system first asks for its picture.
/// Before that, eframe takes the window for a hidden one, and answers each event with a frame and a 10 ms sleep.
pub struct Opening<'a> {
    app: EframeWinitApplication<'a>,
    held: Option<Vec<(WindowId, WindowEvent)>>,
}

impl<'a> Opening<'a> {
    pub fn new(app: EframeWinitApplication<'a>) -> Self {
        Self { app, held: Some(Vec::new()) }
    }
}

impl ApplicationHandler<UserEvent> for Opening<'_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        let can_wait = !matches!(event, WindowEvent::ScaleFactorChanged { .. } | WindowEvent::CloseRequested);
        match &mut self.held {
            // The held events ask for a frame of their own, so this request is passed on as one more of them.
            Some(_) if event == WindowEvent::RedrawRequested => {
                let held = self.held.take().into_iter().flatten();
                for (window, event) in held.chain([(window, WindowEvent::Occluded(false))]) {
                    self.app.window_event(event_loop, window, event);
                }
            }
            Some(held) if can_wait => held.push((window, event)),
            _ => self.app.window_event(event_loop, window, event),
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.app.new_events(event_loop, cause);
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.app.resumed(event_loop);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.app.user_event(event_loop, event);
    }

    fn device_event(&mut self, event_loop: &ActiveEventLoop, device: DeviceId, event: DeviceEvent) {
        self.app.device_event(event_loop, device, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.app.about_to_wait(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.app.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.app.exiting(event_loop);
    }
}
