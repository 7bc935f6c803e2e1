//! Does actions.

use std::rc::Rc;

use temblor::{NodeId, Ui};

use super::Scene;
use super::bindings::Following;
use crate::data::{Failure, Items, Name, Place, Reader, Scope};
use crate::template::{EVENT, LEAST_WORK};
use crate::{Action, Condition, Properties, Test, Value};

/// Where an action is done: the node whose event it was, and the names and `id`s in reach there.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub source: NodeId,
    pub scope: &'a Rc<Scope>,
}

impl Scene {
    /// Does a valid action. If it fails, it changes nothing and the dispatcher says why.
    pub(super) fn run(&self, ui: &mut Ui, action: &Action, setting: Setting) {
        if let Err(failure) = self.run_for_each(ui, action, setting) {
            self.report(ui, setting.source, format!("`{}`: {}", action.verb, failure.message));
        }
    }

    fn run_for_each(&self, ui: &mut Ui, action: &Action, setting: Setting) -> Result<(), Failure> {
        let Some(each) = &action.each else { return self.run_once(ui, action, setting) };
        let items = Items::frozen(each, setting.scope);
        let mut rows = self.read(ui, setting, |reader| items.rows(reader))?;
        if action.verb == "delete" {
            // From the end, no item moves before its turn.
            rows.reverse();
        }
        rows.iter().try_for_each(|row| {
            self.read(ui, setting, |reader| reader.spend(LEAST_WORK))?;
            self.run_once(
                ui,
                action,
                Setting { scope: &Rc::new(items.scope_of(Some(row))), ..setting },
            )
        })
    }

    fn run_once(&self, ui: &mut Ui, action: &Action, setting: Setting) -> Result<(), Failure> {
        let scope = setting.scope;
        let holds = match &action.condition {
            None => true,
            Some(Condition::Template(source)) => {
                self.read(ui, setting, |reader| reader.holds(source, scope))?
            }
            Some(Condition::Property { target, property, test }) => {
                passes(ui, scope, target, property.as_deref(), test)
            }
        };
        let Some(id) = action.target.as_ref().filter(|_| holds) else {
            return if holds { self.run_untargeted(ui, action, setting) } else { Ok(()) };
        };
        if let Some(target) = scope.target(id).filter(|target| ui.contains(target.node))
            && let Some(run) =
                target.widget.action(&action.verb).and_then(|known| known.run.as_ref())
        {
            if let Some(bindings) = Following::of_decorator(ui, target.node) {
                self.read(ui, setting, |reader| reader.spend(LEAST_WORK))?;
                let work = bindings.run_early(ui);
                self.read(ui, setting, |reader| reader.spend(work))?;
            }
            run(ui, target.node, &action.arguments, &self.0.assets);
        }
        Ok(())
    }

    fn run_untargeted(
        &self,
        ui: &mut Ui,
        action: &Action,
        setting: Setting,
    ) -> Result<(), Failure> {
        let scope = setting.scope;
        let text = |key| action.arguments.get(key).and_then(Value::as_text).unwrap_or_default();
        let given = action
            .templates()
            .next()
            .map(|given| self.read(ui, setting, |reader| reader.value(given, scope)));
        let value = given.transpose()?.unwrap_or(Value::Record(Properties::new()));
        let place =
            |ui: &Ui| self.read(ui, setting, |reader| Place::of(text("variable"), scope, reader));
        match action.verb.as_str() {
            "assign" => place(ui)?.assign(ui, value),
            "append" => place(ui)?.append(ui, value),
            "delete" => place(ui)?.delete(ui),
            "emit" => self.emit(ui, text("name"), value, setting),
            "reset" => self.reset(ui),
            _ => self.act_on_app(ui, action, value, setting.source),
        }
    }

    /// Tells Rust code, and runs the actions that the nearest use has for the event.
    fn emit(
        &self,
        ui: &mut Ui,
        name: &str,
        values: Value,
        setting: Setting,
    ) -> Result<(), Failure> {
        let record =
            values.as_record().ok_or_else(|| "wrong type: `with` must be a record".to_owned())?;
        if let Some(dispatcher) = ui.get_mut(self.0.dispatcher) {
            dispatcher.signal(name, record.clone(), setting.source);
        }
        let Some((listeners, outer)) =
            setting.scope.outwards().find_map(|scope| scope.listeners.as_ref())
        else {
            return Ok(());
        };
        let actions = listeners.get(name).map_or(&[][..], Vec::as_slice);
        // These actions may emit in their turn, which could fan out through every level of components.
        self.read(ui, setting, |reader| reader.spend(4 * LEAST_WORK * actions.len() as u64))?;
        let mut scope = Scope::inside(outer);
        scope.add(EVENT, Name::fixed(&values));
        let scope = Rc::new(scope);
        actions
            .iter()
            .for_each(|action| self.run(ui, action, Setting { scope: &scope, ..setting }));
        Ok(())
    }

    /// Looks at the scene's data, with the work that is left to the actions of this episode.
    fn read<T>(
        &self,
        ui: &Ui,
        setting: Setting,
        look: impl FnOnce(&Reader) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let work_left = ui.get(self.0.dispatcher).map(|dispatcher| &dispatcher.work_left);
        let reader = self.reader(ui, setting.source, work_left.map_or(0, |left| left.get()));
        let outcome = look(&reader);
        work_left.inspect(|left| left.set(left.get().saturating_sub(reader.work())));
        outcome
    }
}

fn passes(ui: &Ui, scope: &Scope, id: &str, property: Option<&str>, test: &Test) -> bool {
    scope.target(id).filter(|target| ui.contains(target.node)).is_some_and(|target| {
        let property =
            property.or(target.widget.value).and_then(|name| target.widget.property(name));
        property.is_some_and(|it| test.passes(it.read(ui, target.node).as_ref(), &it.kind))
    })
}
