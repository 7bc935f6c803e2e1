//! The menu bar and the tabs around the gallery's pages.

use temblor::prelude::*;
use temblor::{Children, ColorScheme};

use super::{
    charts, commands, containers, controls, data, documents, forms, motion, overlays, pictures,
    skins, sprites, text,
};

/// What the View menu has chosen.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Choices {
    /// With `None`, it follows the system.
    pub scheme: Option<ColorScheme>,
    pub accent: Option<Color>,
    pub density: Density,
    pub is_pixel_art: bool,
}

#[derive(Clone, PartialEq)]
enum Command {
    Theme(Option<ColorScheme>),
    PixelArt,
    Accent(Option<Color>),
    Density(Density),
    Locale(Option<Locale>),
    Disable,
    Shake,
}

pub fn app() -> App<()> {
    let mut ui = Ui::new();
    let menus = ui.add(ui.root(), MenuBar::new("Main menu", [view_menu()]));
    let pages = [
        page("Controls", controls::cards(&mut ui)),
        page("Forms", forms::cards(&mut ui)),
        page("Text", (text::cards(), documents::cards(&mut ui))),
        page("Containers", (containers::cards(&mut ui), commands::cards(&mut ui))),
        page("Data", data::cards()),
        page("Charts", charts::cards(&mut ui)),
        page("Overlays", overlays::cards(&mut ui)),
        page("Pictures", pictures::cards()),
        page("Motion", (motion::cards(&mut ui), sprites::cards(&mut ui))),
        page("Skins", skins::cards()),
    ];
    let tabs =
        ui.add(ui.root(), Tabs::new("Families").grow(1.0).min_height(0.0).with_children(pages));
    let shaker = ui.add(tabs, UIShaker::deny());
    let mut choices = Choices::default();
    ui.on(menus, move |ui, Chosen(command): &Chosen<Command>| {
        match *command {
            Command::Theme(scheme) => (choices.scheme, choices.is_pixel_art) = (scheme, false),
            Command::PixelArt => choices.is_pixel_art = true,
            Command::Accent(accent) => choices.accent = accent,
            Command::Density(density) => choices.density = density,
            Command::Locale(ref locale) => ui.set_locale(locale.clone()),
            Command::Disable => {
                let disabled = !ui.is_disabled(tabs);
                ui.set_disabled(tabs, disabled);
                ui[menus].item_mut(command).set_checked(disabled);
            }
            Command::Shake => ui[shaker].shake(),
        }
        choices.apply(ui);
    });
    App::new(ui, ())
}

impl Choices {
    pub fn apply(self, ui: &mut Ui) {
        ui.adapt_theme(move |system| {
            let theme = match self.is_pixel_art {
                true => temblor::pixel::theme(),
                false => self.scheme.map_or(system, Theme::for_scheme).with_density(self.density),
            };
            self.accent.into_iter().fold(theme, Theme::with_accent)
        });
        if ui.pixel_grid().is_some() != self.is_pixel_art {
            ui.set_pixel_grid(self.is_pixel_art.then_some(PixelGrid::Zoom(2)));
            scale_lengths(ui, ui.root().id(), if self.is_pixel_art { 0.5 } else { 2.0 });
        }
    }
}

/// The pages give their lengths in the desktop's pixels, and a pixel of the art is two of those.
fn scale_lengths(ui: &mut Ui, node: NodeId, factor: f64) {
    ui.restyle(node, |style| {
        (style.padding, style.gap) = (style.padding * factor, style.gap * factor);
        let lengths =
            [&mut style.width, &mut style.height, &mut style.min_width, &mut style.min_height];
        for length in lengths {
            if let Length::Px(pixels) = length {
                *pixels *= factor;
            }
        }
    });
    for child in ui.children(node).to_vec() {
        scale_lengths(ui, child, factor);
    }
}

fn view_menu() -> MenuItem<Command> {
    let themes = [
        ("As the system", Command::Theme(None)),
        ("Light", Command::Theme(Some(ColorScheme::Light))),
        ("Dark", Command::Theme(Some(ColorScheme::Dark))),
        ("High contrast", Command::Theme(Some(ColorScheme::HighContrast))),
        ("Light contrast", Command::Theme(Some(ColorScheme::HighContrastLight))),
        ("Pixel art", Command::PixelArt),
    ];
    let accents = [
        ("Built in", None),
        ("Rust", Some(0xc2410c)),
        ("Teal", Some(0x14b8a6)),
        ("Lemon", Some(0xfde047)),
    ];
    let densities =
        [("Compact", Density::Compact), ("Regular", Density::Regular), ("Touch", Density::Touch)];
    let locales = [
        ("The system's", None),
        ("Arabic", Some("ar-EG")),
        ("German", Some("de")),
        ("Japanese", Some("ja")),
    ];
    let locales = locales.map(|(name, tag)| {
        MenuItem::new(name, Command::Locale(tag.and_then(|tag| tag.parse().ok())))
    });
    MenuItem::submenu(
        "View",
        [
            MenuItem::submenu("Theme", themes.map(|(name, command)| MenuItem::new(name, command))),
            MenuItem::submenu(
                "Accent",
                accents
                    .map(|(name, hex)| MenuItem::new(name, Command::Accent(hex.map(Color::hex)))),
            ),
            MenuItem::submenu(
                "Density",
                densities.map(|(name, it)| MenuItem::new(name, Command::Density(it))),
            ),
            MenuItem::submenu("Locale", locales),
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
    let title = Label::new(title).heading(3);
    Panel::column().card().padding(16.0).gap(12.0).with_children((title, content))
}

pub fn row(content: impl Children) -> NewNode<Panel> {
    Panel::row().gap(8.0).align(Align::Center).wrap_children().with_children(content)
}

/// A sunken area on a card.
pub fn well() -> Panel {
    Panel::column().background(ColorRole::Background).radius(6.0)
}
