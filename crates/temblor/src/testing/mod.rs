//! Tests an app with no window, on a virtual clock.
//!
//! A [`Harness`] drives the same [`App`] that a window does. It finds widgets as a screen reader
//! would, by their label, and draws a frame after each thing that it does.
//!
//! ```
//! use temblor::prelude::*;
//! use temblor::testing::Harness;
//!
//! let mut ui = Ui::new();
//! let button = ui.add(ui.root(), Button::new("Count"));
//! let mut app = App::new(ui, 0);
//! app.on(button, |_, count, _: &Clicked| *count += 1);
//!
//! let mut screen = Harness::new(app, (200, 100));
//! screen.click("Count");
//! assert_eq!(*screen.state(), 1);
//! ```

mod finger;
mod input;
mod monkey;
mod query;
mod screen_reader;
mod snapshot;

use std::any::Any;
use std::collections::BTreeMap;
use std::time::Duration;

pub use finger::Finger;
pub use monkey::Monkey;
pub use query::Target;
use screen_reader::ScreenReader;
use temblor_core::paint::{Bitmap, Color, DeviceRect, Point, Size};
use temblor_core::{App, Display, Handle, Surface, Ui, Wake, Window};

pub use crate::recording::{GifError, GifRecorder};

/// An app on a virtual screen, with a virtual clock that starts at zero.
///
/// Pictures are the same on every machine: it has the light theme, full motion and a fixed seed, and
/// reports no refresh rate. Only text that the app's fonts do not cover depends on the system's.
pub struct Harness<S> {
    app: App<S>,
    window: Handle<Window>,
    now: Duration,
    pixels: Vec<u32>,
    reuses_pixels: bool,
    damage: Vec<DeviceRect>,
    screen_reader: ScreenReader,
    /// Where each finger that is down is.
    fingers: BTreeMap<u64, Point>,
}

impl<S: Any> Harness<S> {
    /// The time between the frames of [`play`](Self::play).
    const FRAME: Duration = Duration::from_nanos(16_666_667);

    /// Shows the app's main window at this size, and draws the first frame.
    pub fn new(app: App<S>, size: (u32, u32)) -> Self {
        Self::scaled(app, size, 1.0)
    }

    /// As [`new`](Self::new), with `scale` device pixels for each logical pixel of `size`.
    pub fn scaled(mut app: App<S>, size: (u32, u32), scale: f64) -> Self {
        let window = app.ui().root();
        app.ui_mut().set_seed(0);
        app.set_display(window, Display::logical(logical(size), scale));
        let screen_reader = ScreenReader::new(app.start_accessibility(window));
        let (pixels, damage) = (Vec::new(), Vec::new());
        let mut harness = Self {
            app,
            window,
            now: Duration::ZERO,
            pixels,
            reuses_pixels: true,
            damage,
            screen_reader,
            fingers: BTreeMap::new(),
        };
        harness.draw();
        harness
    }

    /// The app.
    pub fn app(&self) -> &App<S> {
        &self.app
    }

    /// The app, to drive directly or to add handlers to. No frame is drawn for what is done to it.
    pub fn app_mut(&mut self) -> &mut App<S> {
        &mut self.app
    }

    /// The tree.
    pub fn ui(&self) -> &Ui {
        self.app.ui()
    }

    /// The program's state.
    pub fn state(&self) -> &S {
        self.app.state()
    }

