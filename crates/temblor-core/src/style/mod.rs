//! How nodes ask to be laid out.

mod overlay;
mod position;

use temblor_paint::{Axis, Insets};

pub use overlay::{Anchor, Modality, Overlay, Side};
pub use position::{Pins, Position};

/// How a node is sized and placed, and how it arranges its children.
///
/// Lengths are logical pixels, and sizes include padding. A number that is not finite counts as unset.
#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    /// How its children are arranged.
    pub flow: Flow,
    /// Whether a full row or column of children starts a new one.
    pub wrap: bool,
    /// Space inside its edge.
    pub padding: Insets,
    /// Space between its children.
    pub gap: f64,
    /// Where its children sit across the flow; in a grid or stack, vertically.
    pub align: Align,
    /// Where its children sit along the flow; in a grid or stack, horizontally.
    pub justify: Justify,
    /// What becomes of children that do not fit.
    pub overflow: Overflow,

    /// Whether it is in its parent's flow.
    pub position: Position,
    /// Space outside its edge.
    pub margin: Insets,
    /// Overrides the parent's `align`.
    pub align_self: Option<Align>,
    /// Its share of the room along the parent's flow. With 0 it takes what it needs.
    pub grow: f64,
    /// How many columns of the parent's grid it covers.
    pub column_span: u16,
    /// How many rows of the parent's grid it covers.
    pub row_span: u16,

    /// Its width. One in pixels is kept even where room is short.
    pub width: Length,
    /// Its height. One in pixels is kept even where room is short.
    pub height: Length,
    /// The narrowest that it gets. `Auto` is as narrow as its content can be.
    pub min_width: Length,
    /// The shortest that it gets. `Auto` is as short as its content can be, except that a growing
    /// container in a column that is too short gives way, and scrolls.
    pub min_height: Length,
    /// The widest that it gets.
    pub max_width: Length,
    /// The tallest that it gets.
    pub max_height: Length,
    /// Width divided by height, where only one of them is known.
    pub aspect_ratio: Option<f64>,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            flow: Flow::Column,
            wrap: false,
            padding: Insets::ZERO,
            gap: 0.0,
            align: Align::Stretch,
            justify: Justify::Auto,
            overflow: Overflow::Visible,
            position: Position::InFlow,
            margin: Insets::ZERO,
            align_self: None,
            grow: 0.0,
            column_span: 1,
            row_span: 1,
            width: Length::Auto,
            height: Length::Auto,
            min_width: Length::Auto,
            min_height: Length::Auto,
            max_width: Length::Auto,
            max_height: Length::Auto,
            aspect_ratio: None,
        }
    }
}

impl Style {
    /// Takes what differs between two starting styles, wherever this one still has the `old` value.
    pub(crate) fn rebase(&mut self, old: &Self, new: Self) {
        macro_rules! rebase {
            ($($field:ident),+) => {{
                // The pattern has no `..`, so that a new field cannot be forgotten.
                let Self { $($field),+ } = new;
                $(if self.$field == old.$field {
                    self.$field = $field;
                })+
            }};
        }
        rebase! {
            flow, wrap, padding, gap, align, justify, overflow, position, margin, align_self, grow,
            column_span, row_span, width, height, min_width, min_height, max_width, max_height,
            aspect_ratio
        }
    }

    /// Whether a child with this style is as wide as its column or its cell, whatever is in it.
    pub(crate) fn stretches_across(&self, parent: &Self) -> bool {
        let stretches = match parent.flow {
            Flow::Column => self.align_self.unwrap_or(parent.align) == Align::Stretch,
            Flow::Grid(_) | Flow::Stack => parent.justify == Justify::Auto,
            Flow::Row => false,
        };
        stretches
            && self.position == Position::InFlow
            && self.aspect_ratio.is_none()
            && [self.width, self.min_width, self.max_width] == [Length::Auto; 3]
    }

    pub(crate) fn has_percentages(&self) -> bool {
        let Self { width, height, min_width, min_height, max_width, max_height, .. } = *self;
        [width, height, min_width, min_height, max_width, max_height]
            .iter()
            .any(|it| matches!(it, Length::Percent(_)))
    }

    /// Whether its size is the same whatever is in it.
    pub(crate) fn has_fixed_size(&self) -> bool {
        self.width.is_fixed() && self.height.is_fixed()
    }

    /// Whether children that are aligned to the end may stick out at the start, where no scrolling
    /// reaches them. They may if the app has fixed the node's size or has clipped it.
    pub(crate) fn may_overflow_at_start(&self, axis: Axis) -> bool {
        let length = if axis == Axis::Horizontal { self.width } else { self.height };
        self.overflow == Overflow::Clip || (length.is_fixed() && self.overflow == Overflow::Visible)
    }
}

/// How a node arranges its children.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Flow {
    /// From top to bottom.
    #[default]
    Column,
    /// From left to right.
    Row,
    /// On top of each other, the last in front.
    Stack,
    /// Row by row, in these columns.
    Grid(Vec<Track>),
}

/// The width of a grid's column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Track {
    /// As wide as its widest cell.
    Auto,
    /// This many logical pixels.
    Px(f64),
    /// This share of what the others leave.
    Share(f64),
}

/// A width or a height. A plain number converts to `Px`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Length {
    /// Left to the content and the parent.
    #[default]
    Auto,
    /// Logical pixels.
    Px(f64),
    /// Hundredths of the parent's.
    Percent(f64),
}

impl Length {
    pub(crate) fn is_fixed(self) -> bool {
        matches!(self, Self::Px(pixels) if pixels.is_finite())
    }

    pub(crate) fn pixels(self) -> Option<f64> {
        match self {
            Self::Px(pixels) if pixels.is_finite() => Some(pixels.max(0.0)),
            _ => None,
        }
    }
}

impl From<f64> for Length {
    fn from(pixels: f64) -> Self {
        Self::Px(pixels)
    }
}

/// Where a child sits across the flow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// From edge to edge.
    #[default]
    Stretch,
    /// At the top or left.
    Start,
    /// In the middle.
    Center,
    /// At the bottom or right.
    End,
    /// In a row, with its first line of text level with its neighbours'. What has no text is in the
    /// middle. Anywhere else, this is `Start`.
    Baseline,
}

/// Where children sit along the flow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Justify {
    /// At the start of a row or column; from edge to edge of a cell.
    #[default]
    Auto,
    /// At the top or left.
    Start,
    /// In the middle.
    Center,
    /// At the bottom or right.
    End,
    /// Spread out, with the first and last at the edges.
    SpaceBetween,
    /// Spread out, with the same space at the edges as between.
    SpaceEvenly,
}

/// What becomes of children that do not fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overflow {
    /// They show outside the node.
    #[default]
    Visible,
    /// They are cut off at its outline, and the node may be smaller than they are.
    Clip,
    /// As `Clip`, but they are never squeezed, since [scrolling](crate::Ui::set_scroll) can reach them.
    Scroll,
    /// They are laid out as with `Visible`, but are cut off at its outline. A container has this in
    /// place of `Visible` for as long as it [scrolls its overflow](crate::Context::scroll_overflow).
    Auto,
}
