//! What a value tween drives, and how the tweens that drive the same thing find each other.

use std::any::TypeId;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use temblor_paint::Color;

use super::Tweenable;
use crate::signals::{Address, ValueKey};
use crate::{FlashLimiter, FlashSource, NodeId, Ui};

type Get<T> = dyn Fn(&Ui) -> Option<T>;
type Set<T> = dyn FnMut(&mut Ui, T);

/// A signal or a property. Its getter gives `None` if it has gone, or cannot be read.
pub(super) struct Subject<T> {
    pub identity: Identity,
    pub get: Box<Get<T>>,
    pub set: Box<Set<T>>,
}

/// Two subjects with the same identity are one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Identity {
    Signal(Address),
    /// Each function and each closure has a type of its own.
    Setter(NodeId, TypeId),
    Named(NodeId, &'static str),
}

/// The signal or the node that a subject is a part of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Whole {
    Signal(ValueKey),
    Node(NodeId),
}

/// The value tweens that are in the tree.
#[derive(Default)]
struct Tweens(FxHashMap<Whole, SmallVec<[(Identity, NodeId); 1]>>);

/// They are kept on the node that shows the colours, so that they outlast each tween.
#[derive(Default)]
struct Limiters(Vec<(Identity, FlashLimiter<4>)>);

impl Identity {
    pub(super) fn register(self, ui: &mut Ui, tween: NodeId) {
        ui.data_mut::<Tweens>().0.entry(self.whole()).or_default().push((self, tween));
    }

    pub(super) fn unregister(self, ui: &mut Ui, tween: NodeId) {
        let all = &mut ui.data_mut::<Tweens>().0;
        let Some(tweens) = all.get_mut(&self.whole()) else { return };
        tweens.retain(|&mut (_, other)| other != tween);
        if tweens.is_empty() {
            all.remove(&self.whole());
        }
    }

    /// The tweens that drive this subject.
    pub(super) fn tweens(self, ui: &Ui) -> SmallVec<[NodeId; 2]> {
        let tweens = ui.data::<Tweens>().and_then(|all| all.0.get(&self.whole()));
        tweens.into_iter().flatten().filter(|it| it.0 == self).map(|it| it.1).collect()
    }

    /// Has the limit on flashes start from the colour that the subject has.
    pub(super) fn resume_limit(self, ui: &mut Ui, source: FlashSource, shown: Color) {
        self.with_limiter(ui, source, |limiter, ui| {
            limiter.resume_from(ui, source, shown.to_numbers())
        });
    }

    /// Whether the limit on flashes lets the subject take this colour.
    pub(super) fn may_show(self, ui: &mut Ui, source: FlashSource, color: Color) -> bool {
        self.with_limiter(ui, source, |limiter, ui| limiter.allows(ui, source, color.to_numbers()))
    }

    fn with_limiter<R>(
        self,
        ui: &mut Ui,
        source: FlashSource,
        act: impl FnOnce(&mut FlashLimiter<4>, &mut Ui) -> R,
    ) -> R {
        let limiters = &mut ui.node_data_mut::<Limiters>(source.node).0;
        let known = limiters.iter().position(|it| it.0 == self);
        let mut limiter = known.map(|index| limiters.swap_remove(index).1).unwrap_or_default();
        let result = act(&mut limiter, ui);
        ui.node_data_mut::<Limiters>(source.node).0.push((self, limiter));
        result
    }

    fn whole(self) -> Whole {
        match self {
            Self::Signal(address) => Whole::Signal(address.key),
            Self::Setter(node, _) | Self::Named(node, _) => Whole::Node(node),
        }
    }
}
