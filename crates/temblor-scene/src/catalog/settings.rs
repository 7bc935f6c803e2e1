//! The keys beside `format` and `root`.

use temblor::paint::Size;
use temblor::{Display, Locale, MAX_WINDOW_SIDE, PixelGrid, Theme, ThemeColor, WindowOptions};

use super::theme::{self, GivenTheme};
use crate::FileKind;
use crate::describe::codec::{
    bitmap, file_name, flag, list, locale, number, text, theme_color, tuple, whole,
};
use crate::describe::{Codec, Record};

pub(crate) struct Settings {
    pub window: WindowOptions,
    pub background: Option<ThemeColor>,
    pub theme: Option<GivenTheme>,
    pub pixel_grid: Option<PixelGrid>,
    pub locale: Option<Locale>,
    pub fonts: Vec<String>,
    pub shake_intensity: f64,
}

impl Settings {
    /// The room that the root has in the window, if that has a size.
    pub(crate) fn logical_size(&self) -> Option<Size> {
        let size = self.window.size?;
        let screen = Display::logical(size, 1.0);
        Some(self.pixel_grid.map_or(size, |grid| (size / f64::from(grid.factor(screen))).ceil()))
    }

    /// The theme that the scene names, or else one that suits its background. `system` stands in
    /// for the system's theme.
    pub(crate) fn theme_in_force(&self, system: &Theme) -> Option<Theme> {
        let legible = self.background.and_then(theme::legible_on);
        let Some(given) = &self.theme else { return legible };
        let around = if given.follows_system() { Some(system.clone()) } else { legible };
        Some(given.applied_to(around.unwrap_or_else(Theme::light)))
    }
}

fn pixel_grid() -> Codec<PixelGrid> {
    let fit = tuple(["width", "height"], whole(1..=MAX_WINDOW_SIDE.into())).map(
        |[width, height]| PixelGrid::Fit(width, height),
        |grid| match *grid {
            PixelGrid::Fit(width, height) => Some([width, height]),
            PixelGrid::Zoom(_) => None,
        },
    );
    variant!(whole(1..=64), PixelGrid::Zoom).or(fit)
}

pub(super) fn record() -> Record<Settings> {
    let size = tuple(["width", "height"], number(1.0..=MAX_WINDOW_SIDE.into()))
        .map(|[width, height]| Size::new(width, height), |size| Some([size.width, size.height]))
        .optional();
    let blank = || Settings {
        window: WindowOptions::new("Temblor"),
        background: None,
        theme: None,
        pixel_grid: None,
        locale: None,
        fonts: Vec::new(),
        shake_intensity: 1.0,
    };
    Record::new(blank)
        .given("$schema", "Where an editor finds the JSON Schema.", text(), |_, _| {})
        .member("title", "The window's title.", text(), at!(window.title))
        .member(
            "size",
            "The window's size. Without it, the window fits the root.",
            size.clone(),
            at!(window.size),
        )
        .member(
            "min_size",
            "The smallest that the user can make the window.",
            size,
            at!(window.min_size),
        )
        .member(
            "resizable",
            "Whether the user can resize the window.",
            flag(),
            at!(window.resizable),
        )
        .member(
            "fullscreen",
            "Whether the window covers its monitor.",
            flag(),
            at!(window.fullscreen),
        )
        .member(
            "cursor",
            "Whether the pointer shows over the window.",
            flag(),
            at!(window.cursor_visible),
        )
        .given("icon", "The window's icon.", bitmap(), |settings, icon| {
            settings.window.icon = Some(icon)
        })
        .member(
            "background",
            "What shows behind the root.",
            theme_color().optional(),
            at!(background),
        )
        .given(
            "theme",
            "The theme. Without one, it suits the background, or else follows the system.",
            theme::codec(),
            |settings, theme| settings.theme = Some(theme),
        )
        .member(
            "pixel_grid",
            "Draws it as pixel art: enlarged this many times, or as much as leaves room for this size.",
            pixel_grid().optional(),
            at!(pixel_grid),
        )
        .member(
            "locale",
            "The language and region, which may mirror the layout. Without one, it follows the system.",
            locale().optional(),
            at!(locale),
        )
        .member(
            "fonts",
            "Fonts to load, for `font_family` to name.",
            list(file_name(FileKind::Font)),
            at!(fonts),
        )
        .member(
            "shake_intensity",
            "The factor on every shake.",
            number(0.0..=100.0),
            at!(shake_intensity),
        )
}
