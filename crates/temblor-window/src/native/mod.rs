//! One of the app's windows, as the window system has it.

mod input_method;
mod monitor;
mod options;
mod pacer;
mod presenter;
mod size;

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use input_method::InputMethod;
use options::OptionSync;
use pacer::Pacer;
use presenter::{Extent, Presenter};
use temblor_core::paint::Size;
use temblor_core::{App, CursorIcon, Display, Handle, MAX_WINDOW_SIDE};
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::keyboard::PhysicalKey;
use winit::window::{Window, WindowId};

#[cfg(feature = "desktop")]
use crate::desktop::ScreenReader;
use crate::input::{InputQueue, Translator};
use crate::message::Message;
use crate::platform::{Pacing, Screen};
use crate::{Error, platform};

pub(crate) type Root = Handle<temblor_core::Window>;

pub(crate) struct NativeWindow {
    root: Root,
    // It has to be dropped before the window that it is attached to.
    #[cfg(feature = "desktop")]
    pub screen_reader: ScreenReader,
    presenter: Presenter,
    window: Arc<Window>,
    pacer: Pacer,
    translator: Translator,
    input_method: InputMethod,
    options: OptionSync,
    /// What the window system has last been told.
    cursor: Option<CursorIcon>,
    size: PhysicalSize<u32>,
    /// Kept from the events, as on X11 winit's own answer lags behind a change of the settings.
    scale: f64,
    covered: bool,
    has_appeared: bool,
}

/// Tells the app of the monitor that a window is likely to open on, so that text is measured at the
/// scale that it will be drawn at, and effects start within the refresh rate.
pub(crate) fn report_likely_display<S: Any>(
    event_loop: &ActiveEventLoop,
    app: &mut App<S>,
    root: Root,
) -> Screen {
    let monitor = monitor::likely(event_loop);
    let is_wayland = platform::pacing(event_loop) == Pacing::Compositor;
    let screen = monitor::screen(monitor.as_ref(), is_wayland);
    let refresh_rate = monitor::refresh_rate(monitor.as_ref());
    app.set_display(root, Display { scale: screen.scale, refresh_rate, ..Display::new(0, 0) });
    screen
}

impl NativeWindow {
    pub(crate) fn open<S: Any>(
        event_loop: &ActiveEventLoop,
        #[cfg_attr(not(feature = "desktop"), expect(unused_variables))] proxy: &EventLoopProxy<
            Message,
        >,
        app: &mut App<S>,
        root: Root,
    ) -> Result<Self, Error> {
        let options = OptionSync::new(event_loop, app, root)?;
        let window = event_loop.create_window(options.attributes());
        let window = Arc::new(window.map_err(Error::could_not("open a window"))?);
        let mut native = Self {
            root,
            #[cfg(feature = "desktop")]
            screen_reader: ScreenReader::attach(event_loop, proxy, &window, root),
            presenter: Presenter::new(&window)?,
            pacer: Pacer::new(platform::pacing(event_loop)),
            translator: Translator::default(),
            input_method: InputMethod::new(&window),
            options,
            cursor: Some(CursorIcon::Default),
            size: window.inner_size(),
            scale: monitor::usable_scale(window.scale_factor()),
            covered: false,
            has_appeared: false,
            window,
        };
        #[cfg(feature = "file-dialogs")]
        crate::file_dialog::Desktop::add_window(app.ui_mut(), root, &native.window);
        #[cfg(windows)]
        platform::intercept_messages(&native.window, root == app.ui().root());
        // On Wayland the limits include the title bar, which the window did not have until now.
        native.options.set_limits(&native.window);
        native.report_display(app);
        native.window.set_visible(true);
        Ok(native)
    }

    /// Takes it off the screen, even if a file dialog still holds the window.
    pub(crate) fn close(self) {
        let window = Arc::clone(&self.window);
        drop(self);
        if Arc::strong_count(&window) > 1 {
            platform::withdraw(&window);
        }
    }

    pub(crate) fn id(&self) -> WindowId {
        self.window.id()
    }

    pub(crate) fn root(&self) -> Root {
        self.root
    }

    pub(crate) fn is_open<S: Any>(&self, app: &App<S>) -> bool {
        app.ui().contains(self.root)
    }

