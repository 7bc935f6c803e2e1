//! What containers say and do when their children go, or change under the pointer.

use temblor::prelude::*;
use temblor::testing::Harness;

fn tabs() -> (Harness<()>, Handle<Tabs>, [NodeId; 3]) {
    let mut ui = Ui::new();
    let tabs = ui.add(ui.root(), Tabs::new("Files").with_selected(1));
    let pages = ["One", "Two", "Six"].map(|name| {
        let page = ui.add(tabs, Panel::column().named(name));
        let close = ui.add(page, Button::new(format!("Close {name}")));
        ui.on(close, move |ui, _: &Clicked| ui.remove(page));
        page.id()
    });
    (Harness::new(App::new(ui, ()), (300, 200)), tabs, pages)
}

#[test]
fn one_handler_closes_every_tab_by_asking_for_the_selected_page() {
    let (mut screen, tabs, pages) = tabs();
    let closed = screen.edit(|ui, _| {
        let close = || ui[tabs].selected_page().inspect(|&page| ui.remove(page));
        std::iter::from_fn(close).take(9).collect::<Vec<_>>()
    });
    assert_eq!(closed, [pages[1], pages[2], pages[0]]);
}

#[test]
fn closing_the_page_with_the_focus_hands_the_focus_to_the_tabs() {
    let (mut screen, tabs, _) = tabs();
    screen.click("Close Two");
    assert!(screen.ui().has_focus(tabs) && screen.shows("Close Six"));
}

#[test]
fn closing_a_page_leaves_a_focus_that_is_elsewhere() {
    let (mut screen, tabs, pages) = tabs();
    screen.edit(|ui, _| ui.remove(pages[1]));
    assert_eq!(screen.ui().focused(tabs), None);
}

#[test]
fn a_tap_does_not_choose_a_tab_that_has_moved_under_the_finger() {
    let (mut screen, tabs, pages) = tabs();
    screen.touch("One");
    screen.edit(|ui, _| ui.insert(tabs, 0, Panel::column().named("New")));
    screen.release();
    assert_eq!(screen.ui()[tabs].selected_page(), Some(pages[1]));
}

#[test]
fn a_finger_drags_titles_that_do_not_fit_and_chooses_none() {
    let (mut screen, tabs, pages) = tabs();
    screen.resize((100, 200));
    screen.touch((90.0, 20.0));
    screen.slide((-100.0, 20.0));
    screen.release();
    assert_eq!(screen.bounds("Six").x1, 100.0);
    assert_eq!(screen.ui()[tabs].selected_page(), Some(pages[1]));
}

#[test]
fn a_removed_screen_is_not_listed_and_the_focus_goes_back() {
    let mut ui = Ui::new();
    let stack = ui.add(ui.root(), ScreenStack::new().with_transition(ScreenTransition::Cut));
    let first = ui.add(stack, Button::new("First"));
    let mut screen = Harness::new(App::new(ui, ()), (200, 200));
    screen.click("First");
    let second = screen.edit(|ui, _| ui.add(stack, Button::new("Second")));
    screen.edit(|ui, _| {
        ui.remove(second);
        assert_eq!(ui[stack].screens(), [first.id()]);
    });
    assert!(screen.ui().has_focus(first));
}

#[test]
fn a_removed_pane_has_no_divider_and_ends_a_drag() {
    let mut ui = Ui::new();
    let split = ui.add(ui.root(), Splitter::row("Divider").grow(1.0));
    let panes = [(); 3].map(|()| ui.add(split, Panel::column()));
    let mut screen = Harness::new(App::new(ui, ()), (301, 100));
    screen.press("Divider 1");
    screen.edit(|ui, _| {
        ui.remove(panes[0]);
        assert_eq!(ui[split].dividers().len(), 1);
    });
    screen.hover((60.0, 50.0));
    assert_eq!(screen.ui()[split].dividers(), [150.0]);
}

#[test]
fn set_scroll_moves_a_view_within_its_content_and_reports_it() {
    let mut ui = Ui::new();
    let view = ui.add(ui.root(), ScrollView::new("View").height(100.0));
    ui.add(view, Panel::column().height(300.0));
    let mut app = App::new(ui, 0);
    app.on(view, |_, reports, _: &Scrolled| *reports += 1);
    let mut screen = Harness::new(app, (200, 200));
    for (wanted, added, reached, reports) in
        [(50.0, 0.0, 50.0, 1), (900.0, 0.0, 200.0, 2), (250.0, 100.0, 250.0, 3)]
    {
        screen.edit(|ui, _| {
            ui.add(view, Panel::column().height(added));
            ui.set_scroll(view, Vec2::new(0.0, wanted));
        });
        let (offset, scroll) = (screen.ui()[view].offset().y, screen.ui().scroll(view).y);
        assert_eq!((offset, scroll, *screen.state()), (reached, reached, reports));
    }
}
