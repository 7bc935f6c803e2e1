//! Where the parts of a field are.

use std::rc::Rc;

use temblor_core::paint::text::{TextLayout, TextStyle};
use temblor_core::paint::{Point, Rect, Size, Vec2};
use temblor_core::{Appearance, PartState, View};

use super::TextInputSettings;
use super::adornments::Adornments;
use super::editor::{Editor, Row};
use super::validation::Validation;
use crate::part;
use crate::shared::first_baseline;

const PREFERRED_WIDTH: f64 = 220.0;
const NARROWEST_WIDTH: f64 = 48.0;

/// The rectangles of a field's parts, in the widget's coordinates.
#[derive(Default)]
pub(super) struct FieldLayout {
    frame: Rect,
    text: Rect,
    caret: Rect,
    caret_width: f64,
    adornments: Option<Box<Adornments>>,
    message_height: f64,
    is_right_to_left: bool,
}

impl FieldLayout {
    pub(super) fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// The box with the border, which is all of the widget but an error message under it.
    pub(super) fn frame(&self) -> Rect {
        self.frame
    }

    /// Its icon and buttons, if it has any.
    pub(super) fn adornments(&self) -> Option<&Adornments> {
        self.adornments.as_deref()
    }

    /// The editor's view.
    pub(super) fn text(&self) -> Rect {
        self.text
    }

    /// Where the caret was at the last call of [`place_rows`](Self::place_rows).
    pub(super) fn caret(&self) -> Rect {
        self.caret
    }

    pub(super) fn caret_width(&self) -> f64 {
        self.caret_width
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
        let (theme, look, size) = (view.theme(), resting_look(view, settings), view.size());
        let style = text_style(view, &look, settings);
        let (mut inset, pitch) = (look.padding, style.line_pitch());
        let mut message_height = validation.message_height(view, size.width);
        if size.height - message_height < pitch + inset.y0 {
            // The field was given a height with no room for the message.
            message_height = 0.0;
        }
        let frame = Rect::new(0.0, 0.0, size.width, size.height - message_height);
        let is_right_to_left = style.right_to_left;
        let reserved = settings.extras().reserved;
        (inset.x0, inset.y0) = (inset.x0 + reserved.x0, inset.y0 + reserved.y0);
        inset.y1 += message_height;
        let mut text = view.content_rect() - inset;
        if !editor.is_multi_line() {
            // It is the baseline that is snapped, as a label's is, so that the two are level in a row.
            let rise = first_line(view, &style).unwrap_or(0.0);
            let baseline = text.center().y - pitch / 2.0 + rise;
            text.y0 = view.snap_length(baseline) - view.snap_length(rise);
            text.y1 = text.y0 + pitch;
        }
        let first_line = Rect { y1: text.y0 + pitch, ..text };
        let adornments = Adornments::place(view, settings, editor, first_line, &mut text);
        if !editor.is_multi_line() && (validation.error().is_some() || settings.is_marked_invalid())
        {
            let mark = theme.appearance(part::ERROR_MARK, PartState::INVALID);
            let room = mark.size.width + theme.spacing.tiny;
            if is_right_to_left { text.x0 += room } else { text.x1 -= room }
        }
        let text = view.snap(Rect { x1: text.x1.max(text.x0), y1: text.y1.max(text.y0), ..text });
        let caret_width = view.instant_appearance(part::CARET, PartState::FOCUSED).size.width;
        *self = Self {
            frame,
            text,
            message_height,
            caret: self.caret,
            caret_width,
            adornments,
            is_right_to_left,
        };
        editor.fit(view.fonts(), style, settings.text_align, text.size(), settings.extras().code);
    }

    /// Brings the scroll position and the caret's place up to date, and gives the rows that show.
    pub(super) fn place_rows(&mut self, view: &mut View, editor: &mut Editor) -> Vec<Row> {
        if self.text.is_zero_area() {
            return Vec::new();
        }
        let rows = editor.visible_rows(view.fonts());
        let caret = editor.caret(view.fonts()) + self.text.origin().to_vec2();
        let width = (self.caret_width * view.scale()).floor().max(1.0) / view.scale();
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

/// The appearance that a field is measured by. Its text stays where it is in every state, so that the
/// caret does not move under the pointer.
pub(super) fn resting_look(view: &View, settings: &TextInputSettings) -> Rc<Appearance> {
    view.instant_appearance(settings.part(), PartState::ANY)
}

/// The style of a field's text. Its lines are a whole number of device pixels apart, so that they are
/// evenly spaced and their selections meet.
pub(super) fn text_style(
    view: &View,
    look: &Appearance,
    settings: &TextInputSettings,
) -> TextStyle {
    let right_to_left = view.is_right_to_left() && settings.extras().code.is_none();
    let mut style = TextStyle { right_to_left, ..look.text.clone() };
    style.size = settings.font_size.unwrap_or(style.size);
    style.family = settings.font_family.clone().or(style.family);
    let pitch = (style.line_pitch() * view.scale()).round().max(1.0) / view.scale();
    style.line_height = pitch / style.size;
    style
}

/// Where the first line stands in a field of this height.
pub(super) fn baseline(
    view: &mut View,
    height: f64,
    editor: &Editor,
    settings: &TextInputSettings,
    validation: &mut Validation,
) -> Option<f64> {
    let look = resting_look(view, settings);
    let style = text_style(view, &look, settings);
    let room = height - validation.message_height(view, f64::INFINITY) - look.padding.y_value();
    let top = if editor.is_multi_line() {
        view.snap_length(look.padding.y0)
    } else {
        look.padding.y0 + (room - style.line_pitch()) / 2.0
    };
    Some(top + first_line(view, &style)?)
}

/// How far below its top a line in this style stands.
fn first_line(view: &mut View, style: &TextStyle) -> Option<f64> {
    first_baseline(&TextLayout::new("x").shape(view.fonts(), style, None))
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
    let look = resting_look(view, settings);
    // The part's own line and the field's are rounded alike, so that they cancel out exactly.
    let (pitch, own_line) =
        (text_style(view, &look, settings).line_pitch(), look.text.line_pitch());
    let around = (look.padding.y_value() + own_line.round() - view.snap_length(own_line)).max(0.0);
    let frame = (around + f64::from(rows) * pitch).max(look.size.height);
    Size::new(width.min(PREFERRED_WIDTH), frame + validation.message_height(view, width))
}
