//! Keeps one copy of a repeated node for each item of its list.
//!
//! The copies have no node around them. They stand in a run among their parent's other children.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use temblor::{NodeId, Ui};

use super::{Mode, Passing, Scene};
use crate::check::too_many_decorators;
use crate::data::{Charge, Cost, Failure, Items, Row, Site, SourceNode};
use crate::limits::MAX_DECORATORS;
use crate::{Each, Node};

/// The widgets under one parent, with a run for each of its children in the document.
#[derive(Clone, Default)]
pub(super) struct Siblings(Rc<RefCell<Vec<Vec<NodeId>>>>);

/// The row of each copy. The copy that stands in for an empty list in an editor has none.
type Rows = Vec<Option<Rc<Row>>>;

struct List {
    scene: Scene,
    parent: NodeId,
    node: Node,
    source: Option<Rc<SourceNode>>,
    items: Rc<Items>,
    charge: Charge,
    siblings: Siblings,
    /// Which of the runs is its own.
    run: usize,
    rows: RefCell<Rows>,
}

impl Siblings {
    pub(super) fn push(&self, run: Vec<NodeId>) {
        self.0.borrow_mut().push(run);
    }
}

impl Scene {
    /// Adds the copies of a repeated node after the `siblings` that there are so far.
    pub(super) fn repeat(
        &self,
        ui: &mut Ui,
        parent: NodeId,
        each: &Each,
        site: &Site,
        siblings: &Siblings,
    ) -> Result<(), Failure> {
        // The list keeps the node, to copy it from.
        let charge = self.0.engine.budget.sibling();
        if site.is_copy {
            let bytes = site
                .node
                .descendants()
                .map(|node| Cost::of_copy(node).bytes + size_of::<Node>() as u64);
            charge.set(Cost { bytes: bytes.sum(), ..Cost::default() })?;
        }
        let run = siblings.0.borrow().len();
        siblings.push(Vec::new());
        let list = Rc::new(List {
            scene: self.clone(),
            parent,
            node: site.node.clone(),
            source: site.source.clone(),
            items: Items::following(each, &site.scope),
            charge,
            siblings: siblings.clone(),
            run,
            rows: RefCell::default(),
        });
        let first = list.wanted(ui);
        list.show(ui, first.clone());
        let (same_list, mut first) = (Rc::clone(&list), Some(first));
        ui.follow(
            parent,
            move |ui| same_list.wanted(ui),
            move |ui, wanted| {
                if first.take().is_none_or(|first| first != wanted) {
                    list.show(ui, wanted);
                }
            },
        );
        Ok(())
    }
}

impl List {
    fn wanted(&self, ui: &Ui) -> Result<Rows, Failure> {
        let reader = self.scene.reader(ui, self.parent, self.charge.work_left());
        let rows = self.items.rows(&reader);
        self.charge.force(Cost { work: reader.work(), ..self.charge.get() });
        match rows {
            Ok(rows) if !rows.is_empty() => Ok(rows.into_iter().map(Some).collect()),
            _ if self.scene.0.mode == Mode::Inert => Ok(vec![None]),
            rows => rows.map(|_| Vec::new()),
        }
    }

    fn show(&self, ui: &mut Ui, wanted: Result<Rows, Failure>) {
        let shown = wanted.and_then(|rows| self.rebuild(ui, rows));
        if let Err(failure) = shown {
            _ = self.rebuild(ui, Vec::new());
            self.scene.report(ui, self.parent, format!("`each`: {}", failure.message));
        }
    }

    fn rebuild(&self, ui: &mut Ui, rows: Rows) -> Result<(), Failure> {
        self.scene.0.index.sweep(ui);
        let address = |row: &Option<Rc<Row>>| row.as_ref().map(Rc::as_ptr);
        let (former_rows, former) = (self.rows.take(), self.replace_run(Vec::new()));
        let mut by_row: HashMap<_, _> =
            former_rows.iter().map(address).zip(former.iter().copied()).collect();
        let kept: Vec<_> = rows.iter().map(|row| by_row.remove(&address(row))).collect();
        for (_, &node) in
            former_rows.iter().zip(&former).rev().filter(|it| by_row.contains_key(&address(it.0)))
        {
            ui.remove(node);
        }

        let (mut nodes, mut decorators) = (Vec::with_capacity(rows.len()), 0);
        for (row, kept_node) in rows.iter().zip(&kept) {
            let node = kept_node.map_or_else(|| self.copy(ui, row.as_ref()), Ok).and_then(|node| {
                nodes.push(node);
                decorators += usize::from(ui.contains(node) && ui.is_decorator(node));
                if decorators > MAX_DECORATORS {
                    Err(Failure::limit(too_many_decorators()))
                } else {
                    Ok(())
                }
            });
            // A list that is cut short would pass for a whole one, so none of it stays.
            node.inspect_err(|_| {
                nodes.iter().chain(kept.iter().flatten()).rev().for_each(|&it| ui.remove(it))
            })?;
        }
        self.put_in_order(ui, &nodes);
        self.replace_run(nodes);
        self.rows.replace(rows);
        Ok(())
    }

    fn copy(&self, ui: &mut Ui, row: Option<&Rc<Row>>) -> Result<NodeId, Failure> {
        let site = Site::copy(&self.node, self.items.scope_of(row), self.source.clone());
        self.scene.add(ui, self.parent, site).inspect(|&node| _ = ui.node_data_mut::<Passing>(node))
    }

    fn replace_run(&self, nodes: Vec<NodeId>) -> Vec<NodeId> {
        std::mem::replace(&mut self.siblings.0.borrow_mut()[self.run], nodes)
    }

    fn put_in_order(&self, ui: &mut Ui, nodes: &[NodeId]) {
        let is_child = |ui: &Ui, node| ui.contains(node) && ui.parent(node) == Some(self.parent);
        let runs = self.siblings.0.borrow();
        let before = runs[..self.run].iter().flatten().rev().find(|&&node| is_child(ui, node));
        let before =
            before.and_then(|before| ui.children(self.parent).iter().position(|it| it == before));
        let mut index = before.map_or(0, |position| position + 1);
        for &node in nodes {
            if is_child(ui, node) {
                if ui.children(self.parent).get(index) != Some(&node) {
                    // A move among siblings is never refused.
                    _ = ui.move_to(node, self.parent, index);
                }
                index += 1;
            }
        }
    }
}
