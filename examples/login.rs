//! A sign-in form that shakes on a wrong password. The right one is "open sesame".

use std::time::Duration;
use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    let mut ui = Ui::new();
    let panel = ui.add(ui.root(), Panel::column().padding(24.0).gap(12.0));
    let status = ui.add(panel, Label::new("Enter your password"));
    let password = ui.add(panel, TextInput::password("Password"));
    let sign_in = ui.add(panel, Button::new("Sign in"));
    let shaker = ui.add(
        panel,
        UIShaker::new()
            .amplitude(12.0, 0.0)
            .times(4.0)
            .duration(Duration::from_millis(400))
            .amplitude_modifier(AmplitudeModifier::Decreasing),
    );

    let mut app = App::new(ui, 0_u32);
    app.on(sign_in, move |ui, failures, _: &Clicked| {
        if ui[password].text() != "open sesame" {
            *failures += 1;
            ui[status].set_text(format!("Wrong password ({failures})"));
            ui[shaker].set_enabled(true);
        }
    });
    temblor::run("Sign in", app)
}
