//! A batch of particles in device space.
//!
//! The whole batch is one item, so comparing, planning and culling cost the same for any number of
//! particles. Painting goes band by band, and would have to look at every particle for each. So the
//! batch is cut into *strips* of rows, and a counting sort lists the particles that touch each strip,
//! in their own order. Every pixel then gets its particles in that order, whatever area is painted.

use fearless_simd::dispatch;
use temblor_paint::{
    Affine, DeviceRect, Particle, ParticleList, ParticleShape, Point, Sampling, Vec2,
};

use crate::blit::{Blitter, Dot};
use crate::grid::Target;
use crate::space;

/// The usual height of a strip, which is about that of a band.
const STRIP_ROWS: u32 = 32;

/// Strips grow until there are no more than this many, and no particle touches many more than
/// [`MOST_STRIPS_TOUCHED`]. That bounds the memory, however far apart or large the particles are.
const MOST_STRIPS: u32 = 4096;
const MOST_STRIPS_TOUCHED: u32 = 8;

/// How many dots are picked out before they are drawn.
const BATCH: usize = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DeviceParticles {
    pub(crate) extent: DeviceRect,
    has_hard_edges: bool,
    dots: Vec<Dot>,
    /// A strip has two to the power of this many rows.
    strip_shift: u32,
    /// The indices of each strip's dots, from the top strip down, and where each strip's start.
    indices: Vec<u32>,
    starts: Vec<usize>,
    /// Roughly how many nanoseconds it takes to draw them all.
    cost: f32,
}

impl DeviceParticles {
    /// Replaces its particles with those of these that touch `clip`.
    pub(crate) fn refill(
        &mut self,
        list: &ParticleList,
        (transform, clip): (Affine, DeviceRect),
        sampling: Sampling,
    ) {
        self.has_hard_edges = sampling == Sampling::Nearest;
        self.dots.clear();
        self.dots.reserve(list.capacity());
        let scale = space::uniform_scale(transform);
        let (mut extent, mut tallest, mut area) = (DeviceRect::EMPTY, 0, 0_u64);
        for particle in list.particles() {
            let dot = place(particle, (transform, scale), self.has_hard_edges, clip);
            if !dot.bounds.is_empty() {
                (extent, tallest) = (extent.union(dot.bounds), tallest.max(dot.bounds.height()));
                area = area.saturating_add(dot.bounds.area());
                self.dots.push(dot);
            }
        }
        let rows = STRIP_ROWS.max(extent.height() / MOST_STRIPS).max(tallest / MOST_STRIPS_TOUCHED);
        (self.extent, self.strip_shift) = (extent, rows.next_power_of_two().ilog2());
        self.cost = self.dots.len() as f32 * 30.0 + area as f32 / 2.0;
        self.sort_into_strips();
    }

    /// Roughly how many nanoseconds it takes to draw this many pixels of its extent.
    pub(crate) fn cost(&self, area: f32) -> f32 {
        self.cost * area / self.extent.area().max(1) as f32
    }

    pub(crate) fn draw(&self, blitter: &Blitter, target: &mut Target<'_>, area: DeviceRect) {
        dispatch!(blitter.level, simd => for strip in self.strips_of(area) {
            let y0 = self.extent.y0 + (strip << self.strip_shift) as i32;
            let area = area.intersect(DeviceRect { y0, y1: y0 + (1 << self.strip_shift), ..area });
            for indices in self.indices[self.starts[strip]..self.starts[strip + 1]].chunks(BATCH) {
                let mut touching = [0; BATCH];
                for &index in self.select(indices, area, &mut touching) {
                    self.dots[index as usize].draw(simd, target, area, self.has_hard_edges);
                }
            }
        });
    }

