use temblor::prelude::*;

use super::app::{Card, card};

const STORY: &str = "A temblor is a small earthquake. Most are over in a few seconds, and rattle \
                     nothing larger than a teacup.";

pub fn cards() -> [Card; 3] {
    let notes = TextInput::multi_line("Notes").with_text([STORY; 3].join("\n\n")).rows(6);
    [labels(), fields(), card("Several lines", notes).span(2, 1)]
}

fn labels() -> Card {
    let styled = Label::new("Text can be ")
        .append("bold", Span::bold)
        .append(", ", |span| span)
        .append("italic", Span::italic)
        .append(", ", |span| span)
        .append("underlined", Span::underline)
        .append(" or ", |span| span)
        .append("coloured", |span| span.color(ColorRole::Accent));
    let labels = (
        styled,
        Label::new(STORY).color(ColorRole::TextMuted),
        Separator::new(),
        Label::new(STORY).ellipsis(),
        Label::new("Centred").text_align(TextAlign::Center),
    );
    card("Labels", labels)
}

fn fields() -> Card {
    let email = TextInput::new("Email").validator(|text| {
        if text.contains('@') { Ok(()) } else { Err("An address has an @ in it".into()) }
    });
    let fields = (
        TextInput::new("Name"),
        TextInput::password("Password").with_text("open sesame"),
        email.with_children(UIShaker::deny().triggered_by::<Rejected>(UIShaker::shake)),
        TextInput::new("Serial number").with_text("Read only").read_only(),
    );
    card("Fields", fields)
}
