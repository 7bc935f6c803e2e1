//! What a driver calls: time and input go in; pixels, the cursor and the next wake come out.

use std::any::Any;
use std::time::Duration;

use accesskit::TreeUpdate;
use temblor_paint::{DeviceRect, Rect, Size};

use crate::inspector::Pass;
use crate::tree::TreeAccess;
use crate::{
    App, CursorIcon, Display, Handle, Input, MAX_WINDOW_SIDE, NodeId, Scanout, Surface, Ui, Window,
};

/// Widgets may change the tree on hearing of a layout. They get this many rounds in one frame.
const LAYOUT_ROUNDS: usize = 8;

/// When the app next needs its driver, if no input comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// Never.
    Idle,
    /// At the display's next frame.
    NextFrame,
    /// At this time, for [`App::advance`].
    At(Duration),
}

/// What [`App::frame`] did.
#[derive(Debug)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// The regions of the surface that it wrote. They do not overlap.
    pub damage: &'a [DeviceRect],
}

impl<S: Any> App<S> {
    /// Reports a window's size, scale and refresh rate, at first and whenever they change.
    ///
    /// # Panics
    ///
    /// If a side is over [`MAX_WINDOW_SIDE`], or the scale is not between 0.01 and 100.
    #[track_caller]
    pub fn set_display(&mut self, window: Handle<Window>, mut display: Display) {
        let Display { width, height, scale, .. } = display;
        assert!(
            width.max(height) <= MAX_WINDOW_SIDE,
            "a {width}x{height} window is over the limit of {MAX_WINDOW_SIDE} pixels a side"
        );
        assert!((0.01..=100.0).contains(&scale), "a scale of {scale} is not between 0.01 and 100");
        display.refresh_rate.take_if(|rate| !(rate.is_finite() && *rate > 0.0));
        self.ui.set_display(window.id(), display);
    }

    /// What the driver last reported of the window.
    #[track_caller]
    pub fn display(&self, window: Handle<Window>) -> Display {
        self.ui.screen(window.id())
    }

    /// How many of the driver's logical pixels one of the tree's covers. It is 1 unless the app is
    /// drawn on a [pixel grid](Ui::set_pixel_grid).
    ///
    /// The methods here take and give the driver's pixels, so it is needed only to aim at a node.
    #[track_caller]
    pub fn zoom(&self, window: Handle<Window>) -> f64 {
        let factor = self.ui.tree().magnification(window.id());
        factor.map_or(1.0, |factor| f64::from(factor) / self.display(window).scale)
    }

    /// The logical size that the window's content would like, up to `room`.
    pub fn content_size(&mut self, window: Handle<Window>, room: Size) -> Size {
        let zoom = self.zoom(window);
        self.ui.drive(|ui| {
            ui.run_updates();
            ui.fit_content(window.id(), room / zoom) * zoom
        })
    }

    /// Moves time on: rings the alarms that are due, each at its own time, and runs what other
    /// threads have sent. It needs no frame, so effects end on time in a hidden window too.
    pub fn advance(&mut self, now: Duration) {
        self.run(Pass::Update, |ui| ui.advance(now));
    }

    /// Feeds in what the user did, and says whether it was meant for the interface. If not, a game
    /// behind the interface should have it. Input for a window that has closed is ignored.
    pub fn input(&mut self, window: Handle<Window>, now: Duration, input: Input) -> bool {
        self.advance(now);
        if !self.arrange(window.id()) {
            return false;
        }
        // The inspector follows the pointer, whether or not the app has anything to draw.
        if self.ui.is_inspecting(window) {
            self.ui.schedule_frame(window.id());
        }
        let input = input.scaled(self.zoom(window).recip());
        let consumed = self.run(Pass::Input, |ui| ui.route(window, input));
        self.run(Pass::Update, |ui| {
            ui.settle();
            // A clipboard that has its text at hand has replied by now.
            ui.run_messages();
        });
        consumed
    }

    /// Commits all edits and emits [`Quitting`](crate::Quitting), unless the app has done so already.
    ///
    /// A driver calls this before it stops for any reason, such as a signal or the user logging off.
    pub fn shut_down(&mut self, now: Duration) {
        self.edit(now, |ui, _| ui.quit());
    }

