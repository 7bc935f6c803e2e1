//! The other features, each at a usual size. `PERCENT=1000` shows how its cost grows.

use std::time::Duration;

use temblor::prelude::*;
use temblor::{Anchor, Input, KeyPress, Modality, Overlay, PointerKind};

use crate::operations::{Operation, add_row, add_scroll_view, words};
use crate::screen::{Screen, count, repeat};

pub(crate) const FEATURES: [(&str, Operation); 20] = [
    ("hover-rows", hover_rows),
    ("hover-pinned", hover_pinned),
    ("move-row", move_row),
    ("reverse-rows", reverse_rows),
    ("append-row", append_row),
    ("restyle-cell", restyle_cell),
    ("restyle-row", restyle_row),
    ("restyle-rows", restyle_rows),
    ("disable-rows", disable_rows),
    ("open-popups", open_popups),
    ("label-among-popups", label_among_popups),
    ("add-dialogs", add_dialogs),
    ("press-shortcut", press_shortcut),
    ("focus-next", focus_next),
    ("focus-down", focus_down),
    ("heard-label", heard_label),
    ("heard-wheel", heard_wheel),
    ("fallback-labels", fallback_labels),
    ("paste-text", paste_text),
    ("resize-text", resize_text),
];

/// A page of 2,000 rows, and the rows.
fn page() -> (Screen, NodeId, Vec<NodeId>) {
    let mut ui = Ui::new();
    let page = add_scroll_view(&mut ui);
    (0..count(2000)).for_each(|number| add_row(&mut ui, page, number));
    let rows = ui.children(page).to_vec();
    (Screen::new(ui), page, rows)
}

fn hover(screen: Screen) -> Vec<Duration> {
    screen.repeat(100, |screen, step| {
        let point = Point::new((step * 331 % 1900) as f64, (step * 173 % 1060) as f64);
        screen.input(Input::PointerMoved(point, PointerKind::Mouse));
    })
}

fn hover_rows() -> Vec<Duration> {
    hover(page().0)
}

fn hover_pinned() -> Vec<Duration> {
    let mut ui = Ui::new();
    for number in 0..count(2000) {
        let (x, y) = ((number * 131 % 1900) as f64, (number * 197 % 1060) as f64);
        ui.add(ui.root(), Panel::row().background(ColorRole::Accent).at(x, y).size(4.0, 4.0));
    }
    hover(Screen::new(ui))
}

fn move_to(ui: &mut Ui, row: NodeId, page: NodeId, index: usize) {
    ui.move_to(row, page, index).expect("a row can move within its page");
}

fn move_row() -> Vec<Duration> {
    let (screen, page, rows) = page();
    screen.repeat(30, |screen, step| {
        screen.edit(|ui| move_to(ui, rows[step % rows.len()], page, usize::MAX))
    })
}

fn reverse_rows() -> Vec<Duration> {
    let (screen, page, _) = page();
    screen.repeat(5, |screen, _| {
        screen.edit(|ui| {
            ui.children(page).to_vec().into_iter().for_each(|it| move_to(ui, it, page, 0))
        });
    })
}

fn append_row() -> Vec<Duration> {
    let (screen, page, _) = page();
    screen.repeat(30, |screen, step| screen.edit(|ui| add_row(ui, page, step)))
}

fn restyle_cell() -> Vec<Duration> {
    let (screen, _, rows) = page();
    screen.repeat(30, |screen, step| {
        let width = Length::Px(120.0 + step as f64);
        screen.edit(|ui| ui.restyle(ui.children(rows[0])[0], |style| style.width = width));
    })
}

fn restyle_row() -> Vec<Duration> {
    let (screen, _, rows) = page();
    screen.repeat(30, |screen, step| {
        screen.edit(|ui| ui.restyle(rows[0], |style| style.gap = 9.0 + step as f64));
    })
}

fn restyle_rows() -> Vec<Duration> {
    let (screen, _, rows) = page();
    screen.repeat(9, |screen, step| {
        let gap = 9.0 + step as f64;
        screen.edit(|ui| rows.iter().for_each(|&row| ui.restyle(row, |style| style.gap = gap)));
    })
}

fn disable_rows() -> Vec<Duration> {
    let (screen, page, _) = page();
    screen.repeat(10, |screen, step| screen.edit(|ui| ui.set_disabled(page, step % 2 == 0)))
}

