use std::any::Any;

use temblor_paint::{Canvas, Insets, Point, Rect, RoundedRect, Size, Vec2};

use crate::{Context, CursorIcon, Description, Event, NodeId, Style, Theme, View};

/// Something in the tree. Only [`paint`](Self::paint) has no default.
///
/// A widget works in its own coordinates: logical pixels from its top left corner.
///
/// ```
/// use temblor_core::paint::{Canvas, Circle, Size};
/// use temblor_core::{View, Widget};
///
/// struct Dot;
///
/// impl Widget for Dot {
///     fn measure(&mut self, _: &mut View, _max_width: Option<f64>) -> Size {
///         Size::new(12.0, 12.0)
///     }
///
///     fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
///         canvas.fill(Circle::new(view.rect().center(), 6.0), view.theme().colors.accent);
///     }
/// }
/// ```
#[allow(unused_variables)]
pub trait Widget: Any {
    /// Draws the widget, under its children. The drawing is kept until the widget changes.
    fn paint(&mut self, view: &mut View, canvas: &mut Canvas);

    /// Draws over the children, outside their clip.
    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {}

    /// What the tree does on the widget's behalf. It is read again after each update and event.
    fn behavior(&self) -> Behavior {
        Behavior::empty()
    }

    /// The layout style that its node starts with.
    fn initial_style(&self) -> Style {
        Style::default()
    }

    /// Acts on what its setters recorded. It runs once the widget is added, and after each handler
    /// that borrowed it mutably.
    fn update(&mut self, cx: &mut Context) {
        cx.request_layout();
    }

    /// Reacts to input, time or a change in the tree.
    fn event(&mut self, cx: &mut Context, event: &Event) {}

    /// Forgets a child or a part that has just been removed, or moved to another parent. It is called
    /// at once, so that the widget's getters never give a node that has gone.
    fn child_removed(&mut self, child: NodeId) {}

    /// How far it has scrolled, if it keeps that itself. [`Ui::scroll`](crate::Ui::scroll) gives this.
    fn scroll_offset(&self) -> Option<Vec2> {
        None
    }

    /// The size of its content without padding, when it has no children in its flow.
    ///
    /// `max_width` is `None` for no limit, and zero to ask for the narrowest that it can be.
    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        Size::ZERO
    }

    /// Room that it keeps for itself beside its children, such as a header. It adds to the padding,
    /// and where children are clipped they stay out of it.
    fn reserved(&self, theme: &Theme) -> Insets {
        Insets::ZERO
    }

    /// The part that takes the focus, if not the whole: a header, say. Only a press there focuses
    /// the widget, and that is the part which is scrolled into view.
    fn focus_area(&self) -> Option<Rect> {
        None
    }

    /// Tells screen readers, and tests, what it is. Bounds, children, focus and the disabled state
    /// are filled in already.
    fn describe(&mut self, view: &mut View, description: &mut Description) {}

    /// Its visible edge, which clips, focus rings and decorators follow.
    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        size.to_rounded_rect(0.0)
    }

    /// Whether the pointer is on it at `point`, which is inside its rectangle.
    fn hit(&self, size: Size, point: Point) -> Hit {
        Hit::BehindChildren
    }

    /// The pointer's shape at `point`. With `None` the parent chooses.
    fn cursor(&self, point: Point) -> Option<CursorIcon> {
        None
    }

    /// Where text is being typed, if it takes text from an input method while it has the focus.
    fn ime_area(&self) -> Option<Rect> {
        None
    }
}

/// Declares that a widget emits `E`, so that [`App::on`](crate::App::on) compiles for it.
pub trait Emits<E>: Widget {}

bitflags::bitflags! {
    /// What the tree does on a widget's behalf.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Behavior: u16 {
        /// It takes the focus, by a press or by Tab, and gets the theme's focus ring. A decorator
        /// that listens to its parent makes the parent do so.
        const FOCUSABLE = 1;
        /// It is repainted when it is hovered or pressed.
        const REACTIVE = 1 << 1;
        /// A click, Enter, Space or a screen reader's press reaches it as [`Event::Activate`].
        const CLICKABLE = 1 << 2;
        /// It shows the focus in its own way, and gets no ring.
        const OWN_FOCUS_RING = 1 << 3;
        /// It is out of flow: layout, painting, hit testing, focus and accessibility pass it by.
        const DECORATOR = 1 << 4;
        /// As a decorator, it sees its parent's input before the parent does.
        const LISTENS_TO_PARENT = 1 << 5;
        /// A press on it leaves the focus where it is, as on a menu bar.
        const LEAVES_FOCUS = 1 << 6;
        /// It is updated when a child is added, removed, moved, named, hidden or disabled.
        const WATCHES_CHILDREN = 1 << 7;
        /// What is inside it is only on show, as in an editor: it gets no focus, no shortcuts and
        /// no requests from screen readers, and is not faded. [`Hit::OverChildren`] keeps the pointer off.
        const SHIELDS_CHILDREN = 1 << 8;
        /// It is repainted when its own or an ancestor's transform scales it anew, as it makes pixels to fit.
        const FOLLOWS_ZOOM = 1 << 9;
        /// Enter presses the default button in its place, if there is one, as with a check box.
        const YIELDS_ENTER = 1 << 10;
        /// When Enter makes it emit [`Submitted`](crate::Submitted), the default button is not pressed
        /// as well, because Enter means something of its own, such as opening a row.
        const KEEPS_ENTER = 1 << 11;
        /// All that a button needs.
        const BUTTON = Self::FOCUSABLE.bits() | Self::REACTIVE.bits() | Self::CLICKABLE.bits();
    }
}

/// How a point inside a widget's rectangle meets the widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// It goes through, to a child or to whatever is behind.
    Through,
    /// It stops here, unless a child is in the way.
    BehindChildren,
    /// It stops here, before any child, as on a scroll bar.
    OverChildren,
}
