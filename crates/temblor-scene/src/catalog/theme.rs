//! Themes as data, and the choice of one where a scene makes none.

use std::path::Path;

use temblor::paint::Color;
use temblor::{ColorRole, Density, NodeId, Palette, Theme, ThemeColor, Ui};

use crate::describe::codec::{
    choice, color, distance, file_name, flag, font_family, font_size, font_weight, fraction,
    line_height, milliseconds, number, shadow,
};
use crate::describe::{Codec, Record};
use crate::read::read_value;
use crate::{Assets, Catalog, Document, FileKind, Kind, Properties, SceneError, Value};

const SYSTEM: &str = "system";

/// Marks a node whose theme the scene gave, so that none is chosen for what is in it.
#[derive(Default)]
struct Chosen(bool);

/// A theme as a scene gives it, with the place where the files that it names are.
#[derive(Clone)]
pub(crate) struct GivenTheme {
    value: Value,
    assets: Assets,
}

impl GivenTheme {
    /// The theme that it stands for. An object with no `base` changes the theme `around` it.
    pub(crate) fn applied_to(&self, mut around: Theme) -> Theme {
        if let Some(file) = self.file() {
            around = file.applied_to(around);
        }
        if let Some(given) = self.value.as_record() {
            tokens().apply(&mut around, given, &self.assets);
        }
        built_in().decode(&self.value, &self.assets).flatten().unwrap_or(around)
    }

    /// Whether it starts from whichever theme the system asks for.
    pub(crate) fn follows_system(&self) -> bool {
        let base = self.value.as_record().map_or(Some(&self.value), |keys| keys.get("base"));
        match base {
            Some(base) => base.as_text() == Some(SYSTEM),
            None => self.file().is_some_and(|file| file.follows_system()),
        }
    }

    /// Reads a theme file, and checks the files that it names.
    pub(crate) fn open(name: &str, assets: &Assets) -> Result<Self, SceneError> {
        let bytes = assets.theme_bytes(name).map_err(SceneError::plain)?;
        let assets = assets.in_folder_of(name);
        let value = read_value(&bytes, &tokens().codec().kind, &assets);
        Ok(Self { value: value.map_err(|error| error.in_file(Path::new(name)))?, assets })
    }

    fn file(&self) -> Option<Self> {
        Self::open(self.value.as_record()?.get("file")?.as_text()?, &self.assets).ok()
    }
}

/// Reads a theme file, which holds the object that a scene's `theme` can be.
///
/// A file with no `base`, or with `"system"`, changes the theme `around` it.
///
/// ```no_run
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// ui.set_theme(temblor_scene::open_theme("brand.json", Theme::light())?);
/// # Ok::<(), temblor_scene::SceneError>(())
/// ```
pub fn open_theme(path: impl AsRef<Path>, around: Theme) -> Result<Theme, SceneError> {
    Ok(GivenTheme::open(&path.as_ref().to_string_lossy(), &Assets::default())?.applied_to(around))
}

impl Document {
    /// The theme that the scene has while the system asks for `system`.
    pub fn theme(&self, catalog: &Catalog, assets: &Assets, system: &Theme) -> Theme {
        let settings = catalog.settings.make(&self.settings, assets);
        settings.theme_in_force(system).unwrap_or_else(|| system.clone())
    }
}

impl Catalog {
    /// A theme's sizes, text style and shadows, under the keys that a scene's `theme` has for them.
    pub fn theme_values(&self, theme: &Theme) -> Properties {
        tokens().values(theme).map(|(field, value)| (field.name.to_owned(), value)).collect()
    }
}

impl Assets {
    /// The keys in the theme file that a scene calls `name`.
    pub fn theme_keys(&self, name: &str) -> Result<Properties, SceneError> {
        Ok(GivenTheme::open(name, self)?.value.as_record().cloned().unwrap_or_default())
    }
}

/// The name of a built-in theme, or an object that changes one.
pub(crate) fn codec() -> Codec<GivenTheme> {
    let help = "A theme file to start from, which holds such an object as this.";
    let object = tokens().given("file", help, file_name(FileKind::Theme), |_, _| {});
    Codec::new(
        Kind::Either(vec![built_in().kind, object.codec().kind]),
        |value, assets| Some(GivenTheme { value: value.clone(), assets: assets.clone() }),
        |theme| Some(theme.value.clone()),
    )
}

/// `None` stands for the system's theme.
fn built_in() -> Codec<Option<Theme>> {
    type Make = fn() -> Theme;
    const THEMES: [(&str, Option<Make>); 6] = [
        ("light", Some(Theme::light)),
        ("dark", Some(Theme::dark)),
        ("high_contrast", Some(Theme::high_contrast)),
        ("high_contrast_light", Some(Theme::high_contrast_light)),
        ("pixel", Some(temblor::pixel::theme)),
        (SYSTEM, None),
    ];
    let places = THEMES.iter().enumerate().map(|(place, (name, _))| (*name, place));
    choice(places).map(|place| THEMES[place].1.map(|make| make()), |_| None)
}

