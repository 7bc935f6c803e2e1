use temblor_core::paint::{Bitmap, Canvas, Insets, Sampling};
use temblor_core::{Changes, SlicedImage, Style, View, Widget, properties};

/// A panel that is framed by a picture: the corners keep their size, and the rest stretches.
///
/// Its padding starts as wide as the frame.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// # let frame = Bitmap::from_fn(12, 12, |_, _| Color::BLACK);
/// let scroll = NineSlice::new(frame, 4.0).with_zoom(3.0).with_sampling(Sampling::Nearest);
/// let scroll = ui.add(ui.root(), scroll);
/// ui.add(scroll, Label::new("You found a key"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct NineSlice {
    image: SlicedImage,
    changes: Changes,
}

#[properties]
impl NineSlice {
    /// Cuts the picture this many of its pixels in from its edges: one number, `(horizontal,
    /// vertical)` or `(left, top, right, bottom)`.
    pub fn new(bitmap: Bitmap, slices: impl Into<Insets>) -> Self {
        Self { image: SlicedImage::new(bitmap, slices), changes: Changes::default() }
    }

    /// The picture.
    #[property(paint, field = image.bitmap, no_builder, no_key)]
    pub fn bitmap(&self) -> &Bitmap;

    /// How far in from its edges the picture is cut.
    ///
    /// Moving the cuts leaves the padding as it is.
    #[property(paint, field = image.slices, into, no_builder)]
    pub fn slices(&self) -> Insets;

    /// How much the corners are enlarged.
    ///
    /// It is the number of logical pixels that each pixel of a corner covers.
    #[property(paint, field = image.zoom, range = 0.01..=100)]
    pub fn zoom(&self) -> f64;

    /// Changes the size of the corners. One that is not a positive number counts as 1.
    pub fn set_zoom(&mut self, zoom: f64) {
        self.image.zoom = if zoom.is_finite() && zoom > 0.0 { zoom } else { 1.0 };
    }

    /// How pixels are read when it is resized.
    #[property(paint, field = image.sampling)]
    pub fn sampling(&self) -> Sampling;
}

impl Widget for NineSlice {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn initial_style(&self) -> Style {
        Style { padding: self.image.frame() * self.image.zoom, ..Style::default() }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.image.paint(canvas, view.rect(), view.scale());
    }
}