    /// Changes the tree or the state, as a handler would.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Ui, &mut S) -> T) -> T {
        let result = self.app.edit(self.now, change);
        self.draw();
        result
    }

    /// The time on the virtual clock.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Lets time pass, and draws one frame at the end. Timers and effects keep their own times.
    pub fn advance(&mut self, duration: Duration) {
        self.now += duration;
        self.draw();
    }

    /// Lets time pass, and draws sixty frames a second.
    pub fn play(&mut self, duration: Duration) {
        let end = self.now + duration;
        while self.now < end {
            self.advance(Self::FRAME.min(end - self.now));
        }
    }

    /// Draws frames until the app asks for no more. Timers that are further off stay waiting.
    ///
    /// # Panics
    ///
    /// If it is still moving after a minute on the virtual clock.
    #[track_caller]
    pub fn play_until_still(&mut self) {
        let limit = self.now + Duration::from_secs(60);
        while self.app.needs_frame(self.window) {
            assert!(self.now < limit, "the app is still asking for frames after a minute");
            self.advance(Self::FRAME);
        }
    }

    /// Waits until every [task](Ui::spawn) has finished or been cancelled, and draws a frame. No time
    /// passes on the virtual clock.
    ///
    /// # Panics
    ///
    /// If the tasks give no sign of life for a minute of real time.
    #[track_caller]
    pub fn finish_tasks(&mut self) {
        self.app.advance(self.now);
        while self.app.stats().tasks > 0 {
            assert!(
                self.app.wait_for_message(Duration::from_secs(60)),
                "a task is still waiting after a minute"
            );
            self.app.advance(self.now);
        }
        self.draw();
    }

    /// When the app next wants its driver.
    pub fn wake(&self) -> Wake {
        self.app.wake()
    }

    /// Resizes the window, in logical pixels.
    pub fn resize(&mut self, size: (u32, u32)) {
        let Display { scale, refresh_rate, .. } = self.display();
        self.set_display(Display { refresh_rate, ..Display::logical(logical(size), scale) });
    }

    /// What the window is shown on.
    pub fn display(&self) -> Display {
        self.app.display(self.window)
    }

    /// Changes the window's size, scale or refresh rate.
    pub fn set_display(&mut self, display: Display) {
        self.app.set_display(self.window, display);
        self.draw();
    }

    /// Looks at, and acts on, another of the app's windows, shown at this size.
    pub fn switch_to(&mut self, window: Handle<Window>, size: (u32, u32)) {
        self.window = window;
        self.pixels.clear();
        self.screen_reader = ScreenReader::new(self.app.start_accessibility(window));
        self.resize(size);
    }

    /// What is on the screen.
    pub fn screenshot(&self) -> Bitmap {
        let Display { width, height, .. } = self.display();
        Bitmap::from_pixels(width, height, self.pixels.as_slice())
            .expect("a frame is drawn per size")
    }

    /// Draws the frame again with no pixels reused, which is what [`screenshot`](Self::screenshot) should equal.
    pub fn full_repaint(&mut self) -> Bitmap {
        self.app.forget_pixels(self.window);
        self.pixels.clear();
        self.draw();
        self.screenshot()
    }

    /// The colour of one device pixel.
    ///
    /// # Panics
    ///
    /// If it is outside the window.
    #[track_caller]
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        let Display { width, height, .. } = self.display();
        assert!(x < width && y < height, "({x}, {y}) is outside the {width}x{height} window");
        Color::from_pixel(self.pixels[(y * width + x) as usize])
    }

    /// The regions that the last frame wrote.
    pub fn damage(&self) -> &[DeviceRect] {
        &self.damage
    }

    fn draw(&mut self) {
        self.damage.clear();
        if !self.ui().contains(self.window) {
            return self.app.advance(self.now);
        }
        if !self.reuses_pixels {
            self.app.forget_pixels(self.window);
        }
        let Display { width, height, .. } = self.display();
        let area = width as usize * height as usize;
        let age = u8::from(self.pixels.len() == area);
        self.pixels.resize(area, 0);
        let surface = Surface { pixels: &mut self.pixels, width, height, age };
        self.damage.extend(self.app.frame(self.window, self.now, surface).damage);
        if let Some(update) = self.app.accessibility_update(self.window) {
            self.screen_reader.apply(update);
        }
    }
}

fn logical((width, height): (u32, u32)) -> Size {
    Size::new(width.into(), height.into())
}
