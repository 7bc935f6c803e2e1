mod registry;

use registry::Registry;
use temblor_core::{
    Behavior, Context, Emits, Event, Handle, IntoNode, NewNode, NodeId, Shortcut, Signal, Ui,
    Widget, properties,
};

use crate::Icon;
use crate::overlays::is_out_of_reach;

/// Something that the user can ask the app to do. It is declared once, and menus, toolbars and the
/// [`CommandPalette`](crate::CommandPalette) show it. It emits [`Invoked`].
///
/// It is a decorator, so the builders of every node apply: [`shortcut`](IntoNode::shortcut) gives it
/// keys, [`disabled_if`](IntoNode::disabled_if) greys it out wherever it shows, and
/// [`visible_if`](IntoNode::visible_if) takes it away. It is in force while its parent is shown and
/// enabled. [`Ui::activate`] invokes it.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let lines = ui.signal(vec!["Started"]);
/// let clear = Action::running("Clear", move |ui| ui[lines].clear())
///     .with_icon(Icon::Trash)
///     .shortcut(Shortcut::command('k'))
///     .disabled_if(move |ui| ui[lines].is_empty());
/// let clear = ui.add(ui.root(), clear);
/// ui.add(ui.root(), MenuBar::new("Main menu", [MenuItem::actions("Edit", &[&[clear]])]));
/// ui.add(ui.root(), Toolbar::new("Tools").with_children(ActionButton::new(clear)));
/// ```
#[derive(Debug)]
#[must_use]
pub struct Action {
    name: String,
    category: String,
    icon: Option<Icon>,
    checked: Option<bool>,
    unlisted: bool,
    /// What the widgets that show it were last told of.
    shown: Option<ActionState>,
}

/// An [`Action`] was asked for: by its shortcut, from a menu, a button or the palette, or by the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invoked;

/// All that a widget needs to show an action.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ActionState {
    pub name: String,
    pub category: String,
    pub icon: Option<Icon>,
    pub shortcut: Option<Shortcut>,
    pub checked: Option<bool>,
    pub is_enabled: bool,
    pub is_listed: bool,
}

#[properties]
impl Action {
    /// An action with no handler yet.
    pub fn new(name: impl Into<String>) -> Self {
        let (name, category) = (name.into(), String::new());
        Self { name, category, icon: None, checked: None, unlisted: false, shown: None }
    }

    /// An action that runs `handler`.
    pub fn running(
        name: impl Into<String>,
        mut handler: impl FnMut(&mut Ui) + 'static,
    ) -> NewNode<Self> {
        Self::new(name).when(move |ui, _: &Invoked| handler(ui))
    }

    /// An action that turns a signal on and off, and is checked while the signal is true.
    #[track_caller]
    pub fn toggle(name: impl Into<String>, signal: Signal<bool>) -> NewNode<Self> {
        Self::running(name, move |ui| ui[signal] ^= true)
            .follow(move |ui| ui[signal], Self::set_checked)
    }

    /// One of several alternatives. It gives a signal `value`, and is checked while the signal has that.
    #[track_caller]
    pub fn choice<T: Clone + PartialEq + 'static>(
        name: impl Into<String>,
        signal: Signal<T>,
        value: T,
    ) -> NewNode<Self> {
        let chosen = value.clone();
        Self::running(name, move |ui| signal.set(ui, chosen.clone()))
            .follow(move |ui| ui[signal] == value, Self::set_checked)
    }

    /// Every action of the app, in the order in which they were added.
    pub fn all(ui: &Ui) -> Vec<Handle<Self>> {
        let nodes = ui.data::<Registry>().map(Registry::actions).unwrap_or_default();
        nodes.into_iter().filter_map(|node| ui.downcast(node)).collect()
    }

    /// What it is called, wherever it shows.
    #[property(nothing, key = "label", no_builder)]
    pub fn name(&self) -> &str;

    /// What the palette puts before its name, such as `View`.
    #[property(nothing)]
    pub fn category(&self) -> &str;

    /// Its icon.
    #[property(nothing)]
    pub fn icon(&self) -> Option<&Icon>;

    /// Whether it is on or off, if it is a toggle.
    ///
    /// Invoking it does not change this. [`toggle`](Self::toggle) makes one that follows a signal.
    #[property(nothing, value)]
    pub fn checked(&self) -> Option<bool>;

    /// Whether the palette leaves it out.
    #[property(nothing)]
    pub fn is_unlisted(&self) -> bool;

    fn state(&self, ui: &Ui, id: NodeId) -> Option<ActionState> {
        ui.is_visible(id).then(|| ActionState {
            name: self.name.clone(),
            category: self.category.clone(),
            icon: self.icon.clone(),
            shortcut: ui.shortcuts_of(id).first().copied(),
            checked: self.checked,
            is_enabled: ui.is_shown(id) && !ui.is_disabled(id),
            is_listed: !self.unlisted,
        })
    }
}

impl ActionState {
    /// How an action shows now, unless it is hidden or has gone. The widget `watcher`
    /// is updated when that next changes.
    pub(crate) fn watch(ui: &mut Ui, action: Handle<Action>, watcher: NodeId) -> Option<Self> {
        Registry::watch(ui, action.id(), watcher);
        ui.get(action)?.state(ui, action.id())
    }

    /// When the user last invoked an action, as a number that grows. It is zero if they never have.
    pub(super) fn last_use(ui: &Ui, action: Handle<Action>) -> u64 {
        ui.data::<Registry>().map_or(0, |registry| registry.last_use(action.id()))
    }
}

impl Emits<Invoked> for Action {}

impl Widget for Action {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::CLICKABLE
    }

    fn update(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        let state = self.state(ui, id);
        if state != self.shown {
            self.shown = state;
            Registry::wake_watchers(ui, id);
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let id = cx.id();
        match event {
            Event::Attached => cx.ui_mut().data_mut::<Registry>().add(id),
            Event::Detached => {
                self.shown = None;
                cx.ui_mut().data_mut::<Registry>().remove(id);
                Registry::wake_watchers(cx.ui_mut(), id);
            }
            Event::StateChanged => self.update(cx),
            Event::Activate if !is_out_of_reach(cx) => {
                cx.ui_mut().data_mut::<Registry>().note_use(id);
                cx.emit(Invoked);
            }
            _ => {}
        }
    }
}
