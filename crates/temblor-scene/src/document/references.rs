//! The `id`s that a node's properties name.

use super::{Node, Value};

/// The key that gives an `id` for each direction of the focus.
pub(crate) const NEIGHBOURS: &str = "neighbours";
/// The key of a menu's items, each of which may name an `action`.
pub(crate) const ITEMS: &str = "items";

impl Node {
    /// The `id`s that its properties refer to: its focus `neighbours`, and the actions in its menu.
    pub fn references(&self) -> impl Iterator<Item = &str> {
        self.keyed_references().map(|(_, id)| id)
    }

    /// Shows `keep` each of its [`references`](Self::references), which it may change. One that it refuses is removed.
    pub fn retain_references(&mut self, mut keep: impl FnMut(&mut String) -> bool) {
        let mut keep = |id: &mut Value| if let Value::Text(id) = id { keep(id) } else { true };
        if let Some(Value::Record(neighbours)) = self.properties.get_mut(NEIGHBOURS) {
            neighbours.retain(|_, id| keep(id));
        }
        retain_items(self.properties.get_mut(ITEMS), &mut keep);
    }

    /// Each reference, after the property that it is in.
    pub(crate) fn keyed_references(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let neighbours = self.properties.get(NEIGHBOURS).and_then(Value::as_record);
        let neighbours = neighbours.into_iter().flatten().map(|(_, id)| (NEIGHBOURS, id));
        let mut actions = Vec::new();
        collect_actions(self.properties.get(ITEMS), &mut actions);
        let all = neighbours.chain(actions.into_iter().map(|id| (ITEMS, id)));
        all.filter_map(|(key, id)| Some((key, id.as_text()?)))
    }
}

fn collect_actions<'a>(items: Option<&'a Value>, found: &mut Vec<&'a Value>) {
    for item in items.and_then(Value::as_list).into_iter().flatten().filter_map(Value::as_record) {
        found.extend(item.get("action"));
        collect_actions(item.get(ITEMS), found);
    }
}

fn retain_items(items: Option<&mut Value>, keep: &mut dyn FnMut(&mut Value) -> bool) {
    let Some(Value::List(items)) = items else { return };
    items.retain_mut(|item| {
        let Value::Record(item) = item else { return true };
        retain_items(item.get_mut(ITEMS), keep);
        item.get_mut("action").is_none_or(&mut *keep)
    });
}
