//! Flows and grids with more children than `f32` can add up.

use temblor::prelude::*;
use temblor::{Display, NewNode};

/// Lays out `container` in a scroll view, with a child for each number and a last panel after it.
/// It gives the places of the container, of that panel and of the children.
fn lay_out(
    container: NewNode<Panel>,
    count: usize,
    child: impl Fn(usize) -> NewNode<Panel>,
) -> (Rect, Rect, Vec<Rect>) {
    let mut ui = Ui::new();
    let (root, is_row) = (ui.root(), container.style.flow == Flow::Row && !container.style.wrap);
    let view = ScrollView::new("View");
    let view = ui.add(root, if is_row { view.horizontal() } else { view }.grow(1.0));
    let container = ui.add(view, container);
    let children: Vec<_> = (0..count).map(|index| ui.add(container, child(index))).collect();
    let after = ui.add(view, Panel::column().size(10.0, 10.0));
    let mut app = App::new(ui, ());
    app.set_display(root, Display::new(200, 200));
    app.prepare_frame(root, std::time::Duration::ZERO);
    let ui = app.ui();
    (ui.bounds(container), ui.bounds(after), children.iter().map(|&it| ui.bounds(it)).collect())
}

fn tile(_: usize) -> NewNode<Panel> {
    Panel::column().size(100.0, 33.3)
}

fn assert_stacked(places: &[Rect], per_row: usize, pitch: f64) {
    for (index, place) in places.iter().enumerate() {
        let row = (index / per_row) as f64;
        assert!((place.y0 - row * pitch).abs() <= 0.51, "child {index} is at {place:?}");
        let below = places.get(index + per_row);
        assert!(below.is_none_or(|below| below.y0 == place.y1), "{place:?} and {below:?}");
    }
}

#[test]
fn a_hundred_thousand_panels_in_a_column_meet_and_add_up() {
    let (column, after, places) = lay_out(Panel::column().into_node(), 100_000, tile);
    assert_stacked(&places, 1, 33.3);
    assert_eq!([places[99_999].y1, column.y1, after.y0], [3_330_000.0; 3]);
}

#[test]
fn a_long_row_meets_and_adds_up() {
    let child = |_| Panel::column().width(33.3);
    let (row, after, places) = lay_out(Panel::row().into_node(), 30_000, child);
    assert!(places.windows(2).all(|pair| pair[0].x1 == pair[1].x0));
    assert_eq!([places[29_999].x1, row.x1, after.x0], [999_000.0; 3]);
}

#[test]
fn the_lines_of_a_long_wrapped_row_meet_and_add_up() {
    let (row, after, places) = lay_out(Panel::row().wrap_children(), 40_000, tile);
    assert_stacked(&places, 2, 33.3);
    assert_eq!([places[39_999].y1, row.y1, after.y0], [666_000.0; 3]);
}

#[test]
fn gaps_margins_and_padding_count_in_a_long_column() {
    let column = Panel::column().gap(0.7).padding(5.0).justify(Justify::Center);
    let (column, _, places) = lay_out(column, 20_000, |index| tile(index).margin((0.0, 0.5)));
    assert_eq!((places[0].y0, places[19_999].y1, column.y1), (6.0, 700_004.0, 700_009.0));
}

#[test]
fn every_row_of_a_long_grid_is_placed() {
    for rows in [12_000, 120_000] {
        let (grid, after, places) = lay_out(Panel::grid([Track::Auto]).into_node(), rows, tile);
        assert_stacked(&places, 1, 33.3);
        assert_eq!([places[rows - 1].y1, grid.y1, after.y0], [(rows as f64 * 33.3).round(); 3]);
    }
}

#[test]
fn a_long_grid_repeats_what_a_short_one_does_with_the_same_spans() {
    // Four rows: a heading, a tall cell beside two pairs, and a row of mixed alignments.
    let child = |index: usize| match index % 9 {
        0 => Panel::column().span(3, 1).height(10.0),
        1 => Panel::column().span(1, 2).size(30.0, 70.0),
        2 | 4 => Panel::column().height(20.0),
        6 => Panel::column().height(8.0).align_self(Align::End),
        7 => Panel::column().height(24.0).margin(2.0),
        _ => Panel::column().into_node(),
    };
    let grid = || Panel::grid([Track::Auto, Track::Px(50.0), Track::Share(1.0)]).gap(4.0);
    let (short, _, pattern) = lay_out(grid(), 9, child);
    let (long, _, places) = lay_out(grid(), 9 * 3_000, child);
    let pitch = short.height() + 4.0;
    for (index, &place) in places.iter().enumerate() {
        let expected = pattern[index % 9] + Vec2::new(0.0, (index / 9) as f64 * pitch);
        assert_eq!(place, expected, "child {index}");
    }
    assert_eq!(long.height(), 3_000.0 * pitch - 4.0);
}
