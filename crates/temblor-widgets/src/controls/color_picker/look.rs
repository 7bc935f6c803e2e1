//! Marks that lie on the colours being picked, and so cannot take their own from the theme.

use temblor_core::View;
use temblor_core::paint::{Canvas, Circle, Color, Rect, RoundedRect};

const CHECKER_SIDE: f64 = 6.0;

/// The pattern that shows through a colour with some transparency.
pub(in crate::controls) fn paint_checkers(view: &View, canvas: &mut Canvas, area: RoundedRect) {
    // What lies beyond any screen is left plain.
    let count = |length: f64| (length / CHECKER_SIDE).ceil().min(1024.0) as u32;
    canvas.scoped(|canvas| {
        canvas.clip(area);
        canvas.fill(area.rect(), Color::WHITE);
        for row in 0..count(area.height()) {
            for column in (row % 2..count(area.width())).step_by(2) {
                let cell = Rect::from_origin_size((f64::from(column), f64::from(row)), (1.0, 1.0));
                let cell = cell.scale_from_origin(CHECKER_SIDE) + area.origin().to_vec2();
                canvas.fill(view.snap(cell), Color::hex(0xcccccc));
            }
        }
    });
}

/// A ring that stands out on any colour, and lets it show in the middle.
pub(in crate::controls) fn paint_loupe(canvas: &mut Canvas, edge: Circle) {
    let ring = Circle::new(edge.center, edge.radius - 2.25);
    canvas.stroke(ring, 4.5, Color::BLACK.with_alpha(0.45));
    canvas.stroke(ring, 2.5, Color::WHITE);
}
