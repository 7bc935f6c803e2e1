use std::cell::RefCell;
use std::rc::Rc;

use temblor::prelude::*;

use super::{NEW_YEAR, at, show};

const HOUR: f64 = 3600.0;
const DAY: f64 = 24.0 * HOUR;

fn over(axis: ChartAxis, from: f64, to: f64) -> Chart {
    Chart::new("It")
        .with_series([ChartSeries::line("A", [(from, 1.0), (to, 2.0)])])
        .with_x_axis(axis)
}

/// The values that an x axis has ticks at.
fn ticks(axis: ChartAxis, from: f64, to: f64) -> Vec<f64> {
    ticks_of(over(axis, from, to))
}

fn ticks_of(chart: Chart) -> Vec<f64> {
    let seen = Rc::new(RefCell::new(Vec::new()));
    let noted = Rc::clone(&seen);
    let axis = chart.x_axis().clone().with_format(move |value| {
        noted.borrow_mut().push(value);
        "0".to_owned()
    });
    let mut ui = Ui::new();
    ui.add(ui.root(), chart.with_x_axis(axis));
    // With no screen reader, only the ticks are written.
    let (mut app, mut pixels) = (App::new(ui, ()), vec![0; 500 * 200]);
    let window = app.ui().root();
    app.set_display(window, temblor::Display::logical(Size::new(500.0, 200.0), 1.0));
    let surface = temblor::Surface { pixels: &mut pixels, width: 500, height: 200, age: 0 };
    app.frame(window, std::time::Duration::ZERO, surface);
    seen.take()
}

fn berlin() -> ChartAxis {
    ChartAxis::time().with_time_zone(ChartTimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap())
}

#[test]
fn ticks_are_round_numbers() {
    assert_eq!(ticks(ChartAxis::linear(), -13.0, 87.0), [0.0, 20.0, 40.0, 60.0, 80.0]);
    assert_eq!(ticks(ChartAxis::logarithmic(), 0.5, 2e3), [1.0, 10.0, 100.0, 1000.0]);
    assert_eq!(ticks(ChartAxis::logarithmic(), 1.0, 60.0), [1.0, 2.0, 5.0, 10.0, 20.0, 50.0]);
}

#[test]
fn no_tick_falls_between_two_bars() {
    let chart = Chart::new("It").with_series([ChartSeries::bars("A", [4.0, 5.0, 6.0])]);
    assert_eq!(ticks_of(chart), [0.0, 1.0, 2.0]);
}

#[test]
fn ticks_of_time_stay_at_midnight_when_the_clocks_change() {
    // Summer time starts on the 28th of March 2027, which is 86 days into the year.
    let hours = |ticks: Vec<f64>| {
        Vec::from_iter(ticks.iter().map(|it| (it - NEW_YEAR - 86.0 * DAY) / HOUR))
    };
    let (from, to) = (NEW_YEAR + 84.0 * DAY, NEW_YEAR + 88.0 * DAY);
    assert_eq!(hours(ticks(berlin(), from, to)), [-25.0, -1.0, 22.0, 46.0]);
    assert_eq!(hours(ticks(ChartAxis::time(), from, to)), [-48.0, -24.0, 0.0, 24.0, 48.0]);
}

#[test]
fn ticks_of_months_are_on_the_first_of_each() {
    let ticks = ticks(ChartAxis::time(), NEW_YEAR - DAY, NEW_YEAR + 130.0 * DAY);
    assert_eq!(ticks, [0.0, 31.0, 59.0, 90.0, 120.0].map(|days| NEW_YEAR + days * DAY));
}

#[test]
fn a_time_is_read_out_in_its_zone_and_as_finely_as_the_view_calls_for() {
    let cases = [
        (ChartAxis::time(), 30.0 * DAY, "Jan 31, 2027"),
        (ChartAxis::time(), 5.5 * HOUR, "Jan 1, 2027, 05:30"),
        (ChartAxis::time(), 61.25, "Jan 1, 2027, 00:01:01.250"),
        (berlin(), 181.0 * DAY, "Jul 1, 2027, 02:00"),
    ];
    for (axis, after, expected) in cases {
        let (mut screen, _) = show(over(axis, NEW_YEAR, NEW_YEAR + after));
        screen.keys("Tab End");
        assert_eq!(screen.announcements(), [format!("{expected}. A: 2")]);
    }
}

#[test]
fn numbers_and_months_follow_the_locale() {
    let series = ChartSeries::line("A", [(NEW_YEAR - 5.0 * DAY, 12_345.5), (NEW_YEAR, 0.1 + 0.2)]);
    let chart = Chart::new("It").with_series([series]).with_x_axis(ChartAxis::time());
    let (mut screen, _) = show(chart.with_y_axis(ChartAxis::linear().with_unit(" kg")));
    screen.edit(|ui, _| {
        ui.set_locale("de".parse().ok());
        ui.set_translator(|_, phrase, _| match phrase.id {
            "chart-months" => {
                Some("Jan.,Feb.,März,Apr.,Mai,Juni,Juli,Aug.,Sep.,Okt.,Nov.,Dez.".into())
            }
            "chart-date" => Some("{day}. {month} {year}".into()),
            _ => None,
        });
    });
    screen.keys("Tab Home End");
    assert_eq!(
        screen.announcements(),
        ["27. Dez. 2026. A: 12.345,5 kg", "1. Jan. 2027. A: 0,3 kg"]
    );
}

#[test]
fn a_logarithmic_axis_gives_each_power_of_ten_the_same_room_and_zero_none() {
    let chart = Chart::new("It").with_series([ChartSeries::line("A", [1.0, 0.0, 100.0])]);
    let (screen, chart) = show(chart.with_y_axis(ChartAxis::logarithmic()));
    let [low, middle, high] = [1.0, 10.0, 100.0].map(|y| at(&screen, chart, 0.0, y).y);
    assert!(low - high > 150.0 && (low.midpoint(high) - middle).abs() < 1e-6);
    assert_eq!(screen.ui()[chart].position_of(1.0, 0.0), None);
}

#[test]
fn the_y_axis_fits_what_is_in_view() {
    let chart = Chart::new("It").with_series([ChartSeries::line("A", [1.0, 2.0, 1.0, 1000.0])]);
    let (mut screen, chart) = show(chart);
    let rise = |screen: &_| at(screen, chart, 0.0, 1.0).y - at(screen, chart, 0.0, 2.0).y;
    assert!(rise(&screen) < 1.0);
    screen.edit(|ui, _| ui[chart].set_view(0.0..=2.0));
    assert!(rise(&screen) > 150.0);
}

#[test]
fn the_x_axis_runs_from_the_right_in_hebrew() {
    let (mut screen, chart) = show(over(ChartAxis::linear(), 0.0, 1.0));
    screen.edit(|ui, _| ui.set_locale("he".parse().ok()));
    assert!(at(&screen, chart, 0.0, 1.0).x > at(&screen, chart, 1.0, 1.0).x + 250.0);
    screen.keys("Tab Left Left");
    assert_eq!(screen.announcements(), ["0. A: 1", "1. A: 2"]);
}
