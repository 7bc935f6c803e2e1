//! Closures that run again when something that they read has changed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::panic::Location;

use slotmap::SlotMap;

use super::{Observer, Read, Signals};

/// An effect that runs this often before the app comes to rest is taken to be in a circle.
const MOST_RUNS: u32 = 100;

slotmap::new_key_type! {
    pub(crate) struct EffectKey;
}

/// Effects run stage by stage, and within a stage the oldest first, so the outer before the inner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// Lists and branches come first, so that nothing runs in a row that is about to go.
    Structure,
    /// Watches may write signals, so they come before the bindings that show those.
    Watch,
    Property,
    /// A widget's value comes after its properties, which hold its range or its options.
    Value,
}

pub(crate) type Run<C> = Box<dyn FnMut(&mut C, EffectKey)>;

/// What is to be done next.
pub(crate) enum Due<C> {
    /// Run this, and hand it back to [`Signals::finish_effect`].
    Effect(EffectKey, Run<C>),
    /// The effect that was made here is in a circle, and was not run.
    Circle(&'static Location<'static>),
}

struct Effect<C> {
    order: (Stage, u64),
    /// `None` while it runs.
    run: Option<Run<C>>,
    /// `None` until it has run.
    reads: Option<Vec<Read>>,
    queued: bool,
    /// The last round in which it ran, and how often it did.
    runs: (u64, u32),
    made_at: &'static Location<'static>,
}

type Waiting = BinaryHeap<Reverse<((Stage, u64), EffectKey)>>;

pub(super) struct Effects<C> {
    all: SlotMap<EffectKey, Effect<C>>,
    /// Those that have never run.
    fresh: Waiting,
    woken: Waiting,
    serial: u64,
    round: u64,
}

impl<C> Effects<C> {
    pub(super) fn new() -> Self {
        Self {
            all: SlotMap::with_key(),
            fresh: Waiting::new(),
            woken: Waiting::new(),
            serial: 0,
            round: 0,
        }
    }

    pub(super) fn enqueue(&mut self, key: EffectKey) {
        if let Some(effect) = self.all.get_mut(key)
            && !std::mem::replace(&mut effect.queued, true)
        {
            self.woken.push(Reverse((effect.order, key)));
        }
    }
}

impl<C> Signals<C> {
    pub(crate) fn effect_count(&self) -> usize {
        self.effects.all.len()
    }

    /// Adds an effect, which is due at once. Each time it runs, it calls [`depend`](Self::depend).
    pub(crate) fn add_effect(
        &mut self,
        stage: Stage,
        made_at: &'static Location<'static>,
        run: Run<C>,
    ) -> EffectKey {
        let effects = &mut self.effects;
        effects.serial += 1;
        let order = (stage, effects.serial);
        let effect =
            Effect { order, run: Some(run), reads: None, queued: true, runs: (0, 0), made_at };
        let key = effects.all.insert(effect);
        effects.fresh.push(Reverse((order, key)));
        key
    }

    pub(crate) fn remove_effect(&mut self, key: EffectKey) {
        if let Some(reads) = self.effects.all.remove(key).and_then(|effect| effect.reads) {
            self.resubscribe(Observer::Effect(key), &reads, &[]);
        }
    }

    /// Makes the effect depend on these reads, in place of its earlier ones.
    pub(crate) fn depend(&mut self, key: EffectKey, reads: Vec<Read>) {
        let Some(effect) = self.effects.all.get(key) else { return };
        self.resubscribe(Observer::Effect(key), effect.reads.as_deref().unwrap_or(&[]), &reads);
        let mut former = self.effects.all[key].reads.replace(reads).unwrap_or_default();
        former.clear();
        self.spare_reads.set(former);
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.written.is_empty() && self.effects.fresh.is_empty() && self.effects.woken.is_empty()
    }

    /// Starts to count runs anew, because what follows has another cause.
    pub(crate) fn begin_round(&mut self) {
        self.effects.round += 1;
    }

    /// The next effect that may have to run, of all those waiting or of those that never have run.
    pub(crate) fn next_waiting(&mut self, only_fresh: bool) -> Option<EffectKey> {
        if !only_fresh {
            self.wake_observers();
        }
        let Effects { all, fresh, woken, .. } = &mut self.effects;
        let heap = if only_fresh || fresh.peek() > woken.peek() { fresh } else { woken };
        let Reverse((_, key)) = heap.pop()?;
        if let Some(effect) = all.get_mut(key) {
            effect.queued = false;
        }
        Some(key)
    }

    /// Whether the effect has to run. To find out, this may compute derived values.
    pub(crate) fn is_due(&self, context: &C, key: EffectKey) -> bool {
        let effect = self.effects.all.get(key);
        effect.is_some_and(|it| {
            it.reads.as_ref().is_none_or(|reads| self.must_run_again(context, reads))
        })
    }

    pub(crate) fn start_effect(&mut self, key: EffectKey) -> Option<Due<C>> {
        let (round, effect) = (self.effects.round, self.effects.all.get_mut(key)?);
        effect.runs = (round, if effect.runs.0 == round { effect.runs.1 + 1 } else { 0 });
        match effect.runs.1 {
            ..MOST_RUNS => Some(Due::Effect(key, effect.run.take()?)),
            MOST_RUNS => Some(Due::Circle(effect.made_at)),
            _ => None,
        }
    }

    pub(crate) fn finish_effect(&mut self, key: EffectKey, run: Run<C>) {
        if let Some(effect) = self.effects.all.get_mut(key) {
            effect.run = Some(run);
        }
    }
}
