use temblor_core::{Handle, Shortcut};

use super::Row;
use crate::{Action, Icon};

/// One line of a [`MenuBar`](crate::MenuBar)'s or a [`ContextMenu`](crate::ContextMenu)'s menu.
///
/// `C` is the program's own type for its commands: usually an enum, but a string will do.
///
/// ```
/// # use temblor::prelude::*;
/// let view = MenuItem::submenu("View", [
///     MenuItem::new("Zoom in", "zoom").with_shortcut(Shortcut::command('+')),
///     MenuItem::separator(),
///     MenuItem::new("Show the grid", "grid").with_checked(true),
/// ]);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct MenuItem<C> {
    /// All of how it shows, but for its key and its submenu's rows.
    pub(super) row: Row,
    pub(super) command: Option<C>,
    pub(super) action: Option<Handle<Action>>,
    /// Whether its action is hidden, or has gone.
    pub(super) is_hidden: bool,
    pub(super) items: Vec<Self>,
}

/// The user chose the [`MenuItem`] with this command, from its menu or by its shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chosen<C>(pub C);

impl MenuItem<()> {
    /// A submenu of [`Action`]s, with a line between the groups. A menu that has commands of its own
    /// as well takes each action as [`MenuItem::action`].
    pub fn actions(label: impl Into<String>, groups: &[&[Handle<Action>]]) -> Self {
        let group = |group: &&[_]| group.iter().copied().map(Self::action).collect::<Vec<_>>();
        let groups: Vec<_> = groups.iter().map(group).collect();
        Self::submenu(label, groups.join(&Self::separator()))
    }
}

impl<C> MenuItem<C> {
    /// An item that invokes an [`Action`], and emits nothing itself. It takes its label, icon, shortcut
    /// and tick from the action, and is disabled and hidden as that is.
    pub fn action(action: Handle<Action>) -> Self {
        Self { action: Some(action), ..Self::submenu("", []) }
    }

    /// An item that has its menu emit [`Chosen`] with `command`.
    pub fn new(label: impl Into<String>, command: C) -> Self {
        Self { command: Some(command), ..Self::submenu(label, []) }
    }

    /// An item that opens another menu. With no items, it is disabled.
    pub fn submenu(label: impl Into<String>, items: impl IntoIterator<Item = Self>) -> Self {
        let row = Row { label: label.into(), ..Row::default() };
        let items = items.into_iter().collect();
        Self { row, command: None, action: None, is_hidden: false, items }
    }

    /// A line between groups of items.
    pub fn separator() -> Self {
        Self { row: Row { separator: true, ..Row::default() }, ..Self::submenu("", []) }
    }

    /// Gives it a shortcut, which shows beside it and works while its menu is closed.
    pub fn with_shortcut(mut self, shortcut: impl Into<Shortcut>) -> Self {
        self.set_shortcut(shortcut.into());
        self
    }

    /// Puts an icon before its label.
    pub fn with_icon(mut self, icon: Icon) -> Self {
        self.set_icon(icon);
        self
    }

    /// Makes it a tick that is turned on and off by choosing it.
    pub fn with_checked(mut self, checked: bool) -> Self {
        self.set_checked(checked);
        self
    }

    /// Starts it disabled.
    pub fn disabled(mut self) -> Self {
        self.set_disabled(true);
        self
    }

    /// Its command. A submenu, a separator and an action have none.
    pub fn command(&self) -> Option<&C> {
        self.command.as_ref()
    }

    /// Its text.
    pub fn label(&self) -> &str {
        &self.row.label
    }

    /// Replaces its text.
    pub fn set_label(&mut self, label: impl Into<String>) {
        self.row.label = label.into();
    }

    /// Its shortcut.
    pub fn shortcut(&self) -> Option<Shortcut> {
        self.row.shortcut
    }

    /// Replaces its shortcut, or with `None` takes it away.
    pub fn set_shortcut(&mut self, shortcut: impl Into<Option<Shortcut>>) {
        self.row.shortcut = shortcut.into();
    }

    /// Its icon.
    pub fn icon(&self) -> Option<&Icon> {
        self.row.icon.as_ref()
    }

    /// Replaces its icon, or with `None` takes it away.
    pub fn set_icon(&mut self, icon: impl Into<Option<Icon>>) {
        self.row.icon = icon.into();
    }

    /// Whether it is ticked.
    pub fn is_checked(&self) -> bool {
        self.row.checked == Some(true)
    }

    /// Ticks or clears it. From then on, choosing it does so too.
    pub fn set_checked(&mut self, checked: bool) {
        self.row.checked = Some(checked);
    }

    /// Whether it is set to be disabled.
    pub fn is_disabled(&self) -> bool {
        self.row.disabled
    }

    /// Disables or enables it, with its shortcut and its submenu.
    pub fn set_disabled(&mut self, disabled: bool) {
        self.row.disabled = disabled;
    }

    /// Whether it is a line between groups.
    pub fn is_separator(&self) -> bool {
        self.row.separator
    }

    /// The items of its submenu.
    pub fn items(&self) -> &[Self] {
        &self.items
    }

    /// The items of its submenu, to change.
    pub fn items_mut(&mut self) -> &mut Vec<Self> {
        &mut self.items
    }
}
