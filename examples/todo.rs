//! A to-do list, made of signals, bindings and a keyed list. It shakes at an empty task.

use temblor::prelude::*;

#[derive(Clone, PartialEq)]
struct Todo {
    id: u64,
    text: String,
    done: bool,
}

fn row(todos: Signal<Vec<Todo>>, todo: Signal<Todo>) -> impl IntoNode {
    Panel::row().gap(8.0).with_children((
        Checkbox::new("")
            .follow(move |ui| ui[todo].text.clone(), Checkbox::set_label)
            .two_way(todo.field(|it| &it.done, |it| &mut it.done))
            .grow(1.0),
        Button::new("Delete").when(move |ui, _: &Clicked| {
            let id = ui[todo].id;
            ui[todos].retain(|it| it.id != id);
        }),
    ))
}

pub fn app() -> App<()> {
    let mut ui = Ui::new();
    let todos = ui.signal(Vec::<Todo>::new());
    let (draft, next_id) = (ui.signal(String::new()), ui.signal(0));
    let refusal = ui.reserve::<UIShaker>();
    let left = ui.derive(move |ui| ui[todos].iter().filter(|it| !it.done).count());

    let add = move |ui: &mut Ui, _: &Submitted| {
        let text = std::mem::take(&mut ui[draft]);
        if text.trim().is_empty() {
            return ui[refusal].shake();
        }
        ui[next_id] += 1;
        let id = ui[next_id];
        ui[todos].push(Todo { id, text, done: false });
    };
    let page = Panel::column().padding(24.0).gap(12.0).with_children((
        TextInput::new("New task").two_way(draft).when(add),
        Panel::column().gap(4.0).each(todos, |it| it.id, move |_, todo| row(todos, todo)),
        Label::new("Nothing to do").visible_if(move |ui| ui[todos].is_empty()),
        Label::new("").follow(move |ui| format!("{} left", left.get(ui)), Label::set_text),
        UIShaker::deny().known_as(refusal),
    ));
    ui.add(ui.root(), page);
    App::new(ui, ())
}

fn main() -> Result<(), temblor::Error> {
    temblor::run(WindowOptions::new("To do").size(380.0, 420.0), app())
}
