//! Marks that lie on the colours being picked, and so have to show on any of them.

use temblor_core::paint::kurbo::Shape as _;
use temblor_core::paint::{BezPath, Canvas, Circle, Color, Point, Rect, RoundedRect};
use temblor_core::{Appearance, View};

const CHECKER_SIDE: f64 = 6.0;

/// The pattern that shows through a colour with some transparency.
pub(in crate::controls) fn paint_checkers(view: &View, canvas: &mut Canvas, area: RoundedRect) {
    // What lies beyond any screen is left plain.
    let count = |length: f64| (length / CHECKER_SIDE).ceil().min(1024.0) as u32;
    let (rows, columns) = (count(area.height()), count(area.width()));
    let mut squares = BezPath::new();
    let mut stripe = |x0: u32, y0: u32, x1: u32, y1: u32| {
        let cells = Rect::new(x0.into(), y0.into(), x1.into(), y1.into());
        let stripe = cells.scale_from_origin(CHECKER_SIDE) + area.origin().to_vec2();
        squares.extend(view.snap(stripe).path_elements(0.0));
    };
    // Rows and columns are wound opposite ways, so they cancel where they cross.
    for row in (1..rows).step_by(2) {
        stripe(0, row, columns, row + 1);
    }
    for column in (0..columns).step_by(2) {
        stripe(column + 1, 0, column, rows);
    }
    canvas.scoped(|canvas| {
        canvas.clip(area);
        canvas.fill(area.rect(), Color::WHITE);
        canvas.fill(squares, Color::hex(0xcccccc));
    });
}

/// A ring that stands out on any colour, and lets it show in the middle.
pub(in crate::controls) fn paint_loupe(canvas: &mut Canvas, look: &Appearance, middle: Point) {
    let place = look.centered(middle);
    look.paint_mark(canvas, place, |canvas, color| {
        let radius = place.size().min_side() / 2.0;
        let ring = Circle::new(place.center(), 0.75 * radius);
        canvas.stroke(ring, 0.5 * radius, Color::BLACK.with_alpha(0.45));
        canvas.stroke(ring, 0.28 * radius, color);
    });
}
