//! Content that does not fit stays within the user's reach.

use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{MAX_DEPTH, NewNode, Overflow};

use super::assert_looks;

fn add_lines(ui: &mut Ui, parent: impl Into<NodeId>, count: usize) {
    let parent = parent.into();
    for line in 1..=count {
        ui.add(parent, Label::new(format!("Line {line}")));
    }
}

fn show(ui: Ui) -> Harness<()> {
    Harness::new(App::new(ui, ()), (300, 300))
}

fn column() -> NewNode<Panel> {
    Panel::column().into_node()
}

/// Builds a container in the given node, and gives the node that takes the content.
type Build = fn(&mut Ui, NodeId) -> NodeId;

fn nest(ui: &mut Ui, parent: NodeId, outer: impl IntoNode, inner: impl IntoNode) -> NodeId {
    let outer = ui.add(parent, outer.grow(1.0));
    ui.add(outer, inner).id()
}

const CONTAINERS: [(&str, Build); 11] = [
    ("row splitter", |ui, parent| nest(ui, parent, Splitter::row("Split"), column())),
    ("column splitter", |ui, parent| nest(ui, parent, Splitter::column("Split"), column())),
    ("tabs", |ui, parent| nest(ui, parent, Tabs::new("Tabs"), column())),
    ("screens", |ui, parent| nest(ui, parent, ScreenStack::new(), column())),
    ("section", |ui, parent| nest(ui, parent, Collapsible::new("Section").open(), column())),
    ("column", |ui, parent| ui.add(parent, column().grow(1.0)).id()),
    ("row", |ui, parent| nest(ui, parent, Panel::row(), column().grow(1.0))),
    ("stack", |ui, parent| nest(ui, parent, Panel::stack(), column())),
    ("grid", |ui, parent| nest(ui, parent, Panel::grid([Track::Share(1.0)]), column())),
    ("view in a cell", |ui, parent| {
        nest(ui, parent, Panel::grid([Track::Share(1.0)]), ScrollView::new("View"))
    }),
    ("tabs in a pane", |ui, parent| {
        let tabs = nest(ui, parent, Splitter::row("Split"), Tabs::new("Tabs"));
        ui.add(tabs, column()).id()
    }),
];

#[test]
fn a_growing_container_leaves_the_status_bar_at_the_bottom_and_scrolls() {
    for (name, build) in CONTAINERS {
        for depth in 0..3 {
            let mut ui = Ui::new();
            let root = ui.root().id();
            let page = (0..depth).fold(root, |parent, _| ui.add(parent, column().grow(1.0)).id());
            let content = build(&mut ui, page);
            add_lines(&mut ui, content, 30);
            ui.add(content, Button::new("Last"));
            ui.add(page, Label::new("Ready"));
            let mut screen = show(ui);
            let status = screen.bounds("Ready");
            assert_eq!(status.y1, 300.0, "{name} at depth {depth}");

            screen.scroll((100.0, 150.0), (0.0, 5000.0));
            assert_eq!(screen.bounds("Last").y1, status.y0, "{name} at depth {depth}");
            screen.scroll((100.0, 150.0), (0.0, -5000.0));
            assert!(screen.bounds("Line 1").y0 >= 0.0, "{name} at depth {depth}");
            screen.keys("Shift+Tab");
            assert_eq!(screen.bounds("Last").y1, status.y0, "{name} at depth {depth}, by Tab");
            assert_eq!(screen.bounds("Ready"), status);
            assert_eq!(screen.screenshot(), screen.full_repaint());
        }
    }
}

#[test]
fn a_container_that_has_room_again_is_as_if_it_had_never_scrolled() {
    for (name, build) in CONTAINERS {
        let make = |size| {
            let mut ui = Ui::new();
            let root = ui.root().id();
            let content = build(&mut ui, root);
            add_lines(&mut ui, content, 20);
            ui.add(root, Label::new("Ready"));
            Harness::new(App::new(ui, ()), size)
        };
        let (mut screen, roomy) = (make((200, 200)), make((200, 500)));
        screen.scroll((100.0, 100.0), (0.0, 90.0));
        screen.resize((200, 500));
        assert!(screen.screenshot() == roomy.screenshot(), "{name}");
        let ui = screen.ui();
        assert!(ui.subtree(ui.root()).iter().all(|&it| ui.style(it).overflow != Overflow::Auto));
    }
}

