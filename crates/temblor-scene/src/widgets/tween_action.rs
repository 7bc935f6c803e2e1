//! The action that glides a property to a new value.

use std::rc::Rc;

use temblor::{NodeId, ThemeColor, TweenStep, TweenTiming, Tweenable, Ui, ValueTween};

use super::tween::timing;
use crate::describe::codec::theme_color;
use crate::describe::{Codec, Record};
use crate::scene::Passing;
use crate::{ActionType, Assets, Field, Kind, Properties, Property, Value};

/// The most numbers that a property can have, as the four sides of a padding do.
const MOST_NUMBERS: usize = 4;

/// The `tween` action for those of these properties that are numbers, colours or points, if any are.
pub(crate) fn tween_action<'a>(
    properties: impl Iterator<Item = &'a Property>,
) -> Option<ActionType> {
    let properties =
        properties.filter(|property| property.is_readable() && can_glide(&property.kind));
    let properties: Vec<_> = properties.cloned().map(Rc::new).collect();
    properties.first()?;
    let names = Kind::Choice(properties.iter().map(|property| property.name).collect());
    let which = Field::new("property", "The key to change.", names).required();
    let record = timing(Record::new(TweenStep::default));
    let arguments = [which].into_iter().chain(record.fields().cloned()).collect();
    let run = move |ui: &mut Ui, node, given: &Properties, assets: &Assets| {
        let name = given.get("property").and_then(Value::as_text);
        let property = properties.iter().find(|property| Some(property.name) == name);
        let Some((property, value)) = property.zip(given.get("value")) else { return };
        let glide = Glide { node, property, value, step: record.make(given, assets), assets };
        match property.kind {
            Kind::Color | Kind::ThemeColor => glide.start::<ThemeColor>(ui, theme_color()),
            _ => glide.start(ui, numbers(&property.kind)),
        }
    };
    let help = "Glides a number, a colour or a point to a new `value`.";
    Some(ActionType { name: "tween", help, arguments, run: Some(Rc::new(run)) })
}

fn can_glide(kind: &Kind) -> bool {
    let is_number = |kind: &Kind| matches!(kind, Kind::Number(_) | Kind::Whole(_));
    match kind {
        Kind::Tuple(parts) => {
            parts.len() <= MOST_NUMBERS && parts.iter().all(|part| is_number(&part.1))
        }
        _ => is_number(kind) || matches!(kind, Kind::Color | Kind::ThemeColor),
    }
}

/// One use of the action.
struct Glide<'a> {
    node: NodeId,
    property: &'a Rc<Property>,
    value: &'a Value,
    step: TweenStep,
    assets: &'a Assets,
}

impl Glide<'_> {
    fn start<T: Tweenable>(self, ui: &mut Ui, codec: Codec<T>) {
        let Self { node, property, value, step, assets } = self;
        let Some(target) = codec.decode(value, assets) else { return };
        let (reader, writer) =
            ((Rc::clone(property), codec.clone(), assets.clone()), Rc::clone(property));
        // A property that is unset has nothing to glide from, so it takes the value at once.
        let (unset, assets) = (target.clone(), assets.clone());
        let get = move |ui: &Ui, node| {
            let (property, codec, assets) = &reader;
            let value = property.read(ui, node).and_then(|value| codec.decode(&value, assets));
            value.unwrap_or_else(|| unset.clone())
        };
        let set = move |ui: &mut Ui, node, value: T| {
            codec
                .encode(&value)
                .into_iter()
                .for_each(|value| writer.write(ui, node, value, &assets));
        };
        let timing = step.spring.map_or(TweenTiming::Curve(step.duration, step.easing), Into::into);
        let tween = ValueTween::node_property(node, get, set, target).property_name(property.name);
        let host = ui.lineage(node).find(|&it| !ui.is_decorator(it)).unwrap_or(node);
        let tween = ui.tween_value(host, tween.timing(timing).delay(step.delay));
        ui.node_data_mut::<Passing>(tween);
    }
}

/// A number or a short list of them. What is written is held to the ranges of `kind`.
fn numbers(kind: &Kind) -> Codec<[f64; MOST_NUMBERS]> {
    fn fitted(kind: &Kind, number: f64) -> Value {
        match kind {
            Kind::Number(range) => number.clamp(*range.start(), *range.end()).into(),
            Kind::Whole(range) => number.round().clamp(*range.start(), *range.end()).into(),
            _ => number.into(),
        }
    }
    let decode = |value: &Value, _: &Assets| {
        let items = value.as_list().unwrap_or(std::slice::from_ref(value));
        Some(std::array::from_fn(|index| {
            items.get(index).and_then(Value::as_number).unwrap_or(0.0)
        }))
    };
    let to_write = kind.clone();
    Codec::new(kind.clone(), decode, move |numbers| {
        Some(match &to_write {
            Kind::Tuple(parts) => Value::List(
                parts.iter().zip(numbers).map(|(part, &it)| fitted(&part.1, it)).collect(),
            ),
            single => fitted(single, numbers[0]),
        })
    })
}