    pub(crate) fn handle<S: Any>(
        &mut self,
        app: &mut App<S>,
        inputs: &mut InputQueue,
        now: Duration,
        event: WindowEvent,
    ) -> Result<(), Error> {
        #[cfg(feature = "desktop")]
        self.screen_reader.observe(&self.window, &event);
        self.input_method.observe(&event);
        match event {
            WindowEvent::RedrawRequested => return self.redraw(app, now),
            WindowEvent::Resized(size) => {
                self.size = size;
                self.report_display(app);
                self.observe(app, now);
                self.options.check_later(now);
                self.window.request_redraw();
            }
            WindowEvent::Occluded(covered) => self.covered = covered,
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                self.scale = monitor::usable_scale(scale_factor);
                self.report_display(app);
            }
            // It may be on another monitor, or have become fullscreen at the size that it had.
            WindowEvent::Moved(_) | WindowEvent::Focused(true) => {
                self.report_display(app);
                self.options.check_later(now);
            }
            // Another program has destroyed it, so there is nothing left to refuse.
            WindowEvent::Destroyed => app.edit(now, |ui, _| {
                ui.remove(self.root);
            }),
            _ => {}
        }
        self.translator.translate(event, self.scale, |input| inputs.push(self.root, now, input));
        Ok(())
    }

    /// A key has gone down, which [`handle`](Self::handle) hears of only if the input method lets it.
    pub(crate) fn expect_key(&mut self, key: PhysicalKey) {
        self.input_method.expect_key(key);
    }

    /// Passes on to the window system what the app now wants of it.
    pub(crate) fn follow<S: Any>(&mut self, app: &mut App<S>, now: Duration) -> Result<(), Error> {
        if !self.is_open(app) {
            return Ok(());
        }
        let cursor = app.cursor(self.root);
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.window.set_cursor(cursor.unwrap_or_default());
            self.window.set_cursor_visible(cursor.is_some());
        }
        let caret = app.ime_area(self.root).map(|area| area.scale_from_origin(self.scale));
        if self.input_method.follow(&self.window, now, app.ui().focused(self.root).zip(caret)) {
            // The next event could be the first key of a password. Setting the title makes one sooner.
            self.window.set_title(&self.options.title());
        }

        self.options.apply(&self.window, app, now)?;
        self.accept_resize(app);
        if self.options.deadline().is_some_and(|time| time <= now) {
            self.observe(app, now);
        }
        Ok(())
    }

    /// When the loop next has to wake for this window.
    pub(crate) fn deadline<S: Any>(&self, app: &App<S>) -> Option<Duration> {
        let deadlines =
            [self.next_frame(app), self.input_method.deadline(), self.options.deadline()];
        deadlines.into_iter().flatten().min()
    }

    /// Makes the app's options follow the real window.
    fn observe<S: Any>(&mut self, app: &mut App<S>, now: Duration) {
        let [width, height] = self.drawn_size().map(f64::from);
        self.options.observe(&self.window, Size::new(width, height) / self.scale, app, now);
        self.accept_resize(app);
    }

    /// Wayland resizes a window as it is asked to, and sends no event.
    fn accept_resize<S: Any>(&mut self, app: &mut App<S>) {
        if let Some(size) = self.options.take_resized() {
            self.size = size;
            self.report_display(app);
        }
    }

    fn next_frame<S: Any>(&self, app: &App<S>) -> Option<Duration> {
        let watched = !self.covered;
        // A screen reader hears of changes with each frame, so it needs those that nobody sees.
        #[cfg(feature = "desktop")]
        let watched = watched || self.screen_reader.listens();
        self.pacer.deadline().filter(|_| watched && self.has_area() && app.needs_frame(self.root))
    }

    pub(crate) fn draw_if_due<S: Any>(
        &mut self,
        app: &mut App<S>,
        now: Duration,
    ) -> Result<(), Error> {
        if self.next_frame(app).is_none_or(|due| due > now) {
            return Ok(());
        }
        if self.pacer.waits_for_compositor() {
            self.window.request_redraw();
            self.pacer.await_compositor();
            return Ok(());
        }
        self.draw(app, now, Extent::Damage)
    }

    fn redraw<S: Any>(&mut self, app: &mut App<S>, now: Duration) -> Result<(), Error> {
        // A compositor keeps the picture. Elsewhere this is an expose, which does not say what was
        // lost. The app's own frames are not requested there, or the two could not be told apart.
        // Wayland applies a new limit, and takes note of a new state, only along with a frame.
        let is_own_frame = !self.options.take_needs_commit() && self.pacer.is_awaiting_compositor();
        let extent = if is_own_frame { Extent::Damage } else { Extent::Whole };
        // No event says which output a Wayland window is on, or that the output's mode has changed.
        if self.pacer.waits_for_compositor() {
            self.report_display(app);
        }
        self.draw(app, now, extent)?;
        if !std::mem::replace(&mut self.has_appeared, true) {
            platform::window_appeared(&self.window);
        }
        Ok(())
    }

    fn draw<S: Any>(
        &mut self,
        app: &mut App<S>,
        now: Duration,
        extent: Extent,
    ) -> Result<(), Error> {
        let outcome = self.presenter.present(app, self.root, now, extent)?;
        self.pacer.frame_done(now, outcome);
        #[cfg(feature = "desktop")]
        self.screen_reader.update(app);
        Ok(())
    }

    fn has_area(&self) -> bool {
        self.size.width > 0 && self.size.height > 0
    }

    /// A window dragged past the limit is drawn up to it, which beats ending the app.
    fn drawn_size(&self) -> [u32; 2] {
        [self.size.width, self.size.height].map(|side| side.min(MAX_WINDOW_SIDE))
    }

    fn report_display<S: Any>(&mut self, app: &mut App<S>) {
        // A minimised window can have no size. It keeps its layout for when it is back.
        if !(self.has_area() && self.is_open(app)) {
            return;
        }
        let refresh_rate = monitor::refresh_rate(monitor::of(&self.window).as_ref());
        self.pacer.set_refresh_rate(refresh_rate);
        let [width, height] = self.drawn_size();
        app.set_display(self.root, Display { width, height, scale: self.scale, refresh_rate });
    }
}
