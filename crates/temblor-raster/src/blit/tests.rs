//! Each vector loop against its formula for one channel, with every instruction set that this
//! processor has, at every width and alignment.

use fearless_simd::Level;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use temblor_paint::{Affine, Color, DeviceRect};

use super::*;

const SIDE: i32 = 48;
const WHOLE: DeviceRect = DeviceRect::new(0, 0, SIDE, SIDE);

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let between = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let between = [None];
    [Level::baseline(), best].into_iter().chain(between.into_iter().flatten()).collect()
}

/// Runs of empty, opaque and translucent pixels, so that each shortcut is taken.
fn pixels(seed: u64) -> Vec<u32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let pixel = |index: i32| {
        let [r, g, b, a] = rng.random();
        Color::rgba(r, g, b, [a, 0, 255][(index / 13 % 3) as usize]).to_pixel()
    };
    (0..SIDE * SIDE).map(pixel).collect()
}

fn channels(formula: impl Fn(&dyn Fn(u32) -> u32) -> u32) -> u32 {
    [0, 8, 16, 24].map(|shift| formula(&|pixel| pixel >> shift & 255) << shift).into_iter().sum()
}

fn div255(value: u32) -> u32 {
    (2 * value + 255) / 510
}

fn over(source: u32, below: u32) -> u32 {
    channels(|of| of(source) + div255(of(below) * (255 - (source >> 24))))
}

fn bilinear([a, b, c, d]: [u32; 4], right: u32, down: u32) -> u32 {
    let both = right * down / 256;
    let [wa, wb, wc] = [256 + both - right - down, right - both, down - both];
    channels(|of| (of(a) * wa + of(b) * wb + of(c) * wc + of(d) * both + 128) / 256)
}

fn at(pixels: &[u32], x: i32, y: i32) -> u32 {
    let inside = (0..SIDE).contains(&x) && (0..SIDE).contains(&y);
    if inside { pixels[(y * SIDE + x) as usize] } else { 0 }
}

