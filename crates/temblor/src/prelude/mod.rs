//! What most programs need, for `use temblor::prelude::*`.

mod motion;

pub use motion::*;
#[cfg(feature = "charts")]
pub use temblor_charts::*;
#[cfg(feature = "svg")]
pub use temblor_core::paint::Svg;
pub use temblor_core::paint::text::{FontWeight, Span, TextAlign, TextStyle};
pub use temblor_core::paint::{
    Affine, Axis, BezPath, Bitmap, Canvas, Circle, Color, Gradient, Insets, Line, Point, Rect,
    RoundedRect, Sampling, Shadow, Size, Vec2,
};
pub use temblor_core::{
    Active, Align, Anchor, AnimateLayout, AnyNode, App, Appearance, Behavior, Changed, Changes,
    Children, Clicked, CloseRequested, ColorRole, Context, Density, Derived, Description,
    Direction, Easing, Emits, Event, FileDropped, Fill, FinishReason, Finished, Flow, Gesture,
    Handle, Idle, IdleTimer, InputDevice, IntoNode, Invalidates, Justify, Key, LayoutAnimation,
    LayoutAnimationBuilder, LayoutDirection, Length, Locale, Look, Modality, Modifiers, Motion,
    NewNode, NodeId, NumberError, Overlay, Pad, PadButton, PadStick, Part, PartState, Phrase, Pins,
    PixelGrid, Quitting, Readable, Repeat, Scroller, Shortcut, Side, Signal, Skin, SlicedImage,
    Spring, Submitted, TaskContext, Theme, Tick, TimeSource, Timer, TimerBuilder, Track, Transform,
    Travel, TravelBuilder, Tween, TweenBuilder, TwoWay, Ui, View, Widget, Window, WindowOptions,
    WrapperId, builders, properties, read_number,
};
#[cfg(feature = "dates")]
pub use temblor_core::{Date, DateError, DateLength, TimeError, TimeOfDay};
#[cfg(feature = "sprites")]
pub use temblor_sprites::*;
pub use temblor_widgets::*;
#[cfg(feature = "file-dialogs")]
pub use temblor_window::{FileAnswer, FileDialog};
pub use temblor_words::*;
