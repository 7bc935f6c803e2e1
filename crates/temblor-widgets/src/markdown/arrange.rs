//! Stacks a document's blocks in a width, and shares that width among the columns of each table.

use temblor_core::View;
use temblor_core::paint::{Rect, Size};

use super::document::{Block, Kind};
use super::looks::Looks;
use crate::label::rich_text::Annotations;

/// A column whose words are this wide is not made narrower, in font sizes. The table then scrolls.
const NARROWEST_COLUMN: f64 = 6.0;
/// How wide a picture asks to stay, in font sizes, where the text beside it could wrap instead.
const LEAST_PICTURE: f64 = 10.0;

/// One arrangement of a document. Its width is infinite for no wrapping, and zero for the most.
pub(super) struct Arranger<'a, 'ui> {
    pub(super) view: &'a mut View<'ui>,
    pub(super) looks: &'a Looks,
    pub(super) annotations: &'a Annotations,
    pub(super) width: f64,
}

/// How far in an indent of so many font sizes is. Deep nesting still leaves half the width for text.
pub(super) fn indent_in(looks: &Looks, indent: f64, width: f64) -> f64 {
    (indent * looks.em()).min(width / 2.0).round()
}

impl Arranger<'_, '_> {
    /// Gives each block its frame, and gives the size that they need together.
    pub(super) fn arrange(&mut self, blocks: &mut [Block]) -> Size {
        let (mut size, mut before) = (Size::ZERO, None);
        for group in blocks.chunk_by_mut(|_, next| next.continues_table()) {
            let first = &group[0];
            let gap = match (before, &first.kind) {
                (None, _) => 0.0,
                (Some(true), _) => 0.55,
                (_, Kind::Heading(_)) => 1.6,
                _ if first.is_tight => 0.3,
                _ => 0.9,
            };
            before = Some(matches!(first.kind, Kind::Heading(_)));
            let left = indent_in(self.looks, first.indent, self.width);
            let top = size.height + (gap * self.looks.em()).round();
            let needed = match first.cell() {
                Some(cell) => self.table(group, cell.columns.max(1), (left, top)),
                None => self.single(&mut group[0], (left, top)),
            };
            size = Size::new(size.width.max(left + needed.width), top + needed.height);
        }
        size
    }

    fn single(&mut self, block: &mut Block, (left, top): (f64, f64)) -> Size {
        let size = self.measure(block, self.width - left);
        let right = if self.width.is_finite() { self.width } else { left + size.width };
        block.frame = Rect::new(left, top, right, top + size.height);
        size
    }

    /// The size of a block's frame in whole pixels, when it may be `width` wide.
    fn measure(&mut self, block: &mut Block, width: f64) -> Size {
        let look = self.looks.of(block);
        if block.kind == Kind::Rule {
            return Size::new(0.0, look.size.height.ceil());
        }
        let room = (width - look.padding.x_value()).max(0.0);
        // A picture counts as a long word, or its column would be given no room at all.
        let for_pictures = if width > 0.0 { room } else { LEAST_PICTURE * self.looks.em() };
        let style = self.looks.prepare(self.view, block, self.annotations, for_pictures);
        look.around(block.layout.measure(self.view.fonts(), &style, Some(room))).ceil()
    }

    fn table(&mut self, cells: &mut [Block], columns: usize, (left, top): (f64, f64)) -> Size {
        let mut needs = vec![(0.0_f64, 0.0_f64); columns];
        for (index, cell) in cells.iter_mut().enumerate() {
            let (least, most) = &mut needs[index % columns];
            *most = most.max(self.measure(cell, f64::INFINITY).width);
            *least = least.max(self.measure(cell, 0.0).width);
        }
        // The last line of the grid lies just outside the last column.
        let line = self.looks.of(&cells[0]).border_width.ceil();
        let widths = share(&needs, self.width - left - line, NARROWEST_COLUMN * self.looks.em());
        let mut bottom = top;
        for row in cells.chunks_mut(columns) {
            let heights =
                row.iter_mut().zip(&widths).map(|(it, &width)| self.measure(it, width).height);
            let (height, mut edge) = (heights.fold(0.0, f64::max), left);
            for (cell, width) in row.iter_mut().zip(&widths) {
                cell.frame = Rect::new(edge, bottom, edge + width, bottom + height);
                edge += width;
            }
            bottom += height;
        }
        Size::new(widths.iter().sum::<f64>() + line, bottom - top + line)
    }
}

/// The widths of columns in `room`, from the least and the most that each needs.
///
/// Each gets what its longest word needs, and the rest goes to those that would otherwise wrap.
/// If even the words do not fit, they are split, down to columns that are `narrowest`.
fn share(needs: &[(f64, f64)], room: f64, narrowest: f64) -> Vec<f64> {
    let stages = |&(least, most): &(f64, f64)| [least.min(narrowest), least, most.max(least)];
    let total = |stage: usize| needs.iter().map(|need| stages(need)[stage]).sum::<f64>();
    let stage = usize::from(total(1) <= room);
    let (from, to) = (total(stage), total(stage + 1));
    let fraction = if to > from { ((room - from) / (to - from)).clamp(0.0, 1.0) } else { 0.0 };
    let width = |it: [f64; 3]| (it[stage] + (it[stage + 1] - it[stage]) * fraction).floor();
    needs.iter().map(stages).map(width).collect()
}

#[cfg(test)]
mod tests {
    use super::share;

    #[test]
    fn columns_give_way_first_by_wrapping_and_then_by_splitting_words() {
        let needs = [(20.0, 20.0), (100.0, 300.0)];
        let widths = [f64::INFINITY, 220.0, 100.0, 0.0].map(|room| share(&needs, room, 60.0));
        assert_eq!(widths, [[20.0, 300.0], [20.0, 200.0], [20.0, 80.0], [20.0, 60.0]]);
    }
}
