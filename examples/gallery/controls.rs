use temblor::prelude::*;

use super::app::{Card, card, row};

pub fn cards(ui: &mut Ui) -> [Card; 4] {
    let picker = ColorPicker::new("Tint", Color::hex(0xff7e5f)).translucent();
    [buttons(), choices(), numbers(ui), card("Colour", picker)]
}

fn buttons() -> Card {
    let kinds = row((
        Button::new("Save").primary(),
        Button::new("Cancel"),
        Button::new("Delete").danger(),
        Button::new("Later").quiet(),
    ));
    let icons = [("Undo", Icon::Undo), ("Redo", Icon::Redo), ("Settings", Icon::Settings)];
    let others = row((
        Button::new("Search").with_icon(Icon::Search),
        Button::new("Disabled").disabled(),
        icons.map(|(name, icon)| IconButton::new(name, icon).with_children(Tooltip::new(name))),
    ));
    card("Buttons", (kinds, others, Link::new("A link").align_self(Align::Start)))
}

fn choices() -> Card {
    let toggles = Panel::row().gap(16.0).wrap_children().with_children((
        Checkbox::new("Subtitles").checked(),
        Checkbox::new("All tracks").mixed(),
        Switch::new("Music").on(),
    ));
    let levels = RadioGroup::new("Difficulty", ["Easy", "Normal", "Hard"]);
    let languages = Dropdown::new("Language", ["English", "Español", "Ελληνικά", "Русский"]);
    card("Choices", (toggles, levels.with_selected(1).horizontal(), languages))
}

fn numbers(ui: &mut Ui) -> Card {
    let (volume, is_busy) = (ui.signal(40.0), ui.signal(false));
    let content = (
        Slider::new("Volume", 0.0..=100.0).with_step(1.0).two_way(volume),
        NumberInput::new("Exact volume", 0.0..=100.0).with_step(1.0).with_unit("%").two_way(volume),
        ProgressBar::new("Level", 0.0).follow(move |ui| ui[volume] / 100.0, ProgressBar::set_value),
        row((
            Switch::new("Busy").two_way(is_busy),
            Spinner::new("Working").visible_if(move |ui| ui[is_busy]),
        )),
    );
    card("Numbers", content)
}
