//! Puts components in the place of their uses, and the uses' children in the place of the slots.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::{Rc, Weak};
use std::sync::LazyLock;

use temblor::NodeId;

use super::budget::record_weight;
use super::{Binding, Cost, Engine, Failure, Name, Scope};
use crate::{Catalog, Component, Node, Properties, SLOT, USE, Value, WidgetType};

/// What a slot shows while its component is built by itself.
static EMPTY_SLOT: LazyLock<Node> =
    LazyLock::new(|| Node::new("panel").with("size", [48.0, 24.0]).with("background", "#80808030"));

/// A node of the document, in a tree that has the document's shape. Paths are found through it.
#[derive(Default)]
pub(crate) struct SourceNode {
    pub parent: Weak<SourceNode>,
    pub children: RefCell<Vec<Rc<SourceNode>>>,
    /// Its widget, or that of one of its copies.
    pub built: Cell<Option<NodeId>>,
}

/// A node, in one of the places where it stands.
#[derive(Clone)]
pub(crate) struct Site<'a> {
    pub node: &'a Node,
    pub scope: Rc<Scope>,
    /// The nodes inside a use have none.
    pub source: Option<Rc<SourceNode>>,
    /// Whether it is in a use or a list, so that the scene can hold it many times.
    pub is_copy: bool,
    /// What a slot below it stands for.
    filling: Option<Rc<[Site<'a>]>>,
}

/// The one widget that a node comes to.
pub(crate) struct Expanded<'a> {
    /// The node, then the root of the component that it uses, and so on. The last has the widget's type.
    pub layers: Vec<Site<'a>>,
    pub widget: Rc<WidgetType>,
    /// The plain properties of all the layers.
    pub given: Cow<'a, Properties>,
    /// They are in the order in which the widget's properties are applied.
    pub bindings: Vec<Binding>,
    pub tie: Option<(&'a str, Rc<Scope>)>,
    pub children: Vec<Site<'a>>,
    pub cost: Cost,
}

pub(crate) struct Expander<'a> {
    pub catalog: Catalog,
    pub components: Cow<'a, BTreeMap<String, Component>>,
    /// Each component's events, and whether it has a slot.
    outlines: HashMap<String, (Vec<String>, bool)>,
    /// The scene's own scope, which is around that of every use.
    pub scope: Rc<Scope>,
}

impl SourceNode {
    pub(crate) fn mirror(node: &Node, parent: Weak<Self>) -> Rc<Self> {
        Rc::new_cyclic(|own| {
            let children = node.children.iter().map(|child| Self::mirror(child, own.clone()));
            Self { parent, children: RefCell::new(children.collect()), built: Cell::new(None) }
        })
    }
}

impl<'a> Site<'a> {
    pub(crate) fn new(node: &'a Node, scope: Rc<Scope>, source: Option<Rc<SourceNode>>) -> Self {
        Self { node, scope, source, is_copy: false, filling: None }
    }

    /// One copy of a repeated node. No slot is inside one.
    pub(crate) fn copy(node: &'a Node, scope: Scope, source: Option<Rc<SourceNode>>) -> Self {
        Self { is_copy: true, ..Self::new(node, Rc::new(scope), source) }
    }

    fn children(&self) -> Vec<Self> {
        let mut sites = Vec::with_capacity(self.node.children.len());
        for (index, node) in self.node.children.iter().enumerate() {
            match self.filling.as_ref().filter(|_| node.type_name == SLOT) {
                Some(filling) => sites.extend_from_slice(filling),
                None => {
                    let source =
                        self.source.as_ref().map(|it| Rc::clone(&it.children.borrow()[index]));
                    let (scope, filling) = (Rc::clone(&self.scope), self.filling.clone());
                    sites.push(Self { node, scope, source, is_copy: self.is_copy, filling });
                }
            }
        }
        sites
    }
}

impl<'c> Expander<'c> {
    pub(crate) fn new(
        catalog: &Catalog,
        components: Cow<'c, BTreeMap<String, Component>>,
        scope: Scope,
    ) -> Self {
        let outlines = components.iter().map(|(name, component)| {
            let events = component.events().into_iter().map(str::to_owned).collect();
            let has_slot = component.root.descendants().any(|node| node.type_name == SLOT);
            (name.clone(), (events, has_slot))
        });
        Self {
            catalog: catalog.clone(),
            outlines: outlines.collect(),
            components,
            scope: Rc::new(scope),
        }
    }

