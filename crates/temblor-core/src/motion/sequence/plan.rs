//! A sequence as a flat list of steps, each of which waits for some earlier ones.

use std::time::Duration;

use smallvec::SmallVec;

use super::{Action, Item, Sequence, SequencePlayer};
use crate::Repeat;

/// The steps are in the order that they were written, and only the first waits for nothing.
pub(super) struct Plan {
    pub steps: Vec<Step>,
    pub repeat: Repeat,
}

pub(super) struct Step {
    pub action: Action,
    /// How many steps it waits for.
    pub inputs: usize,
    /// The steps that wait for it.
    pub next: SmallVec<[usize; 2]>,
}

/// What stands where a sequence starts, and where the members of a group meet again.
const NOTHING: Action = Action::Wait(Duration::ZERO);

impl Plan {
    pub(super) fn new(sequence: &Sequence) -> Self {
        let mut plan = Self { steps: Vec::new(), repeat: sequence.repeat };
        let first = plan.push(NOTHING, &[]);
        plan.add_items(&sequence.items, first);
        plan
    }

    /// Adds the items after the step `last`, and gives the step that ends them.
    fn add_items(&mut self, items: &[Item], last: usize) -> usize {
        items.iter().fold(last, |last, item| match item {
            Item::Step(action) => self.push(action.clone(), &[last]),
            Item::Group { gap, members } => self.add_group(*gap, members, last),
        })
    }

    fn add_group(&mut self, gap: Duration, members: &[Sequence], mut fork: usize) -> usize {
        let mut ends = vec![fork];
        for (index, member) in members.iter().enumerate() {
            if index > 0 && !gap.is_zero() {
                fork = self.push(Action::Wait(gap), &[fork]);
            }
            ends.push(self.add_member(member, fork));
        }
        self.push(NOTHING, &ends)
    }

    /// One that repeats gets a player of its own, which counts its rounds.
    fn add_member(&mut self, member: &Sequence, last: usize) -> usize {
        if matches!(member.repeat, Repeat::Times(0 | 1)) {
            return self.add_items(&member.items, last);
        }
        let member = member.clone();
        let action = Action::adding(move |ui, player| {
            Some((ui.parent(player)?, SequencePlayer::new(member.clone())))
        });
        self.push(action, &[last])
    }

    fn push(&mut self, action: Action, inputs: &[usize]) -> usize {
        let index = self.steps.len();
        inputs.iter().for_each(|&input| self.steps[input].next.push(index));
        self.steps.push(Step { action, inputs: inputs.len(), next: SmallVec::new() });
        index
    }
}
