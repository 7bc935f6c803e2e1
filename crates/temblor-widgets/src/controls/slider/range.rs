use std::ops::RangeInclusive;

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::{Canvas, Rect, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Key, KeyPress, Modifiers,
    PartState, Submitted, View, Widget, properties,
};

use super::rail::{self, Rail};
use crate::phrase;
use crate::shared::set_shown;

/// Picks a stretch of a range, with a thumb for each end. It emits [`Changed`] as a thumb moves, and
/// [`Submitted`] when one is let go.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let prices = ui.signal(20.0..=80.0);
/// ui.add(ui.root(), RangeSlider::new("Price", 0.0..=100.0).with_step(5.0).two_way(prices));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RangeSlider {
    label: String,
    rail: Rail<2>,
    /// The thumb that a press would take hold of.
    hovered: usize,
    changes: Changes,
}

#[properties]
impl RangeSlider {
    /// A slider that has the whole of `range` picked. The label is for screen readers.
    pub fn new(label: impl Into<String>, range: RangeInclusive<f64>) -> Self {
        let mut rail = Rail::new(range);
        rail.set_values([f64::NEG_INFINITY, f64::INFINITY]);
        Self { label: label.into(), rail, hovered: 0, changes: Changes::default() }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The least and greatest values that its thumbs can have.
    #[property(paint, via = rail.range, no_builder)]
    pub fn range(&self) -> RangeInclusive<f64>;

    /// The distance between the values that its thumbs stop at.
    #[property(paint, via = rail.step, range = 1e-9..=1e15)]
    pub fn step(&self) -> Option<f64>;

    /// The stretch that is picked.
    #[property(paint, two_way)]
    pub fn value(&self) -> RangeInclusive<f64> {
        let [start, end] = self.rail.values();
        start..=end
    }

    /// Goes as near to `value` as the range and step allow. Its ends may come in either order, and
    /// one that is NaN is ignored.
    pub fn set_value(&mut self, value: RangeInclusive<f64>) {
        self.rail.set_values(value.into_inner().into());
    }

    /// Whether it stands upright, with the start of its range at the bottom.
    #[property(layout, field = rail.vertical)]
    pub fn is_vertical(&self) -> bool;

    /// Whether the user is dragging a thumb.
    pub fn is_dragged(&self) -> bool {
        self.rail.is_dragged()
    }

    /// The thumb that a key gives the focus to. Space is there for gamepads, which have no Tab.
    fn thumb_after(&self, press: &KeyPress) -> Option<usize> {
        match (press.key, self.rail.active) {
            (Key::Tab, 0) if press.modifiers.is_empty() => Some(1),
            (Key::Tab, 1) if press.modifiers == Modifiers::SHIFT => Some(0),
            (Key::Space, active) if press.modifiers.is_empty() => Some(1 - active),
            _ => None,
        }
    }

    fn focus_thumb(&mut self, cx: &mut Context, thumb: usize) {
        // A drag keeps the thumb that it has.
        if !self.is_dragged() {
            set_shown(cx, &mut self.rail.active, thumb);
        }
    }
}

impl Emits<Changed> for RangeSlider {}
impl Emits<Submitted> for RangeSlider {}

impl Widget for RangeSlider {
    fn behavior(&self) -> Behavior {
        rail::behavior(self.rail.vertical)
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::PointerMoved(pointer) => {
                let (nearest, _) = self.rail.thumb_at(cx, pointer.position);
                set_shown(cx, &mut self.hovered, nearest);
            }
            Event::KeyDown(press) => {
                if let Some(thumb) = self.thumb_after(press) {
                    self.focus_thumb(cx, thumb);
                    cx.consume();
                } else if press.key == Key::Tab {
                    // The focus is leaving, and it comes back to the first thumb.
                    self.focus_thumb(cx, 0);
                }
            }
            Event::Access(request) if request.action == Action::Focus => {
                self.focus_thumb(cx, usize::from(request.part == Some(1)));
            }
            _ => {}
        }
        self.rail.event(cx, event);
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        self.rail.measure(view, max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if view.content_rect().is_zero_area() {
            return;
        }
        let (middles, whole, active) =
            (self.rail.middles(view), self.rail.state(view), self.rail.active);
        self.rail.paint_track(view, canvas, middles.into());
        let pointed_at = if self.is_dragged() { active } else { self.hovered };
        for index in [1 - active, active] {
            let others = PartState::ANY
                .with(PartState::HOVERED | PartState::PRESSED, index != pointed_at)
                .with(PartState::FOCUSED, index != active);
            let thumb = self.rail.thumb(view, index, whole - others);
            let place = thumb.centered(middles[index]);
            thumb.paint(canvas, place);
            if (whole - others).contains(PartState::FOCUSED) {
                view.paint_focus_ring(canvas, thumb.outline(place));
            }
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Group);
        description.set_label(self.label());
        let (middles, state) = (self.rail.middles(view), self.rail.state(view));
        for (index, name) in [phrase::RANGE_START, phrase::RANGE_END].into_iter().enumerate() {
            let mut thumb = Node::new(Role::Slider);
            self.rail.describe(index, &view.translate(name, &[("name", &self.label)]), &mut thumb);
            thumb.add_action(Action::Focus);
            let size = view.instant_appearance(self.rail.thumb_part, state);
            // A press anywhere near a thumb takes hold of it.
            let (least, face) =
                (crate::part::finger_target(&view.theme()), size.centered(middles[index]));
            let target = Rect::from_center_size(face.center(), (least, least));
            let part = description.add_part(index as u64, face.union(target), thumb);
            if index == self.rail.active {
                description.set_active_descendant(part);
            }
        }
    }
}
