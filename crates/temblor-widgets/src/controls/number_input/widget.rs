//! A number input is a text field, with its two buttons painted over the field's padding.

use std::time::Duration;

use temblor_core::paint::{Canvas, Point, Rect, RoundedRect, Size};
use temblor_core::{
    Behavior, Changes, Context, Event, Hit, IntoNode, Invalidates, Key, NodeId, PadButton,
    PartState, Pins, Theme, View, Widget,
};

use super::entry::Ending;
use super::spin_role::SpinRole;
use super::{NumberInput, Parts};
use crate::shared::{fade_if_disabled, line_height, set_shown};
use crate::{Icon, TextInput, part};

const NATURAL_WIDTH: f64 = 136.0;
const NARROWEST_WIDTH: f64 = 96.0;
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_PERIOD: Duration = Duration::from_millis(50);

/// Where the two buttons are. Each is known by the way that it steps: -1 or 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Buttons {
    width: f64,
    /// Between the buttons and the field's edge, which leaves its focus ring whole.
    margin: f64,
}

impl Buttons {
    fn under(theme: &Theme) -> Self {
        let width = theme.appearance(part::STEPPER, PartState::ANY).size.width.round();
        Self { width, margin: theme.spacing.tiny }
    }

    fn rect(self, size: Size, way: f64) -> Rect {
        let x1 = size.width - self.margin - if way < 0.0 { self.width } else { 0.0 };
        Rect::new(x1 - self.width, 0.0, x1, size.height)
    }

    fn at(self, size: Size, point: Point) -> Option<f64> {
        [-1.0, 1.0].into_iter().find(|&way| self.rect(size, way).contains(point))
    }
}

impl NumberInput {
    fn add_parts(&self, cx: &mut Context) -> Option<Parts> {
        let (id, ui) = (cx.id(), cx.ui_mut());
        let field = TextInput::new("")
            .placeholder("")
            .with_keyboard(crate::KeyboardKind::Number)
            .pinned(Pins::FILL);
        let field = ui.try_insert_part(id, 0, field).ok()?;
        let role = SpinRole { quantity: self.quantity, stride: self.stride() };
        Some(Parts { field, role: ui.try_insert_part(field, 0, role).ok()? })
    }

    /// Keeps the field's text clear of the buttons, whose size follows the theme.
    fn make_room(&mut self, cx: &mut Context) {
        self.buttons = Buttons::under(&cx.theme());
        let room = 2.0 * self.buttons.width - self.buttons.margin;
        if let Some(Parts { field, .. }) = self.parts.filter(|_| self.has_parts(cx)) {
            cx.ui_mut().restyle(field, |style| style.padding.x1 = room);
        }
    }

    fn has_parts(&self, view: &View) -> bool {
        self.parts.is_some_and(|parts| view.ui().contains(parts.role))
    }

    fn is_part(&self, node: NodeId) -> bool {
        self.parts.is_some_and(|parts| node == parts.field.id() || node == parts.role.id())
    }

    /// Shows the value and the settings in the field. Text that the user is typing is left alone.
    pub(super) fn update_parts(&mut self, cx: &mut Context) {
        if !self.has_parts(cx) {
            (self.parts, self.typing, self.written) = (self.add_parts(cx), None, String::new());
            self.make_room(cx);
        }
        let Some(Parts { field, role }) = self.parts else { return };
        if self.typing.is_none() {
            self.locale.clone_from(cx.locale());
        }
        let (text, ui) = (self.format(self.value()), cx.ui_mut());
        ui[role] = SpinRole { quantity: self.quantity, stride: self.stride() };
        if ui[field].settings().label != self.label {
            ui[field].settings_mut().label.clone_from(&self.label);
        }
        if self.typing.is_none() && text != self.written {
            ui[field].set_text(&text);
            self.written = text;
        }
        cx.request_paint();
    }

