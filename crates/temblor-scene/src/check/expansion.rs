//! Expands a scene as building would, with no widgets, to find what only its first values can show:
//! a limit that is passed, or a value that its property does not take.

use std::borrow::Cow;
use std::rc::Rc;

use temblor::Locale;

use super::{Checker, Extent, Step, too_deep, too_many_decorators};
use crate::data::{
    Cost, Engine, Expanded, Expander, Failure, Items, Name, Reader, Scope, Site, fit, weight,
};
use crate::limits::{MAX_DECORATORS, MAX_NESTING, MAX_WORK};
use crate::{Action, Assets, Condition, Node, Role, Value};

/// What is wrong, and where. The node is one of the document's own.
type Stop<'a> = (&'a Node, Vec<Step>, String);

struct Trial<'a> {
    expander: &'a Expander<'a>,
    engine: &'a Engine,
    /// The variables never change here, so one reader serves throughout and counts all the work.
    reader: Reader<'a>,
    assets: Option<&'a Assets>,
    height: usize,
    extent: Extent,
}

impl Checker<'_> {
    /// The rest of the document must be valid.
    pub(super) fn expansion(&mut self) {
        let document = self.document;
        let mut scope = Scope::default();
        document.variables.iter().for_each(|(name, first)| scope.add(name, Name::fixed(first)));
        let expander = Expander::new(self.catalog, Cow::Borrowed(&document.components), scope);
        let (engine, locale) = (Engine::new(document), Locale::NEUTRAL);
        let reader = engine.reader(None, &locale, MAX_WORK);
        let mut trial = Trial {
            expander: &expander,
            engine: &engine,
            reader,
            assets: self.assets,
            height: 0,
            extent: self.extent,
        };
        match trial.widget(Site::new(&document.root, Rc::clone(&expander.scope), None), 0) {
            Ok(_) => {
                trial.extent.note_cost(Cost { work: trial.reader.work(), ..engine.budget.get() });
                (self.height, self.extent) = (trial.height, trial.extent);
            }
            Err((node, within, message)) => self.report_in(node, &within, message),
        }
    }
}

