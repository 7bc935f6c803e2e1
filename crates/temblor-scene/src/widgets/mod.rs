//! The descriptions of Temblor's own widgets, a file for each family.

mod charts;
mod commands;
mod containers;
mod controls;
mod data;
mod documents;
mod drag;
mod effects;
mod forms;
mod gestures;
mod last_heard;
mod layout_motion;
mod menus;
mod message;
mod overlays;
mod pairing;
mod pickers;
mod pictures;
mod record_table;
mod sequence;
mod shaker;
mod sprites;
mod text;
mod touch;
mod tree_items;
mod tween;
mod tween_action;

pub(crate) use sequence::SEQUENCE;
pub(crate) use shaker::impulse;
pub(crate) use tween_action::tween_action;

use crate::Catalog;

pub(crate) fn register(catalog: &mut Catalog) {
    shaker::register(catalog);
    effects::register(catalog);
    tween::register(catalog);
    sequence::register(catalog);
    layout_motion::register(catalog);
    containers::register(catalog);
    touch::register(catalog);
    text::register(catalog);
    forms::register(catalog);
    controls::register(catalog);
    pickers::register(catalog);
    pictures::register(catalog);
    overlays::register(catalog);
    message::register(catalog);
    menus::register(catalog);
    data::register(catalog);
    record_table::register(catalog);
    drag::register(catalog);
    charts::register(catalog);
    commands::register(catalog);
    documents::register(catalog);
    sprites::register(catalog);
}
