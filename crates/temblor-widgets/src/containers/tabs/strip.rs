//! The row of titles above the pages.

use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{Context, Event, NodeId, PartState, Scroller, Theme, View};

use crate::part;
use crate::parts::{fade_if_disabled, line_height, thickness};

pub(super) struct Tab {
    pub page: NodeId,
    /// The page's place among all pages. Hidden ones have no tab.
    pub index: usize,
    pub enabled: bool,
    pub title: TextLayout,
    /// Where it is, before the strip scrolls.
    pub area: Rect,
}

impl Tab {
    /// All that tells it from the tab of an earlier update.
    pub(super) fn summary(&self) -> (NodeId, usize, bool, &str) {
        (self.page, self.index, self.enabled, self.title.text())
    }
}

#[derive(Default)]
pub(super) struct Strip {
    pub tabs: Vec<Tab>,
    pub area: Rect,
    scroller: Scroller,
    /// The tab that was last revealed, where it was, and the strip's width then.
    revealed: Option<(NodeId, Rect, f64)>,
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
        let [strip, look] =
            [part::TAB_STRIP, part::TAB].map(|it| theme.appearance(it, PartState::ANY));
        let inside = strip.inside(self.area);
        let mut left = inside.x0;
        for tab in &mut self.tabs {
            let text = tab.title.measure(view.fonts(), &look.text, None);
            let right = left + text.width.ceil() + look.padding.x_value();
            tab.area = view.snap(Rect { x0: left, x1: right, ..inside });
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

    pub(super) fn area_of(&self, tab: &Tab) -> Rect {
        tab.area - self.scroller.offset()
    }

    pub(super) fn page_at(&self, point: Point) -> Option<NodeId> {
        let mut tabs = self.tabs.iter().filter(|tab| tab.enabled && self.area.contains(point));
        tabs.find(|tab| self.area_of(tab).contains(point)).map(|tab| tab.page)
    }

    /// `marker` gives the ends of the line under the selected tab, before scrolling.
    pub(super) fn paint(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        selected: Option<NodeId>,
        hovered: Option<NodeId>,
        marker: (f64, f64),
    ) {
        let whole = view.part_state() & PartState::DISABLED;
        let along_bottom =
            |x0, x1, height: f64| Rect::new(x0, self.area.y1 - height, x1, self.area.y1);
        canvas.clip(self.area.intersect(view.rect()));
        view.appearance(part::TAB_STRIP, whole).paint(canvas, self.area);
        let line = view.appearance(part::TAB_LINE, whole);
        line.paint(canvas, along_bottom(self.area.x0, self.area.x1, thickness(view, &line)));
        canvas.translate((-view.snap_length(self.scroller.offset().x), 0.0));
        for tab in &mut self.tabs {
            let (is_selected, is_hovered) = (selected == Some(tab.page), hovered == Some(tab.page));
            let state = PartState::ANY
                .with(PartState::SELECTED, is_selected)
                .with(PartState::HOVERED, is_hovered)
                .with(PartState::PRESSED, is_hovered && view.is_pressed())
                .with(PartState::FOCUSED, is_selected && view.shows_focus())
                .with(PartState::DISABLED, !tab.enabled);
            let look =
                fade_if_disabled(view, view.nth_appearance(part::TAB, tab.index as u64, state));
            look.paint(canvas, tab.area);
            if state.contains(PartState::FOCUSED) {
                view.paint_inner_focus_ring(canvas, look.outline(tab.area));
            }
            // It is centred, since a skin may give the selected tab wider letters.
            let size = tab.title.measure(view.fonts(), &look.text, None);
            let text = tab.title.shape(view.fonts(), &look.text, None);
            let middle = look.inside(tab.area).center();
            let origin =
                (middle.x - size.width.ceil() / 2.0, middle.y - look.text.line_pitch() / 2.0);
            look.paint_text(canvas, &text, origin);
        }
        if selected.is_some() {
            let look = view.appearance(part::TAB_MARKER, whole);
            look.paint(canvas, view.snap(along_bottom(marker.0, marker.1, thickness(view, &look))));
        }
    }
}
