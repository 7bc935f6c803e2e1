//! Panes, pages and screens stay within reach, and stay where the user left them.

use temblor::prelude::*;
use temblor::testing::Harness;

fn show(ui: Ui) -> Harness<()> {
    Harness::new(App::new(ui, ()), (300, 200))
}

fn page(name: &str) -> NewNode<Panel> {
    let lines: Vec<_> = (1..=30).map(|line| Label::new(format!("{name} {line}"))).collect();
    Panel::column().named(name).with_children(lines)
}

fn long_text() -> String {
    (1..=30).map(|line| format!("Line {line}")).collect::<Vec<_>>().join("\n")
}

fn long_label() -> NewNode<Label> {
    Label::new(long_text()).padding(8.0)
}

fn scroll_of(screen: &Harness<()>, label: &str) -> [Option<f64>; 2] {
    let node = screen.find(label);
    [node.scroll_y(), node.scroll_y_max()]
}

#[test]
fn a_bare_label_scrolls_as_a_pane() {
    let text = &*long_text();
    for splitter in [Splitter::row("Split"), Splitter::column("Split")] {
        let mut ui = Ui::new();
        let panes = splitter.grow(1.0).with_children((long_label(), Label::new("Beside")));
        ui.add_children(ui.root(), (panes, Label::new("Ready")));
        let mut screen = show(ui);
        let (beside, pane) = (screen.bounds("Beside"), screen.bounds(text));
        screen.scroll(text, (0.0, 5000.0));
        let [offset, limit] = scroll_of(&screen, text);
        let whole = 30.0 * Theme::light().text.line_pitch() + 16.0;
        assert!((limit.unwrap() + pane.height() - whole).abs() < 1.0);
        assert_eq!((offset, screen.bounds("Beside")), (limit, beside));
        assert_eq!(screen.bounds("Ready").y1, 200.0);
        screen.click(text);
        screen.keys("Home");
        assert_eq!(scroll_of(&screen, text)[0], Some(0.0));
    }
}

#[test]
fn a_bare_label_scrolls_as_a_screen() {
    let mut ui = Ui::new();
    ui.add(ui.root(), ScreenStack::new().grow(1.0).with_children(long_label()));
    let mut screen = show(ui);
    screen.keys("Tab End");
    screen.assert_snapshot(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/snapshots/label_as_screen.png"
    ));
}

#[test]
fn a_nested_splitter_scrolls_to_fixed_panes_that_do_not_fit() {
    let mut ui = Ui::new();
    let fixed = |name: &str| Panel::column().height(150.0).with_children(Button::new(name));
    let inner = Splitter::column("Inner").with_children((fixed("A"), fixed("B"), fixed("C")));
    let inner_handle = ui.reserve();
    let panes = (inner.known_as(inner_handle), Panel::column());
    ui.add(ui.root(), Splitter::row("Outer").grow(1.0).with_children(panes));
    let mut screen = show(ui);
    screen.scroll((50.0, 100.0), (0.0, 5000.0));
    assert_eq!(screen.bounds("C").y0, 50.0);
    screen.drag((50.0, 49.5), (50.0, 29.5));
    assert_eq!(screen.ui()[inner_handle].dividers(), [150.0, 281.0]);
}

#[test]
fn each_page_keeps_its_own_scroll_position() {
    let mut ui = Ui::new();
    let tabs = Tabs::new("Tabs").grow(1.0).with_children((page("A"), page("B"), Label::new("C")));
    let tabs = ui.add(ui.root(), tabs);
    let mut screen = show(ui);
    let turn_to = |screen: &mut Harness<()>, index| {
        screen.edit(|ui, _| ui[tabs].set_selected(index));
        screen.ui().scroll(tabs).y
    };
    screen.scroll((100.0, 100.0), (0.0, 120.0));
    assert_eq!(turn_to(&mut screen, 1), 0.0);
    screen.scroll((100.0, 100.0), (0.0, 50.0));
    assert_eq!([2, 0, 1].map(|index| turn_to(&mut screen, index)), [0.0, 120.0, 50.0]);
}

#[test]
fn a_screen_stays_scrolled_as_it_slides_away_and_when_it_comes_back() {
    let mut ui = Ui::new();
    let screens = ui.add(ui.root(), ScreenStack::new().grow(1.0).with_children(page("A")));
    let mut screen = show(ui);
    screen.scroll((100.0, 100.0), (0.0, 120.0));
    let top = screen.bounds("A 10").y0;
    screen.edit(|ui, _| ui.add(screens, page("B")));
    assert_eq!((screen.bounds("A 10").y0, screen.bounds("B 1").y0), (top, 0.0));
    screen.play_until_still();
    screen.edit(|ui, _| ui[screens].pop());
    assert_eq!((screen.bounds("A 10").y0, screen.bounds("B 1").y0), (top, 0.0));
    screen.play_until_still();
    assert_eq!(screen.bounds("A 10").y0, top);
}

#[test]
fn saved_dividers_are_in_place_in_the_first_frame_and_follow_a_drag() {
    // Each of these moves a divider past the place where its neighbour starts.
    for saved in [vec![220.0, 260.0], vec![40.0, 80.0]] {
        let mut ui = Ui::new();
        let dividers = ui.signal(saved.clone());
        let panes = ["A", "B", "C"].map(Label::new);
        ui.add(ui.root(), Splitter::row("Split").grow(1.0).two_way(dividers).with_children(panes));
        let mut screen = show(ui);
        assert_eq!([screen.bounds("A").x1, screen.bounds("B").x1], *saved);
        assert_eq!(screen.ui()[dividers], saved);
        screen.drag((saved[0], 100.0), (saved[0] - 5.0, 100.0));
        assert_eq!(screen.ui()[dividers], [saved[0] - 5.0, saved[1]]);
        screen.edit(|ui, _| ui[dividers] = vec![100.0, 200.0]);
        assert_eq!([screen.bounds("A").x1, screen.bounds("B").x1], [100.0, 200.0]);
        assert_eq!(screen.ui()[dividers], [100.0, 200.0]);
    }
}

#[test]
fn a_finger_moves_a_divider_across_but_not_by_swiping_along_it() {
    let mut ui = Ui::new();
    let panes = (Panel::column().width(100.0), Panel::column());
    let split = ui.add(ui.root(), Splitter::row("Split").height(400.0).with_children(panes));
    let mut screen = show(ui);
    for (to, divider, scroll) in [((103.0, 100.0), 100.0, 50.0), ((140.0, 150.0), 140.0, 50.0)] {
        screen.touch((100.0, 150.0));
        screen.slide(to);
        screen.release();
        assert_eq!(screen.ui()[split].dividers(), [divider]);
        assert_eq!(screen.ui().scroll(screen.ui().root()).y, scroll);
    }
}
