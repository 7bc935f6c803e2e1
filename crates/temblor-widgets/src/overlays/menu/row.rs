use std::rc::Rc;

use temblor_core::accesskit::{Action, HasPopup, Node, Role};
use temblor_core::{Shortcut, Theme};

use crate::Icon;

/// One line of an open menu.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Row {
    /// What the menu's owner knows it by.
    pub key: usize,
    pub label: String,
    pub icon: Option<Icon>,
    pub shortcut: Option<Shortcut>,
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
        (theme.control_height - theme.spacing.tiny).max(theme.text.line_pitch())
    }

    pub(super) fn is_choosable(&self) -> bool {
        !self.separator && !self.disabled
    }

    /// The shortcuts that are in force among `rows` and their submenus, each with its row's key.
    pub(super) fn shortcuts(rows: &[Self]) -> Vec<(Shortcut, usize)> {
        let of_row = |row: &Self| match &row.submenu {
            Some(rows) => Self::shortcuts(rows),
            None => Vec::from_iter(row.shortcut.map(|shortcut| (shortcut, row.key))),
        };
        rows.iter().filter(|row| row.is_choosable()).flat_map(of_row).collect()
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