fn add_popups(ui: &mut Ui) {
    for number in 0..count(500) {
        let point = Point::new((number * 131 % 1860) as f64, (number * 197 % 1020) as f64);
        let overlay = Overlay { anchor: Anchor::At(point), modality: Modality::Popup };
        ui.add(ui.root(), Label::new(format!("{number}")).overlay(overlay));
    }
}

fn open_popups() -> Vec<Duration> {
    repeat(5, |_| Screen::new(Ui::new()).time(|screen| screen.edit(add_popups)))
}

fn label_among_popups() -> Vec<Duration> {
    let mut ui = Ui::new();
    let label = ui.add(ui.root(), Label::new("Ready"));
    add_popups(&mut ui);
    Screen::new(ui).repeat(30, |screen, step| screen.edit(|ui| ui[label].set_text(words(step, 1))))
}

/// Each row has a dialog of its own, which is not open.
fn add_dialogs() -> Vec<Duration> {
    let add = |ui: &mut Ui| {
        let page = add_scroll_view(ui);
        for number in 0..count(500) {
            let button = ui.add(page, Button::new(format!("Delete {number}")));
            ui.add(button, Dialog::new("Are you sure?").hidden());
        }
    };
    repeat(5, |_| Screen::new(Ui::new()).time(|screen| screen.edit(add)))
}

fn press_shortcut() -> Vec<Duration> {
    let (mut screen, _, rows) = page();
    screen.edit(|ui| {
        for (&row, symbol) in rows.iter().zip(('a'..='z').cycle()) {
            ui.bind(ui.children(row)[2], Shortcut::new(Modifiers::empty(), Key::Character(symbol)));
        }
    });
    screen.repeat(30, |screen, _| screen.input(Input::KeyDown(KeyPress::typing('c'))))
}

fn move_focus(direction: Direction) -> Vec<Duration> {
    page().0.repeat(20, |screen, _| _ = screen.edit(|ui| ui.move_focus(ui.root(), direction)))
}

fn focus_next() -> Vec<Duration> {
    move_focus(Direction::Next)
}

fn focus_down() -> Vec<Duration> {
    move_focus(Direction::Down)
}

/// Times a change and its frame, with what a listening screen reader is told of it.
fn heard(mut screen: Screen, mut change: impl FnMut(&mut Screen, usize)) -> Vec<Duration> {
    let window = screen.app.ui().root();
    screen.app.start_accessibility(window);
    screen.repeat(30, |screen, step| {
        change(screen, step);
        screen.frame();
        screen.app.accessibility_update(window).expect("the change is heard");
    })
}

fn heard_label() -> Vec<Duration> {
    let (screen, _, rows) = page();
    let label = screen.app.ui().children(rows[0])[0];
    let label = screen.app.ui().downcast::<Label>(label).expect("a row starts with a label");
    heard(screen, |screen, step| screen.edit(|ui| ui[label].set_text(format!("Now {step}"))))
}

fn heard_wheel() -> Vec<Duration> {
    let (mut screen, ..) = page();
    screen.input(Input::PointerMoved(Point::new(600.0, 500.0), PointerKind::Mouse));
    heard(screen, |screen, _| screen.input(Input::Wheel(Vec2::new(0.0, 40.0))))
}

/// New labels in scripts and symbols that the bundled font lacks.
fn fallback_labels() -> Vec<Duration> {
    let mut ui = Ui::new();
    let page = add_scroll_view(&mut ui);
    Screen::new(ui).repeat(5, |screen, step| {
        screen.edit(|ui| {
            ui.remove_children(page);
            for number in 0..count(200) {
                let word = ["שלום", "مرحبا", "नमस्ते", "สวัสดี", "✓ → ★"][number % 5];
                ui.add(page, Label::new(format!("{step} {word} {number}")));
            }
        });
    })
}

/// A focused text area, and 100 kB of paragraphs for it.
fn text_area() -> (Screen, Handle<TextInput>, String) {
    let mut ui = Ui::new();
    let area = ui.add(ui.root(), TextInput::multi_line("Notes").grow(1.0));
    ui.focus(area);
    (Screen::new(ui), area, (0..count(200)).map(|number| words(number, 80) + "\n").collect())
}

fn paste_text() -> Vec<Duration> {
    let (screen, area, text) = text_area();
    screen.repeat(9, |screen, step| screen.edit(|ui| ui[area].set_text(format!("{step}{text}"))))
}

fn resize_text() -> Vec<Duration> {
    let (mut screen, area, text) = text_area();
    screen.edit(|ui| ui[area].set_text(text));
    screen.repeat(20, |screen, step| screen.resize(1900 - 7 * step as u32, 1080))
}
