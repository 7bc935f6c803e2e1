//! The coverage of upright rounded rectangles, their borders and their shadows, by formula.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use temblor_paint::{Affine, DeviceRect, Point, Rect};

use super::stencil::Stencil;
use crate::blit::block::{self, WIDEST, lanes};
use crate::space::corner;

/// A shadow is taken to end this many standard deviations from its edge.
const BLUR_REACH: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    Filled,
    /// Only a band of this width, just inside the edge.
    Border(f64),
    /// Blurred by a Gaussian of this standard deviation.
    Blurred(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rounded {
    pub(crate) rect: Rect,
    /// Clockwise from the top left. None is more than half of a side.
    pub(crate) radii: [f64; 4],
    pub(crate) style: Style,
}

impl Rounded {
    /// How far its ink reaches beyond `rect`.
    pub(super) fn outer_reach(&self) -> f64 {
        if let Style::Blurred(deviation) = self.style { BLUR_REACH * deviation } else { 0.0 }
    }

    /// How far in from `rect` the corners and edges have any effect.
    pub(super) fn inner_reach(&self) -> f64 {
        let border = if let Style::Border(width) = self.style { width } else { 0.0 };
        self.largest_radius().max(border) + self.outer_reach()
    }

    pub(super) fn largest_radius(&self) -> f64 {
        self.radii.into_iter().fold(0.0, f64::max)
    }

    /// The same outline, `width` further in.
    pub(super) fn inset(&self, width: f64) -> Option<Self> {
        let rect = self.rect.inflate(-width, -width);
        let radii = self.radii.map(|radius| (radius - width).max(0.0));
        (rect.x0 < rect.x1 && rect.y0 < rect.y1).then_some(Self { rect, radii, ..*self })
    }

    pub(super) fn bits(&self) -> [u64; 10] {
        let (Rect { x0, y0, x1, y1 }, [a, b, c, d]) = (self.rect, self.radii);
        let [border, blur] = match self.style {
            Style::Filled => [0.0, 0.0],
            Style::Border(width) => [width, 0.0],
            Style::Blurred(deviation) => [0.0, deviation],
        };
        [x0, y0, x1, y1, a, b, c, d, border, blur].map(f64::to_bits)
    }

    /// The coverage of the pixels of `rect`, from which `to_shape` leads to this shape's space.
    pub(super) fn stencil(&self, level: Level, to_shape: Affine, rect: DeviceRect) -> Stencil {
        // Counted from the first pixel, everything that matters is small enough for `f32`.
        let first = (to_shape * (Point::new(0.5, 0.5) + corner(rect))).to_vec2();
        let shape = Self { rect: self.rect - first, ..*self };
        let [a, b, c, d, ..] = to_shape.as_coeffs().map(|number| number as f32);
        let width = rect.width() as usize;
        let mut coverage = vec![0; rect.area() as usize + WIDEST];
        dispatch!(level, simd => for y in 0..rect.height() as usize {
            shape.row(simd, &mut coverage[y * width..], width, [c * y as f32, d * y as f32], [a, b]);
        });
        Stencil::new(width, coverage)
    }

    /// Writes `length` values or a few more, for the points from `start` on in steps of `step`.
    #[inline(always)]
    fn row<S: Simd>(
        &self,
        simd: S,
        row: &mut [u8],
        length: usize,
        start: [f32; 2],
        step: [f32; 2],
    ) {
        let outer = Edges::of(self);
        let inner = match self.style {
            Style::Border(width) => self.inset(width).as_ref().map(Edges::of),
            Style::Filled | Style::Blurred(_) => None,
        };
        for at in (0..length).step_by(block::width::<S>()) {
            let steps: S::f32s = (lanes(simd) + at as i32).to_float();
            let (x, y) = (steps * step[0] + start[0], steps * step[1] + start[1]);
            let share = match (self.style, inner) {
                (Style::Blurred(deviation), _) => outer.blurred::<S>(x, y, deviation as f32),
                (_, Some(inner)) => outer.filled::<S>(x, y) - inner.filled::<S>(x, y),
                (_, None) => outer.filled::<S>(x, y),
            };
            let levels: S::i32s = (share.max(0.0).min(1.0) * 255.0 + 0.5).to_int();
            for (byte, &level) in
                row[at..at + block::width::<S>()].iter_mut().zip(levels.as_slice())
            {
                *byte = level as u8;
            }
        }
    }
}

/// A rounded rectangle in the numbers of the vector loops.
#[derive(Clone, Copy)]
struct Edges {
    x0: f32,
    y0: f32,
    x1: f32,
    y1: f32,
    radii: [f32; 4],
}

impl Edges {
    fn of(shape: &Rounded) -> Self {
        let Rect { x0, y0, x1, y1 } = shape.rect;
        let [x0, y0, x1, y1] = [x0, y0, x1, y1].map(|edge| edge as f32);
        Self { x0, y0, x1, y1, radii: shape.radii.map(|radius| radius as f32) }
    }

    /// How far each `y` is inside the nearer of the top and bottom, and that edge's left and right radii.
    #[inline(always)]
    fn nearer_end<S: Simd>(&self, y: S::f32s) -> [S::f32s; 3] {
        let (simd, [top_left, top_right, bottom_right, bottom_left]) = (y.token(), self.radii);
        let (below_top, above_bottom) = (y - self.y0, -y + self.y1);
        let is_top = below_top.simd_lt(above_bottom);
        [
            below_top.min(above_bottom),
            is_top.select(S::f32s::splat(simd, top_left), S::f32s::splat(simd, bottom_left)),
            is_top.select(S::f32s::splat(simd, top_right), S::f32s::splat(simd, bottom_right)),
        ]
    }

    /// How much of the pixels with these centres is inside.
    #[inline(always)]
    fn filled<S: Simd>(&self, x: S::f32s, y: S::f32s) -> S::f32s {
        let across = ((x + 0.5).min(self.x1) - (x - 0.5).max(self.x0)).max(0.0);
        let square = across * ((y + 0.5).min(self.y1) - (y - 0.5).max(self.y0)).max(0.0);
        let [inset, left, right] = self.nearer_end::<S>(y);
        let (from_left, from_right) = (x - self.x0, -x + self.x1);
        let radius = from_left.simd_lt(from_right).select(left, right);
        let (x, y) = (radius - from_left.min(from_right), radius - inset);
        let round = (radius + 0.5 - (x * x + y * y).sqrt()).max(0.0);
        x.min(y).min(radius).simd_gt(0.0).select(square.min(round), square)
    }

    /// The blur of a horizontal slab is a product of two error functions. Near a corner, the rows
    /// within reach are cut into slabs of different widths.
    #[inline(always)]
    fn blurred<S: Simd>(&self, x: S::f32s, y: S::f32s, deviation: f32) -> S::f32s {
        const SLABS: u8 = 6;
        let reach = BLUR_REACH as f32 * deviation;
        let radius = self.radii.into_iter().fold(0.0, f32::max);
        let (from_left, from_right) = (x - self.x0, -x + self.x1);
        let (from_top, from_bottom) = (y - self.y0, -y + self.y1);
        let square =
            between::<S>(from_left, from_right, reach) * between::<S>(from_top, from_bottom, reach);
        let from_corner = from_left.min(from_right).max(from_top.min(from_bottom));
        let is_near = from_corner.simd_lt(radius + reach);
        if radius < deviation / 8.0 || !is_near.any_true() {
            return square;
        }
        let top = (-from_top).max(-reach);
        let height = (from_bottom.min(reach) - top).max(0.0) * (1.0 / f32::from(SLABS));
        let (mut above, mut sum) = (gaussian::<S>(top, reach), S::f32s::splat(x.token(), 0.0));
        for slab in 0..SLABS {
            let middle = top + height * (f32::from(slab) + 0.5);
            let [inset, left, right] = self.nearer_end::<S>(y + middle);
            let (left, right) =
                (from_left - cut::<S>(left, inset), from_right - cut::<S>(right, inset));
            let next = gaussian::<S>(middle + height * 0.5, reach);
            sum += (next - above) * between::<S>(left, right, reach);
            above = next;
        }
        is_near.select(sum, square)
    }
}

/// How much a corner takes off a row that is `inset` from the top or bottom.
#[inline(always)]
fn cut<S: Simd>(radius: S::f32s, inset: S::f32s) -> S::f32s {
    let rise = (radius - inset).max(0.0);
    radius - (radius * radius - rise * rise).max(0.0).sqrt()
}

/// The share of a blurred point that falls between two edges, at these distances on either side.
#[inline(always)]
fn between<S: Simd>(one: S::f32s, other: S::f32s, reach: f32) -> S::f32s {
    gaussian::<S>(one, reach) + gaussian::<S>(other, reach)
}

/// The share of a normal distribution between its mean and `distance`, when it is cut off at
/// `reach`. The polynomial is within 0.0004 of it, and is exactly a half from `reach` on.
#[inline(always)]
fn gaussian<S: Simd>(distance: S::f32s, reach: f32) -> S::f32s {
    let t = (distance * (1.0 / reach)).max(-1.0).min(1.0);
    let square = t * t;
    let bulge =
        ((square * -0.384_078_65 + 0.953_771_8) * square - 1.035_693_2) * square + 0.697_101_1;
    t * ((-square + 1.0) * bulge + 0.5)
}
