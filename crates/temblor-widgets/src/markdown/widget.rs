//! How a Markdown view scrolls, and takes input.

use std::ops::Range;

use temblor_core::accesskit::{Action, Role};
use temblor_core::paint::{Canvas, Point, Size, Vec2};
use temblor_core::{
    AccessRequest, Behavior, Changes, Context, CursorIcon, Description, Emits, Event, KeyPress,
    Modifiers, Overflow, Style, View, Widget,
};

use super::{Markdown, Target, access};
use crate::LinkClicked;
use crate::label::rich_text::Annotations;

impl Markdown {
    /// Lays the document out in the widget's width, and tells the scroller how large it is.
    fn fit(&mut self, view: &mut View) {
        let room = view.content_rect();
        let size = self.page.arrange(view, room.width());
        // Rounding alone must not make it scroll.
        let beyond = |needed: f64, room: f64| if needed > room + 1.0 { needed - room } else { 0.0 };
        let extra = Size::new(beyond(size.width, room.width()), beyond(size.height, room.height()));
        self.scroller.fit(view.rect(), view.size() + extra);
    }

    /// Where the document's top left is.
    fn origin(&self, view: &View) -> Vec2 {
        let origin = view.content_rect().origin().to_vec2() - self.scroller.offset();
        (origin * view.scale()).round() / view.scale()
    }

    fn shown(&self, view: &View) -> Range<usize> {
        let top = -self.origin(view).y;
        self.page.document.blocks_between(top, top + view.size().height)
    }

    fn go_to(&mut self, cx: &mut Context, target: Target) {
        let (range, is_top) = match target {
            Target::Top(offset) => (offset..offset, true),
            Target::Range(range) => (range, false),
        };
        let Some(rect) = self.page.rect_of(cx, &range) else { return };
        if is_top {
            self.scroller.jump(Vec2::new(0.0, rect.y0));
        } else {
            let around = rect.inflate(0.0, cx.theme().spacing.small);
            self.scroller.reveal(around + cx.content_rect().origin().to_vec2());
        }
        // The view itself may be inside something that scrolls.
        let (id, rect) = (cx.id(), rect + self.origin(cx));
        cx.ui_mut().reveal_rect(id, rect);
        cx.request_paint();
    }

    /// Scrolls as a key asks, and says whether it moved.
    fn scrolls_by(&mut self, view: &View, press: &KeyPress) -> bool {
        let is_plain = !press.modifiers.contains(Modifiers::SHIFT);
        view.is_focused() && is_plain && self.scroller.press_key(press.key)
    }

    /// Passes an event on to the selection and the links.
    fn annotate(&mut self, cx: &mut Context, event: &Event) {
        let pointer = Annotations::pointer_of(event);
        self.pointer = pointer.unwrap_or(self.pointer);
        let origin = self.origin(cx);
        let spot = pointer.map(|point| self.page.spot(cx, point - origin)).unwrap_or_default();
        let first =
            self.page.document.blocks.get(self.shown(cx).start).map_or(0, |it| it.range.start);
        let (document, annotations) = (&self.page.document, &mut self.page.annotations);
        let focused = annotations.links.focused;
        let url = annotations.event(cx, event, &document.text, spot, first);
        if let Some(offset) = url.and_then(|url| document.offset_of(url.strip_prefix('#')?)) {
            annotations.links.focused = None;
            self.go_to(cx, Target::Top(offset));
        } else if let Some(link) = annotations.links.focused.filter(|&it| Some(it) != focused)
            && pointer.is_none()
        {
            self.go_to(cx, Target::Range(self.links()[link].range.clone()));
        }
    }

    /// Scrolls while a drag that selects is outside the view, and selects what comes into it.
    fn follow_drag(&mut self, cx: &mut Context, event: &Event) {
        if !self.page.annotations.selection.as_ref().is_some_and(|it| it.is_dragging()) {
            return;
        }
        if let Event::PointerMoved(_) = event {
            self.scroller.autoscroll(cx, self.pointer);
        }
        let point = self.pointer - self.origin(cx);
        let spot = self.page.spot(cx, point);
        if let Some(selection) = &mut self.page.annotations.selection {
            selection.drag_to(&self.page.document.text, spot);
        }
        cx.request_paint();
    }
}

impl Emits<LinkClicked> for Markdown {}

impl Widget for Markdown {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING | Behavior::MIRRORS
    }

    fn initial_style(&self) -> Style {
        Style { overflow: Overflow::Scroll, ..Style::default() }
    }

    fn scroll_offset(&self) -> Option<Vec2> {
        Some(self.scroller.offset())
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let width =
            max_width.filter(|width| width.is_finite()).map_or(f64::INFINITY, |it| it.max(0.0));
        self.page.arrange(view, width)
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        // With no size there is nothing to lay the text out in. A drag must still come to its end.
        let ends_input =
            matches!(event, Event::PointerUp(_) | Event::PointerCancelled | Event::FocusLost);
        if (cx.size().is_zero_area() && !ends_input)
            || matches!(event, Event::Attached | Event::Detached)
        {
            return;
        }
        self.fit(cx);
        let before = self.scroller.offset();
        let is_dragging =
            self.page.annotations.selection.as_ref().is_some_and(|it| it.is_dragging());
        let is_for_scroller = self.scroller.event(cx, event);
        match *event {
            _ if is_for_scroller && !is_dragging => {}
            Event::LaidOut => {
                if let Some(target) = self.target.take() {
                    self.go_to(cx, target);
                }
            }
            Event::Access(AccessRequest {
                action: Action::ScrollIntoView,
                part: Some(key),
                ..
            }) => {
                if let Some(range) = access::range_of_part(&self.page, key) {
                    self.go_to(cx, Target::Range(range));
                    cx.consume();
                }
            }
            Event::KeyDown(press) if self.scrolls_by(cx, press) => {
                cx.request_paint();
                cx.consume();
            }
            _ => self.annotate(cx, event),
        }
        let has_scrolled = self.scroller.offset() != before;
        if has_scrolled {
            self.page.annotations.links.hovered = None;
        }
        if has_scrolled || matches!(event, Event::PointerMoved(_)) {
            self.follow_drag(cx, event);
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if view.size().is_zero_area() {
            return;
        }
        self.fit(view);
        let (shown, origin) = (self.shown(view), self.origin(view));
        canvas.scoped(|canvas| {
            // A focus ring or a marker may stick out a little, where nothing scrolls.
            let spare = if self.scroller.can_scroll() { 0.0 } else { view.theme().spacing.tiny };
            canvas.clip(view.rect().inflate(spare, spare));
            self.page.paint(view, canvas, shown, origin);
        });
        self.scroller.paint(view, canvas);
        if view.shows_focus() && self.page.annotations.links.focused.is_none() {
            view.paint_inner_focus_ring(canvas, view.rect().to_rounded_rect(0.0));
        }
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        self.scroller.cursor(point).or(self.page.annotations.cursor())
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.fit(view);
        description.set_role(Role::Document);
        if !self.label.is_empty() {
            description.set_label(&*self.label);
        }
        self.scroller.describe(description);
        let (shown, origin) = (self.shown(view), self.origin(view));
        self.describer.describe(view, description, &mut self.page, shown, origin);
    }
}
