//! Themes as data, and the choice of one where a scene makes none.

use temblor::paint::Color;
use temblor::{ColorRole, ColorScheme, NodeId, Palette, Theme, ThemeColor, Ui};

use crate::describe::codec::{
    choice, color, distance, flag, font_family, font_size, font_weight, fraction, line_height,
    shadow,
};
use crate::describe::{Codec, Record};
use crate::{Assets, Value};

/// Marks a node whose theme the scene gave, so that none is chosen for what is in it.
#[derive(Default)]
struct Chosen(bool);

/// The name of a built-in theme, or an object that changes one.
pub(crate) fn codec() -> Codec<Value> {
    let kind = built_in().or(tokens().codec()).kind;
    Codec::new(kind, |value, _| Some(value.clone()), |value| Some(value.clone()))
}

/// The theme that a value stands for. An object with no `base` changes the theme `around` it.
pub(crate) fn read(value: &Value, mut around: Theme) -> Theme {
    let assets = Assets::default();
    if let Some(given) = value.as_record() {
        tokens().apply(&mut around, given, &assets);
    }
    built_in().decode(value, &assets).unwrap_or(around)
}

fn built_in() -> Codec<Theme> {
    choice([
        ("light", ColorScheme::Light),
        ("dark", ColorScheme::Dark),
        ("high_contrast", ColorScheme::HighContrast),
        ("high_contrast_light", ColorScheme::HighContrastLight),
    ])
    .map(Theme::for_scheme, |_| None)
}

fn tokens() -> Record<Theme> {
    Record::new(Theme::light)
        .given("base", "The built-in theme to start from.", built_in(), |theme, base| *theme = base)
        .given("colors", "The colours to replace.", colors(), |theme, colors| {
            for (role, color) in colors {
                theme.colors.set(role, color);
            }
        })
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
}

fn colors() -> Codec<Vec<(ColorRole, Color)>> {
    let add = |record: Record<Vec<_>>, &role: &ColorRole| {
        let help = "Replaces the theme's colour of this name.";
        record.given(role.name(), help, color(), move |all, color| all.push((role, color)))
    };
    ColorRole::ALL.iter().fold(Record::new(Vec::new), add).codec()
}

/// Gives a subtree the theme that the scene names.
pub(crate) fn choose(ui: &mut Ui, node: NodeId, theme: Value) {
    ui.set_subtree_theme(node, read(&theme, Theme::clone(&ui.theme_of(node))));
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
