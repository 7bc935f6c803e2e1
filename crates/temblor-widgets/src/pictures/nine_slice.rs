use temblor_core::paint::{Bitmap, Canvas, Insets, Sampling};
use temblor_core::{Changes, Style, View, Widget, properties};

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
    bitmap: Bitmap,
    slices: Insets,
    zoom: f64,
    sampling: Sampling,
    changes: Changes,
}

#[properties]
impl NineSlice {
    /// Cuts the picture this many of its pixels in from its edges: one number, `(horizontal,
    /// vertical)` or `(left, top, right, bottom)`.
    pub fn new(bitmap: Bitmap, slices: impl Into<Insets>) -> Self {
        Self {
            bitmap,
            slices: slices.into(),
            zoom: 1.0,
            sampling: Sampling::Smooth,
            changes: Changes::default(),
        }
    }

    /// The picture.
    #[property(paint, no_builder, no_key)]
    pub fn bitmap(&self) -> &Bitmap;

    /// How far in from its edges the picture is cut.
    ///
    /// Moving the cuts leaves the padding as it is.
    #[property(paint, into, no_builder)]
    pub fn slices(&self) -> Insets;

    /// How much the corners are enlarged.
    ///
    /// It is the number of logical pixels that each pixel of a corner covers.
    #[property(paint, range = 0.01..=100)]
    pub fn zoom(&self) -> f64;

    /// Changes the size of the corners. One that is not a positive number counts as 1.
    pub fn set_zoom(&mut self, zoom: f64) {
        self.zoom = if zoom.is_finite() && zoom > 0.0 { zoom } else { 1.0 };
    }

    /// How pixels are read when it is resized.
    #[property(paint)]
    pub fn sampling(&self) -> Sampling;

    /// The slices in whole pixels, held back so that the middle has one at least.
    fn frame(&self) -> Insets {
        let axis = |near: f64, far: f64, length: u32| {
            let most = f64::from(length.saturating_sub(1));
            let near = near.round().max(0.0).min(most);
            (near, far.round().max(0.0).min(most - near))
        };
        let (x0, x1) = axis(self.slices.x0, self.slices.x1, self.bitmap.width());
        let (y0, y1) = axis(self.slices.y0, self.slices.y1, self.bitmap.height());
        Insets { x0, y0, x1, y1 }
    }
}

impl Widget for NineSlice {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn initial_style(&self) -> Style {
        Style { padding: self.frame() * self.zoom, ..Style::default() }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (frame, source, target) = (self.frame(), self.bitmap.size().to_rect(), view.rect());
        // Where the corners would overlap, they all shrink.
        let most = (target.width() / frame.x_value()).min(target.height() / frame.y_value());
        let middle = view.snap(target - frame * self.zoom.min(most));
        canvas.nine_slice(&self.bitmap, source - frame, target, middle, self.sampling);
    }
}
