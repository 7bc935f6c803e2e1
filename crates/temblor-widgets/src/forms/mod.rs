//! What forms are made of, beside the plain controls.

#[cfg(feature = "dates")]
mod calendar;
mod chip;
mod combo_box;
mod completion;
#[cfg(feature = "dates")]
mod date_picker;
mod entry;
mod form_field;
mod multi_select;
mod suggestion_list;
#[cfg(feature = "dates")]
mod time_picker;

pub use combo_box::{ComboBox, ComboBoxBuilder};
pub use completion::{Completion, CompletionBuilder, SuggestionPicked};
#[cfg(feature = "dates")]
pub use date_picker::{DatePicker, DatePickerBuilder};
pub use form_field::{FormField, FormFieldBuilder};
pub use multi_select::{MultiSelect, MultiSelectBuilder};
use temblor_core::{NodeId, Ui, Widget};
#[cfg(feature = "dates")]
pub use time_picker::{TimePicker, TimePickerBuilder};

/// Changes the widget at `id`, which then gets an update. One that has gone, or is running, is left alone.
fn change_widget<W: Widget>(ui: &mut Ui, id: NodeId, change: impl FnOnce(&mut W)) {
    if let Some(widget) = ui.downcast::<W>(id).and_then(|handle| ui.get_mut(handle)) {
        change(widget);
    }
}

fn strings<C: FromIterator<String>>(texts: impl IntoIterator<Item = impl Into<String>>) -> C {
    texts.into_iter().map(Into::into).collect()
}
