//! Scrolls the text by the wheel, the scroll bar, a finger and `Ui::set_scroll`.

use temblor_core::paint::{Canvas, Point, Rect, Vec2};
use temblor_core::{Context, Event, Gesture, PointerKind, View};

use super::editor::Editor;
use super::layout::FieldLayout;

const THUMB_WIDTH: f64 = 4.0;
const SHORTEST_THUMB: f64 = 20.0;

#[derive(Default)]
pub(super) struct Scrolling {
    /// How far below its top the thumb is held.
    grip: Option<f64>,
    /// Where the finger that drags the text was last.
    finger: Point,
    /// An offset that the app asked for, until the field has a size to scroll in.
    wanted: Option<Vec2>,
}

impl Scrolling {
    pub(super) fn offset(&self, editor: &Editor) -> Vec2 {
        self.wanted.unwrap_or(editor.shaped().axis().pack_vec2(editor.scroll(), 0.0))
    }

    /// Says whether the event was for scrolling.
    pub(super) fn event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        editor: &mut Editor,
        layout: &FieldLayout,
    ) -> bool {
        let axis = editor.shaped().axis();
        match *event {
            Event::ScrollTo(offset) => self.scroll_to(cx, offset, editor, layout),
            Event::LaidOut => {
                let Some(offset) = self.wanted else { return false };
                self.scroll_to(cx, offset, editor, layout);
            }
            Event::Wheel(wheel) => return editor.scroll_by(wheel.delta.get_coord(axis)),
            Event::PointerDown(pointer) if pointer.is_primary() => {
                let (Some(thumb), y) = (thumb(editor, layout), pointer.position.y) else {
                    return false;
                };
                if !self.is_on_bar(pointer.position, editor, layout) {
                    return false;
                }
                let is_on_thumb = (thumb.y0..thumb.y1).contains(&y);
                self.grip = Some(if is_on_thumb { y - thumb.y0 } else { thumb.height() / 2.0 });
                return self.drag_thumb(y, editor, layout);
            }
            Event::PointerMoved(pointer) => {
                return self.drag_thumb(pointer.position.y, editor, layout);
            }
            Event::PointerUp(_) | Event::PointerCancelled => return self.grip.take().is_some(),
            Event::Gesture(Gesture::DragStart(along), pointer) => {
                self.finger = pointer.origin;
                let pull = (pointer.origin - pointer.position).get_coord(axis);
                return pointer.kind == PointerKind::Touch
                    && along == axis
                    && editor.can_scroll_by(pull);
            }
            Event::Gesture(Gesture::Drag, pointer) => {
                let last = std::mem::replace(&mut self.finger, pointer.position);
                editor.scroll_by((last - pointer.position).get_coord(axis));
            }
            _ => return false,
        }
        true
    }

    pub(super) fn is_on_bar(&self, point: Point, editor: &Editor, layout: &FieldLayout) -> bool {
        point.x > layout.text().x1 && thumb(editor, layout).is_some()
    }

    pub(super) fn paint(
        &self,
        view: &View,
        canvas: &mut Canvas,
        editor: &Editor,
        layout: &FieldLayout,
    ) {
        let (Some(thumb), colors) = (thumb(editor, layout), view.theme().colors) else { return };
        let color = if self.grip.is_some() { colors.text_muted } else { colors.outline };
        canvas.fill(view.snap(thumb).to_rounded_rect(thumb.width() / 2.0), color);
    }

    fn drag_thumb(&self, y: f64, editor: &mut Editor, layout: &FieldLayout) -> bool {
        let Some((grip, thumb)) = self.grip.zip(thumb(editor, layout)) else { return false };
        let fraction =
            (y - grip - layout.text().y0) / (layout.text().height() - thumb.height()).max(1.0);
        editor.scroll_by(fraction * editor.max_scroll() - editor.scroll());
        true
    }

    fn scroll_to(
        &mut self,
        cx: &mut Context,
        offset: Vec2,
        editor: &mut Editor,
        layout: &FieldLayout,
    ) {
        self.wanted = layout.text().is_zero_area().then_some(offset);
        if self.wanted.is_none() {
            editor.scroll_to(cx.fonts(), offset.get_coord(editor.shaped().axis()));
        }
    }
}

fn thumb(editor: &Editor, layout: &FieldLayout) -> Option<Rect> {
    let limit = Some(editor.max_scroll()).filter(|&limit| limit > 0.5 && editor.is_multi_line())?;
    let (room, right) = (layout.text().height(), layout.frame().x1 - THUMB_WIDTH);
    let height = (room / (room + limit) * room).max(SHORTEST_THUMB).min(room);
    let top = layout.text().y0 + editor.scroll() / limit * (room - height);
    Some(Rect::new(right - THUMB_WIDTH, top, right, top + height))
}
