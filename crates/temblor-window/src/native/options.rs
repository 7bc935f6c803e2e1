//! [`WindowOptions`] in winit's terms, for a window that is opening and for one that is open.

use std::any::Any;

use temblor_core::paint::Size;
use temblor_core::{App, Display, MAX_WINDOW_SIDE, WindowOptions};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::Root;
use crate::{Error, platform};

/// A window that fits its content is at least this large, so that its title can be read.
const SMALLEST_FIT: Size = Size::new(320.0, 120.0);
/// And it takes at most this much of its monitor, which leaves room for its frame and for panels.
const LARGEST_FIT: f64 = 0.85;
/// The monitor to assume where none is reported.
const USUAL_MONITOR: Size = Size::new(1280.0, 720.0);

pub(super) fn attributes<S: Any>(
    event_loop: &ActiveEventLoop,
    options: &WindowOptions,
    app: &mut App<S>,
    root: Root,
) -> Result<WindowAttributes, Error> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let scale = usable_scale(monitor.as_ref().map_or(1.0, MonitorHandle::scale_factor));
    // Text is measured at the scale that it will be drawn at.
    app.set_display(root, Display { scale, ..Display::new(0, 0) });

    let mut attributes = Window::default_attributes()
        // The screen reader's adapter has to be attached before the window shows.
        .with_visible(false)
        .with_title(title(options))
        .with_inner_size(size(options, monitor.as_ref(), scale, app, root)?)
        .with_resizable(options.resizable)
        .with_window_icon(icon(options))
        .with_fullscreen(fullscreen(options));
    attributes.min_inner_size = min_size(options, scale)?.map(Into::into);
    Ok(platform::adapt(attributes))
}

/// Applies what differs, and gives the new size if the window took it without an event to say so.
pub(super) fn change<S: Any>(
    window: &Window,
    former: &WindowOptions,
    options: &WindowOptions,
    app: &mut App<S>,
    root: Root,
) -> Result<Option<PhysicalSize<u32>>, Error> {
    let scale = app.ui().display(root).scale;
    if options.title != former.title {
        window.set_title(&title(options));
    }
    if options.icon != former.icon {
        window.set_window_icon(icon(options));
    }
    if options.resizable != former.resizable {
        window.set_resizable(options.resizable);
    }
    if options.min_size != former.min_size {
        let least = min_size(options, scale)?;
        window.set_min_inner_size(least.map(|size| size.to_physical::<u32>(scale)));
    }
    if options.fullscreen != former.fullscreen {
        window.set_fullscreen(fullscreen(options));
        // One that opened fullscreen may have no frame yet.
        if !options.fullscreen && !window.is_decorated() {
            window.set_decorations(true);
        }
    }
    if options.size == former.size {
        return Ok(None);
    }
    let size = size(options, window.current_monitor().as_ref(), scale, app, root)?;
    Ok(window.request_inner_size(size.to_physical::<u32>(scale)))
}

/// A monitor that misreports its size in millimetres can have any scale at all.
pub(super) fn usable_scale(scale: f64) -> f64 {
    scale.clamp(0.1, 20.0)
}

fn size<S: Any>(
    options: &WindowOptions,
    monitor: Option<&MonitorHandle>,
    scale: f64,
    app: &mut App<S>,
    root: Root,
) -> Result<LogicalSize<f64>, Error> {
    let fit = || {
        let pixels = monitor.map(MonitorHandle::size).filter(|size| size.width > 0);
        let whole = pixels.map(|size| Size::new(size.width.into(), size.height.into()) / scale);
        let room = (whole.unwrap_or(USUAL_MONITOR) * LARGEST_FIT).floor();
        app.content_size(root, room).max(SMALLEST_FIT).min(room)
    };
    let size = checked(options.size.unwrap_or_else(fit), scale)?;
    let least = min_size(options, scale)?.unwrap_or(size);
    Ok(LogicalSize::new(size.width.max(least.width), size.height.max(least.height)))
}

fn min_size(options: &WindowOptions, scale: f64) -> Result<Option<LogicalSize<f64>>, Error> {
    options.min_size.map(|size| checked(size, scale)).transpose()
}

fn checked(size: Size, scale: f64) -> Result<LogicalSize<f64>, Error> {
    let Size { width, height } = (size * scale).round();
    let allowed = 0.0..=f64::from(MAX_WINDOW_SIDE);
    if !(allowed.contains(&width) && allowed.contains(&height)) {
        return Err(Error::WindowSize { width, height });
    }
    // No window system has a window without pixels.
    let least = scale.recip().max(1.0);
    Ok(LogicalSize::new(size.width.max(least), size.height.max(least)))
}

/// Titles often hold a file's name, and winit panics on a NUL.
pub(super) fn title(options: &WindowOptions) -> String {
    options.title.replace(char::is_control, " ")
}

fn icon(options: &WindowOptions) -> Option<Icon> {
    let bitmap = options.icon.as_ref()?;
    Icon::from_rgba(bitmap.to_rgba(), bitmap.width(), bitmap.height()).ok()
}

fn fullscreen(options: &WindowOptions) -> Option<Fullscreen> {
    options.fullscreen.then_some(Fullscreen::Borderless(None))
}
