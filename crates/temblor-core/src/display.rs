use temblor_paint::Size;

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

impl Display {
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
