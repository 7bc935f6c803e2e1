//! Hands each event and each pass to the parts of the field that it concerns.

use temblor_core::accesskit::Action;
use temblor_core::paint::{Canvas, Point, Rect, RoundedRect, Size, Vec2};
use temblor_core::{
    Behavior, Changed, Changes, Clicked, Context, CursorIcon, Description, Event, Gesture,
    InputDevice, KeyPress, PartState, PointerButton, PointerKind, Submitted, Theme, View, Widget,
};

use super::adornments::{Button, ButtonOutcome};
use super::editor::{EditKind, Row, Selection, Unit};
use super::handles::HandleDragged;
use super::keyboard::{self, KeyOutcome};
use super::keymap::Platform;
use super::menu::FieldMenu;
use super::paint::FieldPainter;
use super::pointer::{SelectionDrag, place_caret};
use super::scrolling::offset_of;
use super::session::Ending;
use super::{FocusLeft, InputRefused, Rejected, TextInput, access, input_method, layout};
use crate::{KeyboardRequest, Scrolled};

impl Widget for TextInput {
    fn behavior(&self) -> Behavior {
        let mut behavior = Behavior::FOCUSABLE | Behavior::REACTIVE | Behavior::OWN_FOCUS_RING;
        behavior.set(Behavior::SIDEWAYS, self.kind() != super::TextInputKind::MultiLine);
        behavior
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn update(&mut self, cx: &mut Context) {
        if self.settings.read_only {
            self.editor.compose(None);
        }
        self.validation.publish(cx);
        self.place_handles(cx, false);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let (revision, scroll) = (self.editor.revision(), offset_of(&self.editor));
        let selection = self.selection();
        self.ask_for_keyboard(cx, event);
        match event {
            Event::ForgetVisitor => self.forget(cx),
            Event::CommitEdit => self.end_edit(cx, Ending::Command),
            Event::FocusLost if !self.menu.keeps_focus(cx) => self.end_edit(cx, Ending::FocusMoved),
            _ if self.handle(cx, event) => {
                self.report_changes_since(cx, revision);
                cx.consume();
            }
            Event::LaidOut => return self.place_handles(cx, false),
            _ => return,
        }
        let is_pointed = matches!(
            event,
            Event::PointerDown(_)
                | Event::PointerMoved(_)
                | Event::Gesture(..)
                | Event::Emitted { .. }
        );
        self.place_handles(cx, is_pointed && self.selection() != selection);
        if let Event::KeyDown(_) | Event::Ime(_) | Event::Paste(_) = event {
            self.place_rows(cx);
            let id = cx.id();
            cx.ui_mut().reveal_rect(id, self.layout.caret().inflate(0.0, self.layout.text().y0));
        }
        if offset_of(&self.editor) != scroll {
            cx.emit(Scrolled);
        }
        if self.editor.take_refusal() {
            cx.emit(InputRefused);
        }
        if self.has_caret(cx) {
            self.blink.restart(cx)
        } else {
            self.blink.stop(cx)
        }
        self.validation.publish(cx);
        cx.request_paint();
    }

    fn scroll_offset(&self) -> Option<Vec2> {
        Some(self.scrolling.offset(&self.editor))
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        layout::preferred_size(view, max_width, &self.editor, &self.settings, &mut self.validation)
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        layout::baseline(view, height, &self.editor, &self.settings, &mut self.validation)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let rows = self.place_rows(view);
        let (has_error, has_menu) = (self.error().is_some(), self.menu.has_focus(view));
        let painter = FieldPainter::new(
            view,
            &self.editor,
            &self.settings,
            &self.layout,
            has_error,
            has_menu,
        );
        painter.paint_box(view, canvas, &mut self.validation);
        if let Some(adornments) = self.layout.adornments() {
            adornments.paint(view, canvas, &self.settings, self.buttons, painter.look().state);
        }
        self.scrolling.synced(&self.editor, &self.layout).paint(view, canvas);
        painter.paint_text(view, canvas, &rows, &mut self.placeholder);
        if self.has_caret(view) && self.blink.is_visible() && !rows.is_empty() {
            painter.paint_caret(view, canvas);
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        access::describe_field(description, self.kind(), &self.settings, self.error());
        self.place_rows(view);
        self.scrolling.synced(&self.editor, &self.layout).describe(description);
        self.accessible_text.describe(
            view,
            description,
            &self.editor,
            &self.layout,
            &self.settings,
        );
        description.add_action(Action::ShowContextMenu);
        if let Some(adornments) = self.layout.adornments() {
            adornments.describe(view, description, &self.settings);
        }
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        let height = (size.height - self.layout.message_height()).max(0.0);
        theme
            .appearance(self.settings.part(), PartState::ANY)
            .outline(Size { height, ..size }.to_rect())
    }

    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        let is_off_text = point.y > self.layout.frame().y1 || self.is_on_button(point);
        let off_bar = if is_off_text { CursorIcon::Default } else { CursorIcon::Text };
        self.scrolling.cursor(point).or(Some(off_bar))
    }

    fn ime_area(&self) -> Option<Rect> {
        // A caret that is scrolled out of sight must not take the candidate list with it.
        let caret = self.layout.caret();
        let origin = self.layout.nearest_in_text(caret.origin());
        let is_wanted =
            input_method::is_wanted(self.kind(), self.settings.read_only, Platform::THIS);
        is_wanted.then(|| caret.with_origin(origin))
    }
}

impl TextInput {
    /// Says whether the event was the field's.
    fn handle(&mut self, cx: &mut Context, event: &Event) -> bool {
        match event {
            Event::KeyDown(_) | Event::ScrollTo(_) | Event::Access(_) => self.arrange(cx),
            Event::PointerDown(_) => _ = self.place_rows(cx),
            Event::LaidOut => {
                self.arrange(cx);
                self.validation.update_tooltip(cx, self.layout.message_height() > 0.0);
            }
            _ => {}
        }
        let scroll = offset_of(&self.editor);
        self.press_buttons(cx, event)
            || self.scrolling.event(cx, event, &mut self.editor, &self.layout)
            || self.use_menu(cx, event)
            || self.select_by_pointer(cx, event)
            || self.edit(cx, event)
            || offset_of(&self.editor) != scroll
    }