#[test]
fn growing_panels_that_fit_keep_the_room_that_their_content_needs() {
    let mut ui = Ui::new();
    let [full, empty] = [(); 2].map(|()| ui.add(ui.root(), column().grow(1.0)));
    ui.add(full, column().height(220.0));
    let screen = show(ui);
    assert_eq!((screen.bounds(full).height(), screen.bounds(empty).height()), (220.0, 80.0));
}

#[test]
fn a_view_in_the_cell_of_a_grid_that_does_not_grow_takes_the_room_that_is_left() {
    let mut ui = Ui::new();
    let grid = ui.add(ui.root(), Panel::grid([Track::Auto, Track::Share(1.0)]));
    ui.add(grid, Label::new("Log"));
    let view = ui.add(grid, ScrollView::new("View"));
    add_lines(&mut ui, view, 30);
    ui.add(ui.root(), Label::new("Ready"));
    assert_eq!(show(ui).bounds("Ready").y1, 300.0);
}

#[test]
fn a_page_that_is_one_long_label_scrolls_to_its_end() {
    let mut ui = Ui::new();
    let tabs = ui.add(ui.root(), Tabs::new("Tabs").grow(1.0));
    let text = ui.add(tabs, Label::new(["line"; 40].join("\n")));
    let mut screen = show(ui);
    screen.scroll((100.0, 150.0), (0.0, 5000.0));
    assert_eq!((screen.bounds(text).height(), screen.bounds(text).y1), (784.0, 300.0));
}

#[test]
fn a_pane_with_only_text_takes_the_focus_so_that_keys_scroll_it() {
    let mut ui = Ui::new();
    let root = ui.root().id();
    let pane = nest(&mut ui, root, Splitter::row("Split"), column());
    add_lines(&mut ui, pane, 30);
    let mut screen = show(ui);
    screen.keys("Tab Down");
    assert_eq!(screen.ui().scroll(pane).y, 40.0);
    screen.keys("End");
    assert_eq!(screen.bounds("Line 30").y1, 300.0);
}

#[test]
fn a_section_that_scrolls_is_shut_by_space_and_scrolls_again_when_it_opens() {
    let mut ui = Ui::new();
    let section = ui.add(ui.root(), Collapsible::new("Section").open().grow(1.0));
    add_lines(&mut ui, section, 30);
    ui.add(ui.root(), Label::new("Ready"));
    let mut screen = show(ui);
    screen.keys("Tab Space");
    screen.play_until_still();
    assert_eq!(screen.bounds("Ready").y0, 32.0);
    screen.keys("Space");
    screen.play_until_still();
    screen.keys("End");
    assert_eq!((screen.bounds("Line 30").y1, screen.bounds("Ready").y1), (280.0, 300.0));
}

#[test]
fn tabs_that_overflow_each_other_to_the_depth_limit_are_laid_out() {
    let mut ui = Ui::new();
    let root = ui.root().id();
    let deepest =
        (0..MAX_DEPTH).fold(root, |parent, _| ui.add(parent, Tabs::new("").grow(1.0)).id());
    assert_eq!(show(ui).bounds(deepest).width(), 300.0);
}

#[test]
fn a_page_that_is_a_little_too_wide_for_its_tabs_but_not_for_the_window_is_left_alone() {
    let mut ui = Ui::new();
    let tabs = ui.add(ui.root(), Tabs::new("Tabs").margin(20.0));
    ui.add(tabs, column().size(270.0, 50.0));
    assert_eq!(show(ui).ui().style(tabs).overflow, Overflow::Visible);
}

fn tall_window() -> Harness<()> {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), column().padding(10.0));
    add_lines(&mut ui, page, 30);
    ui.add(page, Button::new("Last"));
    show(ui)
}

