//! The vector loops against the formula for one pixel, and what the dithering has to keep.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::format::threshold;
use super::*;
use crate::blit::tests::levels;

#[test]
fn each_instruction_set_gives_the_formula_s_bytes() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let sizes = [(1, 1), (16, 8), (33, 17), (50, 26), (67, 43), (3, 401)];
    for ((width, height), format) in
        sizes.into_iter().flat_map(|it| PixelFormat::ALL.map(|f| (it, f)))
    {
        let picture: Vec<u32> = (0..width * height).map(|_| rng.random()).collect();
        for (rotation, level) in ScreenRotation::ALL
            .into_iter()
            .flat_map(|it| levels().into_iter().map(move |l| (it, l)))
        {
            let tight = ScreenLayout::new(width, height, format).rotation(rotation);
            let layout = tight.stride(tight.stride + 3);
            let converter = Converter::new(layout, level);
            let whole = layout.upright_bounds();
            let (x0, y0) = (rng.random_range(0..whole.x1), rng.random_range(0..whole.y1));
            let (x1, y1) = (rng.random_range(x0..whole.x1), rng.random_range(y0..whole.y1));
            for area in [whole, DeviceRect::new(x0, y0, x1 + 1, y1 + 1)] {
                let [mut vectors, mut formula] = [(); 2].map(|()| vec![0x5a; layout.byte_length()]);
                converter.convert(Source::new(&picture, whole), area, &mut vectors);
                converter.one_by_one(Source::new(&picture, whole), area, &mut formula);
                assert!(vectors == formula, "{area:?} of {layout:?} with {level:?}");
            }
        }
    }
}

/// What a screen shows for a grey, as red and green, at each place of the dithering's pattern.
fn shown(grey: u32) -> [[u32; 2]; 16] {
    std::array::from_fn(|at| {
        let place = (at as i32 % 4, at as i32 / 4);
        let word =
            u32::from_le_bytes(PixelFormat::Rgb565.encode(grey * 0x01_0101, threshold(place)));
        let (red, green) = (word >> 11, word >> 5 & 63);
        [red << 3 | red >> 2, green << 2 | green >> 4]
    })
}

#[test]
fn dithering_keeps_the_average_of_each_grey() {
    for (grey, channel) in (0..256).flat_map(|grey| [(grey, 0), (grey, 1)]) {
        let average = f64::from(shown(grey).iter().map(|it| it[channel]).sum::<u32>()) / 16.0;
        assert!((average - f64::from(grey)).abs() < 1.0, "{grey} shows as {average}");
    }
}

#[test]
fn a_colour_that_the_screen_has_is_not_dithered() {
    for red in (0..32).map(|level| level << 3 | level >> 2) {
        assert_eq!(shown(red).map(|[red, _]| red), [red; 16]);
    }
    for green in (0..64).map(|level| level << 2 | level >> 4) {
        assert_eq!(shown(green).map(|[_, green]| green), [green; 16]);
    }
}
