//! Keeps a window's [`WindowOptions`] and the real window in step, in both directions.
//!
//! A copy of the options records what the two last agreed on. Where the app's options differ from
//! it, the window system is told. Where the real window differs from it, the app's options follow.

use std::any::Any;
use std::mem;
use std::time::Duration;

use temblor_core::paint::Size;
use temblor_core::{App, WindowOptions};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window, WindowAttributes};

use super::{Root, monitor, size};
use crate::{Error, platform};

/// The window is looked at again this long after a change. No event says that a request was
/// refused, and a window's new state can come later than its new size.
const SETTLING_TIME: Duration = Duration::from_millis(750);

pub(super) struct OptionSync {
    root: Root,
    agreed: WindowOptions,
    /// The size that was last asked for or seen, outside fullscreen.
    size: Size,
    min_size: Option<Size>,
    /// A size that has to wait until the window is neither fullscreen nor maximised.
    deferred_size: Option<Size>,
    /// What was last seen. Only a change of it is followed, because requests take a while to act,
    /// and some compositors never confirm them.
    is_fullscreen: bool,
    check_at: Option<Duration>,
    /// A size that the window took with no event to say so.
    resized: Option<PhysicalSize<u32>>,
    /// Whether a request has been made that Wayland applies only with the next frame.
    needs_commit: bool,
}

impl OptionSync {
    /// Reads the options of a window that is about to open.
    pub(super) fn new<S: Any>(
        event_loop: &ActiveEventLoop,
        app: &mut App<S>,
        root: Root,
    ) -> Result<Self, Error> {
        let screen = super::report_likely_display(event_loop, app, root);
        let window = &mut app.ui_mut()[root];
        if let Some(size) = window.take_restored_size() {
            window.options.size = Some(size.min(screen.size.floor()));
        }
        let agreed = window.options.clone();
        Ok(Self {
            root,
            size: size::wanted(&agreed, || screen.size, app, root)?,
            min_size: size::minimum(&agreed, screen.scale)?,
            agreed,
            deferred_size: None,
            is_fullscreen: false,
            check_at: None,
            resized: None,
            needs_commit: false,
        })
    }

    pub(super) fn attributes(&self) -> WindowAttributes {
        let mut attributes = Window::default_attributes()
            // The screen reader's adapter has to be attached before the window shows.
            .with_visible(false)
            .with_title(self.title())
            .with_inner_size(size::to_winit(self.size))
            .with_resizable(self.agreed.resizable)
            .with_window_icon(icon(&self.agreed))
            .with_fullscreen(platform::fullscreen_mode(self.agreed.fullscreen));
        attributes.min_inner_size = self.min_size.map(|size| size::to_winit(size).into());
        platform::adapt(attributes)
    }

    /// Titles often hold a file's name, and winit panics on a NUL.
    pub(super) fn title(&self) -> String {
        self.agreed.title.replace(char::is_control, " ")
    }

    /// Tells the window system of what the app has changed.
    pub(super) fn apply<S: Any>(
        &mut self,
        window: &Window,
        app: &mut App<S>,
        now: Duration,
    ) -> Result<(), Error> {
        let options = &app.ui()[self.root].options;
        if *options == self.agreed {
            return Ok(());
        }
        let options = options.clone();
        let former = mem::replace(&mut self.agreed, options.clone());
        self.min_size = size::minimum(&options, app.display(self.root).scale)?;
        if options.title != former.title {
            window.set_title(&self.title());
        }
        if options.icon != former.icon {
            window.set_window_icon(icon(&options));
        }
        if options.resizable != former.resizable {
            window.set_resizable(options.resizable);
        }
        if options.fullscreen != former.fullscreen {
            platform::set_fullscreen(window, options.fullscreen);
            self.restore_frame(window);
        }
        let limits = |of: &WindowOptions| (of.min_size, of.resizable, of.fullscreen);
        if limits(&options) != limits(&former) {
            self.set_limits(window);
        }
        if options.size != former.size {
            let screen =
                || monitor::screen(monitor::of(window).as_ref(), platform::is_wayland(window)).size;
            let size = size::wanted(&options, screen, app, self.root)?;
            self.resize(window, size, now);
        } else {
            let size = self.deferred_size.unwrap_or(self.size);
            let grown = self.min_size.map_or(size, |least| least.max(size));
            let has_outgrown = grown != size && options.min_size != former.min_size;
            // With no window manager, nothing confirms fullscreen or restores the size after it.
            let is_unrestored = former.fullscreen && !options.fullscreen && !self.is_fullscreen;
            if has_outgrown || is_unrestored {
                self.resize(window, grown, now);
            }
        }
        Ok(())
    }

