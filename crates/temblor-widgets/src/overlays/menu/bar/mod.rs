mod look;
mod titles;

use temblor_core::paint::{Canvas, Size};
use temblor_core::{
    Behavior, Changes, Context, Description, Emits, Event, NodeId, View, Widget, properties,
};
use titles::Titles;

use super::{Chosen, Items, MenuItem};

/// A row of menus, for the top of a window. It emits [`Chosen`], and leaves the focus where it was.
///
/// Its shortcuts work anywhere in the window. F10 opens its first menu, and Alt with a title's first
/// letter opens that one.
///
/// ```
/// # use temblor::prelude::*;
/// #[derive(Clone, Copy, PartialEq)]
/// enum Command { Save, Quit }
///
/// # let mut ui = Ui::new();
/// let file = MenuItem::submenu("File", [
///     MenuItem::new("Save", Command::Save).with_shortcut(Shortcut::command('s')),
///     MenuItem::new("Quit", Command::Quit),
/// ]);
/// let bar = ui.add(ui.root(), MenuBar::new("Main menu", [file]));
/// ui.on(bar, move |ui, Chosen(command): &Chosen<Command>| match command {
///     Command::Save => ui[bar].item_mut(command).set_disabled(true),
///     Command::Quit => ui.quit(),
/// });
/// ```
#[must_use]
pub struct MenuBar<C> {
    label: String,
    items: Items<C>,
    titles: Titles,
    changes: Changes,
}

#[properties]
impl<C: Clone + PartialEq + 'static> MenuBar<C> {
    /// A bar with a title for each item, usually a [submenu](MenuItem::submenu). The label is for
    /// screen readers.
    pub fn new(label: impl Into<String>, menus: impl IntoIterator<Item = MenuItem<C>>) -> Self {
        let items = Items::new(menus);
        Self { label: label.into(), items, titles: Titles::default(), changes: Changes::default() }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// Its menus.
    #[property(nothing, field = items.list, no_builder)]
    pub fn items(&self) -> &[MenuItem<C>];

    /// Its menus, to change.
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

    /// Whether one of its menus is on the screen.
    pub fn is_open(&self) -> bool {
        self.titles.is_open()
    }
}

impl<C: Clone + PartialEq + 'static> Emits<Chosen<C>> for MenuBar<C> {}

impl<C: Clone + PartialEq + 'static> Widget for MenuBar<C> {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING | Behavior::LEAVES_FOCUS | Behavior::MIRRORS
    }

    fn update(&mut self, cx: &mut Context) {
        let rows = self.items.rows_for(cx);
        self.titles.set_rows(cx, rows);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Some(key) = self.titles.event(cx, event) {
            self.items.choose(cx, key);
            self.update(cx);
        }
    }

    fn child_removed(&mut self, child: NodeId) {
        self.titles.child_removed(child);
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        self.titles.measure(view, max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.titles.paint(view, canvas);
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_label(self.label());
        self.titles.describe(description);
    }
}
