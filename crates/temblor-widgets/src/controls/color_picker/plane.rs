use temblor_core::accesskit::{Action, ActionData, Node, Role};
use temblor_core::paint::{Canvas, Circle, Color, Gradient, Point, RoundedRect, Size};
use temblor_core::{
    AccessRequest, Behavior, Changed, Context, CursorIcon, Description, Event, Gesture, Key,
    Modifiers, PartState, Submitted, Theme, View, Widget,
};

use super::{Hsv, paint_loupe};
use crate::controls::edit::{Drag, DragEnding};
use crate::part;
use crate::phrase;

/// The shades of one hue: more saturated to the right, and brighter to the top.
#[derive(Debug, Default)]
pub(super) struct Plane {
    pub hsv: Hsv,
    drag: Option<Drag<[f64; 2]>>,
}

impl Plane {
    const NATURAL_SIZE: Size = Size::new(208.0, 128.0);
    const STRIDE: f64 = 0.01;

    fn shades(&self) -> [f64; 2] {
        [self.hsv.saturation, self.hsv.brightness]
    }

    fn change(&mut self, cx: &mut Context, shades: [f64; 2]) {
        let [saturation, brightness] = shades.map(|shade| shade.clamp(0.0, 1.0));
        if [saturation, brightness] != self.shades() && !(saturation + brightness).is_nan() {
            self.hsv = Hsv { saturation, brightness, ..self.hsv };
            cx.request_paint();
            cx.emit(Changed);
        }
        let shades = self.shades();
        if let Some(drag) = &mut self.drag {
            drag.move_to(shades);
        }
    }

    fn point_at(&mut self, cx: &mut Context, point: Point) {
        let Size { width, height } = cx.size();
        self.change(cx, [point.x / width, 1.0 - point.y / height]);
        cx.consume();
    }

    fn nudge(&mut self, cx: &mut Context, axis: usize, by: f64) {
        let mut shades = self.shades();
        shades[axis] += by;
        self.change(cx, shades);
        cx.emit(Submitted);
        cx.consume();
    }

    fn access(&mut self, cx: &mut Context, request: &AccessRequest) {
        let Some(axis) = request.part.map(|part| usize::from(part > 0)) else { return };
        match (request.action, request.data) {
            (Action::Increment, _) => self.nudge(cx, axis, Self::STRIDE),
            (Action::Decrement, _) => self.nudge(cx, axis, -Self::STRIDE),
            (Action::SetValue, Some(ActionData::NumericValue(percent))) => {
                self.nudge(cx, axis, percent / 100.0 - self.shades()[axis]);
            }
            _ => {}
        }
    }
}

impl Widget for Plane {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
    }

    fn update(&mut self, cx: &mut Context) {
        cx.request_paint();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Some(ending) = DragEnding::of(event)
            && let Some(drag) = self.drag.take()
        {
            self.drag = drag.end(cx, ending, |cx, shades| self.change(cx, shades));
        }
        match event {
            Event::PointerDown(pointer) if pointer.is_primary() => {
                self.drag = Some(Drag::new(self.shades()));
                self.point_at(cx, pointer.position);
            }
            Event::PointerMoved(pointer) if self.drag.is_some() => {
                self.point_at(cx, pointer.position)
            }
            // A finger that rests here is choosing a shade, so no ancestor may take it for a long press.
            Event::Gesture(Gesture::Hold, _) if self.drag.is_some() => cx.consume(),
            Event::KeyDown(press) if Modifiers::SHIFT.contains(press.modifiers) => {
                let stride = Self::STRIDE * if press.modifiers.is_empty() { 1.0 } else { 10.0 };
                match press.key {
                    Key::Left => self.nudge(cx, 0, -stride),
                    Key::Right => self.nudge(cx, 0, stride),
                    Key::Down => self.nudge(cx, 1, -stride),
                    Key::Up => self.nudge(cx, 1, stride),
                    _ => {}
                }
            }
            Event::Access(request) => self.access(cx, request),
            _ => {}
        }
    }

    fn measure(&mut self, _: &mut View, max_width: Option<f64>) -> Size {
        let Size { width, height } = Self::NATURAL_SIZE;
        Size::new(width.min(max_width.unwrap_or(width)), height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (state, size) = (view.passive_state(part::COLOR_FRAME), view.size());
        if size.is_zero_area() {
            return;
        }
        let [frame, loupe] =
            [part::COLOR_FRAME, part::COLOR_LOUPE].map(|it| view.appearance(it, state));
        let outline = frame.outline(view.rect());
        let across = Gradient::linear(Point::ZERO, (size.width, 0.0));
        canvas.fill(outline, across.stop(0.0, Color::WHITE).stop(1.0, Hsv::pure(self.hsv.hue)));
        let down = Gradient::linear(Point::ZERO, (0.0, size.height));
        canvas.fill(outline, down.stop(0.0, Color::TRANSPARENT).stop(1.0, Color::BLACK));
        frame.paint_shape(canvas, outline);

        let place = (self.hsv.saturation * size.width, (1.0 - self.hsv.brightness) * size.height);
        canvas.fill(
            Circle::new(place, loupe.size.min_side() / 3.0),
            Color { a: u8::MAX, ..self.hsv.color() },
        );
        paint_loupe(canvas, &loupe, place.into());
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::COLOR_FRAME, PartState::ANY).outline(size.to_rect())
    }

    fn cursor(&self, _: Point) -> Option<CursorIcon> {
        Some(CursorIcon::Crosshair)
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        let percents = self.shades().map(|shade| (100.0 * shade).round());
        description.set_role(Role::Slider);
        description.set_label(view.translate(phrase::SHADES, &[]));
        let [saturation, brightness] = percents.map(|it| view.locale().format_number(it, 0));
        description.set_value(format!("{saturation}%, {brightness}%"));
        for (axis, label) in [phrase::SATURATION, phrase::BRIGHTNESS].into_iter().enumerate() {
            let mut slider = Node::new(Role::Slider);
            slider.set_label(view.translate(label, &[]));
            slider.set_numeric_value(percents[axis]);
            slider.set_min_numeric_value(0.0);
            slider.set_max_numeric_value(100.0);
            for action in [Action::Increment, Action::Decrement, Action::SetValue] {
                slider.add_action(action);
            }
            description.add_part(axis as u64, view.rect(), slider);
        }
    }
}
