//! The row of titles above the pages.

use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Point, Rect, Size, Vec2};
use temblor_core::{Context, NodeId, Pointer, PointerKind, Theme, View};

use crate::parts::{TOUCH_SLOP, line_width, one_line_height};

pub(super) struct Tab {
    pub page: NodeId,
    /// The page's place among all pages. Hidden ones have no tab.
    pub index: usize,
    pub enabled: bool,
    pub title: TextLayout,
    /// Where it is, before the strip scrolls.
    pub area: Rect,
}

#[derive(Default)]
pub(super) struct Strip {
    pub tabs: Vec<Tab>,
    pub area: Rect,
    /// How far it is scrolled, when the titles do not fit.
    scroll: f64,
    /// The tab that was last revealed, where it was, and the strip's width then.
    revealed: Option<(NodeId, Rect, f64)>,
    /// Where the finger that is dragging it went down, and where along the strip it was last.
    finger: Option<(Point, f64)>,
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
        self.scroll_by(view, 0.0);
        left - room.x0
    }

    /// Says whether it moved.
    pub(super) fn scroll_by(&mut self, view: &View, distance: f64) -> bool {
        let limit = self.tabs.last().map_or(0.0, |last| last.area.x1 - self.area.x1);
        let scroll = (self.scroll + distance).min(limit).max(0.0);
        let scroll = view.snap_length(scroll);
        std::mem::replace(&mut self.scroll, scroll) != scroll
    }

    /// Scrolls with a finger that is dragging the titles, and says whether there is one.
    pub(super) fn follow_finger(&mut self, cx: &mut Context, pointer: &Pointer) -> bool {
        let Pointer { origin, position, kind, .. } = *pointer;
        let last = self.finger.take().filter(|&(start, _)| start == origin && pointer.is_primary());
        let overflows = self.tabs.last().is_some_and(|tab| tab.area.x1 > self.area.x1);
        let swipes = kind == PointerKind::Touch && (position.x - origin.x).abs() > TOUCH_SLOP;
        if last.is_none() && !(overflows && swipes && self.area.contains(origin)) {
            return false;
        }
        self.scroll_by(cx, last.map_or(origin.x, |(_, x)| x) - position.x);
        self.finger = Some((origin, position.x));
        cx.request_paint();
        cx.consume();
        true
    }

    /// Shows a tab, and a little of its neighbours so that they can be found.
    ///
    /// While the tab and the strip stay as they are, the user is free to scroll away from it.
    pub(super) fn reveal(&mut self, view: &View, page: NodeId) {
        let Some(tab) = self.tab_of(page) else { return };
        let wanted = self.area_of(tab).inflate(view.theme().spacing.huge, 0.0);
        let revealed = Some((page, tab.area, self.area.width()));
        if std::mem::replace(&mut self.revealed, revealed) != revealed {
            self.scroll_by(view, (wanted.x1 - self.area.x1).max(0.0).min(wanted.x0 - self.area.x0));
        }
    }

    pub(super) fn tab_of(&self, page: NodeId) -> Option<&Tab> {
        self.tabs.iter().find(|tab| tab.page == page)
    }

    pub(super) fn area_of(&self, tab: &Tab) -> Rect {
        tab.area - Vec2::new(self.scroll, 0.0)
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
        canvas.translate((-self.scroll, 0.0));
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
