//! How a field is painted.

use std::ops::Range;
use std::rc::Rc;

use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Circle, Line, Point, Rect, Vec2};
use temblor_core::{Appearance, PartState, View};

use super::TextInputSettings;
use super::editor::{Editor, Row};
use super::layout::{FieldLayout, resting_look, text_style};
use super::validation::Validation;
use crate::part;

/// The radius of a password's bullet, as a part of the width of its cell.
const BULLET_RADIUS: f64 = 0.34;

/// The parts of a field that painting reads.
pub(super) struct FieldPainter<'a> {
    editor: &'a Editor,
    settings: &'a TextInputSettings,
    layout: &'a FieldLayout,
    look: Rc<Appearance>,
    shows_selection: bool,
}

impl<'a> FieldPainter<'a> {
    pub(super) fn new(
        view: &View,
        editor: &'a Editor,
        settings: &'a TextInputSettings,
        layout: &'a FieldLayout,
        has_error: bool,
        has_open_menu: bool,
    ) -> Self {
        // A field shows that it has the focus however that came, and a press only places the caret.
        let state = (view.part_state() - PartState::PRESSED)
            .with(PartState::FOCUSED, view.is_focused() || has_open_menu)
            .with(PartState::INVALID, has_error || settings.is_marked_invalid())
            .with(PartState::READ_ONLY, settings.read_only);
        let shows_selection = view.ui().has_focus(view.id()) || has_open_menu;
        Self {
            editor,
            settings,
            layout,
            look: view.appearance(settings.part(), state),
            shows_selection,
        }
    }

    pub(super) fn look(&self) -> &Appearance {
        &self.look
    }

    /// Paints the box, and the error if there is one.
    pub(super) fn paint_box(
        &self,
        view: &mut View,
        canvas: &mut Canvas,
        validation: &mut Validation,
    ) {
        self.look.paint(canvas, self.layout.frame());
        if self.look.state.contains(PartState::INVALID) && !self.editor.is_multi_line() {
            self.paint_error_mark(view, canvas);
        }
        if self.layout.message_height() > 0.0 {
            validation.paint_message(view, canvas, self.layout.frame());
        }
    }

    /// Paints the rows, or else the placeholder. The canvas stays clipped to the inside of the box.
    pub(super) fn paint_text(
        &self,
        view: &mut View,
        canvas: &mut Canvas,
        rows: &[Row],
        placeholder: &mut TextLayout,
    ) {
        canvas.clip(self.text_clip(view));
        if self.editor.text().is_empty() && self.editor.preedit().is_none() {
            self.paint_placeholder(view, canvas, placeholder);
        }
        // All of the selection goes first, or it would cover what hangs down from the line above.
        self.paint_selection(view, canvas, rows);
        self.paint_rows(view, canvas, rows);
    }

    /// The part of the box in which text shows.
    pub(super) fn text_clip(&self, view: &View) -> Rect {
        let (frame, text) = (self.layout.frame(), self.layout.text());
        let edge = view.theme().focus_ring_width.min(frame.height() / 2.0);
        let top = frame.y0 + edge.max(self.settings.extras().reserved.y0);
        let (left, right) =
            (text.x0 - self.layout.caret_width(), text.x1 + self.layout.caret_width());
        view.snap(Rect::new(left, top, right, (frame.y1 - edge).max(top)))
    }

    pub(super) fn paint_selection(&self, view: &View, canvas: &mut Canvas, rows: &[Row]) {
        let pitch = self.editor.shaped().line_pitch();
        let look = view.instant_appearance(part::TEXT_SELECTION, self.look.state);
        for row in rows.iter().filter(|_| self.shows_selection) {
            for span in self.editor.shaped().selected_in(row, &self.editor.selection().range()) {
                look.paint(canvas, self.band(view, row, span, 0.0..pitch));
            }
        }
    }

    /// A rectangle of a row, in the widget's coordinates.
    fn band(&self, view: &View, row: &Row, across: Range<f64>, down: Range<f64>) -> Rect {
        let origin = self.layout.origin_of(view, self.editor, row).to_vec2();
        view.snap(Rect::new(across.start, down.start, across.end, down.end) + origin)
    }

    pub(super) fn paint_caret(&self, view: &View, canvas: &mut Canvas) {
        let place = view.snap(self.layout.caret().inset((0.0, -1.0)));
        view.instant_appearance(part::CARET, self.look.state).paint(canvas, place);
    }

    /// The exclamation mark is for those who cannot tell the border's colour.
    fn paint_error_mark(&self, view: &View, canvas: &mut Canvas) {
        let (look, text) =
            (view.instant_appearance(part::ERROR_MARK, self.look.state), self.layout.text());
        let gap = view.theme().spacing.tiny + 1.0;
        let left =
            if view.is_right_to_left() { text.x0 - gap - look.size.width } else { text.x1 + gap };
        let place = look.centered(Point::new(left + look.size.width / 2.0, text.center().y));
        look.paint_mark(canvas, place, |canvas, color| {
            let unit = place.size().min_side() / 14.0;
            let down = |distance: f64| place.center() + Vec2::new(0.0, distance * unit);
            canvas.stroke(Line::new(down(-3.3), down(0.3)), 1.8 * unit, color);
            canvas.fill(Circle::new(down(3.3), 1.05 * unit), color);
        });
    }

    fn paint_placeholder(
        &self,
        view: &mut View,
        canvas: &mut Canvas,
        placeholder: &mut TextLayout,
    ) {
        let (style, room) = (
            text_style(view, &resting_look(view, self.settings), self.settings),
            self.layout.text(),
        );
        placeholder.set_text(self.settings.hint());
        placeholder.set_align(self.settings.text_align);
        let glyphs = placeholder.shape(view.fonts(), &style, Some(room.width()));
        let look = view.appearance(part::PLACEHOLDER, self.look.state);
        look.paint(canvas, room);
        look.paint_text(canvas, &glyphs, room.origin());
    }

    fn paint_rows(&self, view: &View, canvas: &mut Canvas, rows: &[Row]) {
        let pitch = self.editor.shaped().line_pitch();
        for row in rows {
            if self.editor.is_secret() {
                self.paint_bullets(view, canvas, row);
            } else {
                self.look.paint_text(
                    canvas,
                    &row.line().glyphs,
                    self.layout.origin_of(view, self.editor, row),
                );
            }
            for (spans, thickness) in row.composed().into_iter().zip([1.0, 2.0]) {
                for span in spans {
                    canvas.fill(
                        self.band(view, row, span, pitch - 2.0..pitch - 2.0 + thickness),
                        self.look.color,
                    );
                }
            }
        }
    }

    fn paint_bullets(&self, view: &View, canvas: &mut Canvas, row: &Row) {
        let origin = self.layout.origin_of(view, self.editor, row)
            + Vec2::new(0.0, self.editor.shaped().line_pitch() / 2.0);
        for cell in &row.line().cells {
            let middle = origin + Vec2::new(cell.left.midpoint(cell.right), 0.0);
            if self.layout.frame().contains(middle) {
                let radius = (cell.right - cell.left) * BULLET_RADIUS;
                let bullet =
                    Rect::from_points(middle, middle).inset(radius).to_rounded_rect(radius);
                canvas.fill(self.look.shape(bullet), self.look.color);
            }
        }
    }
}
