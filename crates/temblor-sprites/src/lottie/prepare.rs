//! Rewrites a Lottie file into the forms that velato takes, and notes what it would leave out.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use temblor_core::paint::Color;

use super::mask;

/// The most points of a star, and stops of a gradient. Velato makes room for these as it reads.
pub(super) const MOST_POINTS: f64 = 1000.0;

/// The modifiers that velato does not apply.
const MODIFIERS: [(&str, &str); 6] = [
    ("mm", "merged paths"),
    ("rd", "rounded corners"),
    ("pb", "pucker and bloat"),
    ("tw", "twists"),
    ("op", "offset paths"),
    ("zz", "zig-zags"),
];

/// Gives the names of what cannot be drawn.
pub(super) fn prepare(file: &mut Value) -> Result<Vec<&'static str>, String> {
    let mut omissions = Omissions::default();
    omissions.layers(file)?;
    for asset in items(file, "assets") {
        omissions.layers(asset)?;
    }
    omissions.properties(file);
    Ok(omissions.0.into_iter().collect())
}

#[derive(Default)]
struct Omissions(BTreeSet<&'static str>);

impl Omissions {
    fn note(&mut self, applies: bool, name: &'static str) {
        self.0.extend(applies.then_some(name));
    }

    fn layers(&mut self, composition: &mut Value) -> Result<(), String> {
        items(composition, "layers").try_for_each(|layer| self.layer(layer))
    }

    fn layer(&mut self, layer: &mut Value) -> Result<(), String> {
        match layer["ty"].as_u64() {
            Some(0 | 3 | 4) | None => {}
            Some(1) => solid_as_shapes(layer)?,
            Some(kind) => {
                self.0.insert(match kind {
                    2 => "picture layers",
                    5 => "text layers",
                    _ => "sound, camera and data layers",
                });
                // As an empty layer, it can still be the parent of others.
                layer["ty"] = 3.into();
            }
        }
        let has = |key: &str| layer[key].as_array().is_some_and(|list| !list.is_empty());
        self.note(has("ef") || has("sy"), "layer effects");
        self.note(layer["tm"].is_object(), "time remapping");
        self.note(layer["ddd"] == 1, "3D layers");
        self.note(layer["tt"] == 3 || layer["tt"] == 4, "luma mattes");
        self.note(remove(layer, "bm").is_some_and(|mode| mode != 0), "blend modes");
        for mask in items(layer, "masksProperties") {
            let is_partial =
                mask["o"]["k"] != Value::Null && mask["o"]["k"].as_f64() != Some(100.0);
            self.note(is_partial || mask["mode"] == "f", "translucent and difference masks");
            close_path(mask, "cl", "pt");
        }
        mask::write_modes(layer)?;
        if let Some(transform) = layer.get_mut("ks") {
            complete(transform);
        }
        self.shapes(layer, "shapes")
    }

    fn shapes(&mut self, holder: &mut Value, key: &str) -> Result<(), String> {
        let Some(shapes) = holder.get_mut(key).and_then(Value::as_array_mut) else { return Ok(()) };
        shapes.retain(|shape| {
            let modifier = MODIFIERS.iter().find(|(code, _)| shape["ty"] == *code);
            let is_hidden = shape["hd"] == true;
            self.0.extend(modifier.filter(|_| !is_hidden).map(|(_, name)| *name));
            modifier.is_none() && !is_hidden
        });
        for shape in shapes {
            let counts = [&shape["pt"]["k"], &shape["pt"]["k"][0], &shape["g"]["p"]];
            if counts.into_iter().filter_map(Value::as_f64).any(|count| count > MOST_POINTS) {
                return Err(format!(
                    "a star or a gradient is over the limit of {MOST_POINTS} points"
                ));
            }
            self.note(shape["d"].as_array().is_some_and(|list| !list.is_empty()), "dashes");
            self.note(
                (shape["ty"] == "fl" || shape["ty"] == "gf") && shape["r"] == 2,
                "the even-odd rule",
            );
            if shape["ty"] == "tr" {
                if shape["p"]["s"] == true {
                    return Err("a group's position has separate dimensions; join them".to_owned());
                }
                complete(shape);
            }
            if shape["ty"] == "fl" || shape["ty"] == "st" {
                shape.get_mut("c").into_iter().for_each(scale_color);
            }
            close_path(shape, "closed", "ks");
            self.shapes(shape, "it")?;
        }
        Ok(())
    }

    /// Mends the keyframes of every animated property.
    fn properties(&mut self, value: &mut Value) {
        self.note(value["k"] != Value::Null && value["x"].is_string(), "expressions");
        let mut last_end = None;
        for keyframe in items(value, "k").filter(|keyframe| keyframe["t"].is_number()) {
            // In older files the last keyframe has only a time, and the one before says where it ends.
            if let (true, Some(end)) = (keyframe["s"].is_null(), last_end.take()) {
                keyframe["s"] = end;
            }
            last_end = keyframe.get("e").or(keyframe.get("s")).cloned();
        }
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.properties(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.properties(field)),
            _ => {}
        }
    }
}

