//! The events of one step that the checks need to know of.

use temblor_core::{Clicked, NodeId, Shortcut, Submitted, Ui};
use temblor_widgets::{CellEdited, EditRefused, FocusLeft, TextInput};

#[derive(Default)]
pub(in crate::testing::monkey) struct Events {
    pub clicked: Vec<NodeId>,
    pub submitted: Vec<NodeId>,
    /// Whether a table's model was offered a cell's text.
    pub cell_was_offered: bool,
    /// The text of each field at the moment when the app heard that the focus had left it.
    pub texts_left: Vec<String>,
    /// The text of the focused field at the moment of each command, unless it showed an error.
    pub texts_at_commands: Vec<String>,
}

impl Events {
    pub(in crate::testing::monkey) fn listen(ui: &mut Ui) {
        ui.on_any(|ui, source, _: &Clicked| {
            ui.data_mut::<Self>().clicked.push(source);
            if ui.contains(source) && !ui.has_focus_within(source) {
                Self::note_command(ui);
            }
        });
        ui.on_any(|ui, _, _: &Shortcut| Self::note_command(ui));
        ui.on_any(|ui, source, _: &Submitted| ui.data_mut::<Self>().submitted.push(source));
        ui.on_any(|ui, _, _: &CellEdited| ui.data_mut::<Self>().cell_was_offered = true);
        ui.on_any(|ui, _, _: &EditRefused| ui.data_mut::<Self>().cell_was_offered = true);
        ui.on_any(|ui, source, _: &FocusLeft| {
            let text = field(ui, source).map(|field| field.text().to_owned());
            ui.data_mut::<Self>().texts_left.extend(text);
        });
    }

    /// Gives what has been heard since the last call.
    pub(in crate::testing::monkey) fn take(ui: &mut Ui) -> Self {
        std::mem::take(ui.data_mut())
    }

    fn note_command(ui: &mut Ui) {
        let focused = ui.focused(ui.root()).and_then(|node| field(ui, node));
        let text = focused.filter(|it| it.error().is_none()).map(|it| it.text().to_owned());
        ui.data_mut::<Self>().texts_at_commands.extend(text);
    }
}

pub(super) fn field(ui: &Ui, node: NodeId) -> Option<&TextInput> {
    ui.get(ui.downcast(node)?)
}
