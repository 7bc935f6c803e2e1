//! Where the view is scrolled to: on a row that is wanted, at the end, or still on the same records.
//!
//! When rows above the view come, go or turn out to be taller, the offset changes by as much, so that
//! nothing moves on the screen. The sum of those changes is the *drift*. Nodes are placed with the
//! drift taken off, so the renderer too sees nothing move, and keeps the pixels that it has.

use std::ops::Range;

use temblor_core::Context;
use temblor_core::paint::{Rect, Size, Vec2};

use super::Rows;
use crate::Scrolled;

#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Cursor,
    Row(usize),
    Offset(Vec2),
}

impl Rows {
    pub(in crate::data) fn reveal(&mut self, row: usize) {
        self.wanted = Some(Wanted::Row(row));
    }

    pub(in crate::data) fn reveal_cursor(&mut self) {
        self.wanted = self.cursor.map(|_| Wanted::Cursor).or(self.wanted);
    }

    /// Has this row be the first in view after the change that was just followed.
    pub(in crate::data) fn keep_at_top(&mut self, row: usize) {
        self.kept_top = Some(row as f64);
    }

    pub(in crate::data) fn scroll_to(&mut self, cx: &mut Context, offset: Vec2) {
        self.wanted = Some(Wanted::Offset(offset));
        cx.request_layout();
        cx.consume();
    }

    /// Its offset where the tree's is not that: one that it is about to go to, or one that has drifted.
    pub(in crate::data) fn own_offset(&self) -> Option<Vec2> {
        let (Some(Wanted::Offset(to)), limit) = (self.wanted, self.scroller.limit()) else {
            return (self.drift != 0.0).then(|| self.scroller.offset());
        };
        Some(Vec2::new(to.x.clamp(0.0, limit.x), to.y.clamp(0.0, limit.y)))
    }

    pub(in crate::data) fn set_following_end(&mut self, follows: bool) {
        self.follows_end = follows;
        if follows {
            (self.may_follow_end, self.wanted, self.revealing) = (true, None, None);
        }
    }

    /// The top and the bottom of a row, in the coordinates that nodes are placed in.
    pub(in crate::data) fn node_span(&self, row: usize) -> Range<f64> {
        let Range { start, end } = self.heights.span_of(row);
        self.snap(start - self.drift)..self.snap(end - self.drift)
    }

    /// Scrolls by what a change has added above the view, so that input meets the rows that show.
    pub(in crate::data) fn catch_up(&mut self) {
        if self.fitted.is_some() && self.kept_top.is_some() {
            self.catch_up_in(self.scroller.port());
        }
    }

    /// Tells the scroller of its port and the length of the rows, and then catches up.
    pub(super) fn catch_up_in(&mut self, port: Rect) {
        match self.kept_top.take() {
            Some(top) => self.drift_to(port, self.heights.y_at(top)),
            None => self.fit_length(port),
        }
    }

    /// Follows the end again, or no longer, after a scroll that began at the height `from`.
    pub(super) fn note_scrolled(&mut self, cx: &mut Context, from: f64) {
        let follows = self.may_follow_end && self.is_at_end();
        if self.scroller.offset().y != from
            && std::mem::replace(&mut self.follows_end, follows) != follows
        {
            cx.request_update();
        }
    }

    fn fit_length(&mut self, port: Rect) {
        let length = self.heights.span_of(self.count).start + self.bar_room;
        self.scroller.fit(port, Size::new(self.least_width, length));
    }

    /// Takes in the heights that layout has given the rows' nodes, and keeps the view still.
    pub(super) fn measure_rows(&mut self, cx: &Context) {
        let (shown, offset) = (self.visible(), self.scroller.offset().y);
        let stays_at_end = offset > 0.0 && self.is_at_end();
        // The user has seen the rows that were measured before, so those are the ones to hold still.
        let held = self.seen_rows().filter(|row| shown.contains(row)).min().unwrap_or(shown.start);
        let top = self.heights.span_of(held).start;
        let heights = self.take_heights(cx.ui());
        if self.heights.measure(heights.into_iter(), held) {
            self.drift_to(self.scroller.port(), offset + self.heights.span_of(held).start - top);
            if stays_at_end {
                self.scroller.shift(Vec2::new(0.0, f64::MAX));
            }
        }
        if let Some(wanted) = self.revealing.take() {
            self.go_to(wanted);
        }
    }

    /// Scrolls to wherever is wanted, and moves the nodes to the scroller's offset.
    pub(super) fn settle_offset(&mut self, cx: &mut Context) {
        self.catch_up();
        if self.follows_end {
            self.scroller.shift(Vec2::new(0.0, f64::MAX));
        }
        if let Some(wanted) = self.wanted.take_if(|_| self.capacity > 0 && self.count > 0) {
            let from = self.scroller.offset().y;
            self.go_to(wanted);
            self.note_scrolled(cx, from);
            // The rows on the way may turn out to be taller.
            if self.is_measuring && !matches!(wanted, Wanted::Offset(to) if to.y > 0.0) {
                self.revealing = Some(wanted);
                cx.request_layout();
            }
        }
        let (id, offset) = (cx.id(), self.scroller.offset());
        // After a leap no pixels can be kept by scrolling, but the rows' faces and lines stay in place.
        let leap = offset.y - self.drift - cx.ui().scroll(id).y;
        if self.follows_end && leap.abs() > self.scroller.port().height() {
            self.drift = self.snap(self.drift + leap);
        }
        let top = if self.drift == 0.0 { offset.y } else { self.snap(offset.y) - self.drift };
        cx.ui_mut().set_scroll(id, Vec2::new(offset.x, top));
        if std::mem::replace(&mut self.reported_offset, offset) != offset {
            cx.request_paint();
            cx.emit(Scrolled);
        }
    }

    fn go_to(&mut self, wanted: Wanted) {
        let row = match wanted {
            Wanted::Cursor => self.cursor,
            Wanted::Row(row) => Some(row),
            Wanted::Offset(offset) => return self.scroller.jump(offset),
        };
        if let Some(Range { start, end }) = row.map(|row| self.heights.span_of(row)) {
            let left = self.scroller.offset().x;
            self.scroller.reveal(Rect::new(left, start, left, end + self.bar_room));
        }
    }

    fn drift_to(&mut self, port: Rect, top: f64) {
        let from = self.scroller.offset().y;
        self.fit_length(port);
        self.scroller.shift(Vec2::new(0.0, top - self.scroller.offset().y));
        self.drift = self.snap(self.drift + self.scroller.offset().y - from);
    }

    fn is_at_end(&self) -> bool {
        self.scroller.offset().y > self.scroller.limit().y - 0.5
    }

    fn snap(&self, length: f64) -> f64 {
        let scale = self.scale.unwrap_or(1.0);
        (length * scale).round() / scale
    }
}
