//! What most programs need, for `use temblor::prelude::*`.

#[cfg(feature = "svg")]
pub use temblor_core::paint::Svg;
pub use temblor_core::paint::text::{FontWeight, Span, TextAlign, TextStyle};
pub use temblor_core::paint::{
    Affine, Axis, BezPath, Bitmap, Canvas, Circle, Color, Gradient, Insets, Line, Point, Rect,
    RoundedRect, Sampling, Shadow, Size, Vec2,
};
pub use temblor_core::{
    Align, Anchor, AnyNode, App, Behavior, Changed, Changes, Clicked, CloseRequested, ColorRole,
    Context, Derived, Description, Direction, Easing, Emits, Event, FileDropped, FinishReason,
    Finished, Flow, Gesture, Handle, IntoNode, Invalidates, Justify, Key, Length, Modifiers,
    Motion, NewNode, NodeId, Pins, Quitting, Readable, Repeat, Scroller, Shortcut, Side, Signal,
    Spring, Submitted, Theme, Tick, TimeSource, Timer, TimerBuilder, Track, Transform, Tween,
    TweenBuilder, TwoWay, Ui, View, Widget, Window, WindowOptions, WrapperId, builders, properties,
};
pub use temblor_shake::{
    AmplitudeModifier, Envelope, Flash, FlashBuilder, Impulse, PlayerBuilder, Pose, Preset, Pulse,
    PulseBuilder, Retrigger, ShakeControl, UIShaker, UIShakerBuilder, UIShakerTiming, Waveform,
};
pub use temblor_widgets::*;
#[cfg(feature = "file-dialogs")]
pub use temblor_window::{FileAnswer, FileDialog};
