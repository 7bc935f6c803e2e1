//! Joins the editor to a [`Scroller`], which gives a field its bar, wheel, swipes and autoscroll.
//!
//! The editor has the true offset, because it alone knows how far the text moves when an estimated
//! height is corrected. So the scroller is brought up to date before each use, and whatever distance it
//! then moves is passed back. Both steps take the same time for any length of text.

use temblor_core::paint::{Axis, Point, Vec2};
use temblor_core::{Context, CursorIcon, Event, Modifiers, Scroller};

use super::editor::Editor;
use super::layout::FieldLayout;

#[derive(Default)]
pub(super) struct Scrolling {
    scroller: Scroller,
    /// An offset that the app asked for, until the field has a size to scroll in.
    wanted: Option<Vec2>,
}

impl Scrolling {
    pub(super) fn offset(&self, editor: &Editor) -> Vec2 {
        self.wanted.unwrap_or(offset_of(editor))
    }

    /// The scroller, with the editor's present offset and extent.
    pub(super) fn synced(&mut self, editor: &Editor, layout: &FieldLayout) -> &Scroller {
        // The port is as long as the text's view, and as broad as the frame, whose edge has the bar.
        let (axis, mut port) = (editor.shaped().axis(), layout.frame());
        let (start, end) = layout.text().get_coords(axis);
        port.set_coords(axis, start, end);
        self.scroller.set_bars(editor.is_multi_line());
        self.scroller.set_bar_at_left(layout.is_right_to_left());
        self.scroller.fit(
            port,
            port.size() + axis.pack_size(editor.max_scroll(), editor.shaped().max_side_scroll()),
        );
        self.scroller.shift(offset_of(editor) - self.scroller.offset());
        &self.scroller
    }

    /// Says whether the event was for scrolling. A frame may scroll the text without being that.
    pub(super) fn event(
        &mut self,
        cx: &mut Context,
        event: &Event,
        editor: &mut Editor,
        layout: &FieldLayout,
    ) -> bool {
        let axis = editor.shaped().axis();
        match (event, self.wanted) {
            (&Event::ScrollTo(offset), _) | (Event::LaidOut, Some(offset)) => {
                self.scroller.jump(offset);
                self.wanted = layout.text().is_zero_area().then_some(offset);
                if self.wanted.is_none() {
                    editor.scroll_to(cx.fonts(), offset.get_coord(axis));
                    editor.set_side_scroll(offset.get_coord(axis.cross()));
                }
                true
            }
            // A long line that passes under the pointer must not stop the wheel from scrolling the page.
            (Event::Wheel(wheel), _)
                if (axis == Axis::Horizontal || editor.max_scroll() < 0.5)
                    && wheel.delta.x == 0.0
                    && wheel.modifiers != Modifiers::SHIFT =>
            {
                false
            }
            _ => self.drive(editor, layout, |scroller| scroller.event(cx, event)),
        }
    }

    /// Keeps scrolling towards a pointer that is outside the text, and says whether there is further to go.
    pub(super) fn autoscroll(
        &mut self,
        cx: &mut Context,
        pointer: Point,
        editor: &mut Editor,
        layout: &FieldLayout,
    ) -> bool {
        self.drive(editor, layout, |scroller| scroller.autoscroll(cx, pointer));
        self.scroller.is_autoscrolling()
    }

    /// Ends any fling or drag, so that it does not carry the caret out of view.
    pub(super) fn stop(&mut self) {
        self.scroller = Scroller::new();
    }

    pub(super) fn cursor(&self, point: Point) -> Option<CursorIcon> {
        self.scroller.cursor(point)
    }

    fn drive<T>(
        &mut self,
        editor: &mut Editor,
        layout: &FieldLayout,
        act: impl FnOnce(&mut Scroller) -> T,
    ) -> T {
        let before = self.synced(editor, layout).offset();
        let result = act(&mut self.scroller);
        if self.scroller.offset() != before {
            let (axis, offset) = (editor.shaped().axis(), self.scroller.offset());
            editor.scroll_by((offset - before).get_coord(axis));
            editor.set_side_scroll(offset.get_coord(axis.cross()));
        }
        result
    }
}

/// How far the editor's text is scrolled, each way.
pub(super) fn offset_of(editor: &Editor) -> Vec2 {
    editor.shaped().axis().pack_vec2(editor.scroll(), editor.shaped().side_scroll())
}
