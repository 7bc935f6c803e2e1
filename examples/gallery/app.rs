//! The menu bar and the tabs around the gallery's pages.

use temblor::Children;
use temblor::prelude::*;

use super::{containers, controls, data, overlays, pictures, text};

#[derive(Clone, PartialEq)]
enum Command {
    Theme(Option<temblor::ColorScheme>),
    Disable,
    Shake,
}

pub fn app() -> App<()> {
    let mut ui = Ui::new();
    let menus = ui.add(ui.root(), MenuBar::new("Main menu", [view_menu()]));
    let pages = [
        page("Controls", controls::cards(&mut ui)),
        page("Text", text::cards()),
        page("Containers", containers::cards(&mut ui)),
        page("Data", data::cards()),
        page("Overlays", overlays::cards(&mut ui)),
        page("Pictures", pictures::cards()),
    ];
    let tabs =
        ui.add(ui.root(), Tabs::new("Families").grow(1.0).min_height(0.0).with_children(pages));
    let shaker = ui.add(tabs, UIShaker::deny());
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
    use temblor::ColorScheme::{Dark, HighContrast, HighContrastLight, Light};
    let themes = [
        ("As the system", None),
        ("Light", Some(Light)),
        ("Dark", Some(Dark)),
        ("High contrast", Some(HighContrast)),
        ("Light contrast", Some(HighContrastLight)),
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

fn page(name: &str, cards: impl Children) -> NewNode<ScrollView> {
    let grid = Panel::grid([Track::Share(1.0); 2]).gap(16.0).with_children(cards);
    ScrollView::new(name).padding(16.0).grow(1.0).named(name).with_children(grid)
}

pub type Card = NewNode<Panel>;

/// A card with a title, to show one kind of widget on.
pub fn card(title: &str, content: impl Children) -> Card {
    let title = Label::new(title).heading(2).font_size(15.0);
    Panel::column().card().padding(16.0).gap(12.0).with_children((title, content))
}

pub fn row(content: impl Children) -> NewNode<Panel> {
    Panel::row().gap(8.0).align(Align::Center).wrap_children().with_children(content)
}

/// A sunken area on a card.
pub fn well() -> Panel {
    Panel::column().background(ColorRole::Background).radius(8.0)
}