fn tokens() -> Record<Theme> {
    let density = choice([
        ("compact", Density::Compact),
        ("regular", Density::Regular),
        ("touch", Density::Touch),
    ]);
    Record::new(Theme::light)
        .given("base", "The built-in theme to start from.", built_in(), |theme, base| {
            base.into_iter().for_each(|base| *theme = base)
        })
        .given(
            "colors",
            "The colours to replace. An accent brings those that go with it.",
            colors(),
            |theme, colors| {
                *theme = colors
                    .into_iter()
                    .fold(theme.clone(), |theme, (role, color)| theme.with_color(role, color));
            },
        )
        .member(
            "font_family",
            "The font of ordinary text.",
            font_family().optional(),
            at!(text.family),
        )
        .member("font_size", "The size of ordinary text.", font_size(), at!(text.size))
        .member("weight", "The weight of ordinary text.", font_weight(), at!(text.weight))
        .member("italic", "Whether ordinary text slants.", flag(), at!(text.italic))
        .member(
            "line_height",
            "The distance between lines, in font sizes.",
            line_height(),
            at!(text.line_height),
        )
        .given(
            "text_scale",
            "A factor on the size of text, which controls grow with.",
            number(0.5..=4.0),
            |theme, scale| *theme = theme.clone().with_text_scale(scale),
        )
        .given("density", "How closely controls are packed.", density, |theme, density| {
            *theme = theme.clone().with_density(density)
        })
        .member("space_tiny", "Between things that are nearly one.", distance(), at!(spacing.tiny))
        .member("space_small", "Between an icon and its text.", distance(), at!(spacing.small))
        .member(
            "space_medium",
            "Between controls, and inside one.",
            distance(),
            at!(spacing.medium),
        )
        .member("space_large", "Between groups.", distance(), at!(spacing.large))
        .member("space_huge", "Around a page.", distance(), at!(spacing.huge))
        .member(
            "control_height",
            "The height of a button or a field.",
            distance(),
            at!(control_height),
        )
        .member("mark_size", "The side of a check box.", distance(), at!(mark_size))
        .member(
            "least_target",
            "The least height of a check box, a switch or a slider.",
            distance(),
            at!(least_target),
        )
        .member("icon_size", "The side of an icon beside text.", distance(), at!(icon_size))
        .member("radius", "The corners of a control.", distance(), at!(radius))
        .member("card_radius", "The corners of a card or a dialog.", distance(), at!(card_radius))
        .member("border_width", "The width of an outline.", distance(), at!(border_width))
        .member(
            "focus_ring_width",
            "The width of the focus ring.",
            distance(),
            at!(focus_ring_width),
        )
        .member(
            "disabled_opacity",
            "How much of a disabled widget shows.",
            fraction(),
            at!(disabled_opacity),
        )
        .member("card_shadow", "The shadow under a card.", shadow(), at!(card_shadow))
        .member(
            "overlay_shadow",
            "The shadow under a menu or a dialog.",
            shadow(),
            at!(overlay_shadow),
        )
        .member(
            "transition_time",
            "How long a look takes to change, in milliseconds.",
            milliseconds(),
            at!(transition_time),
        )
        .given("skin", "Looks for the parts of widgets.", super::skin::codec(), |theme, skin| {
            *theme = theme.clone().with_skin(skin)
        })
}

fn colors() -> Codec<Vec<(ColorRole, Color)>> {
    let add = |record: Record<Vec<_>>, &role: &ColorRole| {
        let help = "Replaces the theme's colour of this name.";
        record.given(role.name(), help, color(), move |all, color| all.push((role, color)))
    };
    ColorRole::ALL.iter().fold(Record::new(Vec::new), add).codec()
}

/// Gives a subtree the theme that the scene names.
pub(crate) fn choose(ui: &mut Ui, node: NodeId, theme: GivenTheme) {
    ui.set_subtree_theme(node, theme.applied_to(Theme::clone(&ui.theme_of(node))));
    set_chosen(ui, node, true);
}

pub(crate) fn set_chosen(ui: &mut Ui, node: NodeId, chosen: bool) {
    ui.node_data_mut::<Chosen>(node).0 = chosen;
}

/// The built-in theme whose text is easiest to read on `background`. There is none for a colour
/// that is mostly transparent, or that is the theme's own.
pub(crate) fn legible_on(background: ThemeColor) -> Option<Theme> {
    let ThemeColor::Fixed(color) = background else { return None };
    let contrast = |colors: &Palette| colors.text.contrast(Color { a: 255, ..color });
    let themes = [Theme::light(), Theme::dark()].into_iter().filter(|_| color.a >= 160);
    let mut theme = themes.max_by(|a, b| contrast(&a.colors).total_cmp(&contrast(&b.colors)))?;
    // A button of nearly the background's colour would have no face.
    let colors = &mut theme.colors;
    if colors.control.contrast(Color { a: 255, ..color }) < 1.1 {
        for face in [
            &mut colors.control,
            &mut colors.control_hover,
            &mut colors.control_pressed,
            &mut colors.border,
        ] {
            *face = face.mix(colors.text, 0.1);
        }
    }
    Some(theme)
}

/// Keeps the text in a node legible on its background, unless the scene chose a theme there.
pub(crate) fn suit_background(ui: &mut Ui, node: NodeId, background: ThemeColor) {
    let is_chosen = |node| ui.node_data::<Chosen>(node).is_some_and(|chosen| chosen.0);
    if !ui.lineage(node).any(is_chosen) {
        ui.set_subtree_theme(node, legible_on(background));
    }
}
