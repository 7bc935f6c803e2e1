//! Sorts JSON into a document's settings, nodes and actions. Whether they make sense is checked later.

use jsonc_parser::ast::{Object, ObjectProp, Value as Json};

use super::comments::Cursor;
use super::json::{self, Refusal};
use super::{actions, steps};
use crate::check::{node_label, too_deep, too_many};
use crate::limits::{MAX_NESTING, MAX_NODES};
use crate::widgets::SEQUENCE;
use crate::{Component, Document, FORMAT, Kind, Node};

pub(super) fn document(json: &Json, comments: Cursor) -> Result<Document, Refusal> {
    let object = json::object(json, "a scene")?;
    format(object)?;
    json::required(object, "root", r#"{ "type": "panel" }"#)?;
    let mut reader = Reader { comments, component: None, path: Vec::new(), nodes: 0 };
    let mut document = Document::new(Node::default());
    reader.comments.take_before(object.range.start, "format", &mut document.comments);
    for entry in &object.properties {
        let key = entry.name.as_str();
        reader.comments.take_before(json::key_span(entry).start, key, &mut document.comments);
        match key {
            "format" => {}
            "root" => document.root = reader.node(&entry.value)?,
            "variables" => document.variables = json::record(entry)?,
            "translations" => document.translations = json::record(entry)?,
            "components" => {
                for entry in &json::object(&entry.value, "`components`")?.properties {
                    let component = reader.component(entry)?;
                    document.components.insert(entry.name.as_str().to_owned(), component);
                }
            }
            _ => _ = document.settings.insert(key.to_owned(), json::value(&entry.value)?),
        }
        reader.comments.take_through(entry, &mut document.comments);
    }
    reader.comments.take_before(usize::MAX, "format", &mut document.comments);
    Ok(document)
}

/// Comes first, as nothing else about a newer file can be judged.
fn format(object: &Object) -> Result<(), Refusal> {
    let entry = json::required(object, "format", &FORMAT.to_string())?;
    let newest = f64::from(FORMAT);
    let found = json::value(&entry.value)?;
    if found.as_number().is_some_and(|format| format > newest) {
        let message = format!(
            "format {found} is newer than this version of Temblor, which reads format {FORMAT}"
        );
        return Err(Refusal::at(&entry.value, message));
    }
    json::typed(entry, &Kind::Whole(1.0..=newest)).map(drop)
}

struct Reader<'a> {
    comments: Cursor<'a>,
    /// The component that is being read.
    component: Option<String>,
    path: Vec<usize>,
    nodes: usize,
}

impl Reader<'_> {
    fn component(&mut self, named: &ObjectProp) -> Result<Component, Refusal> {
        let object = json::object(&named.value, "a component")?;
        json::only_keys(object, &["parameters", "variables", "root"])?;
        json::required(object, "root", r#"{ "type": "panel" }"#)?;
        self.component = Some(named.name.as_str().to_owned());
        let mut component = Component::default();
        for entry in &object.properties {
            let key = entry.name.as_str();
            self.comments.take_before(json::key_span(entry).start, key, &mut component.comments);
            match key {
                "parameters" => component.parameters = json::record(entry)?,
                "variables" => component.variables = json::record(entry)?,
                _ => component.root = self.node(&entry.value)?,
            }
            self.comments.take_through(entry, &mut component.comments);
        }
        self.component = None;
        Ok(component)
    }

    fn node(&mut self, json: &Json) -> Result<Node, Refusal> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(Refusal::at(json, too_many("nodes", MAX_NODES)));
        }
        if self.path.len() >= MAX_NESTING {
            return Err(Refusal::at(json, too_deep()));
        }
        let depth = self.path.len();
        self.entries(json).map_err(|mut refusal| {
            let text = |key| Some(&*json.as_object()?.get_string(key)?.value);
            let (component, path) = (self.component.as_deref(), &self.path[..depth]);
            refusal
                .node
                .get_or_insert_with(|| node_label(component, path, text("type"), text("id")));
            refusal
        })
    }

    fn entries(&mut self, json: &Json) -> Result<Node, Refusal> {
        let object = json::object(json, "a node")?;
        let mut node = Node::new(json::text(json::required(object, "type", "\"panel\"")?)?);
        self.comments.take_before(object.range.start, "type", &mut node.comments);
        for entry in &object.properties {
            let key = entry.name.as_str();
            self.comments.take_before(json::key_span(entry).start, key, &mut node.comments);
            match key {
                "type" => {}
                "id" => node.id = Some(json::text(entry)?),
                "bind" => {
                    for entry in &json::object(&entry.value, "`bind`")?.properties {
                        node.bind.insert(entry.name.as_str().to_owned(), json::text(entry)?);
                    }
                }
                "tie" => node.tie = Some(json::text(entry)?),
                "each" => node.each = Some(actions::each(&entry.value)?),
                "on" => node.on = actions::events(&entry.value)?,
                "steps" if node.type_name == SEQUENCE => node.steps = steps::steps(&entry.value)?,
                "children" => {
                    for (index, child) in json::list(&entry.value, "`children`")?.iter().enumerate()
                    {
                        self.path.push(index);
                        node.children.push(self.node(child)?);
                        self.path.pop();
                    }
                }
                _ => _ = node.properties.insert(key.to_owned(), json::value(&entry.value)?),
            }
            self.comments.take_through(entry, &mut node.comments);
        }
        self.comments.take_before(object.range.end, "type", &mut node.comments);
        Ok(node)
    }
}
