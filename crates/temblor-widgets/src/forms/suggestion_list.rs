//! The list that opens under a field. It never takes the focus, and paints only the rows in view.

use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;
use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::text::{Span, TextLayout};
use temblor_core::paint::{Canvas, Point, Rect, RoundedRect, Size};
use temblor_core::{
    Anchor, Behavior, Context, Description, Event, Modality, NodeId, Overlay, PartState, Position,
    Scroller, Side, Theme, Ui, View, Widget,
};

use crate::shared::matching::Needle;
use crate::shared::{keep_real_time, line_height, paint_line};
use crate::{Caption, Icon, part, phrase};

const ROWS_IN_VIEW: f64 = 8.5;
/// How many of the first rows have a say in the list's width.
const ROWS_MEASURED: usize = 200;

/// What a list shows.
#[derive(Default)]
pub(super) struct Suggestions {
    pub(super) options: Rc<[String]>,
    /// The index of each row's option.
    pub(super) rows: Vec<usize>,
    /// What was typed, which is bold where a row has it.
    pub(super) query: String,
    pub(super) ticked: Rc<[String]>,
    pub(super) allows_many: bool,
    pub(super) highlighted: Option<usize>,
}

impl Suggestions {
    pub(super) fn text(&self, row: usize) -> &str {
        &self.options[self.rows[row]]
    }

    /// What screen readers know a row by. A request that crosses a change of the options reaches no other.
    pub(super) fn key(&self, row: usize) -> u64 {
        FxBuildHasher.hash_one((self.rows[row], self.text(row))) >> 33
    }

    fn is_ticked(&self, row: usize) -> bool {
        self.ticked.iter().any(|it| it == self.text(row))
    }
}

/// What a list tells the node that it belongs to.
pub(super) enum ListEvent {
    /// The user chose the option with this index.
    Picked(usize),
    Dismissed,
    /// The highlight moved.
    Moved,
}

pub(super) struct SuggestionList {
    shown: Suggestions,
    listener: NodeId,
    notify: fn(&mut Ui, NodeId, ListEvent),
    scroller: Scroller,
    /// Whether the highlighted row has yet to be scrolled into view.
    must_reveal: bool,
    /// Whether a press is under way, on rows that have not changed since it began.
    is_pressed: bool,
}

impl SuggestionList {
    pub(super) fn new(listener: NodeId, notify: fn(&mut Ui, NodeId, ListEvent)) -> Self {
        Self {
            shown: Suggestions::default(),
            listener,
            notify,
            scroller: Scroller::new(),
            must_reveal: false,
            is_pressed: false,
        }
    }

    pub(super) fn position(theme: &Theme) -> Position {
        let anchor = Anchor::Beside(Side::Bottom, theme.spacing.tiny);
        Position::Overlay(Overlay { anchor, modality: Modality::Popup })
    }

    pub(super) fn shown(&self) -> &Suggestions {
        &self.shown
    }

    pub(super) fn show(&mut self, shown: Suggestions) {
        if shown.rows != self.shown.rows || !Rc::ptr_eq(&shown.options, &self.shown.options) {
            self.is_pressed = false;
        }
        if shown.query != self.shown.query {
            self.scroller = Scroller::new();
        }
        (self.shown, self.must_reveal) = (shown, true);
    }

    /// Moves the highlight down by some rows, or up. From no row, it starts at an end.
    pub(super) fn move_highlight(&mut self, rows: isize) {
        let Some(last) = self.shown.rows.len().checked_sub(1) else { return };
        let first = if rows > 0 { 0 } else { last };
        let moved =
            self.shown.highlighted.map_or(first, |row| row.saturating_add_signed(rows).min(last));
        (self.shown.highlighted, self.must_reveal) = (Some(moved), true);
    }

    fn row_height(view: &View) -> f64 {
        line_height(&view.instant_appearance(part::MENU_ITEM, PartState::ANY)).max(1.0)
    }

    fn row_rect(&self, view: &View, row: usize) -> Rect {
        let (room, height) = (
            view.instant_appearance(part::MENU, PartState::ANY).inside(view.rect()),
            Self::row_height(view),
        );
        let top = self.scroller.port().y0 + row as f64 * height - self.scroller.offset().y;
        let bar = if self.scroller.can_scroll() { view.theme().spacing.small } else { 0.0 };
        view.snap(Rect::new(room.x0, top, room.x1 - bar, top + height))
    }

    fn rows_in_view(&self, view: &View) -> Range<usize> {
        let (top, height) = (self.scroller.offset().y, Self::row_height(view));
        let end = ((top + self.scroller.port().height()) / height).ceil() as usize;
        (top / height) as usize..end.min(self.shown.rows.len())
    }

    fn row_at(&self, view: &View, point: Point) -> Option<usize> {
        let mut rows = self.rows_in_view(view).filter(|_| self.scroller.is_on_content(point));
        rows.find(|&row| self.row_rect(view, row).contains(point))
    }

    fn fit(&mut self, view: &View) {
        let (room, height) = (
            view.instant_appearance(part::MENU, PartState::ANY).inside(view.rect()),
            Self::row_height(view),
        );
        let port = Rect { y0: room.y0, y1: room.y1, ..view.rect() };
        self.scroller.fit(port, Size::new(0.0, self.shown.rows.len() as f64 * height));
        if std::mem::take(&mut self.must_reveal)
            && let Some(row) = self.shown.highlighted
        {
            self.scroller.reveal(Rect::new(
                0.0,
                row as f64 * height,
                0.0,
                (row + 1) as f64 * height,
            ));
        }
    }

