//! Pictures.

use temblor::paint::{Bitmap, Color};
use temblor::{Fit, Image, NineSlice};

use super::gestures::clickable;
use crate::Catalog;
use crate::describe::Description;
use crate::describe::codec::{bitmap, choice, picture};

pub(super) const FAMILY: &str = "Pictures";

scene_values! {
    Fit => choice([
        ("contain", Self::Contain),
        ("cover", Self::Cover),
        ("stretch", Self::Stretch),
        ("natural", Self::Natural),
        ("shrink", Self::Shrink),
    ]),
}

pub(super) fn register(catalog: &mut Catalog) {
    let (blank, frame) = (checkerboard(), checkerboard());
    catalog.register(clickable(
        Description::new("image", "Shows a picture.", move || Image::new("", blank.clone()))
            .family(FAMILY)
            .given("source", "The picture's file.", picture(), Image::set_picture)
            .declared()
            .sample("size", [64.0, 64.0]),
    ));
    catalog.register(clickable(
        Description::new(
            "nine_slice",
            "A panel framed by a picture whose corners keep their size.",
            move || NineSlice::new(frame.clone(), 0.0),
        )
        .family(FAMILY)
        .container()
        .given("source", "The picture's file.", bitmap(), NineSlice::set_bitmap)
        .declared()
        .sample("slices", 8.0)
        .sample("size", [160.0, 96.0]),
    ));
}

/// What shows until a picture is given.
pub(super) fn checkerboard() -> Bitmap {
    Bitmap::from_fn(32, 32, |x, y| {
        Color::rgba(128, 128, 128, if (x / 8 + y / 8) % 2 == 0 { 64 } else { 128 })
    })
}
