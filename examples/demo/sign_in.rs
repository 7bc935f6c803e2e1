//! A card that shakes its head at a wrong password.

use temblor::prelude::*;

const PASSWORD: &str = "open sesame";

pub fn add(ui: &mut Ui, parent: NodeId) {
    let card = Panel::column().card().width(270.0).padding(24.0).gap(12.0).justify(Justify::Center);
    let card = ui.add(parent, card.named("Sign-in form"));
    ui.add(card, Label::new("Welcome back").font_size(20.0).heading(2));
    let hint = Label::new(format!("The password is “{PASSWORD}”. Try getting it wrong."));
    ui.add(card, hint.color(ColorRole::TextMuted).margin((0.0, 0.0, 0.0, 8.0)));
    ui.add(card, TextInput::new("Email").with_text("you@example.com"));
    let password = ui.add(card, TextInput::password("Password"));
    ui.add(card, Checkbox::new("Remember me").checked());
    let sign_in = ui.add(card, Button::new("Sign in").primary().margin((0.0, 8.0, 0.0, 0.0)));
    let status = ui.add(card, Label::new("").text_align(TextAlign::Center).height(20.0));

    let deny = ui.add(card, UIShaker::deny().announcement("Wrong password"));
    let welcome = ui.add(card, Pulse::new().zoom(0.03));
    ui.on(password, move |ui, _: &Submitted| ui.activate(sign_in));
    ui.on(sign_in, move |ui, _: &Clicked| {
        let (text, color) = if ui[password].text() == PASSWORD {
            ui[welcome].trigger();
            ("You are in", ColorRole::Success)
        } else {
            ui[deny].shake();
            ("Wrong password", ColorRole::Danger)
        };
        ui[status].set_text(text);
        ui[status].set_color(color);
    });
}
