//! Where the parts of a field are, and how they are painted.

use std::ops::Range;

use temblor_core::paint::text::TextStyle;
use temblor_core::paint::{Canvas, Circle, Line, Point, Rect, Size, Vec2};
use temblor_core::{Theme, View};

use super::TextInput;
use super::editor::Row;
use super::pointer::Drag;

const PREFERRED_WIDTH: f64 = 220.0;
const NARROWEST_WIDTH: f64 = 48.0;
const CARET_WIDTH: f64 = 1.5;
const THUMB_WIDTH: f64 = 4.0;
const SHORTEST_THUMB: f64 = 20.0;
const ERROR_MARK_RADIUS: f64 = 7.0;
/// The size of an error message, as a part of the theme's text.
const MESSAGE_SCALE: f64 = 0.86;

/// In the widget's coordinates, as of the last [`TextInput::arrange`].
#[derive(Clone, Copy, Default)]
pub(super) struct Places {
    /// The box: all of the widget but an error message under it.
    pub(super) frame: Rect,
    /// The editor's view.
    pub(super) text: Rect,
    /// The height that the error message takes from the box.
    pub(super) message_height: f64,
}

impl Places {
    pub(super) fn in_view(self, point: Point) -> Point {
        point - self.text.origin().to_vec2()
    }

    pub(super) fn nearest_in_text(self, point: Point) -> Point {
        let Rect { x0, y0, x1, y1 } = self.text;
        Point::new(point.x.min(x1).max(x0), point.y.min(y1 - 0.5).max(y0))
    }

    /// Where the scroll bar's thumb runs.
    pub(super) fn track(self) -> Rect {
        let right = self.frame.x1 - THUMB_WIDTH;
        Rect::new(right - THUMB_WIDTH, self.text.y0, right, self.text.y1)
    }
}

impl TextInput {
    /// With lines a whole number of device pixels apart, so that they are evenly spaced and selections meet.
    fn text_style(&self, view: &View) -> TextStyle {
        let mut style = view.theme().text.clone();
        style.size = self.settings.font_size.unwrap_or(style.size);
        style.family = self.settings.font_family.clone().or(style.family);
        let pitch = (style.line_pitch() * view.scale()).round().max(1.0) / view.scale();
        style.line_height = pitch / style.size;
        style
    }

    /// From the frame to the text. One line in the theme's font makes a field as high as a button.
    fn inset(theme: &Theme) -> Vec2 {
        let spare_height = (theme.control_height - theme.text.line_pitch().round()).max(0.0);
        Vec2::new(theme.spacing.small.midpoint(theme.spacing.medium), spare_height / 2.0)
    }

    fn message_style(theme: &Theme) -> TextStyle {
        theme.text.clone().size(theme.text.size * MESSAGE_SCALE)
    }

    fn message_height(&mut self, view: &mut View, width: Option<f64>) -> f64 {
        let theme = view.theme();
        let message = self.validation.error.as_mut().filter(|error| !error.text().is_empty());
        message.map_or(0.0, |message| {
            let size = message.measure(view.fonts(), &Self::message_style(&theme), width);
            ((size.height + theme.spacing.tiny) * view.scale()).round() / view.scale()
        })
    }

    pub(super) fn preferred_size(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let width = max_width.unwrap_or(PREFERRED_WIDTH).max(NARROWEST_WIDTH);
        let rows = if self.editor.is_multi_line() { self.settings.rows.max(1) } else { 1 };
        let theme = view.theme();
        // The theme's own line and the field's are rounded alike, so that they cancel out exactly.
        let pitch = self.text_style(view).line_pitch();
        let own_line = (theme.text.line_pitch() * view.scale()).round() / view.scale();
        let frame = theme.control_height.max(own_line) - own_line + f64::from(rows) * pitch;
        let height = frame.max(theme.control_height) + self.message_height(view, Some(width));
        Size::new(width.min(PREFERRED_WIDTH), height)
    }

    /// Works out the places, and tells the editor.
    pub(super) fn arrange(&mut self, view: &mut View) {
        let (theme, style, size) = (view.theme(), self.text_style(view), view.size());
        let (inset, pitch) = (Self::inset(&theme), style.line_pitch());
        let mut message_height = self.message_height(view, Some(size.width));
        if size.height - message_height < pitch + inset.y {
            // The field was given a height with no room for the message.
            message_height = 0.0;
        }
        let frame = Rect::new(0.0, 0.0, size.width, size.height - message_height);
        let mut text =
            view.content_rect().inset((-inset.x, -inset.y, -inset.x, -inset.y - message_height));
        if !self.editor.is_multi_line() {
            text.y0 = text.center().y - pitch / 2.0;
            text.y1 = text.y0 + pitch;
            if self.error().is_some() {
                text.x1 -= 2.0 * ERROR_MARK_RADIUS + theme.spacing.tiny;
            }
        }
        let text = view.snap(Rect { x1: text.x1.max(text.x0), y1: text.y1.max(text.y0), ..text });
        self.places = Places { frame, text, message_height };
        self.editor.fit(view.fonts(), style, self.settings.text_align, text.size());
    }

    /// Brings the scroll position and the caret's place up to date, and gives the rows that show.
    pub(super) fn settle(&mut self, view: &mut View) -> Vec<Row> {
        self.arrange(view);
        if self.places.text.is_zero_area() {
            return Vec::new();
        }
        let rows = self.editor.settle(view.fonts());
        let caret = self.editor.caret(view.fonts()) + self.places.text.origin().to_vec2();
        let width = (CARET_WIDTH * view.scale()).floor().max(1.0) / view.scale();
        let snapped = view.snap(caret - Vec2::new(width / 2.0, 0.0));
        self.caret = snapped.with_size((width, snapped.height()));
        rows
    }

