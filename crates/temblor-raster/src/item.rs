//! A display list's commands, worked out in device space.

use temblor_paint::{Affine, DeviceRect, Rect};

use crate::blit::{Filter, Walk};
use crate::figure::Figure;
use crate::shader::Shader;
use crate::space::{self, Offset, SUBPIXELS};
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
    Text(DeviceText),
    /// Applies to the deeper items that follow it.
    Effect(Effect),
    Link(Link),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// A clip that cuts through pixels. One along their edges only narrows the bounds of items.
    Clip(Figure),
    Opacity(u8),
    /// A premultiplied colour.
    Tint(u32),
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
}

impl Context {
    pub(crate) fn at_scale(scale: f64) -> Self {
        Self { basis: Affine::scale(scale), copies: 1, resampling: 0 }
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
        let context = Context { basis, ..above };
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

    pub(crate) fn filter(&self) -> Filter {
        let warp = self.warp.unwrap_or_default();
        if space::is_translation(warp) {
            let shift = warp.translation() * SUBPIXELS;
            Filter::Shift([shift.x as u16, shift.y as u16])
        } else {
            Filter::Warp(Walk::new(warp.inverse(), (0, 0)))
        }
    }
}
