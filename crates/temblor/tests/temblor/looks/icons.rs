use temblor::paint::kurbo::Shape as _;

use super::*;

#[test]
fn every_icon_of_lucide_can_be_read_and_stays_on_its_grid() {
    assert!(
        lucide::ALL.len() > 1500
            && lucide::ALL.is_sorted_by_key(|(name, _)| name.replace('_', "-"))
    );
    for (name, icon) in lucide::ALL {
        let Icon::SvgPath(data) = icon else { panic!("{name} is {icon:?}") };
        let bounds = BezPath::from_svg(data)
            .unwrap_or_else(|error| panic!("{name}: {error}"))
            .bounding_box();
        assert!(Rect::new(-0.5, -0.5, 24.5, 24.5).contains_rect(bounds), "{name} spans {bounds:?}");
    }
}

#[test]
fn path_data_is_drawn_on_a_grid_of_24_and_bad_data_draws_nothing() {
    let drawn = |data| {
        let painter = Painter::new("Icon", move |view, canvas| {
            Icon::SvgPath(data).paint_scaled(view, canvas, view.rect(), BLUE)
        });
        show(painter.size(48.0, 48.0))
    };
    let line = drawn("M6 12H18");
    assert_eq!([28, 33, 55, 60].map(|x| line.pixel(x, 44) == BLUE), [false, true, true, false]);
    assert_eq!(colors_on(&drawn("not a path")).len(), 1);
}
