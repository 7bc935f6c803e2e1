use std::time::Duration;

use temblor_core::accesskit::{Action, ActionData, Role};
use temblor_core::paint::{Canvas, Point, Size, Vec2};
use temblor_core::{
    Behavior, Changed, Changes, Context, CursorIcon, Description, Emits, Event, Flow, Gesture, Hit,
    Key, Modifiers, Overflow, Pad, PadButton, Pointer, PointerKind, Scroller, Style, Transform,
    Transition, View, Widget, properties,
};

use crate::containers::content_children;

/// The factor of one step, by key or by a notch of the wheel.
const STEP: f64 = 1.25;
/// How much a double tap enlarges.
const CLOSE_UP: f64 = 2.5;

/// Lets the user zoom into its children and pan over them. Emits [`Changed`] when the user zooms.
///
/// Two fingers pinch, a double tap goes in and out, and one finger or the mouse drags. So do Command
/// with the wheel, the keys `+`, `-` and `0`, and the arrows. Its children are laid out to fill it
/// at a zoom of 1, and it sets their transforms.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let plan = Panel::column().card().centered().with_children(Button::new("Table 4"));
/// ui.add(ui.root(), ZoomView::new("Floor plan").with_max_zoom(6.0).grow(1.0).with_children(plan));
/// ```
#[must_use]
pub struct ZoomView {
    label: String,
    zoom: f64,
    min_zoom: f64,
    max_zoom: f64,
    /// The zoom that the children have now, which lags behind while it is eased.
    shown: f64,
    /// The point that stays in place while it is eased, and the zoom on its way.
    easing: Option<(Point, Transition)>,
    /// Where the mouse that drags it was last.
    grip: Option<Point>,
    scroller: Scroller,
    changes: Changes,
}

