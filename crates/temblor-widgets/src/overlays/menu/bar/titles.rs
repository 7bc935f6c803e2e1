//! All of a menu bar that does not depend on the type of its commands.

use temblor_core::accesskit::Action;
use temblor_core::paint::{Point, Rect};
use temblor_core::{
    Anchor, Context, Event, Gesture, Handle, Key, Modifiers, NodeId, PointerKind, Shortcut, Side,
};

use crate::overlays::menu::{MenuPopup, Outcome, Row, wait_for_edits};

#[derive(Default)]
pub(super) struct Titles {
    pub rows: Vec<Row>,
    /// As of the last layout.
    pub places: Vec<Rect>,
    /// The title that the keys act on, and whose menu is open if one is.
    pub current: usize,
    pub hovered: Option<usize>,
    popup: Option<Handle<MenuPopup>>,
    /// The key of a title that was pressed, while an edit elsewhere is being committed.
    chosen: Option<usize>,
}

impl Titles {
    pub(super) fn is_open(&self) -> bool {
        self.popup.is_some()
    }

    pub(super) fn set_rows(&mut self, cx: &mut Context, mut rows: Vec<Row>) {
        rows.retain(|row| !row.separator);
        if rows == self.rows {
            return;
        }
        let former = std::mem::replace(&mut self.rows, rows);
        self.place(cx);
        let current = Row::follow(&former, self.current, &self.rows);
        self.current = current.unwrap_or(self.current.min(self.rows.len().saturating_sub(1)));
        let open = current.map(|title| &self.rows[title]).filter(|row| row.is_choosable());
        let popup = self.popup.and_then(|popup| cx.ui_mut().get_mut(popup));
        match (popup, open.and_then(|row| row.submenu.clone())) {
            (Some(popup), Some(rows)) => popup.set_rows(rows),
            _ => self.close(cx),
        }
        let (id, ui) = (cx.id(), cx.ui_mut());
        ui.unbind(id);
        let of_items = Row::shortcuts(&self.rows).into_iter().map(|(shortcut, _)| shortcut);
        let of_titles = self.rows.iter().filter_map(mnemonic).chain([Key::F(10).into()]);
        of_items.chain(of_titles).for_each(|shortcut| ui.bind(id, shortcut));
        cx.request_layout();
    }

    /// Gives the key of the item that the event chose, if any.
    pub(super) fn event(&mut self, cx: &mut Context, event: &Event) -> Option<usize> {
        match event {
            Event::LaidOut => {
                self.place(cx);
                if let Some(popup) = self.popup {
                    let anchor = self.anchor(cx);
                    MenuPopup::move_to(cx.ui_mut(), popup, anchor);
                }
            }
            Event::PointerDown(pointer) if pointer.is_primary() => {
                cx.consume();
                let was_open = self.is_open().then_some(self.current);
                self.close(cx);
                let title = self.title_at(pointer.position).filter(|&it| Some(it) != was_open)?;
                self.press(cx, title);
            }
            // A finger comes onto a title only to press it, and must not find its menu open.
            Event::PointerMoved(pointer) if pointer.kind == PointerKind::Mouse => {
                self.hover(cx, self.title_at(pointer.position));
            }
            // A menu that is too tall to fit below its title covers it. Only a drag reaches the rows, so
            // that a click on the title picks nothing.
            Event::Gesture(Gesture::DragStart(_), _) if cx.has_pointer() && self.is_open() => {
                cx.consume()
            }
            Event::Gesture(Gesture::Drag, pointer) => MenuPopup::relay(cx, pointer.position, false),
            Event::Gesture(Gesture::DragEnd { .. }, pointer) => {
                MenuPopup::relay(cx, pointer.position, true)
            }
            Event::Alarm => return self.chosen.take(),
            Event::PointerLeft => self.hover(cx, None),
            Event::KeyDown(press) if press.modifiers.is_empty() => {
                self.key_down(cx, press.key);
            }
            Event::Shortcut(pressed) => {
                let mut shortcuts = Row::shortcuts(&self.rows).into_iter();
                if let Some((_, key)) = shortcuts.find(|(shortcut, _)| shortcut == pressed) {
                    return Some(key);
                }
                let opens = |row: &Row| mnemonic(row) == Some(*pressed);
                let first = self.rows.iter().position(Row::is_choosable);
                let first = first.filter(|_| *pressed == Key::F(10).into());
                let title = self.rows.iter().position(opens).or(first)?;
                self.press_by_key(cx, title);
            }
            Event::Access(request) => match (request.action, request.part) {
                (Action::Click | Action::Expand, Some(part)) => {
                    let title = self.rows.iter().position(|row| row.key as u64 == part)?;
                    self.press_by_key(cx, title);
                }
                (Action::Collapse, _) => self.close(cx),
                _ => {}
            },
            Event::Emitted { source, event } if self.popup.map(Handle::id) == Some(*source) => {
                match *event.downcast_ref()? {
                    Outcome::Picked(key) => {
                        self.close(cx);
                        return Some(key);
                    }
                    Outcome::Dismissed | Outcome::Abandoned => self.close(cx),
                    Outcome::Previous => self.go_sideways(cx, self.rows.len() - 1),
                    Outcome::Next => self.go_sideways(cx, 1),
                }
            }
            _ => {}
        }
        None
    }

