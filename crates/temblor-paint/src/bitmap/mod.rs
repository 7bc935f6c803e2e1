mod codecs;
mod decode;
mod filmstrip;
mod format;
mod profile;
mod samples;
#[cfg(feature = "svg")]
mod svg;

use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

pub use filmstrip::Filmstrip;
use kurbo::Size;
#[cfg(feature = "svg")]
pub use svg::Svg;

use crate::Color;

const READABLE: &str = "PNG, JPEG, GIF, WebP, BMP or ICO";

/// A picture in memory. Clones share their pixels.
#[derive(Clone)]
pub struct Bitmap {
    width: u32,
    height: u32,
    pixels: Arc<[u32]>,
    opaque: bool,
}

/// How a [`Bitmap`] is read when it is drawn at another size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sampling {
    /// Blends neighbouring pixels, for photographs.
    #[default]
    Smooth,
    /// Takes the nearest pixel, for pixel art.
    Nearest,
}

/// Why a picture could not be made, read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BitmapError {
    /// The pixels given do not match the size given.
    #[error("a {width}x{height} picture cannot be made of {bytes} bytes, at 4 to a pixel")]
    WrongLength {
        /// The width given.
        width: u32,
        /// The height given.
        height: u32,
        /// The number of bytes given.
        bytes: usize,
    },
    /// The picture has more than [`Bitmap::MAX_PIXELS`], or than the limit that was given.
    #[error("a {width}x{height} picture is over the limit of {limit} pixels")]
    TooLarge {
        /// Its width.
        width: u32,
        /// Its height.
        height: u32,
        /// The most pixels that it could have had.
        limit: u64,
    },
    /// The frames of an animation have more pixels in all than the limit.
    #[error("{frames} frames of {width}x{height} are over the limit of {limit} pixels in all")]
    TooLong {
        /// How many frames it took to pass the limit.
        frames: usize,
        /// The width of a frame.
        width: u32,
        /// The height of a frame.
        height: u32,
        /// The most pixels that they could have had.
        limit: u64,
    },
    /// The animation has more than [`Filmstrip::MAX_FRAMES`].
    #[error("the animation is over the limit of {} frames", Filmstrip::MAX_FRAMES)]
    TooManyFrames,
    /// The file could not be read, or is over [`Bitmap::MAX_FILE_BYTES`].
    #[error("cannot read {}: {source}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        source: io::Error,
    },
    /// The bytes do not start as any kind of picture that can be read.
    #[error("the file is not a {READABLE} picture")]
    UnknownFormat,
    /// The bytes are in a known format that cannot be read.
    #[error("{format} files cannot be shown; save the picture as {READABLE}")]
    Unsupported {
        /// The format's name, such as "HEIC".
        format: &'static str,
    },
    /// The bytes are an SVG, which is not a bitmap.
    #[cfg_attr(
        feature = "svg",
        error("an SVG is not a bitmap; read it as an `Svg` or a `Picture`")
    )]
    #[cfg_attr(not(feature = "svg"), error("SVG pictures need the `svg` feature"))]
    Vector,
    /// The bytes are not a whole GIF, WebP, BMP or ICO.
    #[error("cannot read the {format}: {cause}")]
    Damaged {
        /// The format's name.
        format: &'static str,
        /// What is wrong with the file.
        cause: String,
    },
    /// The bytes are not a whole JPEG.
    #[error("cannot read the JPEG: {0}")]
    Jpeg(String),
    /// The bytes are not an SVG that can be shown.
    #[cfg(feature = "svg")]
    #[error("cannot read the SVG: {0}")]
    Svg(String),
    /// The bytes are not a whole PNG.
    #[error("cannot read the PNG: {0}")]
    Png(#[from] png::DecodingError),
    /// The picture could not be written as a PNG.
    #[error("cannot write the picture: {0}")]
    Write(#[from] png::EncodingError),
}

impl Bitmap {
    /// A picture from rows of premultiplied `0xAARRGGBB` pixels.
    pub fn from_pixels(
        width: u32,
        height: u32,
        pixels: impl Into<Arc<[u32]>>,
    ) -> Result<Self, BitmapError> {
        let pixels = pixels.into();
        if pixels.len() as u64 != u64::from(width) * u64::from(height) {
            return Err(BitmapError::WrongLength { width, height, bytes: pixels.len() * 4 });
        }
        let opaque = pixels.iter().all(|pixel| pixel >> 24 == 255);
        Ok(Self { width, height, pixels, opaque })
    }

    /// A picture from rows of red, green, blue and straight alpha bytes.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Result<Self, BitmapError> {
        let (pixels, []) = bytes.as_chunks() else {
            return Err(BitmapError::WrongLength { width, height, bytes: bytes.len() });
        };
        let pixels = pixels.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a).to_pixel());
        Self::from_pixels(width, height, pixels.collect::<Arc<[u32]>>())
    }

    /// A picture whose colour at column `x` and row `y` is `color(x, y)`.
    pub fn from_fn(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Self {
        let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let pixels: Arc<[u32]> = points.map(|(x, y)| color(x, y).to_pixel()).collect();
        Self::from_pixels(width, height, pixels).expect("there is one pixel for each point")
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        Size::new(self.width.into(), self.height.into())
    }

    /// The rows of premultiplied `0xAARRGGBB` pixels.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The colour of one pixel.
    ///
    /// # Panics
    ///
    /// If the pixel is outside the picture.
    #[track_caller]
    pub fn color_at(&self, x: u32, y: u32) -> Color {
        assert!(x < self.width && y < self.height, "({x}, {y}) is outside {self:?}");
        Color::from_pixel(self.pixels[y as usize * self.width as usize + x as usize])
    }

    /// Whether nothing shows through it.
    pub fn is_opaque(&self) -> bool {
        self.opaque
    }

    /// The rows as red, green, blue and straight alpha bytes.
    pub fn to_rgba(&self) -> Vec<u8> {
        let colors = self.pixels.iter().map(|&pixel| Color::from_pixel(pixel));
        colors.flat_map(|color| [color.r, color.g, color.b, color.a]).collect()
    }

    /// Writes it as a PNG.
    pub fn write_png(&self, writer: impl Write) -> Result<(), BitmapError> {
        self.write_png_with(writer, png::Compression::default())
    }

    fn write_png_with(
        &self,
        writer: impl Write,
        compression: png::Compression,
    ) -> Result<(), BitmapError> {
        let mut encoder = png::Encoder::new(writer, self.width, self.height);
        encoder.set_compression(compression);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.to_rgba())?;
        Ok(writer.finish()?)
    }
}

impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.height) == (other.width, other.height)
            && (Arc::ptr_eq(&self.pixels, &other.pixels) || self.pixels == other.pixels)
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}x{} bitmap", self.width, self.height)
    }
}
