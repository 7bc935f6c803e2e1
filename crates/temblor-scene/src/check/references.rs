//! Checks the names that point outside a node: `id`s in its properties, and the clips of a sprite's file.

use super::{Checker, Step, Targets};
use crate::document::ITEMS;
use crate::suggest::{quoted, unknown};
use crate::{Action, Node, Value};

impl Checker<'_> {
    pub(super) fn references(&mut self, node: &Node) {
        for (key, id) in node.keyed_references() {
            let message = match self.ids.type_name(id) {
                _ if self.is_full() => return,
                None => unknown("id", id, self.ids.ids().iter().map(String::as_str)),
                Some(name) if key == ITEMS && name != "action" => {
                    format!("{} is a {name}, and not an action", quoted(id))
                }
                Some(_) => continue,
            };
            self.report(&[Step::value(key)], format!("`{key}`: {message}"));
        }
        let clip = node.properties.get("clip").and_then(Value::as_text);
        if let Err(message) = self.clip(node, clip.unwrap_or_default()) {
            let key =
                ["clip", "clips", "cell"].into_iter().find(|&it| node.properties.contains_key(it));
            self.report(&Vec::from_iter(key.map(Step::value)), message);
        }
    }

    /// Checks the clip that an action plays, or sets.
    pub(super) fn clip_of_action(&mut self, action: &Action, within: &[Step]) {
        let text = |key| action.arguments.get(key).and_then(Value::as_text);
        let key = if text("property") == Some("clip") { "value" } else { "clip" };
        if let Some((clip, id)) = text(key).zip(action.target.as_ref())
            && let Some(Err(message)) = self.ids.node(id).map(|target| self.clip(target, clip))
        {
            self.report(&[within, &[Step::value(key)]].concat(), message);
        }
    }

    /// The empty name stands for all the frames. A sheet that is bound is not known until the scene runs.
    fn clip(&self, node: &Node, clip: &str) -> Result<(), String> {
        let Some((widget, assets)) = self.catalog.get(&node.type_name).zip(self.assets) else {
            return Ok(());
        };
        let is_bound = ["source", "cell", "clips"].iter().any(|&key| node.bind.contains_key(key));
        let is_known = !is_bound && node.properties.contains_key("source");
        let Some(names) = widget.clip_names.filter(|_| is_known) else { return Ok(()) };
        let names = names(widget, &node.properties, assets)?;
        match clip.is_empty() || names.iter().any(|name| name == clip) {
            true => Ok(()),
            false => Err(unknown("clip", clip, names.iter().map(String::as_str))),
        }
    }
}
