use std::any::Any;

use temblor_paint::{Canvas, Insets, Point, Rect, RoundedRect, Size, Vec2};

use cursor_icon::CursorIcon;
use temblor_raster::NodeId;

use super::{Context, View};
use crate::behavior::{Behavior, Hit};
use crate::description::Description;
use crate::event::Event;
use crate::property::Changes;
use crate::style::Style;
use crate::theme::Theme;

/// Something in the tree. Every method has a default, so a widget writes only those that it needs.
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
    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {}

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

    /// Where its [properties](crate::properties) note what they have invalidated. After each update
    /// and event, the tree does that much again and no more.
    fn changes(&mut self) -> Option<&mut Changes> {
        None
    }

    /// Acts on what its setters recorded. It runs once the widget is added, and after each handler
    /// that borrowed it mutably.
    ///
    /// By default it asks for layout, unless the widget keeps its [`changes`](Self::changes).
    fn update(&mut self, cx: &mut Context) {
        if self.changes().is_none() {
            cx.request_layout();
        }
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

    /// How far down its content its first line of text stands, if the content has this height.
    /// [`Align::Baseline`](crate::Align::Baseline) lines widgets up by it.
    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        None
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
#[diagnostic::on_unimplemented(
    message = "a `{Self}` does not emit `{E}`",
    note = "to hear an event from inside a component, use `when_within` or `ui.on_within`"
)]
pub trait Emits<E>: Widget {}
