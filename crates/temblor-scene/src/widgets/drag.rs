//! Drag and drop, of text.

use temblor::{DragEnded, DragSource, DragStarted, DropTarget, Dropped, NodeId, Ui};

use super::last_heard;
use crate::describe::Description;
use crate::describe::codec::{list, text};
use crate::{Catalog, Mode, Properties, Property};

const FAMILY: &str = "Drag and drop";

pub(super) fn register(catalog: &mut Catalog) {
    catalog.register(
        Description::new(
            "drag_source",
            "Lets the user drag a piece of text from its parent.",
            || DragSource::new("", String::new()),
        )
        .family(FAMILY)
        .given("text", "What is dragged. It shows under the pointer.", text(), |_, _| {})
        .replace_property(Property::of_node("text", "", text(), None, set_text))
        .when_added(|ui, source, mode| {
            ui.set_disabled(source, mode == Mode::Inert);
            ui.on(source, move |ui, _: &DragEnded| {
                if let Some(text) = ui.node_data_mut::<Waiting>(source).0.take() {
                    set_text(ui, source.id(), text);
                }
            });
        })
        .input::<DragStarted>("drag", "The user began to drag it.")
        .input_with("drop", "A target took it.", |end: &DragEnded| {
            matches!(end, DragEnded::Dropped).then(Properties::new)
        })
        .input_with("miss", "It was let go where nothing takes it.", |end: &DragEnded| {
            matches!(end, DragEnded::Missed).then(Properties::new)
        })
        .sample("text", "Item"),
    );
    catalog.register(
        Description::new(
            "drop_target",
            "Makes its parent a place to drop text.",
            DropTarget::<String>::new,
        )
        .family(FAMILY)
        .node_property(last_heard::property("dropped", "The text that was last dropped on it."))
        .is_value()
        .given("accepts", "The only texts that it takes.", list(text()), |target, accepted| {
            *target = std::mem::take(target).accepting(move |text| accepted.contains(text));
        })
        .when_added(|ui, target, _| {
            ui.on(target, move |ui, drop: &Dropped<String>| {
                last_heard::note(ui, target.id(), drop.payload.clone())
            });
        })
        .input_with("drop", "Something was dropped on it.", |drop: &Dropped<String>| {
            last_heard::detail("text", &drop.payload)
        }),
    );
}

/// A text that a source was given in the middle of a drag.
#[derive(Default)]
struct Waiting(Option<String>);

/// A source cannot change what it carries, so it is replaced, once it is not being dragged.
fn set_text(ui: &mut Ui, node: NodeId, text: String) {
    let Some(source) = ui.downcast::<DragSource<String>>(node) else { return };
    if ui[source].is_dragging() {
        *ui.node_data_mut(node) = Waiting(Some(text));
    } else {
        ui[source] = DragSource::new(text.clone(), text);
    }
}
