//! Actions, and the widgets that show them.

use temblor::{
    Action, ActionButton, Changed, Clicked, CommandPalette, Dismissed, Invoked, NodeId, StatusBar,
    Toolbar, Ui,
};

use crate::catalog::appearance::rebind;
use crate::describe::codec::{flag, shortcut, text};
use crate::describe::{Description, Record};
use crate::scene::{node_called, when_built};
use crate::{Catalog, Mode, Node, Property};

const FAMILY: &str = "Commands";

pub(super) fn register(catalog: &mut Catalog) {
    // Other decorators have no use for these two keys.
    let keys = Property::of_node("shortcut", "Keys that invoke it.", shortcut(), None, rebind);
    let help = "Whether it is greyed out wherever it shows.";
    let disabled = Property::of_node("disabled", help, flag(), Some(false), Ui::set_disabled)
        .read_by(|ui, node| Some(ui.is_disabled_itself(node).into()));
    catalog.register(
        Description::new("action", "Something to do, for buttons and the palette to show.", || {
            Action::new("")
        })
        .family(FAMILY)
        .node_property(keys)
        .node_property(disabled)
        .declared()
        .event::<Invoked>("invoke", "It was asked for.")
        .action_with(
            "invoke",
            "Invokes it, unless it is disabled.",
            Record::new(|| ()),
            |ui, action, ()| ui.activate(action),
        )
        .sample("label", "Action"),
    );
    let shown = Property::of_node(
        "action",
        "The `label` or the `id` of the action that it shows.",
        text(),
        None,
        show,
    );
    catalog.register(
        Description::new(
            "action_button",
            "A button that shows an `action`.",
            ActionButton::default,
        )
        .family(FAMILY)
        .node_property(shown)
        .declared()
        .input::<Clicked>("click", "It was pressed."),
    );
    catalog.register(
        Description::new(
            "toolbar",
            "A row of tools. Action buttons that do not fit go into a menu.",
            || Toolbar::new(""),
        )
        .family(FAMILY)
        .container()
        .declared()
        .sample_child(Node::new("button").with("text", "Tool")),
    );
    let message = Record::new(String::new).member("text", "The message.", text(), at!()).required();
    catalog.register(
        Description::new("status_bar", "A line of text, with its children at the end.", || {
            StatusBar::new("")
        })
        .family(FAMILY)
        .container()
        .declared()
        .action_with("show_message", "Replaces its text for a while.", message, |ui, bar, text| {
            ui[bar].show_message(text)
        })
        .sample("text", "Ready"),
    );
    catalog.register(
        Description::new(
            "command_palette",
            "Finds an `action` by its letters, while it is open.",
            CommandPalette::new,
        )
        .family(FAMILY)
        .declared()
        .when_added(|ui, palette, mode| {
            if mode == Mode::Inert {
                ui.set_visible(palette, false);
            }
        })
        .input::<Changed>("change", "It closed itself.")
        .input::<Dismissed>("dismiss", "The user closed it and chose nothing."),
    );
}

/// `name` is the action's label, or else its `id`.
fn show(ui: &mut Ui, node: NodeId, name: String) {
    let Some(button) = ui.downcast::<ActionButton>(node) else { return };
    when_built(ui, node, move |ui| {
        let labelled = Action::all(ui).into_iter().find(|&action| ui[action].name() == name);
        let action = labelled.or_else(|| ui.downcast(node_called(ui, node, &name)?));
        ui[button].set_action(action);
    });
}