    pub(super) fn thumb(&self) -> Option<Rect> {
        let part = self.editor.part_in_view().filter(|_| self.editor.is_multi_line())?;
        let (track, share) = (self.places.track(), part.end - part.start);
        let height = (share * track.height()).max(SHORTEST_THUMB).min(track.height());
        let top = track.y0 + part.start / (1.0 - share) * (track.height() - height);
        Some(Rect { y0: top, y1: top + height, ..track })
    }

    pub(super) fn paint_field(&mut self, view: &mut View, canvas: &mut Canvas) {
        let rows = self.settle(view);
        let (theme, Places { frame, text, .. }) = (view.theme(), self.places);
        self.paint_frame(view, canvas);
        self.paint_error(view, canvas);
        if let Some(thumb) = self.thumb() {
            let is_held = matches!(self.drag, Some(Drag::Thumb { .. }));
            let color = if is_held { theme.colors.text_muted } else { theme.colors.outline };
            canvas.fill(view.snap(thumb).to_rounded_rect(THUMB_WIDTH / 2.0), color);
        }

        let edge = theme.focus_ring_width.min(frame.height() / 2.0);
        let (left, right) = (text.x0 - CARET_WIDTH, text.x1 + CARET_WIDTH);
        canvas.clip(view.snap(Rect::new(left, frame.y0 + edge, right, frame.y1 - edge)));
        if self.text().is_empty() && self.editor.preedit().is_none() {
            self.paint_placeholder(view, canvas);
        }
        self.paint_rows(view, canvas, &rows);
        if self.has_caret(view) && self.blink.is_lit() && !rows.is_empty() {
            canvas.fill(view.snap(self.caret.inset((0.0, -1.0))), theme.colors.text);
        }
    }

    pub(super) fn has_caret(&self, view: &View) -> bool {
        let is_hidden = self.editor.preedit().is_some_and(|preedit| preedit.cursor.is_none());
        view.is_focused() && self.selection().is_empty() && !is_hidden
    }

    fn paint_frame(&self, view: &View, canvas: &mut Canvas) {
        let (theme, frame) = (view.theme(), self.places.frame);
        let (colors, outline) = (&theme.colors, frame.to_rounded_rect(theme.radius));
        let read_only = self.settings.read_only;
        let edge = match () {
            () if self.error().is_some() => colors.danger,
            () if view.is_focused() => colors.focus,
            () if read_only => colors.border,
            () if view.is_hovered() && !view.is_disabled() => {
                colors.outline.mix(colors.accent, 0.7)
            }
            () => colors.outline,
        };
        let width = if view.is_focused() { theme.focus_ring_width } else { theme.border_width };
        canvas.fill(outline, if read_only { colors.control } else { colors.field });
        canvas.border(outline, width, edge);
    }

    /// The mark is for those who cannot tell the border's colour.
    fn paint_error(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, Places { frame, text, message_height }) = (view.theme(), self.places);
        let Some(message) = &mut self.validation.error else { return };
        if !self.editor.is_multi_line() {
            let middle =
                Point::new(text.x1 + theme.spacing.tiny + ERROR_MARK_RADIUS + 1.0, text.center().y);
            let down = |distance: f64| middle + Vec2::new(0.0, distance);
            canvas.fill(Circle::new(middle, ERROR_MARK_RADIUS), theme.colors.danger);
            canvas.stroke(Line::new(down(-3.3), down(0.3)), 1.8, theme.colors.on_accent);
            canvas.fill(Circle::new(down(3.3), 1.05), theme.colors.on_accent);
        }
        if message_height > 0.0 {
            let glyphs =
                message.shape(view.fonts(), &Self::message_style(&theme), Some(frame.width()));
            canvas.text(&glyphs, (0.0, frame.y1 + theme.spacing.tiny), theme.colors.danger);
        }
    }

    fn paint_placeholder(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (style, room) = (self.text_style(view), self.places.text);
        self.placeholder
            .set_text(self.settings.placeholder.as_ref().unwrap_or(&self.settings.label));
        self.placeholder.set_align(self.settings.text_align);
        let glyphs = self.placeholder.shape(view.fonts(), &style, Some(room.width()));
        canvas.text(&glyphs, room.origin(), view.theme().colors.text_muted);
    }

    fn paint_rows(&self, view: &View, canvas: &mut Canvas, rows: &[Row]) {
        let (colors, pitch) = (view.theme().colors, self.editor.line_pitch());
        let origin = |row: &Row| self.origin_of(view, row);
        let band = |row: &Row, stretch: Range<f64>, top: f64, bottom: f64| {
            view.snap(Rect::new(stretch.start, top, stretch.end, bottom) + origin(row).to_vec2())
        };
        // All of the selection goes first, or it would cover what hangs down from the line above.
        for row in rows.iter().filter(|_| view.ui().has_focus(view.id())) {
            for stretch in self.editor.selected_in(row) {
                canvas.fill(band(row, stretch, 0.0, pitch), colors.selection);
            }
        }
        for row in rows {
            canvas.text(&row.line().glyphs, origin(row), colors.text);
            for (stretches, thickness) in row.composed().into_iter().zip([1.0, 2.0]) {
                for stretch in stretches {
                    canvas.fill(
                        band(row, stretch, pitch - 2.0, pitch - 2.0 + thickness),
                        colors.text,
                    );
                }
            }
        }
    }

    /// A row's top left in the widget. Scrolling moves it by whole pixels, so glyphs do not shimmer.
    pub(super) fn origin_of(&self, view: &View, row: &Row) -> Point {
        let origin = self.places.text.origin() + self.editor.origin_of(row).to_vec2();
        view.snap(Rect::from_points(origin, origin)).origin()
    }
}
