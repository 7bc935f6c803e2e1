use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use temblor::{Display, NewNode};

use super::*;

/// Where the children of one panel, which fills a 200x200 window, end up.
fn places<const N: usize>(panel: impl IntoNode, children: [NewNode<Panel>; N]) -> [[f64; 4]; N] {
    let mut ui = Ui::new();
    let panel = ui.add(ui.root(), panel.grow(1.0));
    let children = children.map(|child| ui.add(panel, child));
    let screen = show(ui);
    children.map(|child| screen.bounds(child)).map(|r| [r.x0, r.y0, r.width(), r.height()])
}

fn any() -> NewNode<Panel> {
    Panel::column().into_node()
}

#[test]
fn a_column_stacks_and_stretches_inside_its_padding() {
    let found =
        places(Panel::column().padding(10.0).gap(5.0), [any().height(20.0), any().grow(1.0)]);
    assert_eq!(found, [[10.0, 10.0, 180.0, 20.0], [10.0, 35.0, 180.0, 155.0]]);
}

#[test]
fn a_row_shares_its_room_within_minimum_and_maximum() {
    let children =
        [any().grow(1.0).min_width(60.0), any().grow(9.0), any().grow(9.0).max_width(30.0)];
    assert_eq!(places(Panel::row(), children).map(|place| place[2]), [60.0, 110.0, 30.0]);
}

#[test]
fn a_size_in_pixels_is_kept_where_room_is_short() {
    let found = places(Panel::row(), [any().width(150.0), any().width(150.0)]);
    assert_eq!(found.map(|place| place[2]), [150.0, 150.0]);
}

#[test]
fn children_are_aligned_both_ways() {
    let children = [any().size(20.0, 20.0), any().size(20.0, 20.0).align_self(Align::End)];
    let found = places(Panel::row().align(Align::Center).justify(Justify::SpaceBetween), children);
    assert_eq!(found, [[0.0, 90.0, 20.0, 20.0], [180.0, 180.0, 20.0, 20.0]]);
}

#[test]
fn a_grid_fills_row_by_row() {
    let grid = Panel::grid([Track::Auto, Track::Px(50.0), Track::Share(1.0)]).gap(10.0);
    let found = places(grid, [any().size(30.0, 20.0), any(), any(), any().span(2, 1).height(8.0)]);
    let expected = [
        [0.0, 0.0, 30.0, 20.0],
        [40.0, 0.0, 50.0, 20.0],
        [100.0, 0.0, 100.0, 20.0],
        [0.0, 30.0, 90.0, 8.0],
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_stack_puts_its_children_in_one_place() {
    assert_eq!(places(Panel::stack(), [any(), any()]), [[0.0, 0.0, 200.0, 200.0]; 2]);
    let centred = places(Panel::stack().centered(), [any().size(20.0, 40.0)]);
    assert_eq!(centred, [[90.0, 80.0, 20.0, 40.0]]);
}

#[test]
fn a_pinned_child_takes_no_room_and_ignores_padding() {
    let corner = Pins { right: Some(5.0), bottom: Some(5.0), ..Pins::default() };
    let children =
        [any().at(3.0, 4.0).size(9.0, 9.0), any().pinned(corner).size(9.0, 9.0), any().height(1.0)];
    let found = places(Panel::column().padding(10.0).gap(7.0), children);
    assert_eq!(found, [[3.0, 4.0, 9.0, 9.0], [186.0, 186.0, 9.0, 9.0], [10.0, 10.0, 180.0, 1.0]]);
}

#[test]
fn a_badge_on_a_button_leaves_the_button_its_own_size() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("Inbox").align_self(Align::Start));
    let mut screen = show(ui);
    let before = screen.bounds(button);
    let corner = Pins { right: Some(0.0), top: Some(0.0), ..Pins::default() };
    let badge = screen.edit(|ui, _| ui.add(button, block(RED, 8.0, 8.0).pinned(corner)));
    assert_eq!(screen.bounds(button), before);
    assert_eq!(screen.bounds(badge).x1, before.x1);
}

