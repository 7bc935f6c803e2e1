//! All that a tween can change about a node, as one row of numbers.

use temblor_paint::{Color, Vec2};

use super::TweenStep;
use crate::{NodeId, Theme, Transform, Ui};

/// Offset (two), scale (two), angle, opacity, and the tint (four). The tint is premultiplied, so
/// that a transparent end lends no hue of its own.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Look(pub [f64; 10]);

bitflags::bitflags! {
    /// Some of the numbers of a [`Look`], a bit for each.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub(super) struct Parts: u16 {
        const OFFSET = 0b11;
        const SCALE = 0b11 << 2;
        const ANGLE = 1 << 4;
        const OPACITY = 1 << 5;
        const TINT = 0b1111 << 6;

        const MOVEMENT = Self::OFFSET.bits() | Self::SCALE.bits() | Self::ANGLE.bits();
    }
}

impl Look {
    fn new(transform: Transform, opacity: f64, tint: Color) -> Self {
        let Transform { offset, scale, degrees, .. } = transform;
        let alpha = f64::from(tint.a);
        let [r, g, b] = [tint.r, tint.g, tint.b].map(|channel| f64::from(channel) * alpha);
        Self([offset.x, offset.y, scale.x, scale.y, degrees, opacity, r, g, b, alpha])
    }

    pub(super) fn of(ui: &Ui, node: NodeId) -> Self {
        Self::new(ui.transform(node), ui.opacity(node), ui.tint(node))
    }

    /// Where a step leads, and the parts that it has a finite target for.
    pub(super) fn target_of(step: &TweenStep, theme: &Theme) -> (Self, Parts) {
        let path = step.usable_path();
        let offset = path.map(|path| path.point_at(1.0).to_vec2()).or(step.offset);
        let offset = offset.filter(|offset| offset.is_finite());
        let scale = step.scale.filter(|scale| scale.is_finite());
        let degrees = path.filter(|_| step.faces_path).map(|path| path.degrees_at(1.0));
        let degrees = degrees.or(step.degrees).filter(|degrees| degrees.is_finite());
        let opacity = step.opacity.filter(|opacity| opacity.is_finite());
        let mut parts = Parts::empty();
        parts.set(Parts::OFFSET, offset.is_some());
        parts.set(Parts::SCALE, scale.is_some());
        parts.set(Parts::ANGLE, degrees.is_some());
        parts.set(Parts::OPACITY, opacity.is_some());
        parts.set(Parts::TINT, step.tint.is_some());

        let transform = Transform {
            offset: offset.unwrap_or_default(),
            scale: scale.unwrap_or_default(),
            degrees: degrees.unwrap_or_default(),
            ..Transform::IDENTITY
        };
        let tint = step.tint.map(|tint| tint.resolve(theme)).unwrap_or_default();
        (Self::new(transform, opacity.unwrap_or_default().clamp(0.0, 1.0), tint), parts)
    }

    pub(super) fn from_fn(number: impl FnMut(usize) -> f64) -> Self {
        Self(std::array::from_fn(number))
    }

    /// With these parts taken from `other`.
    pub(super) fn with(self, parts: Parts, other: Self) -> Self {
        let taken = |index: usize| parts.bits() & (1 << index) != 0;
        Self::from_fn(|index| if taken(index) { other.0[index] } else { self.0[index] })
    }

    /// With its offset moved on by `by`, and at this angle if there is one.
    pub(super) fn steered(mut self, by: Vec2, degrees: Option<f64>) -> Self {
        let [x, y, _, _, angle, ..] = &mut self.0;
        (*x, *y, *angle) = (*x + by.x, *y + by.y, degrees.unwrap_or(*angle));
        self
    }

    /// The parts in which the two are the same.
    pub(super) fn parts_equal_to(self, other: Self) -> Parts {
        let each = [Parts::OFFSET, Parts::SCALE, Parts::ANGLE, Parts::OPACITY, Parts::TINT];
        each.into_iter().filter(|&part| self.with(part, other) == self).collect()
    }

    /// How much of what is behind the node shows through, from 0 to 1.
    pub(super) fn transparency(self) -> [f64; 1] {
        [1.0 - self.0[5].clamp(0.0, 1.0)]
    }

    /// The premultiplied tint, with each channel from 0 to 1.
    pub(super) fn tint(self) -> [f64; 4] {
        let [.., r, g, b, alpha] = self.0;
        [r / 255.0, g / 255.0, b / 255.0, alpha].map(|channel| (channel / 255.0).clamp(0.0, 1.0))
    }

    /// Sets these parts of the node, and leaves the rest to whoever else has them.
    pub(super) fn apply(self, parts: Parts, ui: &mut Ui, node: NodeId) {
        let [x, y, wide, tall, degrees, opacity, r, g, b, alpha] =
            Self::of(ui, node).with(parts, self).0;
        let (offset, scale) = (Vec2::new(x, y), Vec2::new(wide, tall));
        ui.set_transform(node, Transform { offset, scale, degrees, ..ui.transform(node) });
        ui.set_opacity(node, opacity);
        if parts.contains(Parts::TINT) {
            let [r, g, b] = [r, g, b].map(|channel| (channel / alpha).round() as u8);
            ui.set_tint(node, Color::rgba(r, g, b, alpha.round() as u8));
        }
    }
}
