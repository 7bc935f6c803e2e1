//! Checks the `steps` of a sequence.

use std::time::Duration;

use super::{Checker, Step, action_failures};
use crate::describe::codec::milliseconds;
use crate::limits::MAX_STEP_NESTING;
use crate::template::Names;
use crate::widgets::SEQUENCE;
use crate::{Node, SequenceStep};

pub(crate) fn steps_too_deep() -> String {
    format!("steps are nested too deeply; the limit is {MAX_STEP_NESTING} levels")
}

/// Shows `visit` each of a node's steps, with the way to it from the node and how deep it lies.
/// It goes no deeper than the limit.
pub(super) fn walk<'a>(node: &'a Node, visit: &mut dyn FnMut(&'a SequenceStep, &[Step], usize)) {
    let mut waiting = vec![(&node.steps[..], vec![Step::value("steps")], 1)];
    while let Some((steps, way, depth)) = waiting.pop() {
        for (index, step) in steps.iter().enumerate() {
            let mut way = [&way[..], &[Step::Item(index)]].concat();
            visit(step, &way, depth);
            way.extend(
                matches!(step, SequenceStep::Together { .. }).then(|| Step::value("together")),
            );
            if !step.members().is_empty() && depth < MAX_STEP_NESTING {
                waiting.push((step.members(), way, depth + 1));
            }
        }
    }
}

impl Checker<'_> {
    pub(super) fn steps(&mut self, node: &Node, names: &Names) {
        if node.steps.is_empty() {
            return;
        }
        if node.type_name != SEQUENCE {
            return self.report(&[], format!("only a {SEQUENCE} has `steps`"));
        }
        walk(node, &mut |step, way, depth| match *step {
            _ if self.is_full() => {}
            SequenceStep::Do { ref action, .. } => {
                let failures = action_failures(action, self.catalog, &self.ids, names, self.assets);
                self.report_all(way, failures.into_iter());
                self.clip_of_action(action, way);
            }
            SequenceStep::Series(_) | SequenceStep::Together { .. }
                if depth >= MAX_STEP_NESTING =>
            {
                self.report(way, steps_too_deep());
            }
            SequenceStep::Wait(time)
            | SequenceStep::HitStop(time)
            | SequenceStep::Together { stagger: time, .. } => self.time(way, time),
            SequenceStep::Series(_) => {}
        });
    }

    fn time(&mut self, way: &[Step], time: Duration) {
        let codec = milliseconds();
        if let Some(Err(message)) = codec.encode(&time).map(|value| codec.kind.check(&value)) {
            self.report(way, format!("a time in milliseconds: {message}"));
        }
    }
}