#[test]
fn at_fractional_scales_edges_are_on_device_pixels_and_still_meet() {
    for scale in [1.1, 1.25, 1.5, 1.75] {
        let mut ui = Ui::new();
        let row = ui.add(ui.root(), Panel::row().height(10.0).margin(0.3));
        let cells: Vec<_> = (0..7).map(|_| ui.add(row, Panel::row().grow(1.0))).collect();
        let fills: Vec<_> = cells.iter().map(|&cell| ui.add(cell, any().grow(1.0))).collect();
        let screen = Harness::scaled(App::new(ui, ()), (200, 50), scale);
        let pixels = |node| screen.bounds(node).scale_from_origin(scale);
        for pair in fills.windows(2) {
            let (left, right) = (pixels(pair[0]), pixels(pair[1]));
            assert!((left.x1 - right.x0).abs() < 1e-6, "{left:?} and {right:?} at {scale}");
            assert!((left.x1 - left.x1.round()).abs() < 1e-6, "{left:?} at {scale}");
        }
    }
}

#[test]
fn lengths_that_are_not_finite_count_as_unset() {
    let odd = any().size(f64::NAN, 10.0).margin(f64::INFINITY).grow(f64::NAN);
    let found = places(Panel::column().padding(f64::NAN).gap(-5.0), [odd]);
    assert_eq!(found, [[0.0, 0.0, 200.0, 10.0]]);
}

#[test]
fn an_unchanged_style_runs_no_layout() {
    let mut ui = Ui::new();
    let panel = ui.add(ui.root(), Panel::column().gap(4.0));
    let mut screen = show(ui);
    let before = screen.app().stats().layouts;
    screen.edit(|ui, _| ui.restyle(panel, |style| style.gap = 4.0));
    assert_eq!(screen.app().stats().layouts, before);
    screen.edit(|ui, _| ui.restyle(panel, |style| style.gap = 5.0));
    assert_eq!(screen.app().stats().layouts, before + 1);
}

/// Applies one edit, chosen and aimed by its numbers.
fn apply(ui: &mut Ui, nodes: &mut Vec<NodeId>, (kind, a, b): (u8, usize, usize)) {
    nodes.retain(|&node| ui.contains(node));
    let (node, other, amount) = (nodes[a % nodes.len()], nodes[b % nodes.len()], (b % 90) as f64);
    let is_root = node == ui.root().id();
    match kind {
        0 => nodes.push(ui.add(node, Panel::row().padding(1.5).gap(3.0)).id()),
        1 => nodes.push(ui.insert(node, b % 3, Panel::column().grow(1.0)).id()),
        2 => nodes.push(ui.add(node, Panel::row().size(amount, 31.0)).id()),
        3 => nodes.push(ui.add(node, Label::new("one two three")).id()),
        4 => nodes.push(ui.add(node, Panel::stack().at(amount, 5.0)).id()),
        5 if !is_root => ui.remove(node),
        6 if !is_root => ui.set_visible(node, !ui.is_visible(node)),
        7 => _ = ui.move_to(node, other, b % 2),
        8 => ui.restyle(node, |style| style.width = amount.into()),
        9 => ui.restyle(node, |style| style.flow = [Flow::Row, Flow::Stack][b % 2].clone()),
        _ => {
            if let Some(label) = ui.downcast::<Label>(node) {
                ui[label].set_text("word ".repeat(b % 9));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn laying_out_edit_by_edit_equals_laying_out_once(
        edits in prop::collection::vec((0..12_u8, 0..999_usize, 0..999_usize), 1..50),
        scale in prop::sample::select(vec![1.0, 1.25, 1.5]),
    ) {
        let mut stepped = show(Ui::new());
        stepped.set_display(Display::logical((200.0, 200.0), scale));
        let mut ui = Ui::new();
        let (mut stepped_nodes, mut nodes) = (vec![stepped.ui().root().id()], vec![ui.root().id()]);
        for edit in edits {
            stepped.edit(|ui, _| apply(ui, &mut stepped_nodes, edit));
            apply(&mut ui, &mut nodes, edit);
        }
        let once = Harness::scaled(App::new(ui, ()), (200, 200), scale);
        for (one, other) in stepped_nodes.into_iter().zip(nodes) {
            if once.ui().contains(other) && once.ui().is_shown(other) {
                prop_assert_eq!(stepped.bounds(one), once.bounds(other));
            }
        }
    }
}
