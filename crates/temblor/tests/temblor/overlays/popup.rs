//! The popup as a plain widget in a nested tree.

use temblor::prelude::*;
use temblor::testing::Harness;

/// A button that toggles a popup of `content`, above another button. The state counts dismissals.
fn with_popup(popup: impl IntoNode<Widget = Popup>) -> (Harness<u32>, Signal<bool>) {
    let mut ui = Ui::new();
    let is_open = ui.signal(false);
    let popup = popup.two_way(is_open).padding(12.0).gap(8.0);
    let popup = popup.when_with_state(|_, count: &mut u32, _: &Dismissed| *count += 1);
    let button = Button::new("Filter").when(move |ui, _: &Clicked| ui[is_open] ^= true);
    let row = Panel::row().padding(12.0).gap(120.0);
    ui.add(ui.root(), row.with_children((button.with_children(popup), Button::new("Other"))));
    (Harness::new(App::new(ui, 0), (300, 160)), is_open)
}

fn filters() -> NewNode<Popup> {
    Popup::new("Filters").with_children((Checkbox::new("Unread"), Checkbox::new("Starred")))
}

#[test]
fn it_opens_below_its_parent_with_the_focus_and_gives_that_back_on_escape() {
    let (mut screen, is_open) = with_popup(filters());
    assert!(!screen.shows("Unread"));
    screen.click("Filter");
    assert_eq!(screen.bounds("Filters").y0, screen.bounds("Filter").y1 + 4.0);
    assert_eq!(screen.focused_label().as_deref(), Some("Unread"));
    screen.keys("Tab Tab");
    assert_eq!(screen.focused_label().as_deref(), Some("Unread"));
    screen.keys("Escape");
    assert!(!screen.shows("Unread") && !screen.ui()[is_open]);
    assert_eq!((screen.focused_label().as_deref(), *screen.state()), (Some("Filter"), 1));
}

#[test]
fn its_parent_toggles_it_and_a_press_elsewhere_dismisses_it() {
    let (mut screen, is_open) = with_popup(filters());
    screen.click("Filter");
    screen.click("Starred");
    screen.click(screen.bounds("Filters").origin() + (6.0, 20.0));
    assert_eq!(screen.focused_label().as_deref(), Some("Starred"));
    screen.click("Filter");
    assert_eq!((screen.shows("Starred"), *screen.state()), (false, 0));
    screen.click("Filter");
    assert!(screen.shows("Starred"));
    screen.click((280.0, 150.0));
    assert_eq!((screen.ui()[is_open], *screen.state()), (false, 1));
}

#[test]
fn it_closes_when_the_focus_goes_elsewhere_or_its_parent_is_hidden() {
    let (mut screen, is_open) = with_popup(filters());
    let row = screen.ui().children(screen.ui().root())[0];
    let &[button, other] = screen.ui().children(row) else { panic!("the row has two buttons") };
    screen.click("Filter");
    screen.edit(|ui, _| ui.focus(other));
    assert_eq!((screen.ui()[is_open], screen.ui().has_focus(other)), (false, true));
    screen.click("Filter");
    screen.edit(|ui, _| ui.set_visible(button, false));
    assert_eq!((screen.ui()[is_open], *screen.state()), (false, 2));
}

#[test]
fn one_with_too_much_text_fits_the_window_and_scrolls_by_key() {
    let lines: Vec<_> = (1..=30).map(|line| Label::new(format!("Line {line}"))).collect();
    let (mut screen, _) = with_popup(Popup::new("Help").with_children(lines));
    screen.click("Filter");
    assert_eq!(screen.bounds("Help").height(), 160.0);
    screen.keys("End");
    assert!((120.0..=160.0).contains(&screen.bounds("Line 30").y1));
}

#[test]
fn one_that_leaves_the_focus_still_closes_on_escape() {
    let (mut screen, is_open) =
        with_popup(Popup::new("Hints").leaving_focus().with_children(Button::new("Hint")));
    screen.click("Filter");
    assert_eq!((screen.shows("Hint"), screen.focused_label().as_deref()), (true, Some("Filter")));
    screen.keys("Escape");
    assert!(!screen.ui()[is_open]);
}

#[test]
fn how_it_looks() {
    let (mut screen, _) = with_popup(filters());
    screen.click("Filter");
    screen.click("Starred");
    screen.play_until_still();
    screen.assert_snapshot(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots/popup.png"));
}
