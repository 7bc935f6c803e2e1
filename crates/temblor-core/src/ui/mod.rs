//! [`Ui`], with a file for each thing that it keeps track of.

mod appearance;
mod arrangement;
mod clocks;
mod dispatch;
mod focus;
mod focus_order;
mod geometry;
mod handlers;
mod settings;
mod storage;
mod tree;
mod windows;
mod wrappers;

use std::any::Any;
use std::collections::VecDeque;
use std::ops::{Index, IndexMut};
use std::rc::Rc;
use std::time::Duration;

pub(crate) use focus::FocusState;
pub use focus_order::Direction;
use rustc_hash::FxHashMap;
use slotmap::SlotMap;
pub(crate) use storage::TypeMap;
use temblor_paint::text::Fonts;
pub use tree::{MAX_DEPTH, TreeError};
pub(crate) use wrappers::Wrapper;
pub use wrappers::{MAX_WRAPPERS, PaintSelf, WrapperId};

use crate::app::{Mailbox, StateType};
use crate::inspector::Stopwatch;
use crate::node::{Dirty, Node};
use crate::passes::update::Task;
use crate::viewport::Viewport;
use crate::{Handle, NodeId, Shortcut, Stats, Theme, Widget, Window};

/// The widget tree.
///
/// `ui[handle]` reads a widget, and changing it through `ui[handle]` has it updated before the next
/// frame. Like a slice, indexing panics on a stale handle, as do the methods that take a node;
/// [`get`](Self::get), [`get_mut`](Self::get_mut) and [`contains`](Self::contains) do not.
pub struct Ui {
    pub(crate) nodes: SlotMap<NodeId, Node>,
    /// The main window's is first.
    pub(crate) viewports: Vec<Viewport>,
    pub(crate) fonts: Fonts,
    /// The driver's time, as of the input, alarm or frame being handled.
    pub(crate) real_time: Duration,
    /// Widgets that wait for their `update`.
    pub(crate) touched: VecDeque<NodeId>,
    pub(crate) tasks: VecDeque<Task>,
    /// Tasks that wait until all that follows from committing an edit has happened.
    pub(crate) after_commit: VecDeque<Task>,
    pub(crate) enter: Option<crate::passes::keyboard::EnterEffects>,
    /// How many widgets are running one of their methods.
    running: usize,
    pub(crate) state_type: StateType,
    pub(crate) mailbox: Mailbox,
    /// Each node's shortcuts, with the serial number of when they were bound.
    pub(crate) shortcuts: FxHashMap<NodeId, FxHashMap<Shortcut, u64>>,
    pub(crate) stats: Stats,
    pub(crate) stopwatch: Stopwatch,
    /// Every overlay, showing or not, in the order they were last shown.
    pub(crate) overlays: Vec<NodeId>,
    pub(crate) handlers: handlers::Handlers,
    clocks: clocks::Clocks,
    settings: settings::Settings,
    theme: Rc<Theme>,
    data: TypeMap,
    serial: u64,
    quitting: bool,
}

impl Ui {
    /// A tree with an empty main window.
    pub fn new() -> Self {
        let mut ui = Self {
            nodes: SlotMap::with_key(),
            viewports: Vec::new(),
            fonts: Fonts::default(),
            real_time: Duration::ZERO,
            touched: VecDeque::new(),
            tasks: VecDeque::new(),
            after_commit: VecDeque::new(),
            enter: None,
            running: 0,
            state_type: StateType::default(),
            mailbox: Mailbox::new(),
            shortcuts: FxHashMap::default(),
            stats: Stats::default(),
            stopwatch: Stopwatch::default(),
            overlays: Vec::new(),
            handlers: handlers::Handlers::default(),
            clocks: clocks::Clocks::new(),
            settings: settings::Settings::new(),
            theme: Rc::new(Theme::light()),
            data: TypeMap::default(),
            serial: 0,
            quitting: false,
        };
        ui.open_window(Window::new(""));
        ui
    }

    /// Whether the node is still in the tree.
    pub fn contains(&self, node: impl Into<NodeId>) -> bool {
        self.nodes.contains_key(node.into())
    }

    /// The widget, unless it was removed.
    pub fn get<W: Widget>(&self, handle: Handle<W>) -> Option<&W> {
        let widget: &dyn Any = self.nodes.get(handle.id())?.widget.as_deref()?;
        widget.downcast_ref()
    }

    /// The widget, unless it was removed. It is updated before the next frame.
    pub fn get_mut<W: Widget>(&mut self, handle: Handle<W>) -> Option<&mut W> {
        self.get(handle)?;
        self.touch(handle.id());
        let widget: &mut dyn Any = self.nodes[handle.id()].widget.as_deref_mut()?;
        widget.downcast_mut()
    }

    /// A typed handle to the node, if it holds a `W`.
    pub fn downcast<W: Widget>(&self, node: NodeId) -> Option<Handle<W>> {
        let handle = Handle::new(node);
        self.get(handle).map(|_| handle)
    }

    /// The Rust name of the node's widget type, for diagnostics.
    #[track_caller]
    pub fn type_name(&self, node: impl Into<NodeId>) -> &'static str {
        self.node(node.into()).type_name
    }

    #[track_caller]
    pub(crate) fn node(&self, id: NodeId) -> &Node {
        let Some(node) = self.nodes.get(id) else { stale() };
        node
    }

    #[track_caller]
    pub(crate) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        let Some(node) = self.nodes.get_mut(id) else { stale() };
        node
    }

    /// Queues the widget's `update`.
    pub(crate) fn touch(&mut self, id: NodeId) {
        if !std::mem::replace(&mut self.nodes[id].touched, true) {
            self.touched.push_back(id);
        }
    }

    /// Queues the node for the record pass. A hidden one waits until it is shown.
    pub(crate) fn mark(&mut self, id: NodeId, dirty: Dirty) {
        let Some(node) = self.nodes.get_mut(id).filter(|node| !node.is_decorator()) else { return };
        let was_clean = node.dirty.is_empty();
        node.dirty |= dirty;
        if was_clean && node.shown {
            self.viewport_mut(id).dirty.push(id);
        }
    }

    /// A number that has not been given out before.
    pub(crate) fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    #[track_caller]
    fn unreachable_widget(&self, id: NodeId) -> ! {
        let node = self.node(id);
        match node.widget {
            None => panic!("a {} is running one of its own methods: use `self`", node.type_name),
            Some(_) => panic!("this handle belongs to another `Ui`"),
        }
    }
}

#[cold]
#[track_caller]
fn stale() -> ! {
    panic!("stale handle: its widget was removed; check with `ui.get` or `ui.contains` first")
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