    /// Those of the dots that touch `area`. The processor cannot guess which do, so this has no
    /// branch, and it then also fetches all of them from memory at once.
    #[inline(always)]
    fn select<'a>(
        &self,
        indices: &[u32],
        area: DeviceRect,
        room: &'a mut [u32; BATCH],
    ) -> &'a [u32] {
        let mut count = 0;
        for &index in indices {
            let DeviceRect { x0, y0, x1, y1 } = self.dots[index as usize].bounds;
            room[count] = index;
            count += usize::from((x0 < area.x1) & (area.x0 < x1) & (y0 < area.y1) & (area.y0 < y1));
        }
        &room[..count]
    }

    /// `rect` lies within the extent.
    #[inline(always)]
    fn strips_of(&self, rect: DeviceRect) -> std::ops::Range<usize> {
        let strip = |y: i32| ((y - self.extent.y0) >> self.strip_shift) as usize;
        strip(rect.y0)..strip(rect.y1 - 1) + 1
    }

    fn sort_into_strips(&mut self) {
        self.starts.clear();
        self.indices.clear();
        // This is enough for small particles on most screens, however they move.
        self.starts.reserve(128);
        self.indices.reserve(2 * self.dots.capacity());
        self.starts.resize((self.extent.height() >> self.strip_shift) as usize + 2, 0);
        for dot in &self.dots {
            self.strips_of(dot.bounds).for_each(|strip| self.starts[strip] += 1);
        }
        // Each strip's entry first points to its end, and comes down as it is filled from the back.
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.indices.resize(total, 0);
        for (index, dot) in self.dots.iter().enumerate().rev() {
            for strip in self.strips_of(dot.bounds) {
                self.starts[strip] -= 1;
                self.indices[self.starts[strip]] = index as u32;
            }
        }
    }
}

/// `scale` is the factor of a transform that only enlarges and moves. Under any other, a particle
/// keeps its axis and its area, but is not skewed.
#[inline(always)]
fn place(
    particle: &Particle,
    (transform, scale): (Affine, Option<f64>),
    has_hard_edges: bool,
    clip: DeviceRect,
) -> Dot {
    let (mut axis, along, across) = match scale {
        Some(scale) => (particle.axis, scale, scale),
        None => {
            let axis =
                (transform.with_translation(Vec2::ZERO) * particle.axis.to_point()).to_vec2();
            let length = axis.length();
            (axis / length, length, transform.determinant().abs() / length)
        }
    };
    let (mut length, mut width) = (particle.size.width * along, particle.size.height * across);
    let mut center = transform * particle.center;
    if has_hard_edges {
        (length, width) = (space::round(length).max(1.0), space::round(width).max(1.0));
        let (across, down) =
            if axis.x.abs() >= axis.y.abs() { (length, width) } else { (width, length) };
        let snapped = |middle: f64, side: f64| space::to_pixel(middle - side / 2.0) + side / 2.0;
        center = Point::new(snapped(center.x, across), snapped(center.y, down));
    }
    if length < width {
        (length, width, axis) = (width, length, axis.turn_90());
    }
    // A pixel gets ink if its centre lies within half a pixel of the outline.
    let (cosine, sine, is_round) =
        (axis.x.abs(), axis.y.abs(), particle.shape == ParticleShape::Round);
    let reach = |along: f64, across: f64| match is_round {
        true => 0.5 * ((length - width) * along + width),
        false => 0.5 * ((length + 1.0) * along + (width + 1.0) * across - 1.0),
    };
    let (x, y) = (reach(cosine, sine), reach(sine, cosine));
    let (x0, x1) = pixels_between(center.x - x, center.x + x, (clip.x0, clip.x1));
    let (y0, y1) = pixels_between(center.y - y, center.y + y, (clip.y0, clip.y1));
    let bounds = DeviceRect { x0, y0, x1, y1 };
    let first = space::corner(bounds) + Vec2::splat(0.5) - center.to_vec2();
    Dot {
        bounds,
        first: [first.x as f32, first.y as f32],
        axis: [axis.x as f32, axis.y as f32],
        size: [length as f32, width as f32],
        color: particle.color.to_pixel(),
        is_round,
    }
}

/// The pixels within `limits` that a stretch touches. It is empty if an end is NaN.
///
/// This is a part of [`DeviceRect::covering`] that has no branches and no checked conversions.
#[inline(always)]
fn pixels_between(start: f64, end: f64, limits: (i32, i32)) -> (i32, i32) {
    let nearest = |value: f64, if_nan: i32| {
        let value = if value.is_nan() { if_nan.into() } else { value };
        let value = if value > limits.0.into() { value } else { limits.0.into() };
        let value: f64 = if value < limits.1.into() { value } else { limits.1.into() };
        // Adding this leaves the rounded number in the low bits.
        (value + (3_u64 << 51) as f64).to_bits() as i32
    };
    // A pixel that the stretch only grazes gets no ink, so it does not matter which way a tie goes.
    (nearest(start - 0.499, limits.1), nearest(end + 0.499, limits.0))
}
