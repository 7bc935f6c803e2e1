//! Makes valid scenes at random, from whatever the catalog describes.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use temblor_scene::{
    Action, Catalog, Condition, Document, Field, Kind, Node, Properties, Role, Test, Value,
    WidgetType,
};

const TEXTS: [&str; 10] = [
    "",
    "Save",
    "a \"quoted\" \\ word",
    "two\nlines\r\n",
    "// no comment",
    "地震 زلزال 🫨",
    "\0\u{7f}\u{2028}",
    "12",
    "\u{feff} ",
    "e\u{301}\t",
];

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub(crate) fn document(&mut self, catalog: &Catalog) -> Document {
        let mut types = Vec::new();
        let mut document = Document::new(self.node(catalog, 0, &mut types));
        document.settings = self.record(catalog.settings());
        document.root.for_each_mut(&mut |node| {
            for event in &catalog.get(&node.type_name).unwrap().events {
                if self.below(3) == 0 {
                    let actions = (0..self.below(4)).map(|_| self.action(catalog, &types));
                    node.on.insert(event.name.to_owned(), actions.collect());
                }
            }
        });
        document
    }

    /// Its `id` is its place in `types`.
    fn node<'a>(
        &mut self,
        catalog: &'a Catalog,
        depth: usize,
        types: &mut Vec<&'a WidgetType>,
    ) -> Node {
        let fits = |widget: &&WidgetType| depth > 0 || widget.role != Role::Decorator;
        let widget = *self.pick(&catalog.types().filter(fits).collect::<Vec<_>>());
        let mut node = Node::new(widget.name).id(types.len().to_string());
        types.push(widget);
        for _ in 0..self.below(7) {
            // Its own properties come first, and are picked more often.
            let reach = self.below(widget.properties.len()) + 1;
            let property = self.pick(&widget.properties[..reach]);
            let mut changed = node.clone();
            widget.assign(&mut changed.properties, property.name, self.value(&property.kind));
            if Document::new(Node::new("panel").child(changed.clone())).check(catalog).is_ok() {
                node = changed;
            }
        }
        if self.below(8) == 0 {
            node.comments.insert("id".to_owned(), vec!["A \"note\" /* on */ it,".to_owned()]);
        }
        let most = match widget.role {
            Role::Decorator => 0,
            Role::Leaf if depth > 0 => 1,
            _ => 5_usize.saturating_sub(depth),
        };
        node.children =
            (0..self.below(most + 1)).map(|_| self.node(catalog, depth + 1, types)).collect();
        node
    }

    fn action(&mut self, catalog: &Catalog, types: &[&WidgetType]) -> Action {
        let target = Some(self.below(types.len())).filter(|_| self.below(10) > 0);
        let widget = target.map(|index| types[index]);
        if widget.is_none() {
            return Action { verb: "emit".into(), ..Action::default() }
                .with("name", *self.pick(&TEXTS));
        }
        let verb = self.pick(catalog.actions(widget)).name.to_owned();
        let mut action =
            Action { verb, target: target.map(|index| index.to_string()), ..Action::default() };
        // Twice, as one argument may bring in another.
        for _ in 0..2 {
            for (key, value) in self.record(catalog.arguments(&action, widget).iter()) {
                action.arguments.entry(key).or_insert(value);
            }
        }
        let watched = self.below(types.len());
        let property = self.pick(&types[watched].properties);
        if property.is_readable() && self.below(3) == 0 {
            let test = match (self.value(&property.kind), self.below(3)) {
                (Value::Number(bound), 0) if bound.abs() < 1e15 => Test::Above(bound),
                (Value::Text(text), 0) if property.kind == Kind::Text => {
                    Test::Empty(text.is_empty())
                }
                (value, 1) => Test::Equals(value),
                (value, _) => Test::NotEquals(value),
            };
            action.condition = Some(Condition::Property {
                target: watched.to_string(),
                property: Some(property.name.to_owned()),
                test,
            });
        }
        action
    }

    fn record<'a>(&mut self, fields: impl Iterator<Item = &'a Field>) -> Properties {
        let mut record = Properties::new();
        for field in fields {
            if field.required || self.below(3) == 0 {
                record.insert(field.name.to_owned(), self.value(&field.kind));
            }
        }
        record
    }

    fn value(&mut self, kind: &Kind) -> Value {
        match kind {
            Kind::Flag => (self.below(2) == 0).into(),
            Kind::Number(range) => self.number(range).into(),
            Kind::Whole(range) => self.number(range).round().into(),
            Kind::Measure(range, unit) => format!("{}{unit}", self.number(range)).into(),
            Kind::Text | Kind::File(_) => (*self.pick(&TEXTS)).into(),
            Kind::Choice(names) => (*self.pick(names)).into(),
            Kind::ThemeColor if self.below(2) == 0 => {
                self.pick(temblor::ColorRole::ALL).name().into()
            }
            Kind::Color | Kind::ThemeColor => format!("#{:08x}", self.0.random::<u32>()).into(),
            Kind::Locale | Kind::Markup | Kind::Variable | Kind::Template => kind.example(),
            Kind::Shortcut => (*self.pick(&["Ctrl+S", "F5", "Enter"])).into(),
            Kind::Tuple(parts) => {
                Value::List(parts.iter().map(|part| self.value(&part.1)).collect())
            }
            Kind::List(item) => Value::List((0..self.below(4)).map(|_| self.value(item)).collect()),
            Kind::Record(fields) => Value::Record(self.record(fields.iter())),
            Kind::Either(kinds) => {
                let kind = self.pick(kinds);
                self.value(kind)
            }
        }
    }

    /// Mostly of an everyday size, and sometimes at an end of the range or next to zero.
    fn number(&mut self, range: &RangeInclusive<f64>) -> f64 {
        let (least, greatest) = (*range.start(), *range.end());
        match self.below(12) {
            0 => least,
            1 => greatest,
            2 => 1e-300_f64.clamp(least, greatest),
            3..6 => self.0.random_range(-2.0..=2.0_f64).clamp(least, greatest),
            _ => self.0.random_range(least.max(-20.0)..=greatest.min(120.0)),
        }
    }
}
