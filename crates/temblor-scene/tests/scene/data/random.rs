//! Adds variables, lists and components to a random document.

use temblor_scene::{Action, Catalog, Component, Condition, Document, Each, Node, SLOT, Value};

use crate::random::Dice;

const VARIABLES: &str = r#"{ "n": 2, "text": "a{{ n }}<b>", "flag": true, "all": [{ "n": 1 }, { "n": 0 }], "empty": [], "record": { "n": 1 } }"#;
const WAYS: [&str; 12] =
    ["n", "text", "flag", "all", "empty", "record.n", "all.1", "all.0.n", "it", "it.n", "p", "own"];
const CONSTANTS: [&str; 8] = ["0", "-1", "0.5", "99999999", "1e308", "'}}'", "[]", "{'n': n}"];
const OPERATORS: [&str; 12] = ["+", "-", "*", "/", "//", "%", "**", "~", "<", "==", "in", "or"];
const FILTERS: [&str; 12] = [
    "length",
    "first",
    "sort",
    "reverse",
    "sum",
    "total('n')",
    "round(99)",
    "number(255)",
    "money('EUR')",
    "t(count=n)",
    "map(attribute='n')",
    "default(n)",
];

fn expression(dice: &mut Dice, depth: usize) -> String {
    let inner = |dice: &mut Dice| expression(dice, depth + 1);
    match dice.below(if depth < 3 { 9 } else { 5 }) {
        0..4 => (*dice.pick(&WAYS)).to_owned(),
        4 => (*dice.pick(&CONSTANTS)).to_owned(),
        5 | 6 => format!("({} {} {})", inner(dice), dice.pick(&OPERATORS), inner(dice)),
        7 => format!("{}|{}", inner(dice), dice.pick(&FILTERS)),
        _ => format!("[{}, {}][{}]", inner(dice), inner(dice), inner(dice)),
    }
}

fn template(dice: &mut Dice) -> String {
    format!("{{{{ {} }}}}{}", expression(dice, 0), dice.pick(&["", "", " cups"]))
}

fn each(dice: &mut Dice) -> Option<Box<Each>> {
    let (key, filter) = (
        (dice.below(2) == 0).then(|| "n".to_owned()),
        (dice.below(3) == 0).then(|| template(dice)),
    );
    Some(Box::new(Each { key, filter, ..Each::new("it", *dice.pick(&["all", "empty", "it"])) }))
}

fn action(dice: &mut Dice) -> Action {
    let verb = *dice.pick(&["assign", "assign", "append", "delete", "emit"]);
    let action = Action { verb: verb.to_owned(), ..Action::default() };
    let mut action = match verb {
        "assign" => Action::assign(dice.pick::<&str>(&WAYS), template(dice)),
        "append" => action.with("variable", *dice.pick(&WAYS)).with("with", template(dice)),
        "delete" => action.with("variable", *dice.pick(&WAYS)),
        _ => action.with("name", "sent"),
    };
    action.each = each(dice).filter(|_| dice.below(3) == 0);
    action.condition = (dice.below(4) == 0).then(|| Condition::Template(template(dice)));
    action
}

/// Makes many changes, and keeps those that leave the document valid.
pub(crate) fn add_data(dice: &mut Dice, document: &mut Document, catalog: &Catalog) {
    document.variables = VARIABLES.parse::<Value>().unwrap().as_record().unwrap().clone();
    for name in ["a", "b"] {
        let mut component =
            Component::new(Node::new("panel").child(Node::new("text_input"))).parameter("p", 1.0);
        component.variables.insert("own".to_owned(), "".into());
        document.components.insert(name.to_owned(), component);
    }
    for _ in 0..30 {
        let mut changed = document.clone();
        let mut node =
            changed.root_of_mut(*dice.pick(&[None, None, Some("a"), Some("b")])).unwrap();
        while !node.children.is_empty() && dice.below(3) > 0 {
            let index = dice.below(node.children.len());
            node = &mut node.children[index];
        }
        match dice.below(9) {
            0 => node.each = each(dice),
            1 => node.tie = Some((*dice.pick(&WAYS)).to_owned()),
            2 => node.children.push(Node::new(SLOT)),
            3 => {
                let with = Value::Record([("p".to_owned(), template(dice).into())].into());
                node.children.push(Node::use_of(dice.pick::<&str>(&["a", "b"])).with("with", with));
            }
            4..7 => node
                .on
                .entry((*dice.pick(&["start", "start", "sent"])).to_owned())
                .or_default()
                .push(action(dice)),
            _ => {
                let key = catalog
                    .get(&node.type_name)
                    .map_or("name", |it| dice.pick(&it.properties).name);
                node.bind.insert(key.to_owned(), template(dice));
            }
        }
        if changed.check(catalog).is_ok() {
            *document = changed;
        }
    }
}
