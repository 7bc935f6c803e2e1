//! The curve of one tween, with handles that reshape it.
//!
//! An easing has the two control points of a Bézier curve. A named one shows those of the nearest such
//! curve, and becomes it when they are moved. A spring has one handle, at the top of its first swing.

use std::f64::consts::PI;
use std::ops::RangeInclusive;

use temblor::prelude::*;
use temblor::{CursorIcon, KeyPress, accesskit};
use temblor_scene::Value;

use crate::studio::sequence::spring_value;

/// How near the pointer must be to a handle to take hold of it.
const REACH: f64 = 12.0;
/// The progress that the plot always has room for.
const USUAL_RANGE: RangeInclusive<f64> = -0.3..=1.3;

#[derive(Default)]
pub(in crate::studio) struct EasingEditor {
    pub timing: TweenTiming,
    /// The handle that the keys move.
    active: usize,
    /// While a handle is held, the plot keeps the range that it had.
    held: Option<RangeInclusive<f64>>,
}

#[derive(Clone, Debug)]
pub(in crate::studio) enum Reshaped {
    /// This key of the tween is to have this value.
    To(&'static str, Value),
    Done,
    Cancelled,
}

/// The control points of the Bézier curve that is, or is close to, this easing.
fn control_points(easing: Easing) -> [Point; 2] {
    const STEP: f64 = 1e-6;
    let [x1, y1, x2, y2] = match easing {
        Easing::Bezier(x1, y1, x2, y2) => [x1.clamp(0.0, 1.0), y1, x2.clamp(0.0, 1.0), y2],
        Easing::InOut => [0.65, 0.0, 0.35, 1.0],
        Easing::Elastic | Easing::Bounce => [0.3, 1.0, 0.6, 1.0],
        // With its control points at the thirds, a curve is a cubic, which its two slopes decide.
        _ => {
            let (first, last) = (easing.at(STEP) / STEP, (1.0 - easing.at(1.0 - STEP)) / STEP);
            [1.0 / 3.0, first / 3.0, 2.0 / 3.0, 1.0 - last / 3.0]
        }
    };
    [Point::new(x1, y1), Point::new(x2, y2)]
}

/// The Bézier curve that is close to an easing, as a scene writes it.
pub(in crate::studio) fn bezier_near(easing: Easing) -> Value {
    bezier_value(control_points(easing))
}

fn bezier_value([first, second]: [Point; 2]) -> Value {
    [first.x, first.y, second.x, second.y].map(hundredths).into()
}

fn hundredths(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (number * 100.0).round() / 100.0 + 0.0
}

impl EasingEditor {
    /// The progress when this fraction of the time has gone.
    fn progress(&self, fraction: f64) -> f64 {
        match self.timing {
            TweenTiming::Curve(_, easing) => easing.at(fraction),
            TweenTiming::Spring(spring) => {
                1.0 + spring.displacement(-1.0, 0.0, spring.settling_time().mul_f64(fraction))
            }
        }
    }

    fn handles(&self) -> Vec<Point> {
        match self.timing {
            TweenTiming::Curve(_, easing) => control_points(easing).to_vec(),
            TweenTiming::Spring(spring) => {
                let half_swing = 0.5 / (1.0 - spring.damping.powi(2)).max(0.0).sqrt();
                let periods = spring.settling_time().div_duration_f64(spring.period);
                let fraction = (half_swing / periods).min(0.8);
                vec![Point::new(fraction, self.progress(fraction).max(1.0))]
            }
        }
    }

    /// What puts the active handle at this point.
    fn with_handle_at(&self, point: Point) -> Reshaped {
        match self.timing {
            TweenTiming::Curve(_, easing) => {
                let mut points = control_points(easing);
                points[self.active] = Point::new(point.x.clamp(0.0, 1.0), point.y.clamp(-9.0, 9.0));
                Reshaped::To("easing", bezier_value(points))
            }
            TweenTiming::Spring(spring) => {
                // A spring swings past its rest by exp(-πζ / √(1 - ζ²)), where ζ is its damping.
                let decay = -(point.y - 1.0).clamp(1e-30, 0.85).ln();
                let damping = hundredths(decay / decay.hypot(PI));
                Reshaped::To("spring", spring_value(Spring { damping, ..spring }))
            }
        }
    }

    fn range(&self) -> RangeInclusive<f64> {
        let heights = self.handles().into_iter().map(|handle| handle.y);
        let widened = |range: RangeInclusive<f64>, y: f64| {
            range.start().min(y - 0.2)..=range.end().max(y + 0.2)
        };
        self.held.clone().unwrap_or_else(|| heights.fold(USUAL_RANGE, widened))
    }

    /// From a fraction of the time and a progress to the widget's coordinates.
    fn plotting(&self, size: Size) -> Affine {
        let (room, range) = (size.to_rect() - Insets::uniform_xy(28.0, 8.0), self.range());
        let height = room.height() / (range.end() - range.start());
        Affine::new([room.width(), 0.0, 0.0, -height, room.x0, room.y0 + range.end() * height])
    }

