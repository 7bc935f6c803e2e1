//! Keeps the text that a node's last event carried, as a property that conditions can look at.

use temblor::{NodeId, Ui};

use crate::describe::codec::text;
use crate::{Properties, Property, Value};

#[derive(Default)]
struct LastHeard(Option<String>);

pub(super) fn property(name: &'static str, help: &'static str) -> Property {
    Property::of_node(name, help, text(), None, note)
        .read_by(|ui, node| ui.node_data::<LastHeard>(node)?.0.clone().map(Value::from))
}

pub(super) fn note(ui: &mut Ui, node: NodeId, text: String) {
    ui.node_data_mut::<LastHeard>(node).0 = Some(text);
}

/// The same text, as the details of the event.
pub(super) fn detail(key: &str, text: &str) -> Option<Properties> {
    Some(Properties::from([(key.to_owned(), text.into())]))
}
