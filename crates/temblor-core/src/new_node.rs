use temblor_paint::Insets;

use crate::{Align, Flow, Justify, Length, Overflow, Overlay, Pins, Position, Style, Widget};

/// A widget with its layout and starting state, ready for [`Ui::add`](crate::Ui::add).
#[must_use]
pub struct NewNode<W> {
    /// The widget.
    pub widget: W,
    /// How it is laid out.
    pub style: Style,
    pub(crate) name: Option<Box<str>>,
    pub(crate) visible: bool,
    pub(crate) disabled: bool,
    pub(crate) pointer_through: bool,
}

/// The builders that every widget has. Call a widget's own builders first, and these last.
///
/// Lengths are logical pixels. [`Ui::restyle`](crate::Ui::restyle) changes them later.
pub trait IntoNode: Sized {
    /// The widget's type.
    type Widget: Widget;

    /// The widget with its layout so far.
    fn into_node(self) -> NewNode<Self::Widget>;

    /// Changes any part of the layout style.
    fn styled(self, change: impl FnOnce(&mut Style)) -> NewNode<Self::Widget> {
        let mut node = self.into_node();
        change(&mut node.style);
        node
    }

    /// How its children are arranged.
    fn flow(self, flow: Flow) -> NewNode<Self::Widget> {
        self.styled(|style| style.flow = flow)
    }

    /// Space inside its edge: one number, `(horizontal, vertical)` or `(left, top, right, bottom)`.
    fn padding(self, padding: impl Into<Insets>) -> NewNode<Self::Widget> {
        self.styled(|style| style.padding = padding.into())
    }

    /// Space outside its edge, given as for [`padding`](Self::padding).
    fn margin(self, margin: impl Into<Insets>) -> NewNode<Self::Widget> {
        self.styled(|style| style.margin = margin.into())
    }

    /// Space between its children.
    fn gap(self, gap: f64) -> NewNode<Self::Widget> {
        self.styled(|style| style.gap = gap)
    }

    /// Where its children sit across the flow.
    fn align(self, align: Align) -> NewNode<Self::Widget> {
        self.styled(|style| style.align = align)
    }

    /// Where its children sit along the flow.
    fn justify(self, justify: Justify) -> NewNode<Self::Widget> {
        self.styled(|style| style.justify = justify)
    }

    /// Centres its children both ways.
    fn centered(self) -> NewNode<Self::Widget> {
        self.align(Align::Center).justify(Justify::Center)
    }

    /// Starts a new line of children when one is full.
    fn wrap_children(self) -> NewNode<Self::Widget> {
        self.styled(|style| style.wrap = true)
    }

    /// Where it sits across its parent's flow, whatever the parent says.
    fn align_self(self, align: Align) -> NewNode<Self::Widget> {
        self.styled(|style| style.align_self = Some(align))
    }

    /// Its share of the room along its parent's flow.
    fn grow(self, share: f64) -> NewNode<Self::Widget> {
        self.styled(|style| style.grow = share)
    }

    /// Its width.
    fn width(self, width: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.width = width.into())
    }

    /// Its height.
    fn height(self, height: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.height = height.into())
    }

    /// Its width and height.
    fn size(self, width: impl Into<Length>, height: impl Into<Length>) -> NewNode<Self::Widget> {
        self.width(width).height(height)
    }

    /// The narrowest that it gets.
    fn min_width(self, width: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.min_width = width.into())
    }

    /// The shortest that it gets.
    fn min_height(self, height: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.min_height = height.into())
    }

    /// The widest that it gets.
    fn max_width(self, width: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.max_width = width.into())
    }

    /// The tallest that it gets.
    fn max_height(self, height: impl Into<Length>) -> NewNode<Self::Widget> {
        self.styled(|style| style.max_height = height.into())
    }

    /// How many columns and rows of its parent's grid it covers.
    fn span(self, columns: u16, rows: u16) -> NewNode<Self::Widget> {
        self.styled(|style| (style.column_span, style.row_span) = (columns, rows))
    }

    /// Takes it out of the flow, and puts it this far from its parent's top left corner.
    fn at(self, x: f64, y: f64) -> NewNode<Self::Widget> {
        self.pinned(Pins::at(x, y))
    }

    /// Takes it out of the flow, and pins it to edges of its parent.
    fn pinned(self, pins: Pins) -> NewNode<Self::Widget> {
        self.styled(|style| style.position = Position::Pinned(pins))
    }

    /// Floats it above the whole window.
    fn overlay(self, overlay: Overlay) -> NewNode<Self::Widget> {
        self.styled(|style| style.position = Position::Overlay(overlay))
    }

    /// Hides what its children paint outside its outline.
    fn clipped(self) -> NewNode<Self::Widget> {
        self.styled(|style| style.overflow = Overflow::Clip)
    }

    /// Starts it hidden.
    fn hidden(self) -> NewNode<Self::Widget> {
        NewNode { visible: false, ..self.into_node() }
    }

    /// Starts it disabled.
    fn disabled(self) -> NewNode<Self::Widget> {
        NewNode { disabled: true, ..self.into_node() }
    }

    /// Lets the pointer through it and all that is in it, to whatever is behind.
    fn pointer_through(self) -> NewNode<Self::Widget> {
        NewNode { pointer_through: true, ..self.into_node() }
    }

    /// The name that screen readers and tests know it by, in place of the widget's own.
    fn named(self, name: impl Into<String>) -> NewNode<Self::Widget> {
        NewNode { name: Some(name.into().into()), ..self.into_node() }
    }
}

impl<W: Widget> IntoNode for W {
    type Widget = W;

    fn into_node(self) -> NewNode<W> {
        let style = self.initial_style();
        NewNode {
            widget: self,
            style,
            name: None,
            visible: true,
            disabled: false,
            pointer_through: false,
        }
    }
}

impl<W: Widget> IntoNode for NewNode<W> {
    type Widget = W;

    fn into_node(self) -> Self {
        self
    }
}
