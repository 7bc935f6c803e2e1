use std::time::Duration;

use temblor::prelude::*;

use super::app::{Card, card, row};

/// Midnight at the start of 2027, in UTC.
const NEW_YEAR: f64 = 1_798_761_600.0;

pub fn cards(ui: &mut Ui) -> Vec<Card> {
    vec![seismograph(ui), rainfall(ui), traffic(), quakes(), log(ui), dashboard()]
}

/// A number from 0 to 1 that looks random, and is the same on every run.
fn noise(index: usize) -> f64 {
    ((index as f64 * 12.9898).sin() * 43_758.545).fract().abs()
}

fn tremor(index: usize) -> (f64, f64) {
    let (time, since_shock) = (index as f64 / 200.0, ((index + 2500) % 4000) as f64 / 200.0);
    let shock = 8.0 * since_shock * (-since_shock / 1.2).exp() * (time * 19.0).sin();
    (NEW_YEAR + 33_000.0 + time, shock + (noise(index) - 0.5) * 0.5)
}

fn seismograph(ui: &mut Ui) -> Card {
    let trace = ui.signal(ChartData::from_iter((0..24_000).map(tremor)));
    let is_live = ui.signal(false);
    let chart =
        Chart::following("Ground motion", move |ui| [ChartSeries::line("Vertical", &ui[trace])])
            .with_x_axis(ChartAxis::time().with_span(30.0))
            .with_y_axis(ChartAxis::linear().with_unit(" mm"))
            .zoomable();
    let clock = Timer::every(Duration::from_millis(20))
        .follow(move |ui| ui[is_live], Timer::set_running)
        .when(move |ui, _: &Tick| {
            let count = ui[trace].len();
            ui[trace].extend((count..count + 4).map(tremor));
        });
    let hint = Label::new("The wheel zooms, and a drag pans").small();
    card(
        "A live line",
        (chart.height(170.0), row((Switch::new("Record").two_way(is_live), hint, clock))),
    )
}

fn rainfall(ui: &mut Ui) -> Card {
    let layout = ui.signal(0_usize);
    let chart = Chart::new("Rainfall")
        .with_series([
            ChartSeries::bars("Coast", [86.0, 64.0, 41.0, 72.0]),
            ChartSeries::bars("Hills", [112.0, 78.0, 55.0, 98.0]),
            ChartSeries::bars("Plain", [38.0, 45.0, 22.0, 31.0]),
        ])
        .with_x_axis(ChartAxis::categories(["Winter", "Spring", "Summer", "Autumn"]))
        .with_y_axis(ChartAxis::linear().with_title("Rain, mm"))
        .follow(move |ui| ui[layout] == 1, Chart::set_stacked);
    let choice = SegmentedControl::new("Arrangement", ["Side by side", "Stacked"]).two_way(layout);
    card("Bars", (chart.height(170.0), choice.align_self(Align::Start)))
}

fn traffic() -> Card {
    let series = [("Pages", 9000.0), ("Search", 5000.0), ("Uploads", 2500.0)];
    let series = series.into_iter().zip(0..).map(|((name, size), seed)| {
        let visits = |hour: usize| {
            let daily = 1.3 - (hour as f64 / 24.0 * std::f64::consts::TAU - 0.6).cos();
            (size * (daily + 0.3 * noise(hour + 100 * seed))).round()
        };
        ChartSeries::area(name, ChartData::evenly(NEW_YEAR, 3600.0, (0..=72).map(visits)))
    });
    let chart = Chart::new("Requests").with_series(series).with_x_axis(ChartAxis::time()).stacked();
    card("Areas", chart.zoomable())
}

fn quakes() -> Card {
    let felt = |seed: usize, reach: f64| {
        let point = |index| {
            let magnitude = 2.0 + 2.5 * (noise(seed + index) + noise(seed + 500 + index));
            (magnitude, reach * 10_f64.powf(0.45 * magnitude + 0.5 * noise(seed + 900 + index)))
        };
        ChartData::from_iter((0..70).map(point))
    };
    let series = [("Shallow", felt(0, 0.2)), ("Deep", felt(2000, 0.7))];
    let chart = Chart::new("Earthquakes")
        .with_series(series.map(|(name, data)| ChartSeries::scatter(name, data)))
        .with_x_axis(ChartAxis::linear().with_title("Magnitude"))
        .with_y_axis(ChartAxis::logarithmic().with_title("Felt at, km"));
    card("A scatter", chart.zoomable())
}

fn log(ui: &mut Ui) -> Card {
    let limits = ui.signal(0.0..=300.0);
    let times = move |ui: &Ui| {
        let times = (0..2000).map(|it| 30.0 * (1.1 * (noise(it) + noise(it + 7000))).exp());
        let times = ChartData::from_iter(times.filter(|time| ui[limits].contains(time)));
        [ChartSeries::histogram("Replies", times).with_bin_width(10.0)]
    };
    let axis = ChartAxis::linear().with_unit(" ms").with_range(0.0..=300.0);
    let histogram = Chart::following("Reply times", times).with_x_axis(axis);
    let slider = RangeSlider::new("Reply time", 0.0..=300.0).with_step(10.0).two_way(limits);

    let levels = [("Info", ColorRole::Outline, 60.0), ("Error", ColorRole::Danger, 8.0)];
    let levels = levels.map(|(name, color, most)| {
        let counts =
            (0..60).map(|bin| (most * noise(bin + most as usize).powf(30.0 / most)).round());
        ChartSeries::bins(name, 60.0, ChartData::evenly(NEW_YEAR + 32_400.0, 60.0, counts))
            .with_color(color)
    });
    let strip = Chart::new("Lines of the log").with_series(levels).with_x_axis(ChartAxis::time());
    card("Histograms", (histogram.height(110.0), slider, strip.stacked().compact().selectable()))
}

fn dashboard() -> Card {
    let services = [
        ("Gateway", ChartKind::Line, "Healthy", BadgeKind::Success),
        ("Index", ChartKind::Area, "Slow", BadgeKind::Warning),
        ("Billing", ChartKind::Bars, "Failing", BadgeKind::Danger),
    ];
    let services =
        Vec::from_iter(services.into_iter().zip(1..).map(|((name, kind, state, status), seed)| {
            let load =
                ChartData::from_iter((0..20).map(|it| 1.0 + it as f64 / 12.0 + noise(it * seed)));
            let trend =
                Sparkline::new(format!("Load of {name}"), load).with_kind(kind).size(120.0, 24.0);
            row((
                Label::new(name).grow(1.0),
                trend,
                Badge::new(state).with_kind(status).width(64.0),
            ))
        }));
    let badges = row((
        Badge::new("Draft"),
        Badge::new("New").with_kind(BadgeKind::Accent),
        Badge::new("Unread").with_count(7).with_kind(BadgeKind::Accent).solid(),
        Badge::new("Alerts").with_count(240).with_kind(BadgeKind::Danger).solid(),
        Badge::new("Online").with_kind(BadgeKind::Success).dot(),
    ));
    let period = SegmentedControl::new("Period", ["Hour", "Day", "Week", "Month"]).with_selected(1);
    card("Sparklines and badges", (period, services, badges))
}
