//! Which locale each node is in, and which way it runs.
//!
//! Layout always works from left to right. Under a right-to-left locale, a widget that
//! [mirrors](crate::Behavior::MIRRORS) has its coordinates start at its right edge, so the same boxes
//! land on the other side. The flip is part of a node's placement, and so hit testing, scrolling,
//! anchors and screen readers follow it with no code of their own.

use temblor_raster::NodeId;

use super::{Dirty, Flags, Tree};
use crate::behavior::Behavior;
use crate::event::Event;
use crate::locale::{LayoutDirection, Locale};
use crate::queue::Queue;

/// What a subtree has set for itself.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct OwnLocale {
    pub locale: Option<Locale>,
    pub direction: Option<LayoutDirection>,
}

#[derive(Default)]
pub(super) struct Locales {
    app: Locale,
    /// Whether any subtree has set something. Until then, nothing has to be looked for.
    has_own: bool,
    /// Whether any node has been mirrored, or has had forms for Han characters.
    affects_looks: bool,
}

impl Tree {
    pub(crate) fn app_locale(&self) -> &Locale {
        &self.locales.app
    }

    pub(crate) fn own_locale(&self, id: NodeId) -> Option<&OwnLocale> {
        self.locales.has_own.then(|| self[id].extras().data.get())?
    }

    #[track_caller]
    pub(crate) fn locale(&self, id: NodeId) -> &Locale {
        let mut lineage = self.lineage(id).take_while(|_| self.locales.has_own);
        lineage.find_map(|id| self.own_locale(id)?.locale.as_ref()).unwrap_or(&self.locales.app)
    }

    /// The node's locale, and whether it runs from right to left.
    pub(crate) fn surroundings(&self, id: NodeId) -> (Locale, bool) {
        (self.locale(id).clone(), self[id].is(Flags::RIGHT_TO_LEFT))
    }

    /// Whether any widget may look different because of its locale.
    pub(crate) fn locales_affect_looks(&self) -> bool {
        self.locales.affects_looks
    }

    pub(crate) fn set_app_locale(&mut self, locale: Locale, queue: &mut Queue) {
        self.locales.affects_looks |= affects_looks(&locale);
        self.locales.app = locale;
        for window in Vec::from_iter(self.windows()) {
            self.locale_changed(window, queue);
        }
    }

    pub(crate) fn set_own_locale(&mut self, id: NodeId, own: OwnLocale, queue: &mut Queue) {
        self.locales.has_own = true;
        self.locales.affects_looks |=
            own.direction.is_some() || own.locale.as_ref().is_some_and(affects_looks);
        *self.data_mut(id).get_or_default() = own;
        self.locale_changed(id, queue);
    }

    pub(crate) fn locale_changed(&mut self, root: NodeId, queue: &mut Queue) {
        self.inherit_direction(root);
        self.invalidate_subtree(root);
        self.invalidate_hover(root);
        for id in self.subtree(root) {
            queue.tell(id, Event::LocaleChanged);
        }
    }

    /// Passes the direction down from the node's parent.
    pub(super) fn inherit_direction(&mut self, id: NodeId) {
        if !self.locales.affects_looks {
            return;
        }
        let parent = self[id].parent.map(|parent| self[parent].flags);
        let own = self.own_locale(id).filter(|_| !self[id].is_decorator());
        let own = own.and_then(|own| own.direction.or(own.locale.as_ref().map(Locale::direction)));
        let is_right_to_left = match (own, parent) {
            (None, Some(parent)) => parent.contains(Flags::RIGHT_TO_LEFT),
            _ => own.unwrap_or(self.locales.app.direction()) == LayoutDirection::RightToLeft,
        };
        let is_in_mirror = parent.is_some_and(|parent| parent.contains(Flags::MIRRORED));
        let node = &mut self.nodes[id];
        // A decorator works in its parent's coordinates.
        let is_mirrored = match node.is_decorator() {
            true => is_in_mirror,
            false => is_right_to_left && node.behavior.contains(Behavior::MIRRORS),
        };
        let before = node.flags;
        node.flags.set(Flags::RIGHT_TO_LEFT, is_right_to_left);
        node.flags.set(Flags::MIRRORED, is_mirrored);
        node.flags.set(Flags::FLIPS, is_mirrored != is_in_mirror);
        if node.flags != before {
            self.forget_style(id);
            self.mark(id, Dirty::EVERYTHING);
            for index in 0..self[id].children.all().len() {
                self.inherit_direction(self[id].children.all()[index]);
            }
        }
    }
}

fn affects_looks(locale: &Locale) -> bool {
    locale.direction() == LayoutDirection::RightToLeft || locale.han_forms().is_some()
}
