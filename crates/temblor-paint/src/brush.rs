use std::sync::Arc;

use kurbo::Point;

use crate::Color;
use crate::mirror::Mirror;

/// What a shape is filled or stroked with.
#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    /// One colour.
    Solid(Color),
    /// A blend of colours.
    Gradient(Arc<Gradient>),
}

impl From<Color> for Brush {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

impl From<Gradient> for Brush {
    fn from(gradient: Gradient) -> Self {
        Self::Gradient(Arc::new(gradient))
    }
}

/// Colours blended along a line or outwards from a point. The end colours carry on beyond the ends.
///
/// ```
/// # use temblor_paint::{Color, Gradient};
/// let dusk = Gradient::linear((0.0, 0.0), (0.0, 200.0))
///     .stop(0.0, Color::hex(0x1b1b3a))
///     .stop(1.0, Color::hex(0xff7e5f));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Gradient {
    kind: GradientKind,
    stops: Vec<(f64, Color)>,
}

/// Where a [`Gradient`] runs, in the coordinates of the shape that it fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GradientKind {
    /// Along a line.
    Linear {
        /// Where position 0 is.
        start: Point,
        /// Where position 1 is.
        end: Point,
    },
    /// Outwards in circles.
    Radial {
        /// Where position 0 is.
        center: Point,
        /// How far from the centre position 1 is.
        radius: f64,
    },
}

impl Gradient {
    pub(crate) fn mirror(&mut self, mirror: Mirror) {
        match &mut self.kind {
            GradientKind::Linear { start, end } => {
                (*start, *end) = (mirror.point(*start), mirror.point(*end));
            }
            GradientKind::Radial { center, .. } => *center = mirror.point(*center),
        }
    }

    /// A gradient from `start` to `end`, with no stops yet.
    pub fn linear(start: impl Into<Point>, end: impl Into<Point>) -> Self {
        let kind = GradientKind::Linear { start: start.into(), end: end.into() };
        Self { kind, stops: Vec::new() }
    }

    /// A gradient from `center` outwards, with no stops yet.
    pub fn radial(center: impl Into<Point>, radius: f64) -> Self {
        Self { kind: GradientKind::Radial { center: center.into(), radius }, stops: Vec::new() }
    }

    /// Adds a colour at a position from 0 to 1. Stops may be given in any order.
    pub fn stop(mut self, position: f64, color: Color) -> Self {
        let position = if position.is_nan() { 0.0 } else { position.clamp(0.0, 1.0) };
        let index = self.stops.partition_point(|stop| stop.0 <= position);
        self.stops.insert(index, (position, color));
        self
    }

    /// Where it runs.
    pub fn kind(&self) -> GradientKind {
        self.kind
    }

    /// The positions and their colours, in order.
    pub fn stops(&self) -> &[(f64, Color)] {
        &self.stops
    }
}
