//! Widgets that show a picture, or draw one.

mod icon;
mod image;
mod painter;

pub use icon::Icon;
pub use image::{Fit, Image, Picture};
pub use painter::{Keyed, Painter, Pointed};
