use temblor_paint::{Affine, Color, Gradient, GradientKind, Point};

use crate::space;

/// A gradient in device space, with about one colour for each pixel of its length.
#[derive(Debug, PartialEq)]
pub(crate) struct GradientShader {
    /// To a space in which x, or the distance from the origin, is the index into `ramp`.
    to_ramp: Affine,
    radial: bool,
    ramp: Box<[u32]>,
    pub(super) opaque: bool,
}

impl GradientShader {
    pub(crate) fn new(gradient: &Gradient, transform: Affine) -> Self {
        let (radial, origin, axis) = match gradient.kind() {
            GradientKind::Linear { start, end } => (false, start, end - start),
            GradientKind::Radial { center, radius } => (true, center, (radius, 0.0).into()),
        };
        let from_unit = Affine::new([axis.x, axis.y, -axis.y, axis.x, origin.x, origin.y]);
        let length = space::stretch(transform * from_unit).1;
        let last = (length as u16).clamp(16, 4096);
        let mut to_ramp = (transform * from_unit).inverse().then_scale(last.into());
        if !to_ramp.is_finite() {
            // With no length, everything is past its end.
            to_ramp = Affine::new([0.0, 0.0, 0.0, 0.0, last.into(), 0.0]);
        }
        let color = |index| color_at(gradient.stops(), f64::from(index) / f64::from(last));
        let ramp: Box<[u32]> = (0..=last).map(|index| color(index).to_pixel()).collect();
        let opaque = ramp.iter().all(|pixel| pixel >> 24 == 255);
        Self { to_ramp, radial, ramp, opaque }
    }

    pub(super) fn shade(&self, row: &mut [u32], (x, y): (i32, i32)) {
        let [right_u, right_v, ..] = self.to_ramp.as_coeffs();
        let start = self.to_ramp * Point::new(0.5, f64::from(y) + 0.5);
        let last = self.ramp.len() - 1;
        let color = |index: f64| self.ramp[((index + 0.5) as i32).clamp(0, last as i32) as usize];
        if !self.radial && right_u == 0.0 {
            return row.fill(color(start.x));
        }
        for (pixel, x) in row.iter_mut().zip(x..) {
            let (u, v) = (start.x + right_u * f64::from(x), start.y + right_v * f64::from(x));
            *pixel = color(if self.radial { (u * u + v * v).sqrt() } else { u });
        }
    }
}

fn color_at(stops: &[(f64, Color)], position: f64) -> Color {
    let (before, after) = stops.split_at(stops.partition_point(|stop| stop.0 <= position));
    match (before.last(), after.first()) {
        (Some(from), Some(to)) => from.1.mix(to.1, (position - from.0) / (to.0 - from.0)),
        (Some(only), None) | (None, Some(only)) => only.1,
        (None, None) => Color::TRANSPARENT,
    }
}