    fn highlight(&mut self, cx: &mut Context, row: Option<usize>) {
        if std::mem::replace(&mut self.shown.highlighted, row) != row {
            cx.request_paint();
            (self.notify)(cx.ui_mut(), self.listener, ListEvent::Moved);
        }
    }

    fn pick(&mut self, cx: &mut Context, row: Option<usize>) {
        if let Some(row) = row {
            self.highlight(cx, Some(row));
            (self.notify)(cx.ui_mut(), self.listener, ListEvent::Picked(self.shown.rows[row]));
        }
    }

    /// The rows that screen readers know of.
    fn described_rows(&self, view: &View) -> impl Iterator<Item = usize> + use<> {
        let in_view = self.rows_in_view(view);
        in_view.clone().chain(self.shown.highlighted.filter(|row| !in_view.contains(row)))
    }
}

impl Widget for SuggestionList {
    fn behavior(&self) -> Behavior {
        Behavior::LEAVES_FOCUS | Behavior::FADES | Behavior::MIRRORS
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if self.scroller.event(cx, event) {
            self.is_pressed = false;
            return;
        }
        match event {
            Event::Attached => keep_real_time(cx),
            Event::LaidOut => self.fit(cx),
            Event::Dismiss | Event::Detached => {
                (self.notify)(cx.ui_mut(), self.listener, ListEvent::Dismissed)
            }
            Event::PointerMoved(pointer) => {
                let row = self.row_at(cx, pointer.position);
                self.highlight(cx, row);
            }
            Event::PointerLeft => self.highlight(cx, None),
            Event::PointerDown(pointer) => {
                self.is_pressed = pointer.is_primary();
                cx.consume();
            }
            Event::PointerUp(pointer) if std::mem::take(&mut self.is_pressed) => {
                let row = self.row_at(cx, pointer.position);
                self.pick(cx, row);
            }
            Event::Access(request) if request.action == Action::Click => {
                let row =
                    self.described_rows(cx).find(|&row| Some(self.shown.key(row)) == request.part);
                self.pick(cx, row);
            }
            _ => {}
        }
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let theme = view.theme();
        let [list, item] =
            [part::MENU, part::MENU_ITEM].map(|it| theme.appearance(it, PartState::ANY));
        let (count, nothing) =
            (self.shown.rows.len(), view.translate(phrase::NOTHING_MATCHES, &[]));
        let texts = (0..count.min(ROWS_MEASURED)).map(|row| self.shown.text(row));
        let widest =
            Caption::widest_as(view, &item.text, texts.chain((count == 0).then_some(&*nothing)));
        let width = widest + item.padding.x_value() + theme.spacing.large + theme.icon_size;
        let size = list.around(Size::new(
            width,
            (count as f64).clamp(1.0, ROWS_IN_VIEW) * Self::row_height(view),
        ));
        Size::new(size.width.max(view.ui().bounds(view.parent()).width()), size.height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        view.appearance(part::MENU, PartState::ANY).paint(canvas, view.rect());
        canvas.clip(view.snap(self.scroller.port()));
        if self.shown.rows.is_empty() {
            let mut look = view.instant_appearance(part::MENU_ITEM, PartState::ANY);
            Rc::make_mut(&mut look).color =
                view.instant_appearance(part::PLACEHOLDER, PartState::ANY).color;
            let room = look.inside(self.row_rect(view, 0));
            Caption::new(view.translate(phrase::NOTHING_MATCHES, &[]))
                .paint_as(view, canvas, room, &look);
        }
        let needle = Needle::new(&self.shown.query);
        for row in self.rows_in_view(view) {
            let state = PartState::ANY
                .with(PartState::SELECTED | PartState::HOVERED, self.shown.highlighted == Some(row))
                .with(PartState::CHECKED, self.shown.is_ticked(row));
            let (look, place) =
                (view.instant_appearance(part::MENU_ITEM, state), self.row_rect(view, row));
            look.paint(canvas, place);
            let mut room = look.inside(place);
            if state.contains(PartState::CHECKED) {
                let tail = Rect { x0: room.x1 - view.theme().icon_size, ..room };
                Icon::Check.paint_as(
                    view,
                    canvas,
                    tail,
                    &view.instant_appearance(part::MENU_TICK, state),
                );
                room.x1 = tail.x0;
            }
            let mut text = TextLayout::new(self.shown.text(row));
            text.set_spans(
                needle.find_in(self.shown.text(row)).map(|found| Span::new(found).bold()),
            );
            paint_line(view, canvas, &mut text, room, &look);
        }
        self.scroller.paint(view, canvas);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::MENU, PartState::ANY).outline(size.to_rect())
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::ListBox);
        description.set_clips_children();
        description.set_size_of_set(self.shown.rows.len());
        if self.shown.allows_many {
            description.set_multiselectable();
        }
        if self.shown.rows.is_empty() {
            description.set_label(view.translate(phrase::NOTHING_MATCHES, &[]));
        }
        for row in self.described_rows(view) {
            let mut node = Node::new(Role::ListBoxOption);
            node.set_label(self.shown.text(row));
            node.set_selected(self.shown.is_ticked(row));
            node.set_position_in_set(row);
            node.add_action(Action::Click);
            description.add_part(self.shown.key(row), self.row_rect(view, row), node);
        }
        self.scroller.describe(description);
    }
}
