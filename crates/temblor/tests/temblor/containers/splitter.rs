use temblor::CursorIcon;
use temblor::accesskit::{Action, ActionData};
use temblor::prelude::*;
use temblor::testing::Harness;

/// A sidebar of 100 px, and two panes that share 300. The state counts changes.
fn panes() -> (Harness<u32>, Handle<Splitter>, [Handle<Panel>; 3]) {
    let mut ui = Ui::new();
    let split = ui.add(ui.root(), Splitter::row("Divider").grow(1.0));
    let side = ui.add(split, Panel::column().width(100.0).min_width(60.0).max_width(200.0));
    let middle = ui.add(split, Panel::column());
    let last = ui.add(split, Panel::column().background(ColorRole::Surface));
    let mut app = App::new(ui, 0);
    app.on(split, |_, changes, _: &Changed| *changes += 1);
    (Harness::new(app, (402, 100)), split, [side, middle, last])
}

fn widths(screen: &Harness<u32>, panes: [Handle<Panel>; 3]) -> [f64; 3] {
    panes.map(|pane| screen.bounds(pane).width())
}

#[test]
fn a_drag_moves_one_divider_and_stops_at_the_limits() {
    let (mut screen, _, panes) = panes();
    screen.edit(|ui, _| ui.restyle(panes[2], |style| style.padding = 10.0.into()));
    assert_eq!(widths(&screen, panes), [100.0, 140.0, 160.0]);
    screen.hover("Divider 1");
    assert_eq!(screen.app().cursor(screen.ui().root()), Some(CursorIcon::ColResize));
    screen.drag((102.0, 50.0), (142.0, 50.0));
    assert_eq!(widths(&screen, panes), [140.0, 100.0, 160.0]);
    screen.drag("Divider 1", (-500.0, 50.0));
    assert_eq!(widths(&screen, panes), [60.0, 180.0, 160.0]);
    screen.touch("Divider 2");
    screen.slide((900.0, 50.0));
    screen.release();
    assert_eq!(widths(&screen, panes), [60.0, 308.0, 32.0]);
}

#[test]
fn a_pane_in_pixels_keeps_its_width_and_the_others_their_shares() {
    let (mut screen, split, panes) = panes();
    screen.edit(|ui, _| {
        ui[split].set_divider(1, 201.0);
        ui[split].set_divider(0, f64::NAN);
        ui[split].set_divider(7, 10.0);
    });
    screen.resize((702, 100));
    assert_eq!((widths(&screen, panes), *screen.state()), ([100.0, 200.0, 400.0], 0));
}

#[test]
fn keys_and_screen_readers_reach_each_divider() {
    let (mut screen, split, _) = panes();
    screen.keys("Tab Right Tab Left Shift+Left");
    assert_eq!(screen.ui()[split].dividers(), [116.0, 234.0]);
    assert_eq!(screen.focused_label().as_deref(), Some("Divider 2"));
    screen.act("Divider 1", Action::SetValue, Some(ActionData::NumericValue(80.0)));
    assert_eq!(screen.find("Divider 1").numeric_value(), Some(80.0));
    assert_eq!(*screen.state(), 4);
    screen.edit(|ui, _| ui.set_disabled(split, true));
    assert!(screen.find("Divider 1").is_disabled());
}

#[test]
fn a_press_in_a_pane_does_not_focus_the_divider() {
    let (mut screen, split, panes) = panes();
    screen.click(panes[2]);
    assert!(!screen.ui().has_focus(split));
}

#[test]
fn hidden_panes_and_decorators_have_no_divider() {
    let (mut screen, split, panes) = panes();
    screen.edit(|ui, _| {
        ui.set_visible(panes[1], false);
        ui.add(split, UIShaker::new());
    });
    assert_eq!(screen.ui()[split].dividers(), [100.0]);
    screen.press("Divider");
    screen.edit(|ui, _| ui.remove_children(split));
    screen.hover((300.0, 50.0));
    assert!(screen.ui()[split].dividers().is_empty());
}
