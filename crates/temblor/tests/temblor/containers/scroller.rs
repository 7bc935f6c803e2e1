//! A widget from outside the toolkit that holds a `Scroller`.

use std::time::Duration;

use temblor::Wake;
use temblor::prelude::*;
use temblor::testing::Harness;

/// A strip of 2,000 pixels, on which the mouse drags out a selection.
#[derive(Default)]
struct Timeline {
    scroller: Scroller,
}

impl Widget for Timeline {
    fn event(&mut self, cx: &mut Context, event: &Event) {
        if self.scroller.event(cx, event) {
            return;
        }
        match event {
            Event::LaidOut => self.scroller.fit(cx.rect(), Size::new(2000.0, 0.0)),
            Event::Gesture(Gesture::DragStart(_), _) => cx.consume(),
            Event::Gesture(Gesture::Drag, pointer) => {
                self.scroller.autoscroll(cx, pointer.position)
            }
            _ => {}
        }
    }
}

fn timeline() -> (Harness<()>, Handle<Timeline>) {
    let mut ui = Ui::new();
    let timeline = ui.add(ui.root(), Timeline::default().size(200.0, 40.0));
    (Harness::new(App::new(ui, ()), (300, 100)), timeline)
}

fn offset(screen: &Harness<()>, timeline: Handle<Timeline>) -> f64 {
    screen.ui()[timeline].scroller.offset().x
}

#[test]
fn the_wheel_and_a_finger_scroll_it_and_a_mouse_drag_does_not() {
    let (mut screen, timeline) = timeline();
    screen.scroll((100.0, 10.0), (0.0, 30.0));
    screen.drag((150.0, 10.0), (50.0, 10.0));
    assert_eq!(offset(&screen, timeline), 30.0);
    screen.touch((150.0, 10.0));
    screen.slide((50.0, 10.0));
    assert_eq!(offset(&screen, timeline), 130.0);
}

#[test]
fn a_drag_outside_scrolls_it_until_the_pointer_comes_back_or_is_released() {
    let (mut screen, timeline) = timeline();
    screen.press((100.0, 10.0));
    screen.hover((210.0, 10.0));
    screen.advance(Duration::from_millis(500));
    assert_eq!(offset(&screen, timeline), 60.0);
    screen.hover((150.0, 10.0));
    screen.advance(Duration::from_millis(500));
    screen.hover((250.0, 10.0));
    screen.release();
    screen.advance(Duration::from_millis(500));
    assert_eq!((offset(&screen, timeline), screen.wake()), (60.0, Wake::Idle));
}

#[test]
fn its_bar_takes_a_press_unless_it_has_none() {
    for (has_bars, expected) in [(true, 1800.0), (false, 0.0)] {
        let (mut screen, timeline) = timeline();
        screen.edit(|ui, _| ui[timeline].scroller.set_bars(has_bars));
        screen.click((198.0, 36.0));
        assert_eq!(offset(&screen, timeline), expected);
    }
}

#[test]
fn a_flick_does_not_coast_while_time_stands_still() {
    let (mut screen, timeline) = timeline();
    screen.edit(|ui, _| ui.set_paused(true));
    screen.touch((150.0, 10.0));
    for x in [120.0, 90.0, 50.0] {
        screen.advance(Duration::from_millis(20));
        screen.slide((x, 10.0));
    }
    screen.release();
    screen.edit(|ui, _| ui.set_paused(false));
    screen.play_until_still();
    assert_eq!(offset(&screen, timeline), 100.0);
}

#[test]
fn a_scroll_view_runs_no_layout_to_be_changed_or_to_reveal_a_child() {
    let mut ui = Ui::new();
    let view = ui.add(ui.root(), ScrollView::new("Log").height(100.0));
    let rows: Vec<_> = (0..50).map(|_| ui.add(view, Panel::row().height(20.0))).collect();
    let mut screen = Harness::new(App::new(ui, ()), (300, 100));
    let layouts = screen.app().stats().layouts;
    screen.edit(|ui, _| ui[view].set_label("History"));
    screen.edit(|ui, _| ui[view].scroll_to_end());
    assert_eq!(screen.ui()[view].offset().y, 900.0);
    screen.edit(|ui, _| ui.reveal(rows[0]));
    screen.edit(|ui, _| ui.set_scroll(view, Vec2::new(0.0, 5000.0)));
    assert!(screen.shows("History"));
    assert_eq!((screen.app().stats().layouts, screen.wake()), (layouts, Wake::Idle));

    // A row that comes later is not scrolled to.
    screen.edit(|ui, _| ui.add(view, Panel::row().height(20.0)));
    assert_eq!(screen.ui()[view].offset().y, 900.0);
}

#[test]
fn scrolling_to_the_end_includes_rows_that_a_signal_is_about_to_add() {
    let mut ui = Ui::new();
    let rows = ui.signal(vec![0]);
    let view = ScrollView::new("Log").each(rows, |&it| it, |_, _| Panel::row().height(80.0));
    let view = ui.add(ui.root(), view.height(100.0));
    let mut screen = Harness::new(App::new(ui, ()), (300, 100));
    screen.edit(|ui, _| {
        ui[rows].extend([1, 2]);
        ui[view].scroll_to_end();
    });
    assert_eq!(screen.ui()[view].offset().y, 140.0);
}

#[test]
fn a_hidden_view_takes_its_offset_when_it_is_shown() {
    let mut ui = Ui::new();
    let view = ScrollView::new("Log").height(100.0).hidden();
    let view = ui.add(ui.root(), view.with_children(Panel::row().height(500.0)));
    let mut screen = Harness::new(App::new(ui, ()), (300, 100));
    screen.edit(|ui, _| ui[view].scroll_to_end());
    screen.play(Duration::from_millis(100));
    screen.edit(|ui, _| ui.set_visible(view, true));
    assert_eq!(screen.ui()[view].offset().y, 400.0);
}

#[test]
fn builders_work_in_any_order_and_a_spoken_label_needs_no_layout() {
    let mut ui = Ui::new();
    let pages = (Label::new("One"), Label::new("Two"));
    let tabs = ui.add(ui.root(), Tabs::new("Tabs").with_children(pages).with_selected(1));
    let split =
        ui.add(ui.root(), Splitter::row("Split").with_children([Panel::row(), Panel::row()]));
    let size = ui.add(ui.root(), Dropdown::new("Size", ["S", "M"]).width(90.0).with_selected(1));
    let view = ui.add(ui.root(), ScrollView::new("Row").height(20.0).horizontal());
    let mut screen = Harness::new(App::new(ui, ()), (300, 300));
    assert!(screen.shows("Two") && screen.ui()[size].value() == Some("M"));
    assert_eq!(screen.ui().style(view).flow, Flow::Row);
    let layouts = screen.app().stats().layouts;
    screen.edit(|ui, _| {
        ui[tabs].set_label("Pages");
        ui[split].set_label("Divider");
        ui[size].set_selected(0);
    });
    assert!(screen.shows("Pages") && screen.shows("Divider"));
    assert_eq!(screen.app().stats().layouts, layouts);
}
