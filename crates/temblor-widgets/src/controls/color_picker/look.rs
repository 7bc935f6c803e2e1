//! Marks that lie on the colours being picked, and so cannot take their own from the theme.

use temblor_core::View;
use temblor_core::paint::kurbo::Shape as _;
use temblor_core::paint::{BezPath, Canvas, Circle, Color, Rect, RoundedRect};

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
pub(in crate::controls) fn paint_loupe(canvas: &mut Canvas, edge: Circle) {
    let ring = Circle::new(edge.center, edge.radius - 2.25);
    canvas.stroke(ring, 4.5, Color::BLACK.with_alpha(0.45));
    canvas.stroke(ring, 2.5, Color::WHITE);
}
