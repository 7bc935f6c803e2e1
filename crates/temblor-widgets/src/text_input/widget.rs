use temblor_core::paint::{Canvas, Point, Rect, RoundedRect, Size, Vec2};
use temblor_core::{
    Behavior, Changed, Context, CursorIcon, Description, Event, Submitted, Theme, View, Widget,
};

use super::editor::EditKind;
use super::keymap::Platform;
use super::visit::Ending;
use super::{FocusLeft, Rejected, TextInput, input_method};
use crate::Scrolled;

impl Widget for TextInput {
    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::REACTIVE | Behavior::OWN_FOCUS_RING
    }

    fn update(&mut self, cx: &mut Context) {
        if self.settings.read_only {
            self.editor.compose(None);
        }
        self.refresh(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let (revision, scroll) = (self.editor.revision(), self.editor.scroll_offset());
        match event {
            Event::CommitEdit => self.end_edit(cx, Ending::Command),
            Event::FocusLost if !cx.ui().has_focus(cx.id()) => {
                self.end_edit(cx, Ending::FocusMoved)
            }
            _ if self.react(cx, event) => {
                self.report_changes_since(cx, revision);
                cx.consume();
            }
            _ => return,
        }
        if let Event::KeyDown(_) | Event::Ime(_) | Event::Paste(_) = event {
            self.settle(cx);
            let id = cx.id();
            cx.ui_mut().reveal_rect(id, self.caret.inflate(0.0, self.places.text.y0));
        }
        if self.editor.scroll_offset() != scroll {
            cx.emit(Scrolled);
        }
        if self.has_caret(cx) {
            self.blink.restart(cx)
        } else {
            self.blink.stop(cx)
        }
        self.refresh(cx);
    }

    fn scroll_offset(&self) -> Option<Vec2> {
        Some(self.wanted_scroll.unwrap_or(self.editor.scroll_offset()))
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
        let is_wanted =
            input_method::is_wanted(self.kind(), self.settings.read_only, Platform::THIS);
        is_wanted.then(|| self.caret.with_origin(origin))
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
            Event::Ime(ime) => self.input_method.receive(ime, &mut self.editor, &self.settings),
            // An empty clipboard must not delete the selection.
            Event::Paste(text) if !text.is_empty() => return self.enter(text, EditKind::Whole),
            Event::ScrollTo(offset) => self.scroll_to(cx, *offset),
            Event::LaidOut => {
                self.arrange(cx);
                self.validation.update_tooltip(cx, self.places.message_height > 0.0);
                let Some(offset) = self.wanted_scroll else { return false };
                self.scroll_to(cx, offset);
            }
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
                self.input_method.reset();
                if self.visit.begin() && cx.shows_focus() && !self.editor.is_multi_line() {
                    self.editor.select_all();
                }
            }
            Event::FocusLost | Event::MotionChanged if cx.ui().has_focus(cx.id()) => {}
            Event::Alarm => {
                self.blink.toggle(cx);
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Commits what is being composed, checks the text and tells the app. Every edit ends here.
    pub(super) fn end_edit(&mut self, cx: &mut Context, ending: Ending) {
        let revision = self.editor.revision();
        self.input_method.commit(&mut self.editor, &self.settings);
        self.report_changes_since(cx, revision);
        if ending == Ending::Enter {
            if self.validate() { cx.emit(Submitted) } else { cx.emit(Rejected) }
        }
        if ending == Ending::FocusMoved && !self.editor.is_multi_line() {
            self.editor.show_start();
        }
        if self.visit.end_edit(ending) {
            self.validate_after_leaving(cx);
            cx.emit(FocusLeft);
        }
    }

    fn report_changes_since(&mut self, cx: &mut Context, revision: u64) {
        if self.editor.revision() != revision {
            self.validation.text_changed(self.editor.text());
            self.visit.note_edit();
            cx.emit(Changed);
        }
    }

    fn scroll_to(&mut self, cx: &mut Context, offset: Vec2) {
        self.arrange(cx);
        self.wanted_scroll = self.places.text.is_zero_area().then_some(offset);
        if self.wanted_scroll.is_none() {
            self.editor.set_scroll_offset(cx.fonts(), offset);
        }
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
