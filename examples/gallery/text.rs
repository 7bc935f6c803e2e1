use temblor::prelude::*;

use super::app::{Card, card, row};

const STORY: &str = "A temblor is a small earthquake. Most are over in a few seconds, and rattle \
                     nothing larger than a teacup.";

pub fn cards() -> [Card; 4] {
    let notes = TextInput::multi_line("Notes").with_text([STORY; 3].join("\n\n")).rows(6);
    [labels(), fields(), type_scale(), card("Several lines", notes)]
}

fn labels() -> Card {
    let styled = Label::new("Text can be ")
        .append("bold", Span::bold)
        .append(", ", |span| span)
        .append("italic", Span::italic)
        .append(", ", |span| span)
        .append("underlined", Span::underline)
        .append(" or ", |span| span)
        .append("coloured", |span| span.color(ColorRole::AccentText));
    let labels = (
        styled,
        Label::new(STORY).color(ColorRole::TextMuted),
        Separator::new(),
        Label::new(STORY).ellipsis(),
        Label::new("Centred").text_align(TextAlign::Center),
    );
    card("Labels", labels)
}

fn type_scale() -> Card {
    let weights = [("Regular", 400), ("Medium", 500), ("Semi-bold", 600), ("Bold", 700)];
    let steps = [
        Label::new("Title").heading(1),
        Label::new("Heading").heading(2),
        Label::new("Body"),
        Label::new("Small").small().color(ColorRole::TextMuted),
    ];
    let content = (
        row(steps).align(Align::Baseline),
        row(weights.map(|(name, weight)| Label::new(name).weight(FontWeight(weight)))),
        Label::new("let quake = Shake::new(0.4);").monospace(),
        Label::new("Tabular: 1,111.11 and 8,080.00").tabular(),
    );
    card("Type", content)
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