    /// Steps the way of the button that is held, and again after `delay`.
    fn repeat(&mut self, cx: &mut Context, delay: Duration) {
        let Some(way) = self.held else { return };
        let paused = self.hovered != self.held;
        if paused || self.step_to(cx, |it| it.quantity.stepped(it.stride(), way)) {
            let due = cx.now() + delay;
            cx.set_alarm(due);
        }
    }

    fn hover(&mut self, cx: &mut Context, point: Option<Point>) {
        let hovered = point.and_then(|point| self.buttons.at(cx.size(), point));
        set_shown(cx, &mut self.hovered, hovered);
    }
}

impl Widget for NumberInput {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        // The buttons do not focus the field, which on a touch screen would raise the keyboard.
        Behavior::REACTIVE | Behavior::LEAVES_FOCUS | Behavior::MIRRORS
    }

    fn update(&mut self, cx: &mut Context) {
        if self.changes.since_update() != Invalidates::Nothing || !self.has_parts(cx) {
            self.update_parts(cx);
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::PointerDown(pointer) if pointer.is_primary() => {
                self.hover(cx, Some(pointer.position));
                self.held = self.hovered;
                self.repeat(cx, REPEAT_DELAY);
                cx.consume();
            }
            Event::PointerMoved(pointer) => self.hover(cx, Some(pointer.position)),
            Event::PointerLeft => self.hover(cx, None),
            Event::PointerUp(_) | Event::PointerCancelled if self.held.is_some() => {
                self.held = None;
                cx.set_alarm(None);
                self.end_edit(cx, Ending::MovedOn);
            }
            Event::LaidOut => self.make_room(cx),
            Event::ForgetVisitor => self.forget(cx),
            Event::LocaleChanged => self.update_parts(cx),
            Event::Alarm => self.repeat(cx, REPEAT_PERIOD),
            Event::Pad(pad) => {
                let key = match pad.press() {
                    Some(PadButton::Left) => Key::Down,
                    Some(PadButton::Right) => Key::Up,
                    _ => return,
                };
                self.event(cx, &Event::KeyDown(&key.into()));
            }
            Event::KeyDown(press) if press.modifiers.is_empty() => {
                if let Key::Up | Key::Down | Key::PageUp | Key::PageDown = press.key {
                    self.step_to(cx, |it| {
                        it.quantity.after_key(press.key, it.stride()).unwrap_or(it.value())
                    });
                    cx.consume();
                } else if press.key == Key::Escape && self.typing.is_some() {
                    self.end_edit(cx, Ending::Escape);
                    cx.consume();
                }
            }
            Event::Emitted { source, event } if self.is_part(*source) => {
                self.part_emitted(cx, *event)
            }
            _ => {}
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let width =
            max_width.map_or(NATURAL_WIDTH, |most| most.clamp(NARROWEST_WIDTH, NATURAL_WIDTH));
        Size::new(width, line_height(&view.instant_appearance(part::FIELD, PartState::ANY)))
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        TextInput::new("").baseline(view, height)
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        let range = self.range();
        for (way, icon, end) in [(-1.0, Icon::Minus, range.start()), (1.0, Icon::Plus, range.end())]
        {
            let rect = view.snap(self.buttons.rect(view.size(), way));
            if rect.x0 < 0.0 {
                continue;
            }
            let is_live = self.value() != *end && !view.is_disabled();
            let is_hovered = is_live && self.hovered == Some(way);
            let state = PartState::ANY
                .with(PartState::HOVERED, is_hovered)
                .with(PartState::PRESSED, is_hovered && self.held == Some(way))
                .with(PartState::DISABLED, !is_live)
                .with(PartState::DESCENDING, way < 0.0);
            let look = view.nth_appearance(part::STEPPER, u64::from(way < 0.0), state);
            let look = fade_if_disabled(view, look);
            look.paint(canvas, rect);
            icon.paint(view, canvas, look.outline(rect).rect(), look.color);
        }
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::FIELD, PartState::ANY).outline(size.to_rect())
    }

    fn hit(&self, size: Size, point: Point) -> Hit {
        if self.buttons.at(size, point).is_some() { Hit::OverChildren } else { Hit::BehindChildren }
    }
}
