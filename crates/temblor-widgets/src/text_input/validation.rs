//! Checks a field's text, and shows what is wrong with it.
//!
//! No error appears while the user is typing a first attempt. Once an error shows, each edit checks the
//! text again, so that the error goes as soon as the text is right. An error that the app has made
//! persistent is not affected by edits, and covers any other.

use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Rect};
use temblor_core::{Context, Handle, PartState, View};

use crate::{Tooltip, part};

type Validator = Box<dyn Fn(&str) -> Result<(), String>>;

#[derive(Default)]
pub(super) struct Validation {
    validator: Option<Validator>,
    /// The error that lasts until the text changes: the validator's, or one that the app has set.
    passing_error: Option<String>,
    /// The error that lasts until the app takes it away.
    persistent_error: Option<String>,
    /// The message under the field, which is one of those two.
    error: Option<TextLayout>,
    /// Shows the message when the field has no room for it.
    tooltip: Option<Handle<Tooltip>>,
    /// Whether layout and screen readers have yet to hear of a change to the error.
    has_changed: bool,
    /// Whether the user has left the field, and it has yet to be checked.
    is_due: bool,
}

impl Validation {
    pub(super) fn set_validator(&mut self, validator: Validator, text: &str) {
        self.validator = Some(validator);
        self.text_changed(text);
    }

    pub(super) fn accepts(&self, text: &str) -> bool {
        self.error_in(text).is_none()
    }

    /// Says whether the text is accepted, and shows the error if it is not.
    pub(super) fn validate(&mut self, text: &str) -> bool {
        self.error_in(text).map(|message| self.set_error(message)).is_none()
    }

    /// Validates a field that the user has left. A message pushes down what is under the field, so it
    /// waits until the press that took the focus is over. Otherwise a button would slip away from
    /// under the pointer.
    pub(super) fn validate_after_press(&mut self, cx: &mut Context, text: &str) {
        self.is_due = cx.ui().is_pointer_down(cx.id()) && !self.accepts(text);
        if self.is_due {
            cx.request_frame();
        } else {
            self.validate(text);
        }
    }

    /// Whether `validate_after_press` is waiting, and has to be called again in the next frame.
    pub(super) fn is_due(&self) -> bool {
        self.is_due
    }

    pub(super) fn cancel_due(&mut self) {
        self.is_due = false;
    }

    pub(super) fn error(&self) -> Option<&str> {
        self.error.as_ref().map(TextLayout::text)
    }

    pub(super) fn set_error(&mut self, message: String) {
        self.show(Some(message));
    }

    pub(super) fn clear_error(&mut self) {
        self.show(None);
        self.is_due = false;
    }

    pub(super) fn persistent_error(&self) -> Option<&str> {
        self.persistent_error.as_deref()
    }

    pub(super) fn set_persistent_error(&mut self, message: Option<String>) {
        self.persistent_error = message;
        self.choose_message();
    }

    /// If the error has changed since the last call, asks for layout and tells screen readers.
    pub(super) fn publish(&mut self, cx: &mut Context) {
        if !std::mem::take(&mut self.has_changed) {
            return;
        }
        cx.request_layout();
        cx.request_paint();
        if let Some(error) = self.error().filter(|error| !error.is_empty()) {
            let id = cx.id();
            cx.ui_mut().announce(id, error);
        }
    }

    /// The height that the message needs under a field of this width.
    pub(super) fn message_height(&mut self, view: &mut View, width: f64) -> f64 {
        let message = self.error.as_mut().filter(|error| !error.text().is_empty());
        message.map_or(0.0, |message| {
            let look = view.instant_appearance(part::ERROR_MESSAGE, PartState::INVALID);
            let room = (width - look.padding.x_value()).max(0.0);
            let size = message.measure(view.fonts(), &look.text, Some(room));
            view.snap_length(look.around(size).height)
        })
    }

    pub(super) fn paint_message(&mut self, view: &mut View, canvas: &mut Canvas, frame: Rect) {
        let Some(message) = &mut self.error else { return };
        let look = view.appearance(part::ERROR_MESSAGE, PartState::INVALID);
        let place = Rect { y0: frame.y1, y1: view.size().height, ..frame };
        let room = look.inside(place);
        let mut style = look.text.clone();
        style.right_to_left = view.is_right_to_left();
        let glyphs = message.shape(view.fonts(), &style, Some(room.width()));
        look.paint(canvas, place);
        look.paint_text(canvas, &glyphs, room.origin());
    }

    pub(super) fn text_changed(&mut self, text: &str) {
        if self.passing_error.is_some() {
            self.show(self.error_in(text));
        }
    }

    /// Keeps the message in a tooltip for as long as there is no room for it under the field.
    pub(super) fn update_tooltip(&mut self, cx: &mut Context, has_room: bool) {
        let message = self.error();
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

    fn error_in(&self, text: &str) -> Option<String> {
        self.validator.as_ref()?(text).err()
    }

    fn show(&mut self, message: Option<String>) {
        self.passing_error = message;
        self.choose_message();
    }

    fn choose_message(&mut self) {
        let message = self.persistent_error.as_deref().or(self.passing_error.as_deref());
        if message != self.error() {
            (self.error, self.has_changed) = (message.map(TextLayout::new), true);
        }
    }
}
