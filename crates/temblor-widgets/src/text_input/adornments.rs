//! The icon at the start of a field, and the buttons at its end.
//!
//! They are painted by the field and take no focus, so a press on one leaves the caret where it is.

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::{Canvas, Point, Rect};
use temblor_core::{
    Context, Description, Event, Gesture, Key, Modifiers, Pad, PadButton, PartState, View,
};

use super::TextInputSettings;
use super::editor::Editor;
use crate::shared::set_shown;
use crate::{Icon, part, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Clear,
    /// The one that the app has given the field.
    Own,
}

impl Button {
    /// Its key among the field's accessible parts. The runs of text never count this far.
    fn key(self) -> u64 {
        u64::from(u32::MAX) - self as u64
    }
}

/// Where the icon and the buttons are.
pub(super) struct Adornments {
    icon: Option<Rect>,
    buttons: Vec<(Button, Rect)>,
}

impl Adornments {
    /// Places them level with the first line, and takes their room from `text`.
    pub(super) fn place(
        view: &View,
        settings: &TextInputSettings,
        editor: &Editor,
        line: Rect,
        text: &mut Rect,
    ) -> Option<Box<Self>> {
        let extras = settings.extras();
        if extras.icon.is_none() && extras.button.is_none() && !extras.clearable {
            return None;
        }
        let spacing = view.theme().spacing;
        // The outer edge of a mark is `overhang` beyond the text's, and the text then ends `gap` from it.
        let mut take = |part, is_at_end: bool, overhang: f64, gap: f64| {
            let look = view.instant_appearance(part, PartState::ANY);
            let (inward, room) =
                (look.size.width / 2.0 - overhang, look.size.width - overhang + gap);
            let x = if is_at_end != view.is_right_to_left() {
                text.x1 -= room;
                text.x1 + room - inward
            } else {
                text.x0 += room;
                text.x0 - room + inward
            };
            look.centered(Point::new(x, line.center().y))
        };
        let icon = extras.icon.as_ref().map(|_| take(part::FIELD_ICON, false, 0.0, spacing.small));
        let clears = extras.clearable && !settings.read_only && !editor.text().is_empty();
        let wanted = [extras.button.as_ref().map(|_| Button::Own), clears.then_some(Button::Clear)];
        let overhangs = [spacing.tiny.midpoint(spacing.small), 0.0];
        let buttons = wanted.into_iter().flatten().zip(overhangs);
        let buttons =
            buttons.map(|(it, overhang)| (it, take(part::FIELD_BUTTON, true, overhang, 0.0)));
        let mut placed = Self { icon, buttons: buttons.collect() };
        let fits = |place: &Rect| place.x0 >= 0.0 && place.x1 <= view.size().width;
        placed.icon.take_if(|place| !fits(place));
        placed.buttons.retain(|(_, place)| fits(place));
        Some(Box::new(placed))
    }

    pub(super) fn button_at(&self, point: Point) -> Option<Button> {
        self.buttons.iter().find(|(_, place)| place.contains(point)).map(|&(button, _)| button)
    }

    pub(super) fn paint(
        &self,
        view: &View,
        canvas: &mut Canvas,
        settings: &TextInputSettings,
        pointer: ButtonPointer,
        state: PartState,
    ) {
        if let Some((icon, place)) = settings.extras().icon.as_ref().zip(self.icon) {
            icon.paint_as(view, canvas, place, &view.appearance(part::FIELD_ICON, state));
        }
        for &(button, place) in &self.buttons {
            let is_hovered = pointer.hovered == Some(button) && !view.is_disabled();
            let state = (state - PartState::INTERACTION)
                .with(PartState::HOVERED, is_hovered)
                .with(PartState::PRESSED, is_hovered && pointer.held == Some(button));
            let look = view.nth_appearance(part::FIELD_BUTTON, button as u64, state);
            let own = settings.extras().button.as_ref().filter(|_| button == Button::Own);
            look.paint(canvas, place);
            own.map_or(&Icon::Close, |own| &own.icon).paint(view, canvas, place, look.color);
        }
    }

    pub(super) fn describe(
        &self,
        view: &View,
        description: &mut Description,
        settings: &TextInputSettings,
    ) {
        for &(button, place) in &self.buttons {
            let own = settings.extras().button.as_ref().filter(|_| button == Button::Own);
            let mut node = Node::new(Role::Button);
            node.set_label(
                own.map_or_else(
                    || view.translate(phrase::CLEAR_FIELD, &[]),
                    |own| own.label.clone(),
                ),
            );
            node.add_action(Action::Click);
            description.add_part(button.key(), place, node);
        }
    }

    /// The button that a key or a screen reader presses.
    fn asked_for(&self, event: &Event) -> Option<Button> {
        self.buttons.iter().map(|&(button, _)| button).find(|&button| match event {
            Event::KeyDown(press) => {
                let keys = match button {
                    Button::Clear => (Key::Escape, Modifiers::empty()),
                    Button::Own => (Key::Down, Modifiers::ALT),
                };
                (press.key, press.modifiers) == keys
            }
            Event::Pad(Pad::Pressed(PadButton::Accept)) => matches!(button, Button::Own),
            Event::Access(request) => {
                (request.action, request.part) == (Action::Click, Some(button.key()))
            }
            _ => false,
        })
    }
}

/// Which button the pointer is on, and which it holds.
#[derive(Clone, Copy, Default)]
pub(super) struct ButtonPointer {
    hovered: Option<Button>,
    held: Option<Button>,
}

/// What an event was to the buttons.
pub(super) enum ButtonOutcome {
    Ignored,
    Handled,
    Pressed(Button),
}

impl ButtonPointer {
    pub(super) fn event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        placed: &Adornments,
    ) -> ButtonOutcome {
        match event {
            Event::PointerDown(pointer) if pointer.is_primary() => {
                self.hovered = placed.button_at(pointer.position);
                self.held = self.hovered;
                if self.held.is_some() {
                    return ButtonOutcome::Handled;
                }
            }
            Event::PointerMoved(pointer) => {
                let is_free = pointer.button.is_none() || self.held.is_some();
                set_shown(
                    cx,
                    &mut self.hovered,
                    placed.button_at(pointer.position).filter(|_| is_free),
                );
            }
            Event::PointerLeft => set_shown(cx, &mut self.hovered, None),
            Event::PointerCancelled => set_shown(cx, &mut self.held, None),
            Event::PointerUp(pointer) => {
                if let Some(held) = self.held.take() {
                    let is_on_it = placed.button_at(pointer.position) == Some(held);
                    return if is_on_it {
                        ButtonOutcome::Pressed(held)
                    } else {
                        ButtonOutcome::Handled
                    };
                }
            }
            Event::Gesture(Gesture::Hold | Gesture::LongPress, _) if self.held.is_some() => {
                return ButtonOutcome::Handled;
            }
            _ => {
                return placed
                    .asked_for(event)
                    .map_or(ButtonOutcome::Ignored, ButtonOutcome::Pressed);
            }
        }
        ButtonOutcome::Ignored
    }
}
