//! The photographs and the sprite, which are made up.

use super::noise;

/// Straight RGBA.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

fn pixels(width: usize, height: usize, at: impl Fn(f64, f64) -> [f64; 4]) -> Pixels {
    let color = |i: usize| at((i % width) as f64, (i / width) as f64).map(|c| (c * 255.0) as u8);
    Pixels { width, height, rgba: (0..width * height).flat_map(color).collect() }
}

pub fn photo(width: usize, height: usize, seed: usize) -> Pixels {
    let wave = |t: f64| 0.35 + 0.25 * (t + seed as f64).sin();
    pixels(width, height, |x, y| {
        let grain = 0.08 * noise(y as usize * width + x as usize, 0);
        [wave(x / 90.0) + grain, wave(y / 70.0) + grain, wave((x + y) / 130.0) + grain, 1.0]
    })
}

pub const SPRITE: f64 = 48.0;

pub fn sprite() -> Pixels {
    pixels(48, 48, |x, y| {
        [1.0, x / 48.0, y / 48.0, ((23.0 - (x - 23.5).hypot(y - 23.5)) / 6.0).clamp(0.0, 1.0)]
    })
}
