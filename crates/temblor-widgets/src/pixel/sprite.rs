//! Small pictures that are written as text, and take their colours from the part that they paint.

use temblor_core::paint::{Bitmap, Canvas, Color, Insets, Rect};
use temblor_core::{Appearance, Fill, Look, SlicedImage};

/// The colour of outlines, which shading also tends to.
const NIGHT: Color = Color::hex(0x0b0a1a);
/// The colour that highlights tend to. It is warm, as pixel artists' are.
const DAY: Color = Color::hex(0xfff8e0);

/// Rows of pixels, with spaces between them. Each character is one pixel:
///
/// | Character | Colour |
/// | --- | --- |
/// | `#`, `+`, `-` | The part's fill, and that lit and shaded |
/// | `o` | An outline, wherever the part has a fill |
/// | `b`, `B` | Its border, and that lit |
/// | `*` | Its ink |
/// | `.` | Nothing |
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    rows: &'static str,
    /// How many pixels in from its left, top, right and bottom it stretches.
    slices: [u8; 4],
}

impl Sprite {
    /// A sprite that stretches over its part.
    pub(super) const fn frame(slices: [u8; 4], rows: &'static str) -> Self {
        Self { rows, slices }
    }

    /// A sprite that gives its part its own size.
    pub(super) const fn mark(rows: &'static str) -> Self {
        Self::frame([0; 4], rows)
    }

    pub(super) fn look(self) -> Look {
        let look = Look::new().painter(move |canvas, place, look| self.paint(canvas, place, look));
        let (width, height) = self.size();
        if self.slices == [0; 4] { look.size(width.into(), height.into()) } else { look }
    }

    fn size(self) -> (u32, u32) {
        let rows = self.rows.split_whitespace();
        (rows.clone().next().map_or(0, str::len) as u32, rows.count() as u32)
    }

    fn paint(self, canvas: &mut Canvas, place: Rect, look: &Appearance) {
        let (fill, border) = (plain(&look.fill), plain(&look.border_color));
        let towards =
            |color: Color, end: Color, share| color.mix(Color { a: color.a, ..end }, share);
        let (mut pixels, (width, height)) =
            (self.rows.split_whitespace().flat_map(str::bytes), self.size());
        let bitmap = Bitmap::from_fn(width, height, |_, _| match pixels.next() {
            Some(b'#') => fill,
            Some(b'+') => towards(fill, DAY, 0.3),
            Some(b'-') => towards(fill, NIGHT, 0.35),
            Some(b'o') => towards(fill, NIGHT, 1.0),
            Some(b'b') => border,
            Some(b'B') => towards(border, DAY, 0.4),
            Some(b'*') => look.color,
            _ => Color::TRANSPARENT,
        });
        let [x0, y0, x1, y1] = self.slices.map(f64::from);
        SlicedImage::new(bitmap, Insets { x0, y0, x1, y1 })
            .pixelated()
            .paint(canvas, place, look.scale);
    }
}

/// A sprite has no gradients, so it takes the colour that one starts with.
fn plain(fill: &Fill<Color>) -> Color {
    match fill {
        Fill::Solid(color) => *color,
        Fill::Gradient { stops, .. } => stops.first().map_or(Color::TRANSPARENT, |stop| stop.1),
    }
}
