//! A display list's commands, worked out in device space.

use std::sync::Arc;

use temblor_paint::{Affine, DeviceRect, Rect};

use crate::blit::Walk;
use crate::blur::Blur;
use crate::figure::Figure;
use crate::particles::DeviceParticles;
use crate::shader::{Shader, Sprite};
use crate::space::{self, Offset};
use crate::text::DeviceText;
use crate::tree::GroupId;

#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// The pixels that it may change. Damage and culling read this, and painting is cut to it, so
    /// the three cannot disagree.
    pub(crate) bounds: DeviceRect,
    /// How many effects of its list it is inside.
    pub(crate) depth: u8,
    pub(crate) mark: Mark,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Figure(Figure, Shader),
    Sprite(Sprite),
    Particles(Arc<DeviceParticles>),
    Text(DeviceText),
    /// Blurs what is behind a figure.
    Pane(Figure, Blur),
    /// Applies to the deeper items that follow it.
    Effect(Effect),
    Link(Link),
}

impl Mark {
    /// Roughly how many nanoseconds it takes to draw this many pixels of it, without what it links to.
    pub(crate) fn cost(&self, area: f32) -> f32 {
        let per_pixel = match self {
            Self::Figure(figure, Shader::Solid(_)) if figure.is_plain() => 1.0 / 16.0,
            Self::Figure(_, Shader::Image(image)) if image.is_copy() => 1.0 / 8.0,
            Self::Figure(..) | Self::Effect(_) => 1.0 / 3.0,
            Self::Text(_) | Self::Sprite(_) => 1.0 / 2.0,
            Self::Pane(..) => 3.0,
            Self::Particles(particles) => return particles.cost(area),
            Self::Link(link) => return if link.is_drawn_apart() { area / 3.0 } else { 40.0 },
        };
        100.0 + area * per_pixel
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// A clip that cuts through pixels. One along their edges only narrows the bounds of items.
    Clip(Figure),
    Opacity(u8),
    /// A premultiplied colour.
    Tint(u32),
    /// An opaque colour.
    Multiply(u32),
    /// What is inside it rubs out what is behind.
    Erase,
}

/// Draws another group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Link {
    pub(crate) group: GroupId,
    pub(crate) context: Context,
    /// Resamples the group's pixels, before the offset moves them.
    pub(crate) warp: Option<Affine>,
    pub(crate) offset: Offset,
    pub(crate) clip: DeviceRect,
}

/// All that a group's pixels depend on, apart from its own node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Context {
    /// From the node's space to the group's pixels.
    pub(crate) basis: Affine,
    /// How many copies of it the wrappers above make.
    pub(crate) copies: u16,
    /// How much of the allowance for resampling the wrappers above have used.
    pub(crate) resampling: u8,
    /// How many blurs it is under, with its own.
    pub(crate) blurs: u8,
    /// The blur of this group as a whole, which those below it do not inherit.
    pub(crate) blur: Blur,
}

impl Context {
    pub(crate) fn at_scale(scale: f64) -> Self {
        Self {
            basis: Affine::scale(scale),
            copies: 1,
            resampling: 0,
            blurs: 0,
            blur: Blur::default(),
        }
    }
}

impl Item {
    pub(crate) fn link(&self) -> Option<&Link> {
        if let Mark::Link(link) = &self.mark { Some(link) } else { None }
    }

    /// Whether it paints what `other` did. What is inside an effect or a link answers for itself.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let holds_others = matches!(self.mark, Mark::Effect(_) | Mark::Link(_));
        self.depth == other.depth
            && (holds_others || self.bounds == other.bounds)
            && self.mark == other.mark
    }

    /// Pixels whose old value it wholly replaces.
    pub(crate) fn opaque(&self) -> DeviceRect {
        match &self.mark {
            Mark::Figure(figure, shader) if shader.is_opaque() => {
                figure.solid.intersect(self.bounds)
            }
            _ => DeviceRect::EMPTY,
        }
    }
}

impl Link {
    /// How far outside its bounds a resampled group is read.
    pub(crate) const FILTER_REACH: i32 = 2;

    /// A link, to no group yet, that draws under `transform` without resampling.
    pub(crate) fn direct(transform: Affine, above: Context, clip: DeviceRect) -> Self {
        let (offset, basis) = space::split(transform);
        let context = Context { basis, blur: Blur::default(), ..above };
        Self { group: GroupId::default(), context, warp: None, offset, clip }
    }

    /// The pixels outside that show `rect` of the group.
    pub(crate) fn outward(&self, rect: DeviceRect) -> DeviceRect {
        let rect = match self.warp {
            Some(warp) if !rect.is_empty() => {
                space::touched(warp, Rect::from(rect).inflate(0.5, 0.5))
            }
            _ => rect,
        };
        self.offset.apply(rect).intersect(self.clip)
    }

    /// The pixels of the group that `rect` outside is made from.
    pub(crate) fn inward(&self, rect: DeviceRect) -> DeviceRect {
        let rect = self.offset.undo(rect);
        self.warp.map_or(rect, |warp| space::touched(warp.inverse(), rect.into()).inflate(1))
    }

    /// Whether the group is always painted on nothing first, and then laid over the picture.
    pub(crate) fn is_drawn_apart(&self) -> bool {
        self.warp.is_some() || !self.context.blur.is_sharp()
    }

    /// From the pixels outside, less the offset, to those of the group.
    pub(crate) fn walk(&self) -> Walk {
        let warp = self.warp.unwrap_or_default();
        // Rounding in the scale must not cost a plain shift its quicker loop.
        let is_shift = space::is_translation(warp);
        Walk::new(
            if is_shift { Affine::translate(-warp.translation()) } else { warp.inverse() },
            (0, 0),
        )
    }
}
