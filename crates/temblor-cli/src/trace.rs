//! Tells the user what happens in a scene.

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;

use temblor::Ui;
use temblor_scene::limits::MAX_ROUNDS;
use temblor_scene::{CircleCut, Failed, Occurrence, Scene, Value};

use crate::{Failure, output};

/// Prints a line of JSON for each event of a scene.
#[derive(Clone, Default)]
pub(crate) struct Trace {
    failure: Rc<Cell<Option<Failure>>>,
}

impl Trace {
    pub(crate) fn follow(&self, ui: &mut Ui, scene: &Scene) {
        let failure = Rc::clone(&self.failure);
        scene.observe(ui, move |ui, occurrence| {
            if let Err(cause) = output::print(&line(ui, &occurrence)) {
                failure.set(Some(cause));
            }
        });
    }

    /// Whether every line was written.
    pub(crate) fn outcome(&self) -> Result<(), Failure> {
        self.failure.take().map_or(Ok(()), Err)
    }
}

fn line(ui: &Ui, Occurrence { id, event, details, .. }: &Occurrence) -> String {
    let json = |value: Value| serde_json::Value::from(&value);
    let at_ms = json((ui.real_time().as_nanos() as f64 / 1e6).into());
    let (id, event) = (serde_json::Value::from(id.as_deref()), json((*event).into()));
    let details = details
        .iter()
        .map(|(key, value)| format!(",{}:{}", json(key.as_str().into()), json(value.clone())));
    format!("{{\"at_ms\":{at_ms},\"id\":{id},\"event\":{event}{}}}\n", details.collect::<String>())
}

/// Says on standard error that the scene has a circle of actions, and why templates have failed.
/// It says each thing once.
pub(crate) fn warn_of_faults(ui: &mut Ui, scene: &Scene) {
    let (described, mut told) = (scene.clone(), HashSet::new());
    ui.on(scene.dispatcher(), move |_, Failed { source, message, .. }: &Failed| {
        let warning = format!("warning: in {}: {message}\n", described.describe(*source));
        if told.insert(warning.clone()) {
            output::complain(&warning);
        }
    });
    let mut unwarned = Some(scene.clone());
    ui.on(scene.dispatcher(), move |_, cut: &CircleCut| {
        if let Some(scene) = unwarned.take() {
            output::complain(&format!(
                "warning: `{}` of {} keeps causing itself, so its actions were stopped after {MAX_ROUNDS} rounds\n",
                cut.event,
                scene.describe(cut.source),
            ));
        }
    });
}
