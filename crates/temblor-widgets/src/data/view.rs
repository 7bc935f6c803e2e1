//! The type behind lists, tables and trees, with the settings and behaviour that they share.

use temblor_core::paint::{Canvas, Insets, Point, Rect, RoundedRect, Size, Vec2};
use temblor_core::{
    Behavior, Changed, Changes, Context, CursorIcon, Description, Emits, Event, Hit, Invalidates,
    Look, Overflow, Style, Submitted, Theme, Ui, View, Widget, properties,
};

use super::rows::Rows;
use super::{CopyRefused, EditAbandoned, SelectionMode, TrackedRow};
use crate::Scrolled;

/// A scrolling view of rows to select, which has nodes only for those that show.
///
/// Programs use it as a [`VirtualList`](crate::VirtualList), a [`Table`](crate::Table) or a
/// [`TreeView`](crate::TreeView), which differ in their content `C`.
#[must_use]
pub struct RowView<C> {
    pub(super) rows: Rows,
    pub(super) content: C,
    changes: Changes,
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

    fn paint_over_rows(&mut self, _: &mut View, _: &mut Canvas) {}

    /// Where to draw the ring that shows what the keys act on.
    fn key_mark(&self, view: &View) -> Option<Rect>;

    fn pointer_shape(&self, _: Point) -> Option<CursorIcon> {
        None
    }
}

#[properties]
impl<C: 'static> RowView<C>
where
    RowView<C>: Widget,
{
    /// What screen readers call it.
    #[property(description, field = rows.label, no_builder)]
    pub fn label(&self) -> &str;

    /// How many rows the user can select.
    ///
    /// The default is one.
    #[property(paint, field = rows.mode)]
    pub fn selection_mode(&self) -> SelectionMode;

    /// Changes how many rows the user can select, and trims the selection to suit.
    pub fn set_selection_mode(&mut self, mode: SelectionMode) {
        self.rows.mode = mode;
        self.rows.select(self.rows.selection.clone());
    }

    /// Lets the user select any number of rows.
    pub fn multi_select(self) -> Self {
        self.with_selection_mode(SelectionMode::Multiple)
    }

    /// The height of a row, if not the theme's.
    #[property(layout, field = rows.row_height, range = 8.0..=1000.0)]
    pub fn row_height(&self) -> Option<f64>;

    /// Whether each row is as tall as its text or its widgets need.
    ///
    /// Rows are measured as they come into view, and the height of a row is then their least height.
    #[property(layout, field = rows.auto_height)]
    pub fn is_auto_row_height(&self) -> bool;

    /// Whether it keeps its last row in view as rows are added.
    ///
    /// This ends when the user scrolls away, and starts again when the user comes back to the end.
    #[property(paint, field = rows.follows_end)]
    pub fn is_following_end(&self) -> bool;

    /// Starts or stops keeping the last row in view.
    pub fn set_following_end(&mut self, following_end: bool) {
        self.rows.set_following_end(following_end);
    }

    /// What it says while it has no rows.
    #[property(paint, field = rows.notice.empty_text)]
    pub fn empty_text(&self) -> &str;

    /// Whether it shows that rows are on their way.
    #[property(paint, field = rows.notice.is_loading)]
    pub fn is_loading(&self) -> bool;

    /// Why its rows could not be loaded, if they could not.
    ///
    /// It shows in place of the rows, or below them if there are some.
    #[property(layout, field = rows.notice.error)]
    pub fn error(&self) -> &str;

    /// Gives rows a look of their own, which is laid over the skin's. `look` gets a row's index.
    pub fn with_row_look(mut self, look: impl Fn(&Ui, usize) -> Option<Look> + 'static) -> Self {
        self.rows.look = Some(Box::new(look));
        self
    }

    /// Whether it leaves out its background and border.
    ///
    /// That suits a view that fills a pane.
    #[property(layout, field = rows.frameless)]
    pub fn is_frameless(&self) -> bool;
}

impl<C> RowView<C> {
    pub(super) fn with_content(label: impl Into<String>, content: C) -> Self {
        Self { rows: Rows::new(label.into()), content, changes: Changes::default() }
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
        self.rows.y_at(depth)
    }
}

impl<C: 'static> Emits<Changed> for RowView<C> where Self: Kind {}
impl<C: 'static> Emits<Submitted> for RowView<C> where Self: Kind {}
impl<C: 'static> Emits<CopyRefused> for RowView<C> where Self: Kind {}
impl<C: 'static> Emits<Scrolled> for RowView<C> where Self: Kind {}
impl<C: 'static> Emits<EditAbandoned> for RowView<C> where Self: Kind {}

impl<C: 'static> Widget for RowView<C>
where
    Self: Kind,
{
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING | Behavior::KEEPS_ENTER | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        Style { overflow: Overflow::Scroll, ..Style::default() }
    }

    fn reserved(&self, theme: &Theme) -> Insets {
        let (frame, Insets { x0, y0, x1, y1 }) = (self.rows.frame(theme), self.margins(theme));
        Insets {
            x0: x0 + frame.x0,
            y0: y0 + frame.y0,
            x1: x1 + frame.x1,
            y1: y1 + frame.y1 + self.rows.banner_height(theme),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.sync(cx, true);
        self.rows.cancel_lost_gestures(cx);
        self.finish_sync(cx);
        if self.rows.stale || self.changes.since_update() == Invalidates::Layout {
            cx.request_layout();
        } else {
            // At most the selection or the scroll offset has changed.
            self.show(cx);
            cx.request_paint();
        }
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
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
        self.rows.catch_up();
        self.rows.note_focus(cx, event);
        self.rows.note_pointer(event);
        self.handle(cx, event);
        if !matches!(event, Event::Detached) {
            self.show(cx);
        }
    }

    fn scroll_offset(&self) -> Option<Vec2> {
        self.rows.own_offset()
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
        self.paint_over_rows(view, canvas);
        self.rows.paint_notice(view, canvas);
        self.rows.paint_over(view, canvas, self.key_mark(view));
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.describe_content(view, description);
    }
}
