//! The keys for a node's layout style.

use std::rc::Rc;

use temblor::paint::Insets;
use temblor::{Align, Flow, Justify, Length, Overflow, Pins, Position, Style, Track, Ui};

use crate::describe::codec::{
    FURTHEST, choice, coordinate, distance, flag, list, measure, number, point, tuple, whole,
};
use crate::describe::{Codec, Record};
use crate::{Assets, Group, Property, Role, Value};

/// The keys that mean nothing on the root, which fills the window.
pub(crate) const NOT_FOR_ROOT: [&str; 7] =
    ["at", "pins", "size", "min_size", "max_size", "aspect_ratio", "align_self"];

/// The layout keys for a widget that starts with the style `initial`.
pub(crate) fn properties(role: Role, initial: Style) -> Vec<Property> {
    let blank = Record::new(move || initial.clone());
    if role == Role::Decorator {
        return on_style(Group::Place, size_and_position(blank)).collect();
    }
    let place = on_style(Group::Place, place(size_and_position(blank.clone())));
    place.chain(on_style(Group::Arrangement, arrangement(blank))).collect()
}

fn on_style(group: Group, record: Record<Style>) -> impl Iterator<Item = Property> {
    record.entries.into_iter().map(move |entry| {
        let (get, set) = (entry.get.expect("a style can be read"), entry.set);
        Property {
            field: entry.field,
            group,
            settable: true,
            built_in: false,
            update: None,
            get: Some(Rc::new(move |ui: &Ui, node| get(ui.style(node)))),
            set: Rc::new(move |ui: &mut Ui, node, value: &Value, assets: &Assets| {
                ui.restyle(node, |style| set(style, value, assets));
            }),
        }
    })
}

fn size_and_position(style: Record<Style>) -> Record<Style> {
    style
        .field(
            "at",
            "Takes it out of the flow, and puts it this far from its parent's top left corner.",
            point().optional(),
            |style| top_left(style).map(Into::into),
            |style, at| style.position = pinned(at.map(|at| Pins::at(at.x, at.y))),
        )
        .field(
            "size",
            "Its width and height: each in pixels, as a percentage of the parent's, or \"auto\".",
            lengths(),
            |style| [style.width, style.height],
            |style, size| [style.width, style.height] = size,
        )
}

fn place(style: Record<Style>) -> Record<Style> {
    style
        .field(
            "pins",
            "Takes it out of the flow, and keeps it these distances from its parent's edges.",
            pins().optional(),
            |style| match style.position {
                Position::Pinned(pins) if top_left(style).is_none() => Some(pins),
                _ => None,
            },
            |style, pins| style.position = pinned(pins),
        )
        .field(
            "min_size",
            "The smallest that it gets.",
            lengths(),
            |style| [style.min_width, style.min_height],
            |style, size| [style.min_width, style.min_height] = size,
        )
        .field(
            "max_size",
            "The largest that it gets.",
            lengths(),
            |style| [style.max_width, style.max_height],
            |style, size| [style.max_width, style.max_height] = size,
        )
        .member(
            "aspect_ratio",
            "Its width divided by its height.",
            number(0.001..=1000.0).optional(),
            at!(aspect_ratio),
        )
        .member("margin", "Space outside its edge.", insets(coordinate()), at!(margin))
        .member(
            "grow",
            "Its share of the room along its parent's flow.",
            number(0.0..=1000.0),
            at!(grow),
        )
        .member(
            "align_self",
            "Where it sits across its parent's flow.",
            align().optional(),
            at!(align_self),
        )
        .field(
            "span",
            "How many columns and rows of its parent's grid it covers.",
            tuple(["columns", "rows"], whole(1..=100)),
            |style| [style.column_span, style.row_span],
            |style, span| [style.column_span, style.row_span] = span,
        )
}

fn arrangement(style: Record<Style>) -> Record<Style> {
    let justify = choice([
        ("auto", Justify::Auto),
        ("start", Justify::Start),
        ("center", Justify::Center),
        ("end", Justify::End),
        ("space_between", Justify::SpaceBetween),
        ("space_evenly", Justify::SpaceEvenly),
    ]);
    style
        .member(
            "flow",
            "How its children are arranged. A list makes a grid with those columns.",
            flow(),
            at!(flow),
        )
        .member("padding", "Space inside its edge.", insets(distance()), at!(padding))
        .member("gap", "Space between its children.", distance(), at!(gap))
        .member("align", "Where its children sit across the flow.", align(), at!(align))
        .member("justify", "Where its children sit along the flow.", justify, at!(justify))
        .member("wrap", "Whether a full row or column starts a new one.", flag(), at!(wrap))
        .field(
            "clip",
            "Whether its children are cut off at its edge.",
            flag(),
            |style| !matches!(style.overflow, Overflow::Visible | Overflow::Auto),
            |style, clip| match (style.overflow, clip) {
                (Overflow::Visible | Overflow::Auto, true) => style.overflow = Overflow::Clip,
                (Overflow::Clip, false) => style.overflow = Overflow::Visible,
                _ => {}
            },
        )
}

fn top_left(style: &Style) -> Option<(f64, f64)> {
    match style.position {
        Position::Pinned(Pins { left, top, right: None, bottom: None }) => left.zip(top),
        _ => None,
    }
}

fn pinned(pins: Option<Pins>) -> Position {
    pins.map_or(Position::InFlow, Position::Pinned)
}

fn pins() -> Codec<Pins> {
    Record::new(Pins::default)
        .member("left", "From the left edge.", coordinate().optional(), at!(left))
        .member("top", "From the top edge.", coordinate().optional(), at!(top))
        .member("right", "From the right edge.", coordinate().optional(), at!(right))
        .member("bottom", "From the bottom edge.", coordinate().optional(), at!(bottom))
        .codec()
}

fn lengths() -> Codec<[Length; 2]> {
    let length = variant!(distance(), Length::Px)
        .or(variant!(measure(0.0..=1000.0, "%"), Length::Percent))
        .or(choice([("auto", Length::Auto)]));
    tuple(["width", "height"], length)
}

/// One number for every side, or one for each axis, or one for each side.
pub(crate) fn insets(side: Codec<f64>) -> Codec<Insets> {
    let by_axis = |all: &Insets| (all.x0 == all.x1 && all.y0 == all.y1).then_some([all.x0, all.y0]);
    let same = move |all: &Insets| by_axis(all).and_then(|[x, y]| (x == y).then_some(x));
    let axes = tuple(["horizontal", "vertical"], side.clone());
    let sides = tuple(["left", "top", "right", "bottom"], side.clone());
    side.map(Insets::uniform, same).or(axes.map(|[x, y]| Insets::uniform_xy(x, y), by_axis)).or(
        sides.map(
            |[left, top, right, bottom]| Insets::new(left, top, right, bottom),
            |all| Some([all.x0, all.y0, all.x1, all.y1]),
        ),
    )
}

fn align() -> Codec<Align> {
    choice([
        ("stretch", Align::Stretch),
        ("start", Align::Start),
        ("center", Align::Center),
        ("end", Align::End),
        ("baseline", Align::Baseline),
    ])
}

fn flow() -> Codec<Flow> {
    let track = variant!(number(0.0..=FURTHEST), Track::Px)
        .or(variant!(measure(0.0..=1000.0, "fr"), Track::Share))
        .or(choice([("auto", Track::Auto)]));
    choice([("column", Flow::Column), ("row", Flow::Row), ("stack", Flow::Stack)])
        .or(variant!(list(track), Flow::Grid))
}