    /// Whether `event` is one that the component which `node` uses emits, and not one of its widget's.
    pub(crate) fn is_emitted(&self, node: &Node, event: &str) -> bool {
        let outline = node.component().and_then(|name| self.outlines.get(name));
        outline.is_some_and(|(events, _)| events.binary_search_by(|it| it[..].cmp(event)).is_ok())
    }

    /// Expands a node of a valid document. `variable` makes each variable that a use has for itself.
    pub(crate) fn expand<'a>(
        &'a self,
        mut site: Site<'a>,
        engine: &Engine,
        variable: &mut dyn FnMut(&Value) -> Name,
    ) -> Result<Expanded<'a>, Failure> {
        if site.node.type_name == SLOT && self.catalog.get(SLOT).is_none() {
            site.node = &EMPTY_SLOT;
        }
        let (mut layers, mut children, mut cost) = (Vec::new(), site.children(), Cost::default());
        while let Some(name) = site.node.component() {
            let component =
                self.components.get(name).ok_or_else(|| format!("unknown component `{name}`"))?;
            cost.bytes +=
                record_weight(&component.parameters) + record_weight(&component.variables);
            let scope = Rc::new(self.enter(component, Some(&site), engine, variable)?);
            let filling = Rc::<[Site]>::from(children);
            let inner = Site {
                node: &component.root,
                scope,
                source: None,
                is_copy: true,
                filling: Some(Rc::clone(&filling)),
            };
            children = inner.children();
            if !self.outlines[name].1 {
                children.extend_from_slice(&filling);
            }
            layers.push(std::mem::replace(&mut site, inner));
        }
        let type_name = &site.node.type_name;
        let widget =
            self.catalog.shared(type_name).ok_or_else(|| format!("unknown type `{type_name}`"))?;
        let given = Cow::Borrowed(&site.node.properties);
        layers.push(site);
        cost.overlays = widget.floats.into();
        for Site { node, is_copy, .. } in &layers {
            cost = cost.plus(if *is_copy { Cost::of_copy(node) } else { Cost::of_original(node) });
        }
        // A use and its root are one widget. Further layers count too, so that chains of them are bounded.
        cost.nodes = (cost.nodes - 1).max(1);
        let widget = Rc::clone(widget);
        let mut expanded =
            Expanded { layers, widget, given, bindings: Vec::new(), tie: None, children, cost };
        expanded.merge_layers(engine)?;
        Ok(expanded)
    }

    /// The scope inside a use, or with no use that of a component which is built by itself.
    pub(crate) fn enter(
        &self,
        component: &Component,
        site: Option<&Site>,
        engine: &Engine,
        variable: &mut dyn FnMut(&Value) -> Name,
    ) -> Result<Scope, Failure> {
        let mut scope = Scope::inside(&self.scope);
        for (name, default) in &component.parameters {
            let meaning =
                match site.and_then(|site| Some((site.node.arguments()?.get(name)?, site))) {
                    Some((given, site)) => Name::parameter(given, default, &site.scope, engine)?,
                    None => Name::fixed(default),
                };
            scope.add(name, meaning);
        }
        for (name, first) in &component.variables {
            scope.add(name, variable(first));
        }
        scope.listeners = site.map(|Site { node, scope, .. }| {
            let own = node.on.iter().filter(|(event, _)| self.is_emitted(node, event));
            (
                own.map(|(event, actions)| (event.clone(), actions.clone())).collect(),
                Rc::clone(scope),
            )
        });
        Ok(scope)
    }
}

impl Expanded<'_> {
    /// Lays each use's keys over those of its component's root.
    fn merge_layers(&mut self, engine: &Engine) -> Result<(), Failure> {
        let mut bound = HashMap::new();
        for Site { node, scope, .. } in self.layers.iter().rev() {
            if node.type_name == USE {
                for (key, value) in
                    node.properties.iter().filter(|it| self.widget.property(it.0).is_some())
                {
                    self.widget.assign(self.given.to_mut(), key, value.clone());
                    bound.remove(key.as_str());
                }
            }
            let value = self.widget.value.unwrap_or_default();
            if let Some(way) = &node.tie {
                self.tie = Some((way, Rc::clone(scope)));
                bound.remove(value);
            } else if node.bind.contains_key(value) || node.properties.contains_key(value) {
                self.tie = None;
            }
            bound.extend(node.bind.iter().map(|(key, source)| (key.as_str(), (source, scope))));
        }
        if bound.is_empty() {
            return Ok(());
        }
        for (property, described) in self.widget.properties.iter().enumerate() {
            if let Some(&(source, scope)) = bound.get(described.name) {
                self.bindings.push(Binding {
                    property,
                    template: engine.template(source)?,
                    scope: Rc::clone(scope),
                });
            }
        }
        Ok(())
    }
}
