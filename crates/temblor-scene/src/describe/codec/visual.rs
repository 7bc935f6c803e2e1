//! Lengths, colours, fonts and pictures.

use std::sync::Arc;

use temblor::paint::text::{FontWeight, TextAlign};
use temblor::paint::{Bitmap, Color, Point, Shadow, Vec2};
use temblor::{ColorRole, Easing, Icon, Locale, Markup, Picture, Shortcut, ThemeColor};

use super::{Codec, choice, number, text, tuple, whole};
use crate::describe::Record;
use crate::{Assets, FileKind, Kind, Value};

/// The longest distance, in logical pixels.
pub const FURTHEST: f64 = 100_000.0;

/// Logical pixels, from zero.
pub fn distance() -> Codec<f64> {
    number(0.0..=FURTHEST)
}

/// Logical pixels, either way.
pub fn coordinate() -> Codec<f64> {
    number(-FURTHEST..=FURTHEST)
}

/// An angle, either way.
pub fn degrees() -> Codec<f64> {
    number(-36_000.0..=36_000.0)
}

/// `[x, y]`, each of them a `part`.
pub fn vector_of(part: Codec<f64>) -> Codec<Vec2> {
    tuple(["x", "y"], part).map(|[x, y]| Vec2::new(x, y), |vector| Some([vector.x, vector.y]))
}

/// `[x, y]` in logical pixels.
pub fn vector() -> Codec<Vec2> {
    vector_of(coordinate())
}

/// `[x, y]` in logical pixels, as a point.
pub fn point() -> Codec<Point> {
    vector().map(Vec2::to_point, |point| Some(point.to_vec2()))
}

/// A factor for both axes, or `[x, y]`.
pub fn scale() -> Codec<Vec2> {
    let factor = number(-100.0..=100.0);
    let both = factor.clone().map(Vec2::splat, |scale| (scale.x == scale.y).then_some(scale.x));
    both.or(vector_of(factor))
}

/// `[x, y]` as fractions of a size: `[0.5, 0.5]` is the centre.
pub fn pivot() -> Codec<Vec2> {
    vector_of(number(-100.0..=100.0))
}

/// A fixed colour.
pub fn color() -> Codec<Color> {
    parsed(Kind::Color)
}

/// A colour that is fixed, or one of the theme's.
pub fn theme_color() -> Codec<ThemeColor> {
    let role = choice(ColorRole::ALL.iter().map(|&role| (role.name(), role)));
    let either = variant!(color(), ThemeColor::Fixed).or(variant!(role, ThemeColor::Role));
    Codec { kind: Kind::ThemeColor, ..either }
}

/// A key with its modifiers.
pub fn shortcut() -> Codec<Shortcut> {
    parsed(Kind::Shortcut)
}

/// A BCP 47 tag.
pub fn locale() -> Codec<Locale> {
    parsed(Kind::Locale)
}

/// Text with tags.
pub fn markup() -> Codec<Markup> {
    parsed(Kind::Markup)
}

fn parsed<T: std::str::FromStr + ToString + 'static>(kind: Kind) -> Codec<T> {
    Codec::new(
        kind,
        |value, _| value.as_text()?.parse().ok(),
        |value: &T| Some(Value::Text(value.to_string())),
    )
}

/// `{"offset": [x, y], "blur": n, "color": c}`.
pub fn shadow() -> Codec<Shadow> {
    Record::new(|| Shadow::new((0.0, 0.0), 0.0, Color::BLACK.with_alpha(0.5)))
        .member("offset", "How far it lies from what casts it.", vector(), at!(offset))
        .member("blur", "How far it fades out.", number(0.0..=1000.0), at!(blur))
        .member("color", "The colour of its darkest part.", color(), at!(color))
        .codec()
}

/// The name of a font family.
pub fn font_family() -> Codec<Arc<str>> {
    text().map(Arc::from, |family: &Arc<str>| Some(family.to_string()))
}

/// A font size in logical pixels.
pub fn font_size() -> Codec<f64> {
    number(1.0..=2000.0)
}

/// The distance between lines, in font sizes.
pub fn line_height() -> Codec<f64> {
    number(0.1..=10.0)
}

/// A font weight, by name or from 1 to 1000.
pub fn font_weight() -> Codec<FontWeight> {
    choice([
        ("light", FontWeight::LIGHT),
        ("normal", FontWeight::NORMAL),
        ("medium", FontWeight::MEDIUM),
        ("semi_bold", FontWeight::SEMI_BOLD),
        ("bold", FontWeight::BOLD),
        ("black", FontWeight::BLACK),
    ])
    .or(whole(1..=1000).map(FontWeight, |weight| Some(weight.0)))
}

/// Where lines of text sit in their width.
pub fn text_align() -> Codec<TextAlign> {
    choice([("start", TextAlign::Start), ("center", TextAlign::Center), ("end", TextAlign::End)])
}

/// The name of an easing curve, or the control points of one as in CSS.
pub fn easing() -> Codec<Easing> {
    let bezier = tuple(["x1", "y1", "x2", "y2"], number(-10.0..=10.0)).map(
        |[x1, y1, x2, y2]| Easing::Bezier(x1, y1, x2, y2),
        |easing| match *easing {
            Easing::Bezier(x1, y1, x2, y2) => Some([x1, y1, x2, y2]),
            _ => None,
        },
    );
    choice(Easing::ALL.map(|easing| (easing.name(), easing))).or(bezier)
}

/// The name of a built-in icon, or with the feature `lucide`, `{"lucide": name}`.
pub fn icon() -> Codec<Icon> {
    let icon = choice(Icon::BUILT_IN.iter().filter_map(|icon| Some((icon.name()?, icon.clone()))));
    #[cfg(feature = "lucide")]
    let icon = icon.or(lucide_icon().under("lucide", "The name of one of Lucide's icons."));
    icon
}

/// This reads the list where it is, since a `choice` would copy it for each key that takes an icon.
#[cfg(feature = "lucide")]
fn lucide_icon() -> Codec<Icon> {
    let all = temblor::lucide::ALL;
    Codec::new(
        Kind::Choice(all.iter().map(|(name, _)| *name).collect()),
        |value, _| Some(all.iter().find(|(name, _)| Some(*name) == value.as_text())?.1.clone()),
        |icon| Some(all.iter().find(|(_, other)| other == icon)?.0.into()),
    )
}

/// The path of a picture, which is read. A picture does not know its path, so this cannot write.
pub fn picture() -> Codec<Picture> {
    let kind = Kind::File(FileKind::Picture);
    Codec::new(kind, |value, assets| assets.picture(value.as_text()?), |_| None)
}

/// The path of a picture as pixels. A vector picture is drawn at its natural size.
pub fn bitmap() -> Codec<Bitmap> {
    let pixels = |value: &Value, assets: &Assets| match assets.picture(value.as_text()?)? {
        Picture::Bitmap(bitmap) => Some(bitmap),
        #[cfg(feature = "svg")]
        Picture::Svg(svg) => {
            let size = svg.size().ceil();
            svg.render(svg.size().to_rect(), size.width as u32, size.height as u32).ok()
        }
        _ => None,
    };
    Codec::new(Kind::File(FileKind::Picture), pixels, |_| None)
}
