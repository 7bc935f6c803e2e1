//! The size that [`WindowOptions`] ask for, in logical pixels.

use std::any::Any;

use temblor_core::paint::Size;
use temblor_core::{App, MAX_WINDOW_SIDE, WindowOptions};
use winit::dpi::LogicalSize;

use super::Root;
use crate::Error;

/// A window that fits its content is at least this large, so that its title can be read.
const SMALLEST_FIT: Size = Size::new(320.0, 120.0);
/// And it takes at most this much of its monitor, which leaves room for its frame and for panels.
const LARGEST_FIT: f64 = 0.85;

/// The size in the options, or else that of the content, and no less than the minimum.
pub(super) fn wanted<S: Any>(
    options: &WindowOptions,
    screen: impl FnOnce() -> Size,
    app: &mut App<S>,
    root: Root,
) -> Result<Size, Error> {
    let scale = app.display(root).scale;
    let fit = || {
        let room = (screen() * LARGEST_FIT).floor();
        app.content_size(root, room).max(SMALLEST_FIT).min(room)
    };
    let size = checked(options.size.unwrap_or_else(fit), scale)?;
    Ok(size.max(minimum(options, scale)?.unwrap_or(size)))
}

pub(super) fn minimum(options: &WindowOptions, scale: f64) -> Result<Option<Size>, Error> {
    options.min_size.map(|size| checked(size, scale)).transpose()
}

pub(super) fn to_winit(size: Size) -> LogicalSize<f64> {
    LogicalSize::new(size.width, size.height)
}

fn checked(size: Size, scale: f64) -> Result<Size, Error> {
    let Size { width, height } = (size * scale).round();
    let allowed = 0.0..=f64::from(MAX_WINDOW_SIDE);
    if !(allowed.contains(&width) && allowed.contains(&height)) {
        return Err(Error::WindowSize { width, height });
    }
    // No window system has a window without pixels.
    let least = scale.recip().max(1.0);
    Ok(size.max(Size::new(least, least)))
}
