use std::ops::Range;

use temblor::accesskit::{Action, ActionData, Role, Toggled};
use temblor::prelude::*;
use temblor::{Input, PointerButton};

use super::{NEW_YEAR, at, log, noise, show};
use crate::showcase::{Showcase, heard, page, watching};
use crate::stage::assert_close;

fn minutes(range: Range<u32>) -> Option<Range<f64>> {
    Some(NEW_YEAR + 60.0 * f64::from(range.start)..NEW_YEAR + 60.0 * f64::from(range.end))
}

fn minute(screen: &Showcase, chart: Handle<Chart>, minute: f64) -> Point {
    at(screen, chart, NEW_YEAR + 60.0 * minute, 2.0)
}

/// A line from 0 to 100.
fn line() -> Chart {
    let data = ChartData::from_iter((0..=100).map(f64::from));
    Chart::new("It").with_series([ChartSeries::line("A", data)]).zoomable()
}

#[track_caller]
fn assert_shows(screen: &Showcase, chart: Handle<Chart>, start: f64, end: f64) {
    let shown = screen.ui()[chart].shown_range();
    assert_close(*shown.start(), start, 1e-6);
    assert_close(*shown.end(), end, 1e-6);
}

fn perform(screen: &mut Showcase, label: &str, action: &str) {
    let chart = screen.find(label);
    let id = chart.data().custom_actions().iter().find(|it| it.description == action).unwrap().id;
    screen.act(label, Action::CustomAction, Some(ActionData::CustomAction(id)));
}

#[test]
fn a_drag_selects_whole_bins_into_a_signal_and_a_click_or_escape_clears_them() {
    let mut ui = page();
    let period = ui.signal(minutes(0..1));
    let chart = ui.add(ui.root(), log().compact().two_way(period));
    let mut screen = watching(ui, chart.id());
    assert_eq!(screen.ui()[chart].selection(), minutes(0..1));
    screen.drag(minute(&screen, chart, 6.2), minute(&screen, chart, 2.7));
    assert_eq!(screen.ui()[period], minutes(2..7));
    assert_eq!(heard(&mut screen), "Changed Changed Submitted");
    screen.click("Log");
    assert_eq!(screen.ui()[period], None);
    screen.drag(minute(&screen, chart, 8.5), (399.0, 300.0));
    assert_eq!(screen.ui()[period], minutes(8..10));
    assert!(screen.keys("Escape"));
    assert_eq!(screen.ui()[period], None);
    assert!(!screen.keys("Escape"), "with nothing to clear, the key is left for a dialog");
}

#[test]
fn escape_during_a_drag_brings_back_the_selection_from_before() {
    let (mut screen, chart) = show(log().with_selection(minutes(0..1).unwrap()));
    screen.press(minute(&screen, chart, 3.5));
    screen.hover(minute(&screen, chart, 5.5));
    screen.keys("Escape");
    screen.hover(minute(&screen, chart, 7.5));
    screen.release();
    assert_eq!(screen.ui()[chart].selection(), minutes(0..1));
    assert_eq!(heard(&mut screen), "Changed Changed");
}

#[test]
fn a_drag_keeps_its_start_while_the_data_grows_under_it() {
    let (mut screen, chart) = show(log());
    screen.press(minute(&screen, chart, 3.5));
    screen.edit(|ui, _| ui[chart].data_mut(0).push(NEW_YEAR + 60.0 * 19.0, 1.0));
    screen.hover(minute(&screen, chart, 9.5));
    assert_eq!(screen.ui()[chart].selection(), minutes(3..10));
}

#[test]
fn a_selection_to_the_end_of_a_line_holds_its_last_point() {
    let (mut screen, chart) = show(line().selectable());
    screen.drag(at(&screen, chart, 50.0, 50.0), (399.0, 100.0));
    assert!(screen.ui()[chart].selection().unwrap().contains(&100.0));
}

#[test]
fn a_finger_selects_by_a_drag_along_the_axis_and_reads_out_by_a_tap() {
    let (mut screen, chart) = show(log());
    screen.touch(minute(&screen, chart, 1.5));
    screen.slide(minute(&screen, chart, 2.5));
    screen.slide(minute(&screen, chart, 4.5));
    screen.release();
    assert_eq!(screen.ui()[chart].selection(), minutes(1..5));
    screen.touch(minute(&screen, chart, 3.5));
    screen.release();
    assert_eq!(
        screen.find("Log").value().unwrap(),
        "Jan 1, 2027, 00:03 to 00:04. Info: 4. Error: 4"
    );
}

#[test]
fn a_spike_of_one_sample_can_be_read_out() {
    let data = (0..200_000).map(|index| if index == 123_456 { 9.0 } else { noise(index) });
    let (mut screen, chart) =
        show(Chart::new("It").with_series([ChartSeries::line("A", ChartData::from_iter(data))]));
    screen.touch(at(&screen, chart, 123_456.0, 8.0) + (2.0, 0.0));
    screen.release();
    assert_eq!(screen.find("It").value().unwrap(), "123456. A: 9");
}

#[test]
fn the_read_out_comes_and_goes_with_the_pointer() {
    let (mut screen, _) = show(log());
    let before = screen.screenshot();
    screen.hover("Log");
    assert_ne!(screen.screenshot(), before);
    screen.hover((395.0, 395.0));
    assert_eq!(screen.screenshot(), before);
}

