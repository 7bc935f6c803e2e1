//! Where the scene's frames stand on the canvas, and how large they are.

use temblor::prelude::*;

use super::stage::Stage;

/// The room that is left around what is fitted.
const MARGIN: f64 = 36.0;
const ZOOM_RANGE: (f64, f64) = (0.02, 8.0);
/// Up to this many frames stand in one row. More make a square.
const ONE_ROW: usize = 3;
/// The gap between frames, as a share of the longer side of one.
const GAP: f64 = 0.2;

pub(super) struct Camera {
    pub aim: Aim,
    /// The zoom and the place of the first frame's top left corner, as last worked out from the aim.
    pub zoom: f64,
    pub corner: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// The frames are centred at this zoom, or with `None` at a zoom that shows them all.
    Centered(Option<f64>),
    /// The user has chosen this zoom, and this place for the top left corner.
    Placed(f64, Vec2),
}

impl Default for Camera {
    fn default() -> Self {
        Self { aim: Aim::Centered(None), zoom: 1.0, corner: Vec2::ZERO }
    }
}

impl Camera {
    pub(super) fn zoom_about(&mut self, factor: f64, point: Point) {
        let zoom = (self.zoom * factor).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
        let corner = point.to_vec2() + (self.corner - point.to_vec2()) * (zoom / self.zoom);
        self.aim = Aim::Placed(zoom, corner);
    }

    pub(super) fn pan_to(&mut self, corner: Vec2) {
        self.aim = Aim::Placed(self.zoom, corner);
    }

    /// Fills `window` with what is now in `rect`, at no more than twice its real size.
    pub(super) fn frame(&mut self, rect: Rect, window: Rect) {
        let zoom = (self.zoom * fitting(rect.size(), window.size())).clamp(ZOOM_RANGE.0, 2.0);
        let from_middle = (self.corner - rect.center().to_vec2()) * (zoom / self.zoom);
        self.aim = Aim::Placed(zoom, window.center().to_vec2() + from_middle);
    }

    /// Puts the frames where the aim says, with some of them always in sight. With `holds_still` it
    /// keeps the zoom and the corner, so that the scene does not slide from under a drag that resizes it.
    pub(super) fn place(&mut self, cx: &mut Context, stage: &Stage, holds_still: bool) {
        let frames: Vec<_> = stage.frames().collect();
        let (offsets, size) =
            arrange(&Vec::from_iter(frames.iter().map(|&it| cx.ui().bounds(it).size())));
        let (room, scale) = (cx.size(), cx.scale());
        let (zoom, corner) = match self.aim {
            _ if holds_still => (self.zoom, self.corner),
            Aim::Placed(zoom, corner) => (zoom, corner),
            Aim::Centered(zoom) => {
                let zoom = zoom.unwrap_or(fitting(size, room).min(1.0)).max(ZOOM_RANGE.0);
                (zoom, (room - size * zoom).to_vec2() / 2.0)
            }
        };
        let in_sight =
            |place: f64, side: f64, room: f64| place.min(room - MARGIN).max(MARGIN - side * zoom);
        let on_pixels = |place: Vec2| (place * scale).round() / scale;
        let x = in_sight(corner.x, size.width, room.width);
        self.zoom = zoom;
        self.corner = on_pixels(Vec2::new(x, in_sight(corner.y, size.height, room.height)));
        for (frame, offset) in frames.into_iter().zip(offsets) {
            let place = self.corner + on_pixels(offset * zoom);
            let ui = cx.ui_mut();
            // A mirrored frame's coordinates start at its right edge, and its left edge is to stay put.
            let is_mirrored = stage.to_canvas(ui, frame).determinant() < 0.0;
            let transform = Transform::IDENTITY.about(f64::from(is_mirrored), 0.0).scaled(zoom);
            ui.set_transform(frame, transform.moved(place.x, place.y));
        }
    }
}

/// The factor that makes `size` fit in `room`.
fn fitting(size: Size, room: Size) -> f64 {
    let side = |side: f64, room: f64| (room - 2.0 * MARGIN) / side.max(1.0);
    side(size.width, room.width).min(side(size.height, room.height))
}

/// Where frames of these sizes stand at a zoom of 1, and the size of them all.
fn arrange(sizes: &[Size]) -> (Vec<Vec2>, Size) {
    let count = sizes.len();
    let columns = if count <= ONE_ROW { ONE_ROW } else { (count - 1).isqrt() + 1 };
    let cell = sizes.iter().fold(Size::ZERO, |cell, &size| cell.max(size));
    let gap = (GAP * cell.max_side()).max(64.0).round();
    let offset = |index: usize| {
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        Vec2::new(column * (cell.width + gap), row * (cell.height + gap))
    };
    let offsets: Vec<_> = (0..count).map(offset).collect();
    let reaches = offsets.iter().zip(sizes).map(|(offset, &size)| offset.to_size() + size);
    let whole = reaches.fold(Size::ZERO, Size::max);
    (offsets, whole)
}