#[properties]
impl ZoomView {
    /// A view that zooms from 1 to 8. Screen readers know it by `label`.
    pub fn new(label: impl Into<String>) -> Self {
        let (easing, grip, scroller, changes) = Default::default();
        let label = label.into();
        Self {
            label,
            zoom: 1.0,
            min_zoom: 1.0,
            max_zoom: 8.0,
            shown: 1.0,
            easing,
            grip,
            scroller,
            changes,
        }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// How much its children are enlarged. It is held between the least and the most.
    #[property(paint, value, two_way, range = 0.01..=100)]
    pub fn zoom(&self) -> f64;

    /// The least zoom.
    #[property(paint, range = 0.01..=100)]
    pub fn min_zoom(&self) -> f64;

    /// The most zoom.
    #[property(paint, range = 0.01..=100)]
    pub fn max_zoom(&self) -> f64;

    /// How far it is panned, in pixels of the screen.
    pub fn offset(&self) -> Vec2 {
        self.scroller.offset()
    }

    /// `max` and `min` pass over NaN, so any numbers give a zoom that can be drawn.
    fn allowed(&self, zoom: f64) -> f64 {
        0.01_f64.max(zoom.min(self.max_zoom).max(self.min_zoom)).min(100.0)
    }

    /// Zooms for the user, and keeps the content at `fixed` in its place.
    fn zoom_to(&mut self, cx: &mut Context, zoom: f64, fixed: Point, is_eased: bool) {
        cx.consume();
        let zoom = self.allowed(zoom);
        if std::mem::replace(&mut self.zoom, zoom) != zoom {
            cx.emit(Changed);
        }
        let length = Duration::from_millis(if is_eased { 200 } else { 0 });
        let mut transition = Transition::new(self.shown, length);
        transition.go_to(cx, zoom);
        self.easing = Some((fixed, transition));
        self.advance(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        let Some((fixed, mut transition)) = self.easing.take() else { return };
        transition.step(cx);
        self.easing = transition.is_moving().then_some((fixed, transition));
        self.show(cx, transition.value(), fixed);
        if self.easing.is_some() {
            note_motion(cx);
        }
    }

    fn show(&mut self, cx: &mut Context, zoom: f64, fixed: Point) {
        let (port, content) = (cx.rect(), cx.ui().content_size(cx.id()));
        // Content that is smaller than the view is in its middle.
        let margin = |zoom: f64| (port.size() - content * zoom).max(Size::ZERO).to_vec2() / 2.0;
        let under = (fixed.to_vec2() + self.offset() - margin(self.shown)) / self.shown;
        self.shown = zoom;
        for child in content_children(cx) {
            let offset = cx.ui().bounds(child).center().to_vec2() * (zoom - 1.0) + margin(zoom);
            cx.ui_mut()
                .set_transform(child, Transform { offset, ..Transform::IDENTITY.scaled(zoom) });
        }
        self.scroller.fit(port, content * zoom);
        self.scroller.shift(under * zoom + margin(zoom) - fixed.to_vec2() - self.offset());
        self.scroller.move_children(cx);
    }

    fn pan(&mut self, cx: &mut Context, shift: Vec2) {
        self.scroller.scroll_by(-shift);
        self.scroller.move_children(cx);
    }

    /// Says whether it used the gesture.
    fn follow(&mut self, cx: &mut Context, gesture: Gesture, pointer: &Pointer) -> bool {
        let at = pointer.position;
        match (gesture, self.grip) {
            (Gesture::PinchStart, _) => {}
            (Gesture::Pinch { scale, shift }, _) => {
                self.zoom_to(cx, self.shown * scale, at - shift, false);
                self.pan(cx, shift);
                note_motion(cx);
            }
            (Gesture::DoubleTap, _) => {
                let whole = self.allowed(1.0);
                self.zoom_to(
                    cx,
                    if self.zoom == whole { whole * CLOSE_UP } else { whole },
                    at,
                    true,
                );
            }
            (Gesture::DragStart(_), _)
                if pointer.kind == PointerKind::Mouse && self.scroller.can_scroll() =>
            {
                self.grip = Some(pointer.origin);
            }
            (Gesture::Drag, Some(last)) => {
                self.grip = Some(at);
                self.pan(cx, at - last);
            }
            (Gesture::DragEnd { .. }, Some(_)) => self.grip = None,
            _ => return false,
        }
        true
    }

    /// The zoom that a key, a gamepad or a screen reader asks for.
    fn asked_zoom(&self, cx: &Context, event: &Event) -> Option<f64> {
        let (closer, further) = (self.zoom * STEP, self.zoom / STEP);
        match event {
            Event::KeyDown(press)
                if (press.modifiers - Modifiers::SHIFT - Modifiers::COMMAND).is_empty() =>
            {
                match press.key {
                    Key::Character('+' | '=') => Some(closer),
                    Key::Character('-') => Some(further),
                    Key::Character('0') => Some(1.0),
                    _ => None,
                }
            }
            Event::Pad(Pad::Pressed(PadButton::RightShoulder)) if cx.is_focused() => Some(closer),
            Event::Pad(Pad::Pressed(PadButton::LeftShoulder)) if cx.is_focused() => Some(further),
            Event::Access(request) => match (request.action, request.data) {
                (Action::Increment, _) => Some(closer),
                (Action::Decrement, _) => Some(further),
                (Action::SetValue, Some(&ActionData::NumericValue(zoom))) if zoom.is_finite() => {
                    Some(zoom)
                }
                _ => None,
            },
            _ => None,
        }
    }
}

fn note_motion(cx: &mut Context) {
    content_children(cx).into_iter().for_each(|child| cx.ui_mut().note_motion(child));
}

impl Emits<Changed> for ZoomView {}

impl Widget for ZoomView {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        Style { flow: Flow::Stack, overflow: Overflow::Clip, ..Style::default() }
    }

    fn update(&mut self, cx: &mut Context) {
        self.zoom = self.allowed(self.zoom);
        if self.easing.is_none() && self.zoom != self.shown {
            self.show(cx, self.zoom, cx.rect().center());
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::LaidOut => self.show(cx, self.shown, Point::ZERO),
            Event::Frame if self.easing.is_some() => {
                self.advance(cx);
                // The program may have set another zoom meanwhile.
                self.update(cx);
            }
            Event::PointerCancelled => self.grip = None,
            Event::Wheel(wheel) if wheel.modifiers == Modifiers::COMMAND => {
                let zoom = self.zoom * STEP.powf(-wheel.delta.y / 60.0);
                return self.zoom_to(cx, zoom, wheel.position, false);
            }
            Event::Gesture(gesture, pointer) if self.follow(cx, *gesture, pointer) => {
                return cx.consume();
            }
            _ => {}
        }
        match self.asked_zoom(cx, event) {
            Some(zoom) => self.zoom_to(cx, zoom, cx.rect().center(), true),
            None => _ = self.scroller.scroll_children(cx, event),
        }
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.scroller.paint(view, canvas);
        if view.shows_focus() {
            view.paint_inner_focus_ring(canvas, view.rect().to_rounded_rect(view.theme().radius));
        }
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        self.scroller.hit(point)
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        self.grip.map(|_| CursorIcon::Grabbing).or_else(|| self.scroller.cursor(point))
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::ScrollView);
        description.set_label(&*self.label);
        description.set_numeric_value(self.zoom);
        description.set_min_numeric_value(self.allowed(0.0));
        description.set_max_numeric_value(self.allowed(f64::INFINITY));
        for action in [Action::Increment, Action::Decrement, Action::SetValue] {
            description.add_action(action);
        }
        self.scroller.describe(description);
    }
}
