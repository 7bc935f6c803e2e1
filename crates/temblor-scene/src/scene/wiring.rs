//! Joins events to their actions.

use std::rc::Rc;

use temblor::{NodeId, Sequence, SequencePlayer, Ui};

use super::actions::Setting;
use super::dispatcher::{Rounds, Start};
use super::{CircleCut, Dispatcher, Scene};
use crate::data::{Expanded, Name, Scope, Site};
use crate::template::EVENT;
use crate::{Action, Properties, SequenceStep, Value};

/// One event of one node, with its actions.
struct Wire {
    scene: Scene,
    scope: Rc<Scope>,
    source: NodeId,
    event: &'static str,
    by_user: bool,
    actions: Vec<Action>,
    rounds: Rounds,
}

/// A node's actions for `start`, until their turn comes.
#[derive(Default)]
struct Starting(Vec<Wire>);

impl Wire {
    fn fire(&self, ui: &mut Ui) {
        self.fire_in(ui, &self.scope);
    }

    /// Lets the actions read `details` as `event`.
    fn fire_with(&self, ui: &mut Ui, details: Properties) {
        if details.is_empty() {
            return self.fire(ui);
        }
        let mut scope = Scope::inside(&self.scope);
        scope.add(EVENT, Name::fixed(&Value::Record(details)));
        self.fire_in(ui, &Rc::new(scope));
    }

    fn fire_in(&self, ui: &mut Ui, scope: &Rc<Scope>) {
        let (handle, now) = (self.scene.0.dispatcher, ui.real_time());
        let Some(dispatcher) = ui.get_mut(handle) else { return };
        let event = CircleCut { source: self.source, event: self.event };
        if dispatcher.admit(&self.rounds, event, now, self.by_user) {
            dispatcher.mark();
            let setting = Setting { source: self.source, scope };
            self.actions.iter().for_each(|action| self.scene.run(ui, action, setting));
        }
    }
}

impl Scene {
    pub(super) fn listen_to_dispatcher(&self, ui: &mut Ui) {
        ui.on(self.0.dispatcher, |ui, &Start(node): &Start| {
            if ui.contains(node) {
                std::mem::take(ui.node_data_mut::<Starting>(node))
                    .0
                    .iter()
                    .for_each(|wire| wire.fire(ui));
            }
        });
        Dispatcher::listen_for_markers(ui, self.0.dispatcher);
    }

    /// Wires a new widget. A component's own actions for an event come before those of its use.
    pub(super) fn wire(
        &self,
        ui: &mut Ui,
        source: NodeId,
        Expanded { layers, widget, .. }: &Expanded,
    ) {
        if let Some((player, innermost)) = ui.downcast::<SequencePlayer>(source).zip(layers.last())
        {
            let sequence = self.sequence(source, &innermost.scope, &innermost.node.steps);
            let sequence = sequence.repeat(ui[player].own_repeat());
            ui[player].set_sequence(sequence);
        }
        let mut starts = Vec::new();
        for Site { node, scope, .. } in layers.iter().rev() {
            for (name, actions) in
                node.on.iter().filter(|(name, _)| !self.0.expander.is_emitted(node, name))
            {
                let event = widget.event(name).expect("the document was checked");
                let wire = Wire {
                    event: event.name,
                    by_user: event.by_user,
                    ..self.step_wire(source, scope, actions)
                };
                match &event.source {
                    Some((_, listen)) => listen(
                        ui,
                        Some(source),
                        Rc::new(move |ui, _, details| wire.fire_with(ui, details)),
                    ),
                    None => starts.push(wire),
                }
            }
        }
        if !starts.is_empty() {
            *ui.node_data_mut(source) = Starting(starts);
            ui[self.0.dispatcher].start(source);
        }
    }

    /// A step goes through a wire, so that sequences which start each other are cut too.
    fn step_wire(&self, source: NodeId, scope: &Rc<Scope>, actions: &[Action]) -> Wire {
        let (scene, scope, actions) = (self.clone(), Rc::clone(scope), actions.to_vec());
        Wire {
            scene,
            scope,
            source,
            event: "steps",
            by_user: false,
            actions,
            rounds: Rounds::default(),
        }
    }

    /// These steps of the node `source`, in series.
    fn sequence(&self, source: NodeId, scope: &Rc<Scope>, steps: &[SequenceStep]) -> Sequence {
        steps.iter().fold(Sequence::new(), |sequence, step| match step {
            SequenceStep::Do { action, waits } => {
                let wire = self.step_wire(source, scope, std::slice::from_ref(action));
                let fire = move |ui: &mut Ui| wire.fire(ui);
                if *waits { sequence.start(fire) } else { sequence.call(fire) }
            }
            SequenceStep::Wait(time) => sequence.wait(*time),
            SequenceStep::HitStop(time) => sequence.hit_stop(*time),
            SequenceStep::Series(steps) => sequence.then(self.sequence(source, scope, steps)),
            SequenceStep::Together { steps, stagger } => sequence
                .stagger(*stagger, steps.chunks(1).map(|step| self.sequence(source, scope, step))),
        })
    }
}