/// Checks that `paint` gives each pixel of an area `expected(x, y, old)`, and leaves the others.
#[track_caller]
fn check(
    paint: impl Fn(&mut Blitter, &mut Target<'_>, DeviceRect),
    expected: impl Fn(i32, i32, u32) -> u32,
) {
    let before = pixels(1);
    let all: Vec<u32> =
        before.iter().zip(0..).map(|(&old, at)| expected(at % SIDE, at / SIDE, old)).collect();
    for level in levels() {
        for (left, width) in (1..10).flat_map(|left| (0..36).map(move |width| (left, width))) {
            let area = DeviceRect::new(left, 1 + width, left + width, 4 + width);
            let (mut painted, mut wanted) = (before.clone(), before.clone());
            paint(
                &mut Blitter { level, samples: Vec::new() },
                &mut Target::new(&mut painted, WHOLE),
                area,
            );
            for y in area.y0..area.y1 {
                let row = Source::new(&all, WHOLE).span(left, y, width as usize);
                Target::new(&mut wanted, WHOLE).row(area, y).copy_from_slice(row);
            }
            assert!(painted == wanted, "{level:?}, {width} pixels from {left}");
        }
    }
}

/// As [`check`], for a loop over one row with a second row of pixels and a coverage.
#[track_caller]
fn check_rows(
    paint: impl Fn(&Blitter, &mut [u32], &[u32], Coverage<'_>),
    expected: impl Fn(u32, u32, u32) -> u32,
) {
    let (other, noise) = (pixels(2), pixels(3));
    let mask: Vec<u8> = noise.iter().map(|pixel| (pixel >> 24) as u8).collect();
    for even in [None, Some(0), Some(77), Some(255)] {
        let paint = |blitter: &mut Blitter, target: &mut Target<'_>, area: DeviceRect| {
            for y in area.y0..area.y1 {
                let start = (y * SIDE + area.x0) as usize;
                let coverage = even.map_or(Coverage::Mask(&mask[start..]), Coverage::Even);
                paint(blitter, target.row(area, y), &other[start..], coverage);
            }
        };
        let coverage = |x, y| even.map_or(at(&noise, x, y) >> 24, u32::from);
        check(paint, |x, y, old| expected(old, at(&other, x, y), coverage(x, y)));
    }
}

fn through(color: u32, coverage: u32, below: u32) -> u32 {
    let kept = 255 - div255((color >> 24) * coverage);
    channels(|of| div255(of(color) * coverage + of(below) * kept))
}

#[test]
fn clearing_sets_each_pixel() {
    check(|blitter, target, area| blitter.clear(target, area, 0x8040_2010), |_, _, _| 0x8040_2010);
}

#[test]
fn a_colour_goes_through_its_coverage() {
    for color in [0xff89_b4fa, 0x8040_2080] {
        check_rows(
            |blitter, row, _, coverage| dispatch!(blitter.level, simd => spans::color(simd, row, color, coverage)),
            |old, _, coverage| through(color, coverage, old),
        );
    }
}

#[test]
fn a_colour_goes_through_a_glyph_mask() {
    let (noise, rect) = (pixels(4), DeviceRect::new(3, 2, 24, 40));
    let coverage = |x, y| {
        if rect.contains(DeviceRect::new(x, y, x + 1, y + 1)) { at(&noise, x, y) >> 24 } else { 0 }
    };
    let padded = (rect.y0..rect.y1).flat_map(|y| (3..27).map(move |x| (x, y)));
    let mask = BlockMask { rect, coverage: padded.map(|(x, y)| coverage(x, y) as u8).collect() };
    for color in [0xff89_b4fa, 0x8040_2080] {
        check(
            |blitter, target, area| blitter.mask(target, area, &mask, color),
            |x, y, old| through(color, coverage(x, y), old),
        );
    }
}

#[test]
fn shaded_pixels_go_through_their_coverage() {
    check_rows(Blitter::shaded, |old, source, coverage| {
        over(channels(|of| div255(of(source) * coverage)), old)
    });
}

#[test]
fn restoring_mixes_the_saved_pixels_back_in() {
    check_rows(Blitter::restore, |drawn, saved, kept| {
        channels(|of| div255(of(drawn) * kept + of(saved) * (255 - kept)))
    });
}

#[test]
fn a_tint_follows_the_alpha_of_what_was_drawn() {
    let tint = 0x6060_1000;
    check_rows(
        |blitter, row, saved, _| blitter.tint(row, saved, tint),
        |drawn, saved, _| {
            over(channels(|of| div255(of(tint) * (drawn >> 24) + of(drawn) * (255 - 0x60))), saved)
        },
    );
}

#[track_caller]
fn check_filter(filter: Filter, sample: impl Fn(&[u32], i32, i32) -> u32) {
    let source = pixels(5);
    for backdrop in [None, Some(0xff1e_1e2e)] {
        check(
            |blitter, target, area| {
                blitter.resample(target, area, Source::new(&source, WHOLE), filter, backdrop)
            },
            |x, y, old| over(sample(&source, x, y), backdrop.unwrap_or(old)),
        );
    }
}

fn four_from(pixels: &[u32], x: i32, y: i32) -> [u32; 4] {
    [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| at(pixels, x, y))
}

#[test]
fn a_shifted_layer_is_filtered_bilinearly() {
    for [right, down] in [[0, 128], [1, 0], [255, 255], [77, 190]] {
        check_filter(Filter::Shift([right, down]), |source, x, y| {
            bilinear(four_from(source, x - 1, y - 1), u32::from(256 - right), u32::from(256 - down))
        });
    }
}

#[test]
fn a_turned_or_scaled_layer_is_filtered_bilinearly() {
    // In 256ths, which fixed point holds exactly.
    for [a, b, e, f] in [
        [256, 12, 70, -900],
        [254, -30, -800, 333],
        [180, 180, 3000, -2000],
        [310, 0, 0, 9],
        [256, 50, 0, -700],
    ] {
        let to_source = Affine::new([a, b, -b, a, e, f].map(|value| f64::from(value) / 256.0));
        check_filter(Filter::Warp(Walk::new(to_source, (0, 0))), |source, x, y| {
            let u = a * x - b * y + (a - b) / 2 + e - 128;
            let v = b * x + a * y + (a + b) / 2 + f - 128;
            bilinear(four_from(source, u >> 8, v >> 8), u as u32 & 255, v as u32 & 255)
        });
    }
}
