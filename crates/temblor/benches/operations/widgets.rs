//! The widgets that hold many things, each with a usual number. `PERCENT=1000` shows how its cost grows.

use std::time::Duration;

use temblor::prelude::*;
use temblor::{Input, KeyPress};

use crate::operations::{Operation, add_scroll_view, words};
use crate::screen::{Screen, count, repeat};

pub(crate) const WIDGETS: [(&str, Operation); 15] = [
    ("sort-table", sort_table),
    ("select-all-rows", select_all_rows),
    ("type-ahead", type_ahead),
    ("add-tree-item", add_tree_item),
    ("remove-tree-items", remove_tree_items),
    ("open-dropdown", open_dropdown),
    ("open-menu", open_menu),
    ("choose-radio", choose_radio),
    ("add-tabs", add_tabs),
    ("switch-tab", switch_tab),
    ("add-tooltips", add_tooltips),
    ("ring-timers", ring_timers),
    ("tween-rows", tween_rows),
    ("color-words", color_words),
    ("append-line", append_line),
];

fn names(usual: usize) -> impl Iterator<Item = String> {
    (0..count(usual)).map(|number| words(number * 7919 % 1_000_003, 2))
}

/// A screen with one widget, which has the focus.
fn showing<N: IntoNode>(widget: N) -> (Screen, Handle<N::Widget>) {
    let mut ui = Ui::new();
    let widget = ui.add(ui.root(), widget);
    ui.focus(widget);
    (Screen::new(ui), widget)
}

fn press(screen: &mut Screen, key: impl Into<KeyPress>) {
    let press = key.into();
    screen.input(Input::KeyDown(press.clone()));
    screen.input(Input::KeyUp(press));
}

fn table() -> (Screen, Handle<Table>) {
    let columns = [Column::new("Name").sortable(), Column::new("Note")];
    let rows = names(10_000).map(|name| [name, "None".to_owned()]);
    showing(Table::new("Records", columns, rows).multi_select().grow(1.0))
}

fn sort_table() -> Vec<Duration> {
    repeat(5, |_| {
        let (mut screen, table) = table();
        let sort = Sort { column: 0, order: SortOrder::Ascending };
        screen.time(|screen| screen.edit(|ui| ui[table].set_sort(sort)))
    })
}

fn select_all_rows() -> Vec<Duration> {
    let (mut screen, table) = table();
    repeat(9, |_| {
        screen.time(|screen| screen.edit(|ui| ui[table].set_selection(0)));
        screen.time(|screen| screen.edit(|ui| ui[table].set_selection(0..count(10_000))))
    })
}

/// No row starts with the letter, so all of them are read.
fn type_ahead() -> Vec<Duration> {
    let (screen, _) = showing(VirtualList::new("Names", names(10_000)).grow(1.0));
    screen.repeat(9, |screen, _| press(screen, KeyPress::typing('z')))
}

/// A tree with one open folder, and the folder.
fn tree() -> (Screen, Handle<TreeView>, TreeItem) {
    let mut view = TreeView::new("Files");
    let folder = view.add(None, "Folder");
    names(10_000).for_each(|name| _ = view.add(folder, name));
    view.expand_all();
    let (screen, tree) = showing(view.grow(1.0));
    (screen, tree, folder)
}

fn add_tree_item() -> Vec<Duration> {
    let (screen, tree, folder) = tree();
    screen.repeat(30, |screen, step| _ = screen.edit(|ui| ui[tree].add(folder, words(step, 1))))
}

fn remove_tree_items() -> Vec<Duration> {
    repeat(3, |_| {
        let (mut screen, tree, folder) = tree();
        let items = screen.app.ui()[tree].children(folder).to_vec();
        screen.time(|screen| screen.edit(|ui| items.into_iter().for_each(|it| ui[tree].remove(it))))
    })
}

/// Times a key that opens a popup, which Escape then closes.
fn open_with(mut screen: Screen, key: Key) -> Vec<Duration> {
    repeat(9, |_| {
        let time = screen.time(|screen| press(screen, key));
        press(&mut screen, Key::Escape);
        (0..30).for_each(|_| screen.frame());
        time
    })
}

fn open_dropdown() -> Vec<Duration> {
    open_with(showing(Dropdown::new("Name", names(500))).0, Key::Enter)
}

fn open_menu() -> Vec<Duration> {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("Recent"));
    ui.add(
        button,
        ContextMenu::new(names(200).zip(0_usize..).map(|(name, it)| MenuItem::new(name, it))),
    );
    ui.focus(button);
    open_with(Screen::new(ui), Key::Menu)
}

fn choose_radio() -> Vec<Duration> {
    showing(RadioGroup::new("Name", names(100))).0.repeat(30, |screen, _| press(screen, Key::Down))
}

fn add_pages(ui: &mut Ui) -> Handle<Tabs> {
    let tabs = ui.add(ui.root(), Tabs::new("Documents").grow(1.0));
    names(100).for_each(|name| _ = ui.add(tabs, Label::new(name.clone()).named(name)));
    tabs
}

fn add_tabs() -> Vec<Duration> {
    repeat(5, |_| Screen::new(Ui::new()).time(|screen| _ = screen.edit(add_pages)))
}

fn switch_tab() -> Vec<Duration> {
    let mut ui = Ui::new();
    let tabs = add_pages(&mut ui);
    Screen::new(ui).repeat(30, |screen, step| screen.edit(|ui| ui[tabs].set_selected(step + 1)))
}

/// Adds a page of buttons, each with a decorator.
fn add_decorated<N: IntoNode>(ui: &mut Ui, decorator: impl Fn(usize) -> N) {
    let page = add_scroll_view(ui);
    for (number, name) in names(1000).enumerate() {
        let button = ui.add(page, Button::new(name));
        ui.add(button, decorator(number));
    }
}

fn add_tooltips() -> Vec<Duration> {
    let add = |ui: &mut Ui| add_decorated(ui, |number| Tooltip::new(words(number, 4)));
    repeat(5, |_| Screen::new(Ui::new()).time(|screen| screen.edit(add)))
}

fn ring_timers() -> Vec<Duration> {
    let mut ui = Ui::new();
    add_decorated(&mut ui, |number| {
        Timer::every(Duration::from_micros(16_000 + number as u64 % 600))
    });
    Screen::new(ui).repeat(30, |_, _| {})
}

fn tween_rows() -> Vec<Duration> {
    let mut ui = Ui::new();
    add_decorated(&mut ui, |_| Tween::new().move_to(300.0, 0.0).duration(Duration::from_secs(4)));
    Screen::new(ui).repeat(30, |_, _| {})
}

fn color_words() -> Vec<Duration> {
    let add = |ui: &mut Ui| {
        let (page, colors) = (add_scroll_view(ui), [ColorRole::Accent, ColorRole::Text]);
        let append = |label: Label, (number, name): (usize, String)| {
            label.append(&(name + " "), |span| span.color(colors[number % 2]))
        };
        ui.add(page, names(300).enumerate().fold(Label::new(""), append));
    };
    repeat(5, |_| Screen::new(Ui::new()).time(|screen| screen.edit(add)))
}

/// A log that is one label.
fn append_line() -> Vec<Duration> {
    let mut ui = Ui::new();
    let mut log: String = names(300).map(|name| name + "\n").collect();
    let page = add_scroll_view(&mut ui);
    let label = ui.add(page, Label::new(log.clone()));
    Screen::new(ui).repeat(9, |screen, step| {
        log += &(words(step, 2) + "\n");
        screen.edit(|ui| ui[label].set_text(log.clone()));
    })
}
