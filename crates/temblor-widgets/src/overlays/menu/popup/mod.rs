mod input;
mod look;

use std::ops::Range;
use std::rc::Rc;

use temblor_core::paint::{Canvas, Point, Rect, RoundedRect, Size, Vec2};
use temblor_core::{
    Anchor, Behavior, Context, Description, Emits, Event, Handle, IntoNode, NewNode, NodeId,
    PartState, Scroller, Side, Style, Theme, Ui, View, Widget,
};

use super::Row;
use crate::shared::{TypeAhead, keep_real_time, set_shown};
use crate::{Popup, part};

/// An open menu or list of options. It is a [`Popup`] that paints its own rows, so
/// a long one costs what a short one does.
///
/// It never closes itself: it emits an [`Outcome`], and its owner removes it.
pub(crate) struct MenuPopup {
    popup: Popup,
    rows: Rc<[Row]>,
    /// Whether screen readers are told of options in a list, and not of commands in a menu.
    is_list: bool,
    /// Where each row starts, and then where the last one ends, before scrolling.
    edges: Vec<f64>,
    highlighted: Option<usize>,
    /// The open submenu, and the row that it belongs to.
    submenu: Option<(usize, Handle<MenuPopup>)>,
    /// For a submenu, the menu that the whole chain started from.
    outermost: Option<NodeId>,

    type_ahead: TypeAhead,
    /// A drag that began on its owner is here now, and whether it has been let go.
    relayed: Option<(Point, bool)>,
    /// Whether the rows have moved since the pointer went down, so that its release picks nothing.
    press_is_stale: bool,
    placed: bool,
}

/// What the user did with a [`MenuPopup`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// Chose the row with this key.
    Picked(usize),
    /// Backed out of this menu, but not of those that it came from.
    Dismissed,
    /// Went elsewhere, which closes the whole chain.
    Abandoned,
    /// Pressed Left where that leads nowhere.
    Previous,
    /// Pressed Right where that leads nowhere.
    Next,
}

impl MenuPopup {
    pub(crate) fn menu(rows: impl Into<Rc<[Row]>>) -> Self {
        Self::searched_by(TypeAhead::default(), rows)
    }

    pub(crate) fn searched_by(type_ahead: TypeAhead, rows: impl Into<Rc<[Row]>>) -> Self {
        Self {
            popup: Popup::new("").open(),
            rows: rows.into(),
            is_list: false,
            edges: Vec::new(),
            highlighted: None,
            submenu: None,
            outermost: None,
            type_ahead,
            relayed: None,
            press_is_stale: false,
            placed: false,
        }
    }

    pub(crate) fn list(rows: Vec<Row>) -> Self {
        Self { is_list: true, ..Self::menu(rows) }
    }

    pub(crate) fn highlighting(self, highlighted: Option<usize>) -> Self {
        Self { highlighted, ..self }
    }

    /// With the first row highlighted, for a user who is going by keyboard.
    pub(crate) fn highlighting_first(self) -> Self {
        Self { highlighted: self.rows.iter().position(Row::is_choosable), ..self }
    }

    pub(crate) fn anchored(mut self, anchor: Anchor) -> NewNode<Self> {
        self.popup.set_anchor(anchor);
        self.into_node()
    }

    /// Adds it to `owner` and gives it the focus, unless the tree is too deep for it.
    pub(crate) fn open(ui: &mut Ui, owner: NodeId, popup: NewNode<Self>) -> Option<Handle<Self>> {
        let popup = ui.try_insert_part(owner, usize::MAX, popup).ok()?;
        ui.focus(popup);
        Some(popup)
    }

    /// Passes on a drag that began on a menu's owner, so that press, slide and release picks a row.
    pub(super) fn relay(cx: &mut Context, position: Point, is_released: bool) {
        let (owner, ui) = (cx.id(), cx.ui_mut());
        let point = ui.to_window(owner) * position;
        let hit = ui.hit_test(owner, point);
        if let Some(popup) = hit.and_then(|hit| ui.downcast::<Self>(hit)) {
            let point = ui.to_window(popup).inverse() * point;
            ui[popup].relayed = Some((point, is_released));
        }
    }

