//! A card that shakes its head at a wrong password.

use temblor::prelude::*;

const PASSWORD: &str = "open sesame";

pub fn card(ui: &mut Ui) -> NewNode<Panel> {
    let (password, status) = (ui.signal(String::new()), ui.signal(("", ColorRole::Text)));
    let (deny, welcome) = (ui.reserve::<UIShaker>(), ui.reserve::<Pulse>());
    let sign_in = move |ui: &mut Ui, _: &Clicked| {
        ui[status] = if ui[password] == PASSWORD {
            ui[welcome].trigger();
            ("You are in", ColorRole::Success)
        } else {
            ui[deny].shake();
            ("Wrong password", ColorRole::Danger)
        };
    };
    let hint = Label::new(format!("The password is “{PASSWORD}”. Try getting it wrong."));
    let button = Button::new("Sign in").primary().shortcut(Key::Enter);
    let card = Panel::column().card().width(270.0).padding(24.0).gap(12.0).justify(Justify::Center);
    card.named("Sign-in form").with_children((
        Label::new("Welcome back").font_size(20.0).heading(2),
        hint.color(ColorRole::TextMuted).margin((0.0, 0.0, 0.0, 8.0)),
        TextInput::new("Email").with_text("you@example.com"),
        TextInput::password("Password").two_way(password),
        Checkbox::new("Remember me").checked(),
        button.margin((0.0, 8.0, 0.0, 0.0)).when(sign_in),
        Label::new("")
            .text_align(TextAlign::Center)
            .height(20.0)
            .follow(move |ui| ui[status].0, Label::set_text)
            .follow(move |ui| ui[status].1, Label::set_color),
        UIShaker::deny().announcement("Wrong password").known_as(deny),
        Pulse::new().zoom(0.03).known_as(welcome),
    ))
}
