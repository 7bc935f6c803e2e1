//! The loops that turn pixels and change their format.
//!
//! They take any rectangle from any source, and write exactly its pixels. The dithering has a period
//! of four, so all the vectors of a row have the same thresholds, which a table gives by where the
//! row starts.
//!
//! A quarter turn goes block by block, in two steps, so that both reading and writing run along
//! memory. The first reads the picture's rows into *lines* of 32-bit lanes, which stay in the nearest
//! cache. For 16 bits, a line holds two rows, in the halves of its lanes. The second step transposes
//! tiles of 8x8 lanes, and each vector that comes out is a piece of one of the screen's rows.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32, u16x16, u32x8};
use temblor_paint::DeviceRect;

use super::format::{Depth, FIVE_BITS, SIX_BITS, threshold};
use super::{PixelFormat, ScreenLayout, ScreenRotation};
use crate::blit::block::padded;
use crate::grid::Source;

/// With this many lines in a block, each row of the screen gets a cache line's worth at a time.
const BLOCK_LINES: usize = 16;
/// With this many vectors in each line, a block takes 24 KiB.
const BLOCK_VECTORS: usize = 48;

/// What is added to each lane of 16 bits, for a channel of five bits and for one of six.
type Biases = [[u16; 16]; 2];

type Lines<S> = [[u32x8<S>; BLOCK_VECTORS]; BLOCK_LINES];

pub(super) struct Converter {
    layout: ScreenLayout,
    level: Level,
    /// By the row and the column, in the dithering's pattern, of a vector's first pixel.
    biases: Box<[[Biases; 4]; 4]>,
}

impl Converter {
    pub(super) fn new(layout: ScreenLayout, level: Level) -> Self {
        // How far a lane's pixel is from the first, as `straight` and `turned` arrange them.
        let distance = |lane: i32| match layout.rotation {
            ScreenRotation::None | ScreenRotation::By180 => (lane, 0),
            ScreenRotation::By90 => (lane / 2, -(lane % 2)),
            ScreenRotation::By270 => (lane / 2, lane % 2),
        };
        let biases_from = |x: i32, y: i32| {
            [FIVE_BITS, SIX_BITS].map(|depth| {
                from_fn(|lane| {
                    let (right, down) = distance(lane as i32);
                    depth.bias(threshold((x + right, y + down)))
                })
            })
        };
        let biases = Box::new(from_fn(|y| from_fn(|x| biases_from(x as i32, y as i32))));
        Self { layout, level, biases }
    }

    /// Writes `area` of the upright picture to its place in `memory`.
    pub(super) fn convert(&self, source: Source<'_>, area: DeviceRect, memory: &mut [u8]) {
        // The vector loops take the bytes of a lane to go from its lowest.
        if cfg!(target_endian = "big") {
            return self.one_by_one(source, area, memory);
        }
        match self.layout.format.bytes_per_pixel() {
            2 => self.in_vectors::<2>(source, area, memory),
            3 => self.in_vectors::<3>(source, area, memory),
            _ => self.in_vectors::<4>(source, area, memory),
        }
    }

    fn in_vectors<const SIZE: usize>(
        &self,
        source: Source<'_>,
        area: DeviceRect,
        memory: &mut [u8],
    ) {
        if self.layout.rotation.swaps_sides() {
            dispatch!(self.level, simd => self.turned::<_, SIZE>(simd, source, area, memory));
        } else {
            dispatch!(self.level, simd => self.straight::<_, SIZE>(simd, source, area, memory));
        }
    }

    pub(super) fn one_by_one(&self, source: Source<'_>, area: DeviceRect, memory: &mut [u8]) {
        let format = self.layout.format;
        let size = format.bytes_per_pixel();
        for y in area.y0..area.y1 {
            for x in area.x0..area.x1 {
                let bytes = format.encode(source.onwards(x, y)[0], threshold((x, y)));
                let (offset, _) = self.walk(DeviceRect::new(x, y, x + 1, y + 1));
                memory[offset..][..size].copy_from_slice(&bytes[..size]);
            }
        }
    }

    /// The offset in memory of the row of the screen that `area`'s first pixel is in, at the left edge
    /// of its place, and what to add, with wrapping, for each further row.
    #[inline(always)]
    fn walk(&self, area: DeviceRect) -> (usize, usize) {
        let ScreenLayout { stride, format, rotation, .. } = self.layout;
        let place = self.layout.place(area);
        let (y, step) = match rotation {
            ScreenRotation::None | ScreenRotation::By90 => (place.y0, stride),
            ScreenRotation::By180 | ScreenRotation::By270 => (place.y1 - 1, stride.wrapping_neg()),
        };
        (y as usize * stride + place.x0 as usize * format.bytes_per_pixel(), step)
    }

