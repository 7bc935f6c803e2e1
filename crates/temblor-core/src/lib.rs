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

// What `#[properties]` writes names this crate as `temblor`.
extern crate self as temblor;

// Each module imports only from the groups above its own, and `tests/layers.rs` checks that.

// Plain values.
mod behavior;
mod description;
mod display;
mod emitted;
mod event;
mod handle;
mod input;
mod locale;
pub mod paint;
mod property;
mod style;
mod theme;
mod transform;
mod type_map;

// Parts that know nothing of the tree.
mod access;
mod fades;
mod gamepad;
mod handlers;
mod mailbox;
mod queue;
mod settings;
mod signals;
mod state;
mod tasks;

// The tree.
mod tree;

// Parts that follow the tree.
mod clocks;
mod focus;
mod layout;
mod ownership;
mod pointers;
mod popups;
mod shortcuts;

// The passes.
mod passes;

// The public face.
mod ui;

// What is built on the public face.
mod idle_timer;
mod inspector;
mod layout_motion;
mod motion;
mod timer;

// What drivers call.
mod app;

pub use accesskit;
pub use app::{App, Frame, Wake};
pub use behavior::{Behavior, Hit};
pub use clocks::TimeSource;
pub use cursor_icon::CursorIcon;
pub use description::Description;
pub use display::{Display, MAX_WINDOW_SIDE, PixelGrid};
pub use emitted::{Changed, Clicked, Submitted};
pub use event::{AccessRequest, Event, Gesture, Pointer, Wheel};
pub use focus::Direction;
pub use handle::Handle;
pub use handlers::HandlerId;
pub use idle_timer::{Active, Idle, IdleTimer};
pub use input::{
    Clipboard, Ime, Input, InputDevice, Key, KeyPress, Modifiers, Pad, PadButton, PadStick,
    ParseShortcutError, PasteReply, PointerButton, PointerId, PointerKind, Shortcut, TouchPhase,
};
pub use layout_motion::{
    AnimateLayout, LayoutAnimation, LayoutAnimationBuilder, Travel, TravelBuilder,
};
#[cfg(feature = "dates")]
pub use locale::{Date, DateError, DateLength, TimeError, TimeOfDay};
pub use locale::{
    DecimalSign, LayoutDirection, Locale, NumberError, ParseLocaleError, Phrase, read_number,
};
pub use mailbox::{AppClosed, TrySendError};
pub use motion::*;
pub use property::{Changes, DeclaredProperty, HasProperties, Invalidates, PropertyVisitor};
pub use style::{
    Align, Anchor, Flow, Justify, Length, Modality, Overflow, Overlay, Pins, Position, Side, Style,
    Track,
};
pub use tasks::{TaskError, TaskId};
pub use temblor_macros::{builders, properties};
pub use temblor_raster::{
    CacheBudget, NodeId, PixelFormat, Scanout, ScreenLayout, ScreenRotation, Surface,
};
pub use theme::{
    Appearance, ColorRole, ColorScheme, Density, Fill, Look, Motion, Palette, Part, PartPainter,
    PartState, Preferences, Skin, SlicedImage, Spacing, TextOutline, TextShadow, Theme, ThemeColor,
};
pub use timer::{Tick, Timer, TimerBuilder};
pub use transform::Transform;
pub use tree::{MAX_DEPTH, MAX_WRAPPERS, PaintSelf, TreeError, WrapperId};
pub use ui::{
    AnyNode, Children, CircleCut, CloseRequested, Context, Derived, Emits, FileDropped, IntoNode,
    NewNode, Quitting, Readable, RecordNode, Remote, Scroller, Signal, Stats, Store, TaskContext,
    TwoWay, Ui, View, Widget, Window, WindowOptions,
};
