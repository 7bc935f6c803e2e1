use std::sync::Arc;

use kurbo::{Affine, Cap, Join, Point, Rect, RoundedRect, Stroke};

use crate::text::ShapedText;
use crate::{Bitmap, Brush, Color, ParticleList, Sampling, Shadow, Shape};

/// What a [`Canvas`](crate::Canvas) recorded. Its saves and restores are balanced, and its numbers
/// are finite.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DisplayList {
    pub(crate) commands: Vec<Command>,
}

impl DisplayList {
    /// The commands, in order.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Takes the commands of `other`. A short list keeps its own memory, which is no larger than it
    /// needs, and a long one is swapped to save the copy.
    #[doc(hidden)]
    pub fn take_from(&mut self, other: &mut Self) {
        if other.commands.len() > 64 {
            return std::mem::swap(self, other);
        }
        self.commands.clear();
        self.commands.reserve_exact(other.commands.len());
        self.commands.append(&mut other.commands);
    }
}

/// One step of a [`DisplayList`]. A change of state lasts until its `Restore` or the list's end.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Remembers the state.
    Save,
    /// Goes back to the state of the matching `Save`.
    Restore,
    /// Applies a transform before the current one.
    Transform(Affine),
    /// Moves the origin to the nearest device pixel.
    SnapToPixels,
    /// Hides what follows outside a shape.
    Clip(Shape),
    /// Fades what follows, as one picture.
    Opacity(f64),
    /// Lays a colour over what follows, only where that paints.
    Tint(Color),
    /// Multiplies the colours of what follows by a colour.
    Multiply(Color),
    /// Has what follows rub out what is painted, as far as it is opaque. It comes only at the end of
    /// a `Multiply`, which keeps it from reaching anything else.
    Erase,
    /// Blurs what is already painted inside a shape, with this standard deviation.
    BlurBehind(Shape, f64),
    /// Paints something.
    Draw(Drawing),
    /// Paints what the list surrounds: in a node's wrappers its content, and in its content its
    /// children.
    Nested,
}

/// Something that leaves ink.
#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    /// The inside of a shape.
    Fill(Shape, Brush),
    /// A line centred on a shape's outline.
    Stroke(Shape, Box<Stroke>, Brush),
    /// A line of this width just inside a rounded rectangle.
    Border(RoundedRect, f64, Brush),
    /// The shadow of a rounded rectangle.
    Shadow(RoundedRect, Shadow),
    /// Part of a picture, stretched over a rectangle.
    Image {
        /// The picture.
        bitmap: Bitmap,
        /// The part to draw, in its pixels.
        source: Rect,
        /// Where to draw it.
        target: Rect,
        /// How to read it.
        sampling: Sampling,
    },
    /// A picture that is stretched in nine parts.
    NineSlice(Box<NineSliceImage>),
    /// Many small shapes, under a transform of their own.
    Particles(Arc<ParticleList>, Affine, Sampling),
    /// Text with its top left at a point.
    Text(ShapedText, Point, Color),
}

/// What [`Canvas::nine_slice`](crate::Canvas::nine_slice) draws.
#[derive(Clone, Debug, PartialEq)]
pub struct NineSliceImage {
    /// The picture.
    pub bitmap: Bitmap,
    /// Its middle part, in its pixels.
    pub middle: Rect,
    /// Where to draw the whole picture.
    pub target: Rect,
    /// Where to draw the middle part.
    pub target_middle: Rect,
    /// How to read the picture.
    pub sampling: Sampling,
}

impl Drawing {
    /// The rectangle outside which it leaves no ink. Damage and culling both start from this.
    pub fn ink(&self) -> Rect {
        match self {
            Self::Fill(shape, _) => shape.bounds(),
            Self::Stroke(shape, stroke, _) => {
                let reach = stroke_reach(stroke);
                shape.bounds().inflate(reach, reach)
            }
            Self::Border(outline, ..) => outline.rect(),
            Self::Shadow(caster, shadow) => {
                caster.rect().inflate(shadow.reach(), shadow.reach()) + shadow.offset
            }
            Self::Image { target, .. } => target.abs(),
            Self::NineSlice(image) => image.target,
            Self::Particles(list, transform, _) => transform.transform_rect_bbox(list.ink),
            Self::Text(text, origin, _) => text.ink() + origin.to_vec2(),
        }
    }
}

/// How far a stroke can stand out from its path, at a mitre or at the corner of a square cap.
#[doc(hidden)]
pub fn stroke_reach(stroke: &Stroke) -> f64 {
    let square = stroke.start_cap == Cap::Square || stroke.end_cap == Cap::Square;
    let cap = if square { std::f64::consts::SQRT_2 } else { 1.0 };
    let join = if stroke.join == Join::Miter { stroke.miter_limit } else { 1.0 };
    stroke.width / 2.0 * cap.max(join)
}
