use temblor::prelude::*;

use super::app::{Card, card, well};

pub fn cards(ui: &mut Ui) -> Vec<Card> {
    vec![tools(ui), documents(ui)]
}

fn tools(ui: &mut Ui) -> Card {
    let (count, is_doubled) = (ui.signal(UndoStack::new(0)), ui.signal(false));
    let add = move |ui: &mut Ui| {
        let step = if ui[is_doubled] { 2 } else { 1 };
        ui[count].change("adding", |count| *count += step);
    };
    let reset = move |ui: &mut Ui| ui[count].change("the reset", |count| *count = 0);
    let actions = [
        Action::running("Add to the count", add).with_icon(Icon::Plus),
        Action::running("Reset the count", reset).with_icon(Icon::Restart),
        UndoStack::undo_action(count),
        UndoStack::redo_action(count),
        CommandPalette::action(),
        Action::toggle("Count in twos", is_doubled),
    ];
    let handles = actions.each_ref().map(|_| ui.reserve());
    let actions = actions.into_iter().zip(handles).map(|(action, handle)| action.known_as(handle));
    let hint = Label::new("Drag the divider to fill the menu").color(ColorRole::TextMuted);
    let page = well().with_children((
        Toolbar::new("Counting tools").with_children(handles.map(ActionButton::new)),
        Panel::column().grow(1.0).padding(12.0).with_children(hint),
        StatusBar::following(move |ui| format!("The count is {}", ui[count].value())),
    ));
    let panes = Splitter::row("Toolbar width").height(140.0);
    let panes = panes.with_children((page.grow(12.0), Panel::column().min_width(8.0)));
    card("Actions, a toolbar and a status bar", (Vec::from_iter(actions), panes))
}

fn documents(ui: &mut Ui) -> Card {
    let (numbers, last) = (ui.signal(vec![1, 2, 3]), ui.signal(3));
    let page = |ui: &mut Ui, number: Signal<u32>| {
        let text = Label::new(format!("The text of draft {}", ui[number]));
        Panel::column().padding(12.0).with_children(text).named(format!("Draft {}", ui[number]))
    };
    let tabs = Tabs::new("Drafts")
        .closable()
        .reorderable()
        .height(96.0)
        .each(numbers, |&number| number, page)
        .when(move |ui, closed: &TabCloseRequested| {
            ui[numbers].remove(closed.index);
        })
        .when(move |ui, moved: &TabMoved| {
            let number = ui[numbers].remove(moved.from);
            ui[numbers].insert(moved.to, number);
        });
    let add = Button::new("New draft").align_self(Align::Start).when(move |ui, _: &Clicked| {
        ui[last] += 1;
        let number = ui[last];
        ui[numbers].push(number);
    });
    card("Tabs that close and move", (tabs, add))
}
