//! Things to press, tick, slide and pick.

use temblor::{
    Button, ButtonKind, Changed, Checkbox, Clicked, Dropdown, Icon, IconButton, ProgressBar,
    Slider, Submitted, Switch,
};

use super::SPOKEN_LABEL;
use crate::describe::codec::{
    LARGEST, choice, flag, fraction, icon, index, list, number, quantity, text, theme_color, tuple,
};
use crate::describe::{Codec, Description};
use crate::{Catalog, Properties, Value};

const FAMILY: &str = "Controls";
const PRESSED: &str = "It was pressed.";
const BESIDE: &str = "The text beside it.";
const STANDS_OUT: &str = "How much it stands out.";

pub(super) fn register(catalog: &mut Catalog) {
    buttons(catalog);
    toggles(catalog);
    numbers(catalog);
    choices(catalog);
}

fn buttons(catalog: &mut Catalog) {
    let kind = choice([
        ("normal", ButtonKind::Normal),
        ("primary", ButtonKind::Primary),
        ("danger", ButtonKind::Danger),
        ("quiet", ButtonKind::Quiet),
    ]);
    catalog.register(
        Description::new("button", "Does something when it is pressed.", || Button::new(""))
            .family(FAMILY)
            .text("text", "The text on it.", Button::text, Button::set_text)
            .is_value()
            .property("kind", STANDS_OUT, kind.clone(), Button::kind, Button::set_kind)
            .property(
                "icon",
                "An icon before the text.",
                icon().optional(),
                |button| button.icon().cloned(),
                Button::set_icon,
            )
            .input::<Clicked>("click", PRESSED)
            .sample("text", "Button"),
    );
    catalog.register(
        Description::new("icon_button", "A square button with only an icon.", || {
            IconButton::new("", Icon::Play)
        })
        .family(FAMILY)
        .text("label", SPOKEN_LABEL, IconButton::label, IconButton::set_label)
        .property("icon", "The icon.", icon(), |button| button.icon().clone(), IconButton::set_icon)
        .property("kind", STANDS_OUT, kind, IconButton::kind, IconButton::set_kind)
        .input::<Clicked>("click", PRESSED)
        .sample("label", "Play"),
    );
}

fn toggles(catalog: &mut Catalog) {
    let mix = |checkbox: &mut Checkbox, mixed| match mixed {
        true => checkbox.set_mixed(),
        false => checkbox.set_checked(checkbox.is_checked()),
    };
    catalog.register(
        Description::new("checkbox", "A box to tick.", || Checkbox::new(""))
            .family(FAMILY)
            .text("label", BESIDE, Checkbox::label, Checkbox::set_label)
            .property(
                "checked",
                "Whether it is ticked.",
                flag(),
                Checkbox::is_checked,
                Checkbox::set_checked,
            )
            .is_value()
            .property("mixed", "Whether it shows a dash instead.", flag(), Checkbox::is_mixed, mix)
            .input::<Changed>("change", "The user ticked or cleared it.")
            .sample("label", "Checkbox"),
    );
    catalog.register(
        Description::new("switch", "Turns something on or off.", || Switch::new(""))
            .family(FAMILY)
            .text("label", BESIDE, Switch::label, Switch::set_label)
            .property("checked", "Whether it is on.", flag(), Switch::is_on, Switch::set_on)
            .is_value()
            .input::<Changed>("change", "The user turned it on or off.")
            .sample("label", "Switch"),
    );
}

fn numbers(catalog: &mut Catalog) {
    catalog.register(
        Description::new("slider", "Picks a number from a range.", || Slider::new("", 0.0..=1.0))
            .family(FAMILY)
            .text("label", SPOKEN_LABEL, Slider::label, Slider::set_label)
            .property(
                "range",
                "The least and greatest values.",
                range(),
                Slider::range,
                Slider::set_range,
            )
            .rule(ascending)
            .property(
                "step",
                "The distance between the values that it stops at.",
                step().optional(),
                Slider::step,
                Slider::set_step,
            )
            .property("value", "The number.", quantity(), Slider::value, Slider::set_value)
            .is_value()
            .rule(|given| in_range(given, [0.0, 1.0]))
            .property(
                "vertical",
                "Whether it stands upright.",
                flag(),
                Slider::is_vertical,
                Slider::set_vertical,
            )
            .input::<Changed>("change", "The user moved it.")
            .input::<Submitted>("submit", "The user let go of it.")
            .sample("label", "Slider")
            .sample("value", 0.5),
    );
    catalog.register(
        Description::new("progress_bar", "Shows how much is done, or is left.", || {
            ProgressBar::new("", 0.0)
        })
        .family(FAMILY)
        .text("label", SPOKEN_LABEL, ProgressBar::label, ProgressBar::set_label)
        .property(
            "value",
            "How full it is.",
            fraction(),
            ProgressBar::value,
            ProgressBar::set_value,
        )
        .is_value()
        .property(
            "color",
            "The colour of the full part.",
            theme_color(),
            ProgressBar::fill_color,
            ProgressBar::set_color,
        )
        .sample("label", "Progress")
        .sample("value", 0.6),
    );
}

fn choices(catalog: &mut Catalog) {
    catalog.register(
        Description::new("dropdown", "Picks one of a list that opens below it.", || {
            Dropdown::new("", [""; 0])
        })
        .family(FAMILY)
        .text("label", SPOKEN_LABEL, Dropdown::label, Dropdown::set_label)
        .property(
            "options",
            "What there is to pick from.",
            list(text()),
            |list| list.options().to_vec(),
            Dropdown::set_options,
        )
        .property(
            "selected",
            "The option that is picked, from 0.",
            index().optional(),
            Dropdown::selected,
            Dropdown::set_selected,
        )
        .is_value()
        .rule(among_options)
        .text(
            "placeholder",
            "What shows while none is picked.",
            Dropdown::placeholder,
            Dropdown::set_placeholder,
        )
        .input::<Changed>("change", "The user picked another option.")
        .sample("label", "Dropdown")
        .sample("options", ["First", "Second"])
        .sample("selected", 0.0),
    );
}

fn range() -> Codec<std::ops::RangeInclusive<f64>> {
    tuple(["least", "greatest"], quantity())
        .map(|[least, greatest]| least..=greatest, |range| Some([*range.start(), *range.end()]))
}

fn step() -> Codec<f64> {
    number(1e-9..=LARGEST)
}

fn given_range(given: &Properties) -> Option<[f64; 2]> {
    let ends = given.get("range")?.as_list()?;
    Some([ends.first()?.as_number()?, ends.last()?.as_number()?])
}

fn ascending(given: &Properties) -> Result<(), String> {
    match given_range(given) {
        Some([least, greatest]) if least > greatest => {
            Err("the least value comes first".to_owned())
        }
        _ => Ok(()),
    }
}

fn in_range(given: &Properties, default: [f64; 2]) -> Result<(), String> {
    let [least, greatest] = given_range(given).unwrap_or(default);
    match given.get("value").and_then(Value::as_number) {
        Some(value) if least <= greatest && !(least..=greatest).contains(&value) => {
            Err(format!("{value} is outside the `range`, {least} to {greatest}"))
        }
        _ => Ok(()),
    }
}

fn among_options(given: &Properties) -> Result<(), String> {
    let count = given.get("options").and_then(Value::as_list).map_or(0, <[_]>::len);
    match given.get("selected").and_then(Value::as_number) {
        Some(index) if index >= count as f64 => {
            Err(format!("{index} is out of range: there are {count} `options`, counted from 0"))
        }
        _ => Ok(()),
    }
}
