//! 7GUIs, CRUD: a list of people to filter, add to, change and delete from.

use std::collections::BTreeMap;

use temblor::prelude::*;

/// The people by their ids, and which of them each row of the filtered list shows.
pub struct Book {
    people: BTreeMap<u32, Person>,
    next_id: u32,
    shown: Vec<u32>,
}

struct Person {
    name: String,
    surname: String,
}

impl Book {
    fn add(&mut self, person: Person) -> u32 {
        self.next_id += 1;
        self.people.insert(self.next_id, person);
        self.next_id
    }
}

#[derive(Clone, Copy)]
struct Form {
    filter: Handle<TextInput>,
    list: Handle<VirtualList>,
    name: Handle<TextInput>,
    surname: Handle<TextInput>,
    update: Handle<Button>,
    delete: Handle<Button>,
    refusal: Handle<UIShaker>,
}

impl Form {
    /// Lists the people who pass the filter. The selection stays with its person's id.
    fn list(self, ui: &mut Ui, book: &mut Book) {
        let prefix = ui[self.filter].text().to_lowercase();
        let shown =
            book.people.iter().filter(|(_, it)| it.surname.to_lowercase().starts_with(&prefix));
        book.shown = shown.clone().map(|(&id, _)| id).collect();
        ui[self.list]
            .set_keyed_items(shown.map(|(&id, it)| (id, format!("{}, {}", it.surname, it.name))));
        self.enable_buttons(ui);
    }

    fn enable_buttons(self, ui: &mut Ui) {
        let is_unselected = ui[self.list].selection().is_empty();
        ui.set_disabled(self.update, is_unselected);
        ui.set_disabled(self.delete, is_unselected);
    }

    fn selected(self, ui: &Ui, book: &Book) -> Option<u32> {
        ui[self.list].selected().map(|row| book.shown[row])
    }

    /// The person in the fields. If one is blank, they shake instead.
    fn read(self, ui: &mut Ui) -> Option<Person> {
        let fields = [self.name, self.surname];
        if let Some(blank) = fields.into_iter().find(|&field| ui[field].text().trim().is_empty()) {
            ui[self.refusal].shake();
            ui.announce(blank, "Enter a name and a surname");
            ui.focus(blank);
            return None;
        }
        let [name, surname] = fields.map(|field| ui[field].text().trim().to_string());
        Some(Person { name, surname })
    }
}

pub fn app() -> App<Book> {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::column().padding(16.0).gap(12.0).grow(1.0));
    let middle = ui.add(page, Panel::row().gap(16.0).grow(1.0));
    let left = ui.add(middle, Panel::column().gap(8.0).grow(1.0));
    let filter = ui.add(left, TextInput::new("Filter by surname"));
    let list = ui.add(left, VirtualList::empty("People").grow(1.0));
    let fields = ui.add(middle, Panel::grid([Track::Auto, Track::Px(140.0)]).gap(8.0));
    let [name, surname] = ["Name", "Surname"].map(|label| {
        ui.add(fields, Label::new(label));
        ui.add(fields, TextInput::new(label).placeholder(""))
    });
    let refusal = ui.add(fields, UIShaker::deny());
    let buttons = ui.add(page, Panel::row().gap(8.0));
    let create = ui.add(buttons, Button::new("Create").primary());
    let [update, delete] = ["Update", "Delete"].map(|text| ui.add(buttons, Button::new(text)));
    let form = Form { filter, list, name, surname, update, delete, refusal };

    let mut book = Book { people: BTreeMap::new(), next_id: 0, shown: Vec::new() };
    for (name, surname) in [("Hans", "Emil"), ("Max", "Mustermann"), ("Roman", "Tisch")] {
        book.add(Person { name: name.into(), surname: surname.into() });
    }
    form.list(&mut ui, &mut book);

    let mut app = App::new(ui, book);
    app.on(filter, move |ui, book, _: &Changed| form.list(ui, book));
    app.on(list, move |ui, book, _: &Changed| {
        form.enable_buttons(ui);
        if let Some(id) = form.selected(ui, book) {
            ui[name].set_text(&book.people[&id].name);
            ui[surname].set_text(&book.people[&id].surname);
        }
    });
    app.on(create, move |ui, book, _: &Clicked| {
        if let Some(person) = form.read(ui) {
            let id = book.add(person);
            form.list(ui, book);
            ui[list].set_selection(book.shown.iter().position(|&shown| shown == id));
            form.enable_buttons(ui);
        }
    });
    app.on(update, move |ui, book, _: &Clicked| {
        if let Some((id, person)) = form.selected(ui, book).zip(form.read(ui)) {
            book.people.insert(id, person);
            form.list(ui, book);
        }
    });
    app.on(delete, move |ui, book, _: &Clicked| {
        if let Some(id) = form.selected(ui, book) {
            book.people.remove(&id);
            form.list(ui, book);
            ui.focus(list);
        }
    });
    app
}

fn main() -> Result<(), temblor::Error> {
    temblor::run("CRUD", app())
}
