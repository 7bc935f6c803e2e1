use temblor_core::accesskit::Action;
use temblor_core::paint::Point;
use temblor_core::{
    Anchor, Behavior, Context, Description, Emits, Event, Gesture, Handle, KeyPress, PointerButton,
    View, Widget, properties,
};

use super::{Chosen, Items, MenuItem, MenuPopup, Outcome, Row, wait_for_edits};
use crate::overlays::is_out_of_reach;

/// A menu for its parent, opened by a right click, a long press, the Menu key or Shift+F10.
///
/// It is a decorator. It emits [`Opening`] in time for its items to be changed, and [`Chosen`].
/// Its shortcuts work while the focus is in the parent.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let file = ui.add(ui.root(), Label::new("notes.txt"));
/// let items = [MenuItem::new("Rename", "rename"), MenuItem::new("Delete", "delete")];
/// let menu = ui.add(file, ContextMenu::new(items));
/// ui.on(menu, |_ui, Chosen(command): &Chosen<&str>| println!("{command}"));
/// ```
#[must_use]
pub struct ContextMenu<C> {
    items: Items<C>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Closed,

    /// The handlers of `Opening` are having their turn.
    Opening(Point),
    /// The item with this key was chosen by its shortcut, and edits are being committed.
    Choosing(usize),
    Open(Handle<MenuPopup>),
    /// The user has done something with the popup, which the next update acts on.
    Answered(Handle<MenuPopup>, Outcome),
}

/// A [`ContextMenu`] is about to open at this point of its parent. With no items, it will not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening(pub Point);

impl ContextMenu<()> {
    /// A menu of [`Action`](crate::Action)s, with a line between the groups.
    pub fn actions(groups: &[&[Handle<crate::Action>]]) -> Self {
        Self::new(MenuItem::actions("", groups).items)
    }
}

#[properties]
impl<C: Clone + PartialEq + 'static> ContextMenu<C> {
    /// A menu of these items.
    pub fn new(items: impl IntoIterator<Item = MenuItem<C>>) -> Self {
        Self { items: Items::new(items), state: State::Closed }
    }

    /// Its items.
    #[property(nothing, field = items.list, no_builder)]
    pub fn items(&self) -> &[MenuItem<C>];

    /// Its items, to change.
    pub fn items_mut(&mut self) -> &mut Vec<MenuItem<C>> {
        &mut self.items.list
    }

    /// The item with this command, at any depth.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[track_caller]
    pub fn item(&self, command: &C) -> &MenuItem<C> {
        self.items.get(command)
    }

    /// As [`item`](Self::item), to change.
    #[track_caller]
    pub fn item_mut(&mut self, command: &C) -> &mut MenuItem<C> {
        self.items.get_mut(command)
    }

    /// Whether it is on the screen.
    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open(_))
    }

    fn commit_edits_before(&mut self, cx: &mut Context, state: State) {
        self.close(cx);
        self.state = state;
        wait_for_edits(cx);
    }

    fn begin_opening(&mut self, cx: &mut Context, point: Point) {
        // Whoever has the pointer will not hear of its release.
        cx.capture_pointer();
        cx.consume();
        self.commit_edits_before(cx, State::Opening(point));
        cx.emit(Opening(point));
    }

    /// With no pointer to go by, it opens on the focused widget, or else on the parent.
    fn begin_opening_at_focus(&mut self, cx: &mut Context) {
        let (ui, parent) = (cx.ui(), cx.parent());
        let node = ui.focused(parent).filter(|&node| ui.is_within(node, parent)).unwrap_or(parent);
        self.begin_opening(cx, ui.to_window(parent).inverse() * ui.window_bounds(node).center());
    }

    fn open(&mut self, cx: &mut Context, point: Point) {
        self.state = State::Closed;
        let rows = self.items.rows_for(cx);
        if rows.is_empty() {
            return;
        }
        let (popup, parent, ui) = (MenuPopup::menu(rows), cx.parent(), cx.ui_mut());
        let popup = if ui.is_focus_visible(parent) { popup.highlighting_first() } else { popup };
        let Some(popup) = MenuPopup::open(ui, parent, popup.anchored(Anchor::At(point))) else {
            return;
        };
        self.state = State::Open(popup);
        // The popup is its sibling, whose events do not pass this way.
        let id = cx.id();
        cx.ui_mut().on(popup, move |ui, outcome: &Outcome| {
            if let Some(menu) = ui.downcast::<Self>(id) {
                ui[menu].state = State::Answered(popup, *outcome);
            }
        });
    }

    fn close(&mut self, cx: &mut Context) {
        cx.set_alarm(None);
        if let State::Open(popup) = std::mem::replace(&mut self.state, State::Closed) {
            cx.ui_mut().remove(popup);
        }
    }

    fn key_down(&mut self, cx: &mut Context, press: &KeyPress) {
        if super::is_menu_key(press) {
            return self.begin_opening_at_focus(cx);
        }
        let shortcuts = Row::shortcuts(&self.items.rows());
        if let Some(&(_, key)) = shortcuts.iter().find(|(shortcut, _)| shortcut.matches(press)) {
            self.commit_edits_before(cx, State::Choosing(key));
            cx.consume();
        }
    }
}

impl<C: Clone + PartialEq + 'static> Emits<Chosen<C>> for ContextMenu<C> {}
impl<C: Clone + PartialEq + 'static> Emits<Opening> for ContextMenu<C> {}

impl<C: Clone + PartialEq + 'static> Widget for ContextMenu<C> {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn update(&mut self, cx: &mut Context) {
        if let State::Answered(popup, outcome) = self.state {
            self.state = State::Open(popup);
            if !matches!(outcome, Outcome::Previous | Outcome::Next) {
                self.close(cx);
            }
            if let Outcome::Picked(key) = outcome {
                self.items.choose(cx, key);
            }
        } else if let State::Open(popup) = self.state {
            let rows = self.items.rows_for(cx);
            match cx.ui_mut().get_mut(popup) {
                Some(popup) if !rows.is_empty() => popup.set_rows(rows),
                _ => self.close(cx),
            }
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match (event, self.state) {
            // On release, so that the parent has seen the press and can select what is under it.
            (Event::PointerUp(pointer), _) if pointer.button == Some(PointerButton::Secondary) => {
                self.begin_opening(cx, pointer.position);
            }
            (Event::Gesture(Gesture::LongPress, pointer), _) => {
                self.begin_opening(cx, pointer.origin)
            }
            (Event::Alarm, State::Opening(point)) => self.open(cx, point),
            (Event::Alarm, State::Choosing(key)) => {
                self.state = State::Closed;
                self.items.choose(cx, key);
            }

            (Event::KeyDown(press), _) => self.key_down(cx, press),
            (Event::Access(request), _) if request.action == Action::ShowContextMenu => {
                self.begin_opening_at_focus(cx);
            }
            (Event::StateChanged, _) if is_out_of_reach(cx) => self.close(cx),
            (Event::Detached, _) => self.close(cx),
            _ => {}
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.add_action(Action::ShowContextMenu);
    }
}
