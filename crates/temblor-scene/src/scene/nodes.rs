//! Adds the widget for a node of the document, and those for the nodes inside it.

use std::rc::Rc;

use temblor::{NodeId, Ui};

use super::index::Entry;
use super::lists::Siblings;
use super::{Mode, Scene, capture};
use crate::catalog::layout::NOT_FOR_ROOT;
use crate::data::{Charge, Expanded, Failure, Name, Scope, Site, Target};
use crate::template::Type;
use crate::{Property, USE, Value};

/// What lasts for as long as a widget does.
#[derive(Default)]
pub(super) struct Held {
    _charge: Charge,
    /// The scope that the node is written in, and then that of each of the `components`.
    pub scopes: Vec<Rc<Scope>>,
    /// The components that it is a use of, from the outermost.
    pub components: Vec<String>,
}

/// The node that has this `id`, as the actions of `from` would find it.
pub(crate) fn node_called(ui: &Ui, from: NodeId, id: &str) -> Option<NodeId> {
    let target = ui.node_data::<Held>(from)?.scopes.iter().find_map(|scope| scope.target(id))?;
    Some(target.node).filter(|&node| ui.contains(node))
}

/// Runs `link` once the nodes that come after `node` in its file are there too.
pub(crate) fn when_built(ui: &mut Ui, node: NodeId, mut link: impl FnMut(&mut Ui) + 'static) {
    match ui.node_data::<Held>(node) {
        Some(_) => link(ui),
        // A binding first runs when the handler that is building the scene has returned.
        None => ui.follow(node, |_| (), move |ui, ()| link(ui)),
    }
}

/// Whether a property has any effect on a node. The root fills the window, whatever its keys say.
pub(super) fn applies(property: &Property, is_root: bool) -> bool {
    property.built_in || !(is_root && NOT_FOR_ROOT.contains(&property.name))
}

impl Scene {
    /// Adds one widget as the last child of `parent`. It is for the caller to repeat a node that has `each`.
    /// If it fails, it adds nothing.
    pub(super) fn add(&self, ui: &mut Ui, parent: NodeId, site: Site) -> Result<NodeId, Failure> {
        let is_use = site.node.type_name == USE;
        let add = |ui: &mut Ui| {
            let engine = &self.0.engine;
            let mut variable =
                |first: &Value| Name::variable(ui.signal(first.clone()), Type::of(first), engine);
            let expanded = self.0.expander.expand(site, engine, &mut variable)?;
            self.add_expanded(ui, parent, expanded)
        };
        // A use's own variables go with it.
        if is_use { ui.build_owned(add) } else { add(ui) }
    }

    fn add_expanded(
        &self,
        ui: &mut Ui,
        parent: NodeId,
        mut expanded: Expanded,
    ) -> Result<NodeId, Failure> {
        let (assets, mode) = (&self.0.assets, self.0.mode);
        let charge = self.0.engine.budget.sibling();
        charge.set(expanded.cost)?;
        let is_root = self.0.index.root.built.get().is_none()
            && Rc::ptr_eq(&self.0.scope, &self.0.expander.scope);
        let bound = self.start_bindings(ui, parent, &mut expanded);
        let Expanded { widget, given, layers, .. } = &expanded;
        let added = widget
            .factory
            .add(ui, parent, given, assets, mode)
            .map_err(|error| error.to_string())?;
        for property in widget.properties.iter().filter(|it| !it.built_in && applies(it, is_root)) {
            if let Some(value) = given.get(property.name) {
                (property.set)(ui, added, value, assets);
            }
        }
        widget.factory.added(ui, added, mode);
        capture::note_origin(ui, added, layers, is_root);
        self.register(ui, parent, added, &expanded);
        let scopes = layers.iter().map(|layer| Rc::clone(&layer.scope)).collect();
        let components = layers.iter().filter_map(|layer| layer.node.component());
        let components = components.map(str::to_owned).collect();
        *ui.node_data_mut(added) = Held { _charge: charge, scopes, components };
        self.follow_bindings(ui, added, bound, &expanded, is_root);
        if mode == Mode::Live {
            self.wire(ui, added, &expanded);
        }
        self.add_children(ui, added, expanded.children).inspect_err(|_| ui.remove(added))?;
        Ok(added)
    }

    fn register(
        &self,
        ui: &Ui,
        parent: NodeId,
        node: NodeId,
        Expanded { layers, widget, .. }: &Expanded,
    ) {
        for (depth, layer) in layers.iter().enumerate() {
            if let Some(id) = &layer.node.id {
                let inside = layers.get(depth + 1).map(|inner| Rc::downgrade(&inner.scope));
                let target =
                    Target { node, widget: Rc::clone(widget), inside: inside.unwrap_or_default() };
                layer.scope.targets.borrow_mut().insert(id.clone(), target);
            }
        }
        let id = layers.iter().find_map(|layer| layer.node.id.clone());
        self.0.index.add(
            ui,
            node,
            Entry { id, widget: Rc::clone(widget), source: layers[0].source.clone(), parent },
        );
    }

    fn add_children(&self, ui: &mut Ui, parent: NodeId, sites: Vec<Site>) -> Result<(), Failure> {
        if sites.iter().all(|site| site.node.each.is_none()) {
            return sites.into_iter().try_for_each(|site| self.add(ui, parent, site).map(drop));
        }
        let siblings = Siblings::default();
        for (index, site) in sites.into_iter().enumerate() {
            match &site.node.each {
                Some(each) => {
                    capture::note_repeated(ui, parent, index, &site);
                    self.repeat(ui, parent, each, &site, &siblings)?;
                }
                None => siblings.push(vec![self.add(ui, parent, site)?]),
            }
        }
        Ok(())
    }
}
