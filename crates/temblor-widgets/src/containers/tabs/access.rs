//! What screen readers know of tabs, and can ask of them.

use temblor_core::accesskit::{Action, ActionData, CustomAction, Node, Role};
use temblor_core::{AccessRequest, Context, Description, NodeId, View};

use super::{Tab, Tabs};
use crate::phrase;

/// The part that holds the tabs.
const TAB_LIST: u64 = u64::MAX;
/// The ids of the actions that move a tab, out of the way of those that other widgets and apps use.
const MOVE_BACK: i32 = 0x7461_0001;
const MOVE_ON: i32 = 0x7461_0002;

/// A tab's part goes by its page, so that a request finds it after tabs have moved.
fn tab_key(page: NodeId) -> u64 {
    Description::id_of(page).0
}

/// The key of its button. No node's id has this bit.
fn close_key(page: NodeId) -> u64 {
    tab_key(page) | 1 << 63
}

impl Tabs {
    pub(super) fn serve(&mut self, cx: &mut Context, request: &AccessRequest) {
        let page_with = |key: fn(NodeId) -> u64| {
            let mut open = self.strip.tabs.iter().filter(|tab| tab.enabled).map(|tab| tab.page);
            open.find(|&page| Some(key(page)) == request.part)
        };
        let (page, closed) = (page_with(tab_key), page_with(close_key));
        match (request.action, request.data) {
            (Action::Click, _) if closed.is_some() => self.request_close(cx, closed),
            (Action::Click, _) => self.choose(cx, page),
            (_, Some(&ActionData::CustomAction(MOVE_BACK))) => self.request_step(cx, page, -1),
            (_, Some(&ActionData::CustomAction(MOVE_ON))) => self.request_step(cx, page, 1),
            _ => {}
        }
    }

    pub(super) fn describe_strip(&self, view: &View, description: &mut Description) {
        let mut list = Node::new(Role::TabList);
        list.set_size_of_set(self.strip.tabs.len());
        for (position, tab) in self.strip.tabs.iter().enumerate() {
            let (mut part, key) = (Node::new(Role::Tab), tab_key(tab.page));
            part.set_label(tab.title.text());
            part.set_position_in_set(position);
            part.set_selected(self.page == Some(tab.page));
            if tab.enabled {
                part.add_action(Action::Click);
                self.offer_moves(view, position, &mut part);
                self.describe_close_button(view, tab, &mut part, description);
            } else {
                part.set_disabled();
            }
            if self.page == Some(tab.page) {
                part.push_controlled(Description::id_of(tab.page));
                let id = description.part_id(key);
                description.set_active_descendant(id);
            }
            let area = self.strip.on_screen(tab.area);
            list.push_child(description.add_nested_part(key, area, part));
        }
        description.add_part(TAB_LIST, self.strip.area, list);
    }

    fn offer_moves(&self, view: &View, position: usize, part: &mut Node) {
        let moves = [
            (MOVE_BACK, phrase::MOVE_TAB_BACK, position > 0),
            (MOVE_ON, phrase::MOVE_TAB_ON, position + 1 < self.strip.tabs.len()),
        ];
        for (id, words, _) in moves.into_iter().filter(|&(.., can)| can && self.reorderable) {
            part.add_action(Action::CustomAction);
            part.push_custom_action(CustomAction { id, description: view.translate(words, &[]) });
        }
    }

    fn describe_close_button(
        &self,
        view: &View,
        tab: &Tab,
        part: &mut Node,
        description: &mut Description,
    ) {
        if let Some(area) = tab.close_area {
            let mut button = Node::new(Role::Button);
            button.set_label(view.translate(phrase::CLOSE_TAB, &[("title", tab.title.text())]));
            button.add_action(Action::Click);
            let area = self.strip.on_screen(area);
            part.push_child(description.add_nested_part(close_key(tab.page), area, button));
        }
    }
}
