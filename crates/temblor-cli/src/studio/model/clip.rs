//! Nodes as the clipboard holds them: a small scene, whose root's children are the nodes, with the
//! components, variables, translations and fonts that they need. A comment on its first line says
//! so, and names the folder that its paths start from.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::json;
use temblor_scene::{Document, Node, Properties, Role, Value};

use super::arrange::{COPY_OFFSET, corner, shift};
use super::ids::{ids_in, substitute};
use super::index::names_fonts;
use super::unsaved::{read_path, write_path};
use super::{Edit, Editor, Place, Project, Refusal, outermost, paths, unused_name};

const HEADER: &str = "// Copied from Temblor Studio: ";

/// Where the text on the clipboard was copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// In the scene that it is pasted into, so a name in it means what that name means there.
    ThisScene,
    /// In another scene, or in a text editor.
    Elsewhere,
}

/// What pasting some text comes to.
#[derive(Clone, Debug)]
pub struct Paste {
    /// It adds the nodes and what they need, and selects them.
    pub edit: Edit,
    /// What was renamed or left out, in sentences for the user.
    pub notes: Vec<String>,
}

struct Clip {
    scene: Document,
    folder: Option<PathBuf>,
    /// The variables that stand in for a list's item, or for a component's parameter or variable.
    locals: BTreeSet<String>,
    notes: Vec<String>,
}

impl Project {
    /// The selected nodes as text for the clipboard, if there are any.
    pub fn copy(&self) -> Option<String> {
        let (editor, whole) = (self.editor(), self.editor().document());
        let mut selected = outermost(editor.selected());
        if selected.is_empty() {
            selected.push(editor.selection()?.clone());
        }
        let (mut scene, mut locals) = (Document::new(Node::new("panel")), BTreeSet::new());
        for path in &selected {
            let (node, parent) = (editor.root().descendant(path)?, Place::before(path).parent);
            for name in node.free_names().intersection(&locals_in(editor, &parent)) {
                let mut examples = whole.names_at(editor.component(), &parent).into_iter();
                let example = examples.find(|it| it.0 == *name).and_then(|it| it.1);
                scene.variables.insert(name.clone(), example.unwrap_or(Value::Record([].into())));
                locals.insert(name.clone());
            }
            scene.root.children.push(node.clone());
        }
        add_components(&mut scene, whole);
        add_variables(&mut scene, whole);
        scene.translations = translations_for(&scene.to_json(editor.catalog()), whole);
        if scene.roots().any(|(_, root)| names_fonts(root)) {
            scene
                .settings
                .extend(whole.settings.get("fonts").map(|it| ("fonts".into(), it.clone())));
        }
        let header = json!({ "folder": write_path(self.folder()), "locals": locals });
        Some(format!("{HEADER}{header}\n{}", scene.to_json(editor.catalog())))
    }

    /// How to paste what [`copy`](Self::copy) gave, a scene, a node or a list of nodes, at the selection.
    pub fn paste(&self, text: &str, provenance: Provenance) -> Result<Paste, Refusal> {
        let (editor, mut clip) = (self.editor(), Clip::read(text)?);
        if let Some(folder) = &clip.folder {
            paths::visit(&mut clip.scene, editor.catalog(), &mut |name, _| {
                *name = paths::rebased(name, folder, self.folder());
            });
        }
        let place = clip.place(editor);
        clip.fit_variables(editor, &place, provenance)?;
        clip.fit_ids(editor, provenance);
        clip.fit_components(editor.document(), provenance)?;
        let nodes = Edit::InsertAll(place, std::mem::take(&mut clip.scene.root.children));
        let edit = match clip.merged_with(editor.document()) {
            Some(document) => Edit::All(vec![Edit::Document(Box::new(document)), nodes]),
            None => nodes,
        };
        Ok(Paste { edit, notes: clip.notes })
    }
}

