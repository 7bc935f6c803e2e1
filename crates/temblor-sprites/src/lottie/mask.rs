//! The masks of a layer.
//!
//! Velato drops each mask's mode, and hands on only its outline. It does hand on the layer's name, so
//! the modes travel there: a letter for each mask, then a space, then the name.

use serde_json::Value;
use temblor_core::paint::BezPath;

use super::frame::{Node, bounds};

/// Each mask can make the tree of a frame deeper, and painting it recurses.
const MOST_MASKS: usize = 100;

/// Drops the masks that do nothing, and puts the modes of the others before the layer's name.
pub(super) fn write_modes(layer: &mut Value) -> Result<(), String> {
    let mut modes = String::new();
    if let Some(masks) = layer.get_mut("masksProperties").and_then(Value::as_array_mut) {
        masks.retain(|mask| mask["mode"] != "n" && mask["pt"].is_object());
        modes.extend(masks.iter().map(|mask| {
            let mode = match mask["mode"].as_str() {
                Some("s") => 's',
                Some("i" | "d") => 'i',
                _ => 'a',
            };
            if mask["inv"] == true { mode.to_ascii_uppercase() } else { mode }
        }));
    }
    let name = layer["nm"].as_str().unwrap_or_default();
    if modes.len() > MOST_MASKS {
        return Err(format!("the layer `{name}` is over the limit of {MOST_MASKS} masks"));
    }
    let name = format!("{modes} {name}");
    if let Some(fields) = layer.as_object_mut() {
        fields.insert("nm".to_owned(), name.into());
    }
    Ok(())
}

/// The modes that [`write_modes`] put before a layer's name, and the name.
pub(super) fn split_name(name: &str) -> (&str, &str) {
    name.split_once(' ').unwrap_or(("", name))
}

/// What a layer's masks leave of it. Each adds to, subtracts from or intersects those before it.
pub(super) fn masked(content: Vec<Node>, mut masks: Vec<(char, BezPath)>) -> Node {
    if let [('a' | 'i', outline)] = &mut masks[..] {
        return Node::Clipped(std::mem::take(outline).into(), content);
    }
    let area = bounds(&content).inflate(64.0, 64.0);
    let starts_empty = masks.first().is_none_or(|(mode, _)| mode.eq_ignore_ascii_case(&'a'));
    let mut matte = if starts_empty { Vec::new() } else { vec![Node::solid(area)] };
    for (mode, outline) in masks {
        let mut mask = Node::solid(outline);
        if mode.is_ascii_uppercase() {
            mask = Node::CutOut(vec![Node::solid(area)], vec![mask]);
        }
        match mode.to_ascii_lowercase() {
            'a' => matte.push(mask),
            's' => matte = vec![Node::CutOut(matte, vec![mask])],
            _ => matte = vec![Node::within(matte, vec![mask])],
        }
    }
    Node::within(content, matte)
}
