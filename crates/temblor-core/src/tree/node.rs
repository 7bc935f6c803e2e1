use std::rc::Rc;

use smallvec::SmallVec;
use temblor_paint::{Affine, Color, Insets, Rect, Vec2};
use temblor_raster::NodeId;

use super::children::{Children, Hint};
use super::layout_state::LayoutState;
use super::wrappers::Wrapper;
use crate::behavior::Behavior;
use crate::style::{Modality, Overlay, Position, Style};
use crate::theme::Theme;
use crate::transform::{Transform, flip_across};
use crate::type_map::TypeMap;

/// What every node has, whatever its widget. Other parts read it, and only the tree changes it.
pub(crate) struct Node {
    pub type_name: fn() -> &'static str,
    pub behavior: Behavior,
    pub window: NodeId,
    pub parent: Option<NodeId>,
    pub children: Children,
    /// The children that it lays out and paints: not the hidden, the decorators or the overlays.
    /// [`Tree::refresh_laid_out`](super::Tree::refresh_laid_out) brings it up to date.
    pub laid_out: Vec<NodeId>,
    /// When it, or the list or branch that built it, was declared. An empty list finds its place by this.
    pub declared: u64,
    pub style: Rc<Style>,
    /// Its place in the parent, on whole device pixels.
    pub bounds: Rect,
    pub flags: Flags,
    pub(super) hint: Hint,
    pub(super) roaming_children: u32,
    pub(super) dirty: Dirty,
    extras: Option<Box<Extras>>,
    pub layout: LayoutState,
}

/// The state that most nodes never change. A node pays for it only when it first does.
pub(crate) struct Extras {
    pub wrappers: SmallVec<[Wrapper; 1]>,
    /// The children that are decorators, so that input need not look through all the others.
    pub decorators: SmallVec<[NodeId; 2]>,
    /// What its widget [reserved](crate::Widget::reserved) in the last layout.
    pub reserved: Insets,
    pub transform: Transform,
    pub opacity: f64,
    pub blur: f64,
    pub tint: Color,
    pub scroll: Vec2,
    /// How much further its children are drawn scrolled, past the end of their content.
    pub stretch: Vec2,
    pub name: Option<Box<str>>,
    pub data: TypeMap,
    pub(super) theme: Option<Rc<Theme>>,
    pub(super) overlay_to_window: Option<Box<Affine>>,
    /// When it was last put in front of the other overlays, while it is in their stack.
    pub(super) raised: Option<u64>,
}

impl Extras {
    const UNCHANGED: Self = Self {
        wrappers: SmallVec::new_const(),
        decorators: SmallVec::new_const(),
        reserved: Insets::ZERO,
        transform: Transform::IDENTITY,
        opacity: 1.0,
        blur: 0.0,
        tint: Color::TRANSPARENT,
        scroll: Vec2::ZERO,
        stretch: Vec2::ZERO,
        name: None,
        data: TypeMap::new(),
        theme: None,
        overlay_to_window: None,
        raised: None,
    };
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Flags: u32 {
        /// The app has hidden it.
        const HIDDEN = 1;
        /// Its container has hidden it.
        const STOWED = 1 << 1;
        /// The app has disabled it.
        const DISABLED = 1 << 2;
        /// It and all its ancestors are visible.
        const SHOWN = 1 << 3;
        /// It or an ancestor is disabled.
        const INERT = 1 << 4;
        const PART = 1 << 5;
        const FOCUS_SCOPE = 1 << 6;
        const SKIPS_TAB = 1 << 7;
        const POINTER_THROUGH = 1 << 8;
        const WANTS_FRAME = 1 << 9;

        /// Its window's next layout starts from it.
        const AWAITS_LAYOUT = 1 << 10;
        const LAID_OUT_STALE = 1 << 11;
        /// Its window's next record pass visits it.
        const AWAITS_RECORD = 1 << 12;
        /// It has so many children that those out of view are culled.
        const LONG = 1 << 13;
        /// Its parent has culled it.
        const CULLED_BY_PARENT = 1 << 14;
        /// It or an ancestor is culled, so it is not painted until it comes near the view.
        const CULLED = 1 << 15;
        /// Some of its children lie outside its box, and are not clipped.
        const SPILLS = 1 << 16;
        /// It, or something in it, may show or be hit outside its box.
        const ROAMS = 1 << 17;
        /// It has been drawn since it was last hidden or given a new parent.
        const DRAWN = 1 << 18;
        /// Its children animate as they enter, move and leave.
        const WATCHED = 1 << 19;
        /// It is drawn away from its bounds.
        const DRIFTS = 1 << 20;
        /// Its children are laid out from right to left.
        const RIGHT_TO_LEFT = 1 << 21;
        /// Its own coordinates start at its right edge.
        const MIRRORED = 1 << 22;
        /// One of it and its parent is mirrored, and the other is not.
        const FLIPS = 1 << 23;
        /// A skin has made its look follow the pointer, though its widget is not reactive.
        const FOLLOWS_POINTER = 1 << 24;
    }

    /// What the record pass has to bring up to date for a node.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Dirty: u8 {
        const CONTENT = 1;
        const WRAPPERS = 1 << 1;
        const PLACEMENT = 1 << 2;
        const CHILDREN = 1 << 3;
        const DESCRIPTION = 1 << 4;
        /// It was shown, hidden, enabled or disabled, so screen readers can keep none of its parts.
        const STATE = 1 << 5;
        /// It scrolled. To a screen reader, it is the children that have moved.
        const SCROLL = 1 << 6;
        /// Its last painting panicked.
        const RETRY = 1 << 7;
        const APPEARANCE = Self::CONTENT.bits() | Self::DESCRIPTION.bits();
        const PLACE = Self::PLACEMENT.bits() | Self::DESCRIPTION.bits();
        const EVERYTHING = 0b1_1111;
        const FOR_SCREEN_READERS = Self::DESCRIPTION.bits() | Self::STATE.bits() | Self::SCROLL.bits();
    }
}

