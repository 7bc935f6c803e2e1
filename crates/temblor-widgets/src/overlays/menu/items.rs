use temblor_core::Context;

use super::keys::Keys;
use super::{Chosen, MenuItem, Row};
use crate::commands::ActionState;

const NO_SUCH_ITEM: &str = "no item of this menu has that command; look through `items` first";

/// A tree of menu items.
#[derive(Debug)]
pub(crate) struct Items<C> {
    pub list: Vec<MenuItem<C>>,
    keys: Keys<C>,
}

impl<C: Clone + PartialEq + 'static> Items<C> {
    pub(crate) fn new(items: impl IntoIterator<Item = MenuItem<C>>) -> Self {
        Self { list: items.into_iter().collect(), keys: Keys::new() }
    }

    pub(super) fn rows(&mut self) -> Vec<Row> {
        rows_of(&self.list, &mut self.keys.assign(&self.list).into_iter())
    }

    /// The rows, with each action as it is now. The widget of `cx` is updated when one of those changes.
    pub(crate) fn rows_for(&mut self, cx: &mut Context) -> Vec<Row> {
        follow_actions(&mut self.list, cx);
        self.rows()
    }

    #[track_caller]
    pub(super) fn get(&self, command: &C) -> &MenuItem<C> {
        find(&self.list, command).expect(NO_SUCH_ITEM)
    }

    #[track_caller]
    pub(super) fn get_mut(&mut self, command: &C) -> &mut MenuItem<C> {
        find_mut(&mut self.list, &mut |item| item.command() == Some(command)).expect(NO_SUCH_ITEM)
    }

    /// Carries out the item with this key, unless it has gone or has been disabled. Its menu has closed.
    pub(crate) fn choose(&mut self, cx: &mut Context, key: usize) {
        let id = cx.id();
        cx.ui_mut().return_focus(id);
        let mut keys = self.keys.assign(&self.list).into_iter();
        let Some(item) = find_mut(&mut self.list, &mut |_| keys.next() == Some(key)) else {
            return;
        };
        if let Some(action) = item.action {
            cx.ui_mut().activate(action);
        } else if let Some(command) = item.command.as_ref().filter(|_| !item.row.disabled) {
            item.row.checked = item.row.checked.map(|checked| !checked);
            cx.emit(Chosen(command.clone()));
        }
    }
}

fn follow_actions<C>(items: &mut [MenuItem<C>], cx: &mut Context) {
    for item in items {
        follow_actions(&mut item.items, cx);
        let (Some(action), id) = (item.action, cx.id()) else { continue };
        let state = ActionState::watch(cx.ui_mut(), action, id);
        item.is_hidden = state.is_none();
        if let Some(ActionState { name, icon, shortcut, checked, is_enabled, .. }) = state {
            let row = Row { disabled: !is_enabled, is_action: true, ..Row::default() };
            item.row = Row { label: name, icon, shortcut, checked, ..row };
        }
    }
}

fn rows_of<C>(items: &[MenuItem<C>], keys: &mut impl Iterator<Item = usize>) -> Vec<Row> {
    let row_of = |item: &MenuItem<C>| {
        let mut row = Row { key: keys.next().expect("each item has a key"), ..item.row.clone() };
        let inner = rows_of(&item.items, keys);
        if item.command.is_none() && item.action.is_none() {
            row.disabled |= inner.is_empty();
            row.submenu = Some(inner.into());
        }
        (!item.is_hidden).then_some(row)
    };
    let mut rows: Vec<Row> = items.iter().filter_map(row_of).collect();
    // A group of actions may be empty, and its line must then not be left behind.
    if items.iter().any(|item| item.action.is_some()) {
        rows.dedup_by(|next, row| row.separator && next.separator);
        rows.pop_if(|row| row.separator);
        rows.drain(..usize::from(rows.first().is_some_and(|row| row.separator)));
    }
    rows
}

fn find<'a, C: PartialEq>(items: &'a [MenuItem<C>], command: &C) -> Option<&'a MenuItem<C>> {
    let is_it = |item: &&MenuItem<C>| item.command() == Some(command);
    items.iter().find_map(|item| Some(item).filter(is_it).or_else(|| find(&item.items, command)))
}

fn find_mut<'a, C>(
    items: &'a mut [MenuItem<C>],
    is_it: &mut dyn FnMut(&MenuItem<C>) -> bool,
) -> Option<&'a mut MenuItem<C>> {
    items
        .iter_mut()
        .find_map(|item| if is_it(item) { Some(item) } else { find_mut(&mut item.items, is_it) })
}
