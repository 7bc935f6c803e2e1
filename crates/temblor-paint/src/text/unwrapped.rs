use kurbo::{Size, Vec2};

use super::shaping::{self, Layout, Source};
use super::{Fonts, ShapedText, glyphs};

/// What nearly every label needs to know of its text, in a fraction of the memory of a parley layout.
pub(super) struct Unwrapped {
    /// With no line wrapped.
    pub(super) max_content: Size,
    /// With every line wrapped that can be.
    pub(super) min_content: Size,
    /// The glyphs, if the text is one paragraph.
    pub(super) single_line: Option<ShapedText>,
    pub(super) right_to_left: bool,
}

impl Unwrapped {
    /// Also hands over the layout, for text that turns out to need it.
    pub(super) fn new(fonts: &mut Fonts, source: Source<'_>) -> (Self, Layout) {
        let mut layout = source.shape(fonts);
        let max_content = size_of(&layout);
        let single_line = (layout.len() == 1).then(|| {
            glyphs::collect(fonts, layout.lines().map(|line| (line, flush_left(&layout, line))))
        });
        let narrowest = layout.calculate_content_widths().min;
        if narrowest < layout.width() {
            shaping::wrap(&mut layout, narrowest);
        }
        let (min_content, right_to_left) = (size_of(&layout), layout.is_rtl());
        (Self { max_content, min_content, single_line, right_to_left }, layout)
    }
}

pub(super) fn size_of(layout: &Layout) -> Size {
    Size::new(layout.width().into(), layout.height().into())
}

/// The offset that puts a line's visible left edge at zero, whatever parley aligned it to.
pub(super) fn flush_left(layout: &Layout, line: glyphs::Line<'_>) -> Vec2 {
    let metrics = line.metrics();
    let hanging_left = if layout.is_rtl() { metrics.hanging_advance } else { 0.0 };
    Vec2::new(-f64::from(metrics.offset + metrics.inline_min_coord + hanging_left), 0.0)
}