    /// A touch may turn out to be a scroll, so the keyboard on screen waits for the finger to lift.
    fn ask_for_keyboard(&self, cx: &mut Context, event: &Event) {
        let asks = match event {
            Event::FocusGained => !cx.ui().is_pointer_down(cx.id()),
            Event::PointerUp(pointer) => cx.has_pointer() && !self.is_on_button(pointer.origin),
            _ => false,
        };
        if asks && !self.settings.read_only && cx.ui().has_focus(cx.id()) {
            let (is_secret, is_multi_line) = (self.editor.is_secret(), self.editor.is_multi_line());
            KeyboardRequest { kind: self.keyboard(), is_secret, is_multi_line }.send(cx);
        }
    }

    /// Keeps the handles at the ends of the selection. They appear when a finger has made it.
    fn place_handles(&mut self, cx: &mut Context, is_pointed: bool) {
        let is_touched = is_pointed && cx.ui().last_device() == InputDevice::Touch;
        if !is_touched && !self.handles.are_showing() {
            return;
        }
        if self.selection().is_empty() || !self.menu.keeps_focus(cx) {
            return self.handles.remove(cx);
        }
        self.place_rows(cx);
        self.handles.place(cx, &mut self.editor, &self.layout);
    }

    /// Says whether the event was for a button at the field's end.
    fn press_buttons(&mut self, cx: &mut Context, event: &Event) -> bool {
        // While an input method is composing, Escape is its own.
        let placed = self.layout.adornments().filter(|_| self.editor.preedit().is_none());
        match placed.map_or(ButtonOutcome::Ignored, |placed| self.buttons.event(cx, event, placed))
        {
            ButtonOutcome::Ignored => return false,
            ButtonOutcome::Handled => {}
            ButtonOutcome::Pressed(Button::Own) => cx.emit(Clicked),
            ButtonOutcome::Pressed(Button::Clear) => {
                self.editor.replace(0..self.text().len(), "", EditKind::Whole);
            }
        }
        true
    }

