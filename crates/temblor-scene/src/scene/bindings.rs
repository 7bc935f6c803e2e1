//! Keeps widgets in step with their `bind` and `tie`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use temblor::{NodeId, Store, Ui};

use super::Scene;
use super::nodes::applies;
use crate::data::{Binding, Charge, Cost, Expanded, Place, Scope, fit, weight};
use crate::limits::MAX_WORK;
use crate::{Property, Role, Value, WidgetType};

/// The value of each binding of a node, or why it has none.
type Outcomes = Vec<Result<Value, String>>;

/// All the bindings of one node. They run together, so that a slider's range changes before its value does.
pub(super) struct Bound {
    scene: Scene,
    widget: Rc<WidgetType>,
    /// Each has the value that the property goes back to if the binding fails.
    bindings: Vec<(Binding, Option<Value>)>,
    charge: Charge,
}

impl Scene {
    /// Puts the first values of a node's bindings among its properties, so that its widget is made with them.
    pub(super) fn start_bindings(
        &self,
        ui: &Ui,
        parent: NodeId,
        expanded: &mut Expanded,
    ) -> Option<(Bound, Outcomes)> {
        let Expanded { widget, given, bindings, tie, .. } = expanded;
        if let Some(mut first) = self.tied_variable(parent, tie).and_then(|held| held.read(ui))
            && let Some(property) = widget.tied_to(Some(&first))
            && fit(&property.kind, &mut first, Some(&self.0.assets)).is_ok()
        {
            widget.assign(given.to_mut(), property.name, first);
        }
        bindings.first()?;
        let with_plain_value = |binding: Binding| {
            let property = &widget.properties[binding.property];
            (binding, given.get(property.name).or(property.default.as_ref()).cloned())
        };
        let bindings = bindings.drain(..).map(with_plain_value).collect();
        let charge = self.0.engine.budget.sibling();
        let bound = Bound { scene: self.clone(), widget: Rc::clone(widget), bindings, charge };
        let outcomes = bound.evaluate(ui, parent);
        for (property, value) in bound.properties().zip(&outcomes) {
            value
                .iter()
                .for_each(|value| widget.assign(given.to_mut(), property.name, value.clone()));
        }
        Some((bound, outcomes))
    }

    pub(super) fn follow_bindings(
        &self,
        ui: &mut Ui,
        node: NodeId,
        bound: Option<(Bound, Outcomes)>,
        expanded: &Expanded,
        is_root: bool,
    ) {
        if let Some(held) = self.tied_variable(node, &expanded.tie)
            && let Some(property) = expanded.widget.tied_to(held.read(ui).as_ref())
        {
            ui.two_way_between(
                node,
                Shown { scene: self.clone(), node, property: property.clone() },
                held,
            );
        }
        let Some((bound, last)) = bound else { return };
        for (property, why) in
            bound.properties().zip(&last).filter_map(|it| Some((it.0, it.1.as_ref().err()?)))
        {
            self.report(ui, node, format!("`{}`: {why}", property.name));
        }
        let (last, early_runs) = (RefCell::new(last), Cell::new(0));
        let following = Rc::new(Following { bound, node, is_root, last, early_runs });
        if expanded.widget.role == Role::Decorator {
            *ui.node_data_mut(node) = Some(Rc::clone(&following));
        }
        let same = Rc::clone(&following);
        ui.follow(
            node,
            move |ui| (same.bound.evaluate(ui, node), same.early_runs.get()),
            move |ui, (outcomes, _)| following.take(ui, outcomes),
        );
    }

    fn tied_variable(&self, node: NodeId, tie: &Option<(&str, Rc<Scope>)>) -> Option<Held> {
        let (way, scope) = tie.as_ref()?;
        let charge = self.0.engine.budget.sibling();
        Some(Held {
            scene: self.clone(),
            node,
            way: (*way).to_owned(),
            scope: Rc::clone(scope),
            charge,
        })
    }
}

/// The bindings of a node that is in the tree.
pub(super) struct Following {
    bound: Bound,
    node: NodeId,
    is_root: bool,
    last: RefCell<Outcomes>,
    /// How often they have run ahead of their turn. Their next turn then counts as a change, whatever it finds.
    early_runs: Cell<u64>,
}

impl Following {
    /// The bindings of a decorator. They cannot wait for their turn, since an action that starts a
    /// toast or an effect uses its properties at once.
    pub(super) fn of_decorator(ui: &Ui, node: NodeId) -> Option<Rc<Self>> {
        ui.node_data::<Option<Rc<Self>>>(node)?.clone()
    }

