//! Skins as data: a list of looks, each with the part and the state that it is for.

use std::sync::LazyLock;

use temblor::paint::{Bitmap, Color, RoundedRectRadii, Sampling};
use temblor::{Fill, Look, PartState, Skin, SlicedImage, TextOutline, TextShadow, part};

use super::layout::insets;
use crate::describe::codec::{
    bitmap, choice, coordinate, degrees, distance, flag, font_family, font_size, font_weight,
    line_height, list, number, shadow, text, theme_color, tuple, vector,
};
use crate::describe::{Codec, Record, SceneValue};

/// The name of each flag of [`PartState`], in lower case.
static STATES: LazyLock<Vec<(String, PartState)>> = LazyLock::new(|| {
    PartState::all().iter_names().map(|(name, flag)| (name.to_lowercase(), flag)).collect()
});

#[derive(Default)]
struct Rule {
    part: String,
    when: Vec<PartState>,
    class: Option<String>,
    look: Look,
}

scene_values! {
    TextOutline => Record::new(|| Self { width: 1.0, color: Color::BLACK.into() })
        .member("width", "How far it reaches out from the letters.", number(0.0..=8.0), at!(width))
        .member("color", "Its colour.", theme_color(), at!(color))
        .codec(),
    TextShadow => Record::new(|| Self { offset: (1.0, 1.0).into(), color: Color::BLACK.into() })
        .member("offset", "How far it lies from the text.", vector(), at!(offset))
        .member("color", "Its colour.", theme_color(), at!(color))
        .codec(),
}

/// A skin cannot be taken apart again, so this cannot write.
pub(super) fn codec() -> Codec<Skin> {
    let add = |skin: Skin, Rule { part, when, class, look }| {
        let own = Skin::new().when_named(&part, when.into_iter().collect(), look);
        match class {
            Some(class) => skin.class(&class, own),
            None => skin.and(&own),
        }
    };
    list(rule().codec()).map(move |rules| rules.into_iter().fold(Skin::new(), add), |_| None)
}

fn rule() -> Record<Rule> {
    let built_in = choice(part::all().map(|part| (part.name(), part.name().to_owned())));
    let part = built_in.or(text().under("custom", "The name of a part of a widget of your own."));
    let state = choice(STATES.iter().map(|(name, flag)| (name.as_str(), *flag)));
    let (outline, text_shadow) = (TextOutline::codec(None), TextShadow::codec(None));
    let (margin, padding) = (insets(coordinate()), insets(distance()));
    Record::new(Rule::default)
        .member("part", "The part of a widget that the look is for.", part, at!(part))
        .required()
        .member("when", "The flags that must all hold.", list(state), at!(when))
        .member("class", "The class that a node must have.", text().optional(), at!(class))
        .member("blank", "Whether its usual fill, border and shadow go.", flag(), at!(look.blank))
        .member("fill", "A colour, or a gradient.", fill().optional(), at!(look.fill))
        .member(
            "border_width",
            "The width of its border.",
            distance().optional(),
            at!(look.border_width),
        )
        .member(
            "border_color",
            "The colour of its border.",
            fill().optional(),
            at!(look.border_color),
        )
        .member("radius", "The radii of its corners.", radii().optional(), at!(look.radius))
        .member("shadow", "The shadow under it.", shadow().optional(), at!(look.shadow))
        .member(
            "image",
            "A picture that is stretched over it.",
            image().optional(),
            at!(look.image),
        )
        .member(
            "margin",
            "How far inside its place it is painted.",
            margin.optional(),
            at!(look.margin),
        )
        .member("padding", "The room inside its edge.", padding.optional(), at!(look.padding))
        .member("width", "The width of a mark or a thumb.", distance().optional(), at!(look.width))
        .member(
            "height",
            "Its height, or its least height.",
            distance().optional(),
            at!(look.height),
        )
        .member(
            "color",
            "The colour of its text or mark.",
            theme_color().optional(),
            at!(look.color),
        )
        .member(
            "font_family",
            "The font of its text.",
            font_family().optional(),
            at!(look.font_family),
        )
        .member("font_size", "The size of its text.", font_size().optional(), at!(look.font_size))
        .member("weight", "The weight of its text.", font_weight().optional(), at!(look.weight))
        .member("italic", "Whether its text slants.", flag().optional(), at!(look.italic))
        .member(
            "tabular",
            "Whether its digits are equally wide.",
            flag().optional(),
            at!(look.tabular),
        )
        .member(
            "line_height",
            "The distance between lines.",
            line_height().optional(),
            at!(look.line_height),
        )
        .member(
            "text_outline",
            "A line around each letter.",
            outline.optional(),
            at!(look.text_outline),
        )
        .member(
            "text_shadow",
            "A hard shadow under its text.",
            text_shadow.optional(),
            at!(look.text_shadow),
        )
}

fn fill() -> Codec<Fill> {
    let gradient = Record::new(|| (Vec::new(), 180.0))
        .given("gradient", "Colours that are evenly spaced.", list(theme_color()), |it, all| {
            it.0 = all
        })
        .required()
        .field(
            "degrees",
            "The way that it runs: 90 is to the right.",
            degrees(),
            |it| it.1,
            |it, way| it.1 = way,
        )
        .codec()
        .map(|(colors, degrees)| Fill::gradient(degrees, colors), |_| None);
    variant!(theme_color(), Fill::Solid).or(gradient)
}

fn radii() -> Codec<RoundedRectRadii> {
    let corners = tuple(["top_left", "top_right", "bottom_right", "bottom_left"], distance());
    let each = corners.map(|radii| <(_, _, _, _)>::from(radii).into(), |_| None);
    distance().map(RoundedRectRadii::from, RoundedRectRadii::as_single_radius).or(each)
}

fn image() -> Codec<SlicedImage> {
    Record::new(|| SlicedImage::new(Bitmap::from_fn(1, 1, |_, _| Color::TRANSPARENT), 0.0))
        .member("source", "The picture's file.", bitmap(), at!(bitmap))
        .required()
        .member("slices", "How far in from its edges it is cut.", insets(distance()), at!(slices))
        .member("zoom", "How much its corners are enlarged.", number(0.01..=100.0), at!(zoom))
        .member("sampling", "How its pixels are read.", Sampling::codec(None), at!(sampling))
        .codec()
}
