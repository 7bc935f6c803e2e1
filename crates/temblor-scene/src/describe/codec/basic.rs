//! Flags, numbers, text, times and lists.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Codec;
use crate::{FileKind, Kind, Value};

/// The largest number that stands for a quantity. Whole numbers up to it are exact.
pub const LARGEST: f64 = 1e15;

/// `true` or `false`.
pub fn flag() -> Codec<bool> {
    Codec::new(Kind::Flag, |value, _| value.as_flag(), |&flag| Some(flag.into()))
}

/// A number in a range.
pub fn number(range: RangeInclusive<f64>) -> Codec<f64> {
    Codec::new(Kind::Number(range), |value, _| value.as_number(), |&number| Some(number.into()))
}

/// A number of any size that is likely to be meant.
pub fn quantity() -> Codec<f64> {
    number(-LARGEST..=LARGEST)
}

/// A number from 0 to 1.
pub fn fraction() -> Codec<f64> {
    number(0.0..=1.0)
}

/// A whole number in a range, as any type of integer.
pub fn whole<T: Copy + TryFrom<i64> + TryInto<i64> + 'static>(
    range: RangeInclusive<i64>,
) -> Codec<T> {
    Codec::new(
        Kind::Whole(*range.start() as f64..=*range.end() as f64),
        |value, _| T::try_from(value.as_number()?.round() as i64).ok(),
        |&number| Some(Value::Number(number.try_into().ok()? as f64)),
    )
}

/// A place in a list, from 0.
pub fn index() -> Codec<usize> {
    whole(0..=1_000_000)
}

/// A place in a list, or -1 for none, since a variable cannot be left out as a key can.
pub(crate) fn index_or_none() -> Codec<Option<usize>> {
    whole(-1..=1_000_000).map(
        |index: i64| index.try_into().ok(),
        |index: &Option<usize>| index.map_or(Some(-1), |index| index.try_into().ok()),
    )
}

/// A number with a unit, as text such as `"50%"`.
pub fn measure(range: RangeInclusive<f64>, unit: &'static str) -> Codec<f64> {
    Codec::new(
        Kind::Measure(range, unit),
        move |value, _| value.as_text()?.strip_suffix(unit)?.parse().ok(),
        move |number| Some(format!("{number}{unit}").into()),
    )
}

/// A time in milliseconds, up to a day.
pub fn milliseconds() -> Codec<Duration> {
    number(0.0..=86_400_000.0).map(
        |milliseconds| Duration::from_nanos((milliseconds * 1e6).round() as u64),
        |time| Some(time.as_nanos() as f64 / 1e6),
    )
}

/// The speed of time, where 1 is real time.
pub fn time_scale() -> Codec<f64> {
    number(0.0..=100.0)
}

/// Any text.
pub fn text() -> Codec<String> {
    text_of(Kind::Text)
}

/// The path of a file, as it is written.
pub fn file_name(kind: FileKind) -> Codec<String> {
    text_of(Kind::File(kind))
}

fn text_of(kind: Kind) -> Codec<String> {
    Codec::new(
        kind,
        |value, _| value.as_text().map(str::to_owned),
        |text| Some(text.clone().into()),
    )
}

/// One of these names. Where two stand for one value, the first is written.
pub fn choice<T: Clone + PartialEq + 'static>(
    options: impl IntoIterator<Item = (&'static str, T)>,
) -> Codec<T> {
    let options: Vec<_> = options.into_iter().collect();
    let to_write = options.clone();
    Codec::new(
        Kind::Choice(options.iter().map(|option| option.0).collect()),
        move |value, _| {
            let found = options.iter().find(|option| Some(option.0) == value.as_text());
            found.map(|option| option.1.clone())
        },
        move |value| {
            to_write.iter().find(|option| option.1 == *value).map(|option| option.0.into())
        },
    )
}

/// A list of any length.
pub fn list<T: 'static>(item: Codec<T>) -> Codec<Vec<T>> {
    let to_write = item.clone();
    Codec::new(
        Kind::List(Box::new(item.kind.clone())),
        move |value, assets| {
            value.as_list()?.iter().map(|each| item.decode(each, assets)).collect()
        },
        move |items: &Vec<T>| {
            items.iter().map(|each| to_write.encode(each)).collect::<Option<_>>().map(Value::List)
        },
    )
}

/// A list with one item for each name.
pub fn tuple<T: Clone + 'static, const N: usize>(
    names: [&'static str; N],
    item: Codec<T>,
) -> Codec<[T; N]> {
    let kind = Kind::Tuple(names.map(|name| (name, item.kind.clone())).into());
    let Codec { decode, encode, .. } = list(item);
    Codec::new(
        kind,
        move |value, assets| decode(value, assets)?.try_into().ok(),
        move |items: &[T; N]| encode(&items.to_vec()),
    )
}
