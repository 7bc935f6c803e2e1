use kurbo::Size;

use super::passage::Passage;
use super::shaping::{Source, WRAP_SLACK};
use super::style::Alignment;
use super::style::usable_size;
use super::{Fonts, ShapedText};

/// The most width that one word can claim, in font sizes: about 36 letters. A longer one, such as an
/// address or a hash, is split before it pushes its neighbours out of the window.
pub(super) const WIDEST_WORD: f32 = 20.0;

/// What nearly every label needs to know of its text, in a fraction of the memory of a [`Passage`].
pub(super) struct Unwrapped {
    /// With no line wrapped.
    max_content: Size,
    /// With every line wrapped that can be.
    pub(super) min_content: Size,
    /// The glyphs, if the text is one paragraph.
    pub(super) single_line: Option<ShapedText>,
    right_to_left: bool,
}

impl Unwrapped {
    /// It leaves the passage wrapped at some width.
    pub(super) fn new(fonts: &mut Fonts, source: Source<'_>, passage: &mut Passage) -> Self {
        let max_content = passage.unwrapped_size();
        // A paragraph that was taken from an earlier text may be wrapped.
        if passage.paragraph_count() == 1 {
            passage.wrap(f32::INFINITY);
        }
        let single_line =
            (passage.line_count() == 1).then(|| passage.glyphs(fonts, 0.0, Alignment::default()));
        let sizes = source.spans.iter().filter_map(|span| span.size);
        let largest_size = usable_size(sizes.fold(source.style.size, f64::max));
        let narrowest = passage.narrowest().min(WIDEST_WORD * largest_size);
        let (min_content, right_to_left) = (passage.size_at(narrowest), passage.starts_at_right());
        Self { max_content, min_content, single_line, right_to_left }
    }

    /// The size at `limit`, unless the text has to be wrapped to find it.
    pub(super) fn measure(&self, limit: f32, max_lines: Option<usize>) -> Option<Size> {
        if self.fits(limit) && (max_lines.is_none() || self.single_line.is_some()) {
            return Some(self.max_content);
        }
        (limit == 0.0 && max_lines.is_none()).then_some(self.min_content)
    }

    /// The glyphs aligned in `room`, if they are one line there.
    pub(super) fn glyphs(&self, room: Option<f32>, align: Alignment) -> Option<ShapedText> {
        let line = self.single_line.as_ref().filter(|_| room.is_none_or(|room| self.fits(room)))?;
        let free = room.map_or(0.0, |room| room - self.max_content.width as f32);
        let indent = free * align.left_share(self.right_to_left);
        Some(if indent > WRAP_SLACK { line.moved_right(indent) } else { line.clone() })
    }

    fn fits(&self, width: f32) -> bool {
        self.max_content.width as f32 <= width + WRAP_SLACK
    }
}
