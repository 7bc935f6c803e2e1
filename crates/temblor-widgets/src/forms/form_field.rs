use std::rc::Rc;

use temblor_core::accesskit::{Invalid, Node, Role};
use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Insets, Rect};
use temblor_core::{
    Appearance, Behavior, Changes, Context, Description, Event, Gesture, Handle, NodeId, PartState,
    Theme, Ui, View, Widget, properties,
};

use super::{MultiSelect, change_widget};
use crate::shared::line_height;
use crate::{Caption, TextInput, part};

/// A control with a label above it, and a hint or an error under it. The control is its child.
///
/// A press on the label focuses the control. Screen readers hear the hint or the error with the
/// control, and a new error is announced.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let email = FormField::new("Email").with_hint("We send the receipt here").required();
/// let email = ui.add(ui.root(), email.with_children(TextInput::new("Email")));
/// ui[email].set_error(String::from("That address is in use"));
/// ```
#[must_use]
pub struct FormField {
    label: Caption,
    hint: String,
    error: Option<String>,
    required: bool,
    /// The error or else the hint, as it was at the last update.
    message: TextLayout,
    message_height: f64,
    announced: Option<String>,
    note: Option<Handle<ControlNote>>,
    changes: Changes,
}

#[properties]
impl FormField {
    /// A field with this label.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: Caption::new(label),
            hint: String::new(),
            error: None,
            required: false,
            message: TextLayout::default(),
            message_height: 0.0,
            announced: None,
            note: None,
            changes: Changes::default(),
        }
    }

    /// The text above the control.
    #[property(paint, via = label.text, no_builder)]
    pub fn label(&self) -> &str;

    /// The small print under the control.
    #[property(paint)]
    pub fn hint(&self) -> &str;

    /// What is wrong. It shows in place of the hint, until the app takes it away.
    #[property(paint)]
    pub fn error(&self) -> Option<&str>;

    /// Whether it is marked as one that has to be filled in.
    #[property(paint)]
    pub fn is_required(&self) -> bool;
}

impl FormField {
    fn message_look(&self, view: &View) -> Rc<Appearance> {
        match self.error {
            Some(_) => view.instant_appearance(part::ERROR_MESSAGE, PartState::INVALID),
            None => view.instant_appearance(part::FORM_HINT, PartState::ANY),
        }
    }

    /// The places of the label and of the message.
    fn places(&self, view: &View) -> [Rect; 2] {
        let (room, reserved) = (view.content_rect(), self.reserved(&view.theme()));
        [Rect { y1: room.y0 + reserved.y0, ..room }, Rect { y0: room.y1 - reserved.y1, ..room }]
    }

    fn measure_message(&mut self, view: &mut View) -> f64 {
        if self.message.text().is_empty() {
            return 0.0;
        }
        let look = self.message_look(view);
        let width = Some(look.inside(view.content_rect()).width()).filter(|&width| width > 0.0);
        look.around(self.message.measure(view.fonts(), &look.text, width)).height.ceil()
    }

    /// The first widget inside that takes the focus.
    fn control(ui: &Ui, id: NodeId) -> Option<NodeId> {
        ui.subtree(id)
            .into_iter()
            .skip(1)
            .find(|&node| !ui.is_decorator(node) && ui.is_focusable(node))
    }

    fn update_note(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        let control = Self::control(ui, id);
        if let Some(note) =
            self.note.take_if(|note| !ui.contains(*note) || ui.parent(*note) != control)
        {
            ui.remove(note);
        }
        let wanted = ControlNote {
            label: self.label().to_owned(),
            message: self.message.text().to_owned(),
            is_invalid: self.error.is_some(),
            is_required: self.required,
        };
        match (self.note, control) {
            (Some(note), _) if ui.get(note) != Some(&wanted) => ui[note] = wanted,
            (None, Some(control)) => {
                self.note = ui.try_insert_part(control, usize::MAX, wanted).ok()
            }
            _ => {}
        }
    }
}

