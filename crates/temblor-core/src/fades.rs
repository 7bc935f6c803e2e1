//! Eases parts of widgets from one appearance to the next.
//!
//! Only a part that the user is working, or has just left, has an entry here. A part with none was
//! last seen at rest, so a fade starts from its state without the flags of interaction. A change that
//! the program makes to such a part shows at once.

use std::time::Duration;

use rustc_hash::FxHashMap;
use temblor_raster::NodeId;

use crate::theme::{Appearance, Part, PartState, Theme};

/// A node, the key of one of its parts, and which of several such parts it is.
type Key = (NodeId, u64, u64);

#[derive(Default)]
pub(crate) struct Fades {
    parts: FxHashMap<Key, Fade>,
    /// The nodes that were painted part of the way, and have to be painted again.
    unfinished: Vec<NodeId>,
}

struct Fade {
    state: PartState,
    /// What it set off from, and when.
    origin: Option<(Box<Appearance>, Duration)>,
}

/// One part that is about to be painted.
pub(crate) struct Painting<'a> {
    pub node: NodeId,
    pub part: Part,
    pub index: u64,
    pub state: PartState,
    pub theme: &'a Theme,
}

impl Fades {
    /// Whether a part of the node may be anywhere but at its own appearance. There are only ever a few entries.
    #[inline]
    pub(crate) fn may_concern(&self, node: NodeId, state: PartState) -> bool {
        state.intersects(PartState::INTERACTION) || self.parts.keys().any(|key| key.0 == node)
    }

    /// How the part looks now. `clock` gives its node's time, or `None` where nothing may move.
    pub(crate) fn appearance(
        &mut self,
        Painting { node, part, index, state, theme }: Painting,
        clock: impl FnOnce() -> Option<Duration>,
    ) -> Appearance {
        let (key, target) = ((node, part.key(), index), theme.appearance(part, state));
        let is_worked = state.intersects(PartState::INTERACTION);
        let at_rest = || Fade { state: state - PartState::INTERACTION, origin: None };
        let Some(mut fade) = self.parts.remove(&key).or_else(|| is_worked.then(at_rest)) else {
            return target;
        };
        let now = clock();
        // A press and a move of the focus have to be seen at once.
        let is_urgent = (state - fade.state).contains(PartState::PRESSED)
            || (state ^ fade.state).contains(PartState::FOCUSED);
        match now {
            Some(_) if fade.state == state => {}
            Some(now) if !is_urgent => {
                let mut seen = fade.seen(theme.appearance(part, fade.state), now, theme);
                seen.state = state;
                fade.origin = (seen.mix(&target, 0.0) != target).then(|| (Box::new(seen), now));
            }
            _ => fade.origin = None,
        }
        fade.state = state;
        let seen = fade.seen(target, now.unwrap_or_default(), theme);
        if fade.origin.is_some() && !self.unfinished.contains(&node) {
            self.unfinished.push(node);
        }
        if is_worked || fade.origin.is_some() {
            self.parts.insert(key, fade);
        }
        seen
    }

    pub(crate) fn unfinished(&self) -> &[NodeId] {
        &self.unfinished
    }

    /// Hands over the unfinished nodes that `is_due` picks, to be painted again.
    pub(crate) fn take_unfinished(&mut self, is_due: impl Fn(NodeId) -> bool) -> Vec<NodeId> {
        self.unfinished.extract_if(.., |node| is_due(*node)).collect()
    }

    /// Forgets the nodes that have been removed or hidden, which will not be painted to their end.
    pub(crate) fn retain(&mut self, is_shown: impl Fn(NodeId) -> bool) {
        self.parts.retain(|&(node, ..), _| is_shown(node));
        self.unfinished.retain(|&node| is_shown(node));
    }
}

impl Fade {
    /// Where it has come on its way to `target`. Once it is there, it forgets its origin.
    fn seen(&mut self, target: Appearance, now: Duration, theme: &Theme) -> Appearance {
        self.origin.take_if(|(_, start)| now.saturating_sub(*start) >= theme.transition_time);
        let Some((from, start)) = &self.origin else { return target };
        let left = 1.0 - now.saturating_sub(*start).div_duration_f64(theme.transition_time);
        from.mix(&target, 1.0 - left * left)
    }
}
