//! The row of titles above the pages.

use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Point, Rect, Size, Vec2};
use temblor_core::{Context, Description, Event, NodeId, PartState, Scroller, Theme, View};

use crate::shared::{fade_if_disabled, line_height, thickness};
use crate::{Icon, part};

pub(super) struct Tab {
    pub page: NodeId,
    /// The page's place among all pages. Hidden ones have no tab.
    pub index: usize,
    pub enabled: bool,
    pub closable: bool,
    pub title: TextLayout,
    /// Where it is, before the strip scrolls.
    pub area: Rect,
    pub close_area: Option<Rect>,
}

/// A tab, or its button, that the pointer is on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub page: NodeId,
    pub is_on_close: bool,
}

/// A tab that follows the pointer. The pages keep their order until it is dropped.
#[derive(Clone, Copy)]
struct Drag {
    page: NodeId,
    /// How far from its start the pointer holds the tab.
    grip: f64,
    pointer: f64,
}

impl Tab {
    /// All that tells it from the tab of an earlier update.
    pub(super) fn summary(&self) -> (NodeId, usize, [bool; 2], &str) {
        (self.page, self.index, [self.enabled, self.closable], self.title.text())
    }

    fn paint(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        shift: Vec2,
        state: PartState,
        is_on_close: bool,
    ) {
        // Its fades go by its page, so that they stay with it as the tabs move.
        let (area, key) = (self.area + shift, Description::id_of(self.page).0);
        let look = fade_if_disabled(view, view.nth_appearance(part::TAB, key, state));
        look.paint(canvas, area);
        if state.contains(PartState::FOCUSED) {
            view.paint_inner_focus_ring(canvas, look.outline(area));
        }
        let mut room = look.inside(area);
        if let Some(place) = self.close_area.map(|place| place + shift) {
            room.x1 -= place.width();
            let state = (state - PartState::INTERACTION)
                .with(PartState::HOVERED, is_on_close)
                .with(PartState::PRESSED, is_on_close && view.is_pressed());
            let close = fade_if_disabled(view, view.nth_appearance(part::TAB_CLOSE, key, state));
            close.paint_mark(canvas, place, |canvas, color| {
                Icon::Close.paint(view, canvas, close.inside(place), color);
            });
        }
        // It is centred, since a skin may give the selected tab wider letters.
        let size = self.title.measure(view.fonts(), &look.text, None);
        let text = self.title.shape(view.fonts(), &look.text, None);
        let middle = room.center();
        let origin = (middle.x - size.width.ceil() / 2.0, middle.y - look.text.line_pitch() / 2.0);
        look.paint_text(canvas, &text, origin);
    }
}

#[derive(Default)]
pub(super) struct Strip {
    pub tabs: Vec<Tab>,
    pub area: Rect,
    scroller: Scroller,
    /// The tab that was last revealed, where it was, and the strip's width then.
    revealed: Option<(NodeId, Rect, f64)>,
    drag: Option<Drag>,
}

impl Strip {
    pub(super) fn height(theme: &Theme) -> f64 {
        let [strip, tab] =
            [part::TAB_STRIP, part::TAB].map(|it| theme.appearance(it, PartState::ANY));
        (line_height(&tab) + strip.padding.y_value()).max(strip.size.height)
    }

    /// Places the titles, and gives the width that they take.
    pub(super) fn arrange(&mut self, view: &mut View) -> f64 {
        let (theme, room) = (view.theme(), view.content_rect());
        self.area = view.snap(room.with_size(Size::new(room.width(), Self::height(&theme))));
        let [strip, look, close] = [part::TAB_STRIP, part::TAB, part::TAB_CLOSE]
            .map(|it| theme.appearance(it, PartState::ANY));
        let inside = strip.inside(self.area);
        let mut left = inside.x0;
        for tab in &mut self.tabs {
            let text = tab.title.measure(view.fonts(), &look.text, None);
            let button = if tab.closable { close.size.width } else { 0.0 };
            let right = left + text.width.ceil() + look.padding.x_value() + button;
            tab.area = view.snap(Rect { x0: left, x1: right, ..inside });
            // The button takes half of the padding beside it, and leaves that much before it.
            let middle =
                (right - (look.padding.x1 + button) / 2.0, look.inside(tab.area).center().y);
            tab.close_area =
                tab.closable.then(|| view.snap(Rect::from_center_size(middle, close.size)));
            left = tab.area.x1;
        }
        left += strip.padding.x1;
        self.scroller.set_bars(false);
        self.scroller.fit(self.area, Size::new(left - self.area.x0, 0.0));
        left - room.x0
    }

    /// Scrolls titles that do not fit, by the wheel or a finger, and says whether the event did that.
    pub(super) fn scroll(&mut self, cx: &mut Context, event: &Event) -> bool {
        let is_for_page = match event {
            Event::Wheel(wheel) => !self.area.contains(wheel.position),
            _ => matches!(event, Event::Access(_) | Event::ScrollTo(_)),
        };
        !is_for_page && self.scroller.event(cx, event)
    }

    /// Shows a tab, and a little of its neighbours so that they can be found.
    ///
    /// While the tab and the strip stay as they are, the user is free to scroll away from it.
    pub(super) fn reveal(&mut self, view: &View, page: NodeId) {
        let Some(tab) = self.tab_of(page) else { return };
        let wanted =
            tab.area.inflate(view.theme().spacing.huge, 0.0) - self.area.origin().to_vec2();
        let revealed = Some((page, tab.area, self.area.width()));
        if std::mem::replace(&mut self.revealed, revealed) != revealed {
            self.scroller.reveal(wanted);
        }
    }

