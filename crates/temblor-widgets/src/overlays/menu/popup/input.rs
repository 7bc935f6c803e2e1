//! How an open menu answers the pointer, the keys and screen readers.

use std::convert::identity;
use std::time::Duration;

use temblor_core::accesskit::Action;
use temblor_core::paint::Point;
use temblor_core::{AccessRequest, Context, Event, Key, KeyPress};

use super::{MenuPopup, Outcome, Row};

/// How long the pointer rests on a row before submenus follow it. Until then, it may cross other
/// rows on its way to the one that is open.
const SUBMENU_DELAY: Duration = Duration::from_millis(200);

impl MenuPopup {
    pub(super) fn input(&mut self, cx: &mut Context, event: &Event) {
        let is_scrolling = self.scrolling(cx, |scroller, cx| scroller.event(cx, event));
        match event {
            Event::Wheel(wheel) => self.point_at(cx, wheel.position),
            Event::Gesture(..) if is_scrolling => self.highlight(cx, None),
            _ if is_scrolling => {}
            Event::PointerDown(pointer) => {
                self.press_is_stale = false;
                self.point_at(cx, pointer.position);
            }
            // A move that is consumed cannot become a swipe.
            Event::PointerMoved(pointer) => return self.point_at(cx, pointer.position),
            Event::PointerUp(pointer) if cx.has_pointer() => self.release_at(cx, pointer.position),
            Event::PointerLeft => {
                cx.set_alarm(None);
                self.highlight(cx, self.submenu.map(|(index, _)| index));
            }
            Event::Alarm => self.open_submenu(cx, identity),
            Event::KeyDown(press) => self.key_down(cx, press),
            Event::Access(request) if request.part.is_some() => self.access(cx, request),
            _ => return,
        }
        cx.consume();
    }

    pub(super) fn point_at(&mut self, cx: &mut Context, point: Point) {
        let (id, index) = (cx.id(), self.row_at(cx, point));
        if index != self.highlighted {
            self.highlight(cx, index);
            let due = cx.now() + SUBMENU_DELAY;
            cx.set_alarm((!self.is_list).then_some(due));
        }
        if !cx.ui().has_focus(id) {
            cx.ui_mut().focus(id);
        }
    }

    pub(super) fn release_at(&mut self, cx: &mut Context, point: Point) {
        let is_stale = std::mem::take(&mut self.press_is_stale);
        match self.row_at(cx, point).filter(|_| !is_stale) {
            Some(index) if self.rows[index].submenu.is_some() => {
                self.highlight(cx, Some(index));
                self.open_submenu(cx, identity);
            }
            Some(index) => self.choose(cx, index),
            None => {}
        }
    }

    fn key_down(&mut self, cx: &mut Context, press: &KeyPress) {
        cx.set_alarm(None);
        let now = cx.ui().real_time();
        if let Some(text) = self.type_ahead.text_of(press, now) {
            let label_of = |index: usize| {
                Some(&self.rows[index]).filter(|row| row.is_choosable()).map(|row| &row.label)
            };
            let found =
                self.type_ahead.find(text, now, self.highlighted, self.rows.len(), label_of);
            if let Some(index) = found {
                self.go_to(cx, index);
            }
            return;
        }
        let has_submenu = |index: usize| self.rows[index].submenu.is_some();
        match (press.key, self.highlighted) {
            (Key::Enter | Key::Space, Some(index)) if !press.repeat => self.choose(cx, index),
            (Key::Right, Some(index)) if has_submenu(index) => self.choose(cx, index),
            (Key::Right, _) => cx.emit(Outcome::Next),
            (Key::Left, _) => cx.emit(Outcome::Previous),
            (Key::Tab | Key::F(10), _) => cx.emit(Outcome::Abandoned),
            (key, _) => {
                let page = (cx.size().height / Row::height(&cx.theme())) as usize;
                if let Some(index) = self.row_after(key, page.saturating_sub(1).max(1)) {
                    self.go_to(cx, index);
                }
            }
        }
    }

    /// The row that a key moves to. The arrows go round a menu, and stop at the ends of a list.
    fn row_after(&self, key: Key, page: usize) -> Option<usize> {
        let mut all = (0..self.rows.len()).filter(|&index| self.rows[index].is_choosable());
        let here = self.highlighted;
        let mut below = all.clone().filter(|&index| here.is_none_or(|here| index > here));
        let mut above = all.clone().rev().filter(|&index| here.is_none_or(|here| index < here));
        match key {
            Key::Down => below.next().or(all.next().filter(|_| !self.is_list)),
            Key::Up => above.next().or(all.next_back().filter(|_| !self.is_list)),
            Key::PageDown => below.take(page).last(),
            Key::PageUp => above.take(page).last(),
            Key::Home => all.next(),
            Key::End => all.next_back(),
            _ => None,
        }
    }

    fn access(&mut self, cx: &mut Context, request: &AccessRequest) {
        let is_meant = |row: &Row| Some(row.key as u64) == request.part && row.is_choosable();
        let Some(index) = self.rows.iter().position(is_meant) else { return };
        match request.action {
            Action::Click | Action::Expand => self.choose(cx, index),
            Action::Collapse => self.close_submenu(cx),
            Action::Focus | Action::ScrollIntoView => self.go_to(cx, index),
            _ => {}
        }
    }
}
