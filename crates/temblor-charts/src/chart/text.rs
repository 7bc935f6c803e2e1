use temblor_core::paint::text::{ShapedText, TextLayout};
use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{Appearance, View};

/// One line of text, shaped and measured.
pub(super) struct Text {
    shaped: ShapedText,
    pub(super) size: Size,
}

impl Text {
    /// It ends in an ellipsis if it is wider than `most`.
    pub(super) fn new(view: &mut View, look: &Appearance, text: &str, most: f64) -> Self {
        let mut layout = TextLayout::new(text);
        layout.set_max_lines(Some(1));
        let whole = layout.measure(view.fonts(), &look.text, None).width;
        let limit = (whole > most).then_some(most.max(0.0));
        let width = layout.measure(view.fonts(), &look.text, limit).width;
        let shaped = layout.shape(view.fonts(), &look.text, limit);
        Self { shaped, size: Size::new(width, look.text.line_pitch()) }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, look: &Appearance, corner: Point) {
        // Text that starts on a whole pixel is sharp, also in a font of pixels.
        let corner = (corner.to_vec2() * look.scale).round() / look.scale;
        look.paint_text(canvas, &self.shaped, corner.to_point());
    }

    /// Paints it on its part's own background.
    pub(super) fn paint_as_part(&self, canvas: &mut Canvas, look: &Appearance, corner: Point) {
        look.paint(canvas, Rect::from_origin_size(corner, self.size));
        self.paint(canvas, look, corner);
    }
}

/// The side of a series' swatch beside text of this look, and the width that it takes with its gap.
pub(super) fn swatch_size(look: &Appearance) -> (f64, f64) {
    let side = (look.text.size * 0.8).round();
    (side, (side * 1.7).round())
}
