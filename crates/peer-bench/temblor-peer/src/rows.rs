//! The list of rows, as keyed children of a plain `ScrollView` that follow signals.

use scene::Redraw;
use scene::rows::{BUTTON_LABEL, Change, Peer, Row, SUFFIX, WINDOW};
use temblor::prelude::*;

use crate::screen::Screen;

#[derive(Clone, Copy)]
struct Model {
    rows: Signal<Vec<Row>>,
    selected: Signal<Option<i32>>,
}

pub struct Rows {
    screen: Screen,
    model: Model,
}

fn row_view(Model { rows, selected }: Model, id: i32, row: Signal<Row>) -> impl IntoNode {
    let background = move |ui: &Ui| {
        if ui[selected] == Some(id) { ColorRole::Track } else { ColorRole::Surface }
    };
    Panel::row()
        .height(26.0)
        .padding((16.0, 2.0))
        .gap(12.0)
        .align(Align::Center)
        .follow(background, Panel::set_background)
        .with_children((
            Label::new(id.to_string()).width(64.0),
            Label::new("").follow(move |ui| ui[row].label.clone(), Label::set_text).grow(1.0),
            Button::new(BUTTON_LABEL)
                .size(80.0, 22.0)
                .when(move |ui, _: &Clicked| ui[rows].retain(|it| it.id != id)),
        ))
}

impl Peer for Rows {
    type Row = Row;

    fn new(_: &str) -> Self {
        let (screen, model) = Screen::new(WINDOW, |ui| {
            let model = Model { rows: ui.signal(Vec::new()), selected: ui.signal(None) };
            let list = ScrollView::new("Rows").grow(1.0).gap(2.0);
            let build = move |ui: &mut Ui, row: Signal<Row>| row_view(model, ui[row].id, row);
            ui.add(ui.root(), list.each(model.rows, |it| it.id, build));
            model
        });
        Self { screen, model }
    }

    fn frame(&mut self, change: Change<Row>) -> usize {
        let Model { rows, selected } = self.model;
        self.screen.edit(|ui| match change {
            Change::Create(new) => ui[rows] = new,
            Change::UpdateEveryTenth => {
                ui[rows].iter_mut().step_by(10).for_each(|row| row.label.push_str(SUFFIX));
            }
            Change::Select(id) => ui[selected] = Some(id),
            Change::Swap(a, b) => ui[rows].swap(a, b),
            Change::Remove(index) => drop(ui[rows].remove(index)),
            Change::Clear => ui[rows].clear(),
        });
        self.screen.draw(Redraw::IfNeeded)
    }

    fn repaint(&mut self) {
        self.screen.draw(Redraw::Everything);
    }

    fn pixels(&self) -> Vec<u32> {
        self.screen.pixels()
    }
}
