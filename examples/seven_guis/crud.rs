//! 7GUIs, CRUD: a list of people to filter, add to, change and delete from.

use temblor::prelude::*;

/// The people, and which of them each row of the filtered list shows.
pub struct Book {
    people: Vec<Person>,
    shown: Vec<usize>,
}

struct Person {
    name: String,
    surname: String,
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
    /// Lists the people who pass the filter, and selects `person` if they are among them.
    fn list(self, ui: &mut Ui, book: &mut Book, person: Option<usize>) {
        let (people, prefix) = (&book.people, ui[self.filter].text().to_lowercase());
        let passes = |&index: &usize| people[index].surname.to_lowercase().starts_with(&prefix);
        book.shown = (0..people.len()).filter(passes).collect();
        let shown = book.shown.iter().map(|&index| &people[index]);
        ui[self.list].set_items(shown.map(|it| format!("{}, {}", it.surname, it.name)));
        ui[self.list].set_selection(book.shown.iter().position(|&index| Some(index) == person));
        self.enable_buttons(ui);
    }

    fn enable_buttons(self, ui: &mut Ui) {
        let is_unselected = ui[self.list].selection().is_empty();
        ui.set_disabled(self.update, is_unselected);
        ui.set_disabled(self.delete, is_unselected);
    }

    fn selected(self, ui: &Ui, book: &Book) -> Option<usize> {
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

    let people = [("Hans", "Emil"), ("Max", "Mustermann"), ("Roman", "Tisch")];
    let people =
        people.map(|(name, surname)| Person { name: name.into(), surname: surname.into() });
    let mut book = Book { people: people.into(), shown: Vec::new() };
    form.list(&mut ui, &mut book, None);

    let mut app = App::new(ui, book);
    app.on(filter, move |ui, book, _: &Changed| form.list(ui, book, form.selected(ui, book)));
    app.on(list, move |ui, book, _: &Changed| {
        form.enable_buttons(ui);
        if let Some(index) = form.selected(ui, book) {
            ui[name].set_text(&book.people[index].name);
            ui[surname].set_text(&book.people[index].surname);
        }
    });
    app.on(create, move |ui, book, _: &Clicked| {
        if let Some(person) = form.read(ui) {
            book.people.push(person);
            form.list(ui, book, Some(book.people.len() - 1));
        }
    });
    app.on(update, move |ui, book, _: &Clicked| {
        if let Some((index, person)) = form.selected(ui, book).zip(form.read(ui)) {
            book.people[index] = person;
            form.list(ui, book, Some(index));
        }
    });
    app.on(delete, move |ui, book, _: &Clicked| {
        if let Some(index) = form.selected(ui, book) {
            book.people.remove(index);
            form.list(ui, book, None);
            ui.focus(list);
        }
    });
    app
}

fn main() -> Result<(), temblor::Error> {
    temblor::run("CRUD", app())
}
