use std::path::Path;
use std::sync::Arc;

#[cfg(feature = "svg")]
use temblor_core::paint::Svg;
use temblor_core::paint::{Bitmap, BitmapError, Size};

/// What an [`Image`](crate::Image) shows. A [`Bitmap`] converts into it, and so does the result of reading one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Picture {
    /// Pixels. At its natural size, each is a logical pixel.
    Bitmap(Bitmap),
    /// A vector picture, which is drawn anew for each size.
    #[cfg(feature = "svg")]
    Svg(Svg),
    /// A picture that could not be read, and why.
    Broken(Arc<BitmapError>),
}

impl Picture {
    /// Reads the bytes of a file in any format that a [`Bitmap`] reads, or with the `svg` feature, of an SVG.
    pub fn decode(bytes: &[u8]) -> Result<Self, BitmapError> {
        match Bitmap::decode(bytes) {
            #[cfg(feature = "svg")]
            Err(BitmapError::Vector) => Svg::decode(bytes).map(Self::Svg),
            bitmap => bitmap.map(Self::Bitmap),
        }
    }

    /// Reads a file, as [`decode`](Self::decode) does.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BitmapError> {
        match Bitmap::open(&path) {
            #[cfg(feature = "svg")]
            Err(BitmapError::Vector) => Svg::open(path).map(Self::Svg),
            bitmap => bitmap.map(Self::Bitmap),
        }
    }

    /// Its natural size, in logical pixels.
    pub fn size(&self) -> Size {
        match self {
            Self::Bitmap(bitmap) => bitmap.size(),
            #[cfg(feature = "svg")]
            Self::Svg(svg) => svg.size(),
            Self::Broken(_) => Size::new(64.0, 64.0),
        }
    }
}

impl From<Bitmap> for Picture {
    fn from(bitmap: Bitmap) -> Self {
        Self::Bitmap(bitmap)
    }
}

#[cfg(feature = "svg")]
impl From<Svg> for Picture {
    fn from(svg: Svg) -> Self {
        Self::Svg(svg)
    }
}

impl<P: Into<Picture>> From<Result<P, BitmapError>> for Picture {
    fn from(result: Result<P, BitmapError>) -> Self {
        result.map_or_else(|error| Self::Broken(Arc::new(error)), Into::into)
    }
}
