//! Linear and radial gradients, mixed from their stops a block at a time.

use std::sync::OnceLock;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use temblor_paint::{Affine, Color, DeviceRect, Gradient, GradientKind, Point};

use crate::blit::Blitter;
use crate::blit::block::{Block, Pixels, Weights, lanes, width};
use crate::grid::{Row, Target};
use crate::space;

/// A gradient in device space.
#[derive(Debug)]
pub(crate) struct GradientShader {
    /// To a space in which x, or the distance from the origin, is the position along the gradient.
    to_unit: Affine,
    radial: bool,
    /// In order. Each holds until the next one starts, and the first also before its own start.
    segments: Box<[Segment]>,
    pub(super) opaque: bool,
    /// For a large, gentle, linear gradient: one row from end to end, made when it is first drawn.
    /// Every other row is a copy of it, moved to the nearest pixel.
    ramp: Option<OnceLock<Box<[u32]>>>,
}

impl PartialEq for GradientShader {
    fn eq(&self, other: &Self) -> bool {
        (self.to_unit, self.radial, &self.segments, self.ramp.is_some())
            == (other.to_unit, other.radial, &other.segments, other.ramp.is_some())
    }
}

/// A ramp may be at most this long, and has to be copied at least so many times.
const LONGEST_RAMP: f64 = 16_384.0;
const FEWEST_COPIES: f64 = 16.0;

/// With more 256ths than this from one pixel to the next, moving a ramp by half a pixel would show.
const STEEPEST_RAMP: f64 = 2.0;

/// The blend between two stops.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Segment {
    start: f32,
    /// How many 256ths of the second colour a unit of position adds.
    slope: f32,
    colors: [u32; 2],
}

impl GradientShader {
    /// `extent` is where it will be drawn.
    pub(crate) fn new(gradient: &Gradient, transform: Affine, extent: DeviceRect) -> Self {
        let (radial, origin, axis) = match gradient.kind() {
            GradientKind::Linear { start, end } => (false, start, end - start),
            GradientKind::Radial { center, radius } => (true, center, (radius, 0.0).into()),
        };
        let from_unit = Affine::new([axis.x, axis.y, -axis.y, axis.x, origin.x, origin.y]);
        let mut to_unit = (transform * from_unit).inverse();
        if !to_unit.is_finite() {
            // With no length, everything is past its end.
            to_unit = Affine::new([0.0, 0.0, 0.0, 0.0, 1.0, 0.0]);
        }
        let stops = gradient.stops();
        let color = |stop: Option<&(f64, Color)>| stop.map_or(0, |stop| stop.1.to_pixel());
        // A segment's colours carry on beyond its ends, so these two matter only at a sharp end.
        let (before, after) = ((-1.0, color(stops.first())), (2.0, color(stops.last())));
        let mut from = before;
        let ends = stops.iter().map(|stop| (stop.0 as f32, stop.1.to_pixel())).chain([after]);
        let mut segments: Vec<Segment> = Vec::with_capacity(stops.len() + 1);
        for to in ends {
            let (start, colors) = (from.0, [std::mem::replace(&mut from, to).1, to.1]);
            let carries_on = colors[0] == colors[1]
                && segments.last().is_some_and(|last| last.colors[1] == colors[0]);
            if start < to.0 && !carries_on {
                if matches!(segments[..], [only] if only.colors == [colors[0]; 2]) {
                    segments.clear();
                }
                segments.push(Segment {
                    start,
                    slope: (256.0 / (to.0 - start)).min(f32::MAX),
                    colors,
                });
            }
        }
        let opaque = !stops.is_empty() && stops.iter().all(|stop| stop.1.a == 255);
        let length = 1.0 / to_unit.as_coeffs()[0].abs();
        let is_gentle =
            |pair: &[(f64, Color)]| 256.0 <= STEEPEST_RAMP * length * (pair[1].0 - pair[0].0);
        let has_ramp = !radial
            && length <= LONGEST_RAMP.min(extent.area() as f64 / FEWEST_COPIES)
            && stops.windows(2).all(is_gentle);
        Self {
            to_unit,
            radial,
            segments: segments.into(),
            opaque,
            ramp: has_ramp.then(OnceLock::new),
        }
    }

    pub(super) fn shade(&self, blitter: &Blitter, target: &mut Target<'_>, area: DeviceRect) {
        match &self.ramp {
            Some(ramp) => self.copy_ramp(blitter, target, area, ramp),
            None => self.mix(blitter, target, area),
        }
    }