    /// Makes the app's options follow the real window, whose logical size is `size`.
    pub(super) fn observe<S: Any>(
        &mut self,
        window: &Window,
        size: Size,
        app: &mut App<S>,
        now: Duration,
    ) {
        self.check_at.take_if(|time| *time <= now);
        let former = (self.agreed.size, self.agreed.fullscreen);
        let is_fullscreen = platform::is_fullscreen(window);
        if mem::replace(&mut self.is_fullscreen, is_fullscreen) != is_fullscreen {
            self.agreed.fullscreen = is_fullscreen;
            self.restore_frame(window);
            self.set_limits(window);
        }
        if !(is_fullscreen || self.agreed.fullscreen || size.is_zero_area()) {
            // A smaller difference is only rounding, and must not turn `None` into a size.
            let has_changed = (size - self.size).to_vec2().hypot() >= 1.0;
            if let Some(deferred) = self.deferred_size.take_if(|_| !window.is_maximized()) {
                self.resize(window, deferred, now);
            } else if has_changed {
                (self.size, self.agreed.size) = (size, Some(size));
            }
        }
        if former != (self.agreed.size, self.agreed.fullscreen) {
            // What the app has changed and not yet applied wins.
            app.edit(now, |ui, _| {
                let Some(window) = ui.get_mut(self.root) else { return };
                if window.options.size == former.0 {
                    window.options.size = self.agreed.size;
                }
                if window.options.fullscreen == former.1 {
                    window.options.fullscreen = self.agreed.fullscreen;
                }
            });
        }
    }

    /// Asks for the window to be [observed](Self::observe) again once it has settled.
    pub(super) fn check_later(&mut self, now: Duration) {
        self.check_at = Some(now + SETTLING_TIME);
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.check_at
    }

    pub(super) fn take_resized(&mut self) -> Option<PhysicalSize<u32>> {
        self.resized.take()
    }

    pub(super) fn take_needs_commit(&mut self) -> bool {
        mem::take(&mut self.needs_commit)
    }

    /// Tells the window system how small and how large the user may make the window.
    pub(super) fn set_limits(&mut self, window: &Window) {
        let is_free = self.agreed.resizable || self.agreed.fullscreen;
        if platform::is_wayland(window) {
            // A fixed size is a pair of equal limits there, which winit neither moves nor lifts.
            let fixed = (!is_free).then_some(self.size);
            window.set_max_inner_size(None::<PhysicalSize<u32>>);
            window.set_min_inner_size(fixed.or(self.min_size).map(size::to_winit));
            window.set_max_inner_size(fixed.map(size::to_winit));
            self.needs_commit = true;
        } else if self.agreed.resizable {
            // On X11 these would replace the limits that keep a fixed size. A window that opened
            // fixed keeps its maximum there until it is lifted.
            window.set_max_inner_size(None::<PhysicalSize<u32>>);
            window.set_min_inner_size(self.min_size.map(size::to_winit));
        }
    }

    fn resize(&mut self, window: &Window, size: Size, now: Duration) {
        self.check_later(now);
        let is_maximized = window.is_maximized();
        if is_maximized {
            window.set_maximized(false);
        }
        if is_maximized || self.is_fullscreen || self.agreed.fullscreen {
            self.deferred_size = Some(size);
            return;
        }
        (self.size, self.deferred_size) = (size, None);
        self.set_limits(window);
        self.resized = window.request_inner_size(size::to_winit(size));
    }

    /// A window that opened fullscreen may have no frame yet.
    fn restore_frame(&self, window: &Window) {
        if !self.agreed.fullscreen {
            window.set_decorations(true);
        }
    }
}

fn icon(options: &WindowOptions) -> Option<Icon> {
    let bitmap = options.icon.as_ref()?;
    Icon::from_rgba(bitmap.to_rgba(), bitmap.width(), bitmap.height()).ok()
}
