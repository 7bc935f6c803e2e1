//! What a driver calls: time and input go in; pixels, the cursor and the next wake come out.

use std::any::Any;
use std::time::Duration;

use accesskit::TreeUpdate;
use temblor_paint::{DeviceRect, Rect, Size};

use crate::inspector::Pass;
use crate::viewport::Viewport;
use crate::{
    App, CloseRequested, CursorIcon, Display, FileDropped, Handle, Input, MAX_WINDOW_SIDE,
    Modifiers, NodeId, Surface, Window,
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
        let former = std::mem::replace(&mut self.ui.viewport_mut(window.id()).display, display);
        if former.scale != scale {
            self.ui.restyle_subtree(window.id());
        } else if (former.width, former.height) != (width, height) {
            self.ui.invalidate_content(window.id());
        }
    }

    /// The logical size that the window's content would like, up to `room`.
    pub fn content_size(&mut self, window: Handle<Window>, room: Size) -> Size {
        self.ui.run_updates();
        self.ui.fit_content(window.id(), room)
    }

    /// Moves time on: rings the alarms that are due, each at its own time, and runs what other
    /// threads have sent. It needs no frame, so effects end on time in a hidden window too.
    pub fn advance(&mut self, now: Duration) {
        self.timed(Pass::Update, |app| app.ui.advance(&mut app.state, now));
    }

    /// Feeds in what the user did, and says whether it was meant for the interface. If not, a game
    /// behind the interface should have it. Input for a window that has closed is ignored.
    pub fn input(&mut self, window: Handle<Window>, now: Duration, input: Input) -> bool {
        self.advance(now);
        if !self.arrange(window.id()) {
            return false;
        }
        // The inspector follows the pointer, whether or not the app has anything to draw.
        let viewport = self.ui.viewport_mut(window.id());
        viewport.frame_due |= viewport.inspector.is_some();
        let consumed = self.timed(Pass::Input, |app| app.route(window, input));
        self.settle();
        // A clipboard that has its text at hand has replied by now.
        self.ui.run_messages(&mut self.state);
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
        Frame { damage: self.ui.render(window.id(), surface) }
    }

    /// All of a [`frame`](Self::frame) but the pixels. It says whether the window is still open.
    pub fn prepare_frame(&mut self, window: Handle<Window>, now: Duration) -> bool {
        let id = window.id();
        self.ui.stopwatch.running = self.ui.viewports.iter().any(|open| open.inspector.is_some());
        self.advance(now);
        // Layout comes first too, so that effects know the sizes that they work with.
        if self.arrange(id) {
            self.timed(Pass::Update, |app| app.ui.animate(id));
        }
        if self.arrange(id) && self.ui.viewport(id).pointer.hover_stale {
            self.ui.refresh_hover(id);
        }
        let open = self.arrange(id);
        if open {
            self.timed(Pass::Record, |app| app.ui.record(id));
            self.ui.viewport_mut(id).frame_due = false;
        }
        open
    }

    /// Makes the window's next frame a full repaint, which reuses no pixels.
    pub fn forget_pixels(&mut self, window: Handle<Window>) {
        self.ui.viewport_mut(window.id()).renderer.forget();
    }

    /// Whether a frame of this window could differ from its last.
    pub fn needs_frame(&self, window: Handle<Window>) -> bool {
        self.ui.contains(window) && self.is_frame_due(self.ui.viewport(window.id()))
    }

    /// When [`advance`](Self::advance) next has something to do, whether or not frames are drawn.
    pub fn next_alarm(&self) -> Option<Duration> {
        self.ui.mailbox.has_messages().then_some(self.ui.real_time).or_else(|| self.ui.next_due())
    }

    /// When the app next needs its driver, for any of its windows.
    pub fn wake(&self) -> Wake {
        if self.ui.viewports.iter().any(|viewport| self.is_frame_due(viewport)) {
            return Wake::NextFrame;
        }
        self.next_alarm().map_or(Wake::Idle, Wake::At)
    }

    /// Sets what a [`Remote`](crate::Remote) calls, on its own thread, so that the driver calls
    /// [`advance`](Self::advance). An app has one driver, so only the first counts.
    pub fn set_waker(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.ui.mailbox.set_waker(wake);
    }

    /// Lends a real clock, which only the inspector reads, to time the passes by.
    pub fn set_stopwatch(&mut self, clock: impl Fn() -> Duration + 'static) {
        self.ui.stopwatch.clock = Some(Box::new(clock));
    }

    /// The shape that the pointer should have over the window, or `None` to hide it.
    pub fn cursor(&self, window: Handle<Window>) -> Option<CursorIcon> {
        self.ui[window].options.cursor_visible.then(|| self.ui.cursor(window.id()))
    }

    /// Where in the window text is being typed, in logical pixels. With `None`, turn the input method off.
    pub fn ime_area(&self, window: Handle<Window>) -> Option<Rect> {
        let focused = self.ui.focused(window)?;
        let area = self.ui.nodes[focused].widget.as_ref()?.ime_area()?;
        Some(self.ui.to_window(focused).transform_rect_bbox(area))
    }

    /// The window's whole accessibility tree, for a screen reader that has begun to listen.
    pub fn start_accessibility(&mut self, window: Handle<Window>) -> TreeUpdate {
        self.ui.run_updates();
        self.ui.lay_out(window.id());
        self.ui.describe_all(window.id())
    }

    /// What has changed in the accessibility tree, if anything has and anyone listens. Call it
    /// straight after a frame.
    pub fn accessibility_update(&mut self, window: Handle<Window>) -> Option<TreeUpdate> {
        self.ui.contains(window).then(|| self.ui.describe_changes(window.id()))?
    }

    /// Stops keeping track for screen readers, as none listens any more.
    pub fn stop_accessibility(&mut self, window: Handle<Window>) {
        self.ui.viewport_mut(window.id()).access = None;
    }

    fn timed<T>(&mut self, pass: Pass, run: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.ui.stopwatch.read();
        let result = run(self);
        self.ui.stopwatch.charge(pass, start);
        result
    }

    fn settle(&mut self) {
        self.timed(Pass::Update, |app| app.ui.settle(&mut app.state));
    }

    fn is_frame_due(&self, viewport: &Viewport) -> bool {
        viewport.frame_due
            || !(viewport.dirty.is_empty()
                && viewport.unarranged.is_empty()
                && self.ui.is_settled())
            || viewport.renderer.has_changes()
            || viewport.animating.iter().any(|&id| self.ui.is_in_motion(id))
    }

    /// Runs updates and layout until they agree, and says whether the window is still open.
    fn arrange(&mut self, window: NodeId) -> bool {
        if !self.ui.is_settled() {
            self.settle();
        }
        for round in 1..=LAYOUT_ROUNDS {
            if self.ui.contains(window) {
                self.timed(Pass::Layout, |app| app.ui.lay_out(window));
            }
            let done = |viewport: &Viewport| viewport.unarranged.is_empty() && self.ui.is_settled();
            if !self.ui.contains(window) || done(self.ui.viewport(window)) || round == LAYOUT_ROUNDS
            {
                break;
            }
            self.settle();
        }
        self.ui.contains(window)
    }

    fn route(&mut self, handle: Handle<Window>, input: Input) -> bool {
        let (ui, window) = (&mut self.ui, handle.id());
        match input {
            Input::PointerMoved(to, kind) => {
                return to.is_finite() && ui.pointer_moved(window, to, kind);
            }
            Input::PointerDown(button) => return ui.pointer_down(window, button),
            Input::PointerUp(button) => return ui.pointer_up(window, button),
            Input::Wheel(delta) => return delta.is_finite() && ui.wheel(window, delta),
            Input::KeyDown(press) => return ui.key_down(&mut self.state, window, &press),
            Input::KeyUp(press) => return ui.key_up(window, &press),
            Input::Ime(ime) => return ui.ime(window, &ime),
            Input::Access(request) => return ui.access_request(window, &request),
            Input::PointerLeft => ui.pointer_left(window),
            Input::PointerCancelled => {
                ui.cancel_pointer(window);
                ui.pointer_left(window);
            }
            Input::Modifiers(held) => ui.viewport_mut(window).pointer.modifiers = held,
            Input::WindowFocused => ui.set_window_active(window, true),
            Input::WindowUnfocused => {
                // Whatever is held now will be let go in another window.
                ui.viewport_mut(window).pointer.modifiers = Modifiers::empty();
                ui.cancel_pointer(window);
                ui.set_window_active(window, false);
            }
            Input::FileDropped(path) => ui.emit(window, FileDropped(path)),
            Input::CloseRequested => {
                if self.agrees_to_close(handle) {
                    // A field that saves as the focus leaves it has to hear of that first.
                    self.ui.clear_focus(window);
                    self.ui.settle(&mut self.state);
                    self.ui.remove(window);
                }
            }
            Input::QuitRequested => {
                let mut main_last = ui.windows().into_iter().rev();
                if main_last.all(|open| self.agrees_to_close(open) || !self.ui.contains(open)) {
                    self.ui.quit();
                }
            }
        }
        false
    }

    /// Commits the window's edits, and then asks its handlers whether it may close.
    fn agrees_to_close(&mut self, window: Handle<Window>) -> bool {
        if self.ui.contains(window) {
            self.ui.commit_edits(window);
            self.ui.settle(&mut self.state);
        }
        let Some(widget) = self.ui.get_mut(window) else { return false };
        widget.closing = true;
        self.ui.emit(window.id(), CloseRequested);
        self.ui.settle(&mut self.state);
        self.ui.get(window).is_some_and(|window| window.closing)
    }
}
