//! 7GUIs, CRUD: a list of people to filter, add to, change and delete from.

use std::collections::BTreeMap;

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    temblor::run("CRUD", App::new(Ui::build(address_book), ()))
}

pub fn address_book(ui: &mut Ui) -> NewNode<Panel> {
    // Each person is a name and a surname, under an id that is never used again.
    let people = [(1, ["Hans", "Emil"]), (2, ["Max", "Mustermann"]), (3, ["Roman", "Tisch"])];
    let people = ui.signal(BTreeMap::from(people.map(|(id, it)| (id, it.map(String::from)))));
    let (selected, next_id) = (ui.signal(None::<u32>), ui.signal(4));
    let (filter, refusal, list) =
        (ui.signal(String::new()), ui.reserve::<UIShaker>(), ui.reserve());
    let fields = ["Name", "Surname"].map(|label| (label, ui.reserve::<TextInput>()));
    let shown = ui.derive(move |ui| {
        let prefix = ui[filter].to_lowercase();
        let shown = ui[people].iter().filter(|(_, [_, it])| it.to_lowercase().starts_with(&prefix));
        Vec::from_iter(shown.map(|(&id, [name, surname])| (id, format!("{surname}, {name}"))))
    });

    let save = move |ui: &mut Ui, id: u32| {
        let person = fields.map(|(_, field)| ui[field].text().trim().to_owned());
        if let Some(blank) = person.iter().position(String::is_empty) {
            ui.announce(fields[blank].1, "Enter a name and a surname");
            ui.focus(fields[blank].1);
            return ui[refusal].shake();
        }
        ui[people].insert(id, person);
        (ui[selected], ui[next_id]) = (Some(id), ui[next_id].max(id + 1));
    };
    let command = |label: &str| Button::new(label).disabled_if(move |ui| ui[selected].is_none());
    let buttons = Panel::row().gap(8.0).with_children((
        Button::new("Create").primary().when(move |ui, _: &Clicked| save(ui, ui[next_id])),
        command("Update").when(move |ui, _: &Clicked| _ = ui[selected].map(|id| save(ui, id))),
        command("Delete").when(move |ui, _: &Clicked| {
            ui[selected].and_then(|id| ui[people].remove(&id));
            ui.focus(list);
        }),
    ));
    let list =
        VirtualList::from_signal("People", shown, |it| it.0, |it| it.1.clone()).known_as(list);
    let list = list.grow(1.0).two_way(selected).when(move |ui, _: &Changed| {
        let person = ui[selected].map(|id| ui[people][&id].clone()).into_iter().flatten();
        person.zip(fields).for_each(|(text, (_, field))| ui[field].set_text(text));
    });
    let filter = TextInput::new("Filter by surname").two_way(filter);
    let form = Panel::grid([Track::Auto, Track::Px(140.0)]).gap(8.0).with_children((
        fields.map(|(name, it)| {
            (Label::new(name), TextInput::new(name).placeholder("").known_as(it))
        }),
        UIShaker::deny().known_as(refusal),
    ));
    let left = Panel::column().gap(8.0).grow(1.0).with_children((filter, list));
    let middle = Panel::row().gap(16.0).grow(1.0).with_children((left, form));
    Panel::column().padding(16.0).gap(12.0).grow(1.0).with_children((middle, buttons))
}
