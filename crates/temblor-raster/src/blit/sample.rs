//! Reading pixels between their centres: shifted, turned and scaled.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;
use temblor_paint::{Affine, DeviceRect, Point};

use super::lanes::{Lanes, bilinear, in_both_halves};
use super::spans::over_block;
use crate::grid::Source;

/// What lies beyond a source's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beyond {
    Nothing,
    EdgeRepeats,
}

/// Where each target pixel falls in the source, in 32.32 fixed point, counted from pixel centres.
///
/// Whole numbers make the answer the same whichever pixel a span starts at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Walk {
    anchor: (i32, i32),
    start: [i64; 2],
    right: [i64; 2],
    down: [i64; 2],
}

impl Walk {
    /// `anchor` is a target pixel near those that will be asked for.
    pub(crate) fn new(to_source: Affine, anchor: (i32, i32)) -> Self {
        let fixed = |value: f64| (value * (1_u64 << 32) as f64).round() as i64;
        let [a, b, c, d, ..] = to_source.as_coeffs();
        let start = to_source * Point::new(f64::from(anchor.0) + 0.5, f64::from(anchor.1) + 0.5);
        let start = [fixed(start.x - 0.5), fixed(start.y - 0.5)];
        Self { anchor, start, right: [fixed(a), fixed(b)], down: [fixed(c), fixed(d)] }
    }

    /// Whether every target pixel falls on the centre of a source pixel, in order.
    pub(crate) fn is_copy(&self) -> bool {
        let on_centre = self.start[0] as u32 == 0 && self.start[1] as u32 == 0;
        on_centre && self.right == [1 << 32, 0] && self.down == [0, 1 << 32]
    }

    #[inline(always)]
    fn at(&self, x: i32, y: i32) -> [i64; 2] {
        let (x, y) = (i64::from(x - self.anchor.0), i64::from(y - self.anchor.1));
        step(step(self.start, self.right, x), self.down, y)
    }
}

#[inline(always)]
fn step([u, v]: [i64; 2], [du, dv]: [i64; 2], count: i64) -> [i64; 2] {
    [u.wrapping_add(du.wrapping_mul(count)), v.wrapping_add(dv.wrapping_mul(count))]
}

#[inline(always)]
fn whole([u, v]: [i64; 2]) -> (i32, i32) {
    ((u >> 32) as i32, (v >> 32) as i32)
}

#[inline(always)]
fn read(source: Source<'_>, x: i32, y: i32, beyond: Beyond) -> u32 {
    let rect = source.rect;
    if beyond == Beyond::Nothing && !(x >= rect.x0 && x < rect.x1 && y >= rect.y0 && y < rect.y1) {
        return 0;
    }
    source.span(x.max(rect.x0).min(rect.x1 - 1), y.max(rect.y0).min(rect.y1 - 1), 1)[0]
}

pub(crate) fn nearest(row: &mut [u32], source: Source<'_>, walk: &Walk, (x, y): (i32, i32)) {
    let start = step(walk.at(x, y), [1 << 31; 2], 1);
    let (x, y) = whole(start);
    let span = DeviceRect::new(x, y, x.saturating_add(row.len() as i32), y.saturating_add(1));
    if walk.is_copy() && !span.is_empty() && source.rect.contains(span) {
        return row.copy_from_slice(source.span(x, y, row.len()));
    }
    for (pixel, index) in row.iter_mut().zip(0..) {
        let (x, y) = whole(step(start, walk.right, index));
        *pixel = read(source, x, y, Beyond::EdgeRepeats);
    }
}

/// Mixes each pixel of `top` with the one to its right and the two below, and lays the result over
/// `row` or `backdrop`. `right` and `down` are the shares of those neighbours, out of 256.
///
/// It is one loop, so that the reads of a large layer overlap the writes.
#[inline(always)]
pub(super) fn shifted<S: Simd>(
    simd: S,
    row: &mut [u32],
    [top, bottom]: [&[u32]; 2],
    [right, down]: [u16; 2],
    backdrop: Option<u32>,
) {
    let both = ((u32::from(right) * u32::from(down)) >> 8) as u16;
    let [wa, wb, wc, wd] = [256 + both - right - down, right - both, down - both, both];
    let like = u32x8::splat(simd, 0);
    let weights = [like.weight(wa), like.weight(wb), like.weight(wc), like.weight(wd)];
    let (blocks, tail) = row.as_chunks_mut::<8>();
    let done = blocks.len() * 8;
    let [a, b, c, d] = [top, &top[1..], bottom, &bottom[1..]];
    let upper = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    let lower = c.as_chunks::<8>().0.iter().zip(d.as_chunks::<8>().0);
    for (block, ((a, b), (c, d))) in blocks.iter_mut().zip(upper.zip(lower)) {
        let taps = [like.load(a), like.load(b), like.load(c), like.load(d)];
        over_block(block, bilinear(taps, weights), backdrop);
    }
    for (pixel, at) in tail.iter_mut().zip(done..) {
        let sample = bilinear([a[at], b[at], c[at], d[at]], [wa, wb, wc, wd].map(u32::from));
        *pixel = sample.over(backdrop.unwrap_or(*pixel));
    }
}