    /// Says whether the event opened the context menu, or came from it.
    fn use_menu(&mut self, cx: &mut Context, event: &Event) -> bool {
        if let Event::Emitted { source, event } = event
            && let Some(&outcome) = event.downcast_ref().filter(|_| self.menu.is(*source))
        {
            if let Some(command) = self.menu.answer(cx, outcome) {
                keyboard::run(cx, command, &mut self.editor, &self.settings);
            }
            if self.session.has_focus() && !self.menu.keeps_focus(cx) {
                self.end_edit(cx, Ending::FocusMoved);
            }
            return true;
        }
        let caret = self.layout.caret();
        let under_caret = self.layout.nearest_in_text(Point::new(caret.x0, caret.y1));
        let asked =
            FieldMenu::asked_for(event, under_caret).filter(|_| self.editor.preedit().is_none());
        let Some(point) = asked else { return false };
        // A field that gains the focus only now must not select all of its text under the menu.
        self.session.begin();
        self.drag = None;
        let is_by_key = matches!(event, Event::KeyDown(_) | Event::Access(_));
        self.menu.open(cx, point, is_by_key, &self.editor, &self.settings);
        true
    }

    /// Says whether the event was for a click or a drag that selects text.
    fn select_by_pointer(&mut self, cx: &mut Context, event: &Event) -> bool {
        match (event, &mut self.drag) {
            (Event::PointerDown(pointer), _) if pointer.is_primary() => {
                self.drag = SelectionDrag::begin(cx, pointer, &mut self.editor, &self.layout);
            }
            (Event::PointerDown(pointer), _) => {
                let is_middle = pointer.button == Some(PointerButton::Middle);
                let pastes =
                    is_middle && !self.settings.read_only && cx.ui_mut().clipboard().has_primary();
                if is_middle && !pastes {
                    return false;
                }
                place_caret(cx, pointer.position, &mut self.editor, &self.layout, !pastes);
                if pastes {
                    cx.request_primary_paste();
                }
            }
            // The selection follows from the first pixel, before the move counts as a gesture.
            (Event::PointerMoved(pointer), Some(drag)) => drag.move_to(pointer.position),
            // A finger that rests while it selects is not making a long press for an ancestor.
            (Event::Frame | Event::Gesture(Gesture::Hold, _), Some(_)) => {}
            (Event::PointerCancelled, Some(_)) => self.drag = None,
            // A finger's two taps land too far apart to count as a double click.
            (Event::Gesture(Gesture::DoubleTap, pointer), None)
                if pointer.kind == PointerKind::Touch
                    && pointer.clicks == 1
                    && self.editor.preedit().is_none() =>
            {
                let point = self.layout.in_view(pointer.position);
                let word = self.editor.unit_at(cx.fonts(), point, Unit::Word);
                self.editor.select(word);
            }
            (Event::Emitted { event, .. }, _) => match event.downcast_ref::<HandleDragged>() {
                Some(dragged) => dragged.select(cx, &mut self.editor, &self.layout),
                None => return false,
            },
            (Event::PointerUp(_), _) if cx.has_pointer() => {
                if self.drag.take().is_some() {
                    keyboard::offer_selection(cx, &self.editor);
                }
            }
            _ => return false,
        }
        if let Some(drag) = &self.drag {
            drag.extend(cx, &mut self.editor, &self.layout, &mut self.scrolling);
        }
        true
    }

