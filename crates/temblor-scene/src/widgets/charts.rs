//! Charts, and the controls and badges that go with them on a dashboard.

use std::ops::Range;

use temblor::{
    Badge, BadgeKind, Changed, Chart, ChartAxis, ChartData, ChartKind, ChartScale, ChartSeries,
    ChartSeriesToggled, ChartViewChanged, RangeSlider, SegmentedControl, Sparkline, Submitted,
};

use super::controls;
use super::pickers::{ascending, one_of};
use crate::describe::codec::{
    LARGEST, choice, flag, list, number, quantity, text, theme_color, tuple,
};
use crate::describe::{Codec, Description, Record};
use crate::{Catalog, Properties, Value};

const FAMILY: &str = "Charts";

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(
        Description::new("range_slider", "Picks a stretch of a range, with two thumbs.", || {
            RangeSlider::new("", 0.0..=1.0)
        })
        .family(controls::FAMILY)
        .declared()
        .key("range")
        .rule(ascending)
        .key("value")
        .is_value()
        .input::<Changed>("change", "The user moved a thumb.")
        .input::<Submitted>("submit", "The user let go of a thumb.")
        .sample("label", "Range")
        .sample("value", [0.25, 0.75]),
    );
    catalog.register(one_of(
        Description::new("segmented_control", "Picks one of a few options in a row.", || {
            SegmentedControl::new("", [""; 0])
        })
        .declared(),
    ));
    catalog.register(
        Description::new("badge", "A small pill with a word or a count, or a dot.", || {
            Badge::new("")
        })
        .family(controls::FAMILY)
        .declared()
        .sample("text", "New"),
    );

    let samples = [3.0, 5.0, 4.0, 8.0, 7.0];
    let series = [("name".to_owned(), "Series".into()), ("data".to_owned(), samples.into())];
    catalog.register(
        Description::new("chart", "Draws series of points, with axes and a legend.", || {
            Chart::new("")
        })
        .family(FAMILY)
        .declared()
        .event::<Changed>("change", "The user changed the selected range.")
        .event::<Submitted>("submit", "The user finished selecting a range.")
        .event::<ChartViewChanged>("zoom", "The user zoomed or panned it.")
        .event::<ChartSeriesToggled>("toggle", "The user showed or hid a series.")
        .sample("label", "Chart")
        .sample("series", [Value::Record(Properties::from_iter(series))]),
    );
    catalog.register(
        Description::new("sparkline", "A chart the size of a word.", || {
            Sparkline::new("", ChartData::new())
        })
        .family(FAMILY)
        .declared()
        .key("range")
        .rule(ascending)
        .sample("label", "Trend")
        .sample("data", samples),
    );
}

scene_values! {
    BadgeKind => choice([
        ("neutral", Self::Neutral),
        ("accent", Self::Accent),
        ("success", Self::Success),
        ("warning", Self::Warning),
        ("danger", Self::Danger),
    ]),
    ChartKind => kind(),
    ChartData => data(),
    ChartSeries => series(),
    ChartAxis => axis(),
    Range<f64> => tuple(["start", "end"], quantity()).map(
        |[start, end]| start..end,
        |range| Some([range.start, range.end].map(|end| end.clamp(-LARGEST, LARGEST))),
    ),
}

fn kind() -> Codec<ChartKind> {
    choice([
        ("line", ChartKind::Line),
        ("area", ChartKind::Area),
        ("bars", ChartKind::Bars),
        ("scatter", ChartKind::Scatter),
        ("histogram", ChartKind::Histogram),
        ("bins", ChartKind::Bins),
    ])
}

/// A list in which each point is `[x, y]`, or a y whose x is 1 more than the last. A y may be `"gap"`.
fn data() -> Codec<ChartData> {
    let gap = choice([("gap", ())]).map(|()| f64::NAN, |y: &f64| y.is_nan().then_some(()));
    let value = gap.or(quantity().map(|y| y, |y| Some(y.clamp(-LARGEST, LARGEST))));
    let bare =
        value.clone().map(|y| (None, y), |&(x, y): &(Option<f64>, f64)| x.is_none().then_some(y));
    let pair = tuple(["x", "y"], value).map(|[x, y]| (Some(x), y), |&(x, y)| Some([x?, y]));
    let read = |points: Vec<(Option<f64>, f64)>| {
        let mut data = ChartData::new();
        for point in points {
            match point {
                (Some(x), y) => data.push(x, y),
                (None, y) => data.push_value(y),
            }
        }
        data
    };
    list(bare.or(pair)).map(read, |data| {
        let is_indexed = data.iter().zip(0..).all(|((x, _), index)| x == f64::from(index));
        Some(data.iter().map(|(x, y)| ((!is_indexed).then_some(x), y)).collect())
    })
}

fn length() -> Codec<Option<f64>> {
    number(1e-15..=LARGEST).optional()
}

fn series() -> Codec<ChartSeries> {
    let points = "Its points: each is `[x, y]`, or a y whose x is 1 more than the last.";
    Record::new(ChartSeries::default)
        .member("name", "What the legend calls it.", text(), at!(name))
        .member("kind", "How it is drawn.", kind(), at!(kind))
        .member("data", points, data(), at!(data))
        .member("color", "Its colour.", theme_color().optional(), at!(color))
        .member("bin_width", "The width of a bin, or the room for a bar.", length(), at!(bin_width))
        .member("max_gap", "The greatest distance that its line crosses.", length(), at!(max_gap))
        .member("dashed", "Whether its line is dashed.", flag(), at!(dashed))
        .member("dotted", "Whether its line has a dot at each point.", flag(), at!(dotted))
        .codec()
}

fn axis() -> Codec<ChartAxis> {
    let scale = choice([
        ("linear", ChartScale::Linear),
        ("logarithmic", ChartScale::Logarithmic),
        ("time", ChartScale::Time),
    ]);
    let fixed = |end: &f64| (end.abs() <= LARGEST).then_some(*end);
    Record::new(ChartAxis::linear)
        .member("scale", "What its values are. A time is in seconds since 1970.", scale, at!(scale))
        .member("categories", "Names for the values from 0 up.", list(text()), at!(categories))
        .member("title", "What it measures.", text(), at!(title))
        .member("unit", "The text after each number.", text(), at!(unit))
        .field(
            "min",
            "Its least value. Without this, it follows the data.",
            quantity().optional(),
            move |axis| fixed(axis.range.start()),
            |axis, min| axis.range = min.unwrap_or(f64::NEG_INFINITY)..=*axis.range.end(),
        )
        .field(
            "max",
            "Its greatest value. Without this, it follows the data.",
            quantity().optional(),
            move |axis| fixed(axis.range.end()),
            |axis, max| axis.range = *axis.range.start()..=max.unwrap_or(f64::INFINITY),
        )
        .member("span", "How much of the end of the data an x axis shows.", length(), at!(span))
        .member("hidden", "Whether its ticks, title and grid are left out.", flag(), at!(hidden))
        .codec()
}
