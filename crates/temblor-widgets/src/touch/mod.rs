//! Containers that are made for fingers.

mod carousel;
mod zoom_view;

pub use carousel::{Carousel, CarouselBuilder};
pub use zoom_view::{ZoomView, ZoomViewBuilder};
