//! Where the parts of a field are.

use temblor_core::paint::text::TextStyle;
use temblor_core::paint::{Point, Rect, Size, Vec2};
use temblor_core::{Theme, View};

use super::TextInput;
use super::editor::Row;

const PREFERRED_WIDTH: f64 = 220.0;
const NARROWEST_WIDTH: f64 = 48.0;
pub(super) const CARET_WIDTH: f64 = 1.5;
const THUMB_WIDTH: f64 = 4.0;
const SHORTEST_THUMB: f64 = 20.0;
pub(super) const ERROR_MARK_RADIUS: f64 = 7.0;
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
    pub(super) fn text_style(&self, view: &View) -> TextStyle {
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

    pub(super) fn message_style(theme: &Theme) -> TextStyle {
        theme.text.clone().size(theme.text.size * MESSAGE_SCALE)
    }

    fn message_height(&mut self, view: &mut View, width: Option<f64>) -> f64 {
        let theme = view.theme();
        let message = self.validation.error.as_mut().filter(|error| !error.text().is_empty());
        message.map_or(0.0, |message| {
            let size = message.measure(view.fonts(), &Self::message_style(&theme), width);
            view.snap_length(size.height + theme.spacing.tiny)
        })
    }

    pub(super) fn preferred_size(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let width = max_width.unwrap_or(PREFERRED_WIDTH).max(NARROWEST_WIDTH);
        let rows = if self.editor.is_multi_line() { self.settings.rows.max(1) } else { 1 };
        let theme = view.theme();
        // The theme's own line and the field's are rounded alike, so that they cancel out exactly.
        let pitch = self.text_style(view).line_pitch();
        let own_line = view.snap_length(theme.text.line_pitch());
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

    /// A row's top left in the widget. Scrolling moves it by whole pixels, so glyphs do not shimmer.
    pub(super) fn origin_of(&self, view: &View, row: &Row) -> Point {
        let origin = self.places.text.origin() + self.editor.origin_of(row).to_vec2();
        view.snap(Rect::from_points(origin, origin)).origin()
    }
}