    fn handle_at(&self, size: Size, point: Point) -> Option<usize> {
        let distances =
            self.handles().into_iter().map(|it| (self.plotting(size) * it).distance(point));
        let nearest = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|it| it.1 <= REACH).map(|it| it.0)
    }

    fn key(&mut self, cx: &mut Context, press: &KeyPress) -> Option<()> {
        let stride = if press.modifiers.contains(Modifiers::SHIFT) { 0.1 } else { 0.01 };
        let way = match press.key {
            _ if !Modifiers::SHIFT.contains(press.modifiers) => return None,
            Key::Left => Vec2::new(-stride, 0.0),
            Key::Right => Vec2::new(stride, 0.0),
            Key::Up => Vec2::new(0.0, stride),
            Key::Down => Vec2::new(0.0, -stride),
            Key::Space | Key::Enter => {
                self.active = (self.active + 1) % self.handles().len();
                cx.request_paint();
                return Some(());
            }
            Key::Escape => return self.held.take().map(|_| cx.emit(Reshaped::Cancelled)),
            _ => return None,
        };
        cx.emit(self.with_handle_at(self.handles()[self.active] + way));
        Some(())
    }
}

impl Emits<Reshaped> for EasingEditor {}

impl Widget for EasingEditor {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE
    }

    fn update(&mut self, cx: &mut Context) {
        self.active = self.active.min(self.handles().len() - 1);
        cx.request_paint();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::PointerDown(pointer) if pointer.is_primary() => {
                let Some(handle) = self.handle_at(cx.size(), pointer.position) else { return };
                (self.active, self.held) = (handle, Some(self.range()));
                cx.consume();
                cx.request_paint();
            }
            Event::Gesture(Gesture::DragStart(_), _) if self.held.is_some() => cx.consume(),
            Event::Gesture(Gesture::Drag, pointer) => {
                let Some(range) = &self.held else { return };
                let Point { x, y } = self.plotting(cx.size()).inverse() * pointer.position;
                cx.emit(self.with_handle_at(Point::new(x, y.clamp(*range.start(), *range.end()))));
            }
            Event::PointerUp(_) | Event::PointerCancelled if self.held.take().is_some() => {
                let is_kept = matches!(event, Event::PointerUp(_));
                cx.emit(if is_kept { Reshaped::Done } else { Reshaped::Cancelled });
                cx.request_paint();
            }
            Event::KeyDown(press) if self.key(cx, press).is_some() => cx.consume(),
            Event::KeyUp(_) | Event::FocusLost if self.held.is_none() => cx.emit(Reshaped::Done),
            _ => {}
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, plotting) = (view.theme(), self.plotting(view.size()));
        let colors = theme.colors;
        canvas.fill(self.outline(&theme, view.size()), colors.background);
        canvas.clip(view.rect());
        let unit = view.snap(plotting.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0)));
        canvas.border(unit.to_rounded_rect(0.0), 1.0, colors.track);

        let mut curve = BezPath::new();
        curve.move_to(plotting * Point::ZERO);
        for fraction in (1..=200).map(|step| f64::from(step) / 200.0) {
            curve.line_to(plotting * Point::new(fraction, self.progress(fraction)));
        }
        canvas.stroke(curve, 2.0, colors.accent);
        for (index, handle) in self.handles().into_iter().enumerate() {
            let anchor = match self.timing {
                TweenTiming::Curve(..) => Point::new(index as f64, index as f64),
                TweenTiming::Spring(_) => Point::new(handle.x, 1.0),
            };
            let (anchor, handle) = (plotting * anchor, plotting * handle);
            let is_active = index == self.active && (view.shows_focus() || self.held.is_some());
            canvas.stroke(Line::new(anchor, handle), 1.0, colors.outline);
            canvas.fill(Circle::new(handle, 6.0), colors.accent);
            if !is_active {
                canvas.fill(Circle::new(handle, 4.0), colors.surface);
            }
        }
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        size.to_rounded_rect(theme.radius)
    }

    fn cursor(&self, _: Point) -> Option<CursorIcon> {
        self.held.as_ref().map(|_| CursorIcon::Grabbing)
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(accesskit::Role::Group);
        description.set_label("Curve");
        description.set_description("The arrows move a handle, and Space chooses the other.");
        for (index, handle) in self.handles().into_iter().enumerate() {
            let mut part = accesskit::Node::new(accesskit::Role::Slider);
            part.set_label(format!("Handle {}", index + 1));
            part.set_value(format!("{:.2}, {:.2}", handle.x, handle.y));
            let middle = self.plotting(view.size()) * handle;
            let bounds = Rect::from_center_size(middle, (REACH, REACH));
            let id = description.add_part(index as u64, bounds, part);
            if index == self.active {
                description.set_active_descendant(id);
            }
        }
    }
}
