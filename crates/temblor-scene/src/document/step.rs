use std::time::Duration;

use super::Action;

/// One of the [`steps`](crate::Node::steps) of a `sequence` node.
#[derive(Clone, Debug, PartialEq)]
pub enum SequenceStep {
    /// Does an action.
    Do {
        /// The action.
        action: Action,
        /// Whether the step lasts until the effects that the action starts have ended: the file's `wait`.
        waits: bool,
    },
    /// Waits: the file's `wait_ms`.
    Wait(Duration),
    /// Stops the app's time for a moment: the file's `hit_stop_ms`.
    HitStop(Duration),
    /// Steps one after another: a list in the file.
    Series(Vec<SequenceStep>),
    /// Steps at the same time: the file's `together`.
    Together {
        /// The steps.
        steps: Vec<SequenceStep>,
        /// The time between the start of each and of the next: the file's `stagger_ms`.
        stagger: Duration,
    },
}

impl SequenceStep {
    /// The steps inside it, if it is a group.
    pub fn members(&self) -> &[Self] {
        match self {
            Self::Series(steps) | Self::Together { steps, .. } => steps,
            _ => &[],
        }
    }

    /// The steps inside it, to change, if it is a group.
    pub fn members_mut(&mut self) -> Option<&mut Vec<Self>> {
        match self {
            Self::Series(steps) | Self::Together { steps, .. } => Some(steps),
            _ => None,
        }
    }

    /// These steps and all that are inside them, in the order that they are written.
    pub(crate) fn all_in(steps: &[Self]) -> impl Iterator<Item = &Self> {
        let mut waiting: Vec<_> = steps.iter().rev().collect();
        std::iter::from_fn(move || {
            let step = waiting.pop()?;
            waiting.extend(step.members().iter().rev());
            Some(step)
        })
    }

    pub(super) fn action(&self) -> Option<&Action> {
        if let Self::Do { action, .. } = self { Some(action) } else { None }
    }

    /// The actions in these steps, in the order that they are written.
    pub(super) fn actions_mut(steps: &mut [Self]) -> impl Iterator<Item = &mut Action> {
        let mut waiting: Vec<_> = steps.iter_mut().rev().collect();
        std::iter::from_fn(move || {
            loop {
                match waiting.pop()? {
                    Self::Do { action, .. } => return Some(action),
                    group => waiting.extend(group.members_mut().into_iter().flatten().rev()),
                }
            }
        })
    }

    /// Removes the steps whose action `keep` refuses.
    pub(super) fn retain_actions(steps: &mut Vec<Self>, keep: &mut dyn FnMut(&Action) -> bool) {
        steps.retain_mut(|step| {
            step.members_mut().into_iter().for_each(|members| Self::retain_actions(members, keep));
            step.action().is_none_or(&mut *keep)
        });
    }
}

/// A step that waits for what the action starts.
impl From<Action> for SequenceStep {
    fn from(action: Action) -> Self {
        Self::Do { action, waits: true }
    }
}