    /// Says whether the event was for the text, the selection or the caret.
    fn edit(&mut self, cx: &mut Context, event: &Event) -> bool {
        match event {
            Event::KeyDown(press) => return self.key_down(cx, press),
            Event::Ime(ime) => self.input_method.receive(ime, &mut self.editor, &self.settings),
            // An empty clipboard must not delete the selection.
            Event::Paste(text) if !text.is_empty() => {
                return keyboard::enter(&mut self.editor, &self.settings, text, EditKind::Whole);
            }
            Event::Frame if self.validation.is_due() => {
                self.validation.validate_after_press(cx, self.editor.text())
            }
            Event::Access(request) => {
                let is_served =
                    self.accessible_text.serve(request, &mut self.editor, &self.settings);
                if is_served && request.action == Action::SetTextSelection {
                    self.session.keep_selection();
                }
                return is_served;
            }
            Event::FocusGained => {
                self.validation.cancel_due();
                self.input_method.reset();
                if self.session.begin() && cx.shows_focus() && !self.editor.is_multi_line() {
                    self.editor.select_all();
                }
            }
            Event::FocusLost | Event::MotionChanged if self.menu.keeps_focus(cx) => {}
            Event::Alarm => {
                self.blink.toggle(cx);
                return false;
            }
            _ => return false,
        }
        true
    }

    fn key_down(&mut self, cx: &mut Context, press: &KeyPress) -> bool {
        // A key that types by itself shows that the input method has nothing more to send.
        if press.typed_text().is_some() && self.editor.preedit().is_none() {
            self.input_method.reset();
        }
        match keyboard::key_down(cx, press, &mut self.editor, &self.settings) {
            KeyOutcome::Ignored => return false,
            KeyOutcome::Handled => {}
            KeyOutcome::Submit => self.end_edit(cx, Ending::Enter),
        }
        self.drag = None;
        self.scrolling.stop();
        true
    }

    /// Commits what is being composed, checks the text and tells the app. Every edit ends here.
    fn end_edit(&mut self, cx: &mut Context, ending: Ending) {
        let revision = self.editor.revision();
        self.input_method.commit(&mut self.editor, &self.settings);
        self.report_changes_since(cx, revision);
        if ending == Ending::Enter {
            if self.validate() { cx.emit(Submitted) } else { cx.emit(Rejected) }
        }
        if ending == Ending::FocusMoved && !self.editor.is_multi_line() {
            self.editor.show_start();
        }
        if self.session.end_edit(ending) {
            self.validation.validate_after_press(cx, self.editor.text());
            cx.emit(FocusLeft);
        }
    }

    fn forget(&mut self, cx: &mut Context) {
        self.editor.select(Selection::default());
        (self.drag, self.input_method) = Default::default();
        self.session.abandon();
        if self.settings.read_only {
            return;
        }
        // A control that has the field as a part decides for itself what becomes of its value.
        if !self.text().is_empty() && !cx.ui().is_part(cx.id()) {
            cx.emit(Changed);
        }
        self.editor.set_text("");
        self.validation.clear_error();
    }

    fn report_changes_since(&mut self, cx: &mut Context, revision: u64) {
        if self.editor.revision() != revision {
            self.text_changed();
            self.session.note_edit();
            cx.emit(Changed);
        }
    }

    fn arrange(&mut self, view: &mut View) {
        self.layout.arrange(view, &mut self.editor, &self.settings, &mut self.validation);
    }

    /// Brings the layout, the scroll position and the caret up to date, and gives the rows that show.
    pub(super) fn place_rows(&mut self, view: &mut View) -> Vec<Row> {
        self.arrange(view);
        self.layout.place_rows(view, &mut self.editor)
    }

    pub(super) fn has_caret(&self, view: &View) -> bool {
        let is_hidden = self.editor.preedit().is_some_and(|preedit| preedit.cursor.is_none());
        view.is_focused() && self.selection().is_empty() && !is_hidden
    }
}
