//! What is drawn for the data.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use temblor::prelude::*;
use temblor::testing::Harness;

use super::{at, color_at, every_kind, noise, show};
use crate::stage::{BLUE, RED};

pub(super) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(16);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn is_red(color: Color) -> bool {
    color.r > 230 && color.g < 130
}

fn red(kind: ChartKind, data: impl Into<ChartData>) -> Chart {
    Chart::new("It").with_series([ChartSeries::new(kind, "A", data).with_color(RED)])
}

/// Whether there is red within a pixel and a half of where the chart says that a point is.
fn is_inked<S: 'static>(screen: &Harness<S>, chart: Handle<Chart>, (x, y): (f64, f64)) -> bool {
    let scale = screen.display().scale;
    let near = Rect::from_center_size(at(screen, chart, x, y), (3.0, 3.0)).scale_from_origin(scale);
    let columns = near.x0 as u32..near.x1.ceil() as u32;
    (near.y0 as u32..near.y1.ceil() as u32)
        .any(|y| columns.clone().any(|x| is_red(screen.pixel(x, y))))
}

fn alone(chart: Chart, width: u32, scale: f64, locale: &str) -> (Harness<()>, Handle<Chart>) {
    let mut ui = Ui::new();
    ui.set_locale(locale.parse().ok());
    let chart = ui.add(ui.root(), chart.grow(1.0).margin(8.0));
    (Harness::scaled(App::new(ui, ()), (width, 200), scale), chart)
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn a_spike_of_one_sample_always_shows(
        count in (1.0..5.3_f64).prop_map(|power| 10_f64.powf(power) as usize),
        place in prop_oneof![1 => Just(0.0), 1 => Just(1.0), 6 => 0.0..1.0],
        height in prop::sample::select(vec![-1.0, 1.0]),
        (unrest, gaps) in (prop::sample::select(vec![0.0, 0.002, 0.3]), prop::sample::select(vec![0.0, 0.0, 0.4])),
        (start, jitter) in (prop::sample::select(vec![0.0, -500.0, super::NEW_YEAR]), 0.0..1.0),
        kind in prop::sample::select(vec![ChartKind::Line, ChartKind::Line, ChartKind::Area, ChartKind::Bars]),
        (width, scale) in (120..700_u32, prop::sample::select(vec![1.0, 1.25, 1.5, 2.0])),
        (zoom, locale) in (prop::option::of(0.01..0.5), prop::sample::select(vec!["en", "he"])),
    ) {
        let spike = (place * (count - 1) as f64) as usize;
        let point = |index: usize| {
            let y = if noise(3 * index) < gaps { f64::NAN } else { unrest * (noise(index) - 0.5) };
            let x = start + 0.01 * (index as f64 + jitter * noise(index + 7));
            (x, if index == spike { height } else { y })
        };
        let mut chart = red(kind, ChartData::from_iter((0..count).map(point)));
        let (x, reach) = (point(spike).0, zoom.map(|zoom: f64| zoom * 0.01 * count as f64));
        chart.set_view(reach.map(|reach| x - reach * place..=x + reach * (1.0 - place)));
        let (screen, chart) = alone(chart, width, scale, locale);
        // The tip of a bar is inside it.
        let tip = if kind == ChartKind::Bars { 0.98 * height } else { height };
        prop_assert!(is_inked(&screen, chart, point(spike)) || is_inked(&screen, chart, (x, tip)));
    }
}

#[test]
fn a_spike_among_a_million_samples_shows_in_every_frame_as_it_scrolls() {
    let value = |index: usize| if index == 777_777 { 9.0 } else { noise(index) };
    let chart = red(ChartKind::Line, ChartData::from_iter((0..1_000_000).map(value)));
    let (mut screen, chart) = alone(chart, 600, 1.0, "en");
    for frame in 0..40 {
        screen.edit(|ui, _| {
            let data = ui[chart].data_mut(0);
            (0..311).for_each(|index| data.push_value(noise(frame + index)));
            data.keep_last(1_000_000);
        });
        assert!(is_inked(&screen, chart, (777_777.0, 9.0)), "in frame {frame}");
        assert!(!is_inked(&screen, chart, (700_000.0, 5.0)));
    }
    assert_eq!(screen.screenshot(), screen.full_repaint());
}

