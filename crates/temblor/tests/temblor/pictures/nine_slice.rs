use temblor::prelude::*;

use super::{BLUE, RED};
use crate::showcase::showcase;

/// Red corners and blue edges, two pixels wide, around a white middle.
fn frame() -> Bitmap {
    let outer = |at: u32| usize::from(!(2..4).contains(&at));
    Bitmap::from_fn(6, 6, |x, y| [Color::WHITE, BLUE, RED][outer(x) + outer(y)])
}

#[test]
fn the_corners_keep_their_size_and_no_slice_bleeds_into_the_next() {
    let (mut screen, panel) =
        showcase(NineSlice::new(frame(), 2.0).with_zoom(3.0).size(100.0, 50.0));
    assert_eq!([25, 26, 113, 114].map(|x| screen.pixel(x, 25)), [RED, BLUE, BLUE, RED]);
    assert_eq!(
        [25, 26, 63, 64].map(|y| screen.pixel(70, y)),
        [BLUE, Color::WHITE, Color::WHITE, BLUE]
    );
    let label = screen.edit(|ui, _| ui.add(panel, Label::new("Inside")));
    assert_eq!(screen.bounds(label).origin(), Point::new(26.0, 26.0));
}

#[test]
fn slices_and_sizes_that_make_no_sense_still_cover_the_panel_and_no_more() {
    for slices in [0.0, -4.0, 100.0, f64::NAN] {
        let panel = NineSlice::new(frame(), slices).with_zoom(9.0).padding(0.0).size(10.0, 10.0);
        let (screen, _) = showcase(panel);
        let blank =
            [19, 20, 29, 30].map(|at| screen.pixel(at, at) == Theme::light().colors.background);
        assert_eq!(blank, [true, false, false, true], "slices of {slices}");
    }
}

#[test]
fn a_panel_that_is_moved_scaled_or_turned_has_no_seams() {
    for color in [BLUE, BLUE.with_alpha(0.5)] {
        let panel = NineSlice::new(Bitmap::from_fn(6, 6, |_, _| color), 2.0).with_zoom(20.0);
        let (mut screen, panel) = showcase(panel.size(120.0, 120.0));
        let expected = screen.pixel(80, 80);
        let still = Transform::IDENTITY;
        for transform in [still.moved(0.5, 0.3), still.scaled(1.07), still.rotated(17.0)] {
            screen.edit(|ui, _| ui.set_transform(panel, transform));
            let picture = screen.screenshot();
            for (x, y) in (45..115).flat_map(|x| (45..115).map(move |y| (x, y))) {
                assert_eq!(picture.color_at(x, y), expected, "{transform:?} at {x}, {y}");
            }
        }
    }
}
