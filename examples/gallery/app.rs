//! The menu bar and the tabs around the gallery's pages.

use temblor::prelude::*;

use super::{containers, controls, data, overlays, pictures, text};

type FillPage = fn(&mut Ui, NodeId);

#[derive(Clone, PartialEq)]
enum Command {
    Theme(Option<temblor::ColorScheme>),
    Disable,
    Shake,
}

pub fn app() -> App<()> {
    let mut ui = Ui::new();
    let menus = ui.add(ui.root(), MenuBar::new("Main menu", [view_menu()]));
    let tabs = ui.add(ui.root(), Tabs::new("Families").grow(1.0).min_height(0.0));
    let shaker = ui.add(tabs, UIShaker::deny());

    let pages: [(_, FillPage); 6] = [
        ("Controls", controls::add),
        ("Text", text::add),
        ("Containers", containers::add),
        ("Data", data::add),
        ("Overlays", overlays::add),
        ("Pictures", pictures::add),
    ];
    for (name, fill) in pages {
        let page = ui.add(tabs, ScrollView::new(name).padding(16.0).grow(1.0).named(name));
        let grid = ui.add(page, Panel::grid([Track::Share(1.0); 2]).gap(16.0));
        fill(&mut ui, grid.id());
    }

    ui.on(menus, move |ui, Chosen(command): &Chosen<Command>| match command {
        Command::Theme(scheme) => ui.set_theme(scheme.map(Theme::for_scheme)),
        Command::Disable => {
            let disabled = !ui.is_disabled(tabs);
            ui.set_disabled(tabs, disabled);
            ui[menus].item_mut(command).set_checked(disabled);
        }
        Command::Shake => ui[shaker].shake(),
    });
    App::new(ui, ())
}

fn view_menu() -> MenuItem<Command> {
    use temblor::ColorScheme::{Dark, HighContrast, Light};
    let themes = [
        ("As the system", None),
        ("Light", Some(Light)),
        ("Dark", Some(Dark)),
        ("High contrast", Some(HighContrast)),
    ];
    let themes = themes.map(|(name, scheme)| MenuItem::new(name, Command::Theme(scheme)));
    MenuItem::submenu(
        "View",
        [
            MenuItem::submenu("Theme", themes),
            MenuItem::new("Disable everything", Command::Disable).with_checked(false),
            MenuItem::separator(),
            MenuItem::new("Shake", Command::Shake).with_shortcut(Key::F(5)),
        ],
    )
}

/// A card with a title, to show one kind of widget on.
pub fn card(ui: &mut Ui, page: NodeId, title: &str) -> Handle<Panel> {
    let card = ui.add(page, Panel::column().card().padding(16.0).gap(12.0));
    ui.add(card, Label::new(title).heading(2).font_size(15.0));
    card
}

pub fn row(ui: &mut Ui, parent: impl Into<NodeId>) -> Handle<Panel> {
    ui.add(parent, Panel::row().gap(8.0).align(Align::Center).wrap_children())
}
