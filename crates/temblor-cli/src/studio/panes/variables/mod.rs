//! The scene's variables and translations, and the open component's parameters and variables.
//!
//! While the scene plays, the same rows show its live values. A change to one then goes to the
//! running scene, and not to the file.

mod entries;
mod shape;
mod sort;
mod translations;

use std::collections::BTreeMap;
use std::rc::Rc;

use entries::{Describer, Entry};
use shape::Shape;
use temblor::prelude::*;
use temblor_scene::{Properties, Value};

use super::form::{Form, Forms, Intent, Order, RowAction};
use crate::studio::model::{Editor, Table};
use crate::studio::{defer, state};

const TITLES: [&str; 4] =
    ["Parameters", "Variables of each use", "Variables of the scene", "Translations"];

/// The page that each long list shows, by the identity of its row.
type Pages = Signal<BTreeMap<String, usize>>;

/// `is_shown` says whether its tab is the chosen one. It does no work while it is not.
pub(super) fn variables(
    ui: &mut Ui,
    is_shown: impl Fn(&Ui) -> bool + 'static,
) -> NewNode<ScrollView> {
    let pages = ui.signal(BTreeMap::new());
    let watch = move |ui: &Ui| {
        let subject = (state(ui).generation, state(ui).editor().component().map(String::from));
        is_shown(ui).then(|| (subject, (live_values(ui), pages.get(ui))))
    };
    let forms = Forms::new(ui, watch, move |ui, order| describe(ui, order, pages));
    let sections: [_; TITLES.len()] =
        std::array::from_fn(|index| forms.section(index, TITLES[index]));
    ScrollView::new("Variables and translations")
        .grow(1.0)
        .min_height(0.0)
        .padding((8.0, 6.0))
        .gap(4.0)
        .follow(
            |ui| state(ui).editor().component().map(String::from),
            |it, _| it.set_offset((0.0, 0.0)),
        )
        // The canvas may build the scene after `watch` has run. Any handler has it look again.
        .follow_node(|ui| state(ui).is_playing(), |ui, _, _| defer(ui, |_, _| {}))
        .with_children(sections)
}

/// The values that the scene has now, if it is playing.
fn live_values(ui: &Ui) -> Option<Properties> {
    let scene = state(ui).scene(ui).filter(|_| state(ui).is_playing())?;
    let names = state(ui).editor().document().variables.keys();
    Some(names.filter_map(|name| Some((name.clone(), scene.value(ui, name)?))).collect())
}

fn describe(ui: &Ui, order: &Order, pages: Pages) -> [Form; TITLES.len()] {
    let editor = state(ui).editor();
    let describer = || Describer { form: Form::default(), ui, order, pages };
    let mut forms = <[Form; TITLES.len()]>::default();
    if let Some(values) = live_values(ui) {
        forms[2] = live_form(describer(), editor, &values);
        return forms;
    }
    if let Some(name) = editor.component() {
        forms[0] = table_form(describer(), editor, &Table::Parameters(name.to_owned()));
        forms[1] = table_form(describer(), editor, &Table::Own(name.to_owned()));
    }
    forms[2] = table_form(describer(), editor, &Table::Scene);
    forms[3] = translations::form(editor, order);
    forms
}

/// What the rows of a table are known by, the text of its button, and the name of a new entry.
fn words(table: &Table) -> (&'static str, &'static str, &'static str) {
    match table {
        Table::Scene => ("scene", "Add a variable", "variable"),
        Table::Parameters(_) => ("parameters", "Add a parameter", "parameter"),
        Table::Own(_) => ("own", "Add a variable of each use", "variable"),
    }
}

fn table_form(mut describer: Describer, editor: &Editor, table: &Table) -> Form {
    let Some(values) = table.values(editor.document()) else { return describer.form };
    let (group, adder, wish) = words(table);
    if values.is_empty() && *table == Table::Scene {
        describer.form.push_note("A variable holds a number, some text or a list. Widgets show it, and actions change it.");
    }
    for (identity, name) in describer.order.arrange(group, values.keys()) {
        let [for_put, for_rename, for_removal] = [(); 3].map(|()| (table.clone(), name.clone()));
        let put = Rc::new(move |value: Option<Value>| {
            let (table, name) = for_put.clone();
            Intent::edit(move |editor| Ok(table.set(editor, &name, value.clone())))
        });
        let rename = Rc::new(move |editor: &Editor, to: &str| {
            for_rename.0.rename(editor, &for_rename.1, to).map(Intent::from)
        });
        let remove = Intent::later(move |editor| {
            let (table, name) = &for_removal;
            Ok(Intent::unless_used(
                name,
                table.users(editor.document(), name),
                table.set(editor, name, None),
            ))
        });
        let entry = Entry {
            path: name.clone(),
            identity,
            depth: 0,
            value: &values[&name],
            put,
            is_live: false,
        };
        describer.add(&entry, &name, Some(Shape::of(&entry, rename)), RowAction::Remove(remove));
    }
    let table = table.clone();
    let add = Intent::later(move |editor| {
        let name = table.unused_name(editor.document(), wish);
        Ok(Intent::from(table.set(editor, &name, Some(0.0.into())))
            .then_focus(format!("Name of {name}")))
    });
    describer.form.push_adder(adder, add);
    describer.form
}

fn live_form(mut describer: Describer, editor: &Editor, values: &Properties) -> Form {
    describer.form.push_note(match values.is_empty() {
        true => "This scene has no variables.",
        false => "These are the live values. Try others: the file does not change.",
    });
    let first_values = &editor.document().variables;
    for (identity, name) in describer.order.arrange(words(&Table::Scene).0, first_values.keys()) {
        let (Some(value), variable) = (values.get(&name), name.clone()) else { continue };
        let put = Rc::new(move |value| trying(&variable, value));
        let reset = match first_values.get(&name).filter(|&first| first != value) {
            Some(first) => RowAction::Reset(trying(&name, Some(first.clone()))),
            None => RowAction::None,
        };
        let entry = Entry { path: name.clone(), identity, depth: 0, value, put, is_live: true };
        describer.add(&entry, &name, None, reset);
    }
    describer.form
}

/// Asks for a variable of the running scene to have another value.
fn trying(name: &str, value: Option<Value>) -> Intent {
    let name = name.to_owned();
    Intent::Run(Rc::new(move |studio, ui| match studio.scene(ui).cloned().zip(value.clone()) {
        Some((scene, value)) => Ok(scene.set_value(ui, &name, value)?),
        None => Ok(()),
    }))
}
