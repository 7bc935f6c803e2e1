//! What each case shows, and what changes in it from frame to frame.

use crate::{HEIGHT, WIDTH};

pub const CASES: [&str; 21] = [
    "shake-panel-int",
    "shake-screen-int",
    "shake-panel-frac",
    "shake-screen-frac",
    "shake-rotate",
    "one-label",
    "idle",
    "idle-redraw",
    "full-repaint",
    "first-frame",
    "shake-panel-int-start",
    "shake-screen-int-start",
    "shake-panel-int-label",
    "one-label-10x",
    "shake-panel-int-10x",
    "shake-panel-int-4k",
    "shake-screen-int-4k",
    "full-repaint-4k",
    "scroll",
    "scroll-small",
    "scroll-4k",
];

/// What stays the same throughout a case.
#[derive(Clone, Copy)]
pub struct Setup {
    /// The window's size in device pixels.
    pub width: usize,
    pub height: usize,
    pub scale: f32,
    /// With none, the window shows the list.
    pub panels: usize,
}

impl Setup {
    pub fn of(case: &str) -> Self {
        let (width, height) = match case.rsplit('-').next() {
            Some("4k") => (2 * WIDTH, 2 * HEIGHT),
            Some("small") => (800, 600),
            _ => (WIDTH, HEIGHT),
        };
        if case.starts_with("scroll") {
            return Self { width, height, scale: 1.0, panels: 0 };
        }
        let panels = if case.ends_with("-10x") { 200 } else { 20 };
        Self { width, height, scale: (width / WIDTH) as f32, panels }
    }

    pub fn pixels(self) -> usize {
        self.width * self.height
    }
}

/// Everything that can differ between two frames.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct State {
    pub panel: (f32, f32),
    pub screen: (f32, f32),
    pub degrees: f32,
    pub tick: usize,
    pub scroll: f32,
}

pub fn state_at(case: &str, frame: usize) -> State {
    let a = 0.9 * frame as f32;
    let exact = (8.0 * a.cos(), 8.0 * a.sin());
    let offset = if case.contains("-int") { (exact.0.round(), exact.1.round()) } else { exact };
    let mut state = State::default();
    if case.starts_with("shake-panel") {
        state.panel = offset;
    } else if case.starts_with("shake-screen") {
        state.screen = offset;
    } else if case == "shake-rotate" {
        state.panel = offset;
        state.degrees = 3.0 * (1.3 * a).sin();
    } else if case.starts_with("scroll") {
        // Down and up again, 7 px a frame.
        state.scroll = 7.0 * (600 - (frame % 1200).abs_diff(600)) as f32;
    }
    if case.contains("label") {
        state.tick = frame + 1;
    }
    state
}
