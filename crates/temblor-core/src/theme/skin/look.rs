use std::fmt;
use std::sync::Arc;

use temblor_paint::text::FontWeight;
use temblor_paint::{Canvas, Insets, Rect, RoundedRectRadii, Shadow, Vec2};

use super::{Appearance, Fill, SlicedImage};
use crate::theme::ThemeColor;

/// Changes to how a [`Part`](super::Part) looks. Whatever is left as `None` stays as it was.
///
/// Each field has a builder of the same name.
///
/// ```
/// # use temblor_core::{ColorRole, Fill, Look};
/// let glossy = Fill::vertical(ColorRole::Accent, ColorRole::AccentPressed);
/// let look = Look::new().fill(glossy).color(ColorRole::OnAccent).radius(16.0).padding((20.0, 0.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct Look {
    /// Whether it first takes away the fill, border, shadow, image and painter that the part had.
    /// A look with an image always does.
    pub blank: bool,
    /// What its shape is filled with.
    pub fill: Option<Fill>,
    /// The width of the line just inside its edge.
    pub border_width: Option<f64>,
    /// The colour of that line.
    pub border_color: Option<Fill>,
    /// The radii of its corners.
    pub radius: Option<RoundedRectRadii>,
    /// The shadow under it.
    pub shadow: Option<Shadow>,
    /// A picture that is stretched over it. On a mark, such as a tick, it takes the mark's place.
    pub image: Option<SlicedImage>,
    /// A closure that paints it, in place of all of the above.
    pub painter: Option<PartPainter>,
    /// How far inside its place it is painted. Below zero, it reaches out. It takes no room in the layout.
    pub margin: Option<Insets>,
    /// The room between its edge and what is in it.
    pub padding: Option<Insets>,
    /// The width of a mark, a thumb or a line.
    pub width: Option<f64>,
    /// The height of a mark or a line, or the least height of a control or a row.
    pub height: Option<f64>,
    /// The colour of its text, its icon or its mark.
    pub color: Option<ThemeColor>,
    /// The font of its text.
    pub font_family: Option<Arc<str>>,
    /// The size of its text.
    pub font_size: Option<f64>,
    /// The weight of its text.
    pub weight: Option<FontWeight>,
    /// Whether its text slants.
    pub italic: Option<bool>,
    /// Whether all of its digits are equally wide.
    pub tabular: Option<bool>,
    /// The distance between its lines, in font sizes.
    pub line_height: Option<f64>,
    /// A line around each letter.
    pub text_outline: Option<TextOutline>,
    /// A hard shadow under its text.
    pub text_shadow: Option<TextShadow>,
}

/// A line around each letter, which keeps text legible over any picture. It takes no room in the layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextOutline<C = ThemeColor> {
    /// How far it reaches out from the letters, up to 8 logical pixels.
    pub width: f64,
    /// Its colour.
    pub color: C,
}

/// A copy of the text that lies under it. It takes no room in the layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextShadow<C = ThemeColor> {
    /// How far it lies from the text.
    pub offset: Vec2,
    /// Its colour.
    pub color: C,
}

/// The closure of [`Look::painter`]. Two are equal only if one is a clone of the other.
#[derive(Clone)]
pub struct PartPainter(pub(super) Arc<Paint>);

type Paint = dyn Fn(&mut Canvas, Rect, &Appearance) + Send + Sync;

impl PartialEq for PartPainter {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for PartPainter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PartPainter")
    }
}

/// Writes the builders that only store their argument.
macro_rules! builders {
    ($($(#[$doc:meta])* $field:ident: $value:ty;)+) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $field(mut self, $field: $value) -> Self {
            self.$field = Some($field.into());
            self
        }
    )+};
}

impl Look {
    /// A look that changes nothing.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// A look that takes away the part's fill, border, shadow, image and painter.
    pub fn blank() -> Self {
        Self { blank: true, ..Self::new() }
    }

    builders! {
        /// Fills it with a colour or a gradient.
        fill: impl Into<Fill>;
        /// Sets the width of its border.
        border_width: f64;
        /// Sets the colour of its border.
        border_color: impl Into<Fill>;
        /// Rounds its corners: one radius, or four clockwise from the top left.
        radius: impl Into<RoundedRectRadii>;
        /// Puts a shadow under it.
        shadow: Shadow;
        /// Stretches a picture over it.
        image: SlicedImage;
        /// Paints it this far inside its place, given as for [`padding`](Self::padding).
        margin: impl Into<Insets>;
        /// Sets the room inside it: one number, `(horizontal, vertical)` or `(left, top, right, bottom)`.
        padding: impl Into<Insets>;
        /// Sets its width.
        width: f64;
        /// Sets its height.
        height: f64;
        /// Sets the colour of its text, its icon or its mark.
        color: impl Into<ThemeColor>;
        /// Sets the font of its text.
        font_family: impl Into<Arc<str>>;
        /// Sets the size of its text.
        font_size: f64;
        /// Sets the weight of its text.
        weight: FontWeight;
        /// Sets whether its text slants.
        italic: bool;
        /// Sets whether all of its digits are equally wide.
        tabular: bool;
        /// Sets the distance between its lines, in font sizes.
        line_height: f64;
    }

    /// Draws a line just inside its edge.
    #[inline]
    pub fn border(self, width: f64, color: impl Into<Fill>) -> Self {
        self.border_width(width).border_color(color)
    }

    /// Sets its width and height.
    #[inline]
    pub fn size(self, width: f64, height: f64) -> Self {
        self.width(width).height(height)
    }

    /// Draws a line around each letter.
    pub fn text_outline(self, width: f64, color: impl Into<ThemeColor>) -> Self {
        Self { text_outline: Some(TextOutline { width, color: color.into() }), ..self }
    }

    /// Puts a hard shadow under its text.
    pub fn text_shadow(self, offset: impl Into<Vec2>, color: impl Into<ThemeColor>) -> Self {
        Self {
            text_shadow: Some(TextShadow { offset: offset.into(), color: color.into() }),
            ..self
        }
    }

    /// Has a closure paint it. The closure gets the part's rectangle and its appearance, which has
    /// its state, and the colours that it would otherwise be painted in.
    ///
    /// The widget still draws the part's text, and keeps its behaviour.
    pub fn painter(
        self,
        paint: impl Fn(&mut Canvas, Rect, &Appearance) + Send + Sync + 'static,
    ) -> Self {
        Self { painter: Some(PartPainter(Arc::new(paint))), ..self }
    }

    /// Only the fields that layout depends on, or `None` if it sets none of them.
    pub(super) fn metrics(&self) -> Option<Self> {
        let Self {
            padding, width, height, font_size, weight, italic, tabular, line_height, ..
        } = *self;
        let font_family = self.font_family.clone();
        let sizes = Self { padding, width, height, ..Self::new() };
        let metrics =
            Self { font_family, font_size, weight, italic, tabular, line_height, ..sizes };
        (metrics != Self::new()).then_some(metrics)
    }
}