fn items<'a>(holder: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    holder.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

fn remove(holder: &mut Value, key: &str) -> Option<Value> {
    holder.as_object_mut()?.remove(key)
}

fn fixed(value: Value) -> Value {
    json!({ "a": 0, "k": value })
}

/// Gives a transform the position and the rotation that a file may leave out.
fn complete(transform: &mut Value) {
    let Some(fields) = transform.as_object_mut() else { return };
    let rotation = fields.remove("rz").unwrap_or(fixed(json!(0)));
    fields.entry("r").or_insert(rotation);
    fields.entry("p").or_insert(fixed(json!([0, 0])));
}

/// Runs `change` on a property's value, or on the start and end of each of its keyframes.
fn change_values(property: &mut Value, mut change: impl FnMut(&mut Value)) {
    let Some(value) = property.get_mut("k") else { return };
    if !value[0]["t"].is_number() {
        return change(value);
    }
    let keyframes = value.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut);
    keyframes
        .flatten()
        .filter(|(key, _)| *key == "s" || *key == "e")
        .for_each(|(_, end)| change(end));
}

/// The oldest files have channels that go up to 255.
fn scale_color(property: &mut Value) {
    change_values(property, |color| {
        let Some(channels) = color.as_array_mut() else { return };
        if channels.iter().filter_map(Value::as_f64).any(|channel| channel > 2.0) {
            channels.iter_mut().for_each(|it| *it = json!(it.as_f64().unwrap_or(0.0) / 255.0));
        }
    });
}

/// Such files also say beside a path that it is closed, and not in it.
fn close_path(holder: &mut Value, flag: &str, key: &str) {
    if holder[flag] == true {
        change_values(&mut holder[key], |value| {
            let path = if value.is_array() { value.get_mut(0) } else { Some(value) };
            if let Some(fields) = path.and_then(Value::as_object_mut) {
                fields.insert("c".to_owned(), true.into());
            }
        });
    }
}

/// Velato reads a solid layer, but does not draw it.
fn solid_as_shapes(layer: &mut Value) -> Result<(), String> {
    let color = layer["sc"].as_str().unwrap_or_default().parse::<Color>();
    let Color { r, g, b, .. } = color.map_err(|error| format!("in a solid layer, {error}"))?;
    let [width, height] = ["sw", "sh"].map(|key| layer[key].as_f64().unwrap_or(0.0));
    let (middle, size) = (fixed(json!([width / 2.0, height / 2.0])), fixed(json!([width, height])));
    let color = fixed(json!([r, g, b, 255].map(|channel| f64::from(channel) / 255.0)));
    layer["ty"] = 4.into();
    layer["shapes"] = json!([
        { "ty": "rc", "p": middle, "s": size, "r": fixed(json!(0)) },
        { "ty": "fl", "c": color, "o": fixed(json!(100)) },
    ]);
    Ok(())
}
