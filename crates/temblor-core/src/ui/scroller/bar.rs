//! The geometry and look of one scroll bar, which lies over the edge of the content.

use std::rc::Rc;

use temblor_paint::{Axis, Point, Rect};

use crate::theme::{Appearance, Part, PartState};
use crate::ui::View;

/// How far in from the edge the pointer finds a bar.
pub(super) const REACH: f64 = 12.0;
const MARGIN: f64 = 3.0;
const SHORTEST_THUMB: f64 = 28.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BarState {
    Resting,
    Hovered,
    Held,
}

#[derive(Clone, Copy)]
pub(super) struct Bar {
    pub axis: Axis,
    pub track: Rect,
    pub is_at_left: bool,
    /// The length of content that shows, and how far it can scroll.
    pub page: f64,
    pub limit: f64,
}

impl Bar {
    /// Where along the track the thumb starts at the least, how far it can go, and its length.
    fn run(&self) -> (f64, f64, f64) {
        let (start, end) = self.track.get_coords(self.axis);
        let room = (end - start - 2.0 * MARGIN).max(0.0);
        let share = room * self.page / (self.page + self.limit);
        let length = share.max(SHORTEST_THUMB.min(room / 2.0));
        (start + MARGIN, room - length, length)
    }

    /// The ends of the thumb, along the track.
    pub(super) fn thumb(&self, offset: f64) -> (f64, f64) {
        let (start, travel, length) = self.run();
        let near = start + travel * offset / self.limit;
        (near, near + length)
    }

    /// The offset at which the thumb starts at `near`.
    pub(super) fn offset_for(&self, near: f64) -> f64 {
        let (start, travel, _) = self.run();
        (near - start) / travel * self.limit
    }

    /// How far into the thumb a press at `point` takes hold. Beside it, the thumb's middle comes.
    pub(super) fn grip(&self, offset: f64, point: Point) -> f64 {
        let ((near, far), at) = (self.thumb(offset), point.get_coord(self.axis));
        if (near..far).contains(&at) { at - near } else { (far - near) / 2.0 }
    }

    /// The track and then the thumb, each with its place.
    pub(super) fn parts(
        &self,
        view: &View,
        offset: f64,
        state: BarState,
    ) -> [(Rc<Appearance>, Rect); 2] {
        let state = PartState::ANY
            .with(PartState::HOVERED, state != BarState::Resting)
            .with(PartState::PRESSED, state == BarState::Held)
            .with(PartState::VERTICAL, self.axis == Axis::Vertical);
        let [track, look] = [Part::SCROLL_TRACK, Part::SCROLL_THUMB]
            .map(|part| view.nth_appearance(part, self.axis as u64, state));
        let (mut thumb, (near, far)) = (self.track, self.thumb(offset));
        let thickness = look.size.width;
        let edge = self.track.get_coords(self.axis.cross()).1;
        let edge = edge - (REACH - thickness).clamp(0.0, MARGIN);
        thumb.set_coords(self.axis, near, far);
        thumb.set_coords(self.axis.cross(), edge - thickness, edge);
        if self.is_at_left {
            thumb = thumb.with_origin((self.track.x0 + self.track.x1 - thumb.x1, thumb.y0));
        }
        [(track, view.snap(self.track)), (look, view.snap(thumb))]
    }
}
