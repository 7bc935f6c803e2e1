//! The loops that turn pixels and change their format.
//!
//! The screen is cut into tiles of 16x8 pixels, and damage is widened to whole tiles. A tile starts
//! at a multiple of the dithering's period, so all tiles have the same thresholds. What is left at
//! the screen's right and bottom edges is done pixel by pixel.
//!
//! For a quarter turn, the tile's columns are rows of the picture, so they are loaded as vectors and
//! transposed. For 16 bits, two neighbouring columns are first packed into the halves of 32-bit
//! lanes, which leaves one transposition of 8x8 lanes for the whole tile.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32, u16x16, u32x8};
use temblor_paint::DeviceRect;

use super::format::{Depth, FIVE_BITS, SIX_BITS, threshold};
use super::{PixelFormat, ScreenLayout};

const TILE_WIDTH: i32 = 16;
const TILE_HEIGHT: i32 = 8;

/// The smallest rectangle of tiles that covers `area`.
pub(super) fn whole_tiles(area: DeviceRect) -> DeviceRect {
    let (x1, y1) = (area.x1 + TILE_WIDTH - 1, area.y1 + TILE_HEIGHT - 1);
    round_down(DeviceRect { x1, y1, ..area })
}

fn round_down(DeviceRect { x0, y0, x1, y1 }: DeviceRect) -> DeviceRect {
    DeviceRect::new(x0 & -TILE_WIDTH, y0 & -TILE_HEIGHT, x1 & -TILE_WIDTH, y1 & -TILE_HEIGHT)
}

pub(super) struct Converter {
    layout: ScreenLayout,
    level: Level,
    /// The index in the picture of the screen's first pixel.
    origin: isize,
    /// How that index changes with a step to the right on the screen, and with a step down.
    steps: (isize, isize),
    /// The biases for five bits and for six, of the four kinds of vector that a tile is loaded as.
    biases: [[[u16; 16]; 2]; 4],
}

impl Converter {
    pub(super) fn new(layout: ScreenLayout, level: Level) -> Self {
        let index = |x, y| {
            let (x, y) = layout.source_of(x, y);
            y as isize * layout.upright_size().0 as isize + x as isize
        };
        let origin = index(0, 0);
        let steps = (index(1, 0) - origin, index(0, 1) - origin);
        // Where in a tile a lane of 16 bits belongs, as `straight` and `turned` arrange them.
        let place = |vector: i32, lane: i32| match layout.rotation.swaps_sides() {
            false if steps.0 > 0 => (lane, vector),
            false => (15 - lane, vector),
            true if steps.1 > 0 => (2 * vector + lane % 2, lane / 2),
            true => (2 * vector + lane % 2, 7 - lane / 2),
        };
        let biases = from_fn(|vector| {
            [FIVE_BITS, SIX_BITS].map(|depth| {
                from_fn(|lane| {
                    let (x, y) = place(vector as i32, lane as i32);
                    depth.bias(threshold(layout.source_of(x, y)))
                })
            })
        });
        Self { layout, level, origin, steps, biases }
    }

    /// Writes `area` of the screen, whose top left corner is that of a tile.
    pub(super) fn convert(&self, picture: &[u32], memory: &mut [u8], area: DeviceRect) {
        // The vector loops take the bytes of a lane to go from its lowest.
        let tiles =
            if cfg!(target_endian = "little") { round_down(area) } else { DeviceRect::EMPTY };
        if !tiles.is_empty() {
            let buffers = (picture, &mut *memory);
            match (self.layout.rotation.swaps_sides(), self.layout.format.bytes_per_pixel() == 2) {
                (false, true) => {
                    dispatch!(self.level, simd => self.straight::<_, true>(simd, buffers, tiles))
                }
                (false, false) => {
                    dispatch!(self.level, simd => self.straight::<_, false>(simd, buffers, tiles))
                }
                (true, true) => {
                    dispatch!(self.level, simd => self.turned::<_, true>(simd, buffers, tiles))
                }
                (true, false) => {
                    dispatch!(self.level, simd => self.turned::<_, false>(simd, buffers, tiles))
                }
            }
        }
        for edge in area.without(tiles) {
            self.one_by_one(picture, memory, edge);
        }
    }

