//! The closure that a shaker puts around its parent's `paint_self`.

use temblor_core::paint::{Affine, Canvas, Point, Rect, Vec2};
use temblor_core::{Context, WrapperId};

use super::Mix;
use crate::{Effect, Live, Moment, Pose, Shake};

impl Effect for Shake {
    type Value = Pose;

    fn value(&self, moment: &Moment) -> Pose {
        self.pose(moment)
    }

    fn wrap(&self, cx: &mut Context, live: Live<Pose>) -> WrapperId {
        let parent = cx.parent();
        let membership = Mix::of(cx.ui_mut(), parent).join(self, live.clone());
        let (pivot, cover_edges) = (self.pivot, self.cover_edges);

        cx.wrap_parent_paint(move |canvas, paint_self| {
            let (share, rect) = (membership.share(), live.outline().rect());
            PoseOptions { pivot, snaps: share.snaps, cover_edges }.apply(share.pose, rect, canvas);
            paint_self(canvas);
        })
    }
}

impl Shake {
    /// Transforms what follows as this shake alone would a widget at `rect`, when it is in `pose`.
    ///
    /// With a [`Sampler`](crate::Sampler), a wrapper of your own can so show any instant of a shake.
    pub fn apply(&self, pose: Pose, rect: Rect, canvas: &mut Canvas) {
        let snaps = self.is_snapped();
        PoseOptions { pivot: self.pivot, snaps, cover_edges: self.cover_edges }
            .apply(pose, rect, canvas);
    }
}

/// How a pose is put on a canvas.
struct PoseOptions {
    pivot: Vec2,
    snaps: bool,
    cover_edges: bool,
}

impl PoseOptions {
    fn apply(&self, pose: Pose, rect: Rect, canvas: &mut Canvas) {
        let pivot = if self.pivot.is_finite() { self.pivot } else { Vec2::new(0.5, 0.5) };
        let turn = turn_about(pose, rect, pivot);
        canvas.translate(pose.offset());
        if self.snaps {
            canvas.snap_to_pixels();
        }
        if turn != Affine::IDENTITY {
            canvas.transform(turn);
        }
        if self.cover_edges && pose != Pose::REST {
            let zoom = zoom_to_cover(rect, turn.then_translate(pose.offset()));
            canvas.scale(zoom, rect.center());
        }
    }
}

/// The angle and scale of `pose`, about a point that is given as fractions of `rect`.
fn turn_about(pose: Pose, rect: Rect, pivot: Vec2) -> Affine {
    if pose.degrees == 0.0 && pose.zoom == 0.0 {
        return Affine::IDENTITY;
    }
    let pivot = rect.origin() + Vec2::new(pivot.x * rect.width(), pivot.y * rect.height());
    let turn = Affine::rotate_about(pose.degrees.to_radians(), pivot);
    let turn = turn.then_scale_about(pose.scale(), pivot);
    if turn.is_finite() { turn } else { Affine::IDENTITY }
}

/// The least zoom about its centre with which `rect`, once `moved`, still covers its resting place.
fn zoom_to_cover(rect: Rect, moved: Affine) -> f64 {
    let (needed, Point { x, y }) = (moved.inverse().transform_rect_bbox(rect), rect.center());
    // Filtering blends the outermost half pixel with what is behind it, so that does not count.
    let reach = |near: f64, far: f64, side: f64| near.max(far) / (side / 2.0 - 0.5);
    let across = reach(x - needed.x0, needed.x1 - x, rect.width());
    let zoom = across.max(reach(y - needed.y0, needed.y1 - y, rect.height()));
    if zoom.is_finite() { zoom.max(1.0) } else { 1.0 }
}
