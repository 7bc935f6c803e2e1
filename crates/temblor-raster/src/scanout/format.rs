//! The ways that a screen stores a pixel, and the formula for one pixel in each.

/// How a screen stores a pixel. The names of the 8-bit formats give the bytes in the order of memory.
///
/// The 16-bit formats are dithered. A format with no alpha shows the picture over black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PixelFormat {
    /// Blue, green, red and alpha, which Linux calls `XRGB8888` or `ARGB8888`.
    Bgra8,
    /// Red, green, blue and alpha, which Linux calls `XBGR8888` or `ABGR8888`.
    Rgba8,
    /// Alpha, red, green and blue.
    Argb8,
    /// Alpha, blue, green and red.
    Abgr8,
    /// Blue, green and red in three bytes, which Linux calls `RGB888`.
    Bgr8,
    /// Red, green and blue in three bytes.
    Rgb8,
    /// 16 bits with red in the top five, and the low byte first.
    Rgb565,
    /// 16 bits with red in the top five, and the high byte first, as panels on SPI take them.
    Rgb565Be,
    /// 16 bits with blue in the top five, and the low byte first.
    Bgr565,
}

impl PixelFormat {
    /// Every format.
    pub const ALL: [Self; 9] = {
        use PixelFormat::*;
        [Bgra8, Rgba8, Argb8, Abgr8, Bgr8, Rgb8, Rgb565, Rgb565Be, Bgr565]
    };

    /// How many bytes a pixel takes.
    pub fn bytes_per_pixel(self) -> usize {
        match self {
            Self::Bgra8 | Self::Rgba8 | Self::Argb8 | Self::Abgr8 => 4,
            Self::Bgr8 | Self::Rgb8 => 3,
            Self::Rgb565 | Self::Rgb565Be | Self::Bgr565 => 2,
        }
    }

    /// For each byte of an 8-bit format, which byte of `0xAARRGGBB` it is, from the lowest.
    pub(super) fn byte_order(self) -> [u8; 4] {
        match self {
            Self::Rgba8 | Self::Rgb8 => [2, 1, 0, 3],
            Self::Argb8 => [3, 2, 1, 0],
            Self::Abgr8 => [3, 0, 1, 2],
            _ => [0, 1, 2, 3],
        }
    }

    /// The bytes of one pixel, at the start of the array. `threshold` is from [`threshold`].
    pub(super) fn encode(self, pixel: u32, threshold: u16) -> [u8; 4] {
        let bytes = pixel.to_le_bytes();
        if self.bytes_per_pixel() > 2 {
            return self.byte_order().map(|index| bytes[usize::from(index)]);
        }
        let [blue, green, red, _] = bytes.map(u16::from);
        let (top, bottom) = if self == Self::Bgr565 { (blue, red) } else { (red, blue) };
        let word = FIVE_BITS.reduce(top, threshold) << 11
            | SIX_BITS.reduce(green, threshold) << 5
            | FIVE_BITS.reduce(bottom, threshold);
        u32::from(if self == Self::Rgb565Be { word.swap_bytes() } else { word }).to_le_bytes()
    }
}

/// Reduces a channel from 8 bits to this many.
///
/// A screen shows a level by repeating its top bits below it. `value * gain + bias` takes those bits
/// away again and adds the threshold, so a colour that the screen can show exactly is never dithered.
/// The level is then in the top bits of 16, which is where vector multiplies leave it.
#[derive(Clone, Copy)]
pub(super) struct Depth(u16);

pub(super) const FIVE_BITS: Depth = Depth(5);
pub(super) const SIX_BITS: Depth = Depth(6);

impl Depth {
    #[inline(always)]
    pub(super) const fn gain(self) -> u16 {
        256 - (256 >> self.0)
    }

    pub(super) fn bias(self, threshold: u16) -> u16 {
        self.gain() + 256 * (threshold >> (self.0 - 4))
    }

    fn reduce(self, value: u16, threshold: u16) -> u16 {
        (value * self.gain() + self.bias(threshold)) >> (16 - self.0)
    }
}

/// The dithering's threshold at a pixel of the upright picture, from 0 to 15, by Bayer's matrix.
pub(super) fn threshold((x, y): (i32, i32)) -> u16 {
    const MATRIX: [[u16; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    MATRIX[(y & 3) as usize][(x & 3) as usize]
}
