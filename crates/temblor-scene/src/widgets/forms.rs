//! Fields to type in, and what forms are made of.

use std::str::FromStr;

use temblor::{
    Changed, Clicked, CodeView, ComboBox, Completion, Date, DatePicker, Emits, FieldButton,
    FocusLeft, FormField, HasProperties, Icon, InputRefused, MultiSelect, Rejected, Submitted,
    SuggestionPicked, TextInput, TextInputKind, TimeOfDay, TimePicker,
};

use super::controls::FAMILY;
use super::pickers::among;
use crate::describe::codec::{choice, icon, index, index_or_none, text};
use crate::describe::{Codec, Description, Record};
use crate::{Catalog, Kind, Node, Properties, Value};

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(text_input());
    catalog.register(code_view());
    catalog.register(
        Description::new(
            "completion",
            "Suggestions for the text field that is its parent.",
            || Completion::new([""; 0]),
        )
        .family("Text")
        .declared()
        .event::<SuggestionPicked>("pick", "The user picked a suggestion.")
        .sample("options", ["First", "Second"]),
    );
    catalog.register(
        typed("combo_box", "Picks one of many options, which typing narrows down.", || {
            ComboBox::new("", [""; 0])
        })
        .two_way(index_or_none())
        .two_way(text())
        .key("selected")
        .rule(|given| among(given, "options"))
        .sample("label", "Choice")
        .sample("options", ["First", "Second"]),
    );
    catalog.register(
        typed("multi_select", "Picks any number of options, which show as chips.", || {
            MultiSelect::new("", [""; 0])
        })
        .sample("label", "Choices")
        .sample("options", ["First", "Second"])
        .sample("selected", ["First"]),
    );
    catalog.register(
        typed(
            "date_picker",
            "A field for a date, such as \"2027-01-31\", with a calendar.",
            || DatePicker::new(""),
        )
        .two_way(written_or_none::<Date>())
        .key("value")
        .rule(|given| is_date(given, "value"))
        .key("earliest")
        .rule(|given| is_date(given, "earliest"))
        .key("latest")
        .rule(|given| is_date(given, "latest"))
        .key("today")
        .rule(|given| is_date(given, "today"))
        .sample("label", "Date"),
    );
    catalog.register(
        typed("time_picker", "A field for a time of day, such as \"14:30\".", || {
            TimePicker::new("")
        })
        .two_way(written_or_none::<TimeOfDay>())
        .key("value")
        .rule(|given| reads_as::<TimeOfDay>(given, "value", "a time such as \"14:30\""))
        .sample("label", "Time"),
    );
    catalog.register(
        Description::new(
            "form_field",
            "A label above its child, and a hint or an error under it.",
            || FormField::new(""),
        )
        .family(FAMILY)
        .container()
        .declared()
        .action("clear_error", "Takes its error away.", |field| field.set_error(None))
        .sample("label", "Label")
        .sample_child(Node::new("text_input")),
    );
}

scene_values! {
    FieldButton => Record::new(|| FieldButton::new("", Icon::More))
        .member("label", "What screen readers call it.", text(), at!(label))
        .required()
        .member("icon", "What it shows.", icon(), at!(icon))
        .required()
        .codec(),
    Date => written(),
    TimeOfDay => written(),
}

/// A value that is given as the text that it displays as.
fn written<T: FromStr + ToString + 'static>() -> Codec<T> {
    Codec::new(
        Kind::Text,
        |value, _| value.as_text()?.parse().ok(),
        |it: &T| Some(it.to_string().into()),
    )
}

/// The same for a variable, in which empty text stands for no value.
fn written_or_none<T: FromStr + ToString + 'static>() -> Codec<Option<T>> {
    text().map(
        |text| text.parse().ok(),
        |it: &Option<T>| Some(it.as_ref().map(T::to_string).unwrap_or_default()),
    )
}

fn reads_as<T: FromStr>(given: &Properties, key: &str, wanted: &str) -> Result<(), String> {
    match given.get(key).and_then(Value::as_text) {
        Some(text) if text.parse::<T>().is_err() => Err(format!("{text:?} is not {wanted}")),
        _ => Ok(()),
    }
}

fn is_date(given: &Properties, key: &str) -> Result<(), String> {
    reads_as::<Date>(given, key, "a date such as \"2027-01-31\"")
}

/// Describes a control whose value can be typed.
fn typed<W>(name: &'static str, help: &'static str, new: fn() -> W) -> Description<W>
where
    W: Emits<Changed> + Emits<Submitted> + Emits<Rejected> + HasProperties<Description<W>>,
{
    Description::new(name, help, new)
        .family(FAMILY)
        .declared()
        .input::<Changed>("change", "The user changed its value.")
        .input::<Submitted>("submit", "The user pressed Enter.")
        .event::<Rejected>("reject", "It refused what was typed.")
}

fn code_view() -> Description<CodeView> {
    let line = Record::new(|| 1).member("line", "The line, from 1.", index(), at!()).required();
    Description::new("code_view", "Source code or a log, to read, copy and search.", || {
        CodeView::new("")
    })
    .family("Text")
    .declared()
    .action_with("go_to_line", "Scrolls to a line.", line, |ui, view, line| {
        ui[view].go_to_line(line)
    })
    .action("find_next", "Selects the next match of its query.", CodeView::find_next)
    .action("find_previous", "Selects the match before.", CodeView::find_previous)
    .sample("label", "Code")
    .sample("text", "fn main() {}")
}

fn text_input() -> Description<TextInput> {
    let kind = choice([
        ("single_line", TextInputKind::SingleLine),
        ("password", TextInputKind::Password),
        ("multi_line", TextInputKind::MultiLine),
    ]);
    Description::new("text_input", "A field to type in.", || TextInput::new(""))
        .family("Text")
        .property("kind", "What it is for.", kind, TextInput::kind, |field, kind| {
            *field = TextInput::of_kind(kind, "")
        })
        .fixed()
        .declared()
        .secret(|field| (field.kind() == TextInputKind::Password).then_some("text"))
        .input::<Changed>("change", "The user edited the text.")
        .input::<Submitted>("submit", "The user pressed Enter.")
        .input::<Rejected>(
            "reject",
            "The user pressed Enter, and a validator from Rust code refused the text.",
        )
        .event::<FocusLeft>("leave", "The focus moved on.")
        .input::<Clicked>("click", "The user pressed its button.")
        .event::<InputRefused>("refuse", "Its mask refused what was typed or pasted.")
        .action("select_all", "Selects its text.", TextInput::select_all)
        .action("clear_error", "Takes its error away.", TextInput::clear_error)
        .sample("label", "Text")
}
