//! The scene's screens: their titles, the actions that lead between them, and the edits that add both.

use temblor::prelude::*;
use temblor_scene::{Action, Document, Node, Value};

use super::artboards::{STACK, Screen};
use super::scene_map::{SceneMap, SceneNode, Sighting};
use crate::studio::model::{Edit, Editor, NodePath, Place};

/// The height of the strip above an artboard that has its title.
const TITLE_HEIGHT: f64 = 22.0;

/// An action that leads to a screen, from the box of its node to that of the screen.
pub(super) struct Link {
    pub source: NodeId,
    pub from: Rect,
    pub to: Rect,
}

impl<'a> SceneMap<'a> {
    /// The screens, if there are several to go between.
    pub(super) fn screens(self) -> &'a [Screen] {
        Some(&self.stage.artboards.screens[..]).filter(|all| all.len() > 1).unwrap_or_default()
    }

    /// A screen's `name`, or else its `id`, or else its number.
    pub(super) fn title(self, index: usize) -> String {
        let node = self.node_of(self.screens()[index].widget).map(|it| it.node);
        let name = node.and_then(|it| it.properties.get("name")?.as_text());
        let name = name.or(node.and_then(|it| it.id.as_deref()));
        name.map_or_else(|| format!("Screen {}", index + 1), str::to_owned)
    }

    /// The strip that has a screen's title.
    pub(super) fn title_rect(self, screen: &Screen) -> Option<Rect> {
        let frame = self.rect_of(screen.frame?);
        Some(Rect { y0: frame.y0 - TITLE_HEIGHT, y1: frame.y0, ..frame })
    }

    /// The screen whose title is at a point.
    pub(super) fn titled_at(self, point: Point) -> Option<SceneNode<'a>> {
        let is_hit = |it: &&Screen| self.title_rect(it).is_some_and(|rect| rect.contains(point));
        self.node_of(self.screens().iter().find(is_hit)?.widget)
    }

    /// The box that arrows to a screen point at.
    pub(super) fn screen_rect(self, screen: &Screen) -> Rect {
        self.rect_of(screen.frame.unwrap_or(screen.widget))
    }

    /// The index of the screen at a point.
    pub(super) fn screen_at(self, point: Point) -> Option<usize> {
        self.screens().iter().rposition(|it| self.screen_rect(it).contains(point))
    }

    /// The index of the innermost screen that holds the node at a path, or is it.
    pub(super) fn screen_around(self, path: &[usize]) -> Option<usize> {
        let holds = |it: &Screen| {
            self.stage.scene.path_of(it.widget).is_some_and(|it| path.starts_with(&it))
        };
        self.stage.artboards.screens.iter().rposition(holds)
    }

    /// The screens of the same stack as this one, each with its node.
    fn fellows(self, screen: &Screen) -> impl DoubleEndedIterator<Item = SceneNode<'a>> {
        let (all, stack) = (self.stage.artboards.screens.iter(), screen.stack);
        all.filter(move |it| it.stack == stack).filter_map(move |it| self.node_of(it.widget))
    }

    /// Whether it is the screen that its stack shows at first: the last one that is visible.
    pub(super) fn is_start(self, screen: &Screen) -> bool {
        let is_visible = |it: &SceneNode| match it.node.bind.contains_key("visible") {
            true => !self.stage.artboards.was_hidden(self.ui, it.id),
            false => it.node.properties.get("visible") != Some(&false.into()),
        };
        self.fellows(screen).rfind(is_visible).is_some_and(|it| it.id == screen.widget)
    }

    /// The links that start at these widgets.
    pub(super) fn links(self, widgets: &[Sighting]) -> Vec<Link> {
        let (screens, mut links) = (self.screens(), Vec::new());
        let id_of = |widget| self.node_of(widget).and_then(|it| it.node.id.as_deref());
        let ids: Vec<_> = screens.iter().map(|it| (id_of(it.widget), id_of(it.stack))).collect();
        for seen in widgets.iter().filter(|_| !screens.is_empty()) {
            let Some(node) = self.node_of(seen.id) else { continue };
            let component =
                node.node.component().and_then(|it| self.editor.document().root_of(Some(it)));
            let inner = component.into_iter().flat_map(Node::descendants).flat_map(Node::actions);
            let destination = |action: &Action| {
                let target = Some(action.target.as_deref()?);
                // Going back passes by the screens that the node hides too.
                let is_hidden = |index: usize| {
                    node.node
                        .actions()
                        .any(|it| it.verb == "hide" && it.target.as_deref() == ids[index].0)
                };
                let back_from = |from: usize| {
                    (0..from)
                        .rfind(|&it| screens[it].stack == screens[from].stack && !is_hidden(it))
                };
                match &*action.verb {
                    "go_to" | "show" => ids.iter().position(|it| it.0 == target),
                    "hide" => {
                        back_from(self.screen_around(&node.path).filter(|&it| ids[it].0 == target)?)
                    }
                    "pop" => {
                        back_from(self.screen_around(&node.path).filter(|&it| ids[it].1 == target)?)
                    }
                    _ => None,
                }
            };
            let mut destinations: Vec<_> =
                node.node.actions().chain(inner).filter_map(destination).collect();
            destinations.sort_unstable();
            destinations.dedup();
            let link = |to: usize| Link {
                source: seen.id,
                from: seen.rect,
                to: self.screen_rect(&screens[to]),
            };
            links.extend(destinations.into_iter().map(link));
        }
        links
    }

    /// The edit that has the node at `path` go to a screen, in place of any that it went to.
    pub(super) fn link_to(self, path: &[usize], screen: usize) -> Option<Edit> {
        let (event, screen) =
            (main_event(self.editor, path)?, self.node_of(self.screens().get(screen)?.widget)?);
        let id = screen.node.id.clone().unwrap_or_else(|| unused_id(self.editor.root(), 1));
        let mut node = self.node(path)?.node.without_children();
        let actions = node.on.entry(event.to_owned()).or_default();
        match actions.iter_mut().rfind(|it| it.verb == "go_to") {
            Some(former) => former.target = Some(id.clone()),
            None => actions.push(Action::new("go_to", &id)),
        }
        let naming = screen.node.id.is_none().then_some(Edit::Rename(screen.path, id));
        Some(Edit::All(
            naming.into_iter().chain([Edit::Update(path.to_vec(), node.into())]).collect(),
        ))
    }

    /// The edit that makes the screen around `path` the one that shows at first.
    pub(super) fn start_on(self, path: &[usize]) -> Option<Edit> {
        let screen = &self.stage.artboards.screens[self.screen_around(path)?];
        let from_it = self.fellows(screen).skip_while(|it| it.id != screen.widget);
        let show = |it: SceneNode| {
            Edit::set(Some(it.path), "visible", (it.id != screen.widget).then(|| false.into()))
        };
        Some(Edit::All(from_it.map(show).collect()))
    }

    /// The edit that adds an empty screen, and the screen's path. It joins the stack around the
    /// selection, or else the first one. If there is none, the root becomes the first screen of a new one.
    pub(super) fn add_screen(self) -> (Edit, NodePath) {
        let (root, screens) = (self.editor.root(), &self.stage.artboards.screens);
        let around = self.editor.selection().and_then(|path| self.screen_around(path));
        let Some(stack) = screens.get(around.unwrap_or(0)).and_then(|it| self.node_of(it.stack))
        else {
            let mut stack = stack_of(root.clone());
            stack.children.push(blank_screen(&stack, stack.children.len() + 1));
            let path = vec![stack.children.len() - 1];
            return (Edit::Replace(Vec::new(), stack.into()), path);
        };
        let number = screens.iter().filter(|it| it.stack == stack.id).count() + 1;
        let place = Place { parent: stack.path, index: stack.node.children.len() };
        let path = [&place.parent[..], &[place.index]].concat();
        (Edit::Insert(place, blank_screen(root, number)), path)
    }
}

