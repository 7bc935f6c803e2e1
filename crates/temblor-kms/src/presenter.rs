//! Has the app draw when a frame is due, adds the pointer, and passes on to the screen what has changed.

use std::any::Any;
use std::os::fd::BorrowedFd;
use std::time::Duration;

use temblor_core::paint::DeviceRect;
use temblor_core::{App, Display, Handle, Scanout, ScreenLayout, ScreenRotation, Surface, Window};

use crate::Error;
use crate::pointer::{DrawnPointer, Pose};
use crate::screen::{self, Screen};
use crate::settings::Settings;

/// Frames per second where the screen does not say.
const USUAL_REFRESH_RATE: f64 = 60.0;

pub(crate) struct Presenter {
    screen: Box<dyn Screen>,
    scanout: Scanout,
    pointer: DrawnPointer,
    damage: Vec<DeviceRect>,
    rotation: Option<ScreenRotation>,
    scale: f64,
    next_slot: Duration,
    /// Whether a monitor may have come or gone.
    needs_probe: bool,
    /// Whether the screen needs a frame even if nothing has changed.
    is_stale: bool,
    is_off: bool,
}

impl Presenter {
    pub(crate) fn open(settings: &Settings) -> Result<Self, Error> {
        let screen = screen::open(settings)?;
        Ok(Self {
            scanout: Scanout::new(turned(screen.layout(), settings.rotation)),
            screen,
            pointer: DrawnPointer::default(),
            damage: Vec::new(),
            rotation: settings.rotation,
            scale: settings.scale,
            next_slot: Duration::ZERO,
            needs_probe: false,
            is_stale: true,
            is_off: false,
        })
    }

    pub(crate) fn layout(&self) -> ScreenLayout {
        self.scanout.layout()
    }

    pub(crate) fn display(&self) -> Display {
        let (width, height) = self.layout().upright_size();
        Display { width, height, scale: self.scale, refresh_rate: self.screen.refresh_rate() }
    }

    pub(crate) fn events(&self) -> Option<BorrowedFd<'_>> {
        self.screen.events()
    }

    pub(crate) fn read_events(&mut self, has_news: bool) -> Result<(), Error> {
        self.needs_probe |= has_news;
        self.screen.read_events()
    }

    /// When the next frame is due, if one is.
    pub(crate) fn deadline<S: Any>(
        &self,
        app: &App<S>,
        window: Handle<Window>,
        pointer: Option<Pose>,
    ) -> Option<Duration> {
        let has_changed =
            self.is_stale || app.needs_frame(window) || self.pointer.pose() != pointer;
        (has_changed && !self.is_off && !self.screen.is_busy()).then_some(self.next_slot)
    }

    pub(crate) fn catch_up<S: Any>(
        &mut self,
        app: &mut App<S>,
        window: Handle<Window>,
        pointer: Option<Pose>,
        now: Duration,
    ) -> Result<(), Error> {
        if self.screen.is_busy() {
            return Ok(());
        }
        if self.is_off && !app.ui().is_screen_blank() {
            self.set_power(true);
        }
        // A monitor that is turned off may report that it has gone, so this waits until it is on again.
        if !self.is_off && std::mem::take(&mut self.needs_probe) && self.screen.probe()? {
            self.scanout = Scanout::new(turned(self.screen.layout(), self.rotation));
            (self.pointer, self.is_stale) = (DrawnPointer::default(), true);
            // The app has to hear of the new size first.
            return Ok(());
        }
        if self.deadline(app, window, pointer).is_some_and(|due| due <= now) {
            self.draw(app, window, pointer, now)?;
        }
        // The black frame goes out first, as not every screen can be turned off.
        let is_at_rest = !self.screen.is_busy() && self.deadline(app, window, pointer).is_none();
        if app.ui().is_screen_blank() && is_at_rest && !self.is_off {
            self.set_power(false);
        }
        Ok(())
    }

    fn set_power(&mut self, is_on: bool) {
        self.is_off = !is_on;
        self.screen.set_power(is_on);
    }

    fn draw<S: Any>(
        &mut self,
        app: &mut App<S>,
        window: Handle<Window>,
        pointer: Option<Pose>,
        now: Duration,
    ) -> Result<(), Error> {
        // Virtual screens and panels on SPI finish a flip at once, so a timer paces them. It runs a
        // little fast, and so never holds back a screen that waits for its vertical blank.
        let interval = 0.99 / self.screen.refresh_rate().unwrap_or(USUAL_REFRESH_RATE);
        let interval = Duration::from_secs_f64(interval);
        self.next_slot = (self.next_slot + interval).max(now + interval / 2);

        self.is_stale = false;
        let (memory, age) = self.screen.next_buffer();
        let written = if pointer.is_none() {
            // A new scanout writes every pixel, and so takes away a pointer that was there.
            if std::mem::take(&mut self.pointer).pose().is_some() {
                self.scanout = Scanout::new(self.scanout.layout());
            }
            app.scan_out(window, now, &mut self.scanout, memory, age).damage
        } else {
            let mut surface = self.scanout.surface();
            self.pointer.erase(&mut surface);
            let frame = app.frame(window, now, Surface { pixels: &mut *surface.pixels, ..surface });
            self.damage.clear();
            self.damage.extend(frame.damage);
            self.pointer.draw(&mut surface, pointer, &mut self.damage);
            self.scanout.convert(&self.damage, memory, age)
        };
        // With nothing written, this buffer is the same as the one that shows.
        if written.is_empty() { Ok(()) } else { self.screen.present(written) }
    }
}

fn turned(layout: ScreenLayout, rotation: Option<ScreenRotation>) -> ScreenLayout {
    layout.rotation(rotation.unwrap_or(layout.rotation))
}
