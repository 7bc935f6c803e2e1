//! Pictures.

use temblor::paint::{Bitmap, Color, Sampling};
use temblor::{Fit, Image, NineSlice};

use crate::Catalog;
use crate::catalog::layout::insets;
use crate::describe::Description;
use crate::describe::codec::{bitmap, choice, distance, number, picture};

const RESIZED: &str = "How pixels are read when it is resized.";
const FAMILY: &str = "Pictures";

pub(super) fn register(catalog: &mut Catalog) {
    let fit = choice([
        ("contain", Fit::Contain),
        ("cover", Fit::Cover),
        ("stretch", Fit::Stretch),
        ("natural", Fit::Natural),
        ("shrink", Fit::Shrink),
    ]);
    let sampling = choice([("smooth", Sampling::Smooth), ("nearest", Sampling::Nearest)]);
    let (blank, frame) = (checkerboard(), checkerboard());
    catalog.register(
        Description::new("image", "Shows a picture.", move || Image::new("", blank.clone()))
            .family(FAMILY)
            .given("source", "The picture's file.", picture(), Image::set_picture)
            .text(
                "label",
                "What screen readers call it. Without one they pass it by.",
                Image::label,
                Image::set_label,
            )
            .property("fit", "How the picture is sized to it.", fit, Image::fit, Image::set_fit)
            .property("sampling", RESIZED, sampling.clone(), Image::sampling, Image::set_sampling)
            .property(
                "radius",
                "The radius of its corners.",
                distance(),
                Image::radius,
                Image::set_radius,
            )
            .sample("size", [64.0, 64.0]),
    );
    catalog.register(
        Description::new(
            "nine_slice",
            "A panel framed by a picture whose corners keep their size.",
            move || NineSlice::new(frame.clone(), 0.0),
        )
        .family(FAMILY)
        .container()
        .given("source", "The picture's file.", bitmap(), NineSlice::set_bitmap)
        .property(
            "slices",
            "How far in from its edges the picture is cut.",
            insets(distance()),
            NineSlice::slices,
            NineSlice::set_slices,
        )
        .property(
            "zoom",
            "How much the corners are enlarged.",
            number(0.01..=100.0),
            NineSlice::zoom,
            NineSlice::set_zoom,
        )
        .property("sampling", RESIZED, sampling, NineSlice::sampling, NineSlice::set_sampling)
        .sample("slices", 8.0)
        .sample("size", [160.0, 96.0]),
    );
}

/// What shows until a picture is given.
fn checkerboard() -> Bitmap {
    Bitmap::from_fn(32, 32, |x, y| {
        Color::rgba(128, 128, 128, if (x / 8 + y / 8) % 2 == 0 { 64 } else { 128 })
    })
}