/// The event on which a node goes to a screen: a click or a submit, or the first that a use emits.
pub(super) fn main_event<'a>(editor: &'a Editor, path: &[usize]) -> Option<&'a str> {
    let ((node, widget), Document { components, .. }) = (editor.node(path)?, editor.document());
    let own = ["click", "submit"].into_iter().find(|name| widget.event(name).is_some());
    own.or_else(|| components.get(node.component()?)?.events().first().copied())
}

/// A stack whose first screen is this root.
fn stack_of(mut root: Node) -> Node {
    if root.type_name == STACK {
        return root;
    }
    let mut stack = Node::new(STACK);
    // These are to reach every screen.
    for key in ["theme", "locale"] {
        stack.properties.extend(root.properties.remove_entry(key));
        stack.bind.extend(root.bind.remove_entry(key));
    }
    // A root ignores these, and a screen would not.
    for key in ["at", "pins", "size", "min_size", "max_size", "aspect_ratio", "align_self"] {
        root.properties.remove(key);
    }
    if root.id.is_none() {
        root.id = Some(unused_id(&root, 1));
        root.properties.entry("name".to_owned()).or_insert("Screen 1".into());
    }
    stack.child(root)
}

/// It is hidden until an action goes to it, unless it is the first.
fn blank_screen(root: &Node, number: usize) -> Node {
    let screen =
        Node::new("panel").id(unused_id(root, number)).with("name", format!("Screen {number}"));
    let mut screen = screen
        .with("padding", 24.0)
        .with("gap", 12.0)
        .with("align", "center")
        .with("justify", "center");
    screen.properties.extend((number > 1).then(|| ("visible".to_owned(), Value::from(false))));
    screen
}

fn unused_id(root: &Node, from: usize) -> String {
    let is_free = |id: &String| root.descendants().all(|node| node.id.as_ref() != Some(id));
    (from..)
        .map(|number| format!("screen_{number}"))
        .find(is_free)
        .expect("the numbers have no end")
}
