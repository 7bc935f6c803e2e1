use temblor::prelude::*;

use super::app::card;

const STORY: &str = "A temblor is a small earthquake. Most are over in a few seconds, and rattle \
                     nothing larger than a teacup.";

pub fn add(ui: &mut Ui, page: NodeId) {
    let labels = card(ui, page, "Labels");
    let styled = Label::new("Text can be ")
        .append("bold", Span::bold)
        .append(", ", |span| span)
        .append("italic", Span::italic)
        .append(", ", |span| span)
        .append("underlined", Span::underline)
        .append(" or ", |span| span)
        .append("coloured", |span| span.color(ColorRole::Accent));
    ui.add(labels, styled);
    ui.add(labels, Label::new(STORY).color(ColorRole::TextMuted));
    ui.add(labels, Separator::new());
    ui.add(labels, Label::new(STORY).ellipsis());
    ui.add(labels, Label::new("Centred").text_align(TextAlign::Center));

    let fields = card(ui, page, "Fields");
    ui.add(fields, TextInput::new("Name"));
    ui.add(fields, TextInput::password("Password").with_text("open sesame"));
    let email = TextInput::new("Email").validator(|text| {
        if text.contains('@') { Ok(()) } else { Err("An address has an @ in it".into()) }
    });
    let email = ui.add(fields, email);
    let refusal = ui.add(email, UIShaker::deny());
    ui.on(email, move |ui, _: &Rejected| ui[refusal].shake());
    ui.add(fields, TextInput::new("Serial number").with_text("Read only").read_only());

    let notes = card(ui, page, "Several lines");
    ui.restyle(notes, |style| style.column_span = 2);
    ui.add(notes, TextInput::multi_line("Notes").with_text([STORY; 3].join("\n\n")).rows(6));
}
