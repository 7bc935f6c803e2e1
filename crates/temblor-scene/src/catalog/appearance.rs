//! The keys for the state that any node has, whatever its widget.

use std::rc::Rc;

use temblor::paint::Color;
use temblor::{Direction, LayoutDirection, NodeId, Shortcut, TimeSource, Transform, Ui};

use super::{skin, theme};
use crate::describe::codec::{
    choice, color, degrees, flag, fraction, locale, number, pivot, scale, shortcut, text,
    time_scale, vector,
};
use crate::describe::{Codec, Record};
use crate::document::NEIGHBOURS;
use crate::scene::{node_called, when_built};
use crate::{Assets, Field, Group, Property, Role, Value};

impl Property {
    /// A property that is set on the node once it is in the tree, and cannot be read back.
    pub(crate) fn of_node<T: 'static>(
        name: &'static str,
        help: &'static str,
        codec: Codec<T>,
        default: Option<T>,
        set: impl Fn(&mut Ui, NodeId, T) + 'static,
    ) -> Self {
        let default = default.and_then(|default| codec.encode(&default));
        let field = Field { default, ..Field::new(name, help, codec.kind.clone()) };
        let set = Rc::new(move |ui: &mut Ui, node, value: &Value, assets: &Assets| {
            if let Some(value) = codec.decode(value, assets) {
                set(ui, node, value);
            }
        });
        Self {
            field,
            group: Group::Appearance,
            settable: true,
            built_in: false,
            get: None,
            set,
            update: None,
        }
    }

    /// The same, read back by `get`.
    pub(crate) fn read_by(self, get: impl Fn(&Ui, NodeId) -> Option<Value> + 'static) -> Self {
        Self { get: Some(Rc::new(get)), ..self }
    }
}

fn layout_direction() -> Codec<LayoutDirection> {
    choice([
        ("left_to_right", LayoutDirection::LeftToRight),
        ("right_to_left", LayoutDirection::RightToLeft),
    ])
}

pub(crate) fn properties(role: Role) -> Vec<Property> {
    let help = "Whether it shows. A hidden node takes no room.";
    let visible = Property::of_node("visible", help, flag(), Some(true), Ui::set_visible)
        .read_by(|ui, node| Some(ui.is_visible(node).into()));
    if role == Role::Decorator {
        return vec![visible];
    }
    let mut properties = vec![
        visible,
        Property::of_node(
            "disabled",
            "Whether it is faded and takes no input.",
            flag(),
            Some(false),
            Ui::set_disabled,
        )
        .read_by(|ui, node| Some(ui.is_disabled_itself(node).into())),
        Property::of_node(
            "opacity",
            "How much of it shows.",
            fraction(),
            Some(1.0),
            Ui::set_opacity,
        )
        .read_by(|ui, node| Some(ui.opacity(node).into())),
        Property::of_node(
            "blur",
            "How much it is blurred, as a standard deviation.",
            number(0.0..=100.0),
            Some(0.0),
            Ui::set_blur,
        )
        .read_by(|ui, node| Some(ui.blur(node).into())),
        Property::of_node(
            "tint",
            "A colour laid over it, as strongly as its alpha.",
            color(),
            Some(Color::TRANSPARENT),
            Ui::set_tint,
        )
        .read_by(|ui, node| Some(ui.tint(node).to_string().into())),
    ];
    properties.extend(transform());
    properties.extend([
        Property::of_node("name", "What screen readers call it.", text(), None, Ui::set_name)
            .read_by(|ui, node| ui.name(node).map(Value::from)),
        Property::of_node(
            "theme",
            "A theme for it and all that is in it.",
            theme::codec(),
            None,
            theme::choose,
        ),
        Property::of_node(
            "class",
            "Its classes, with spaces between them.",
            text(),
            Some(String::new()),
            Ui::set_class,
        )
        .read_by(|ui, node| Some(ui.class(node).into())),
        Property::of_node(
            "skin",
            "Looks for its own parts, given as in a theme.",
            skin::codec(),
            None,
            Ui::set_skin,
        ),
        Property::of_node(
            "locale",
            "The language and region of it and all that is in it.",
            locale(),
            None,
            Ui::set_subtree_locale,
        )
        .read_by(|ui, node| Some(ui.subtree_locale(node)?.tag().into())),
        Property::of_node(
            "layout_direction",
            "The side from which it and all that is in it start, whatever the locale.",
            layout_direction(),
            None,
            Ui::set_layout_direction,
        )
        .read_by(|ui, node| layout_direction().encode(&ui.layout_direction(node)?)),
        Property::of_node(
            "shortcut",
            "Keys that press it, if it is a button.",
            shortcut(),
            None,
            rebind,
        ),
        Property::of_node(
            "focus_scope",
            "Whether Tab keeps the focus inside it.",
            flag(),
            Some(false),
            Ui::set_focus_scope,
        ),
        Property::of_node(
            "wrap_focus",
            "Whether the arrows go round inside it.",
            flag(),
            Some(false),
            Ui::set_focus_wrap,
        ),
        Property::of_node(
            "remember_focus",
            "Whether the focus comes back to where it last was inside it.",
            flag(),
            Some(false),
            Ui::set_focus_memory,
        ),
        Property::of_node(
            NEIGHBOURS,
            "Where the arrows and a gamepad take the focus from it.",
            neighbours(),
            None,
            set_neighbours,
        ),
        Property::of_node(
            "tab_stop",
            "Whether Tab and the arrows stop at it and at what is in it.",
            flag(),
            Some(true),
            Ui::set_tab_stop,
        ),
        Property::of_node(
            "outlasts_visitors",
            "Whether `forget_visitor` leaves it and all that is in it as they are.",
            flag(),
            Some(false),
            Ui::set_outlasts_visitors,
        ),
        Property::of_node(
            "pointer_through",
            "Whether the pointer goes through it and all that is in it.",
            flag(),
            Some(false),
            Ui::set_pointer_through,
        )
        .read_by(|ui, node| Some(ui.is_pointer_through(node).into())),
        Property::of_node(
            "time_scale",
            "The speed of its time.",
            time_scale(),
            Some(1.0),
            Ui::set_subtree_time_scale,
        ),
        Property::of_node(
            "real_time",
            "Whether its time ignores its ancestors' pauses and speed.",
            flag(),
            Some(false),
            |ui, node, real| {
                ui.set_time_source(node, if real { TimeSource::Real } else { TimeSource::Parent });
            },
        ),
    ]);
    properties
}