    pub(super) fn one_by_one(&self, picture: &[u32], memory: &mut [u8], area: DeviceRect) {
        let format = self.layout.format;
        let size = format.bytes_per_pixel();
        for y in area.y0..area.y1 {
            for x in area.x0..area.x1 {
                let pixel = picture[self.index(x, y)];
                let bytes = format.encode(pixel, threshold(self.layout.source_of(x, y)));
                memory[self.offset(x, y, size)..][..size].copy_from_slice(&bytes[..size]);
            }
        }
    }

    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        (self.origin + x as isize * self.steps.0 + y as isize * self.steps.1) as usize
    }

    #[inline(always)]
    fn offset(&self, x: i32, y: i32, bytes_per_pixel: usize) -> usize {
        y as usize * self.layout.stride + x as usize * bytes_per_pixel
    }

    /// Converts row by row, forwards or backwards.
    #[inline(always)]
    fn straight<S: Simd, const SHORT: bool>(
        &self,
        simd: S,
        (picture, memory): (&[u32], &mut [u8]),
        tiles: DeviceRect,
    ) {
        let (encoder, forwards) = (Encoder::new(simd, self), self.steps.0 > 0);
        let (size, width) = (self.layout.format.bytes_per_pixel(), tiles.width() as usize);
        for y in tiles.y0..tiles.y1 {
            let first = self.index(if forwards { tiles.x0 } else { tiles.x1 - 1 }, y);
            let (runs, _) = picture[first..][..width].as_chunks::<16>();
            let row = &mut memory[self.offset(tiles.x0, y, size)..][..width * size];
            for (at, target) in row.chunks_exact_mut(16 * size).enumerate() {
                let run = &runs[if forwards { at } else { runs.len() - 1 - at }];
                let (left, right) =
                    (u32x8::from_slice(simd, &run[..8]), u32x8::from_slice(simd, &run[8..]));
                if SHORT {
                    let halves =
                        left.bitcast::<u16x16<S>>().deinterleave(right.bitcast::<u16x16<S>>());
                    let words = encoder.dither(halves, y as usize);
                    store(if forwards { words } else { words.reverse() }.bitcast(), target);
                } else {
                    let (left, right) =
                        if forwards { (left, right) } else { (right.reverse(), left.reverse()) };
                    encoder.store_wide(left, target);
                    encoder.store_wide(right, &mut target[8 * size..]);
                }
            }
        }
    }

    /// Converts tile by tile, with a quarter turn.
    #[inline(always)]
    fn turned<S: Simd, const SHORT: bool>(
        &self,
        simd: S,
        (picture, memory): (&[u32], &mut [u8]),
        tiles: DeviceRect,
    ) {
        let (encoder, size) = (Encoder::new(simd, self), self.layout.format.bytes_per_pixel());
        // The row of a tile that a column's first lane belongs to, and the way to the next lane's.
        let (first_row, row_step) = match self.steps.1 > 0 {
            true => (0, self.layout.stride),
            false => (TILE_HEIGHT - 1, self.layout.stride.wrapping_neg()),
        };
        for y in (tiles.y0..tiles.y1).step_by(TILE_HEIGHT as usize) {
            for x in (tiles.x0..tiles.x1).step_by(if SHORT { 16 } else { 8 }) {
                let mut index = self.index(x, y + first_row);
                let mut columns = [u32x8::splat(simd, 0); 8];
                for (at, column) in columns.iter_mut().enumerate() {
                    *column = u32x8::from_slice(simd, &picture[index..][..8]);
                    index = index.wrapping_add_signed(self.steps.0);
                    if SHORT {
                        let next = u32x8::from_slice(simd, &picture[index..][..8]);
                        index = index.wrapping_add_signed(self.steps.0);
                        let low = *column & 0xffff | next << 16;
                        let high = *column >> 16 | next & 0xffff_0000;
                        *column = encoder.dither((low.bitcast(), high.bitcast()), at).bitcast();
                    }
                }
                let mut offset = self.offset(x, y + first_row, size);
                for row in transpose(columns) {
                    if SHORT {
                        store(row.bitcast(), &mut memory[offset..]);
                    } else {
                        encoder.store_wide(row, &mut memory[offset..]);
                    }
                    offset = offset.wrapping_add(row_step);
                }
            }
        }
    }
}

/// [`PixelFormat::encode`] for vectors.
struct Encoder<'a, S: Simd> {
    format: PixelFormat,
    biases: &'a [[[u16; 16]; 2]; 4],
    /// Which byte of four pixels goes to each byte of the screen.
    shuffle: u8x32<S>,
}

