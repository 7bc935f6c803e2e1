//! Widgets that show a picture, or draw one.

mod icon;
mod image;
mod nine_slice;
mod painter;

pub use icon::Icon;
pub use image::{Fit, Image, Picture};
pub use nine_slice::NineSlice;
pub use painter::{Keyed, Painter, Pointed};
