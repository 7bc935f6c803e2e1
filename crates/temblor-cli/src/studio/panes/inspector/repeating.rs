//! The rows that repeat a node, or an action, for the items of a list.

use std::rc::Rc;

use temblor_scene::{Each, Properties, Role, Value};

use super::update;
use crate::studio::look;
use crate::studio::model::{Edit, Editor, Names, NodePath, Refusal, template};
use crate::studio::panes::form::{
    ControlKind, Form, Intent, Menu, NameFinder, Row, RowAction, template_field,
};

type Rename = dyn Fn(&Editor, &str, &str) -> Result<Intent, Refusal>;

/// The `each` of a node or of an action.
#[derive(Clone)]
pub(super) struct Repeater {
    pub each: Option<Each>,
    /// What the names of an action's controls start with. For a node it is empty.
    pub owner: String,
    /// The names that are in reach without it.
    pub outer_names: NameFinder,
    pub put: Rc<dyn Fn(Option<Each>) -> Intent>,
    /// Gives its item or its index another name, in every template too.
    pub rename: Rc<Rename>,
}

pub(super) fn add_for_node(form: &mut Form, editor: &Editor, path: &NodePath) {
    let Some((node, widget)) = editor.node(path).filter(|_| !path.is_empty()) else { return };
    if node.each.is_none() && (widget.role == Role::Decorator || !has_lists(editor)) {
        return;
    }
    let [for_names, for_put, for_rename] = [(); 3].map(|()| path.clone());
    let repeater = Repeater {
        each: node.each.as_deref().cloned(),
        owner: String::new(),
        outer_names: Rc::new(move |editor| Names::around(editor, &for_names)),
        put: Rc::new(move |each| {
            update(std::slice::from_ref(&for_put), move |node| {
                node.each = each.clone().map(Box::new)
            })
        }),
        rename: Rc::new(move |editor, from, to| {
            let node =
                editor.root().descendant(&for_rename).ok_or("That widget is no longer there")?;
            let renamed = template::with_item_renamed(node.clone(), from, to)?;
            Ok(Edit::Replace(for_rename.clone(), Box::new(renamed)).into())
        }),
    };
    repeater.add_to(form);
}

/// Whether there is any list to repeat for.
pub(super) fn has_lists(editor: &Editor) -> bool {
    fn any_in(values: &Properties) -> bool {
        values.values().any(|it| it.as_list().is_some() || it.as_record().is_some_and(any_in))
    }
    let component = editor.component().and_then(|name| editor.document().components.get(name));
    any_in(&editor.document().variables)
        || component.is_some_and(|it| any_in(&it.parameters) || any_in(&it.variables))
}

impl Repeater {
    pub(super) fn add_to(&self, form: &mut Form) {
        let (own, shown) = (self.clone(), self.each.as_ref().map_or("Once", |each| &each.list));
        let lists = ControlKind::lazy_menu(Some(shown.to_owned()), move |editor| own.lists(editor));
        self.push(form, "Repeat for", "The list for each of whose items it is repeated.", 0, lists);
        let Some(each) = &self.each else { return };

        let (own, item) = (self.clone(), each.item.clone());
        let name = ControlKind::name_field(&each.item, "", move |editor, to| {
            (own.rename)(editor, &item, to)
        });
        self.push(form, "Item name", "What templates call the item.", 1, name);

        let (own, index) = (self.clone(), each.index.clone());
        let name =
            ControlKind::name_field(
                each.index.as_deref().unwrap_or_default(),
                "None",
                move |editor, to| match &index {
                    Some(from) if !to.is_empty() => (own.rename)(editor, from, to),
                    _ => Ok(own.change(|each| {
                        each.index = Some(to.to_owned()).filter(|it| !it.is_empty())
                    })),
                },
            );
        self.push(
            form,
            "Index name",
            "What templates call the item's place in the list, from 0.",
            1,
            name,
        );

        if self.owner.is_empty() {
            let (own, shown) = (self.clone(), each.key.clone());
            let keys = ControlKind::lazy_menu(shown.or(Some("None".to_owned())), move |editor| {
                own.keys(editor)
            });
            self.push(
                form,
                "Key field",
                "The field that tells the items apart as the list is sorted.",
                1,
                keys,
            );
        }

        let (own, for_names) = (self.clone(), self.clone());
        let names: NameFinder = Rc::new(move |editor| for_names.names(editor));
        let filter = template_field(
            each.filter.as_deref().unwrap_or_default(),
            false,
            &names,
            move |template| {
                own.change(|each| each.filter = Some(template).filter(|it| !it.is_empty()))
            },
        );
        self.push(
            form,
            "Only items if",
            "Leaves out the items for which this is false.",
            1,
            filter,
        );
    }

    fn push(
        &self,
        form: &mut Form,
        label: &str,
        help: &'static str,
        depth: usize,
        control: ControlKind,
    ) {
        let name = look::title(format!("{} {}", self.owner, label.to_lowercase()).trim_start());
        let depth = depth + usize::from(!self.owner.is_empty());
        form.rows.push(Row::new(
            label,
            &name,
            help,
            depth,
            vec![control.named(&name)],
            RowAction::None,
        ));
    }

    fn change(&self, change: impl FnOnce(&mut Each)) -> Intent {
        let mut each = self.each.clone().unwrap_or_default();
        change(&mut each);
        (self.put)(Some(each))
    }

    fn names(&self, editor: &Editor) -> Names {
        let mut names = (self.outer_names)(editor);
        self.each.iter().for_each(|each| names.enter(each));
        names
    }

    fn lists(&self, editor: &Editor) -> Menu {
        let (names, present) =
            ((self.outer_names)(editor), self.each.as_ref().map(|it| it.list.clone()));
        let mut lists: Vec<_> =
            names.iter().filter(|it| it.is_list()).map(|it| it.path.clone()).collect();
        lists.extend(present.clone().filter(|it| !lists.contains(it)));
        let options = [("Once".to_owned(), None)]
            .into_iter()
            .chain(lists.into_iter().map(|it| (it.clone(), Some(it))));
        let own = self.clone();
        Menu::new(
            options,
            |list| *list == present,
            move |list| {
                (own.put)(list.clone().map(|list| match own.each.clone() {
                    Some(each) => Each { list, key: None, ..each },
                    None => Each::new(names.unused("item"), list),
                }))
            },
        )
    }

    fn keys(&self, editor: &Editor) -> Menu {
        let each = self.each.clone().unwrap_or_default();
        let item = self.names(editor).example(&each.item);
        let mut keys: Vec<_> =
            item.iter().filter_map(Value::as_record).flat_map(|it| it.keys().cloned()).collect();
        keys.extend(each.key.clone().filter(|it| !keys.contains(it)));
        let options = [("None".to_owned(), None)]
            .into_iter()
            .chain(keys.into_iter().map(|it| (it.clone(), Some(it))));
        let own = self.clone();
        Menu::new(
            options,
            |key| *key == each.key,
            move |key| own.change(|each| each.key.clone_from(key)),
        )
    }
}
