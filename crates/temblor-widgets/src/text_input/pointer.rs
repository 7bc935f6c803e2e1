//! Selecting by clicks and drags, and scrolling by wheel, thumb and finger.

use std::time::Duration;

use temblor_core::paint::Point;
use temblor_core::{Context, Modifiers, Pointer, PointerKind, Wheel};

use super::TextInput;
use super::editor::{Selection, Unit};

/// Pixels scrolled in a second, for each pixel that a drag is outside the text.
const AUTOSCROLL_RATE: f64 = 12.0;

#[derive(Clone, Copy)]
pub(super) enum Drag {
    Selecting {
        /// What the press selected. The drag adds to it, by the same unit.
        pressed: Selection,
        unit: Unit,
        pointer: Point,
        /// Up to when a pointer outside the text has scrolled it.
        scrolled_until: Duration,
    },
    Panning {
        finger: Point,
    },
    Thumb {
        /// How far below its top the thumb is held.
        grip: f64,
    },
}

impl TextInput {
    pub(super) fn press(&mut self, cx: &mut Context, pointer: &Pointer) {
        let position = pointer.position;
        if let Some(thumb) = self.thumb().filter(|_| self.is_on_scroll_bar(position)) {
            let is_on_thumb = (thumb.y0..thumb.y1).contains(&position.y);
            let grip = if is_on_thumb { position.y - thumb.y0 } else { thumb.height() / 2.0 };
            self.drag = Some(Drag::Thumb { grip });
        } else if self.editor.preedit().is_none() {
            let unit = match pointer.clicks {
                0 | 1 => Unit::Nothing,
                2 => Unit::Word,
                _ => Unit::Paragraph,
            };
            let pressed = if pointer.modifiers.contains(Modifiers::SHIFT) {
                let anchor = self.editor.selection().anchor;
                Selection::over(anchor..anchor)
            } else {
                self.editor.unit_at(cx.fonts(), self.places.in_view(position), unit)
            };
            self.editor.select(pressed);
            self.drag = Some(if pointer.kind == PointerKind::Touch && unit == Unit::Nothing {
                Drag::Panning { finger: position }
            } else {
                Drag::Selecting { pressed, unit, pointer: position, scrolled_until: cx.now() }
            });
        }
        self.drag_to(cx, Some(position));
    }

    /// Follows the pointer, which with `None` is where it was.
    pub(super) fn drag_to(&mut self, cx: &mut Context, position: Option<Point>) {
        match (self.drag, position) {
            (Some(Drag::Thumb { grip }), Some(position)) => {
                let track = self.places.track();
                let travel = track.height() - self.thumb().map_or(0.0, |thumb| thumb.height());
                self.editor.scroll_to((position.y - grip - track.y0) / travel.max(1.0));
            }
            (Some(Drag::Panning { finger }), Some(position)) => {
                self.editor.scroll_by(self.editor.along(finger - position));
                self.drag = Some(Drag::Panning { finger: position });
            }
            (Some(Drag::Selecting { pressed, unit, pointer, scrolled_until }), _) => {
                let outside =
                    |editor: &super::Editor, at| editor.along(at - self.places.nearest_in_text(at));
                let seconds = cx.now().saturating_sub(scrolled_until).as_secs_f64();
                self.editor.scroll_by(outside(&self.editor, pointer) * AUTOSCROLL_RATE * seconds);

                let (pointer, scrolled_until) = (position.unwrap_or(pointer), cx.now());
                self.drag = Some(Drag::Selecting { pressed, unit, pointer, scrolled_until });
                let point = self.places.in_view(self.places.nearest_in_text(pointer));
                let under = self.editor.unit_at(cx.fonts(), point, unit);
                self.editor.select(pressed.stretched_to(under));
                if self.editor.can_scroll_by(outside(&self.editor, pointer)) {
                    // The scrolling is the drag's to pace; revealing the caret would add a line a frame.
                    self.editor.hold_view();
                    cx.request_frame();
                }
            }
            _ => {}
        }
    }

    /// Says whether it scrolled. If not, the wheel is for what is around the field.
    pub(super) fn wheel(&mut self, wheel: &Wheel) -> bool {
        self.editor.scroll_by(self.editor.along(wheel.delta))
    }

    pub(super) fn is_on_scroll_bar(&self, point: Point) -> bool {
        point.x > self.places.text.x1 && self.thumb().is_some()
    }
}