impl Clip {
    fn read(text: &str) -> Result<Self, Refusal> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let header = text.lines().next().and_then(|line| line.strip_prefix(HEADER));
        let header: Option<serde_json::Value> = header.and_then(|it| serde_json::from_str(it).ok());
        let wrapped = |children: String| {
            let root = format!(r#"{{ "type": "panel", "children": {children}{}"#, "\n}");
            Document::parse_unchecked(format!(r#"{{ "format": 1, "root": {root} }}"#))
        };
        let read = match Document::parse_unchecked(text) {
            Ok(scene) if header.is_some() => Ok(scene),
            Ok(scene) => Ok(Document { root: Node::new("panel").child(scene.root), ..scene }),
            Err(error) if text.contains(r#""root""#) && text.contains(r#""format""#) => Err(error),
            Err(_) if text.starts_with('[') => wrapped(text.to_owned()),
            Err(_) => wrapped(format!("[{text}\n]")),
        };
        let scene = match read {
            Ok(scene) if !scene.root.children.is_empty() => scene,
            Err(error) if text.starts_with(['{', '[', '/']) => {
                return Err(Refusal(format!(
                    "the clipboard holds no widgets: {}",
                    Refusal::from(error)
                )));
            }
            _ => return Err("the clipboard holds no widgets. Copy some, or a node's JSON".into()),
        };
        let header = header.unwrap_or_default();
        let locals = serde_json::from_value(header["locals"].clone()).unwrap_or_default();
        Ok(Self { scene, folder: read_path(&header["folder"]), locals, notes: Vec::new() })
    }

    /// The nodes go in the selection, unless that is what they are a copy of. Then they go after it,
    /// and those that are placed freely are moved on a little, so that both show.
    fn place(&mut self, editor: &Editor) -> Place {
        let (nodes, selected) = (&mut self.scene.root.children, outermost(editor.selected()));
        let twin = selected.last().and_then(|path| Some((path, editor.root().descendant(path)?)));
        fn shape(node: &Node) -> impl Iterator<Item = &String> {
            node.descendants().map(|node| &node.type_name)
        }
        if let Some(((path, twin), last)) = twin.zip(nodes.last())
            && shape(twin).eq(shape(last))
        {
            let [to, from] = [twin, last].map(|node| corner(&node.properties));
            if twin.properties.contains_key("at") && last.properties.contains_key("at") {
                let by = [0, 1].map(|axis| to[axis] - from[axis] + COPY_OFFSET);
                nodes.iter_mut().for_each(|node| shift(&mut node.properties, by));
            }
            let place = Place::before(path);
            return Place { index: place.index + 1, ..place };
        }
        let takes_room = nodes.iter().any(|node| editor.role_of(node) != Role::Decorator);
        editor.place_for(if takes_room { Role::Leaf } else { Role::Decorator })
    }

    /// Leaves only the variables that the scene lacks, under names that are free there. A variable
    /// that has the same name and first value in both is taken to be the same one.
    fn fit_variables(
        &mut self,
        editor: &Editor,
        place: &Place,
        provenance: Provenance,
    ) -> Result<(), Refusal> {
        let (present, locals) = (&editor.document().variables, locals_in(editor, &place.parent));
        let mut shared = Vec::new();
        for (name, value) in self.scene.variables.clone() {
            let clashes = |name: &str| {
                locals.contains(name) || present.get(name).is_some_and(|it| *it != value)
            };
            let is_shared = match (self.locals.contains(&name), locals.contains(&name)) {
                (true, is_local) => is_local,
                (false, is_local) => {
                    !is_local && provenance == Provenance::ThisScene && present.contains_key(&name)
                }
            };
            if is_shared {
                shared.push(name);
            } else if clashes(&name) {
                let new =
                    unused_name(&name, |it| clashes(it) || self.scene.variables.contains_key(it));
                self.scene.rename_variable(None, &name, &new)?;
                self.notes.push(format!("The variable “{name}” is called “{new}” here."));
            }
        }
        self.scene
            .variables
            .retain(|name, _| !shared.contains(name) && !present.contains_key(name));
        Ok(())
    }

    /// Drops the actions whose target did not come along, and gives the nodes `id`s that are free.
    fn fit_ids(&mut self, editor: &Editor, provenance: Provenance) {
        let Document { root, components, .. } = &mut self.scene;
        let (pasted, mut dropped) = (ids_in([&*root]), 0);
        let mut prune = |root: &mut Node, component, is_near: &dyn Fn(&str) -> bool| {
            let is_here = |id: &str| {
                provenance == Provenance::ThisScene
                    && editor.content().index().target(component, id).is_some()
            };
            root.for_each_mut(&mut |node| {
                node.retain_references(|id| is_near(id) || is_here(id));
                node.retain_actions(|action| {
                    let stays = action.references().all(|id| is_near(id) || is_here(id));
                    dropped += usize::from(!stays);
                    stays
                });
            });
        };
        prune(root, editor.component(), &|id| pasted.contains(id));
        let changes = editor.make_unique(&mut root.children);
        for (name, component) in components {
            let present = editor.document().components.get(name);
            if present.is_some_and(|it| it == component || provenance == Provenance::ThisScene) {
                continue;
            }
            // A component can name the scene's nodes, but not those of another component.
            let (own, sees_pasted) = (ids_in([&component.root]), editor.component().is_none());
            let is_near = |id: &str| own.contains(id) || (sees_pasted && pasted.contains(id));
            prune(&mut component.root, None, &is_near);
            let mut changes = changes.clone();
            changes.retain(|id, _| sees_pasted && !own.contains(id));
            substitute(&mut component.root, &changes);
        }
        match dropped {
            0 => {}
            1 => self.notes.push("An action was left out, as its target was not copied.".into()),
            _ => self.notes.push(format!(
                "{dropped} actions were left out, as their targets were not copied."
            )),
        }
    }

    /// Leaves only the components that the scene lacks, under names that are free there.
    fn fit_components(&mut self, whole: &Document, provenance: Provenance) -> Result<(), Refusal> {
        let differs = |name: &str, own: &_| whole.components.get(name).is_some_and(|it| it != own);
        // A new name changes the components that use this one, so they may clash in their turn.
        while provenance == Provenance::Elsewhere
            && let Some((name, own)) = self.scene.components.iter().find(|it| differs(it.0, it.1))
        {
            let new =
                unused_name(name, |it| differs(it, own) || self.scene.components.contains_key(it));
            self.notes.push(format!("The component “{name}” is called “{new}” here."));
            self.scene.rename_component(&name.clone(), &new)?;
        }
        self.scene.components.retain(|name, _| !whole.components.contains_key(name));
        Ok(())
    }

    /// The scene with all that the clip brings but its nodes, unless that is nothing. Where both
    /// translate a text, the scene's translation stays.
    fn merged_with(&self, whole: &Document) -> Option<Document> {
        let Document { variables, components, translations, settings, .. } = &self.scene;
        let mut merged = whole.translations.clone();
        for (tag, texts) in translations {
            let [own, present] = [Some(texts), merged.get(tag)].map(|it| it?.as_record());
            let texts = own.into_iter().chain(present).flat_map(Properties::clone).collect();
            merged.insert(tag.clone(), Value::Record(texts));
        }
        let [own, present] = [settings, &whole.settings]
            .map(|settings| settings.get("fonts").and_then(Value::as_list).unwrap_or_default());
        let fonts: Vec<_> = own.iter().filter(|font| !present.contains(font)).cloned().collect();
        let is_bare = variables.is_empty() && components.is_empty() && fonts.is_empty();
        if is_bare && merged == whole.translations {
            return None;
        }
        let mut document = Document { translations: merged, ..whole.clone() };
        document.variables.extend(variables.clone());
        document.components.extend(components.clone());
        if !fonts.is_empty() {
            document = document.with("fonts", Value::List([present, &fonts].concat()));
        }
        Some(document)
    }
}

/// The names that the children of a node can read, apart from the scene's variables.
fn locals_in(editor: &Editor, parent: &[usize]) -> BTreeSet<String> {
    let component = editor.component().map(|name| &editor.document().components[name]);
    let own = component.into_iter().flat_map(|it| it.parameters.keys().chain(it.variables.keys()));
    let lineage = (0..=parent.len()).filter_map(|depth| editor.root().descendant(&parent[..depth]));
    let items = lineage.flat_map(|node| &node.each).flat_map(|each| each.names());
    own.cloned().chain(items.map(str::to_owned)).collect()
}

/// Gives `part` the components of `whole` that it uses, and those that they use.
fn add_components(part: &mut Document, whole: &Document) {
    let used = |root: &Node| -> Vec<_> {
        let names = root.descendants().filter_map(Node::component);
        names.filter_map(|name| whole.components.get_key_value(name)).collect()
    };
    let mut waiting = used(&part.root);
    while let Some((name, component)) = waiting.pop() {
        if !part.components.contains_key(name) {
            part.components.insert(name.clone(), component.clone());
            waiting.extend(used(&component.root));
        }
    }
}

/// Gives `part` the variables of `whole` that it or its components use.
pub(super) fn add_variables(part: &mut Document, whole: &Document) {
    let mut names = part.root.free_names();
    for component in part.components.values() {
        let is_own = |it: &_| {
            [&component.parameters, &component.variables].iter().any(|own| own.contains_key(it))
        };
        names.extend(component.root.free_names().into_iter().filter(|name: &String| !is_own(name)));
    }
    for (name, value) in names.iter().filter_map(|name| whole.variables.get_key_value(name)) {
        part.variables.entry(name.clone()).or_insert_with(|| value.clone());
    }
}

/// The translations of the texts that occur in a scene's text. A template can translate the value
/// of a variable as well as a text of its own, so it is not enough to look in the templates.
fn translations_for(text: &str, whole: &Document) -> Properties {
    let occurs = |key: &str| {
        let quoted = json!(key).to_string();
        text.contains(&quoted[1..quoted.len() - 1])
    };
    let needed = |(tag, texts): (&String, &Value)| {
        let mut texts = texts.as_record()?.clone();
        texts.retain(|key, _| occurs(key));
        (!texts.is_empty()).then(|| (tag.clone(), Value::Record(texts)))
    };
    whole.translations.iter().filter(|_| text.contains("{{")).filter_map(needed).collect()
}