    /// Paints the window as it is at `now`, writing only what differs from what `surface` holds.
    ///
    /// # Panics
    ///
    /// If the surface does not have `width * height` pixels.
    pub fn frame(&mut self, window: Handle<Window>, now: Duration, surface: Surface) -> Frame<'_> {
        if !self.prepare_frame(window, now) {
            return Frame { damage: &[] };
        }
        Frame { damage: self.render(window.id(), surface) }
    }

    /// As [`frame`](Self::frame), for the `memory` of a screen that is turned or has another format.
    /// The damage is in the screen's own coordinates, and the memory is never read.
    ///
    /// `age` is how many calls ago this memory was last given, or 0 if its contents are unknown.
    ///
    /// # Panics
    ///
    /// If `memory` is shorter than [`ScreenLayout::byte_length`](crate::ScreenLayout::byte_length).
    #[track_caller]
    pub fn scan_out<'a>(
        &mut self,
        window: Handle<Window>,
        now: Duration,
        scanout: &'a mut Scanout,
        memory: &mut [u8],
        age: u8,
    ) -> Frame<'a> {
        let id = window.id();
        if !self.prepare_frame(window, now) {
            return Frame { damage: &[] };
        }
        // The inspector and the magnifier need a whole picture to work on.
        if self.ui.is_inspecting(id) || self.ui.tree().magnification(id).is_some() {
            let damage = self.render(id, scanout.surface());
            return Frame { damage: scanout.convert(damage, memory, age) };
        }
        self.magnifiers.remove(&id);
        Frame { damage: scanout.render(self.ui.renderer(id), memory, age) }
    }

    fn render(&mut self, window: NodeId, surface: Surface) -> &[DeviceRect] {
        let Self { ui, inspectors, magnifiers, .. } = self;
        magnifiers.retain(|&open, _| ui.contains(open) && ui.pixel_grid().is_some());
        let Some(factor) = ui.tree().magnification(window) else {
            return inspectors.render(ui, window, surface);
        };
        let draw = |small: Surface, damage: &mut Vec<_>| {
            damage.extend(inspectors.render(ui, window, small));
        };
        magnifiers.entry(window).or_default().show(surface, factor, draw)
    }

    /// All of a [`frame`](Self::frame) but the pixels. It says whether the window is still open.
    pub fn prepare_frame(&mut self, window: Handle<Window>, now: Duration) -> bool {
        let id = window.id();
        self.inspectors.follow(&self.ui);
        self.advance(now);
        // Layout comes first too, so that effects know the sizes that they work with.
        if self.arrange(id) {
            self.run(Pass::Update, |ui| ui.animate(id));
        }
        if self.arrange(id) {
            self.run(Pass::Input, |ui| ui.refresh_hover(id));
        }
        let open = self.arrange(id);
        if open {
            self.run(Pass::Record, |ui| ui.record(id));
        }
        open
    }

    /// Makes the window's next frame a full repaint, which reuses no pixels.
    pub fn forget_pixels(&mut self, window: Handle<Window>) {
        self.ui.renderer(window.id()).forget();
    }

    /// Whether a frame of this window could differ from its last.
    pub fn needs_frame(&self, window: Handle<Window>) -> bool {
        self.ui.contains(window) && self.ui.needs_frame(window.id())
    }

    /// When [`advance`](Self::advance) next has something to do, whether or not frames are drawn.
    pub fn next_alarm(&self) -> Option<Duration> {
        self.ui
            .mailbox()
            .has_messages()
            .then_some(self.ui.real_time())
            .or_else(|| self.ui.next_due())
    }

    /// When the app next needs its driver, for any of its windows.
    pub fn wake(&self) -> Wake {
        if self.ui.tree().windows().any(|window| self.ui.needs_frame(window)) {
            return Wake::NextFrame;
        }
        self.next_alarm().map_or(Wake::Idle, Wake::At)
    }

    /// Sets what a [`Remote`](crate::Remote) calls, on its own thread, so that the driver calls
    /// [`advance`](Self::advance). An app has one driver, so only the first counts.
    pub fn set_waker(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.ui.mailbox().set_waker(wake);
    }

    /// Blocks until another thread or a task has something for [`advance`](Self::advance) to run, and
    /// says whether that came within `timeout` of real time. It is for a driver with no event loop.
    pub fn wait_for_message(&self, timeout: Duration) -> bool {
        self.ui.mailbox().wait(timeout)
    }

    /// Lends a real clock, which only the inspector reads, to time the passes by.
    pub fn set_stopwatch(&mut self, clock: impl Fn() -> Duration + 'static) {
        self.inspectors.stopwatch.clock = Some(Box::new(clock));
    }

    /// The shape that the pointer should have over the window, or `None` to hide it.
    pub fn cursor(&self, window: Handle<Window>) -> Option<CursorIcon> {
        self.ui[window].options.cursor_visible.then(|| self.ui.cursor(window.id()))
    }

    /// Where in the window text is being typed, in logical pixels. With `None`, turn the input method off.
    pub fn ime_area(&self, window: Handle<Window>) -> Option<Rect> {
        Some(self.ui.ime_area(window.id())?.scale_from_origin(self.zoom(window)))
    }

    /// The window's whole accessibility tree, for a screen reader that has begun to listen.
    pub fn start_accessibility(&mut self, window: Handle<Window>) -> TreeUpdate {
        self.ui.drive(|ui| {
            ui.run_updates();
            // Widgets may show or hide things on hearing of the first layout.
            ui.lay_out(window.id());
            ui.lay_out(window.id());

            ui.describe_all(window.id())
        })
    }

    /// What has changed in the accessibility tree, if anything has and anyone listens. Call it
    /// straight after a frame.
    pub fn accessibility_update(&mut self, window: Handle<Window>) -> Option<TreeUpdate> {
        self.ui.contains(window).then(|| self.ui.drive(|ui| ui.describe_changes(window.id())))?
    }

    /// Stops keeping track for screen readers, as none listens any more.
    pub fn stop_accessibility(&mut self, window: Handle<Window>) {
        self.ui.stop_describing(window.id());
    }

    /// Runs one pass, and times it for the inspector.
    fn run<T>(&mut self, pass: Pass, work: impl FnOnce(&mut Ui) -> T) -> T {
        let start = self.inspectors.stopwatch.read();
        let result = self.ui.drive(work);
        self.inspectors.stopwatch.charge(pass, start);
        result
    }

    /// Runs updates and layout until they agree, and says whether the window is still open.
    fn arrange(&mut self, window: NodeId) -> bool {
        for _ in 0..LAYOUT_ROUNDS {
            if !self.ui.is_settled() {
                self.run(Pass::Update, Ui::settle);
            }
            if !self.ui.contains(window) {
                return false;
            }
            self.run(Pass::Layout, |ui| ui.lay_out(window));
            if self.ui.contains(window) && !self.ui.needs_layout(window) && self.ui.is_settled() {
                break;
            }
        }
        self.ui.contains(window)
    }
}