    /// Runs them now, and gives the work that this took.
    pub(super) fn run_early(&self, ui: &mut Ui) -> u64 {
        self.early_runs.set(self.early_runs.get() + 1);
        let outcomes = self.bound.evaluate(ui, self.node);
        self.take(ui, outcomes);
        self.bound.charge.get().work
    }

    fn take(&self, ui: &mut Ui, outcomes: Outcomes) {
        let former = self.last.replace(outcomes);
        let last = self.last.borrow();
        // A changed range may have clamped the value, so all that follows a change is applied again.
        let changed = former.iter().zip(last.iter()).position(|(former, now)| former != now);
        for index in changed.unwrap_or(last.len())..last.len() {
            let is_new = former[index] != last[index];
            self.bound.apply(ui, self.node, index, &last[index], is_new, self.is_root);
        }
    }
}

impl Bound {
    fn properties(&self) -> impl Iterator<Item = &Property> {
        self.bindings.iter().map(|(binding, _)| &self.widget.properties[binding.property])
    }

    /// `place` is the node whose locale counts.
    fn evaluate(&self, ui: &Ui, place: NodeId) -> Outcomes {
        let reader = self.scene.reader(ui, place, self.charge.work_left());
        self.charge.force(Cost::default());
        let outcomes =
            self.bindings.iter().zip(self.properties()).map(|((binding, _), property)| {
                let value = binding
                    .evaluate(property, &reader, Some(&self.scene.0.assets))
                    .map_err(|it| it.message)??;
                self.charge
                    .add(Cost { bytes: weight(&value), ..Cost::default() })
                    .map_err(|it| it.message)?;
                Ok(value)
            });
        let outcomes = outcomes.collect();
        self.charge.force(Cost { work: reader.work(), ..self.charge.get() });
        outcomes
    }

    fn apply(
        &self,
        ui: &mut Ui,
        node: NodeId,
        index: usize,
        outcome: &Result<Value, String>,
        is_new: bool,
        is_root: bool,
    ) {
        let (binding, plain) = &self.bindings[index];
        let property = &self.widget.properties[binding.property];
        let problem = match outcome {
            Err(why) => Some(why.as_str()),
            Ok(_) => (!property.settable).then_some("only a new widget can be given this property"),
        };
        if let Some(why) = problem.filter(|_| is_new) {
            self.scene.report(ui, node, format!("`{}`: {why}", property.name));
        }
        let is_stale = |value: &&Value| {
            is_new
                || (value.as_number().is_some()
                    && property.read(ui, node).is_some_and(|now| now != **value))
        };
        let value = outcome.as_ref().ok().or(plain.as_ref()).filter(is_stale);
        if let Some(value) = value.filter(|_| property.settable && applies(property, is_root)) {
            let set = property.update.as_ref().unwrap_or(&property.set);
            set(ui, node, value, &self.scene.0.assets);
        }
    }
}

/// The widget's side of a `tie`.
struct Shown {
    scene: Scene,
    node: NodeId,
    property: Property,
}

impl Store<Value> for Shown {
    fn read(&self, ui: &Ui) -> Option<Value> {
        self.property.read(ui, self.node)
    }

    fn write(&self, ui: &mut Ui, mut value: Value) {
        let assets = &self.scene.0.assets;
        match fit(&self.property.kind, &mut value, Some(assets)) {
            Ok(()) => (self.property.set)(ui, self.node, &value, assets),
            Err(why) => self.scene.report(ui, self.node, format!("`tie`: {why}")),
        }
    }
}

/// The variable's side of a `tie`.
struct Held {
    scene: Scene,
    node: NodeId,
    way: String,
    scope: Rc<Scope>,
    /// The widget holds a copy of the value.
    charge: Charge,
}

impl Store<Value> for Held {
    fn read(&self, ui: &Ui) -> Option<Value> {
        let value =
            self.scope.value(&self.way, &self.scene.reader(ui, self.node, MAX_WORK)).ok()?;
        self.charge.set(Cost { bytes: weight(&value), ..Cost::default() }).ok().map(|()| value)
    }

    fn write(&self, ui: &mut Ui, value: Value) {
        let place = Place::of(&self.way, &self.scope, &self.scene.reader(ui, self.node, MAX_WORK));
        if let Err(failure) = place.and_then(|place| place.assign(ui, value)) {
            self.scene.report(ui, self.node, format!("`tie`: {}", failure.message));
        }
    }
}