    fn key_down(&mut self, cx: &mut Context, key: Key) {
        let presses = matches!(key, Key::Down | Key::Enter | Key::Space);
        match key {
            Key::Left => self.go_sideways(cx, self.rows.len().saturating_sub(1)),
            Key::Right => self.go_sideways(cx, 1),
            _ if presses => {}
            _ => return,
        }
        cx.consume();
        if presses {
            self.press_by_key(cx, self.current);
        }
    }

    fn title_at(&self, point: Point) -> Option<usize> {
        self.places.iter().position(|place| place.contains(point))
    }

    fn hover(&mut self, cx: &mut Context, title: Option<usize>) {
        if std::mem::replace(&mut self.hovered, title) == title {
            return;
        }
        cx.request_paint();
        let other = |&title: &usize| title != self.current && has_menu(&self.rows[title]);
        if let Some(title) = title.filter(other).filter(|_| self.is_open()) {
            self.press(cx, title);
        }
    }

    /// Goes round by `stride` titles at a time, to the next that can be used.
    fn go_sideways(&mut self, cx: &mut Context, stride: usize) {
        let count = self.rows.len();
        let mut onward = (1..=count).map(|steps| (self.current + steps * stride) % count);
        let usable = if self.is_open() { has_menu } else { Row::is_choosable };
        self.current = onward.find(|&title| usable(&self.rows[title])).unwrap_or(self.current);
        cx.request_paint();
        if self.is_open() {
            self.press_by_key(cx, self.current);
        }
    }

    fn press_by_key(&mut self, cx: &mut Context, title: usize) {
        self.open(cx, title, MenuPopup::highlighting_first);
    }

    fn press(&mut self, cx: &mut Context, title: usize) {
        self.open(cx, title, std::convert::identity);
    }

    fn open(&mut self, cx: &mut Context, title: usize, prepare: fn(MenuPopup) -> MenuPopup) {
        self.close(cx);
        let Some(row) = self.rows.get(title).filter(|row| row.is_choosable()) else { return };
        self.current = title;
        let Some(rows) = row.submenu.clone() else {
            self.chosen = Some(row.key);
            return wait_for_edits(cx);
        };
        let (id, popup) = (cx.id(), prepare(MenuPopup::menu(rows)).anchored(self.anchor(cx)));
        // The menu is about to take the focus, and its commands must see what was being typed.
        cx.ui_mut().commit_edits(id);
        self.popup = MenuPopup::open(cx.ui_mut(), id, popup);
        cx.request_paint();
    }

    /// Where the current title's menu goes.
    fn anchor(&self, cx: &Context) -> Anchor {
        let place = self.places[self.current].inflate(0.0, cx.theme().spacing.tiny / 2.0);
        Anchor::Against(Side::Bottom, place)
    }

    pub(super) fn child_removed(&mut self, child: NodeId) {
        self.popup.take_if(|popup| popup.id() == child);
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(popup) = self.popup.take() {
            cx.ui_mut().remove(popup);
            cx.request_paint();
        }
    }
}

fn has_menu(row: &Row) -> bool {
    row.is_choosable() && row.submenu.is_some()
}

fn mnemonic(row: &Row) -> Option<Shortcut> {
    let initial = row.label.chars().next().filter(|_| has_menu(row))?.to_lowercase().next()?;
    Some(Shortcut::new(Modifiers::ALT, Key::Character(initial)))
}
