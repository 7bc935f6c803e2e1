//! Widgets that show a picture, or draw one.

mod fit;
mod icon;
mod icon_pixels;
mod image;
mod nine_slice;
mod painter;
mod picture;
#[cfg(feature = "svg")]
mod svg_pixels;

pub use fit::Fit;
pub use icon::Icon;
pub use image::{Image, ImageBuilder};
pub use nine_slice::{NineSlice, NineSliceBuilder};
pub use painter::{Keyed, Painter, PainterBuilder, Pointed};
pub use picture::Picture;
