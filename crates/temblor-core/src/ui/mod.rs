//! [`Ui`], the public face of the parts, and what widgets are written against.
//!
//! The parts keep the state and its rules. The methods here name them for users, hand each part the
//! others that it needs, and call into widgets and handlers, which no part does.

mod appearance;
mod bindings;
mod children;
mod context;
mod dispatch;
mod drifts;
mod driving;
mod focus;
mod gamepad;
mod geometry;
mod handlers;
mod hosts;
mod lists;
mod locales;
mod mirrored_input;
mod new_node;
mod paste;
mod presence;
mod records;
mod remote;
mod scroller;
mod settings;
mod signals;
mod skins;
mod tasks;
mod time;
mod tree;
mod visitors;
mod widget;
mod window;
mod windows;

use std::any::Any;
use std::cell::RefCell;
use std::ops::{Index, IndexMut};

pub use bindings::{CircleCut, Store, TwoWay};
pub use children::{AnyNode, Children};
pub use context::{Context, View};
use dispatch::Calls;
pub use driving::Stats;
pub use new_node::{IntoNode, NewNode};
pub use records::RecordNode;
pub use remote::Remote;
pub use scroller::Scroller;
pub use signals::{Derived, Readable, Signal};
use slotmap::SecondaryMap;
pub use tasks::TaskContext;
use temblor_paint::text::Fonts;
use temblor_raster::NodeId;
pub use widget::{Emits, Widget};
pub use window::{CloseRequested, FileDropped, Quitting, Window, WindowOptions};
use windows::Viewport;

use crate::clocks::Clocks;
use crate::fades::Fades;
use crate::gamepad::Gamepad;
use crate::handle::Handle;
use crate::handlers::Handlers;
use crate::input::InputDevice;
use crate::layout::LayoutMemory;
use crate::mailbox::Mailbox;
use crate::ownership::Ownership;
use crate::queue::Queue;
use crate::settings::Settings;
use crate::shortcuts::Shortcuts;
use crate::signals::{Signals, ValueKey};
use crate::state::State;
use crate::tasks::Tasks;
use crate::theme::AppearanceCache;
use crate::tree::Tree;
use crate::type_map::TypeMap;

/// The widget tree, and the signals that it shows.
///
/// `ui[handle]` reads a widget, and changing it through `ui[handle]` has it updated before the next
/// frame. Like a slice, indexing panics on a stale handle, as do the methods that take a node;
/// [`get`](Self::get), [`get_mut`](Self::get_mut) and [`contains`](Self::contains) do not.
/// `ui[signal]` reads and writes a [`Signal`] in the same way.
pub struct Ui {
    tree: Tree,
    /// A widget is `None` while one of its own methods runs.
    widgets: SecondaryMap<NodeId, Option<Box<dyn Widget>>>,
    calls: Calls,
    queue: Queue,
    layout: LayoutMemory,
    /// One for each of the tree's windows, in the same order.
    viewports: Vec<Viewport>,
    clocks: Clocks,
    handlers: Handlers<Self>,
    shortcuts: Shortcuts,
    rebounds: Vec<scroller::Rebound>,
    presence: presence::Presence,
    /// How many visitors have been forgotten.
    visitor: u64,
    gamepad: Gamepad,
    last_device: Signal<InputDevice>,
    signals: Signals<Self>,
    tasks: Tasks<Self>,
    ownership: Ownership,
    settings: Settings,
    locales: locales::LocaleSettings,
    /// Widgets ask for their appearance through a shared `View`.
    fades: RefCell<Fades>,
    appearances: RefCell<AppearanceCache>,
    fonts: Fonts,
    /// It is dropped before the app's own values, which may wait for a thread that is sending.
    mailbox: Mailbox<Self>,
    data: TypeMap,
    state: State,
    /// Stands for the state among the signals.
    state_signal: ValueKey,
    quitting: bool,
}