    #[inline(always)]
    fn biases_at<S: Simd>(&self, simd: S, x: i32, y: i32) -> [u16x16<S>; 2] {
        let [five, six] = &self.biases[(y & 3) as usize][(x & 3) as usize];
        [u16x16::from_slice(simd, five), u16x16::from_slice(simd, six)]
    }

    /// Converts row by row, forwards or backwards.
    #[inline(always)]
    fn straight<S: Simd, const SIZE: usize>(
        &self,
        simd: S,
        source: Source<'_>,
        area: DeviceRect,
        memory: &mut [u8],
    ) {
        let encoder = Encoder::<S, SIZE>::new(simd, self.layout.format);
        let forwards = self.layout.rotation == ScreenRotation::None;
        let width = area.width() as usize;
        let (mut offset, row_step) = self.walk(area);
        for y in area.y0..area.y1 {
            let (pixels, biases) = (source.onwards(area.x0, y), self.biases_at(simd, area.x0, y));
            let row = &mut memory[offset..][..width * SIZE];
            offset = offset.wrapping_add(row_step);
            let (runs, rest) = pixels[..width].as_chunks::<16>();
            if forwards {
                for (run, target) in runs.iter().zip(row.chunks_exact_mut(16 * SIZE)) {
                    encoder.store_run(run, (biases, true), target);
                }
            } else {
                for (run, target) in runs.iter().zip(row.rchunks_exact_mut(16 * SIZE)) {
                    encoder.store_run(run, (biases, false), target);
                }
            }
            if !rest.is_empty() {
                let (mut spare, whole, length) = ([0; 64], width - rest.len(), rest.len() * SIZE);
                encoder.store_run(&first_of(&pixels[whole..]), (biases, forwards), &mut spare);
                let (from, to) = if forwards { (0, whole * SIZE) } else { (16 * SIZE - length, 0) };
                copy_short(&mut row[to..][..length], &spare[from..]);
            }
        }
    }

    /// Converts block by block, with a quarter turn.
    #[inline(always)]
    fn turned<S: Simd, const SIZE: usize>(
        &self,
        simd: S,
        source: Source<'_>,
        area: DeviceRect,
        memory: &mut [u8],
    ) {
        let encoder = Encoder::<S, SIZE>::new(simd, self.layout.format);
        let mut lines = [[u32x8::splat(simd, 0); BLOCK_VECTORS]; BLOCK_LINES];
        let (width, height) = (8 * BLOCK_VECTORS, BLOCK_LINES * rows_per_line(SIZE));
        for y0 in (area.y0..area.y1).step_by(height) {
            for x0 in (area.x0..area.x1).step_by(width) {
                let (x1, y1) = (area.x1.min(x0 + width as i32), area.y1.min(y0 + height as i32));
                let block = DeviceRect::new(x0, y0, x1, y1);
                // The usual format gets a loop of its own, with no branch in it.
                if SIZE == 2 && encoder.format == PixelFormat::Rgb565 {
                    let usual = Encoder { format: PixelFormat::Rgb565, ..encoder };
                    self.read_lines(&usual, source, block, &mut lines);
                } else {
                    self.read_lines(&encoder, source, block, &mut lines);
                }
                self.write_tiles(&encoder, &lines, block, memory);
            }
        }
    }

    /// Fills `lines` with the rows of `block`, in the order of the screen's columns.
    #[inline(always)]
    fn read_lines<S: Simd, const SIZE: usize>(
        &self,
        encoder: &Encoder<S, SIZE>,
        source: Source<'_>,
        block: DeviceRect,
        lines: &mut Lines<S>,
    ) {
        let (simd, width, columns) = (encoder.simd, block.width() as usize, block.height() as i32);
        let (first_y, down) = match self.layout.rotation {
            ScreenRotation::By90 => (block.y1 - 1, -1),
            _ => (block.y0, 1),
        };
        for (line, column) in lines.iter_mut().zip((0..columns).step_by(rows_per_line(SIZE))) {
            let (y, next_y) =
                (first_y + down * column, first_y + down * (column + 1).min(columns - 1));
            let (row, next) = (source.onwards(block.x0, y), source.onwards(block.x0, next_y));
            let biases = self.biases_at(simd, block.x0, y);
            let (runs, rest) = row[..width].as_chunks();
            // Most of an interface is even colour, where dithering would give the last vector again.
            let mut last = [u32x8::splat(simd, 0); 2];
            let mut lanes = encoder.lanes(last, biases);
            for ((vector, run), next) in line.iter_mut().zip(runs).zip(next.as_chunks().0) {
                let pixels = load(simd, run, next);
                if SIZE > 2 || (pixels[0].simd_eq(last[0]) & pixels[1].simd_eq(last[1])).any_false()
                {
                    (last, lanes) = (pixels, encoder.lanes(pixels, biases));
                }
                *vector = lanes;
            }
            if !rest.is_empty() {
                let whole = width - rest.len();
                let pixels = load(simd, &first_of(&row[whole..]), &first_of(&next[whole..]));
                line[runs.len()] = encoder.lanes(pixels, biases);
            }
        }
    }

