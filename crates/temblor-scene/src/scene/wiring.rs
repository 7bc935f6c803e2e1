//! Joins events to their actions, and runs those.

use std::collections::HashMap;
use std::rc::Rc;

use temblor::{NodeId, Sequence, SequencePlayer, Ui};

use super::dispatcher::{Rounds, Start};
use super::{CircleCut, Dispatcher, Scene};
use crate::{Action, Condition, EventType, Node, SequenceStep};

/// One event of one node, with its actions.
struct Wire {
    scene: Scene,
    source: NodeId,
    event: &'static str,
    by_user: bool,
    actions: Vec<Action>,
    rounds: Rounds,
}

impl Wire {
    fn new(scene: &Scene, source: NodeId, event: &EventType, actions: &[Action]) -> Self {
        let (scene, actions, rounds) = (scene.clone(), actions.to_vec(), Rounds::default());
        Self { scene, source, event: event.name, by_user: event.by_user, actions, rounds }
    }

    fn fire(&self, ui: &mut Ui) {
        let (handle, now) = (self.scene.0.dispatcher, ui.real_time());
        let Some(dispatcher) = ui.get_mut(handle) else { return };
        let event = CircleCut { source: self.source, event: self.event };
        if dispatcher.admit(&self.rounds, event, now, self.by_user) {
            dispatcher.set_source(self.source);
            dispatcher.mark();
            self.actions.iter().for_each(|action| self.scene.run(ui, action));
            reset_source(ui, &self.scene);
        }
    }
}

/// Has signals that no event caused come from the root.
fn reset_source(ui: &mut Ui, scene: &Scene) {
    if let Some(dispatcher) = ui.get_mut(scene.0.dispatcher) {
        dispatcher.set_source(scene.root());
    }
}

impl Scene {
    pub(super) fn wire(&self, ui: &mut Ui, root: &Node) {
        let dispatcher = self.0.dispatcher;
        let mut starts = HashMap::new();
        for (node, entry) in root.descendants().zip(self.0.index.entries()) {
            if let Some(player) = ui.downcast::<SequencePlayer>(entry.node) {
                let sequence =
                    self.sequence(entry.node, &node.steps).repeat(ui[player].own_repeat());
                ui[player].set_sequence(sequence);
            }
            for (name, actions) in &node.on {
                let event = entry.widget.event(name).expect("the document was checked");
                let wire = Wire::new(self, entry.node, event, actions);
                match &event.source {
                    Some((_, listen)) => {
                        listen(ui, Some(entry.node), Rc::new(move |ui, _, _| wire.fire(ui)));
                    }
                    None => {
                        ui[dispatcher].start(entry.node);
                        starts.insert(entry.node, wire);
                    }
                }
            }
        }
        ui.on(dispatcher, move |ui, Start(node): &Start| {
            if let Some(wire) = starts.remove(node).filter(|_| ui.contains(*node)) {
                wire.fire(ui);
            }
        });
        Dispatcher::listen_for_markers(ui, dispatcher);
        reset_source(ui, self);
    }

    /// These steps of the node `source`, in series.
    fn sequence(&self, source: NodeId, steps: &[SequenceStep]) -> Sequence {
        steps.iter().fold(Sequence::new(), |sequence, step| match step {
            SequenceStep::Do { action, waits } => {
                // A step goes through a wire, so that sequences which start each other are cut too.
                let (scene, actions, rounds) =
                    (self.clone(), vec![action.clone()], Rounds::default());
                let wire = Wire { scene, source, event: "steps", by_user: false, actions, rounds };
                let fire = move |ui: &mut Ui| wire.fire(ui);
                if *waits { sequence.start(fire) } else { sequence.call(fire) }
            }
            SequenceStep::Wait(time) => sequence.wait(*time),
            SequenceStep::HitStop(time) => sequence.hit_stop(*time),
            SequenceStep::Series(steps) => sequence.then(self.sequence(source, steps)),
            SequenceStep::Together { steps, stagger } => {
                sequence.stagger(*stagger, steps.chunks(1).map(|step| self.sequence(source, step)))
            }
        })
    }

    /// Does a valid action, unless its condition fails or its target is gone.
    pub(super) fn run(&self, ui: &mut Ui, action: &Action) {
        if action.condition.as_ref().is_some_and(|condition| !self.holds(ui, condition)) {
            return;
        }
        let target = action.target.as_deref().and_then(|id| self.0.index.by_id(id));
        let node = target.map_or(self.0.dispatcher.id(), |entry| entry.node);
        let known = self.0.catalog.actions(target.map(|entry| &*entry.widget));
        if let Some(known) =
            known.iter().find(|known| known.name == action.verb && ui.contains(node))
        {
            match (&known.run, action.arguments.get("name").and_then(crate::Value::as_text)) {
                (Some(run), _) => run(ui, node, &action.arguments, &self.0.assets),
                (None, Some(name)) => ui[self.0.dispatcher].signal(name),
                (None, None) => {}
            }
        }
    }

    fn holds(&self, ui: &Ui, condition: &Condition) -> bool {
        let Condition::Property { target, property, test } = condition else { return false };
        let entry = self.0.index.by_id(target).filter(|entry| ui.contains(entry.node));
        entry.is_some_and(|entry| {
            let name = property.as_deref().or(entry.widget.value);
            let property = name.and_then(|name| entry.widget.property(name));
            property.is_some_and(|it| test.passes(it.read(ui, entry.node).as_ref(), &it.kind))
        })
    }
}