impl Ui {
    /// A tree with an empty main window.
    pub fn new() -> Self {
        let mut signals = Signals::new();
        let mut ui = Self {
            tree: Tree::default(),
            widgets: SecondaryMap::new(),
            calls: Calls::default(),
            queue: Queue::default(),
            layout: LayoutMemory::default(),
            viewports: Vec::new(),
            clocks: Clocks::new(),
            handlers: Handlers::new(),
            shortcuts: Shortcuts::default(),
            state_signal: signals.add_source(Box::new(())),
            locales: locales::LocaleSettings::new(signals.add_source(Box::new(()))),
            rebounds: Vec::new(),
            presence: presence::Presence::default(),
            visitor: 0,
            gamepad: Gamepad::default(),
            last_device: Signal::new(signals.add_source(Box::new(InputDevice::default()))),
            signals,
            tasks: Tasks::new(),
            ownership: Ownership::default(),
            settings: Settings::new(),
            fades: RefCell::default(),
            appearances: RefCell::default(),
            fonts: Fonts::default(),
            mailbox: Mailbox::new(),
            data: TypeMap::default(),
            state: State::default(),
            quitting: false,
        };
        ui.open_window(Window::new(""));
        ui
    }

    /// Whether the node is in the tree.
    pub fn contains(&self, node: impl Into<NodeId>) -> bool {
        self.tree.contains(node.into())
    }

    /// The widget, unless it was removed.
    pub fn get<W: Widget>(&self, handle: Handle<W>) -> Option<&W> {
        let widget: &dyn Any = self.widget(handle.id())?;
        widget.downcast_ref()
    }

    /// The widget, unless it was removed. It is updated before the next frame.
    pub fn get_mut<W: Widget>(&mut self, handle: Handle<W>) -> Option<&mut W> {
        let widget: &mut dyn Any = self.widgets.get_mut(handle.id())?.as_deref_mut()?;
        widget.downcast_mut().inspect(|_| self.queue.touch(handle.id()))
    }

    /// A typed handle to the node, if it holds a `W`.
    pub fn downcast<W: Widget>(&self, node: NodeId) -> Option<Handle<W>> {
        let handle = Handle::new(node);
        self.get(handle).map(|_| handle)
    }

    /// The Rust name of the node's widget type, for diagnostics.
    #[track_caller]
    pub fn type_name(&self, node: impl Into<NodeId>) -> &'static str {
        (self.tree[node.into()].type_name)()
    }

    /// The app's one value of type `T`, if [`data_mut`](Self::data_mut) has made it.
    pub fn data<T: Any>(&self) -> Option<&T> {
        self.data.get()
    }

    /// The app's one value of type `T`, which starts as the default.
    pub fn data_mut<T: Any + Default>(&mut self) -> &mut T {
        self.data.get_or_default()
    }

    /// The node's one value of type `T`, if [`node_data_mut`](Self::node_data_mut) has made it.
    #[track_caller]
    pub fn node_data<T: Any>(&self, node: impl Into<NodeId>) -> Option<&T> {
        self.tree[node.into()].extras().data.get()
    }

    /// The node's one value of type `T`, which starts as the default and goes with the node.
    #[track_caller]
    pub fn node_data_mut<T: Any + Default>(&mut self, node: impl Into<NodeId>) -> &mut T {
        self.tree.data_mut(node.into()).get_or_default()
    }

    fn widget(&self, id: NodeId) -> Option<&dyn Widget> {
        self.widgets.get(id)?.as_deref()
    }

    #[track_caller]
    fn unreachable_widget(&self, id: NodeId) -> ! {
        let name = self.type_name(id);
        match self.widget(id) {
            None => panic!("a {name} is running one of its own methods: use `self`"),
            Some(_) => panic!("this handle belongs to another `Ui`"),
        }
    }
}

impl Default for Ui {
    fn default() -> Self {
        Self::new()
    }
}

impl<W: Widget> Index<Handle<W>> for Ui {
    type Output = W;

    #[track_caller]
    fn index(&self, handle: Handle<W>) -> &W {
        let Some(widget) = self.get(handle) else { self.unreachable_widget(handle.id()) };
        widget
    }
}

impl<W: Widget> IndexMut<Handle<W>> for Ui {
    #[track_caller]
    fn index_mut(&mut self, handle: Handle<W>) -> &mut W {
        if self.get(handle).is_none() {
            self.unreachable_widget(handle.id());
        }
        self.get_mut(handle).expect("it was just found")
    }
}
