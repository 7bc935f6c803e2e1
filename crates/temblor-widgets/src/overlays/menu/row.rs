use std::rc::Rc;

use temblor_core::accesskit::{Action, HasPopup, Node, Role};
use temblor_core::{PartState, Shortcut, Theme, View};

use crate::shared::line_height;
use crate::{Icon, part, phrase};

/// One line of an open menu.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Row {
    /// What the menu's owner knows it by.
    pub key: usize,
    pub label: String,
    pub icon: Option<Icon>,
    pub shortcut: Option<Shortcut>,
    /// Whether it stands for an action, which listens for the shortcut itself.
    pub is_action: bool,
    pub checked: Option<bool>,
    pub disabled: bool,
    pub separator: bool,
    pub submenu: Option<Rc<[Row]>>,
}

impl Row {
    pub(crate) fn new(key: usize, label: &str) -> Self {
        Self { key, label: label.to_owned(), ..Self::default() }
    }

    /// The height of any row but a separator.
    pub(crate) fn height(theme: &Theme) -> f64 {
        line_height(&theme.appearance(part::MENU_ITEM, PartState::ANY))
    }

    pub(super) fn is_choosable(&self) -> bool {
        !self.separator && !self.disabled
    }

    /// Whether the two stand for one item. A list's keys are only places, so the label counts too.
    pub(super) fn is_same_item(&self, other: &Self) -> bool {
        self.key == other.key && self.label == other.label
    }

    /// Where the row that was at `index` of `former` is among `rows`, unless it has gone.
    pub(super) fn follow(former: &[Self], index: usize, rows: &[Self]) -> Option<usize> {
        let row = former.get(index)?;
        let mut namesakes = (0..rows.len()).filter(|&at| rows[at].label == row.label);
        let same = namesakes.clone().find(|&at| rows[at].is_same_item(row));
        let only_namesake = namesakes.next().filter(|_| namesakes.next().is_none());
        let only_namesake =
            only_namesake.filter(|_| former.iter().filter(|it| it.label == row.label).count() == 1);
        // A row that has only been given another label is still between the same neighbours.
        let is_renamed = || {
            let mut pairs = former.iter().zip(rows).enumerate();
            former.len() == rows.len()
                && pairs.all(|(at, (before, after))| at == index || before.label == after.label)
        };
        same.or(only_namesake).or_else(|| is_renamed().then_some(index))
    }

    /// The shortcuts that are in force among `rows` and their submenus, each with its row's key.
    pub(super) fn shortcuts(rows: &[Self]) -> Vec<(Shortcut, usize)> {
        let of_row = |row: &Self| match &row.submenu {
            Some(rows) => Self::shortcuts(rows),
            None => Vec::from_iter(row.shortcut.map(|shortcut| (shortcut, row.key))),
        };
        rows.iter().filter(|row| row.is_choosable() && !row.is_action).flat_map(of_row).collect()
    }

    /// As an item of a menu. `expanded` is whether its submenu is open.
    pub(super) fn describe(&self, expanded: bool) -> Node {
        let mut node = Node::new(Role::MenuItem);
        node.set_label(self.label.as_str());
        if let Some(checked) = self.checked {
            node.set_role(Role::MenuItemCheckBox);
            node.set_toggled(checked.into());
        }
        if let Some(shortcut) = self.shortcut {
            node.set_keyboard_shortcut(shortcut.to_string());
        }
        if self.submenu.is_some() {
            node.set_has_popup(HasPopup::Menu);
            node.set_expanded(expanded);
        }
        if self.disabled {
            node.set_disabled();
        } else {
            node.add_action(Action::Click);
        }
        node
    }
}

/// The shortcut, with its modifiers as the locale's keyboards name them.
pub(crate) fn shortcut_name(shortcut: Shortcut, view: &View) -> String {
    let translate = |key: &str| {
        let mut modifiers = [phrase::KEY_CTRL, phrase::KEY_ALT, phrase::KEY_SHIFT].into_iter();
        modifiers.find(|it| it.english == key).map_or(key.to_owned(), |it| view.translate(it, &[]))
    };
    shortcut.to_string().split('+').map(translate).collect::<Vec<_>>().join("+")
}
