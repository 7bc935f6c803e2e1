//! The retained tree at the heart of Temblor.
//!
//! A [`Ui`] holds the widgets. An [`App`] pairs it with the program's state and runs each frame:
//!
//! ```text
//! input -> handlers and updates -> layout -> record -> diff -> raster -> present
//! ```
//!
//! Nothing here reads a clock or knows a window system. Input and frames carry their time, so a
//! desktop window, a test and a game's own loop all drive the same `App`.

mod app;
mod context;
mod event;
mod handle;
mod input;
mod inspector;
mod layout;
mod motion;
mod new_node;
mod node;
pub mod paint;
mod passes;
mod signals;
mod theme;
mod time;
mod transform;
mod ui;
mod viewport;
mod widget;
mod window;

pub use accesskit;
pub use cursor_icon::CursorIcon;

pub use temblor_raster::{CacheBudget, NodeId, Surface};

pub use app::{App, AppClosed, Frame, Remote, Stats, TrySendError, Wake};
pub use context::{Context, View};
pub use event::{AccessRequest, Event, Pointer, Wheel};
pub use handle::Handle;
pub use input::{
    Clipboard, Ime, Input, Key, KeyPress, Modifiers, ParseShortcutError, PasteReply, PointerButton,
    PointerKind, Shortcut,
};
pub use layout::{
    Align, Anchor, Flow, Justify, Length, Modality, Overflow, Overlay, Pins, Position, Side, Style,
    Track,
};
pub use motion::*;
pub use new_node::{IntoNode, NewNode};
pub use passes::access::Description;
pub use signals::{Changed, Clicked, Submitted};
pub use theme::{ColorRole, ColorScheme, Palette, Preferences, Spacing, Theme, ThemeColor};
pub use time::{Tick, TimeSource, Timer};
pub use transform::Transform;
pub use ui::{Direction, MAX_DEPTH, MAX_WRAPPERS, PaintSelf, TreeError, Ui, WrapperId};
pub use viewport::{Display, MAX_WINDOW_SIDE};
pub use widget::{Behavior, Emits, Hit, Widget};
pub use window::{CloseRequested, FileDropped, Quitting, Window, WindowOptions};