    pub(super) fn tab_of(&self, page: NodeId) -> Option<&Tab> {
        self.tabs.iter().find(|tab| tab.page == page)
    }

    pub(super) fn position_of(&self, page: NodeId) -> Option<usize> {
        self.tabs.iter().position(|tab| tab.page == page)
    }

    /// Where the area of a tab or its button has been scrolled to.
    pub(super) fn on_screen(&self, area: Rect) -> Rect {
        area - self.scroller.offset()
    }

    pub(super) fn spot_at(&self, point: Point) -> Option<Spot> {
        let is_on = |area: Rect| self.area.contains(point) && self.on_screen(area).contains(point);
        let tab = self.tabs.iter().find(|tab| tab.enabled && is_on(tab.area))?;
        Some(Spot { page: tab.page, is_on_close: tab.close_area.is_some_and(is_on) })
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub(super) fn start_drag(&mut self, cx: &mut Context, page: NodeId, pointer: Point) {
        let grip = self.tab_of(page).map(|tab| pointer.x - self.on_screen(tab.area).x0);
        self.drag = grip.map(|grip| Drag { page, grip, pointer: pointer.x });
        cx.request_paint();
    }

    pub(super) fn drag_to(&mut self, cx: &mut Context, pointer: Point) {
        if let Some(drag) = &mut self.drag {
            drag.pointer = pointer.x;
            self.scroller.autoscroll(cx, Point::new(pointer.x, self.area.center().y));
            cx.request_paint();
        }
    }

    pub(super) fn end_drag(&mut self, cx: &mut Context) {
        if self.drag.take().is_some() {
            self.scroller.autoscroll(cx, self.area.center());
        }
    }

    /// The position of the dragged tab, and where it is held. It stays among the others.
    fn held(&self) -> Option<(usize, Rect)> {
        let Drag { page, grip, pointer } = self.drag?;
        let (from, first, last) = (self.position_of(page)?, self.tabs.first()?, self.tabs.last()?);
        let (area, start) = (self.tabs[from].area, pointer + self.scroller.offset().x - grip);
        let start = start.min(last.area.x1 - area.width()).max(first.area.x0);
        Some((from, area.with_origin((start, area.y0))))
    }

    /// The page that is being dragged, and the position that it would take. A tab is passed once its
    /// middle is.
    pub(super) fn drop_place(&self) -> Option<(NodeId, usize)> {
        let (from, held) = self.held()?;
        let back = self.tabs[..from].iter().filter(|tab| held.x0 < tab.area.center().x).count();
        let on = self.tabs[from + 1..].iter().filter(|tab| held.x1 > tab.area.center().x).count();
        Some((self.tabs[from].page, from + on - back))
    }

    /// How far each tab is from its place: the dragged one follows the pointer, and those that it has
    /// passed make way.
    fn shifts(&self) -> Vec<f64> {
        let mut shifts = vec![0.0; self.tabs.len()];
        if let Some(((from, held), (_, to))) = self.held().zip(self.drop_place()) {
            shifts[from.min(to)..=from.max(to)].fill(if to < from {
                held.width()
            } else {
                -held.width()
            });
            shifts[from] = held.x0 - self.tabs[from].area.x0;
        }
        shifts
    }

    /// `marker` gives the ends of the line under the selected tab, before scrolling.
    pub(super) fn paint(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        selected: Option<NodeId>,
        hovered: Option<Spot>,
        marker: (f64, f64),
    ) {
        let whole = view.part_state() & PartState::DISABLED;
        let bottom = self.area.y1;
        let along_bottom = |x0, x1, height: f64| Rect::new(x0, bottom - height, x1, bottom);
        canvas.clip(self.area.intersect(view.rect()));
        view.appearance(part::TAB_STRIP, whole).paint(canvas, self.area);
        let line = view.appearance(part::TAB_LINE, whole);
        line.paint(canvas, along_bottom(self.area.x0, self.area.x1, thickness(view, &line)));
        canvas.translate((-view.snap_length(self.scroller.offset().x), 0.0));
        let (shifts, held) = (self.shifts(), self.held().map(|(position, _)| position));
        let shift_of =
            |view: &View, position: usize| Vec2::new(view.snap_length(shifts[position]), 0.0);
        // The dragged tab goes over the others.
        for position in (0..self.tabs.len()).filter(|&it| Some(it) != held).chain(held) {
            let (shift, tab) = (shift_of(view, position), &mut self.tabs[position]);
            let (is_selected, hovered) =
                (selected == Some(tab.page), hovered.filter(|it| it.page == tab.page));
            let is_on_close = hovered.is_some_and(|spot| spot.is_on_close);
            let is_pressed = hovered.is_some() && !is_on_close && view.is_pressed();
            let state = PartState::ANY
                .with(PartState::SELECTED, is_selected)
                .with(PartState::HOVERED, hovered.is_some())
                .with(PartState::PRESSED, is_pressed || held == Some(position))
                .with(PartState::FOCUSED, is_selected && view.shows_focus())
                .with(PartState::DISABLED, !tab.enabled);
            tab.paint(view, canvas, shift, state, is_on_close);
        }
        if let Some(position) = selected.and_then(|page| self.position_of(page)) {
            let look = view.appearance(part::TAB_MARKER, whole);
            let line = view.snap(along_bottom(marker.0, marker.1, thickness(view, &look)));
            look.paint(canvas, line + shift_of(view, position));
        }
    }
}