pub(crate) fn transform_record() -> Record<Transform> {
    Record::new(Transform::default)
        .member("offset", "How far it is moved from its place.", vector(), at!(offset))
        .member("scale", "How much it is enlarged.", scale(), at!(scale))
        .member("rotation", "How far it is turned clockwise, in degrees.", degrees(), at!(degrees))
        .member("pivot", "What it turns about, as fractions of its size.", pivot(), at!(pivot))
}

fn transform() -> impl Iterator<Item = Property> {
    transform_record().entries.into_iter().map(|entry| {
        let (get, set) = (entry.get.expect("a transform can be read"), entry.set);
        Property {
            field: entry.field,
            group: Group::Appearance,
            settable: true,
            built_in: false,
            update: None,
            get: Some(Rc::new(move |ui: &Ui, node| get(&ui.transform(node)))),
            set: Rc::new(move |ui: &mut Ui, node, value: &Value, assets: &Assets| {
                let mut transform = ui.transform(node);
                set(&mut transform, value, assets);
                ui.set_transform(node, transform);
            }),
        }
    })
}

const DIRECTIONS: [(&str, Direction); 6] = [
    ("left", Direction::Left),
    ("right", Direction::Right),
    ("up", Direction::Up),
    ("down", Direction::Down),
    ("next", Direction::Next),
    ("previous", Direction::Previous),
];

/// An `id` for each of the [`DIRECTIONS`].
type Neighbours = [Option<String>; DIRECTIONS.len()];

fn neighbours() -> Codec<Neighbours> {
    let add = |record: Record<Neighbours>, (index, (name, _)): (usize, (&'static str, _))| {
        let help = "The `id` of the node that is this way.";
        record.given(name, help, text(), move |all, id| all[index] = Some(id))
    };
    DIRECTIONS.into_iter().enumerate().fold(Record::new(Neighbours::default), add).codec()
}

fn set_neighbours(ui: &mut Ui, node: NodeId, ids: Neighbours) {
    when_built(ui, node, move |ui| {
        for ((_, direction), id) in DIRECTIONS.into_iter().zip(&ids) {
            let neighbour = id.as_ref().and_then(|id| node_called(ui, node, id));
            ui.set_focus_neighbour(node, direction, neighbour);
        }
    });
}

/// Makes `keys` the node's only shortcut.
pub(crate) fn rebind(ui: &mut Ui, node: NodeId, keys: Shortcut) {
    ui.unbind(node);
    ui.bind(node, keys);
}