    /// Replaces the rows. The highlight and the open submenu stay with their items.
    pub(crate) fn set_rows(&mut self, rows: impl Into<Rc<[Row]>>) {
        let former = std::mem::replace(&mut self.rows, rows.into());
        let follow = |index| Row::follow(&former, index, &self.rows);
        let is_unmoved = |index: usize| former[index].is_same_item(&self.rows[index]);
        self.press_is_stale |=
            former.len() != self.rows.len() || !self.highlighted.is_none_or(is_unmoved);
        self.highlighted =
            self.highlighted.and_then(follow).filter(|&index| self.rows[index].is_choosable());
        if let Some((index, _)) = &mut self.submenu {
            *index = follow(*index).unwrap_or(usize::MAX);
        }
    }

    fn content_height(&self, theme: &Theme) -> f64 {
        self.edges.last().unwrap_or(&0.0) + Self::padding(theme).y1
    }

    fn row_rect(&self, view: &View, index: usize) -> Rect {
        let (top, bottom) =
            (self.edges[index] - self.scroll(), self.edges[index + 1] - self.scroll());
        let padding = Self::padding(&view.theme());
        view.snap(Rect::new(padding.x0, top, view.size().width - padding.x1, bottom))
    }

    /// The row at `point`, if it can be chosen.
    fn row_at(&self, view: &View, point: Point) -> Option<usize> {
        let index = self.edges.partition_point(|&edge| edge <= point.y + self.scroll());
        let index = index.checked_sub(1).filter(|_| view.rect().contains(point))?;
        self.rows.get(index)?.is_choosable().then_some(index)
    }

    fn rows_in_view(&self, view: &View) -> Range<usize> {
        let first = self.edges.partition_point(|&edge| edge <= self.scroll()).saturating_sub(1);
        let end = self.edges.partition_point(|&edge| edge < self.scroll() + view.size().height);
        first..end.min(self.rows.len())
    }

    fn scroll(&self) -> f64 {
        self.popup.scroller.offset().y
    }

    /// Lets `change` move the rows. An open submenu would be left beside the wrong row, so it closes.
    fn scrolling<T>(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Scroller, &mut Context) -> T,
    ) -> T {
        let before = self.scroll();
        let result = change(&mut self.popup.scroller, cx);
        if self.scroll() != before {
            self.close_submenu(cx);
            cx.request_paint();
        }
        result
    }

    fn fit(&mut self, cx: &mut Context) {
        let (port, margin) = (Popup::port(cx), cx.theme().spacing.tiny);
        let rows = Size::new(0.0, self.content_height(&cx.theme()) - 2.0 * margin);
        // It opens with the highlighted row in the middle.
        let is_first_time = !std::mem::replace(&mut self.placed, true);
        let off_middle = |index| self.row_rect(cx, index).center().y - cx.rect().center().y;
        let distance = self.highlighted.filter(|_| is_first_time).map_or(0.0, off_middle);
        self.scrolling(cx, |scroller, _| {
            scroller.fit(port, rows);
            scroller.shift(Vec2::new(0.0, distance));
        });
    }

    fn highlight(&mut self, cx: &mut Context, index: Option<usize>) {
        set_shown(cx, &mut self.highlighted, index);
    }

    /// Highlights a row, and scrolls it into view.
    fn go_to(&mut self, cx: &mut Context, index: usize) {
        let top = Popup::port(cx).y0;
        let row = Rect::new(0.0, self.edges[index] - top, 0.0, self.edges[index + 1] - top);
        self.scrolling(cx, |scroller, _| scroller.reveal(row));
        self.highlight(cx, Some(index));
        self.submenu_follows_highlight(cx);
    }

    /// Picks a row, or goes into its submenu.
    fn choose(&mut self, cx: &mut Context, index: usize) {
        if self.rows[index].submenu.is_none() {
            return cx.emit(Outcome::Picked(self.rows[index].key));
        }
        self.close_submenu(cx);
        self.highlight(cx, Some(index));
        self.open_submenu(cx, Self::highlighting_first);
        if let Some((_, submenu)) = self.submenu {
            cx.ui_mut().focus(submenu);
        }
    }

    /// Opens the highlighted row's submenu, if it has one, and leaves the focus here.
    fn open_submenu(&mut self, cx: &mut Context, prepare: fn(Self) -> Self) {
        self.submenu_follows_highlight(cx);
        let Some(index) = self.highlighted.filter(|_| self.submenu.is_none()) else { return };
        let Some(rows) = self.rows[index].submenu.clone() else { return };
        let (id, anchor) = (cx.id(), self.submenu_anchor(cx, index));
        let submenu = Self::searched_by(self.type_ahead.restarted(), rows);
        let submenu = Self { outermost: self.outermost.or(Some(id)), ..submenu };
        let submenu =
            cx.ui_mut().try_insert_part(id, usize::MAX, prepare(submenu).anchored(anchor));
        self.submenu = submenu.ok().map(|submenu| (index, submenu));
        cx.request_paint();
    }

    fn submenu_anchor(&self, view: &View, index: usize) -> Anchor {
        let row = self.row_rect(view, index);
        Anchor::Against(Side::Right, row.inflate(0.0, Self::padding(&view.theme()).y0))
    }

    /// Moves an open menu, after the title or row that it belongs to has moved.
    pub(super) fn move_to(ui: &mut Ui, popup: Handle<Self>, anchor: Anchor) {
        if ui.get(popup).is_some_and(|it| it.popup.anchor() != anchor) {
            ui[popup].popup.set_anchor(anchor);
        }
    }

    fn close_submenu(&mut self, cx: &mut Context) {
        if let Some((_, submenu)) = self.submenu.take() {
            cx.ui_mut().remove(submenu);
            cx.request_paint();
        }
    }

    fn submenu_follows_highlight(&mut self, cx: &mut Context) {
        if self.submenu.map(|(index, _)| index) != self.highlighted {
            self.close_submenu(cx);
        }
    }

    fn stack_rows(&mut self, theme: &Theme) {
        let rule = theme.spacing.small
            + theme.appearance(part::MENU_SEPARATOR, PartState::ANY).size.height;
        let (line, top) = (Row::height(theme), Self::padding(theme).y0);
        let ends = self.rows.iter().scan(top, |edge, row| {
            *edge += if row.separator { rule } else { line };
            Some(*edge)
        });
        self.edges = std::iter::once(top).chain(ends).collect();
    }
}

