//! Each vector loop against its formula for one channel, with every instruction set that this
//! processor has, at every width and alignment.

use fearless_simd::Level;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use temblor_paint::{Affine, Color};

use super::*;

impl Blitter {
    pub(crate) fn at(level: Level) -> Self {
        Self { level, ..Self::default() }
    }
}

const SIDE: i32 = 48;
const WHOLE: DeviceRect = DeviceRect::new(0, 0, SIDE, SIDE);

pub(crate) fn levels() -> Vec<Level> {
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

/// The alpha of each pixel, and a spare block.
fn alphas(pixels: &[u32]) -> Vec<u8> {
    pixels.iter().map(|pixel| (pixel >> 24) as u8).chain([0; block::WIDEST]).collect()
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
pub(crate) fn check(
    paint: impl Fn(&mut Blitter, &mut Target<'_>, DeviceRect),
    expected: impl Fn(i32, i32, u32) -> u32,
) {
    let before = pixels(1);
    let all: Vec<u32> =
        before.iter().zip(0..).map(|(&old, at)| expected(at % SIDE, at / SIDE, old)).collect();
    for level in levels() {
        for (left, width) in (1..10).flat_map(|left| (0..36).map(move |width| (left, width))) {
            // The widest one ends with the memory, where no whole block fits.
            let area = DeviceRect::new(left, 1 + width, left + width, 4 + width);
            let area = if width == 35 { DeviceRect::new(left, SIDE - 3, SIDE, SIDE) } else { area };
            let (mut painted, mut wanted) = (before.clone(), before.clone());
            paint(&mut Blitter::at(level), &mut Target::new(&mut painted, WHOLE), area);
            for y in area.y0..area.y1 {
                let row = Source::new(&all, WHOLE).span(left, y, area.width() as usize);
                Target::new(&mut wanted, WHOLE).row(area, y).pixels().copy_from_slice(row);
            }
            assert!(painted == wanted, "{level:?}, {width} pixels from {left}");
        }
    }
}

/// As [`check`], for a loop over one row with a second row of pixels and a coverage.
#[track_caller]
fn check_rows(
    paint: impl Fn(&Blitter, Row<'_>, &[u32], Coverage<'_>),
    expected: impl Fn(u32, u32, u32) -> u32,
) {
    let (other, noise) = (pixels(2), pixels(3));
    let mask = alphas(&noise);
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

/// Checks a colour through the coverage that `coverage_of` gives for an area.
#[track_caller]
fn check_colors<'a>(
    coverage_of: impl Fn(DeviceRect) -> Coverage<'a>,
    expected: impl Fn(i32, i32) -> u32,
) {
    for color in [0xff89_b4fa, 0x8040_2080] {
        check(
            |blitter, target, area| {
                for y0 in area.y0..area.y1 {
                    let row = DeviceRect { y0, y1: y0 + 1, ..area };
                    let coverage = coverage_of(row);
                    dispatch!(blitter.level, simd => spans::color(simd, target, row, color, coverage));
                }
            },
            |x, y, old| through(color, expected(x, y), old),
        );
    }
}

#[test]
fn a_colour_goes_through_its_coverage() {
    for even in [0, 77, 255] {
        check_colors(|_| Coverage::Even(even), |_, _| even.into());
    }
    let noise = pixels(3);
    let mask = alphas(&noise);
    check_colors(
        |row| Coverage::Mask(&mask[(row.y0 * SIDE + row.x0) as usize..]),
        |x, y| at(&noise, x, y) >> 24,
    );
    check_colors(
        |row| Coverage::Strip(&mask[4 * row.x0 as usize..], row.y0 as u32 % 4),
        |x, y| mask[(4 * x + y % 4) as usize].into(),
    );
}

#[test]
fn a_disc_covers_a_pixel_by_its_distance() {
    let (centre, radius) = ([20.25, 22.625], 17.5);
    let offset = |x: i32, y: i32| [x as f32 + 0.5 - centre[0], y as f32 + 0.5 - centre[1]];
    check_colors(
        |row| Coverage::Disc { offset: offset(row.x0, row.y0), radius },
        |x, y| {
            let [x, y] = offset(x, y);
            ((x * x + y * y).sqrt() * -255.0 + (255.0 * radius + 128.0)).clamp(0.0, 255.0) as u32
        },
    );
}

#[test]
fn a_colour_goes_through_a_glyph_mask() {
    let (noise, rect) = (pixels(4), DeviceRect::new(3, 2, 24, 40));
    let inside = (rect.y0..rect.y1).flat_map(|y| (rect.x0..rect.x1).map(move |x| (x, y)));
    let coverage = alphas(&inside.map(|(x, y)| at(&noise, x, y)).collect::<Vec<_>>()).into();
    let mask = Mask { rect, coverage };
    for color in [0xff89_b4fa, 0x8040_2080] {
        check(
            |blitter, target, area| {
                dispatch!(blitter.level, simd => mask.draw(simd, (target, area), Offset::default(), color));
            },
            |x, y, old| match rect.contains(DeviceRect::new(x, y, x + 1, y + 1)) {
                true => through(color, at(&noise, x, y) >> 24, old),
                false => old,
            },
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
fn replacing_mixes_the_other_pixels_in() {
    for keep in [Keep::Inside, Keep::Outside] {
        check_rows(
            |blitter, row, other, coverage| blitter.replace(row, other, coverage, keep),
            |own, other, inside| {
                let kept = if keep == Keep::Inside { inside } else { 255 - inside };
                channels(|of| div255(of(own) * kept + of(other) * (255 - kept)))
            },
        );
    }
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

/// Transforms in 256ths, which fixed point holds exactly: shifts, scalings, and slight and strong turns.
const TRANSFORMS: [[i32; 6]; 14] = [
    [256, 0, 0, 256, 512, -768],
    [256, 0, 0, 256, 0, 128],
    [256, 0, 0, 256, -1, 255],
    [256, 0, 0, 256, 1077, -190],
    [310, 0, 0, 310, 0, 9],
    [100, 0, 0, 60, -300, -500],
    [512, 0, 0, 700, -900, 0],
    [-200, 0, 0, 256, 9000, 40],
    [600, 0, 0, 256, 0, 0],
    [256, 12, -12, 256, 70, -900],
    [254, -30, 30, 254, -800, 333],
    [180, 180, -180, 180, 3000, -2000],
    [256, 50, -50, 256, 0, -700],
    [0, 256, -256, 0, 12_000, 30],
];

fn walk(transform: [i32; 6]) -> Walk {
    Walk::new(Affine::new(transform.map(|value| f64::from(value) / 256.0)), (7, 5))
}

/// What a pixel of the target shows of `source`, beyond whose edge the last pixel repeats.
fn sample(source: &[u32], transform: [i32; 6], sampling: Sampling, x: i32, y: i32) -> u32 {
    let [a, b, c, d, e, f] = transform;
    let (u, v) = (a * x + c * y + (a + c) / 2 + e - 128, b * x + d * y + (b + d) / 2 + f - 128);
    let read = |x: i32, y: i32| at(source, x.clamp(0, SIDE - 1), y.clamp(0, SIDE - 1));
    let (x, y, right, down) = (u >> 8, v >> 8, u as u32 & 255, v as u32 & 255);
    let towards = |one, other, share| {
        channels(|of| (of(one) * (256 - share) + of(other) * share + 128) / 256)
    };
    let column = |x| towards(read(x, y), read(x, y + 1), down);
    match sampling {
        Sampling::Nearest => read((u + 128) >> 8, (v + 128) >> 8),
        Sampling::Smooth if walk(transform).is_scaling() => {
            towards(column(x), column(x + 1), right)
        }
        Sampling::Smooth => {
            bilinear([read(x, y), read(x + 1, y), read(x, y + 1), read(x + 1, y + 1)], right, down)
        }
    }
}

#[test]
fn a_picture_is_sampled_with_its_edges_repeated() {
    let source = pixels(5);
    for transform in TRANSFORMS {
        for sampling in [Sampling::Smooth, Sampling::Nearest] {
            check(
                |blitter, target, area| {
                    blitter.sample(
                        target,
                        area,
                        (Source::new(&source, WHOLE), &walk(transform)),
                        sampling,
                    );
                },
                |x, y, _| sample(&source, transform, sampling, x, y),
            );
        }
    }
}

#[test]
fn a_layer_is_filtered_and_laid_over_the_target() {
    let mut source = pixels(5);
    for margin in WHOLE.without(WHOLE.inflate(-2)) {
        Blitter::default().clear(&mut Target::new(&mut source, WHOLE), margin, 0);
    }
    let faded = Blend { opacity: 90, backdrop: None };
    for transform in TRANSFORMS {
        let filtered = |x: i32, y: i32| match transform {
            [256, 0, 0, 256, e, f] => {
                let (x, y) = (x + (e >> 8), y + (f >> 8));
                let taps = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
                    .map(|(x, y)| at(&source, x, y));
                bilinear(taps, e as u32 & 255, f as u32 & 255)
            }
            _ => sample(&source, transform, Sampling::Smooth, x, y),
        };
        for blend in [Blend::PLAIN, faded, Blend { opacity: 255, backdrop: Some(0xff1e_1e2e) }] {
            check(
                |blitter, target, area| {
                    blitter.resample(
                        target,
                        area,
                        (Source::new(&source, WHOLE), &walk(transform)),
                        blend,
                    );
                },
                |x, y, old| {
                    let source =
                        channels(|of| div255(of(filtered(x, y)) * u32::from(blend.opacity)));
                    over(source, blend.backdrop.unwrap_or(old))
                },
            );
        }
    }
}
