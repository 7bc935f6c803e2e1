//! The classes and skins of single nodes, and how a widget reads the appearance of its parts.

use std::rc::Rc;

use temblor_paint::{Canvas, RoundedRect};
use temblor_raster::NodeId;

use super::windows::Viewport;
use super::{Ui, View};
use crate::fades::Painting;
use crate::theme::{Appearance, Grain, Motion, NodeSkin, Part, PartState, Skin, Theme};
use crate::tree::{Dirty, Flags};

impl Ui {
    /// The node's classes, with spaces between them.
    #[track_caller]
    pub fn class(&self, node: impl Into<NodeId>) -> &str {
        self.node_data::<NodeSkin>(node).map_or("", |own| &own.classes)
    }

    /// Replaces the node's classes, which are names with spaces between them.
    ///
    /// The looks that the theme's skin has for [those classes](Skin::class) then apply to the widget
    /// and to its own parts, such as a dropdown's list. They do not apply to its children.
    #[track_caller]
    pub fn set_class(&mut self, node: impl Into<NodeId>, classes: impl AsRef<str>) {
        self.change_node_skin(node.into(), |own| own.classes = classes.as_ref().into());
    }

    /// Replaces the node's own skin, which wins over its classes and reaches as far as they do.
    #[track_caller]
    pub fn set_skin(&mut self, node: impl Into<NodeId>, skin: Skin) {
        self.change_node_skin(node.into(), |own| own.skin = skin);
    }

    #[track_caller]
    pub(super) fn change_node_skin(&mut self, id: NodeId, change: impl FnOnce(&mut NodeSkin)) {
        let own = self.node_data_mut::<NodeSkin>(id);
        let former = own.clone();
        change(own);
        if *own == former {
            return;
        }
        self.settings.has_node_skins = true;
        let mut reached = vec![id];
        while let Some(id) = reached.pop() {
            self.tree.forget_style(id);
            self.tree.invalidate_content(id);
            reached.extend(self.parts(id));
        }
    }

    /// The theme that the node's widget is given, which has the node's classes and skin on top.
    #[track_caller]
    #[inline]
    pub(super) fn widget_theme(&self, id: NodeId) -> Rc<Theme> {
        let mut theme = self.theme_of(id);
        if self.tree.locales_affect_looks() {
            theme = self.localized(theme, id);
        }
        if self.settings.has_node_skins { self.with_node_skins(theme, id) } else { theme }
    }

    fn with_node_skins(&self, theme: Rc<Theme>, id: NodeId) -> Rc<Theme> {
        let owner = |&id: &NodeId| self.tree[id].parent.filter(|_| self.tree[id].is(Flags::PART));
        let owners = std::iter::successors(Some(id), owner);
        let mut skins: Vec<NodeSkin> =
            owners.filter_map(|id| self.node_data(id).cloned()).collect();
        skins.reverse();
        if skins.is_empty() { theme } else { Rc::new(theme.for_node(skins)) }
    }

    /// Has the window's nodes that are between two looks painted again.
    pub(super) fn continue_fades(&mut self, window: NodeId) {
        let (fades, tree) = (self.fades.get_mut(), &mut self.tree);
        fades.retain(|id| tree.get(id).is_some_and(|node| node.is_shown()));
        for id in fades.take_unfinished(|id| tree[id].window == window) {
            tree.mark(id, Dirty::CONTENT);
        }
    }

    pub(super) fn is_fading(&self, window: NodeId) -> bool {
        let is_here = |&id: &NodeId| self.tree.get(id).is_some_and(|node| node.window == window);
        self.fades.borrow().unfinished().iter().any(is_here)
    }
}

impl View<'_> {
    /// Whether the widget as a whole is hovered, pressed, focused or disabled.
    #[inline]
    pub fn part_state(&self) -> PartState {
        if self.is_disabled() {
            return PartState::DISABLED;
        }
        let Viewport { pointers, focus, .. } = self.ui.viewport(self.id);
        let is_hovered = pointers.is_hovering(self.id);
        // Only what is hovered or has the focus can be pressed.
        if !is_hovered && !focus.takes_keys(self.id) && focus.held() != Some(self.id) {
            return PartState::ANY;
        }
        PartState::ANY
            .with(PartState::HOVERED, is_hovered)
            .with(PartState::PRESSED, self.is_pressed())
            .with(PartState::FOCUSED, self.shows_focus())
    }

    /// As [`part_state`](Self::part_state), for a widget that is not
    /// [`REACTIVE`](crate::Behavior::REACTIVE), such as a panel.
    ///
    /// The widget follows the pointer only while a skin gives `part` a look that depends on it.
    pub fn passive_state(&mut self, part: Part) -> PartState {
        let follows_pointer = self.theme().skins_pointing(part);
        self.ui.tree.set_follows_pointer(self.id, follows_pointer);
        match follows_pointer {
            true => self.part_state(),
            false => PartState::ANY.with(PartState::DISABLED, self.is_disabled()),
        }
    }

    /// How to paint a part in a state. While the user works the part, changes of its state are eased,
    /// and the widget is painted again until they are over.
    #[inline]
    pub fn appearance(&self, part: Part, state: PartState) -> Rc<Appearance> {
        self.nth_appearance(part, 0, state)
    }

    /// As [`appearance`](Self::appearance), for one of several parts of a kind, such as tabs.
    #[inline]
    pub fn nth_appearance(&self, part: Part, index: u64, state: PartState) -> Rc<Appearance> {
        if !self.ui.fades.borrow().may_concern(self.id, state) {
            return self.instant_appearance(part, state);
        }
        let painting = Painting { node: self.id, part, index, state, theme: &self.theme() };
        // A decorator is never painted, so it could not finish a fade.
        let may_move = || {
            let is_painted = !self.ui.tree[self.id].is_decorator();
            is_painted && self.ui.motion() == Motion::Full && self.ui.is_in_motion(self.id)
        };
        let clock = || may_move().then(|| self.now());
        Rc::new(self.ui.fades.borrow_mut().appearance(painting, clock).with_grain(self.grain()))
    }

    /// As [`appearance`](Self::appearance), with no easing. It is for measuring, and for a part that has
    /// to keep up with keys.
    #[inline]
    pub fn instant_appearance(&self, part: Part, state: PartState) -> Rc<Appearance> {
        self.ui.appearances.borrow_mut().get(&self.theme(), part, state, self.grain())
    }

    #[inline]
    fn grain(&self) -> Grain {
        (self.scale(), self.ui.pixel_grid().is_some())
    }

    /// Draws the theme's focus ring around `outline`.
    pub fn paint_focus_ring(&self, canvas: &mut Canvas, outline: RoundedRect) {
        let ring = self.instant_appearance(Part::FOCUS_RING, PartState::FOCUSED);
        let (place, radii) = (ring.outline(outline.rect()).rect(), outline.radii());
        let grown =
            |radius: f64| if radius > 0.0 { (radius - ring.margin.y0).max(0.0) } else { 0.0 };
        let radii = [radii.top_left, radii.top_right, radii.bottom_right, radii.bottom_left];
        ring.paint_shape(canvas, place.to_rounded_rect(<(_, _, _, _)>::from(radii.map(grown))));
    }

    /// Draws the focus ring just inside `outline`, where one around it would be cut off.
    pub fn paint_inner_focus_ring(&self, canvas: &mut Canvas, outline: RoundedRect) {
        self.instant_appearance(Part::FOCUS_RING, PartState::FOCUSED).paint_shape(canvas, outline);
    }
}
