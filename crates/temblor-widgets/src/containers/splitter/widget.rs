use temblor_core::accesskit::{Action, Node, Orientation, Role};
use temblor_core::paint::{Axis, Canvas, Point, Rect, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, CursorIcon, Description, Emits, Event, Flow, Gesture, Hit,
    Invalidates, NodeId, PartState, PointerKind, Style, View, Widget,
};

use super::{REACH, STEP, Splitter, pane};
use crate::containers::content_children;
use crate::part;
use crate::shared::{set_shown, thickness};

impl Emits<Changed> for Splitter {}

impl Widget for Splitter {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        let mut behavior = Behavior::OWN_FOCUS_RING | Behavior::WATCHES_CHILDREN;
        behavior.set(Behavior::FOCUSABLE, self.divider_count() > 0);
        behavior | self.scroller.behavior() | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        let flow = if self.axis == Axis::Horizontal { Flow::Row } else { Flow::Column };
        Style { flow, gap: 1.0, ..Style::default() }
    }

    fn update(&mut self, cx: &mut Context) {
        let in_row = cx.ui().style(cx.id()).flow == Flow::Row;
        let axis = if in_row { Axis::Horizontal } else { Axis::Vertical };
        self.changes.set(&mut self.axis, axis, Invalidates::Layout);
        for child in content_children(cx) {
            pane::adopt(cx.ui_mut(), child, self.axis);
        }
        self.read_panes(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        // The keys of a focused divider, and a drag that holds one, do not scroll.
        let is_for_divider = match event {
            Event::KeyDown(_) => cx.is_focused() && self.divider_count() > 0,
            Event::Gesture(Gesture::DragStart(_), pointer) => {
                self.divider_at(pointer.origin).is_some()
            }
            _ => false,
        };
        if !is_for_divider && self.scroller.scroll_children(cx, event) {
            return;
        }
        match event {
            Event::Attached => cx.treat_children_as_panes(),
            Event::LaidOut => {
                if (cx.ui().style(cx.id()).flow == Flow::Row) != (self.axis == Axis::Horizontal) {
                    return self.update(cx);
                }
                self.read_panes(cx);
                self.fit(cx);
                self.is_placed = true;
                self.place_wanted(cx);
                self.restore_sizes(cx);
            }
            // The mouse takes hold at once, so that it can move a divider by a single pixel.
            Event::PointerDown(pointer)
                if pointer.is_primary() && pointer.kind == PointerKind::Mouse =>
            {
                self.grab(cx, pointer.position)
            }
            // A finger that swipes along a divider is left for whatever scrolls.
            Event::Gesture(gesture, pointer)
                if [Gesture::Hold, Gesture::DragStart(self.axis)].contains(gesture)
                    && pointer.kind == PointerKind::Touch =>
            {
                self.grab(cx, pointer.origin)
            }
            Event::PointerMoved(pointer) | Event::Gesture(Gesture::Drag, pointer) => {
                match self.grip {
                    Some(grip) => self.drag(cx, pointer.position.get_coord(self.axis) - grip),
                    None if pointer.button.is_none() => {
                        let divider = self.divider_at(pointer.position);
                        set_shown(cx, &mut self.hovered, divider);
                    }
                    None => {}
                }
            }
            Event::PointerUp(_) | Event::PointerCancelled if self.grip.is_some() => {
                (self.grip, self.hovered) = (None, None);
                cx.request_paint();
            }
            Event::PointerLeft => set_shown(cx, &mut self.hovered, None),
            Event::KeyDown(press) if cx.is_focused() && self.divider_count() > 0 => {
                self.press_key(cx, press);
                self.reveal_divider(cx);
            }
            Event::FocusGained => self.reveal_divider(cx),
            Event::FocusLost if !cx.ui().has_focus(cx.id()) => {
                self.current = 0;
                cx.request_paint();
            }
            Event::Access(request) => {
                let index = request.part.map(|part| part as usize);
                if let Some(index) = index.filter(|&index| index < self.divider_count()) {
                    self.serve(cx, request, index);
                }
            }
            _ => {}
        }
    }

    fn child_removed(&mut self, child: NodeId) {
        if let Some(index) = self.panes.iter().position(|pane| pane.node == child) {
            self.panes.remove(index);
            self.panes_changed();
        }
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        if self.scroller.can_scroll() {
            canvas.clip(view.rect());
        }
        for index in 0..self.divider_count() {
            let state = PartState::ANY
                .with(PartState::HOVERED, self.hovered == Some(index))
                .with(PartState::PRESSED, index == self.current && self.grip.is_some())
                .with(PartState::FOCUSED, index == self.current && view.shows_focus())
                .with(PartState::DISABLED, view.is_disabled())
                .with(PartState::VERTICAL, self.axis == Axis::Horizontal);
            let look = view.nth_appearance(part::DIVIDER, index as u64, state);
            // Nudged, so that edges half way between pixels round the same way.
            let line =
                self.strip(index, thickness(view, &look) / 2.0) + self.axis.pack_vec2(1e-3, 0.0);
            look.paint(canvas, view.snap(line));
        }
        if self.divider_count() == 0 {
            self.scroller.paint_focus_ring(view, canvas);
        }
        self.scroller.paint(view, canvas);
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        if self.divider_at(point).is_some() {
            Hit::OverChildren
        } else {
            self.scroller.hit_or(point, Hit::Through)
        }
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        (self.grip.is_some() || self.divider_at(point).is_some()).then_some(match self.axis {
            Axis::Horizontal => CursorIcon::ColResize,
            Axis::Vertical => CursorIcon::RowResize,
        })
    }

    fn focus_area(&self) -> Option<Rect> {
        (self.divider_count() > 0).then(|| self.strip(self.current, REACH))
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Group);
        self.scroller.describe(description);
        for index in 0..self.divider_count() {
            let (mut divider, (least, most)) = (Node::new(Role::Splitter), self.range(index));
            divider.set_label(match self.divider_count() {
                1 => self.label.clone(),
                _ => format!("{} {}", self.label, index + 1),
            });
            divider.set_orientation(match self.axis {
                Axis::Horizontal => Orientation::Vertical,
                Axis::Vertical => Orientation::Horizontal,
            });
            divider.set_numeric_value(self.panes[index].end);
            divider.set_min_numeric_value(least);
            divider.set_max_numeric_value(most);
            divider.set_numeric_value_step(STEP);
            for action in [Action::Focus, Action::Increment, Action::Decrement, Action::SetValue] {
                divider.add_action(action);
            }
            let id = description.add_part(index as u64, self.strip(index, REACH), divider);
            if index == self.current {
                description.set_active_descendant(id);
            }
        }
    }
}
