//! Widgets that are made for fingers.

mod carousel;
mod keyboard;
mod zoom_view;

pub use carousel::{Carousel, CarouselBuilder};
pub use keyboard::{
    KeyboardKind, KeyboardLanguage, KeyboardRequest, ScreenKeyboard, ScreenKeyboardBuilder,
};
pub use zoom_view::{ZoomView, ZoomViewBuilder};
