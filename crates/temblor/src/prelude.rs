//! What most programs need, for `use temblor::prelude::*`.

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
    Direction, Easing, Emits, Event, FileDropped, Fill, FinishReason, Finished, Flow,
    FollowSmoothly, Gesture, Handle, Idle, IdleTimer, InputDevice, IntoNode, Invalidates, Justify,
    Key, LayoutAnimation, LayoutAnimationBuilder, LayoutDirection, Length, Locale, Look, Modality,
    Modifiers, Motion, MotionPath, NewNode, NodeId, NumberError, Overlay, Pad, PadButton, PadStick,
    Part, PartState, Phrase, Pins, PixelGrid, Quitting, Readable, Repeat, Scroller, Sequence,
    SequencePlayer, SequencePlayerBuilder, Shortcut, Side, Signal, Skin, SlicedImage, Spring,
    Started, Submitted, TaskContext, Theme, Tick, TimeSource, Timer, TimerBuilder, Track,
    Transform, Travel, TravelBuilder, Tween, TweenBuilder, TweenTiming, Tweenable, TwoWay, Ui,
    ValueTween, View, Widget, Window, WindowOptions, WrapperId, builders, properties, read_number,
};
#[cfg(feature = "dates")]
pub use temblor_core::{Date, DateError, DateLength, TimeError, TimeOfDay};
pub use temblor_shake::{
    AmplitudeModifier, Envelope, Flash, FlashBuilder, Impulse, PlayerBuilder, Pose, Preset, Pulse,
    PulseBuilder, Retrigger, Rumble, RumbleBuilder, ShakeControl, Squash, SquashBuilder, UIShaker,
    UIShakerBuilder, UIShakerTiming, Waveform,
};
#[cfg(feature = "sprites")]
pub use temblor_sprites::*;
pub use temblor_widgets::*;
#[cfg(feature = "file-dialogs")]
pub use temblor_window::{FileAnswer, FileDialog};
pub use temblor_words::*;
