//! Where the parts of a field are.

use temblor_core::paint::text::TextStyle;
use temblor_core::paint::{Point, Rect, Size, Vec2};
use temblor_core::{Theme, View};

use super::TextInputSettings;
use super::editor::{Editor, Row};
use super::validation::Validation;

const PREFERRED_WIDTH: f64 = 220.0;
const NARROWEST_WIDTH: f64 = 48.0;
pub(super) const CARET_WIDTH: f64 = 1.5;
pub(super) const ERROR_MARK_RADIUS: f64 = 7.0;

/// The rectangles of a field's parts, in the widget's coordinates.
#[derive(Default)]
pub(super) struct FieldLayout {
    frame: Rect,
    text: Rect,
    caret: Rect,
    message_height: f64,
}

impl FieldLayout {
    /// The box with the border, which is all of the widget but an error message under it.
    pub(super) fn frame(&self) -> Rect {
        self.frame
    }

    /// The editor's view.
    pub(super) fn text(&self) -> Rect {
        self.text
    }

    /// Where the caret was at the last call of [`place_rows`](Self::place_rows).
    pub(super) fn caret(&self) -> Rect {
        self.caret
    }

    /// The height that the error message takes from the box. It is zero if there is no room for one.
    pub(super) fn message_height(&self) -> f64 {
        self.message_height
    }

    /// Converts a point of the widget to one of the editor's view.
    pub(super) fn in_view(&self, point: Point) -> Point {
        point - self.text.origin().to_vec2()
    }

    pub(super) fn nearest_in_text(&self, point: Point) -> Point {
        let Rect { x0, y0, x1, y1 } = self.text;
        Point::new(point.x.min(x1).max(x0), point.y.min(y1 - 0.5).max(y0))
    }

    /// Works out the rectangles, and tells the editor how much room it has.
    pub(super) fn arrange(
        &mut self,
        view: &mut View,
        editor: &mut Editor,
        settings: &TextInputSettings,
        validation: &mut Validation,
    ) {
        let (theme, style, size) = (view.theme(), text_style(view, settings), view.size());
        let (inset, pitch) = (inset(&theme), style.line_pitch());
        let mut message_height = validation.message_height(view, size.width);
        if size.height - message_height < pitch + inset.y {
            // The field was given a height with no room for the message.
            message_height = 0.0;
        }
        let frame = Rect::new(0.0, 0.0, size.width, size.height - message_height);
        let mut text =
            view.content_rect().inset((-inset.x, -inset.y, -inset.x, -inset.y - message_height));
        if !editor.is_multi_line() {
            text.y0 = text.center().y - pitch / 2.0;
            text.y1 = text.y0 + pitch;
            if validation.error().is_some() {
                text.x1 -= 2.0 * ERROR_MARK_RADIUS + theme.spacing.tiny;
            }
        }
        let text = view.snap(Rect { x1: text.x1.max(text.x0), y1: text.y1.max(text.y0), ..text });
        *self = Self { frame, text, message_height, caret: self.caret };
        editor.fit(view.fonts(), style, settings.text_align, text.size());
    }

    /// Brings the scroll position and the caret's place up to date, and gives the rows that show.
    pub(super) fn place_rows(&mut self, view: &mut View, editor: &mut Editor) -> Vec<Row> {
        if self.text.is_zero_area() {
            return Vec::new();
        }
        let rows = editor.visible_rows(view.fonts());
        let caret = editor.caret(view.fonts()) + self.text.origin().to_vec2();
        let width = (CARET_WIDTH * view.scale()).floor().max(1.0) / view.scale();
        let snapped = view.snap(caret - Vec2::new(width / 2.0, 0.0));
        self.caret = snapped.with_size((width, snapped.height()));
        rows
    }

    /// A row's top left in the widget. Scrolling moves it by whole pixels, so glyphs do not shimmer.
    pub(super) fn origin_of(&self, view: &View, editor: &Editor, row: &Row) -> Point {
        let origin = self.text.origin() + editor.shaped().origin_of(row).to_vec2();
        view.snap(Rect::from_points(origin, origin)).origin()
    }
}

/// The style of a field's text. Its lines are a whole number of device pixels apart, so that they are
/// evenly spaced and their selections meet.
pub(super) fn text_style(view: &View, settings: &TextInputSettings) -> TextStyle {
    let mut style = view.theme().text.clone();
    style.size = settings.font_size.unwrap_or(style.size);
    style.family = settings.font_family.clone().or(style.family);
    let pitch = (style.line_pitch() * view.scale()).round().max(1.0) / view.scale();
    style.line_height = pitch / style.size;
    style
}

pub(super) fn preferred_size(
    view: &mut View,
    max_width: Option<f64>,
    editor: &Editor,
    settings: &TextInputSettings,
    validation: &mut Validation,
) -> Size {
    let width = max_width.unwrap_or(PREFERRED_WIDTH).max(NARROWEST_WIDTH);
    let rows = if editor.is_multi_line() { settings.rows.max(1) } else { 1 };
    let theme = view.theme();
    // The theme's own line and the field's are rounded alike, so that they cancel out exactly.
    let pitch = text_style(view, settings).line_pitch();
    let own_line = view.snap_length(theme.text.line_pitch());
    let frame = theme.control_height.max(own_line) - own_line + f64::from(rows) * pitch;
    let height = frame.max(theme.control_height) + validation.message_height(view, width);
    Size::new(width.min(PREFERRED_WIDTH), height)
}

/// The distance from the frame to the text. It makes a field of one line in the theme's font as high
/// as a button.
fn inset(theme: &Theme) -> Vec2 {
    let spare_height = (theme.control_height - theme.text.line_pitch().round()).max(0.0);
    Vec2::new(theme.spacing.small.midpoint(theme.spacing.medium), spare_height / 2.0)
}