    #[inline(always)]
    fn write_tiles<S: Simd, const SIZE: usize>(
        &self,
        encoder: &Encoder<S, SIZE>,
        lines: &Lines<S>,
        block: DeviceRect,
        memory: &mut [u8],
    ) {
        let (rows, bytes) = (block.width() as usize, block.height() as usize * SIZE);
        let tile_bytes = 8 * rows_per_line(SIZE) * SIZE;
        let (first, row_step) = self.walk(block);
        for at in 0..rows.div_ceil(8).min(BLOCK_VECTORS) {
            for (eight, left) in lines.as_chunks::<8>().0.iter().zip((0..bytes).step_by(tile_bytes))
            {
                let mut tile = [u32x8::splat(encoder.simd, 0); 8];
                for (lanes, line) in tile.iter_mut().zip(eight) {
                    *lanes = line[at];
                }
                let tile = transpose(tile);
                let mut offset = (first + left).wrapping_add(row_step.wrapping_mul(8 * at));
                let (height, length) = ((rows - 8 * at).min(8), (bytes - left).min(tile_bytes));
                if (height, length) == (8, tile_bytes) {
                    for lanes in tile {
                        encoder.store_lanes(lanes, &mut memory[offset..][..tile_bytes]);
                        offset = offset.wrapping_add(row_step);
                    }
                    continue;
                }
                let mut spare = [[0; 32]; 8];
                for (lanes, row) in tile.into_iter().zip(&mut spare) {
                    encoder.store_lanes(lanes, row);
                }
                for row in &spare[..height] {
                    copy_short(&mut memory[offset..][..length], row);
                    offset = offset.wrapping_add(row_step);
                }
            }
        }
    }
}

/// [`PixelFormat::encode`] for vectors. `SIZE` is the number of bytes in a pixel.
struct Encoder<S: Simd, const SIZE: usize> {
    simd: S,
    format: PixelFormat,
    /// Which byte of four pixels goes to each byte of the screen.
    shuffle: u8x32<S>,
}

impl<S: Simd, const SIZE: usize> Encoder<S, SIZE> {
    #[inline(always)]
    fn new(simd: S, format: PixelFormat) -> Self {
        let shuffle = if SIZE == 2 { [0; 32] } else { shuffle(format) };
        Self { simd, format, shuffle: u8x32::from_slice(simd, &shuffle) }
    }

    /// Writes sixteen pixels of a row, in their order or the opposite one.
    #[inline(always)]
    fn store_run(
        &self,
        run: &[u32; 16],
        (biases, forwards): ([u16x16<S>; 2], bool),
        target: &mut [u8],
    ) {
        let (left, right) =
            (u32x8::from_slice(self.simd, &run[..8]), u32x8::from_slice(self.simd, &run[8..]));
        if SIZE == 2 {
            let halves = left.bitcast::<u16x16<S>>().deinterleave(right.bitcast::<u16x16<S>>());
            let words = self.dither(halves, biases);
            self.store_lanes(if forwards { words } else { words.reverse() }.bitcast(), target);
        } else {
            let (left, right) =
                if forwards { (left, right) } else { (right.reverse(), left.reverse()) };
            self.store_lanes(left, target);
            self.store_lanes(right, &mut target[8 * SIZE..]);
        }
    }

    /// A vector of a line, from eight pixels of a row and, for 16 bits, of the next.
    #[inline(always)]
    fn lanes(&self, [run, next]: [u32x8<S>; 2], biases: [u16x16<S>; 2]) -> u32x8<S> {
        if SIZE > 2 {
            return run;
        }
        let (low, high) = (run & 0xffff | next << 16, run >> 16 | next & 0xffff_0000);
        self.dither((low.bitcast(), high.bitcast()), biases).bitcast()
    }