#[test]
fn keys_walk_the_points_and_select_with_shift() {
    let (mut screen, chart) = show(log());
    screen.keys("Tab Right Right Shift+Right Shift+Right Shift+Left");
    assert_eq!(screen.ui()[chart].selection(), minutes(1..3));
    assert_eq!(screen.announcements()[1], "Jan 1, 2027, 00:01 to 00:02. Info: 7. Error: 1");
    assert_eq!(screen.announcements()[4], "Selected Jan 1, 2027, 00:01 to 00:03");
    screen.keys("End Enter");
    assert_eq!(screen.ui()[chart].selection(), minutes(1..10));
    assert!(!screen.keys("Right"), "past the last point, the key is left to move the focus");
}

#[test]
fn the_wheel_zooms_about_the_pointer_a_drag_pans_and_a_double_click_shows_all() {
    let (mut screen, chart) = show(line());
    screen.scroll(at(&screen, chart, 20.0, 50.0), (0.0, -240.0 * 2_f64.ln()));
    assert_shows(&screen, chart, 10.0, 60.0);
    screen.drag(at(&screen, chart, 50.0, 40.0), at(&screen, chart, 30.0, 40.0));
    assert_shows(&screen, chart, 30.0, 80.0);
    screen.advance(crate::stage::ms(1000));
    screen.click("It");
    screen.click("It");
    assert_eq!(screen.ui()[chart].view(), None);
}

#[test]
fn the_middle_button_pans_a_chart_that_selects() {
    let (mut screen, chart) = show(line().selectable().with_view(10.0..=60.0));
    screen.hover(at(&screen, chart, 20.0, 40.0));
    screen.input(Input::PointerDown(PointerButton::Middle));
    screen.hover(at(&screen, chart, 55.0, 40.0));
    assert_shows(&screen, chart, 0.0, 50.0);
    assert_eq!(screen.ui()[chart].selection(), None);
}

#[test]
fn a_pinch_keeps_the_data_under_both_fingers() {
    let (mut screen, chart) = show(line().selectable());
    let [left, right, wide] = [40.0, 60.0, 80.0].map(|x| at(&screen, chart, x, 50.0));
    screen.finger(1).touch(left);
    screen.finger(2).touch(right);
    screen.finger(2).slide(wide);
    assert_shows(&screen, chart, 20.0, 70.0);
}

#[test]
fn the_wheel_zooms_both_axes_of_a_scatter() {
    let points = ChartData::from_iter((0..900).map(|index| (noise(index), noise(index + 900))));
    let (mut screen, chart) =
        show(Chart::new("It").with_series([ChartSeries::scatter("A", points)]).zoomable());
    let size = |screen: &Showcase| at(screen, chart, 0.6, 0.4) - at(screen, chart, 0.5, 0.5);
    let before = size(&screen);
    screen.scroll("It", (0.0, -240.0));
    assert!(size(&screen).x > 2.0 * before.x && size(&screen).y > 2.0 * before.y);
    screen.scroll("It", (0.0, 2400.0));
    assert_eq!(size(&screen), before);
}

#[test]
fn a_chart_that_shows_everything_leaves_the_wheel_to_the_page() {
    let mut ui = Ui::new();
    let page =
        ui.add(ui.root(), ScrollView::new("Page").grow(1.0).with_children(line().height(900.0)));
    let mut screen = watching(ui, page.id());
    screen.scroll((200.0, 200.0), (0.0, 50.0));
    screen.play_until_still();
    assert_eq!(screen.bounds("It").y0, -50.0);
}

#[test]
fn a_view_that_is_left_at_the_end_moves_on_with_the_data_and_any_other_stays() {
    let (mut screen, chart) = show(line().with_x_axis(ChartAxis::linear().with_span(40.0)));
    let grow = |screen: &mut Showcase, x| screen.edit(|ui, _| ui[chart].data_mut(0).push(x, 0.0));
    grow(&mut screen, 110.0);
    assert_shows(&screen, chart, 70.0, 110.0);
    screen.keys("Tab +");
    grow(&mut screen, 120.0);
    assert_shows(&screen, chart, 100.0, 120.0);
    screen.keys("Command+Left");
    grow(&mut screen, 130.0);
    assert_shows(&screen, chart, 95.0, 115.0);
    screen.keys("Home");
    assert_shows(&screen, chart, 0.0, 20.0);
    screen.keys("0");
    assert_shows(&screen, chart, 90.0, 130.0);
}

#[test]
fn a_series_is_switched_by_click_key_or_screen_reader_and_stays_off_in_new_data() {
    let (mut screen, chart) = show(log());
    screen.click("Error");
    screen.edit(|ui, _| {
        ui[chart].set_series(["Info", "Error"].map(|it| ChartSeries::line(it, [1.0])))
    });
    assert_eq!(screen.find("Error").toggled(), Some(Toggled::False));
    screen.keys("2");
    screen.act("Info", Action::Click, None);
    assert_eq!(
        ["Info", "Error"].map(|name| screen.ui()[chart].is_series_shown(name)),
        [false, true]
    );
}

#[test]
fn a_screen_reader_hears_a_summary_and_can_step_select_and_zoom() {
    let (mut screen, chart) = show(log().zoomable());
    assert_eq!(screen.find("Log").role(), Role::Figure);
    assert_eq!(
        screen.find("Log").description().unwrap(),
        "Jan 1, 2027, 00:00 to 00:10. Info: lowest 3, highest 9, last 5. Error: lowest 0, highest 4, last 1"
    );
    for _ in 0..2 {
        screen.act("Log", Action::Increment, None);
        perform(&mut screen, "Log", "Select up to here");
    }
    assert_eq!(screen.ui()[chart].selection(), minutes(0..2));
    perform(&mut screen, "Log", "Zoom in");
    assert_shows(&screen, chart, NEW_YEAR + 30.0, NEW_YEAR + 330.0);
    perform(&mut screen, "Log", "Clear the selection");
    assert_eq!(screen.announcements().last().unwrap(), "Nothing selected");
}
