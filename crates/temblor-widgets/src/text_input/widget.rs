use temblor_core::paint::{Canvas, Point, Rect, RoundedRect, Size};
use temblor_core::{
    Behavior, Changed, Context, CursorIcon, Description, Event, Theme, View, Widget,
};

use super::editor::EditKind;
use super::{FocusLeft, TextInput};

impl Widget for TextInput {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::REACTIVE | Behavior::OWN_FOCUS_RING
    }

    fn update(&mut self, cx: &mut Context) {
        if !self.takes_ime() {
            self.editor.compose(None);
        }
        self.refresh(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let (revision, has_left) = (
            self.editor.revision(),
            matches!(event, Event::FocusLost) && !cx.ui().has_focus(cx.id()),
        );
        if !self.react(cx, event) {
            return;
        }
        if self.editor.revision() != revision {
            self.validation.text_changed(self.editor.text());
            cx.emit(Changed);
        }
        if has_left {
            self.validate_after_leaving(cx);
            cx.emit(FocusLeft);
        }
        if let Event::KeyDown(_) | Event::Ime(_) = event {
            self.settle(cx);
            let id = cx.id();
            cx.ui_mut().reveal_rect(id, self.caret.inflate(0.0, self.places.text.y0));
        }
        if self.has_caret(cx) {
            self.blink.restart(cx)
        } else {
            self.blink.stop(cx)
        }
        self.refresh(cx);
        cx.consume();
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        self.preferred_size(view, max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.paint_field(view, canvas);
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        self.describe_field(view, description);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        let height = (size.height - self.places.message_height).max(0.0);
        Size { height, ..size }.to_rounded_rect(theme.radius)
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        let is_on_text = point.y <= self.places.frame.y1 && !self.is_on_scroll_bar(point);
        Some(if is_on_text { CursorIcon::Text } else { CursorIcon::Default })
    }

    fn ime_area(&self) -> Option<Rect> {
        // A caret that is scrolled out of sight must not take the candidate list with it.
        let corner = |x, y| self.places.nearest_in_text(Point::new(x, y));
        let origin = corner(self.caret.x0, self.caret.y0);
        self.takes_ime().then(|| self.caret.with_origin(origin))
    }
}

impl TextInput {
    /// Says whether the event was the field's.
    fn react(&mut self, cx: &mut Context, event: &Event) -> bool {
        let dragging = self.drag.is_some();
        match event {
            Event::KeyDown(press) => {
                self.arrange(cx);
                let is_ours = self.key_down(cx, press);
                self.drag.take_if(|_| is_ours);
                return is_ours;
            }
            Event::Ime(ime) => self.ime(ime),
            Event::PointerDown(pointer) if pointer.is_primary() => {
                self.settle(cx);
                self.press(cx, pointer);
            }
            Event::PointerMoved(pointer) if dragging => self.drag_to(cx, Some(pointer.position)),
            Event::Frame if self.validation.is_due && !dragging => self.validate_after_leaving(cx),
            Event::Frame if dragging => self.drag_to(cx, None),
            Event::PointerUp(_) | Event::PointerCancelled if dragging => self.drag = None,
            Event::Wheel(wheel) => return self.wheel(wheel),
            Event::Access(request) => return self.access_request(request),
            Event::FocusGained => {
                self.validation.is_due = false;
                let selects = std::mem::take(&mut self.selects_on_entry) && cx.shows_focus();
                if selects && !self.editor.is_multi_line() {
                    self.editor.select_all();
                }
            }
            Event::FocusLost if !cx.ui().has_focus(cx.id()) => self.leave(),
            Event::FocusLost | Event::MotionChanged if cx.ui().has_focus(cx.id()) => {}
            Event::Alarm => {
                self.blink.toggle(cx);
                return false;
            }
            _ => return false,
        }
        true
    }

    fn leave(&mut self) {
        // What was being composed is kept, or the last syllable of a Korean name would be lost.
        if let Some(preedit) = self.editor.preedit().cloned() {
            self.enter(&preedit.text, EditKind::Typing);
        }
        if !self.editor.is_multi_line() {
            self.editor.show_start();
        }
        self.selects_on_entry = true;
    }

    /// The text has no bearing on the field's size, so an edit needs no layout.
    fn refresh(&mut self, cx: &mut Context) {
        let has_news = std::mem::take(&mut self.validation.is_news);
        if let Some(error) = self.error().filter(|error| has_news && !error.is_empty()) {
            let id = cx.id();
            cx.ui_mut().announce(id, error);
        }
        if std::mem::take(&mut self.needs_layout) || has_news {
            cx.request_layout();
        }
        cx.request_paint();
    }
}