#[test]
fn every_sample_of_dense_noise_is_inked_and_nothing_beyond_them() {
    for count in [300, 1500, 20_000] {
        let data = ChartData::from_iter((0..count).map(|index| 1.0 + noise(index).powi(3)));
        let chart =
            red(ChartKind::Line, &data).with_y_axis(ChartAxis::linear().with_range(0.0..=3.0));
        let (screen, chart) = alone(chart, 500, 1.5, "en");
        assert!(data.iter().all(|point| is_inked(&screen, chart, point)), "of {count}");
        assert!(!data.iter().any(|(x, _)| [0.9, 2.1].iter().any(|&y| is_inked(
            &screen,
            chart,
            (x, y)
        ))));
    }
}

#[test]
fn a_missing_value_leaves_a_gap_and_a_point_between_two_gaps_shows() {
    let (screen, chart) = show(red(ChartKind::Line, [1.0, 1.0, f64::NAN, 1.0, f64::NAN, 1.0, 1.0]));
    let inked = [0.5, 1.5, 2.5, 3.0, 3.5, 5.5].map(|x| is_inked(&screen, chart, (x, 1.0)));
    assert_eq!(inked, [true, false, false, true, false, true]);
}

#[test]
fn a_line_breaks_where_samples_are_further_apart_than_its_greatest_gap() {
    let series = ChartSeries::line("A", [0.0, 1.0, 5.0, 6.0].map(|x| (x, 1.0))).with_color(RED);
    let (screen, chart) = show(Chart::new("It").with_series([series.with_max_gap(2.0)]));
    assert_eq!([0.5, 3.0, 5.5].map(|x| is_inked(&screen, chart, (x, 1.0))), [true, false, true]);
}

#[test]
fn a_line_goes_by_x_whatever_order_its_points_came_in() {
    let mut points = Vec::from_iter((0..3000).map(|index| (noise(index), noise(index).sin())));
    let shuffled = show(red(ChartKind::Line, &points)).0.screenshot();
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    assert_eq!(shuffled, show(red(ChartKind::Line, points)).0.screenshot());
}

#[test]
fn stacks_grow_away_from_zero_and_close_up_when_a_series_is_hidden() {
    let series = [("A", [2.0, -2.0], RED), ("B", [3.0, 3.0], BLUE)];
    let series = series.map(|(name, data, color)| ChartSeries::bars(name, data).with_color(color));
    let (mut screen, chart) = show(Chart::new("It").with_series(series).stacked());
    let places = [(0.0, 1.0), (0.0, 4.5), (1.0, -1.0), (1.0, 2.5)];
    assert_eq!(places.map(|(x, y)| color_at(&screen, chart, x, y)), [RED, BLUE, RED, BLUE]);
    assert_ne!(color_at(&screen, chart, 1.0, 3.5), BLUE);
    screen.click("A");
    assert_eq!(color_at(&screen, chart, 0.0, 0.7), BLUE);
}

#[test]
fn one_error_on_a_million_lines_shows_in_wide_bins_and_in_narrow_ones() {
    for count in [10, 5000] {
        let errors = (0..count).map(|bin| f64::from(bin == count / 2));
        let info = ChartSeries::bins("Info", 1.0, vec![1e6; count]).with_color(BLUE);
        let errors = ChartSeries::bins("Error", 1.0, ChartData::from_iter(errors)).with_color(RED);
        let (screen, chart) =
            show(Chart::new("It").with_series([info, errors]).stacked().compact());
        assert!(is_inked(&screen, chart, ((count / 2) as f64 + 0.5, 1e6)));
        assert!(!is_inked(&screen, chart, (1.5, 1e6)));
    }
}

