use std::any::Any;

use temblor_paint::{Axis, Point, Rect, Vec2};
use temblor_raster::NodeId;

use crate::input::{
    Ime, KeyPress, Modifiers, Pad, PointerButton, PointerId, PointerKind, Shortcut,
};
use crate::style::Side;

/// What [`Widget::event`](crate::Widget::event) is told.
///
/// Pointer, wheel, key and gamepad events start at their target and bubble up through its ancestors, until
/// one calls [`Context::consume`](crate::Context::consume).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// It has a parent: it was added, or moved here. Its first `update` follows.
    Attached,
    /// It is about to be removed, or moved to another parent. Its paint wrappers then come off.
    Detached,
    /// It, or an ancestor, was shown, hidden, enabled or disabled.
    StateChanged,
    /// Its size, or the places of its children, were worked out anew. Decorators get their parent's.
    LaidOut,
    /// [`Ui::motion`](crate::Ui::motion) changed.
    MotionChanged,
    /// Its [locale](crate::View::locale), its direction or the app's translator may have changed.
    /// It is measured, painted and described again in any case.
    LocaleChanged,
    /// [`Ui::forget_visitor`](crate::Ui::forget_visitor) was called. It drops all that the user has
    /// entered, with any way to bring that back, and commits nothing. Its children have heard already.
    ForgetVisitor,

    /// The frame that [`Context::request_frame`](crate::Context::request_frame) asked for.
    Frame,
    /// The time given to [`Context::set_alarm`](crate::Context::set_alarm) has come.
    Alarm,

    /// The pointer came onto it or a descendant.
    PointerEntered,
    /// The pointer left it and its descendants.
    PointerLeft,
    /// A button went down. Whoever consumes this has the pointer until the button comes up.
    PointerDown(Pointer),
    /// The pointer moved.
    PointerMoved(Pointer),
    /// The button came up.
    PointerUp(Pointer),
    /// It lost the pointer with the button still down. No `PointerUp` follows.
    PointerCancelled,
    /// A press has turned out to be a gesture. Whoever consumes one that starts, wins the press.
    Gesture(Gesture, Pointer),
    /// The wheel turned, or fingers scrolled a touchpad.
    Wheel(Wheel),

    /// A key went down, or repeated.
    KeyDown(&'a KeyPress),
    /// A key came up.
    KeyUp(&'a KeyPress),
    /// A gamepad was worked. If nothing consumes a press, it comes again as the key that it stands for.
    Pad(Pad),
    /// The input method composed or committed text.
    Ime(&'a Ime),
    /// A shortcut that [`Ui::bind`](crate::Ui::bind) gave it was pressed.
    Shortcut(Shortcut),
    /// It now takes the keys: it got the focus, or its window did.
    FocusGained,
    /// It no longer takes the keys.
    FocusLost,

    /// A command is about to run, or the window to close, while the focus is on it or inside it. It
    /// commits its unfinished edit, or else gives the edit up whole and shows that it has.
    CommitEdit,
    /// The text that [`Context::request_paste`](crate::Context::request_paste) asked for.
    Paste(&'a str),
    /// [`Ui::set_scroll`](crate::Ui::set_scroll) asks for this offset. A widget that scrolls itself
    /// consumes the event; otherwise the tree just moves its children.
    ScrollTo(Vec2),
    /// A [clickable](crate::Behavior::CLICKABLE) widget was pressed.
    Activate,
    /// A screen reader asks for something.
    Access(AccessRequest<'a>),
    /// A descendant wants this rectangle in view.
    Reveal(Rect),
    /// This overlay should close: the user pressed Escape or pressed outside it, or it is a popup
    /// whose anchor has gone out of reach.
    Dismiss,
    /// A descendant emitted an event, which can be downcast. This too bubbles.
    Emitted {
        /// The widget that emitted it.
        source: NodeId,
        /// What it emitted.
        event: &'a dyn Any,
    },
}

/// The pointer, in the coordinates of the widget that is told.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pointer {
    /// Which pointer it is, where several fingers are down.
    pub id: PointerId,
    /// Where it is.
    pub position: Point,
    /// The button that is down, or that has just come up.
    pub button: Option<PointerButton>,
    /// Where that button went down.
    pub origin: Point,
    /// 1 for a single click, 2 for a double click, and so on.
    pub clicks: u32,
    /// A mouse or a finger.
    pub kind: PointerKind,
    /// The modifier keys that are held.
    pub modifiers: Modifiers,
}

impl Pointer {
    /// Whether the main button, or a finger, is the one down.
    pub fn is_primary(&self) -> bool {
        self.button == Some(PointerButton::Primary)
    }
}

/// What a press has turned out to be.
///
/// The tree recognises these once for all widgets. [`Hold`](Self::Hold), [`LongPress`](Self::LongPress)
/// and [`DragStart`](Self::DragStart) are offered to the widget under the press and then to its
/// ancestors. The first that consumes one wins: it takes the pointer, the widget that had the pointer
/// hears [`Event::PointerCancelled`], and the rest of the press goes to the winner as
/// [`Drag`](Self::Drag) and [`DragEnd`](Self::DragEnd).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Gesture {
    /// The button came up near where it went down, and no widget had won the press.
    Tap,
    /// A second tap has followed close on the first. If nothing consumes this, it comes again as a `Tap`.
    DoubleTap,
    /// A quick stroke towards this side has ended, and no widget had won it as a drag.
    Swipe(Side),
    /// Two fingers have begun to move apart, together or round each other. Whoever consumes this gets
    /// the rest, up to `PinchEnd`, and both presses are cancelled. The pointer is midway between them.
    PinchStart,
    /// The two fingers have moved.
    Pinch {
        /// By what factor their distance has grown, since the last of these.
        scale: f64,
        /// How far the point between them has moved in that time.
        shift: Vec2,
    },
    /// The two fingers have turned. The first comes once they have turned by ten degrees, so that
    /// a pinch alone turns nothing.
    Turn {
        /// The clockwise angle since the last of these.
        degrees: f64,
    },
    /// One of the two fingers has lifted. The other may go on as a drag.
    PinchEnd,
    /// A finger has rested for 350 ms, which is long enough to pick something up.
    Hold,
    /// A finger has rested for 500 ms, which stands for a right click or a hover.
    LongPress,
    /// The pointer is more than 6 px from where it went down, mostly along this axis. It is offered
    /// again on each move until a widget takes it.
    DragStart(Axis),
    /// The pointer has moved. The first follows `DragStart` at once.
    Drag,
    /// The button came up.
    DragEnd {
        /// The speed of a fling, in logical pixels a second. It is zero if the pointer had stopped.
        velocity: Vec2,
    },
}

/// A turn of the wheel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wheel {
    /// Where the pointer is.
    pub position: Point,
    /// How far to scroll, in logical pixels. Positive y goes further down the content.
    pub delta: Vec2,
    /// The modifier keys that are held.
    pub modifiers: Modifiers,
}

/// What a screen reader asks of a widget.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AccessRequest<'a> {
    /// What to do.
    pub action: accesskit::Action,
    /// The [part](crate::Description::add_part) to do it to, if not the whole widget.
    pub part: Option<u64>,
    /// The value, selection or offset that goes with it.
    pub data: Option<&'a accesskit::ActionData>,
}

impl Event<'_> {
    /// Whether a widget may have news for screen readers after this, though it looks the same.
    /// Events that come in streams are left out: a widget that changes on those asks for paint.
    pub(crate) fn may_change_description(&self) -> bool {
        matches!(
            self,
            Self::PointerDown(_)
                | Self::PointerUp(_)
                | Self::Gesture(
                    Gesture::Tap
                        | Gesture::DoubleTap
                        | Gesture::Swipe(_)
                        | Gesture::PinchEnd
                        | Gesture::DragEnd { .. },
                    _
                )
                | Self::KeyDown(_)
                | Self::Pad(Pad::Pressed(_) | Pad::Repeated(_))
                | Self::Shortcut(_)
                | Self::FocusGained
                | Self::FocusLost
                | Self::CommitEdit
                | Self::ForgetVisitor
                | Self::Paste(_)
                | Self::Activate
                | Self::Access(_)
        )
    }
}
