//! The row of titles above the pages.

use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{Context, Event, NodeId, Scroller, Theme, View};

use crate::parts::{line_width, one_line_height};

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
        one_line_height(theme) + theme.spacing.small
    }

    /// Places the titles, and gives the width that they take.
    pub(super) fn arrange(&mut self, view: &mut View) -> f64 {
        let (theme, room) = (view.theme(), view.content_rect());
        self.area = view.snap(room.with_size(Size::new(room.width(), Self::height(&theme))));
        let mut left = room.x0;
        for tab in &mut self.tabs {
            let text = tab.title.measure(view.fonts(), &theme.text, None);
            let right = left + text.width.ceil() + 2.0 * theme.spacing.medium;
            tab.area = view.snap(Rect { x0: left, x1: right, ..self.area });
            left = tab.area.x1;
        }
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
        let (theme, bottom) = (view.theme(), self.area.y1);
        let colors = &theme.colors;
        canvas.clip(self.area.intersect(view.rect()));
        canvas.fill(Rect { y0: bottom - line_width(view), ..self.area }, colors.border);
        canvas.translate((-view.snap_length(self.scroller.offset().x), 0.0));
        for tab in &mut self.tabs {
            let (is_selected, is_hovered) = (selected == Some(tab.page), hovered == Some(tab.page));
            let face =
                view.snap(tab.area.inset((-0.5 * theme.spacing.tiny, -1.5 * theme.spacing.tiny)));
            let face = face.to_rounded_rect(theme.radius);
            if is_hovered {
                let pressed = view.is_pressed();
                canvas.fill(
                    face,
                    if pressed { colors.control_pressed } else { colors.control_hover },
                );
            }
            if is_selected && view.shows_focus() {
                canvas.border(face, theme.focus_ring_width, colors.focus);
            }
            let ink = match (is_selected || is_hovered, tab.enabled || view.is_disabled()) {
                (true, _) => colors.text,
                (_, true) => colors.text_muted,
                (_, false) => colors.text_muted.with_alpha(theme.disabled_opacity),
            };
            let text = tab.title.shape(view.fonts(), &theme.text, None);
            let top = tab.area.center().y - theme.text.line_pitch() / 2.0;
            canvas.text(&text, (tab.area.x0 + theme.spacing.medium, top), ink);
        }
        let inset = theme.spacing.small;
        let line =
            Rect::new(marker.0 + inset, bottom - theme.focus_ring_width, marker.1 - inset, bottom);
        if selected.is_some() {
            canvas.fill(view.snap(line), colors.accent);
        }
    }
}
