use temblor_paint::{Affine, Size, Vec2};

/// How a node is moved, scaled and turned from where layout put it.
///
/// Unlike a paint wrapper, it is real: the pointer, popups and screen readers follow it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Transform {
    /// The distance from its place, in logical pixels.
    pub offset: Vec2,
    /// The factor along each axis.
    pub scale: Vec2,
    /// The clockwise angle.
    pub degrees: f64,
    /// The point that scaling and turning leave in place, as fractions of the node's size.
    pub pivot: Vec2,
}

impl Transform {
    /// No change, with the pivot at the centre.
    pub const IDENTITY: Self = Self {
        offset: Vec2::ZERO,
        scale: Vec2::new(1.0, 1.0),
        degrees: 0.0,
        pivot: Vec2::new(0.5, 0.5),
    };

    /// With this offset.
    pub fn moved(self, x: f64, y: f64) -> Self {
        Self { offset: Vec2::new(x, y), ..self }
    }

    /// With this scale along both axes.
    pub fn scaled(self, factor: f64) -> Self {
        Self { scale: Vec2::new(factor, factor), ..self }
    }

    /// With this angle.
    pub fn rotated(self, degrees: f64) -> Self {
        Self { degrees, ..self }
    }

    /// With this pivot: (0, 0) is the top left corner, and (1, 1) the bottom right.
    pub fn about(self, x: f64, y: f64) -> Self {
        Self { pivot: Vec2::new(x, y), ..self }
    }

    pub(crate) fn is_finite(&self) -> bool {
        [self.offset, self.scale, self.pivot].iter().all(|pair| pair.is_finite())
            && self.degrees.is_finite()
    }

    pub(crate) fn to_affine(self, size: Size) -> Affine {
        if self.degrees == 0.0 && self.scale == Self::IDENTITY.scale {
            return Affine::translate(self.offset);
        }
        let pivot = Vec2::new(self.pivot.x * size.width, self.pivot.y * size.height);
        Affine::translate(-pivot)
            .then_scale_non_uniform(self.scale.x, self.scale.y)
            .then_rotate(self.degrees.to_radians())
            .then_translate(pivot + self.offset)
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// Swaps the left and right edges of a box of this width.
pub(crate) fn flip_across(width: f64) -> Affine {
    Affine::new([-1.0, 0.0, 0.0, 1.0, width, 0.0])
}