    /// Makes 16-bit pixels from the low and the high halves of 32-bit ones.
    #[inline(always)]
    fn dither(
        &self,
        (low, high): (u16x16<S>, u16x16<S>),
        [five, six]: [u16x16<S>; 2],
    ) -> u16x16<S> {
        let (blue, red) = (scale(low & 255, FIVE_BITS, five), scale(high & 255, FIVE_BITS, five));
        let (top, bottom) =
            if self.format == PixelFormat::Bgr565 { (blue, red) } else { (red, blue) };
        let words = top & 0xf800 | scale(low >> 8, SIX_BITS, six) >> 5 & 0x07e0 | bottom >> 11;
        if self.format == PixelFormat::Rgb565Be { words.swap_bytes() } else { words }
    }

    /// Writes sixteen pixels that are dithered already, or eight of three or four bytes.
    #[inline(always)]
    fn store_lanes(&self, lanes: u32x8<S>, target: &mut [u8]) {
        let bytes = lanes.bitcast::<u8x32<S>>();
        let bytes = if SIZE == 2 { bytes } else { bytes.swizzle_dyn_within_blocks(self.shuffle) };
        if SIZE == 3 {
            target[..12].copy_from_slice(&bytes.as_slice()[..12]);
            target[12..24].copy_from_slice(&bytes.as_slice()[16..28]);
        } else {
            bytes.store_slice(&mut target[..32]);
        }
    }
}

/// How many of the picture's rows a line holds, where a pixel has `size` bytes.
const fn rows_per_line(size: usize) -> usize {
    if size == 2 { 2 } else { 1 }
}

fn shuffle(format: PixelFormat) -> [u8; 32] {
    let (order, size) = (format.byte_order(), format.bytes_per_pixel());
    from_fn(|byte| (byte % 16 / size * 4) as u8 % 16 + order[byte % 16 % size])
}

#[inline(always)]
fn scale<S: Simd>(values: u16x16<S>, depth: Depth, biases: u16x16<S>) -> u16x16<S> {
    values * depth.gain() + biases
}

#[inline(always)]
fn load<S: Simd>(simd: S, run: &[u32; 8], next: &[u32; 8]) -> [u32x8<S>; 2] {
    [u32x8::from_slice(simd, run), u32x8::from_slice(simd, next)]
}

/// The first `N` of `pixels`, with zeros for any that are missing.
#[inline(always)]
fn first_of<const N: usize>(pixels: &[u32]) -> [u32; N] {
    match pixels.first_chunk() {
        Some(&run) => run,
        None => padded(pixels),
    }
}

/// Swaps rows and columns, in three rounds of shuffles that x86 and ARM each have one instruction for.
#[inline(always)]
fn transpose<S: Simd>([a, b, c, d, e, f, g, h]: [u32x8<S>; 8]) -> [u32x8<S>; 8] {
    let ([a, e], [b, f]) = (swap_halves(a, e), swap_halves(b, f));
    let ([c, g], [d, h]) = (swap_halves(c, g), swap_halves(d, h));
    let ([a, c], [b, d]) = (zip_halves(a, c), zip_halves(b, d));
    let ([e, g], [f, h]) = (zip_halves(e, g), zip_halves(f, h));
    let ([a, b], [c, d]) = (zip_halves(a, b), zip_halves(c, d));
    let ([e, f], [g, h]) = (zip_halves(e, f), zip_halves(g, h));
    [a, b, c, d, e, f, g, h]
}

/// Interleaves the lanes within each half. The compiler cancels the moves between the halves.
#[inline(always)]
fn zip_halves<S: Simd>(first: u32x8<S>, second: u32x8<S>) -> [u32x8<S>; 2] {
    let (low, high) = first.interleave(second);
    swap_halves(low, high)
}

/// Gives the low halves of both vectors, and then the high ones.
#[inline(always)]
fn swap_halves<S: Simd>(first: u32x8<S>, second: u32x8<S>) -> [u32x8<S>; 2] {
    let (first, second) = (first.split(), second.split());
    [first.0.combine(second.0), first.1.combine(second.1)]
}

/// Fills `target`, which is short, from the start of `bytes`. Two moves that may overlap are much
/// quicker than a call.
#[inline(always)]
fn copy_short(target: &mut [u8], bytes: &[u8]) {
    #[inline(always)]
    fn both_ends<const N: usize>(target: &mut [u8], bytes: &[u8]) {
        let last = target.len() - N;
        target[..N].copy_from_slice(&bytes[..N]);
        target[last..].copy_from_slice(&bytes[last..][..N]);
    }
    match target.len() {
        16..=32 => both_ends::<16>(target, bytes),
        8..16 => both_ends::<8>(target, bytes),
        4..8 => both_ends::<4>(target, bytes),
        2..4 => both_ends::<2>(target, bytes),
        length => target.copy_from_slice(&bytes[..length]),
    }
}
