//! Controls that pick a number, an option or a colour.

use std::ops::RangeInclusive;

use temblor::paint::Color;
use temblor::{
    Changed, ColorPicker, Dropdown, Emits, HasProperties, NumberInput, RadioGroup, Rejected,
    Slider, Submitted, TwoWay,
};

use super::controls::FAMILY;
use crate::describe::codec::{LARGEST, index_or_none, quantity, text, tuple};
use crate::describe::{Codec, Description};
use crate::{Catalog, Properties, Value};

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(
        numeric("slider", "Picks a number by sliding.", Slider::new, 0.0..=1.0)
            .rule(|given| in_range(given, 0.0..=1.0))
            .input::<Submitted>("submit", "The user let go of it.")
            .sample("label", "Slider")
            .sample("value", 0.5),
    );
    catalog.register(
        numeric("number_input", "A field for a number.", NumberInput::new, -LARGEST..=LARGEST)
            .rule(|given| in_range(given, -LARGEST..=LARGEST))
            .input::<Submitted>("submit", "An entry ended, by Enter or by moving on.")
            .event::<Rejected>("reject", "What was typed is no number in its range.")
            .sample("label", "Number"),
    );
    catalog.register(one_of(
        Description::new("dropdown", "Picks one of a list that opens below it.", || {
            Dropdown::new("", [""; 0])
        })
        .declared(),
    ));
    catalog.register(one_of(
        Description::new("radio_group", "Picks one of a few options, which all show.", || {
            RadioGroup::new("", [""; 0])
        })
        .declared(),
    ));
    catalog.register(
        Description::new("color_picker", "Picks a colour.", || ColorPicker::new("", Color::WHITE))
            .family(FAMILY)
            .declared()
            .input::<Changed>("change", "The user changed the colour.")
            .event::<Submitted>("submit", "A drag or an entry ended.")
            .event::<Rejected>("reject", "What was typed is no colour.")
            .sample("label", "Colour")
            .sample("value", "#4a4fd9"),
    );
}

/// Describes a widget that has a `range`, a `step` and a `value`, which counts as its last property.
fn numeric<W: Emits<Changed> + HasProperties<Description<W>>>(
    name: &'static str,
    help: &'static str,
    new: fn(&'static str, RangeInclusive<f64>) -> W,
    range: RangeInclusive<f64>,
) -> Description<W> {
    Description::new(name, help, move || new("", range.clone()))
        .family(FAMILY)
        .declared()
        .input::<Changed>("change", "The user changed the number.")
        .key("range")
        .rule(ascending)
        .key("value")
}

/// Completes the description of a widget that has `options`, of which one is `selected`.
pub(super) fn one_of<W: TwoWay<Option<usize>> + TwoWay<String>>(
    description: Description<W>,
) -> Description<W> {
    description
        .family(FAMILY)
        .two_way(index_or_none())
        .two_way(text())
        .key("selected")
        .rule(|given| among(given, "options"))
        .input::<Changed>("change", "The user picked another option.")
        .sample("label", "Choice")
        .sample("options", ["First", "Second"])
        .sample("selected", 0.0)
}

scene_values! {
    RangeInclusive<f64> => range(),
}

fn range() -> Codec<RangeInclusive<f64>> {
    tuple(["least", "greatest"], quantity()).map(
        |[least, greatest]| least..=greatest,
        |range| Some([*range.start(), *range.end()].map(|end| end.clamp(-LARGEST, LARGEST))),
    )
}

fn given_range(given: &Properties) -> Option<RangeInclusive<f64>> {
    let ends = given.get("range")?.as_list()?;
    Some(ends.first()?.as_number()?..=ends.last()?.as_number()?)
}

pub(super) fn ascending(given: &Properties) -> Result<(), String> {
    match given_range(given) {
        Some(range) if range.is_empty() => Err("the least value comes first".to_owned()),
        _ => Ok(()),
    }
}

fn in_range(given: &Properties, default: RangeInclusive<f64>) -> Result<(), String> {
    let range = given_range(given).unwrap_or(default);
    match given.get("value").and_then(Value::as_number) {
        Some(value) if !range.is_empty() && !range.contains(&value) => {
            Err(format!("{value} is outside the `range`, {} to {}", range.start(), range.end()))
        }
        _ => Ok(()),
    }
}

/// Checks that `selected` is a place in the list under `key`.
pub(super) fn among(given: &Properties, key: &str) -> Result<(), String> {
    let count = given.get(key).and_then(Value::as_list).map_or(0, <[_]>::len);
    match given.get("selected").and_then(Value::as_number) {
        Some(index) if index >= count as f64 => {
            Err(format!("{index} is out of range: there are {count} `{key}`, counted from 0"))
        }
        _ => Ok(()),
    }
}
