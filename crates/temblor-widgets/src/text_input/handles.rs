//! The two handles by which a finger moves the ends of a selection.
//!
//! They hang under the text, where the finger does not hide it, and so reach outside the field. Each is
//! therefore an overlay, which exists only while there is such a selection.

use temblor_core::paint::{Canvas, Point, Rect, RoundedRectRadii, Size, Vec2};
use temblor_core::{
    Anchor, Behavior, Context, Event, Handle, Modality, Overlay, PartState, Position, Side, View,
    Widget,
};

use super::editor::{Editor, Selection, Unit};
use super::layout::FieldLayout;
use crate::part;

/// The side of the square in which a handle can be touched.
const TARGET: f64 = 44.0;

/// The handle of the selection's start, and that of its end.
#[derive(Default)]
pub(super) struct Handles(Option<[Handle<SelectionHandle>; 2]>);

/// A handle has been dragged, so that it points at this place in the field.
pub(super) struct HandleDragged {
    is_start: bool,
    point: Point,
}

impl HandleDragged {
    /// Moves one end of the selection, but never onto the other or past it.
    pub(super) fn select(&self, cx: &mut Context, editor: &mut Editor, layout: &FieldLayout) {
        let caret = editor.unit_at(cx.fonts(), layout.in_view(self.point), Unit::Caret).caret;
        let range = editor.selection().range();
        let (anchor, is_in_order) = match self.is_start {
            true => (range.end, caret.offset < range.end),
            false => (range.start, caret.offset > range.start),
        };
        if is_in_order {
            editor.select(Selection { anchor, caret });
        }
    }
}

impl Handles {
    pub(super) fn are_showing(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn remove(&mut self, cx: &mut Context) {
        self.0.take().into_iter().flatten().for_each(|handle| cx.ui_mut().remove(handle));
    }

    pub(super) fn place(&mut self, cx: &mut Context, editor: &mut Editor, layout: &FieldLayout) {
        let ends =
            editor.selection_ends(cx.fonts()).map(|end| end + layout.text().origin().to_vec2());
        let is_backwards = ends[0].y0 == ends[1].y0 && ends[0].x0 > ends[1].x0;
        let (id, ui) = (cx.id(), cx.ui_mut());
        let mut add = |is_start| {
            let handle = SelectionHandle { is_start, ..SelectionHandle::default() };
            ui.try_insert_part(id, usize::MAX, handle).ok()
        };
        self.0 = self.0.or_else(|| Some([add(true)?, add(false)?]));
        for (handle, end) in self.0.into_iter().flatten().zip(ends) {
            let Some(former) = ui.get(handle) else { continue };
            let leans_left = former.is_start != is_backwards;
            if (former.end, former.leans_left) == (Some(end), leans_left) {
                continue;
            }
            let shows =
                former.grip.is_some() || layout.text().inflate(1.0, 1.0).contains(end.center());
            (ui[handle].end, ui[handle].leans_left) = (Some(end), leans_left);
            // They lean apart, so that both can be touched however short the selection is.
            let x0 = if leans_left { end.x0 - TARGET } else { end.x0 };
            let anchor = Anchor::Against(Side::Bottom, Rect { x0, x1: x0 + TARGET, ..end });
            let position = Position::Overlay(Overlay { anchor, modality: Modality::Floating });
            ui.restyle(handle, |style| style.position = position);
            ui.set_visible(handle, shows);
        }
    }
}

#[derive(Default)]
struct SelectionHandle {
    is_start: bool,
    leans_left: bool,
    /// Its end of the selection, in the field's coordinates.
    end: Option<Rect>,
    /// During a drag, the way from the finger to the middle of that end.
    grip: Option<Vec2>,
}

impl Widget for SelectionHandle {
    fn behavior(&self) -> Behavior {
        Behavior::LEAVES_FOCUS
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let (id, ui) = (cx.id(), cx.ui());
        let in_field = |point| ui.to_window(cx.parent()).inverse() * ui.to_window(id) * point;
        match (event, self.grip) {
            (Event::PointerDown(pointer), _) => {
                self.grip = self.end.map(|end| end.center() - in_field(pointer.position));
            }
            (Event::PointerMoved(pointer), Some(grip)) => {
                let point: Point = in_field(pointer.position);
                cx.emit(HandleDragged { is_start: self.is_start, point: point + grip });
            }
            (Event::PointerUp(_) | Event::PointerCancelled, _) => self.grip = None,
            // The field has been scrolled out of view.
            (Event::Dismiss, _) => cx.ui_mut().set_visible(id, false),
            _ => return,
        }
        cx.consume();
    }

    fn measure(&mut self, _: &mut View, _: Option<f64>) -> Size {
        Size::new(TARGET, TARGET)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let Some(end) = self.end else { return };
        // At the window's edge it has been pushed aside or put over the text, and it still points at its end.
        let ui = view.ui();
        let end = (ui.to_window(view.id()).inverse() * ui.to_window(view.parent()))
            .transform_rect_bbox(end);
        let look = view.instant_appearance(part::SELECTION_HANDLE, PartState::ANY);
        let is_above = end.center().y > TARGET / 2.0;
        let x0 = if self.leans_left { end.x0 - look.size.width } else { end.x0 };
        let y0 = if is_above { end.y0 - look.size.height } else { end.y1 };
        let mut radii: RoundedRectRadii = look.radius;
        *match (is_above, self.leans_left) {
            (false, true) => &mut radii.top_right,
            (false, false) => &mut radii.top_left,
            (true, true) => &mut radii.bottom_right,
            (true, false) => &mut radii.bottom_left,
        } = 0.0;
        if end.is_finite() {
            let knob = view.snap(Rect::from_origin_size((x0, y0), look.size));
            look.paint_shape(canvas, knob.to_rounded_rect(radii));
        }
    }
}
