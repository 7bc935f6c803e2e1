//! Which part of the text is in view.
//!
//! Shaping a block replaces its estimated extent with the true one, which moves the caret and the end
//! of the text. So each function that scrolls to a place repeats until it has shaped nothing new.

use temblor_core::paint::Size;

use super::geometry::Geometry;
use super::{Row, ShapedText};

/// What the view keeps in sight when the text or the size changes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Follow {
    #[default]
    Start,
    Caret,
    /// The caret, which is brought to the middle if it is out of sight.
    CaretInMiddle,
    /// The view stays where the user or the app has scrolled it.
    Nothing,
}

#[derive(Default)]
pub(super) struct Viewport {
    size: Size,
    follow: Follow,
}

impl Viewport {
    pub(super) fn set_size(&mut self, size: Size) {
        self.size = size;
    }

    pub(super) fn follows(&self) -> Follow {
        self.follow
    }

    pub(super) fn follow(&mut self, follow: Follow) {
        self.follow = follow;
    }

    /// How far Page Up and Page Down move. One line of the page before stays in view.
    pub(super) fn page(&self, layout: &ShapedText) -> f64 {
        ((self.size.height / layout.line_pitch()).round() - 1.0).max(1.0) * layout.line_pitch()
    }

    pub(super) fn max_scroll(&self, layout: &ShapedText) -> f64 {
        let blocks = layout.blocks();
        (blocks.edge(blocks.count()) - self.extent(layout)).max(0.0)
    }

    /// Scrolls as far as the text allows, and stops following the caret.
    pub(super) fn scroll_by(&mut self, layout: &mut ShapedText, distance: f64) {
        layout.set_scroll(self.clamp(layout, layout.blocks().scroll() + distance));
        self.follow = Follow::Nothing;
    }

    /// Scrolls as near to `offset` as the text allows, and stops following the caret.
    pub(super) fn scroll_to(&mut self, geometry: &mut Geometry, offset: f64) {
        self.follow = Follow::Nothing;
        self.scroll_until_stable(geometry, |_| offset);
    }

    /// Scrolls to what the view follows, and gives the rows in view. It drops the lines of the
    /// blocks that are far from both the view and the caret.
    pub(super) fn visible_rows(&self, geometry: &mut Geometry) -> Vec<Row> {
        let rows = self.scroll_until_stable(geometry, |geometry| self.followed_offset(geometry));
        if matches!(self.follow, Follow::Caret | Follow::CaretInMiddle)
            && geometry.layout().max_side_scroll() > 0.0
        {
            let (x, side) = (geometry.caret().x0, geometry.layout().side_scroll());
            let distance = self.distance_to_show(x, x, self.size.width);
            geometry.layout_mut().set_side_scroll(side + distance);
        }
        let near_view = rows[0].block().saturating_sub(1)..=rows[rows.len() - 1].block() + 1;
        let caret = geometry.content().selection().caret.offset;
        let caret_block = geometry.layout().blocks().at_offset(caret);
        geometry.layout_mut().retain(|block| near_view.contains(&block) || block == caret_block);
        rows
    }

    fn scroll_until_stable(
        &self,
        geometry: &mut Geometry,
        wanted_offset: impl Fn(&mut Geometry) -> f64,
    ) -> Vec<Row> {
        loop {
            let shape_count = geometry.layout().shape_count();
            let wanted = wanted_offset(geometry);
            let layout = geometry.layout_mut();
            layout.set_scroll(self.clamp(layout, wanted));
            let rows = self.rows_in_view(geometry);
            if geometry.layout().shape_count() == shape_count {
                return rows;
            }
        }
    }

    /// The nearest offset that shows what the view follows.
    fn followed_offset(&self, geometry: &mut Geometry) -> f64 {
        match self.follow {
            Follow::Start => {
                let first = geometry.first_row(0);
                let starts_right = first.is_right_to_left() && !geometry.content().is_multi_line();
                if starts_right { first.shaped().width - self.size.width } else { 0.0 }
            }
            Follow::Caret | Follow::CaretInMiddle => {
                let (caret, layout) = (geometry.caret(), geometry.layout());
                let near = caret.origin().get_coord(layout.axis());
                let far = near + caret.size().get_coord(layout.axis());
                layout.blocks().scroll() + self.distance_to_show(near, far, self.extent(layout))
            }
            Follow::Nothing => geometry.layout().blocks().scroll(),
        }
    }

    /// How far a view of this extent has to move to show what lies from `near` to `far` in it.
    fn distance_to_show(&self, near: f64, far: f64, extent: f64) -> f64 {
        let least = (far - extent).max(0.0).min(near);
        let centers = self.follow == Follow::CaretInMiddle && least != 0.0;
        if centers { near.midpoint(far) - extent / 2.0 } else { least }
    }

    fn rows_in_view(&self, geometry: &mut Geometry) -> Vec<Row> {
        // The field's padding shows a little of the rows just outside.
        let margin = geometry.layout().line_pitch();
        let mut rows = vec![geometry.row_at(-margin)];
        while let Some(next) = geometry.row_after(&rows[rows.len() - 1]) {
            let layout = geometry.layout();
            if layout.origin_of(&next).get_coord(layout.axis()) >= self.extent(layout) + margin {
                break;
            }
            rows.push(next);
        }
        rows
    }

    fn extent(&self, layout: &ShapedText) -> f64 {
        self.size.get_coord(layout.axis())
    }

    fn clamp(&self, layout: &ShapedText, offset: f64) -> f64 {
        offset.min(self.max_scroll(layout)).max(0.0)
    }
}
