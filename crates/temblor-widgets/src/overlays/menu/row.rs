use std::rc::Rc;

use temblor_core::{Shortcut, Theme};

use crate::Icon;

/// One line of an open menu.
#[derive(Clone, Default, PartialEq)]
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
}
