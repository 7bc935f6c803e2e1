//! Scaling without a turn. Two rows of the source are mixed first, which needs no gathering, and the
//! columns are then picked from that by a table which serves for every row.

use fearless_simd::prelude::*;
use temblor_paint::{DeviceRect, Sampling};

use super::block::{Block, Pixels, WIDEST, Weights, width};
use super::spans::Blend;
use super::walk::{Axis, Walk};
use crate::grid::{Row, Source, Target};

/// Beyond the source's edge, its last pixel repeats.
#[derive(Default)]
pub(super) struct Scaler {
    /// For each block: where its window of two blocks starts in `mixed`, and how many columns its own
    /// pixels lie further on.
    windows: Vec<(u32, u32)>,
    /// For each pixel: the bytes of its left neighbour in its window, and the right one's weight.
    picks: Vec<u32>,
    weights: Vec<u32>,
    mixed: Vec<u32>,
}

impl Scaler {
    /// Lays `source` over `area`, or with no `blend` replaces what is there.
    #[inline(always)]
    pub(super) fn draw<S: Simd>(
        &mut self,
        simd: S,
        (target, area): (&mut Target<'_>, DeviceRect),
        (source, walk): (Source<'_>, &Walk),
        sampling: Sampling,
        blend: Option<Blend>,
    ) {
        let (left, length) = self.make_table(simd, area, source.rect, walk, sampling);
        let mut last_place = None;
        for y in area.y0..area.y1 {
            let (top, down) = place(walk.at(area.x0, y)[1], sampling);
            if last_place.replace((top, down)) != Some((top, down)) {
                let row =
                    |y: i32| source.onwards(left, y.clamp(source.rect.y0, source.rect.y1 - 1));
                let (upper, lower, down) =
                    (row(top), row(top.saturating_add(1)), Weights::repeat(simd, down));
                Row { onwards: &mut self.mixed, length }.update(
                    simd,
                    #[inline(always)]
                    |block, _| block.of(upper).towards(block.of(lower), down),
                );
            }
            let (row, table) = (target.row(area, y), &*self);
            match blend {
                Some(blend) => blend.apply(
                    simd,
                    row,
                    #[inline(always)]
                    |block| table.pick(block),
                ),
                None => row.update(
                    simd,
                    #[inline(always)]
                    |block, _| table.pick(block),
                ),
            }
        }
    }

    /// Returns the first column of the source that is needed, and how many are.
    #[inline(always)]
    fn make_table<S: Simd>(
        &mut self,
        simd: S,
        area: DeviceRect,
        source: DeviceRect,
        walk: &Walk,
        sampling: Sampling,
    ) -> (i32, usize) {
        let blocks = (area.width() as usize).div_ceil(width::<S>());
        self.windows.clear();
        self.picks.resize(blocks * width::<S>(), 0);
        self.weights.resize(blocks * width::<S>(), 0);
        let half = if sampling == Sampling::Nearest { 1 << 31 } else { 0 };
        let (start, step) = (walk.at(area.x0, area.y0)[0], walk.right[0]);
        // Positions that are absurdly far off are brought in, so that they cannot wrap round.
        let start = start.clamp(-1 << 62, 1 << 62) + half;
        let column =
            |at: usize| (((start + step * at as i64) >> 32) as i32).clamp(source.x0, source.x1 - 1);
        let (first, last) = (column(0), column(blocks * width::<S>() - 1));
        let (left, spread) = (first.min(last), Axis::spread(simd, step));
        for at in (0..blocks).map(|block| block * width::<S>()) {
            let x = spread.after(start + step * at as i64);
            let window = column(at).min(column(at + width::<S>() - 1));
            let clamped = x.whole.max(source.x0).min(source.x1 - 1);
            let picks: S::u32s =
                ((clamped - window) * 0x0404_0404 + i32::from_ne_bytes([0, 1, 2, 3])).bitcast();
            let mixes = x.whole.simd_ge(source.x0) & x.whole.simd_lt(source.x1 - 1);
            let none = S::u32s::splat(simd, 0);
            let weights =
                if half == 0 { mixes.select(x.weights().0.bitcast(), none) } else { none };
            let reach = column(at).abs_diff(column(at + width::<S>() - 1));
            self.windows.push(((window - left) as u32, reach));
            picks.store_slice(&mut self.picks[at..at + width::<S>()]);
            weights.store_slice(&mut self.weights[at..at + width::<S>()]);
        }
        let length = ((first.max(last) + 2).min(source.x1) - left) as usize;
        self.mixed.resize(self.mixed.len().max(length + 2 * WIDEST + 1), 0);
        (left, length)
    }

    #[inline(always)]
    fn pick<S: Simd>(&self, Block { simd, at, .. }: Block<S>) -> Pixels<S> {
        let (lanes, (start, reach)) = (width::<S>(), self.windows[at / width::<S>()]);
        let window = &self.mixed[start as usize..start as usize + 2 * lanes];
        let near = S::u32s::from_slice(simd, &window[..lanes]);
        let picks: S::u8s = S::u32s::from_slice(simd, &self.picks[at..at + lanes]).bitcast();
        let weights = Weights(S::u32s::from_slice(simd, &self.weights[at..at + lanes]).bitcast());
        // Picking from one block is much quicker than from two, on processors without AVX-512.
        let (own, right) = if (reach as usize) < lanes {
            let next = S::u32s::from_slice(simd, &window[1..=lanes]);
            (near.swizzle_dyn(picks), next.swizzle_dyn(picks))
        } else {
            let far = S::u32s::from_slice(simd, &window[lanes..]);
            (near.concat_swizzle_dyn(far, picks), near.concat_swizzle_dyn(far, picks + 4))
        };
        Pixels(own).towards(Pixels(right), weights)
    }
}

/// The row that a position is in, and the share of the next one in 256ths.
#[inline(always)]
fn place(position: i64, sampling: Sampling) -> (i32, u16) {
    match sampling {
        Sampling::Smooth => ((position >> 32) as i32, (position as u32 >> 24) as u16),
        Sampling::Nearest => ((position.wrapping_add(1 << 31) >> 32) as i32, 0),
    }
}
