//! The type behind lists, tables and trees, with the settings and behaviour that they share.

use temblor_core::paint::{Canvas, Insets, Point, Rect, RoundedRect, Size, Vec2};
use temblor_core::{
    Behavior, Changed, Context, CursorIcon, Description, Emits, Event, Hit, Overflow, Style,
    Submitted, Theme, View, Widget,
};

use super::rows::Rows;
use super::{EditAbandoned, SelectionMode, TrackedRow};
use crate::Scrolled;

/// A scrolling view of rows to select, which has nodes only for those that show.
///
/// Programs use it as a [`VirtualList`](crate::VirtualList), a [`Table`](crate::Table) or a
/// [`TreeView`](crate::TreeView), which differ in their content `C`.
#[must_use]
pub struct RowView<C> {
    pub(super) rows: Rows,
    pub(super) content: C,
}

/// What each kind of view does in its own way.
pub(super) trait Kind {
    /// Brings the rows up to date with the data. `is_update` says that the app has had the view.
    fn sync(&mut self, cx: &mut Context, is_update: bool);

    /// Does what has to wait until the gestures on lost rows have been cancelled.
    fn finish_sync(&mut self, _: &mut Context) {}

    /// Acts on an event. The rows are up to date.
    fn handle(&mut self, cx: &mut Context, event: &Event);

    /// Fills the nodes of the rows in view.
    fn show(&mut self, cx: &mut Context);

    fn describe_content(&mut self, view: &mut View, description: &mut Description);

    /// The room that it keeps inside its border.
    fn margins(&self, _: &Theme) -> Insets {
        Insets::ZERO
    }

    /// The width that its content would like, where that is more than a list's.
    fn content_width(&self) -> f64 {
        0.0
    }

    fn paint_margins(&mut self, _: &mut View, _: &mut Canvas) {}

    /// Where to draw the ring that shows what the keys act on.
    fn key_mark(&self, view: &View) -> Option<Rect>;

    fn pointer_shape(&self, _: Point) -> Option<CursorIcon> {
        None
    }
}

impl<C> RowView<C> {
    pub(super) fn with_content(label: impl Into<String>, content: C) -> Self {
        Self { rows: Rows::new(label.into()), content }
    }

    /// Lets the user select any number of rows.
    pub fn multi_select(self) -> Self {
        self.with_selection_mode(SelectionMode::Multiple)
    }

    /// Sets how many rows the user can select. The default is one.
    pub fn with_selection_mode(mut self, mode: SelectionMode) -> Self {
        self.set_selection_mode(mode);
        self
    }

    /// Sets the height of every row, in place of the theme's.
    pub fn with_row_height(mut self, height: f64) -> Self {
        self.set_row_height(height);
        self
    }

    /// Leaves out its background and border, for a view that fills a pane.
    pub fn frameless(mut self) -> Self {
        self.set_frameless(true);
        self
    }

    /// What screen readers know it by.
    pub fn label(&self) -> &str {
        &self.rows.label
    }

    /// Changes what screen readers know it by.
    pub fn set_label(&mut self, label: impl Into<String>) {
        self.rows.label = label.into();
    }

    /// How many rows the user can select.
    pub fn selection_mode(&self) -> SelectionMode {
        self.rows.mode
    }

    /// Changes how many rows the user can select, and trims the selection to suit.
    pub fn set_selection_mode(&mut self, mode: SelectionMode) {
        self.rows.mode = mode;
        self.rows.select(self.rows.selection.clone());
    }

    /// The height of every row, unless it is the theme's.
    pub fn row_height(&self) -> Option<f64> {
        self.rows.row_height
    }

    /// Changes the height of every row. `None` goes back to the theme's.
    pub fn set_row_height(&mut self, height: impl Into<Option<f64>>) {
        self.rows.row_height = height.into();
    }

    /// Whether it leaves out its background and border.
    pub fn is_frameless(&self) -> bool {
        self.rows.frameless
    }

    /// Changes whether it leaves out its background and border.
    pub fn set_frameless(&mut self, frameless: bool) {
        self.rows.frameless = frameless;
    }

    pub(crate) fn row_pitch(&self) -> f64 {
        self.rows.pitch()
    }

    /// Follows the record at a point of the view, and says how many rows down that point is.
    pub(crate) fn track_at(&self, point: Point) -> Option<(TrackedRow, f64)> {
        let depth = self.rows.depth_at(point).max(0.0);
        let row = depth as usize;
        (row < self.rows.count()).then(|| (self.rows.track(row), depth))
    }

    /// The height in the view of the place that is `depth` rows down.
    pub(crate) fn y_at(&self, depth: f64) -> f64 {
        self.rows.origin().y + depth * self.rows.pitch()
    }
}

impl<C: 'static> Emits<Changed> for RowView<C> where Self: Kind {}
impl<C: 'static> Emits<Submitted> for RowView<C> where Self: Kind {}
impl<C: 'static> Emits<Scrolled> for RowView<C> where Self: Kind {}
impl<C: 'static> Emits<EditAbandoned> for RowView<C> where Self: Kind {}

impl<C: 'static> Widget for RowView<C>
where
    Self: Kind,
{
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING | Behavior::KEEPS_ENTER
    }

    fn initial_style(&self) -> Style {
        Style { overflow: Overflow::Scroll, ..Style::default() }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        let (border, Insets { x0, y0, x1, y1 }) = (self.rows.border(theme), self.margins(theme));
        Insets { x0: x0 + border, y0: y0 + border, x1: x1 + border, y1: y1 + border }
    }

    fn update(&mut self, cx: &mut Context) {
        self.sync(cx, true);
        self.rows.cancel_lost_gestures(cx);
        self.finish_sync(cx);
        cx.request_layout();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match *event {
            // This comes in the middle of the app's handler, which may have its data borrowed.
            Event::ScrollTo(offset) => return self.rows.scroll_to(cx, offset),
            Event::Attached => return,
            _ => {}
        }
        // An event can come between a change and the update.
        self.sync(cx, false);
        self.rows.cancel_lost_gestures(cx);
        self.finish_sync(cx);
        self.rows.note_focus(cx, event);
        self.rows.note_pointer(event);
        self.handle(cx, event);
        if !matches!(event, Event::Detached) {
            self.show(cx);
        }
    }

    fn scroll_offset(&self) -> Option<Vec2> {
        self.rows.pending_offset()
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let usual = self.rows.usual_size(&view.theme());
        Size { width: self.content_width().clamp(usual.width, 3.0 * usual.width), ..usual }
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        self.rows.outline(theme, size)
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        self.rows.scroller.hit(point)
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        self.pointer_shape(point)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.rows.paint(view, canvas);
        self.paint_margins(view, canvas);
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.rows.paint_over(view, canvas, self.key_mark(view));
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.describe_content(view, description);
    }
}