impl<'a, S: Simd> Encoder<'a, S> {
    #[inline(always)]
    fn new(simd: S, converter: &'a Converter) -> Self {
        let format = converter.layout.format;
        let shuffle = u8x32::from_slice(simd, &shuffle(format));
        Self { format, biases: &converter.biases, shuffle }
    }

    /// Makes 16-bit pixels from the low and the high halves of 32-bit ones.
    #[inline(always)]
    fn dither(&self, (low, high): (u16x16<S>, u16x16<S>), vector: usize) -> u16x16<S> {
        let [five, six] = &self.biases[vector % 4];
        let (blue, red) = (scale(low & 255, FIVE_BITS, five), scale(high & 255, FIVE_BITS, five));
        let (top, bottom) =
            if self.format == PixelFormat::Bgr565 { (blue, red) } else { (red, blue) };
        let words = top & 0xf800 | scale(low >> 8, SIX_BITS, six) >> 5 & 0x07e0 | bottom >> 11;
        if self.format == PixelFormat::Rgb565Be { words.swap_bytes() } else { words }
    }

    /// Writes eight pixels of three or four bytes.
    #[inline(always)]
    fn store_wide(&self, pixels: u32x8<S>, target: &mut [u8]) {
        let bytes = pixels.bitcast::<u8x32<S>>().swizzle_dyn_within_blocks(self.shuffle);
        if self.format.bytes_per_pixel() == 4 {
            store(bytes, target);
        } else {
            target[..12].copy_from_slice(&bytes.as_slice()[..12]);
            target[12..24].copy_from_slice(&bytes.as_slice()[16..28]);
        }
    }
}

fn shuffle(format: PixelFormat) -> [u8; 32] {
    let (order, size) = (format.byte_order(), format.bytes_per_pixel());
    from_fn(|byte| (byte % 16 / size * 4) as u8 % 16 + order[byte % 16 % size])
}

#[inline(always)]
fn scale<S: Simd>(values: u16x16<S>, depth: Depth, biases: &[u16; 16]) -> u16x16<S> {
    values * depth.gain() + u16x16::from_slice(values.token(), biases)
}

#[inline(always)]
fn store<S: Simd>(bytes: u8x32<S>, target: &mut [u8]) {
    bytes.store_slice(&mut target[..32]);
}

/// Swaps rows and columns, in three rounds of shuffles that x86 and ARM each have one instruction for.
#[inline(always)]
fn transpose<S: Simd>([a, b, c, d, e, f, g, h]: [u32x8<S>; 8]) -> [u32x8<S>; 8] {
    const ZIP: [[usize; 8]; 2] = [[0, 8, 1, 9, 4, 12, 5, 13], [2, 10, 3, 11, 6, 14, 7, 15]];
    const HALVES: [[usize; 8]; 2] = [[0, 1, 2, 3, 8, 9, 10, 11], [4, 5, 6, 7, 12, 13, 14, 15]];
    let ([a, c], [b, d]) = (mix(a, c, ZIP), mix(b, d, ZIP));
    let ([e, g], [f, h]) = (mix(e, g, ZIP), mix(f, h, ZIP));
    let ([a, b], [c, d]) = (mix(a, b, ZIP), mix(c, d, ZIP));
    let ([e, f], [g, h]) = (mix(e, f, ZIP), mix(g, h, ZIP));
    let ([a, e], [b, f]) = (mix(a, e, HALVES), mix(b, f, HALVES));
    let ([c, g], [d, h]) = (mix(c, g, HALVES), mix(d, h, HALVES));
    [a, b, c, d, e, f, g, h]
}

/// Picks two vectors' worth of lanes from `first` and `second`, which count as lanes 0 to 15.
#[inline(always)]
fn mix<S: Simd>(first: u32x8<S>, second: u32x8<S>, lanes: [[usize; 8]; 2]) -> [u32x8<S>; 2] {
    let both = first.combine(second);
    let simd = first.token();
    [
        u32x8::from_fn(
            simd,
            #[inline(always)]
            |lane| both[lanes[0][lane]],
        ),
        u32x8::from_fn(
            simd,
            #[inline(always)]
            |lane| both[lanes[1][lane]],
        ),
    ]
}