/// Samples `source` for the target pixels from `(x, y)` rightwards.
#[inline(always)]
pub(super) fn warped<S: Simd>(
    simd: S,
    blocks: &mut [[u32; 8]],
    source: Source<'_>,
    walk: &Walk,
    (x, y): (i32, i32),
    beyond: Beyond,
) {
    let lane = u32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
    let drift =
        [lane * lane.repeat(walk.right[0] as u32), lane * lane.repeat(walk.right[1] as u32)];
    let mut position = walk.at(x, y);
    for block in blocks {
        let rightwards = lane.repeat(position[0] as u32) + drift[0];
        let downwards = lane.repeat(position[1] as u32) + drift[1];
        let (right, down) = (in_both_halves(rightwards >> 24), in_both_halves(downwards >> 24));
        let both = right.times(down).odd();
        let weights = [lane.weight(256) + both - right - down, right - both, down - both, both];
        let taps = taps(downwards, source, position, walk.right, beyond);
        bilinear(taps, weights).store_array(block);
        position = step(position, walk.right, 8);
    }
}

/// The four neighbours of each of eight positions, whose vertical fractions are `downwards`.
#[inline(always)]
fn taps<S: Simd>(
    downwards: u32x8<S>,
    source: Source<'_>,
    start: [i64; 2],
    right: [i64; 2],
    beyond: Beyond,
) -> [u32x8<S>; 4] {
    let (rect, like) = (source.rect, downwards);
    let inside = |(x, y)| x >= rect.x0 && x < rect.x1 - 1 && y >= rect.y0 && y < rect.y1 - 1;
    let (first, last) = (whole(start), whole(step(start, right, 7)));
    let top = first.1.min(last.1);
    // At a slight angle a block lies along one row or two, and needs no gathering.
    if inside(first) && inside(last) && last.0 == first.0 + 7 && right[1].unsigned_abs() < 1 << 29 {
        let (upper, middle) = (source.span(first.0, top, 9), source.span(first.0, top + 1, 9));
        let (a, b) = (like.load(upper), like.load(&upper[1..]));
        let (c, d) = (like.load(middle), like.load(&middle[1..]));
        if first.1 == last.1 {
            return [a, b, c, d];
        }
        let lower = source.span(first.0, top + 2, 9);
        let (e, f) = (like.load(lower), like.load(&lower[1..]));
        // A fraction wraps round where its lane crosses into the other row.
        let fraction = like.repeat(start[1] as u32);
        let is_upper =
            if right[1] > 0 { downwards.simd_ge(fraction) } else { downwards.simd_gt(fraction) };
        return [
            is_upper.select(a, c),
            is_upper.select(b, d),
            is_upper.select(c, e),
            is_upper.select(d, f),
        ];
    }
    let misses =
        |from: i32, to: i32, low: i32, high: i32| from.max(to) < low - 1 || from.min(to) >= high;
    if beyond == Beyond::Nothing
        && (misses(first.0, last.0, rect.x0, rect.x1) || misses(first.1, last.1, rect.y0, rect.y1))
    {
        return [like.repeat(0); 4];
    }
    let mut gathered = [[0; 8]; 4];
    for lane in 0..8 {
        let (x, y) = whole(step(start, right, lane as i64));
        let taps = if inside((x, y)) {
            let (top, bottom) = (source.span(x, y, 2), source.span(x, y + 1, 2));
            [top[0], top[1], bottom[0], bottom[1]]
        } else {
            taps_at_edge(source, x, y, beyond)
        };
        for (corner, tap) in gathered.iter_mut().zip(taps) {
            corner[lane] = tap;
        }
    }
    let [a, b, c, d] = &gathered;
    [like.load(a), like.load(b), like.load(c), like.load(d)]
}

fn taps_at_edge(source: Source<'_>, x: i32, y: i32, beyond: Beyond) -> [u32; 4] {
    let (right, below) = (x.saturating_add(1), y.saturating_add(1));
    [(x, y), (right, y), (x, below), (right, below)].map(|(x, y)| read(source, x, y, beyond))
}