    fn copy_ramp(
        &self,
        blitter: &Blitter,
        target: &mut Target<'_>,
        area: DeviceRect,
        ramp: &OnceLock<Box<[u32]>>,
    ) {
        let [step, ..] = self.to_unit.as_coeffs();
        // The column, in row `y`, of the pixel just before the gradient's left end.
        let left = |y: i32| {
            let start = (self.to_unit * Point::new(0.5, f64::from(y) + 0.5)).x;
            (if step > 0.0 { -start } else { 1.0 - start }) / step - 1.0
        };
        let first = space::floor(left(0));
        let ramp = ramp.get_or_init(|| {
            let length = (1.0 / step.abs()) as usize + 5;
            let start = (self.to_unit * Point::new(first + 0.5, 0.5)).x;
            let (mut ramp, track) = (vec![0; length], Track::<false> { start: [start as f32, 0.0], step: [step as f32, 0.0] });
            dispatch!(blitter.level, simd => self.shade_row(simd, Row { onwards: &mut ramp, length }, 0, track));
            ramp.into()
        });
        for y in area.y0..area.y1 {
            let x0 = (first + space::round(left(y) - left(0))).clamp(-1e9, 1e9) as i32;
            let (start, end) =
                (x0.clamp(area.x0, area.x1), (x0 + ramp.len() as i32).clamp(area.x0, area.x1));
            let mut row = target.row(area, y);
            let (before, rest) = row.pixels().split_at_mut((start - area.x0) as usize);
            let (middle, after) = rest.split_at_mut((end - start) as usize);
            before.fill(ramp[0]);
            if start < end {
                middle.copy_from_slice(&ramp[(start - x0) as usize..(end - x0) as usize]);
            }
            after.fill(ramp[ramp.len() - 1]);
        }
    }

    fn mix(&self, blitter: &Blitter, target: &mut Target<'_>, area: DeviceRect) {
        let [right_u, right_v, ..] = self.to_unit.as_coeffs();
        dispatch!(blitter.level, simd => for y in area.y0..area.y1 {
            let start = self.to_unit * Point::new(0.5, f64::from(y) + 0.5);
            let (start, step) = ([start.x as f32, start.y as f32], [right_u as f32, right_v as f32]);
            let row = target.row(area, y);
            match self.radial {
                true => self.shade_row(simd, row, area.x0, Track::<true> { start, step }),
                false => self.shade_row(simd, row, area.x0, Track::<false> { start, step }),
            }
        });
    }

    /// Cuts the row into runs that lie in one segment, and the blocks between them.
    #[inline(always)]
    fn shade_row<S: Simd, const RADIAL: bool>(
        &self,
        simd: S,
        row: Row<'_>,
        x0: i32,
        track: Track<RADIAL>,
    ) {
        let (mut done, mut length) = (0, row.length);
        while done < row.length {
            let x = x0 + done as i32;
            let segments = self.segments_of(track, x, length);
            if segments.len() > 1 && length > width::<S>() {
                length = (length / 2).next_multiple_of(width::<S>());
                continue;
            }
            let (run, first) = (Row { onwards: &mut row.onwards[done..], length }, segments[0]);
            if segments.len() == 1 {
                run.update(
                    simd,
                    #[inline(always)]
                    |block, _| first.colors::<S>(track.positions(x, block)),
                );
            } else {
                run.update(
                    simd,
                    #[inline(always)]
                    |block, _| {
                        let positions = track.positions(x, block);
                        let mut colors = first.colors::<S>(positions).0;
                        for next in &segments[1..] {
                            colors = positions
                                .simd_ge(next.start)
                                .select(next.colors::<S>(positions).0, colors);
                        }
                        Pixels(colors)
                    },
                );
            }
            done += length;
            length = (4 * length).min(row.length - done);
        }
    }

    /// The segments that `length` pixels from column `x` may fall in.
    #[inline(always)]
    fn segments_of<const RADIAL: bool>(
        &self,
        track: Track<RADIAL>,
        x: i32,
        length: usize,
    ) -> &[Segment] {
        let later = &self.segments[1..];
        if later.is_empty() {
            return &self.segments;
        }
        let (least, most) = track.range(x, x + length as i32 - 1);
        if least <= most {
            let index = |position: f32| later.partition_point(|segment| segment.start <= position);
            &self.segments[index(least)..=index(most)]
        } else {
            &self.segments
        }
    }
}

/// How the position along a gradient goes with the column, in one row.
#[derive(Clone, Copy)]
struct Track<const RADIAL: bool> {
    start: [f32; 2],
    step: [f32; 2],
}

impl<const RADIAL: bool> Track<RADIAL> {
    /// The positions of a block of the run that starts at column `x`.
    #[inline(always)]
    fn positions<S: Simd>(self, x: i32, block: Block<S>) -> S::f32s {
        let x: S::f32s = (lanes(block.simd) + (x + block.at as i32)).to_float();
        let (u, v) = (x * self.step[0] + self.start[0], x * self.step[1] + self.start[1]);
        if RADIAL { (u * u + v * v).sqrt() } else { u }
    }

