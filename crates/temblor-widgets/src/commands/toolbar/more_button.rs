use temblor_core::accesskit::{self, HasPopup, Role};
use temblor_core::paint::{Canvas, RoundedRect, Size};
use temblor_core::{
    Anchor, Behavior, Context, Description, Event, Handle, Key, NodeId, PartState, Side, Theme,
    View, Widget,
};

use crate::overlays::menu::{Items, MenuPopup, Outcome};
use crate::{Action, Icon, MenuItem, part, phrase};

/// The button at the end of a toolbar, which opens a menu of the actions that do not fit.
pub(super) struct MoreButton {
    /// The actions, with `None` for each separator.
    entries: Vec<Option<Handle<Action>>>,
    items: Items<()>,
    popup: Option<Handle<MenuPopup>>,
}

impl MoreButton {
    pub(super) fn new() -> Self {
        Self { entries: Vec::new(), items: Items::new([]), popup: None }
    }

    pub(super) fn side(theme: &Theme) -> f64 {
        theme.appearance(part::TOOL_BUTTON, PartState::ICON_ONLY).size.height
    }

    pub(super) fn entries(&self) -> &[Option<Handle<Action>>] {
        &self.entries
    }

    pub(super) fn set_entries(&mut self, entries: Vec<Option<Handle<Action>>>) {
        let item = |entry: &Option<_>| entry.map_or_else(MenuItem::separator, MenuItem::action);
        (self.items.list, self.entries) = (entries.iter().map(item).collect(), entries);
    }

    fn open(&mut self, cx: &mut Context) {
        if self.popup.is_some() {
            return;
        }
        let popup = MenuPopup::menu(self.items.rows_for(cx));
        let (id, anchor) = (cx.id(), Anchor::Beside(Side::Bottom, cx.theme().spacing.tiny));
        let ui = cx.ui_mut();
        let popup = if ui.is_focus_visible(id) { popup.highlighting_first() } else { popup };
        self.popup = MenuPopup::open(ui, id, popup.anchored(anchor));
        cx.request_paint();
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(popup) = self.popup.take() {
            cx.ui_mut().remove(popup);
            cx.request_paint();
        }
    }
}

impl Widget for MoreButton {
    fn behavior(&self) -> Behavior {
        Behavior::BUTTON | Behavior::LEAVES_FOCUS | Behavior::MIRRORS
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(popup) = self.popup {
            let rows = self.items.rows_for(cx);
            match cx.ui_mut().get_mut(popup) {
                Some(popup) if !rows.is_empty() => popup.set_rows(rows),
                _ => self.close(cx),
            }
        }
        // The toolbar keeps room for this button only while there is a menu, and the room that a
        // widget reserves is read again only after its update.
        let toolbar = cx.parent();
        cx.ui_mut().request_update(toolbar);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Activate if self.popup.is_some() => self.close(cx),
            Event::Activate => self.open(cx),
            Event::KeyDown(press) if press.key == Key::Down => {
                self.open(cx);
                cx.consume();
            }
            Event::Access(request) if request.action == accesskit::Action::Expand => self.open(cx),
            Event::Access(request) if request.action == accesskit::Action::Collapse => {
                self.close(cx);
            }
            Event::Emitted { event, .. } => {
                let Some(&outcome) = event.downcast_ref::<Outcome>() else { return };
                cx.consume();
                if !matches!(outcome, Outcome::Previous | Outcome::Next) {
                    self.close(cx);
                }
                if let Outcome::Picked(key) = outcome {
                    self.items.choose(cx, key);
                }
            }
            _ => {}
        }
    }

    fn child_removed(&mut self, child: NodeId) {
        self.popup.take_if(|popup| popup.id() == child);
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let side = Self::side(&view.theme());
        Size::new(side, side)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let state = view.part_state() | PartState::ICON_ONLY;
        let state = state.with(PartState::OPEN, self.popup.is_some());
        let look = view.appearance(part::TOOL_BUTTON, state);
        look.paint(canvas, view.rect());
        Icon::More.paint(view, canvas, view.rect(), look.color);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::TOOL_BUTTON, PartState::ICON_ONLY).outline(size.to_rect())
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Button);
        description.set_label(view.translate(phrase::MORE_ACTIONS, &[]));
        description.set_has_popup(HasPopup::Menu);
        description.set_expanded(self.popup.is_some());
    }
}
