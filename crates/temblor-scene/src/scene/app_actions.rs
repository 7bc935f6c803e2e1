//! Does the actions that concern the whole scene, or the whole app.

use temblor::{NodeId, Ui};

use super::Scene;
use super::nodes::Held;
use crate::catalog::actions::rumble;
use crate::data::{Failure, Place, Scope};
use crate::limits::MAX_WORK;
use crate::template::printed;
use crate::{Action, Properties, Value};

impl Scene {
    /// Gives the variables of the scene, and of each use in it, their first values.
    pub(super) fn reset(&self, ui: &mut Ui) -> Result<(), Failure> {
        let held = ui.subtree(self.root()).into_iter().filter_map(|it| ui.node_data::<Held>(it));
        let uses = held.flat_map(|held| held.components.iter().zip(held.scopes.iter().skip(1)));
        let uses = uses.filter_map(|(name, scope)| {
            Some((&self.0.expander.components.get(name)?.variables, scope.clone()))
        });
        for (first_values, scope) in Vec::from_iter(uses) {
            self.restore(ui, first_values, &scope)?;
        }
        self.restore(ui, &self.0.first_values, &self.0.expander.scope)
    }

    fn restore(&self, ui: &mut Ui, values: &Properties, scope: &Scope) -> Result<(), Failure> {
        values.iter().try_for_each(|(name, first)| {
            let place = Place::of(name, scope, &self.reader(ui, self.root(), MAX_WORK));
            place?.assign(ui, first.clone())
        })
    }

    /// `with` is the value of the action's key of that name.
    pub(super) fn act_on_app(
        &self,
        ui: &mut Ui,
        action: &Action,
        with: Value,
        source: NodeId,
    ) -> Result<(), Failure> {
        match action.verb.as_str() {
            "announce" => {
                let window = Some(source).filter(|&it| ui.contains(it)).unwrap_or(ui.root().id());
                ui.announce(window, printed(with)?);
            }
            "rumble" => {
                let (strength, duration) = rumble().make(&action.arguments, &self.0.assets);
                ui.rumble(strength, duration);
            }
            // A scene in a frame is a guest, and must not empty its host's fields or end its host.
            verb if self.0.frame.is_some() => {
                if let Some(dispatcher) = ui.get_mut(self.0.dispatcher) {
                    dispatcher.signal(verb, Properties::new(), source);
                }
            }
            "forget_visitor" => ui.forget_visitor(),
            "blank_screen" => ui.set_screen_blank(true),
            "quit" => ui.quit(),
            verb => unreachable!("the catalog has no action `{verb}` without a target"),
        }
        Ok(())
    }
}
