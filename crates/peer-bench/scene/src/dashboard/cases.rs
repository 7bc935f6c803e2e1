//! What each case shows, and what changes in it from frame to frame.

use crate::{HEIGHT, WIDTH};

pub const CASES: [&str; 22] = [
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
    "shake-panel-int-565",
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
    /// Whether the screen is turned by 90 degrees and takes RGB565.
    pub is_small_screen: bool,
}

impl Setup {
    pub fn of(case: &str) -> Self {
        let (width, height) = match case.rsplit('-').next() {
            Some("4k") => (2 * WIDTH, 2 * HEIGHT),
            Some("small") => (800, 600),
            _ => (WIDTH, HEIGHT),
        };
        if case.starts_with("scroll") {
            return Self { width, height, scale: 1.0, panels: 0, is_small_screen: false };
        }
        let panels = if case.ends_with("-10x") { 200 } else { 20 };
        Self {
            width,
            height,
            scale: (width / WIDTH) as f32,
            panels,
            is_small_screen: case.ends_with("-565"),
        }
    }

    pub fn pixels(self) -> usize {
        self.width * self.height
    }

    /// The memory of a small screen, as the upright 0RGB picture that it shows.
    pub fn read_small_screen(self, word_at: impl Fn(usize) -> u16) -> Vec<u32> {
        let pixel = |index: usize| {
            let (x, y) = (index % self.width, index / self.width);
            let word = u32::from(word_at(x * self.height + self.height - 1 - y));
            (word & 0xf800) << 8 | (word & 0x07e0) << 5 | (word & 0x001f) << 3
        };
        (0..self.pixels()).map(pixel).collect()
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
