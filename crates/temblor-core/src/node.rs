use std::rc::Rc;

use temblor_paint::{Affine, Color, Insets, Rect, Vec2};

use crate::layout::LayoutState;
use crate::time::AlarmKey;
use crate::ui::{TypeMap, Wrapper};
use crate::{Behavior, NewNode, NodeId, Overlay, Position, Style, Theme, Transform, Widget};

/// A widget, and all that the tree keeps about it.
pub(crate) struct Node {
    /// `None` while one of the widget's own methods runs.
    pub widget: Option<Box<dyn Widget>>,
    pub type_name: &'static str,
    pub behavior: Behavior,
    pub parent: Option<NodeId>,
    /// Its parts, and then its content.
    pub children: Vec<NodeId>,
    pub part_count: usize,
    pub is_part: bool,
    pub skips_tab: bool,
    pub pointer_through: bool,
    pub window: NodeId,

    pub style: Style,
    pub layout: LayoutState,
    /// Its place in the parent, on whole device pixels.
    pub bounds: Rect,
    pub transform: Transform,
    pub opacity: f64,
    pub tint: Color,
    pub scroll: Vec2,
    pub theme: Option<Rc<Theme>>,
    pub name: Option<Box<str>>,

    /// Whether it is neither `hidden` nor `stowed`.
    pub visible: bool,
    /// Hidden by the app.
    pub hidden: bool,
    /// Hidden by its container.
    pub stowed: bool,
    pub disabled: bool,
    /// Whether it and all its ancestors are visible.
    pub shown: bool,
    /// Whether it or any ancestor is disabled.
    pub inert: bool,
    pub traps_focus: bool,

    pub wrappers: Vec<Wrapper>,
    pub alarm: Option<AlarmKey>,
    pub data: TypeMap,

    pub dirty: Dirty,
    pub touched: bool,
    pub wants_frame: bool,
}

bitflags::bitflags! {
    /// What the record pass has to bring up to date for a node.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Dirty: u8 {
        const CONTENT = 1;
        const WRAPPERS = 1 << 1;
        const PLACEMENT = 1 << 2;
        const CHILDREN = 1 << 3;
        const DESCRIPTION = 1 << 4;

        const APPEARANCE = Self::CONTENT.bits() | Self::DESCRIPTION.bits();
        const PLACE = Self::PLACEMENT.bits() | Self::DESCRIPTION.bits();
    }
}

impl Node {
    pub(crate) fn new<W: Widget>(new: NewNode<W>, parent: Option<NodeId>, window: NodeId) -> Self {
        Self {
            behavior: new.widget.behavior(),
            widget: Some(Box::new(new.widget)),
            type_name: std::any::type_name::<W>(),
            parent,
            children: Vec::new(),
            part_count: 0,
            is_part: false,
            skips_tab: false,
            pointer_through: new.pointer_through,
            window,
            style: new.style,
            layout: LayoutState::default(),
            bounds: Rect::ZERO,
            transform: Transform::IDENTITY,
            opacity: 1.0,
            tint: Color::TRANSPARENT,
            scroll: Vec2::ZERO,
            theme: None,
            name: new.name,
            visible: new.visible,
            hidden: !new.visible,
            stowed: false,
            disabled: new.disabled,
            shown: new.visible,
            inert: new.disabled,
            traps_focus: false,
            wrappers: Vec::new(),
            alarm: None,
            data: TypeMap::default(),
            dirty: Dirty::empty(),
            touched: false,
            wants_frame: false,
        }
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

    /// Where its children show when they are clipped, if it keeps some room for itself.
    pub(crate) fn unreserved(&self) -> Option<Rect> {
        let (reserved, size) = (self.layout.reserved, self.bounds.size());
        (reserved != Insets::ZERO).then(|| size.to_rect().intersect(size.to_rect() - reserved))
    }

    /// Whether its parent lays it out and paints it.
    pub(crate) fn is_in_parent(&self) -> bool {
        self.visible && !self.is_decorator() && self.overlay().is_none()
    }

    /// The node that lays it out and paints it. A window and an overlay have none.
    pub(crate) fn container(&self) -> Option<NodeId> {
        self.parent.filter(|_| self.overlay().is_none())
    }

    /// From its own coordinates to its container's, before scrolling; with no container, to the window's.
    pub(crate) fn placement(&self) -> Affine {
        let own = self.transform.to_affine(self.bounds.size());
        match self.overlay() {
            Some(_) => self.layout.overlay_to_window * own,
            None => own.then_translate(self.bounds.origin().to_vec2()),
        }
    }
}
