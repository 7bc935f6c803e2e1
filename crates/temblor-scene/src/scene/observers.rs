//! Tells observers of the events in their scenes.
//!
//! Only `Ui::on_any` hears the last events of a removed node, and the tree keeps such a handler for
//! good. So each type of event gets one handler for the whole tree, however many scenes come and go,
//! and that handler looks up who is observing.

use std::any::TypeId;
use std::collections::HashSet;
use std::rc::{Rc, Weak};

use temblor::{NodeId, Ui};

use super::dispatcher::Start;
use super::{CircleCut, Failed, Occurrence, Parts, Scene, Signal};
use crate::{Properties, Value};

type Callback = Rc<dyn Fn(&mut Ui, Occurrence)>;

#[derive(Default)]
struct Observers {
    /// The Rust events that have a handler, each with the name that scenes know it by.
    handled: HashSet<(TypeId, &'static str)>,
    all: Vec<(Weak<Parts>, Callback)>,
}

pub(super) fn add(ui: &mut Ui, scene: &Scene, callback: Callback) {
    if ui.data::<Observers>().is_none() {
        listen_to_dispatchers(ui);
    }
    let mut all = std::mem::take(&mut ui.data_mut::<Observers>().all);
    all.retain(|(parts, _)| parts.upgrade().is_some_and(|parts| ui.contains(parts.dispatcher)));
    all.push((Rc::downgrade(&scene.0), callback));
    ui.data_mut::<Observers>().all = all;

    let events = scene.0.catalog.types().flat_map(|widget| &widget.events);
    for event in events.filter(|event| event.traced) {
        let (Some((kind, listen)), name) = (event.source.clone(), event.name) else { continue };
        if ui.data_mut::<Observers>().handled.insert((kind, name)) {
            let listener = move |ui: &mut Ui, node, details| {
                report(ui, node, name, Some(kind), &details);
            };
            listen(ui, None, Rc::new(listener));
        }
    }
    // The scene is observed for as long as it is in the tree, even if the program drops it.
    *ui.node_data_mut(scene.0.dispatcher) = Some(scene.clone());
}

/// Hears the events that dispatchers emit on behalf of nodes.
fn listen_to_dispatchers(ui: &mut Ui) {
    let detail = |key: &str, text: &str| Properties::from([(key.to_owned(), text.into())]);
    ui.on_any(|ui, _, start: &Start| report(ui, start.0, "start", None, &Properties::new()));
    ui.on_any(move |ui, _, signal: &Signal| {
        let mut details = detail("name", &signal.name);
        if !signal.values.is_empty() {
            details.insert("with".to_owned(), Value::Record(signal.values.clone()));
        }
        report(ui, signal.source, "emit", None, &details);
    });
    ui.on_any(move |ui, _, failed: &Failed| {
        report(ui, failed.source, "failed", None, &detail("message", &failed.message));
    });
    ui.on_any(move |ui, _, cut: &CircleCut| {
        report(ui, cut.source, "circle_cut", None, &detail("of", cut.event));
    });
}

/// `kind` is the Rust event, if the node emitted one itself. Types of widget give one Rust event
/// different names, so it counts only if the node's own type calls it `event`.
fn report(
    ui: &mut Ui,
    node: NodeId,
    event: &'static str,
    kind: Option<TypeId>,
    details: &Properties,
) {
    let concerned = ui.data_mut::<Observers>().all.iter().filter_map(|(parts, callback)| {
        let parts = parts.upgrade()?;
        let entry = parts.index.by_node(node)?;
        let own_kind = entry.widget.event(event).and_then(|own| Some(own.source.as_ref()?.0));
        (kind.is_none() || kind == own_kind).then(|| (entry.id.clone(), Rc::clone(callback)))
    });
    for (id, callback) in concerned.collect::<Vec<_>>() {
        callback(ui, Occurrence { node, id, event, details: details.clone() });
    }
}