/// What a node starts with.
pub(crate) struct NodeSettings {
    pub type_name: fn() -> &'static str,
    pub behavior: Behavior,
    pub style: Style,
    pub name: Option<Box<str>>,
    /// Any of `HIDDEN`, `DISABLED`, `PART` and `POINTER_THROUGH`.
    pub flags: Flags,
}

impl Node {
    pub(super) fn new(
        settings: NodeSettings,
        style: Rc<Style>,
        window: NodeId,
        declared: u64,
    ) -> Self {
        let NodeSettings { type_name, behavior, name, mut flags, .. } = settings;

        flags.set(Flags::SHOWN, !flags.contains(Flags::HIDDEN));
        flags.set(Flags::INERT, flags.contains(Flags::DISABLED));
        Self {
            type_name,
            behavior,
            window,
            parent: None,
            children: Children::default(),
            laid_out: Vec::new(),
            declared,
            style,
            bounds: Rect::ZERO,
            flags,
            hint: Hint::default(),
            roaming_children: 0,
            dirty: Dirty::empty(),
            extras: name.map(|name| Box::new(Extras { name: Some(name), ..Extras::UNCHANGED })),
            layout: LayoutState::default(),
        }
    }

    pub(crate) fn extras(&self) -> &Extras {
        const UNCHANGED: &Extras = &Extras::UNCHANGED;
        self.extras.as_deref().unwrap_or(UNCHANGED)
    }

    pub(super) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_with(|| Box::new(Extras::UNCHANGED))
    }

    pub(crate) fn is(&self, flag: Flags) -> bool {
        self.flags.contains(flag)
    }

    /// Whether neither the app nor its container has hidden it.
    pub(crate) fn is_visible(&self) -> bool {
        !self.flags.intersects(Flags::HIDDEN | Flags::STOWED)
    }

    pub(crate) fn is_shown(&self) -> bool {
        self.is(Flags::SHOWN)
    }

    pub(crate) fn is_decorator(&self) -> bool {
        self.behavior.contains(Behavior::DECORATOR)
    }

    pub(crate) fn overlay(&self) -> Option<Overlay> {
        match self.style.position {
            Position::Overlay(overlay) if self.parent.is_some() => Some(overlay),
            _ => None,
        }
    }

    /// Whether it is a popup or a modal overlay, which hold the focus while they are open.
    pub(crate) fn takes_input(&self) -> bool {
        self.overlay().is_some_and(|it| matches!(it.modality, Modality::Popup | Modality::Modal))
    }

    /// Where its children show when they are clipped, if it keeps some room for itself.
    pub(crate) fn unreserved(&self) -> Option<Rect> {
        let whole = self.bounds.size().to_rect();
        let reserved = self.swapped(self.extras().reserved);
        (reserved != Insets::ZERO).then(|| whole.intersect(whole - reserved))
    }

    pub(crate) fn is_in_flow(&self) -> bool {
        self.style.position == Position::InFlow
    }

    /// Its margin, with sides that are not finite counted as zero.
    pub(crate) fn margin(&self) -> Insets {
        let Insets { x0, y0, x1, y1 } = self.style.margin;
        let side = |side: f64| if side.is_finite() { side } else { 0.0 };
        Insets { x0: side(x0), y0: side(y0), x1: side(x1), y1: side(y1) }
    }

    pub(crate) fn gap(&self) -> f64 {
        if self.style.gap.is_finite() { self.style.gap.max(0.0) } else { 0.0 }
    }

    /// Whether its parent lays it out and paints it.
    pub(crate) fn is_in_parent(&self) -> bool {
        self.is_visible() && !self.is_decorator() && self.overlay().is_none()
    }

    /// The node that lays it out and paints it. A window and an overlay have none.
    pub(crate) fn container(&self) -> Option<NodeId> {
        self.parent.filter(|_| self.overlay().is_none())
    }

    /// Swaps its left and right edges.
    pub(crate) fn flip(&self) -> Affine {
        flip_across(self.bounds.width())
    }

    /// Whether it is laid out from right to left, though its coordinates start at its left edge.
    pub(crate) fn swaps_sides(&self) -> bool {
        self.flags & (Flags::RIGHT_TO_LEFT | Flags::MIRRORED) == Flags::RIGHT_TO_LEFT
    }

    /// Its padding, in its own coordinates.
    pub(crate) fn padding(&self) -> Insets {
        self.swapped(self.style.padding)
    }

    /// Takes insets from its own coordinates to those of layout, or back.
    pub(crate) fn swapped(&self, insets: Insets) -> Insets {
        if self.swaps_sides() { Insets { x0: insets.x1, x1: insets.x0, ..insets } } else { insets }
    }

    /// From its own coordinates to its container's, before scrolling; with no container, to the window's.
    pub(crate) fn placement(&self) -> Affine {
        self.placement_with(self.extras().transform)
    }

    /// The same, if it had this transform.
    pub(crate) fn placement_with(&self, transform: Transform) -> Affine {
        let overlay_to_window = &self.extras().overlay_to_window;
        let mut own = transform.to_affine(self.bounds.size());
        if self.is(Flags::FLIPS) {
            // The offset is a distance in the parent. The turn and the scale are the node's own.
            own = (self.flip() * own.then_translate(-transform.offset))
                .then_translate(transform.offset);
        }
        match self.overlay() {
            Some(_) => overlay_to_window.as_deref().map_or(own, |placed| *placed * own),
            None => own.then_translate(self.bounds.origin().to_vec2()),
        }
    }
}
