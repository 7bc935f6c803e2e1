//! A form, which the poster shows in the dark theme with an accent of its own.

use temblor::prelude::*;

pub fn screen() -> NewNode<Panel> {
    let strength = Panel::row().gap(12.0).align(Align::Center).with_children((
        Label::new("Strength"),
        Slider::new("Strength", 0.0..=1.0).with_value(0.65).grow(1.0),
        Label::new("65%").tabular().color(ColorRole::TextMuted),
    ));
    let page =
        Panel::column().padding((0.0, 16.0, 0.0, 0.0)).gap(14.0).named("Motion").with_children((
            Panel::row().gap(20.0).with_children((
                Switch::new("Screen shake").on(),
                Checkbox::new("Hit-stop").checked(),
            )),
            strength,
            RadioGroup::new("Waveform", ["Noise", "Spring", "Orbit"]).horizontal(),
            Dropdown::new("Preset", ["Earthquake", "Explosion"]),
        ));
    let others = ["Video", "Audio", "Controls"].map(|name| Panel::column().named(name));
    Panel::column().padding((20.0, 10.0, 20.0, 20.0)).grow(1.0).with_children((
        Tabs::new("Settings").grow(1.0).with_children((page, others)),
        Panel::row().gap(8.0).justify(Justify::End).with_children((
            Button::new("Reset"),
            Button::new("Shake it").primary().with_icon(lucide::ZAP),
        )),
    ))
}
