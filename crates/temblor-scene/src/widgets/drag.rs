//! Drag and drop, of text.

use temblor::{DragEnded, DragSource, DragStarted, DropTarget, Dropped};

use super::last_heard;
use crate::describe::Description;
use crate::describe::codec::{list, text};
use crate::{Catalog, Mode, Properties};

const FAMILY: &str = "Drag and drop";

pub(super) fn register(catalog: &mut Catalog) {
    let source = |text: String| DragSource::new(text.clone(), text);
    catalog.register(
        Description::new(
            "drag_source",
            "Lets the user drag a piece of text from its parent.",
            move || source(String::new()),
        )
        .family(FAMILY)
        .given("text", "What is dragged. It shows under the pointer.", text(), move |old, text| {
            *old = source(text)
        })
        .fixed()
        .when_added(|ui, source, mode| ui.set_disabled(source, mode == Mode::Inert))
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
            *target = DropTarget::new().accepting(move |text| accepted.contains(text));
        })
        .fixed()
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