    /// Bounds on the positions between two columns. They are worked out by the same steps, each of
    /// which keeps numbers in order, so rounding cannot take a position outside them.
    #[inline(always)]
    fn range(self, first: i32, last: i32) -> (f32, f32) {
        let along = |axis: usize| {
            let at = |x: i32| x as f32 * self.step[axis] + self.start[axis];
            if at(first) < at(last) { (at(first), at(last)) } else { (at(last), at(first)) }
        };
        if !RADIAL {
            return along(0);
        }
        let distances = |(low, high): (f32, f32)| (low.max(-high).max(0.0), high.max(-low));
        let (u, v) = (distances(along(0)), distances(along(1)));
        ((u.0 * u.0 + v.0 * v.0).sqrt(), (u.1 * u.1 + v.1 * v.1).sqrt())
    }
}

impl Segment {
    #[inline(always)]
    fn colors<S: Simd>(self, positions: S::f32s) -> Pixels<S> {
        let (simd, [from, to]) = (positions.token(), self.colors);
        // Adding 2^23 rounds a share, and leaves it in the low bits.
        let share = ((positions - self.start) * self.slope).max(0.0).min(256.0) + 8_388_608.0;
        let share = Weights::new(share.bitcast::<S::u32s>() & 0x1ff);
        Pixels::repeat(simd, from).towards(Pixels::repeat(simd, to), share)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blit::tests::check;

    #[test]
    fn each_instruction_set_gives_the_colours_of_a_plain_loop() {
        let colors = [Color::hex(0x89b4fa), Color::rgba(255, 0, 40, 90), Color::BLACK];
        for stops in [&[0.0, 1.0][..], &[0.3, 0.3], &[0.1, 0.4, 0.4, 0.45, 0.5, 0.9]] {
            for gradient in
                [Gradient::linear((5.0, 0.0), (30.0, 20.0)), Gradient::radial((20.3, 19.0), 22.0)]
            {
                let stops = stops.iter().zip(colors.iter().cycle());
                let gradient =
                    stops.fold(gradient, |gradient, (&at, &color)| gradient.stop(at, color));
                let shader = GradientShader::new(&gradient, Affine::IDENTITY, DeviceRect::EMPTY);
                check(
                    |blitter, target, area| shader.shade(blitter, target, area),
                    |x, y, _| plain(&shader, x, y),
                );
            }
        }
    }

    #[test]
    fn a_ramp_is_within_a_level_or_two_of_the_mixed_colours() {
        let area = DeviceRect::new(-40, -30, 460, 170);
        for (start, end) in
            [((0.0, 0.0), (300.0, 0.0)), ((400.5, 9.0), (30.0, 150.0)), ((0.0, 0.0), (40.0, 300.0))]
        {
            let gradient = Gradient::linear(start, end)
                .stop(0.0, Color::WHITE)
                .stop(1.0, Color::rgba(255, 0, 40, 90));
            let shader = GradientShader::new(&gradient, Affine::IDENTITY, area);
            assert!(shader.ramp.is_some());
            let [mut copied, mut mixed] = [(); 2].map(|()| vec![0_u32; area.area() as usize]);
            shader.shade(&Blitter::default(), &mut Target::new(&mut copied, area), area);
            shader.mix(&Blitter::default(), &mut Target::new(&mut mixed, area), area);
            let [copied, mixed]: [&[u8]; 2] =
                [bytemuck::cast_slice(&copied), bytemuck::cast_slice(&mixed)];
            assert!(copied.iter().zip(mixed).all(|(one, other)| one.abs_diff(*other) <= 2));
        }
    }

    fn plain(shader: &GradientShader, x: i32, y: i32) -> u32 {
        let [right_u, right_v, ..] = shader.to_unit.as_coeffs();
        let start = shader.to_unit * Point::new(0.5, f64::from(y) + 0.5);
        let (u, v) = (
            x as f32 * right_u as f32 + start.x as f32,
            x as f32 * right_v as f32 + start.y as f32,
        );
        let position = if shader.radial { (u * u + v * v).sqrt() } else { u };
        let reached = shader.segments.iter().rfind(|segment| segment.start <= position);
        let Segment { start, slope, colors } = *reached.unwrap_or(&shader.segments[0]);
        let share = ((position - start) * slope).clamp(0.0, 256.0).round_ties_even() as u32;
        let [from, to] = colors.map(|color| color.to_ne_bytes().map(u32::from));
        u32::from_ne_bytes(std::array::from_fn(|at| {
            ((from[at] * (256 - share) + to[at] * share + 128) >> 8) as u8
        }))
    }
}
