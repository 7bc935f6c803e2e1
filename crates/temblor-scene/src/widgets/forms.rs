//! Fields to type in, and what forms are made of.

use temblor::{Changed, FocusLeft, Rejected, Submitted, TextInput, TextInputKind};

use crate::Catalog;
use crate::describe::Description;
use crate::describe::codec::choice;

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(text_input());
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
        .action("select_all", "Selects its text.", TextInput::select_all)
        .action("clear_error", "Takes its error away.", TextInput::clear_error)
        .sample("label", "Text")
}
