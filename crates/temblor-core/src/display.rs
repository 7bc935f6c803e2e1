use temblor_paint::{Rect, Size};

/// The most device pixels along either side of a window.
pub const MAX_WINDOW_SIDE: u32 = 16_384;

/// What a window is shown on, as its driver reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Display {
    /// The width in device pixels.
    pub width: u32,
    /// The height in device pixels.
    pub height: u32,
    /// Device pixels per logical pixel.
    pub scale: f64,
    /// Frames per second, if known. Motion too fast to see at that rate is slowed.
    pub refresh_rate: Option<f64>,
}

/// Draws an interface at a low resolution, and enlarges each pixel by a whole number.
///
/// A logical pixel is then one pixel of the art. See [`Ui::set_pixel_grid`](crate::Ui::set_pixel_grid).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelGrid {
    /// Enlarges this many times. On a dense display, it is the whole number that looks nearest to that.
    Zoom(u32),
    /// Enlarges as much as still leaves room for this width and height. The interface gets whatever
    /// room is left over too, so there are no bars at the sides.
    Fit(u32, u32),
}

impl PixelGrid {
    /// How many device pixels a pixel of the art covers along each side. It is from 1 to 256.
    pub fn factor(self, screen: Display) -> u32 {
        let factor = match self {
            Self::Zoom(zoom) => (f64::from(zoom) * screen.scale).round() as u32,
            Self::Fit(width, height) => {
                (screen.width / width.max(1)).min(screen.height / height.max(1))
            }
        };
        factor.clamp(1, 256)
    }
}

impl Display {
    /// The display that has one pixel for each square of `factor` of these.
    pub(crate) fn reduced(self, factor: u32) -> Self {
        let (width, height) = (self.width.div_ceil(factor), self.height.div_ceil(factor));
        Self { width, height, scale: 1.0, ..self }
    }

    /// This many device pixels, at scale 1 and with no refresh rate.
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, scale: 1.0, refresh_rate: None }
    }

    /// Enough device pixels for a logical size at `scale`.
    pub fn logical(size: impl Into<Size>, scale: f64) -> Self {
        let pixels = (size.into() * scale).round();
        Self { scale, ..Self::new(pixels.width as u32, pixels.height as u32) }
    }

    /// The size in logical pixels.
    pub fn logical_size(&self) -> Size {
        Size::new(self.width.into(), self.height.into()) / self.scale
    }
}

/// `rect` with its edges on whole device pixels, of which a logical pixel has `scale`.
pub(crate) fn snap(rect: Rect, scale: f64) -> Rect {
    rect.scale_from_origin(scale).round().scale_from_origin(scale.recip())
}