impl Widget for FormField {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::WATCHES_CHILDREN | Behavior::LEAVES_FOCUS | Behavior::MIRRORS
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        let label = line_height(&theme.appearance(part::FORM_LABEL, PartState::ANY)).ceil();
        Insets::new(
            0.0,
            if self.label().is_empty() { 0.0 } else { label },
            0.0,
            self.message_height,
        )
    }

    fn update(&mut self, cx: &mut Context) {
        let id = cx.id();
        self.message.set_text(self.error.as_deref().unwrap_or(&self.hint));
        self.message_height = self.measure_message(cx);
        self.update_note(cx);
        if self.announced != self.error {
            self.announced.clone_from(&self.error);
            self.error
                .iter()
                .filter(|it| !it.is_empty())
                .for_each(|error| cx.ui_mut().announce(id, error));
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::LaidOut => {
                // A control such as a combo box adds its field only in its own update.
                self.update_note(cx);
                if self.measure_message(cx) != self.message_height {
                    // The message wraps anew, and reserved room is read again only after an update.
                    cx.request_update();
                }
            }
            Event::Gesture(Gesture::Tap, pointer)
                if pointer.is_primary() && self.places(cx)[0].contains(pointer.position) =>
            {
                if let Some(control) = Self::control(cx.ui(), cx.id()) {
                    cx.ui_mut().focus(control);
                }
                cx.consume();
            }
            _ => {}
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let [above, below] = self.places(view);
        let [label, mark] =
            [part::FORM_LABEL, part::FORM_REQUIRED].map(|it| view.appearance(it, PartState::ANY));
        let mut room = label.inside(above);
        label.paint(canvas, above);
        if self.required {
            let mut asterisk = Caption::new("*");
            let width = asterisk.measure_as(view, &mark.text).width.ceil() + mark.padding.x_value();
            room.x1 = (room.x0 + self.label.measure_as(view, &label.text).width.ceil())
                .min(room.x1 - width);
            let place = Rect { x0: room.x1, x1: room.x1 + width, ..room };
            mark.paint(canvas, place);
            asterisk.paint_as(view, canvas, mark.inside(place), &mark);
        }
        self.label.paint_as(view, canvas, room, &label);
        let look = self.message_look(view);
        let room = look.inside(below);
        if self.message_height > 0.0 && room.width() > 0.0 {
            look.paint(canvas, below);
            look.paint_text(
                canvas,
                &self.message.shape(view.fonts(), &look.text, Some(room.width())),
                room.origin(),
            );
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        let texts = [self.label(), self.message.text()];
        for (key, (text, place)) in (0..).zip(texts.into_iter().zip(self.places(view))) {
            if !text.is_empty() {
                let mut node = Node::new(Role::Label);
                node.set_value(text);
                description.add_part(key, place, node);
            }
        }
    }
}

/// Says what a form field has to say of the control that it decorates.
#[derive(PartialEq)]
struct ControlNote {
    label: String,
    message: String,
    is_invalid: bool,
    is_required: bool,
}

impl ControlNote {
    /// Gives a text field the look of an error, and keeps it from showing the label a second time.
    fn mark_field(cx: &mut Context, is_labelled: bool, is_invalid: bool) {
        let (control, ui) = (cx.parent(), cx.ui_mut());
        change_widget(ui, control, |field: &mut TextInput| {
            let extras = field.extras_mut();
            (extras.is_labelled, extras.is_marked_invalid) = (is_labelled, is_invalid);
        });
        // A multiple choice paints the box of the field that is inside it.
        if let Some(owner) = ui.parent(control) {
            change_widget(ui, owner, |_: &mut MultiSelect| {});
        }
    }
}

impl Widget for ControlNote {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn update(&mut self, cx: &mut Context) {
        Self::mark_field(cx, !self.label.is_empty(), self.is_invalid);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Detached = event {
            Self::mark_field(cx, false, false);
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        if description.label().is_none_or(str::is_empty) {
            description.set_label(&*self.label);
        }
        if !self.message.is_empty() {
            let own = description.description().map_or(String::new(), |own| format!("{own}\n"));
            description.set_description(own + &self.message);
        }
        if self.is_invalid {
            description.set_invalid(Invalid::True);
        }
        if self.is_required {
            description.set_required();
        }
    }
}
