use kurbo::Vec2;

use crate::Color;

/// A soft shadow under a rounded rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shadow {
    /// How far the shadow lies from what casts it.
    pub offset: Vec2,
    /// How far the shadow fades out beyond its edge. As in CSS, it is two standard deviations.
    pub blur: f64,
    /// The colour of its darkest part.
    pub color: Color,
}

impl Shadow {
    /// A shadow with this offset, blur and colour.
    pub fn new(offset: impl Into<Vec2>, blur: f64, color: Color) -> Self {
        Self { offset: offset.into(), blur, color }
    }

    /// How far beyond its edge it can change a pixel: three standard deviations.
    pub fn reach(&self) -> f64 {
        1.5 * self.blur.max(0.0)
    }
}
