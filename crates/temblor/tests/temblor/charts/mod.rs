//! Charts, and the controls and badges that go with them.

mod axes;
mod controls;
mod data;
mod input;
mod looks;
mod marks;

use temblor::prelude::*;
use temblor::testing::Harness;

use crate::laws::Step::*;
use crate::laws::{Case, laws, painted_parts};
use crate::showcase::{Showcase, showcase};

/// Midnight at the start of 2027, in UTC.
const NEW_YEAR: f64 = 1_798_761_600.0;

/// A number from 0 to 1 that looks random, and is the same on every run.
fn noise(index: usize) -> f64 {
    let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 11) as f64 / (1_u64 << 53) as f64
}

fn show(chart: impl IntoNode<Widget = Chart>) -> (Showcase, Handle<Chart>) {
    showcase(chart.size(360.0, 240.0))
}

/// Where the chart draws a point, in the window.
fn at<S: 'static>(screen: &Harness<S>, chart: Handle<Chart>, x: f64, y: f64) -> Point {
    screen.ui()[chart].position_of(x, y).unwrap() + screen.bounds(chart).origin().to_vec2()
}

fn color_at(screen: &Showcase, chart: Handle<Chart>, x: f64, y: f64) -> Color {
    let place = at(screen, chart, x, y);
    screen.pixel(place.x as u32, place.y as u32)
}

/// Ten bins of a minute each, in two levels.
fn log() -> Chart {
    let bins =
        |name, counts| ChartSeries::bins(name, 60.0, ChartData::evenly(NEW_YEAR, 60.0, counts));
    let info = bins("Info", [5.0, 7.0, 9.0, 4.0, 6.0, 8.0, 3.0, 7.0, 9.0, 5.0]);
    let errors = bins("Error", [0.0, 1.0, 0.0, 4.0, 0.0, 0.0, 2.0, 0.0, 0.0, 1.0]);
    Chart::new("Log")
        .with_series([info, errors])
        .with_x_axis(ChartAxis::time())
        .stacked()
        .selectable()
}

fn every_kind() -> Chart {
    use ChartKind::*;
    let kinds = [Line, Area, Bars, Scatter, Histogram, Bins, Line].into_iter().zip(0..);
    let series = kinds.map(|(kind, seed)| {
        let values = (0..8).map(|index| 8.0 * noise(index + 8 * seed));
        ChartSeries::new(kind, format!("S{seed}"), ChartData::from_iter(values))
    });
    Chart::new("It").with_series(series).with_y_axis(ChartAxis::linear().with_title("Y"))
}

#[rustfmt::skip] // One row for each widget.
pub(crate) const CASES: &[Case] = &[
    (|_| Badge::new("New").with_kind(BadgeKind::Danger).erased(), &[]),
    (|_| Badge::new("New").with_count(7).solid().erased(), &[]),
    (|_| Badge::new("New").with_kind(BadgeKind::Success).dot().erased(), &[]),
    (|_| SegmentedControl::new("It", ["One", "Two"]).erased(), &[Hover("Two"), Press("Two"), Release]),
    (|_| RangeSlider::new("It", 0.0..=1.0).erased(), &[Hover("It"), Press("It")]),
    (|_| Sparkline::new("It", [1.0, 3.0, 2.0]).with_kind(ChartKind::Area).erased(), &[]),
    (|_| Chart::new("It").height(90.0).erased(), &[]),
    (|_| log().compact().erased(), &[Hover("Log"), Press("Log"), HoverAt(250.0, 50.0), Release]),
    (|_| every_kind().zoomable().selectable().height(190.0).erased(), &[Hover("It"), Hover("S1"), Click("S1"), Keys("Right +")]),
];

laws!(CASES);

#[test]
fn the_cases_paint_every_part_of_the_family() {
    let seen = painted_parts(CASES);
    let is_ours = |name: &&str| ["chart", "segment", "badge"].iter().any(|it| name.starts_with(it));
    let names = part::all().map(|part| part.name()).filter(is_ours);
    assert_eq!(
        Vec::from_iter(names.filter(|&name| !seen.contains(&(name, PartState::ANY)))),
        [""; 0]
    );
}
