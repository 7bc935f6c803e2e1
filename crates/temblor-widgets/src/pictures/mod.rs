//! Widgets that show a picture, or draw one.

mod fit;
mod icon;
mod image;
mod nine_slice;
mod painter;
mod picture;
#[cfg(feature = "svg")]
mod svg_pixels;

pub use fit::Fit;
pub use icon::Icon;
pub use image::Image;
pub use nine_slice::NineSlice;
pub use painter::{Keyed, Painter, Pointed};
pub use picture::Picture;
