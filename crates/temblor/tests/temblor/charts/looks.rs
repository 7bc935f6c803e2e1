use temblor::prelude::*;
use temblor::testing::Harness;

use super::{NEW_YEAR, noise};
use crate::showcase::{assert_looks, in_each_theme};

pub(super) fn themes() -> [Theme; 4] {
    [Theme::light(), Theme::dark(), Theme::high_contrast(), Theme::high_contrast_light()]
}

fn series_colors(theme: &Theme) -> Vec<Color> {
    let parts = part::all().filter(|part| part.name().starts_with("chart_series"));
    let color = |part| match theme.appearance(part, PartState::ANY).fill {
        Fill::Solid(color) => color,
        Fill::Gradient { .. } => panic!("a series is plain"),
    };
    parts.map(color).collect()
}

/// Full colour vision, and then the matrices of Machado, Oliveira and Fernandes (2009) for a lack of
/// each kind of cone.
#[rustfmt::skip]
const VISIONS: [[[f64; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// A colour in Oklab, where a distance of about 0.02 can just be noticed.
fn seen(color: Color, vision: [[f64; 3]; 3]) -> [f64; 3] {
    let times =
        |matrix: [[f64; 3]; 3], [a, b, c]: [f64; 3]| matrix.map(|[x, y, z]| a * x + b * y + c * z);
    let linear =
        [color.r, color.g, color.b].map(|it| ((f64::from(it) / 255.0 + 0.055) / 1.055).powf(2.4));
    let cones = [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]];
    let lab = [[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]];
    times(lab, times(cones, times(vision, linear).map(|it| it.clamp(0.0, 1.0))).map(f64::cbrt))
}

/// How far apart two colours are to whoever sees them as most alike.
fn least_distance(one: Color, other: Color) -> f64 {
    let distance = |vision| {
        let pairs = seen(one, vision).into_iter().zip(seen(other, vision));
        pairs.map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
    };
    VISIONS.map(distance).into_iter().fold(f64::MAX, f64::min)
}

#[test]
fn the_colours_of_series_stand_out_and_stay_apart_under_each_kind_of_colour_blindness() {
    for theme in themes().into_iter().chain([temblor::pixel::theme()]) {
        let (colors, behind) =
            (series_colors(&theme), [theme.colors.surface, theme.colors.background]);
        for (index, &one) in colors.iter().enumerate() {
            assert!(behind.iter().all(|it| it.contrast(one) >= 3.0), "{one}");
            assert!(colors[..index].iter().all(|&it| least_distance(one, it) >= 0.08), "{one}");
        }
    }
}

#[test]
fn the_first_series_has_the_accent_and_the_colour_that_is_most_like_it_is_left_out() {
    for accent in [0xc2410c, 0x14b8a6, 0xdb2777, 0x2563eb, 0xfde047] {
        for theme in [Theme::light(), Theme::dark()].map(|it| it.with_accent(Color::hex(accent))) {
            let colors = series_colors(&theme);
            assert_eq!(colors[0], theme.colors.accent_text);
            assert!(
                colors[1..].iter().all(|&it| least_distance(colors[0], it) >= 0.04),
                "{colors:?}"
            );
        }
    }
}

fn wave(seed: usize, count: usize) -> impl Iterator<Item = f64> {
    (0..count)
        .map(move |it| 3.0 + (it as f64 / 7.0 + seed as f64).sin() + 0.6 * noise(it + 99 * seed))
}

fn kinds() -> [Chart; 4] {
    let hourly =
        |seed, size: f64| ChartData::evenly(NEW_YEAR, 3600.0, wave(seed, 49).map(|it| it * size));
    let broken = hourly(2, 9.0)
        .iter()
        .zip(0..)
        .map(|((x, y), it)| (x, if (30..34).contains(&it) { f64::NAN } else { y }))
        .collect::<ChartData>();
    let lines = [ChartSeries::area("CPU", hourly(1, 17.0)), ChartSeries::line("Disk", broken)];
    let bars = [
        ("Coast", [86.0, 64.0, 41.0, 72.0]),
        ("Hills", [112.0, 78.0, 55.0, 98.0]),
        ("Plain", [38.0, 45.0, 22.0, 31.0]),
    ];
    let areas = [("Pages", 3000.0), ("Search", 1800.0), ("Uploads", 900.0)];
    let dots = |seed: usize| {
        let point = |it| {
            (
                2.0 + 5.0 * noise(it),
                seed as f64 * 10_f64.powf(2.0 * noise(it) + 0.5 * noise(it + 999)),
            )
        };
        ChartData::from_iter((100 * seed..100 * seed + 50).map(point))
    };
    [
        Chart::new("Lines")
            .with_series(lines)
            .with_x_axis(ChartAxis::time())
            .with_y_axis(ChartAxis::linear().with_unit("%").with_title("Load")),
        Chart::new("Bars")
            .with_series(bars.map(|(name, data)| ChartSeries::bars(name, data)))
            .with_x_axis(ChartAxis::categories(["Winter", "Spring", "Summer", "Autumn"])),
        Chart::new("Areas")
            .with_series(areas.into_iter().zip(3..).map(|((name, size), seed)| {
                ChartSeries::area(
                    name,
                    ChartData::evenly(1980.0, 1.0, wave(seed, 46).map(|it| it * size)),
                )
            }))
            .stacked(),
        Chart::new("Scatter")
            .with_series([
                ChartSeries::scatter("Shallow", dots(1)),
                ChartSeries::scatter("Deep", dots(4)),
            ])
            .with_x_axis(ChartAxis::linear().with_title("Magnitude"))
            .with_y_axis(ChartAxis::logarithmic().with_unit(" km")),
    ]
}

#[test]
fn charts_look_as_in_the_manual() {
    let mut ui = Ui::new();
    let grid = ui.add(ui.root(), Panel::grid([Track::Share(1.0); 2]));
    for (chart, theme) in
        kinds().into_iter().zip([Theme::light, Theme::dark, Theme::dark, Theme::light])
    {
        let cell = ui.add(
            grid,
            Panel::column().background(ColorRole::Surface).padding(16.0).with_children(chart),
        );
        ui.set_subtree_theme(cell, theme());
    }
    let mut screen = Harness::scaled(App::new(ui, ()), (840, 484), 1.5);
    screen.hover((150.0, 150.0));
    assert_looks(&screen, "charts/kinds");
}

#[test]
fn a_compact_histogram_looks_as_in_the_manual() {
    let levels = [
        ("Info", ColorRole::Outline, 90.0, 0.4),
        ("Warning", ColorRole::Warning, 20.0, 3.0),
        ("Error", ColorRole::Danger, 40.0, 14.0),
    ];
    let series = levels.map(|(name, color, most, rarity)| {
        let counts =
            (0..90).map(|bin| (most * noise(bin * 3 + most as usize).powf(rarity)).round());
        ChartSeries::bins(name, 60.0, ChartData::evenly(NEW_YEAR + 32_400.0, 60.0, counts))
            .with_color(color)
    });
    let strip =
        Chart::new("Log").with_series(series).with_x_axis(ChartAxis::time()).stacked().compact();
    let strip = strip.with_selection(NEW_YEAR + 33_000.0..NEW_YEAR + 33_900.0).margin(12.0);
    let mut screen = Harness::scaled(App::new(Ui::build(|_| strip), ()), (840, 94), 1.5);
    screen.hover((480.0, 40.0));
    assert_looks(&screen, "charts/strip");
}

#[test]
fn the_controls_look_as_in_the_manual() {
    use BadgeKind::*;
    let screen = in_each_theme((290, 180), |ui, column| {
        let kinds = [
            ("Draft", Neutral),
            ("New", Accent),
            ("Done", Success),
            ("Slow", Warning),
            ("Error", Danger),
        ];
        let badges = kinds.map(|(text, kind)| Badge::new(text).with_kind(kind));
        let counts = [(3, Accent), (42, Neutral), (240, Danger)]
            .map(|(count, kind)| Badge::new("").with_count(count).with_kind(kind).solid());
        let row = || Panel::row().gap(6.0).align(Align::Center);
        ui.add_children(
            column,
            (
                SegmentedControl::new("Period", ["Day", "Week", "Month"]).with_selected(1),
                RangeSlider::new("Price", 0.0..=100.0).with_value(20.0..=65.0),
                row().with_children(badges),
                row().with_children((counts, Badge::new("Online").with_kind(Success).dot())),
                row().with_children([ChartKind::Line, ChartKind::Area, ChartKind::Bars].map(
                    |kind| {
                        Sparkline::new("Trend", ChartData::from_iter(wave(2, 16))).with_kind(kind)
                    },
                )),
            ),
        );
    });
    assert_looks(&screen, "charts/controls");
}
