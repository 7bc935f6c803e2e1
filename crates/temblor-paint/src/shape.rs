use std::sync::Arc;

use kurbo::{BezPath, Circle, Ellipse, Line, Rect, RoundedRect, Shape as _};

/// An outline to fill, stroke or clip by. Rectangles stay rectangles, as they are drawn faster.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rectangle.
    Rect(Rect),
    /// A rectangle with rounded corners, or a circle.
    RoundedRect(RoundedRect),
    /// Any path, filled by the non-zero rule.
    Path(Arc<BezPath>),
}

impl Shape {
    /// The smallest rectangle around it.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect) => rect.abs(),
            Self::RoundedRect(rounded) => rounded.rect(),
            Self::Path(path) => path.control_box(),
        }
    }

    /// Whether all of its coordinates are finite.
    pub fn is_finite(&self) -> bool {
        match self {
            Self::Rect(rect) => rect.is_finite(),
            Self::RoundedRect(rounded) => rounded.is_finite(),
            Self::Path(path) => path.is_finite(),
        }
    }

    /// Approximates a curve closely for its size, with a bounded number of segments.
    fn from_curve(curve: impl kurbo::Shape, radius: f64) -> Self {
        if radius.is_finite() {
            curve.to_path((radius * 1e-4).max(1e-3)).into()
        } else {
            BezPath::new().into()
        }
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect)
    }
}

impl From<RoundedRect> for Shape {
    fn from(rounded: RoundedRect) -> Self {
        Self::RoundedRect(rounded)
    }
}

impl From<Circle> for Shape {
    fn from(circle: Circle) -> Self {
        circle.bounding_box().to_rounded_rect(circle.radius.abs()).into()
    }
}

impl From<BezPath> for Shape {
    fn from(path: BezPath) -> Self {
        Self::Path(Arc::new(path))
    }
}

impl From<Line> for Shape {
    fn from(line: Line) -> Self {
        line.to_path(0.0).into()
    }
}

impl From<Ellipse> for Shape {
    fn from(ellipse: Ellipse) -> Self {
        Self::from_curve(ellipse, ellipse.radii().hypot())
    }
}

impl From<kurbo::Arc> for Shape {
    fn from(mut arc: kurbo::Arc) -> Self {
        arc.sweep_angle = arc.sweep_angle.clamp(-std::f64::consts::TAU, std::f64::consts::TAU);
        Self::from_curve(arc, arc.radii.hypot())
    }
}
