use temblor_core::Context;

use super::{Chosen, MenuItem, Row};

const NO_SUCH_ITEM: &str = "no item of this menu has that command; look through `items` first";

/// A tree of menu items. Each one's key is its place when parents are counted before their children.
#[derive(Debug)]
pub(super) struct Items<C>(pub Vec<MenuItem<C>>);

impl<C: Clone + PartialEq + 'static> Items<C> {
    pub(super) fn rows(&self) -> Vec<Row> {
        rows_of(&self.0, &mut 0)
    }

    #[track_caller]
    pub(super) fn get(&self, command: &C) -> &MenuItem<C> {
        find(&self.0, command).expect(NO_SUCH_ITEM)
    }

    #[track_caller]
    pub(super) fn get_mut(&mut self, command: &C) -> &mut MenuItem<C> {
        find_mut(&mut self.0, &mut |item| item.command() == Some(command)).expect(NO_SUCH_ITEM)
    }

    /// Carries out the item with this key.
    pub(super) fn choose(&mut self, cx: &mut Context, key: usize) {
        let mut keys = 0..;
        let Some(item) = find_mut(&mut self.0, &mut |_| keys.next() == Some(key)) else { return };
        if let Some(command) = &item.command {
            item.row.checked = item.row.checked.map(|checked| !checked);
            cx.emit(Chosen(command.clone()));
        }
    }
}

fn rows_of<C>(items: &[MenuItem<C>], next_key: &mut usize) -> Vec<Row> {
    let row_of = |item: &MenuItem<C>| {
        let mut row = Row { key: *next_key, ..item.row.clone() };
        *next_key += 1;
        let inner = rows_of(&item.items, next_key);
        if item.command.is_none() {
            row.disabled |= inner.is_empty();
            row.submenu = Some(inner.into());
        }
        row
    };
    items.iter().map(row_of).collect()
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