#[test]
fn a_window_scrolls_to_its_end_in_every_way() {
    let ways: [fn(&mut Harness<()>) -> bool; 7] = [
        |screen| screen.scroll((150.0, 5.0), (0.0, 5000.0)),
        |screen| screen.drag((295.0, 20.0), (295.0, 299.0)),
        |screen| screen.click((295.0, 290.0)),
        |screen| screen.keys("End"),
        |screen| screen.keys("PageDown PageDown"),
        |screen| screen.touch((100.0, 290.0)) && screen.slide((100.0, -200.0)) && screen.release(),
        |screen| {
            let root = screen.ui().root();
            screen.act(root, Action::ScrollDown, None) && screen.act(root, Action::ScrollDown, None)
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let mut screen = tall_window();
        assert!(way(&mut screen), "way {index}");
        assert_eq!(screen.bounds("Last").y1, 290.0, "way {index}");
        assert_eq!(screen.screenshot(), screen.full_repaint());
    }
}

#[test]
fn a_window_reveals_the_focus_and_goes_back_when_it_has_room() {
    let mut screen = tall_window();
    screen.keys("Tab");
    assert_eq!(screen.bounds("Last").y1, 292.0);
    screen.resize((300, 700));
    assert_eq!(screen.bounds("Line 1").y0, 10.0);
    assert!(!screen.scroll((150.0, 690.0), (0.0, 40.0)));
}

#[test]
fn a_window_scrolls_sideways_to_a_row_that_is_too_long() {
    for justify in [Justify::Start, Justify::Center, Justify::End] {
        let mut ui = Ui::new();
        let row = ui.add(ui.root(), Panel::row().justify(justify));
        for name in ["A", "B", "C", "D"] {
            ui.add(row, Button::new(name).width(100.0));
        }
        let mut screen = show(ui);
        assert_eq!(screen.bounds("A").x0, 0.0);
        screen.keys("Shift+Tab");
        assert_eq!(screen.bounds("D").x1, 300.0);
    }
}

#[test]
fn a_window_that_scrolls_leaves_a_list_room_to_be_used() {
    let mut ui = Ui::new();
    ui.add(ui.root(), column().height(400.0));
    let list = ui.add(ui.root(), ScrollView::new("List").grow(1.0));
    add_lines(&mut ui, list, 30);
    assert_eq!(show(ui).bounds(list).height(), 48.0);
}

#[test]
fn a_transparent_window_leaves_the_wheel_and_the_keys_to_the_game_behind() {
    let mut screen = tall_window();
    screen.edit(|ui, _| {
        let root = ui.root();
        ui[root].set_background(Color::TRANSPARENT);
    });
    assert!(!screen.scroll((150.0, 5.0), (0.0, 40.0)) && !screen.keys("Down"));
    assert!(!screen.click((150.0, 5.0)));
    assert_eq!(screen.bounds("Line 1").y0, 10.0);
    screen.keys("Tab");
    assert!(screen.bounds("Last").y1 <= 300.0);
}

#[test]
fn what_is_pinned_or_sticks_out_of_a_fixed_size_does_not_make_a_window_scroll() {
    let mut ui = Ui::new();
    ui.add(ui.root(), column().at(250.0, 250.0).size(200.0, 200.0));
    let frame = ui.add(ui.root(), column().size(50.0, 50.0));
    ui.add(frame, column().size(500.0, 500.0));
    assert!(!show(ui).scroll((150.0, 150.0), (0.0, 40.0)));
}

#[test]
fn a_pane_and_a_page_that_scroll() {
    let build = |ui: &mut Ui, page| {
        let split = ui.add(page, Splitter::row("Split").grow(1.0));
        let pane = ui.add(split, column().padding(8.0).width(100.0));
        add_lines(ui, pane, 12);
        let tabs = ui.add(split, Tabs::new("Tabs"));
        let log = ui.add(tabs, column().padding(8.0).named("Log"));
        add_lines(ui, log, 30);
        ui.add(page, Label::new("Ready"));
    };
    assert_looks("overflow", (320, 200), build, |screen| {
        _ = screen.scroll((200.0, 100.0), (0.0, 98.0));
    });
}