#[test]
fn a_histogram_counts_each_sample_in_the_bin_that_starts_at_or_before_it() {
    let series = ChartSeries::histogram("A", [0.1, 0.2, 0.29, 0.3, f64::NAN, 0.3, 0.3]);
    let (mut screen, _) = show(Chart::new("It").with_series([series.with_bin_width(0.1)]));
    screen.keys("Tab Right Right Right");
    assert_eq!(
        screen.announcements(),
        ["0.1 to 0.2. A: 1", "0.2 to 0.3. A: 2", "0.3 to 0.4. A: 3"]
    );
}

#[test]
fn an_outlier_of_a_crowded_scatter_shows_in_both_directions() {
    let points = (0..20_000).map(|index| (noise(index), noise(index + 50_000))).chain([(3.0, 2.0)]);
    let data = ChartData::from_iter(points);
    for locale in ["en", "he"] {
        let (screen, chart) = alone(red(ChartKind::Scatter, &data), 400, 1.0, locale);
        let is_tinted = |x, y| {
            let place = at(&screen, chart, x, y);
            screen.pixel(place.x as u32, place.y as u32).g < 190
        };
        assert!(is_tinted(3.0, 2.0) && is_tinted(0.5, 0.5) && !is_tinted(2.4, 0.6), "{locale}");
    }
}

#[test]
fn no_data_however_odd_breaks_a_chart() {
    let odd =
        [0.0, -0.0, 1.0, -1.0, 1e-320, 1e-9, 1e18, f64::MAX, f64::MIN, f64::NAN, f64::INFINITY];
    let pick = |seed: usize| odd[(noise(seed) * odd.len() as f64) as usize];
    let axes = [
        ChartAxis::linear(),
        ChartAxis::logarithmic(),
        ChartAxis::time(),
        ChartAxis::categories(["A"]),
    ];
    for case in 0..160 {
        let mut seeds = 1000 * case..;
        let mut next = || pick(seeds.next().unwrap());
        let series = Vec::from_iter(
            every_kind().series().iter().skip(case % 7).take(1 + case % 3).map(|it| {
                let points = Vec::from_iter((0..case % 5).map(|_| (next(), next())));
                ChartSeries::new(it.kind, &it.name, points)
                    .with_bin_width(next())
                    .with_max_gap(next())
            }),
        );
        let (mut x, mut y) = (axes[case % 4].clone(), axes[case / 4 % 4].clone());
        if case % 3 == 0 {
            (x, y) = (x.with_span(next()), y.with_range(next()..=next()));
        }
        let mut chart = Chart::new("It").with_series(series).with_x_axis(x).with_y_axis(y);
        chart.set_stacked(case % 2 == 0);
        chart.set_selection(next()..next());
        let (mut screen, chart) = show(chart.zoomable().selectable());
        screen.scroll("It", (0.0, -300.0));
        screen.drag((100.0, 100.0), (300.0, 150.0));
        screen.keys("Right Shift+End - Left");
        let shown = screen.ui()[chart].shown_range();
        assert!(
            shown.start() < shown.end() && (shown.end() - shown.start()).is_finite(),
            "{case}: {shown:?}"
        );
        assert_eq!(screen.screenshot(), screen.full_repaint(), "{case}");
    }
}

#[test]
fn a_sparkline_follows_a_signal_and_describes_itself() {
    let mut ui = Ui::new();
    let visits = ui.signal(ChartData::from([3.0, 9.0]));
    let trend = Sparkline::new("Visits", ChartData::new());
    ui.add(ui.root(), trend.follow(move |ui| ui[visits].clone(), Sparkline::set_data));
    let mut screen = Harness::new(App::new(ui, ()), (100, 30));
    let before = screen.screenshot();
    screen.edit(|ui, _| ui[visits].push_value(4.0));
    assert_ne!(screen.screenshot(), before);
    assert_eq!(screen.find("Visits").description().unwrap(), "Visits: lowest 3, highest 9, last 4");
}
