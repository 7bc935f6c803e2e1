//! Cutting text short with an ellipsis.

use parley::{BaseDirection, Cluster};
use unicode_segmentation::UnicodeSegmentation;

use super::Fonts;
use super::shaping::{self, Layout, Source};

/// The most of `source` that fits in `max_lines` with an ellipsis after it, or `None` if all of it does.
///
/// `full` is the whole text, wrapped at `width`.
pub(super) fn elide(
    fonts: &mut Fonts,
    source: Source<'_>,
    full: &Layout,
    width: f32,
    max_lines: usize,
) -> Option<Layout> {
    full.get(max_lines)?;
    let last_line = full.get(max_lines - 1)?.text_range().start;
    // The last line is filled by graphemes, not by words.
    let (mut end, mut used) = (last_line, 0.0);
    let first = Cluster::from_byte_index(full, last_line);
    for cluster in std::iter::successors(first, Cluster::next_logical) {
        used += cluster.advance();
        if used > width || cluster.is_hard_line_break() {
            break;
        }
        end = cluster.text_range().end;
    }
    let direction = if full.is_rtl() { BaseDirection::Rtl } else { BaseDirection::Ltr };
    let mut kept = &source.text[last_line..end];
    loop {
        kept = kept.trim_end();
        let text = format!("{}{kept}…", &source.text[..last_line]);
        let mut layout = Source { text: &text, direction, ..source }.shape(fonts);
        shaping::wrap(&mut layout, width);
        match kept.grapheme_indices(true).next_back() {
            Some((last, _)) if layout.len() > max_lines => kept = &kept[..last],
            _ => return Some(layout),
        }
    }
}
