use std::any::Any;
use std::time::Duration;

use accesskit_winit::{Adapter, WindowEvent as Request};
use temblor_core::{App, Input};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use crate::message::Message;
use crate::native::Root;

/// One window's line to the system's screen reader.
pub(crate) struct ScreenReader {
    adapter: Adapter,
    root: Root,
    listens: bool,
}

impl ScreenReader {
    /// The window must not be visible yet.
    pub(crate) fn attach(
        event_loop: &ActiveEventLoop,
        proxy: &EventLoopProxy<Message>,
        window: &Window,
        root: Root,
    ) -> Self {
        let adapter = Adapter::with_event_loop_proxy(event_loop, window, proxy.clone());
        Self { adapter, root, listens: false }
    }

    pub(crate) fn listens(&self) -> bool {
        self.listens
    }

    pub(crate) fn observe(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    pub(crate) fn serve<S: Any>(&mut self, app: &mut App<S>, now: Duration, request: Request) {
        match request {
            Request::InitialTreeRequested => {
                self.listens = true;
                self.adapter.update_if_active(|| app.start_accessibility(self.root));
            }
            Request::ActionRequested(action) => {
                _ = app.input(self.root, now, Input::Access(action))
            }
            Request::AccessibilityDeactivated => {
                self.listens = false;
                app.stop_accessibility(self.root);
            }
        }
    }

    /// Tells it what the last frame changed.
    pub(crate) fn update<S: Any>(&mut self, app: &mut App<S>) {
        if let Some(update) = app.accessibility_update(self.root) {
            self.adapter.update_if_active(|| update);
        }
    }
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::ScreenReader(event)
    }
}