impl Emits<Outcome> for MenuPopup {}

impl Widget for MenuPopup {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING | Behavior::FADES | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        self.popup.initial_style()
    }

    fn update(&mut self, cx: &mut Context) {
        self.popup.place(cx);
        self.stack_rows(&cx.theme());
        match self.relayed.take() {
            Some((point, true)) => return self.release_at(cx, point),
            Some((point, false)) => return self.point_at(cx, point),
            None => {}
        }
        if let Some((index, submenu)) = self.submenu {
            let row = self.rows.get(index).filter(|row| row.is_choosable());
            match (row.and_then(|row| row.submenu.clone()), cx.ui_mut().get_mut(submenu)) {
                (Some(rows), Some(open)) => {
                    open.set_rows(rows);
                    let anchor = self.submenu_anchor(cx, index);
                    Self::move_to(cx.ui_mut(), submenu, anchor);
                }
                _ => self.close_submenu(cx),
            }
        }
        cx.request_layout();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Attached => keep_real_time(cx),
            Event::LaidOut => self.fit(cx),
            Event::Dismiss => cx.emit(Outcome::Dismissed),
            Event::FocusLost => {
                let (ui, outermost) = (cx.ui(), self.outermost.unwrap_or(cx.id()));
                // If it still has the focus, it is the window that has lost it.
                let focused = ui.focused(outermost).filter(|&it| it != cx.id() || cx.is_focused());
                if !focused.is_some_and(|it| ui.is_within(it, outermost)) {
                    cx.emit(Outcome::Abandoned);
                }
            }
            Event::Emitted { source, event } => {
                let Some(&outcome) = event.downcast_ref::<Outcome>() else { return };
                cx.consume();
                match outcome {
                    _ if self.submenu.is_none_or(|(_, submenu)| submenu.id() != *source) => {}
                    Outcome::Dismissed | Outcome::Previous => self.close_submenu(cx),
                    _ => cx.emit(outcome),
                }
            }
            _ => self.input(cx, event),
        }
    }

    fn child_removed(&mut self, child: NodeId) {
        self.submenu.take_if(|(_, submenu)| submenu.id() == child);
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let theme = view.theme();
        self.stack_rows(&theme);
        Size::new(self.natural_width(view), self.content_height(&theme))
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        view.appearance(part::MENU, PartState::ANY).paint(canvas, view.rect());
        self.paint_rows(view, canvas);
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.popup.paint_over(view, canvas);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::MENU, PartState::ANY).outline(size.to_rect())
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.describe_rows(view, description);
        self.popup.scroller.describe(description);
    }
}
