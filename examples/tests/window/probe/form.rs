//! The form of the `login` example, with handles to its parts and a message for screen readers.

use temblor::prelude::*;

pub(crate) fn sign_in() -> (App<u32>, Handle<TextInput>, Handle<Button>) {
    let mut ui = Ui::new();
    let panel = ui.add(ui.root(), Panel::column().padding(24.0).gap(12.0));
    let status = ui.add(panel, Label::new("Enter your password"));
    let password = ui.add(panel, TextInput::password("Password"));
    let button = ui.add(panel, Button::new("Sign in"));
    let shaker = ui.add(panel, UIShaker::new().announcement("That password is wrong"));

    let mut app = App::new(ui, 0);
    app.on(button, move |ui, failures, _: &Clicked| {
        *failures += 1;
        ui[status].set_text(format!("Wrong password ({failures})"));
        ui[shaker].set_enabled(true);
    });
    (app, password, button)
}
