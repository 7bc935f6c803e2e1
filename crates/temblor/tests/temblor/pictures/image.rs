use temblor::accesskit::Role;
use temblor::prelude::*;

use super::{BLUE, RED};
use crate::showcase::{Showcase, showcase};

/// 40x20: red on the left, and blue on the right.
fn flag() -> Image {
    Image::new("Flag", Bitmap::from_fn(40, 20, |x, _| if x < 20 { RED } else { BLUE }))
}

/// The rectangle around all that is drawn, from the widget's corner.
fn drawn(screen: &Showcase) -> Option<Rect> {
    let points = (0..200).flat_map(|y| (0..200).map(move |x| (x, y)));
    let inked = points.filter(|&(x, y)| screen.pixel(x, y) != Theme::light().colors.background);
    let pixel =
        |(x, y)| Rect::from_origin_size((f64::from(x) - 20.0, f64::from(y) - 20.0), (1.0, 1.0));
    inked.map(pixel).reduce(|all, one| all.union(one))
}

#[test]
fn each_fit_sizes_the_picture_in_its_own_way_and_none_spills() {
    for (fit, side, expected) in [
        (Fit::Contain, 80.0, Rect::new(0.0, 20.0, 80.0, 60.0)),
        (Fit::Cover, 80.0, Rect::new(0.0, 0.0, 80.0, 80.0)),
        (Fit::Stretch, 80.0, Rect::new(0.0, 0.0, 80.0, 80.0)),
        (Fit::Natural, 80.0, Rect::new(20.0, 30.0, 60.0, 50.0)),
        (Fit::Natural, 24.0, Rect::new(0.0, 2.0, 24.0, 22.0)),
        (Fit::Shrink, 80.0, Rect::new(20.0, 30.0, 60.0, 50.0)),
        (Fit::Shrink, 24.0, Rect::new(0.0, 6.0, 24.0, 18.0)),
    ] {
        assert_eq!(
            drawn(&showcase(flag().with_fit(fit).size(side, side)).0),
            Some(expected),
            "{fit:?}"
        );
    }
}

#[test]
fn given_only_a_width_or_only_a_height_it_keeps_its_proportions() {
    for (image, expected) in [
        (flag().into_node(), (40.0, 20.0)),
        (flag().width(20.0), (20.0, 10.0)),
        (flag().width(120.0), (120.0, 60.0)),
        (flag().height(60.0), (120.0, 60.0)),
        (flag().max_width(20.0), (20.0, 10.0)),
    ] {
        let (screen, image) = showcase(image);
        assert_eq!(screen.bounds(image).size(), expected.into());
    }
}

#[test]
fn nearest_sampling_keeps_edges_hard_and_smooth_sampling_blends_them() {
    let at_the_seam =
        |sampling| showcase(flag().with_sampling(sampling).size(160.0, 80.0)).0.pixel(99, 50);
    assert_eq!(at_the_seam(Sampling::Nearest), RED);
    assert!(at_the_seam(Sampling::Smooth).b > 50);
}

#[test]
fn with_no_size_nothing_is_drawn_and_all_returns_with_the_size() {
    let (mut screen, image) = showcase(flag().size(40.0, 20.0));
    let before = screen.screenshot();
    screen.edit(|ui, _| ui.restyle(image, |style| style.width = 0.0.into()));
    assert_eq!(drawn(&screen), None);
    screen.edit(|ui, _| ui.restyle(image, |style| style.width = 40.0.into()));
    screen.resize((0, 0));
    screen.resize((400, 400));
    assert_eq!(screen.screenshot(), before);
    screen.edit(|ui, _| ui[image].set_picture(Bitmap::from_fn(0, 0, |_, _| RED)));
    assert_eq!(drawn(&screen), None);
}

#[test]
fn a_broken_picture_has_a_placeholder_and_an_error_until_it_is_replaced() {
    let (mut screen, image) = showcase(Image::new("Photo", Bitmap::decode(b"a letter")));
    let message = "the file is not a PNG, JPEG, GIF, WebP, BMP or ICO picture";
    assert_eq!(screen.ui()[image].error().unwrap().to_string(), message);
    assert_eq!(screen.find("Photo").description().as_deref(), Some(message));
    assert_eq!(drawn(&screen), Some(Rect::new(0.0, 0.0, 64.0, 64.0)));
    screen.edit(|ui, _| ui[image].set_picture(Bitmap::from_fn(4, 4, |_, _| RED)));
    assert_eq!((screen.find("Photo").role(), screen.pixel(21, 21)), (Role::Image, RED));
    assert_eq!(screen.bounds(image).width(), 4.0);
}