impl<'a> Trial<'a> {
    /// It gives the number of decorators that the site comes to.
    fn site(&mut self, site: Site<'a>, depth: usize) -> Result<usize, Stop<'a>> {
        let (node, Some(each)) = (site.node, &site.node.each) else {
            return self.widget(site, depth);
        };
        let items = Items::frozen(each, &site.scope);
        let rows = within_limits(items.rows(&self.reader), node, &["each"])?.unwrap_or_default();
        // What an empty list would repeat is tried once all the same, as it may be too deep or too large.
        let rows = rows.iter().map(Some).chain(rows.is_empty().then_some(None));
        rows.map(|row| self.widget(Site::copy(node, items.scope_of(row), None), depth)).sum()
    }

    fn widget(&mut self, site: Site<'a>, depth: usize) -> Result<usize, Stop<'a>> {
        let node = site.node;
        let here = |message| (node, Vec::new(), message);
        if depth >= MAX_NESTING {
            return Err(here(too_deep()));
        }
        self.height = self.height.max(depth);
        let expanded = self.expander.expand(site, self.engine, &mut Name::fixed);
        let mut expanded = expanded.map_err(|failure| here(failure.message))?;
        self.engine.budget.add(expanded.cost).map_err(|failure| here(failure.message))?;
        self.properties(&mut expanded)?;
        for Site { node, scope, .. } in &expanded.layers {
            for action in node.actions() {
                within_limits(self.action(action, scope), node, &["on"])?;
            }
        }
        let Expanded { widget, children, .. } = expanded;
        let decorators = children.into_iter().map(|child| self.site(child, depth + 1));
        let decorators = decorators.sum::<Result<usize, _>>()?;
        if self.extent.note_decorators(decorators) > MAX_DECORATORS {
            return Err((node, vec![Step::Key("children".to_owned())], too_many_decorators()));
        }
        Ok(usize::from(widget.role == Role::Decorator))
    }

    fn properties(&self, expanded: &mut Expanded<'a>) -> Result<(), Stop<'a>> {
        let Expanded { layers, widget, given, bindings, tie, .. } = expanded;
        let outermost = layers[0].node;
        let written_in = |scope| {
            layers.iter().find(|it| Rc::ptr_eq(&it.scope, scope)).map_or(outermost, |it| it.node)
        };
        for (inner, Site { node, .. }) in layers.iter().skip(1).zip(&*layers) {
            for (key, name) in node
                .arguments()
                .into_iter()
                .flatten()
                .filter_map(|it| inner.scope.names.get_key_value(it.0))
            {
                let read = name.read(&self.reader).and_then(|reading| {
                    let bytes = reading.value.as_str().map_or(0, str::len) as u64;
                    self.engine.budget.add(Cost { bytes, ..Cost::default() })
                });
                within_limits(read, node, &["with", key])?;
            }
        }
        for binding in &*bindings {
            let (property, node) =
                (&widget.properties[binding.property], written_in(&binding.scope));
            let keys = ["bind", property.name];
            let outcome = match binding.evaluate(property, &self.reader, self.assets) {
                // With no variable in it, it would fail every time.
                Err(failure) if binding.template.names.is_empty() => Ok(Err(failure.message)),
                outcome => outcome,
            };
            let Some(value) = within_limits(outcome, node, &keys)? else { continue };
            let value =
                value.map_err(|why| (node, way(&keys), format!("`{}`: {why}", property.name)))?;
            let cost = Cost { bytes: weight(&value), ..Cost::default() };
            within_limits(self.engine.budget.add(cost), node, &keys)?;
            widget.assign(given.to_mut(), property.name, value);
        }
        if let Some((variable, scope)) = tie {
            let node = written_in(scope);
            let first = scope.value(variable, &self.reader).and_then(|first| {
                self.engine
                    .budget
                    .add(Cost { bytes: weight(&first), ..Cost::default() })
                    .map(|()| first)
            });
            if let Some(mut first) = within_limits(first, node, &["tie"])?
                && let Some(property) = widget.tied_to(Some(&first))
            {
                let verdict = fit(&property.kind, &mut first, self.assets);
                verdict.map_err(|why| (node, way(&["tie"]), format!("`tie`: {why}")))?;
            }
        }
        // Each layer was checked by itself. Here the keys have come together.
        if let Cow::Owned(given) = given {
            for (key, rule) in widget.rules.iter().filter(|rule| given.contains_key(rule.0)) {
                rule(given).map_err(|why| (outermost, way(&[key]), format!("`{key}`: {why}")))?;
            }
        }
        Ok(())
    }

    /// Works out the action's templates, to learn only whether they are too much.
    fn action(&self, action: &Action, scope: &Rc<Scope>) -> Result<(), Failure> {
        let Some(each) = &action.each else { return self.templates(action, scope) };
        let items = Items::frozen(each, scope);
        items
            .rows(&self.reader)?
            .iter()
            .try_for_each(|row| self.templates(action, &items.scope_of(Some(row))))
    }

    fn templates(&self, action: &Action, scope: &Scope) -> Result<(), Failure> {
        if let Some(Condition::Template(source)) = &action.condition
            && !self.reader.holds(source, scope)?
        {
            return Ok(());
        }
        action.templates().try_for_each(|given: &Value| self.reader.value(given, scope).map(drop))
    }
}

fn way(keys: &[&str]) -> Vec<Step> {
    keys.iter().map(|key| Step::value(key)).collect()
}

/// Lets any failure pass but that of a limit. An index into a list that is still empty is no mistake.
fn within_limits<'a, T>(
    outcome: Result<T, Failure>,
    node: &'a Node,
    keys: &[&str],
) -> Result<Option<T>, Stop<'a>> {
    match outcome {
        Err(failure) if failure.is_limit => Err((node, way(keys), failure.message)),
        other => Ok(other.ok()),
    }
}
