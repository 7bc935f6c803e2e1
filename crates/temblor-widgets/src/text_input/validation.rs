//! Errors show late and go early: not while a first attempt is being typed, and as soon as it is mended.

use temblor_core::paint::text::TextLayout;
use temblor_core::{Context, Handle};

use super::TextInput;
use crate::Tooltip;

type Validator = Box<dyn Fn(&str) -> Result<(), String>>;

#[derive(Default)]
pub(super) struct Validation {
    validator: Option<Validator>,
    /// The message under the field.
    pub(super) error: Option<TextLayout>,
    /// It gives the message where the field has no room for it.
    tooltip: Option<Handle<Tooltip>>,
    /// Whether layout and screen readers have yet to hear of a change to the error.
    pub(super) is_news: bool,
    /// Whether the user has left the field, and it has yet to be checked.
    pub(super) is_due: bool,
}

impl Validation {
    pub(super) fn text_changed(&mut self, text: &str) {
        if self.error.is_some() {
            self.show(self.fault_in(text));
        }
    }

    /// Keeps the message in a tooltip for as long as there is no room for it under the field.
    pub(super) fn update_tooltip(&mut self, cx: &mut Context, has_room: bool) {
        let message = self.error.as_ref().map(TextLayout::text);
        let message = message.filter(|message| !has_room && !message.is_empty());
        let (id, ui) = (cx.id(), cx.ui_mut());
        let tooltip = self.tooltip.filter(|&tooltip| ui.contains(tooltip));
        if tooltip.and_then(|tooltip| ui.get(tooltip)).map(Tooltip::text) != message {
            if let Some(outdated) = tooltip {
                ui.remove(outdated);
            }
            self.tooltip =
                message.and_then(|text| ui.try_insert_part(id, 0, Tooltip::new(text)).ok());
        }
    }

    fn fault_in(&self, text: &str) -> Option<String> {
        self.validator.as_ref()?(text).err()
    }

    fn show(&mut self, message: Option<String>) {
        if message.as_deref() != self.error.as_ref().map(TextLayout::text) {
            (self.error, self.is_news) = (message.map(TextLayout::new), true);
        }
    }
}

impl TextInput {
    /// Checks the text when the user submits it or leaves the field, and shows the `Err` under it.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// let port = TextInput::new("Port").validator(|text| match text.parse::<u16>() {
    ///     Ok(_) => Ok(()),
    ///     Err(_) => Err("Enter a number up to 65535".into()),
    /// });
    /// ```
    pub fn validator(mut self, check: impl Fn(&str) -> Result<(), String> + 'static) -> Self {
        self.set_validator(check);
        self
    }

    /// Replaces the [`validator`](Self::validator).
    pub fn set_validator(&mut self, check: impl Fn(&str) -> Result<(), String> + 'static) {
        self.validation.validator = Some(Box::new(check));
        self.validation.text_changed(self.editor.text());
    }

    /// Whether the validator accepts the text. With no validator, it does.
    pub fn is_valid(&self) -> bool {
        self.validation.fault_in(self.text()).is_none()
    }

    /// As [`is_valid`](Self::is_valid), and shows the error if there is one.
    pub fn validate(&mut self) -> bool {
        let fault = self.validation.fault_in(self.text());
        fault.map(|message| self.set_error(message)).is_none()
    }

    /// The error that it shows.
    pub fn error(&self) -> Option<&str> {
        self.validation.error.as_ref().map(TextLayout::text)
    }

    /// Shows an error from elsewhere, such as a server, until the text changes. An empty message
    /// gives only the invalid look.
    pub fn set_error(&mut self, message: impl Into<String>) {
        self.validation.show(Some(message.into()));
    }

    /// Takes the error away.
    pub fn clear_error(&mut self) {
        self.validation.show(None);
        self.validation.is_due = false;
    }

    /// A message pushes down what is under the field. So it waits until the press that took the focus
    /// is over, or the button would slip away from under the pointer.
    pub(super) fn validate_after_leaving(&mut self, cx: &mut Context) {
        self.validation.is_due = cx.ui().is_pointer_down(cx.id()) && !self.is_valid();
        if self.validation.is_due {
            cx.request_frame();
        } else {
            self.validate();
        }
    }
}
