//! Turns drawing left for right as it is recorded.
//!
//! A transform that flips would flip letters and pictures too, and would keep the renderer from
//! moving cached pixels. So each command is given mirrored coordinates, and stays the right way round.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect, RoundedRect, Vec2};

use crate::{Brush, Command, Drawing, Shape};

/// Takes each `x` to this width less `x`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mirror(pub f64);

impl Mirror {
    #[inline(never)]
    pub(crate) fn apply(self, command: &mut Command) {
        match command {
            Command::Transform(transform) => *transform = self.transform(*transform),
            Command::Clip(shape) | Command::BlurBehind(shape, _) => self.shape(shape),
            Command::Draw(drawing) => self.drawing(drawing),
            Command::Save
            | Command::Restore
            | Command::SnapToPixels
            | Command::Opacity(_)
            | Command::Tint(_)
            | Command::Multiply(_)
            | Command::Erase
            | Command::Nested => {}
        }
    }

    /// The move that takes `rect` to its mirror image.
    pub(crate) fn shift_of(self, rect: Rect) -> Vec2 {
        Vec2::new(self.0 - rect.x0 - rect.x1, 0.0)
    }

    pub(crate) fn point(self, point: Point) -> Point {
        Point::new(self.0 - point.x, point.y)
    }

    fn drawing(self, drawing: &mut Drawing) {
        match drawing {
            Drawing::Fill(shape, brush) | Drawing::Stroke(shape, _, brush) => {
                self.shape(shape);
                self.brush(brush);
            }
            Drawing::Border(outline, _, brush) => {
                *outline = self.rounded(*outline);
                self.brush(brush);
            }
            // The light comes from where it did, so the shadow keeps its offset.
            Drawing::Shadow(caster, _) => *caster = self.rounded(*caster),
            Drawing::Image { target, .. } => *target = self.rect(*target),
            Drawing::NineSlice(image) => {
                image.target_middle = image.target_middle + self.shift_of(image.target);
                image.target = self.rect(image.target);
            }
            Drawing::Particles(_, transform, _) => *transform = self.flip() * *transform,
            Drawing::Text(text, origin, _) => origin.x = self.0 - origin.x - text.box_width(),
        }
    }

    /// The mirror, then `transform`, then the mirror again. A plain move stays exact.
    fn transform(self, transform: Affine) -> Affine {
        let [a, b, c, d, x, y] = transform.as_coeffs();
        Affine::new([a, 0.0 - b, 0.0 - c, d, self.0 * (1.0 - a) - x, y + b * self.0])
    }

    fn flip(self) -> Affine {
        Affine::new([-1.0, 0.0, 0.0, 1.0, self.0, 0.0])
    }

    fn shape(self, shape: &mut Shape) {
        match shape {
            Shape::Rect(rect) => *rect = self.rect(*rect),
            Shape::RoundedRect(outline) => *outline = self.rounded(*outline),
            Shape::Path(path) => Arc::make_mut(path).apply_affine(self.flip()),
        }
    }

    fn brush(self, brush: &mut Brush) {
        if let Brush::Gradient(gradient) = brush {
            Arc::make_mut(gradient).mirror(self);
        }
    }

    fn rect(self, rect: Rect) -> Rect {
        Rect { x0: self.0 - rect.x1, x1: self.0 - rect.x0, ..rect }
    }

    fn rounded(self, outline: RoundedRect) -> RoundedRect {
        let radii = outline.radii();
        let swapped = (radii.top_right, radii.top_left, radii.bottom_left, radii.bottom_right);
        self.rect(outline.rect()).to_rounded_rect(swapped)
    }
}
