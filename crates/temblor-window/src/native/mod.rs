//! One of the app's windows, as the window system has it.

mod input_method;
mod options;
mod pacer;
mod presenter;

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use input_method::InputMethod;
use pacer::Pacer;
use presenter::{Extent, Presenter};
use temblor_core::{App, CursorIcon, Display, Handle, MAX_WINDOW_SIDE, WindowOptions};
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::keyboard::PhysicalKey;
use winit::window::{Window, WindowId};

#[cfg(feature = "desktop")]
use crate::desktop::ScreenReader;
use crate::driver::Message;
use crate::input::Translator;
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
    /// What the window system has last been told.
    options: WindowOptions,
    cursor: Option<CursorIcon>,
    size: PhysicalSize<u32>,
    /// Kept from the events, as on X11 winit's own answer lags behind a change of the settings.
    scale: f64,
    covered: bool,
    has_appeared: bool,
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
        let options = app.ui()[root].options.clone();
        let attributes = options::attributes(event_loop, &options, app, root)?;
        let window = event_loop.create_window(attributes);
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
            scale: options::usable_scale(window.scale_factor()),
            covered: false,
            has_appeared: false,
            window,
        };
        #[cfg(feature = "file-dialogs")]
        crate::file_dialog::Desktop::add_window(app.ui_mut(), root, &native.window);
        native.report_display(app);
        native.window.set_visible(true);
        Ok(native)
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
                self.window.request_redraw();
            }
            WindowEvent::Occluded(covered) => self.covered = covered,
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                self.scale = options::usable_scale(scale_factor);
                self.report_display(app);
            }
            // It may be on another monitor. Wayland reports no moves, so the focus stands in.
            WindowEvent::Moved(_) | WindowEvent::Focused(true) => self.report_display(app),
            // Another program has destroyed it, so there is nothing left to refuse.
            WindowEvent::Destroyed => app.edit(now, |ui, _| {
                ui.remove(self.root);
            }),
            _ => {}
        }
        self.translator.translate(event, self.scale, |input| {
            app.input(self.root, now, input);
        });
        Ok(())
    }

    /// A key has gone down, which [`handle`](Self::handle) hears of only if the input method lets it.
    pub(crate) fn expect_key(&mut self, key: PhysicalKey) {
        self.input_method.expect_key(key);
    }

    /// Passes on to the window system what the app now wants of it.
    pub(crate) fn follow<S: Any>(&mut self, app: &mut App<S>, now: Duration) -> Result<(), Error> {
        let Some(root) = app.ui().get(self.root) else { return Ok(()) };
        let cursor = app.cursor(self.root);
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.window.set_cursor(cursor.unwrap_or_default());
            self.window.set_cursor_visible(cursor.is_some());
        }
        let caret = app.ime_area(self.root).map(|area| area.scale_from_origin(self.scale));
        if self.input_method.follow(&self.window, now, app.ui().focused(self.root).zip(caret)) {
            // The next event could be the first key of a password. Setting the title makes one sooner.
            self.window.set_title(&options::title(&self.options));
        }

        if root.options != self.options {
            let former = std::mem::replace(&mut self.options, root.options.clone());
            let resized = options::change(&self.window, &former, &self.options, app, self.root)?;
            if let Some(size) = resized {
                self.size = size;
                self.report_display(app);
            }
        }
        Ok(())
    }

    /// When the loop next has to wake for this window.
    pub(crate) fn deadline<S: Any>(&self, app: &App<S>) -> Option<Duration> {
        self.next_frame(app).into_iter().chain(self.input_method.deadline()).min()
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
        let extent = if self.pacer.waits_for_compositor() { Extent::Damage } else { Extent::Whole };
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

    fn report_display<S: Any>(&mut self, app: &mut App<S>) {
        // A minimised window can have no size. It keeps its layout for when it is back.
        if !(self.has_area() && self.is_open(app)) {
            return;
        }
        let millihertz = self.window.current_monitor().and_then(|on| on.refresh_rate_millihertz());
        let refresh_rate = millihertz.filter(|&rate| rate > 0).map(|rate| f64::from(rate) / 1e3);
        self.pacer.set_refresh_rate(refresh_rate);
        // A window dragged past the limit is drawn up to it, which beats ending the app.
        let [width, height] = [self.size.width, self.size.height].map(|n| n.min(MAX_WINDOW_SIDE));
        app.set_display(self.root, Display { width, height, scale: self.scale, refresh_rate });
    }
}
