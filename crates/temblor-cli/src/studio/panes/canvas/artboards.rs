//! Stands the screens of each `screen_stack` side by side while the scene is edited.
//!
//! A stack's first screen stays where it is, in the scene's frame. The widget of each other screen is
//! moved to an *artboard*: a frame of its own beside the scene's, which holds a stack with only that
//! screen in it. An artboard copies the size, theme and locale of the real stack, so its screen is laid
//! out as it will be when it is played.

use std::rc::Rc;

use temblor::Position;
use temblor::prelude::*;
use temblor_scene::{Builder, Document, Node, Scene};

use crate::studio::model::Change;

pub(super) const STACK: &str = "screen_stack";

#[derive(Default)]
pub(super) struct Artboards {
    /// The screens of every stack, in the scene's order.
    pub screens: Vec<Screen>,
    /// Each stack, with the decorator that keeps its artboards like it.
    stacks: Vec<(NodeId, Handle<Copier>)>,
    boards: Vec<Scene>,
}

#[derive(Clone, Copy)]
pub(super) struct Screen {
    pub widget: NodeId,
    pub stack: NodeId,
    /// The frame that has its title. The first screen of a stack has none, unless it is the first of all.
    pub frame: Option<NodeId>,
}

impl Artboards {
    pub(super) fn spread(
        ui: &mut Ui,
        canvas: NodeId,
        scene: &Scene,
        builder: &Builder,
        document: &Document,
    ) -> Self {
        let (mut artboards, blank) = (Self::default(), blank_board(document));
        let is_stack = |&node: &NodeId| {
            ui.downcast::<ScreenStack>(node).is_some() && scene.path_of(node).is_some()
        };
        let stacks: Vec<_> = ui.subtree(scene.root()).into_iter().filter(is_stack).collect();
        for stack in stacks {
            let is_screen = |&child: &NodeId| {
                !ui.is_decorator(child)
                    && !matches!(ui.style(child).position, Position::Overlay(_))
                    && scene.path_of(child).is_some()
            };
            let screens: Vec<_> = ui.children(stack).iter().copied().filter(is_screen).collect();
            let mut copier = Copier {
                screens: screens.clone(),
                hidden: Vec::new(),
                boards: Vec::new(),
                theme: None,
                fills: scene.size().is_some() && stack == scene.root(),
            };
            copier.show_screens(ui);
            for (index, widget) in screens.into_iter().enumerate() {
                let mut frame = scene.frame().filter(|_| artboards.screens.is_empty());
                if index > 0 {
                    let Ok(board) = builder.build_in(ui, canvas, &blank) else { continue };
                    ui.move_to(widget, board.root(), 0)
                        .expect("an artboard is not as deep as its stack");
                    frame = board.frame();
                    copier.boards.extend(frame.map(|frame| (frame, board.root())));
                    artboards.boards.push(board);
                }
                artboards.screens.push(Screen { widget, stack, frame });
            }
            artboards.stacks.push((stack, ui.add(stack, copier)));
        }
        artboards
    }

    pub(super) fn remove(self, ui: &mut Ui) {
        self.boards.iter().for_each(|board| board.remove(ui));
    }

    /// The frames that stand beside the scene's.
    pub(super) fn frames(&self) -> impl Iterator<Item = NodeId> {
        self.boards.iter().filter_map(Scene::frame)
    }

    pub(super) fn is_screen(&self, widget: NodeId) -> bool {
        self.screens.iter().any(|screen| screen.widget == widget)
    }

    /// Whether the scene has hidden a screen since it was built, as a binding may.
    pub(super) fn was_hidden(&self, ui: &Ui, screen: NodeId) -> bool {
        self.stacks.iter().any(|&(_, copier)| ui[copier].hidden.contains(&screen))
    }

    /// Whether a change adds, removes or replaces a stack or a screen, which needs new artboards.
    pub(super) fn are_changed_by(&self, scene: &Scene, change: &Change) -> bool {
        let is_stack = |path: &[usize]| {
            scene.node_at(path).is_some_and(|node| self.stacks.iter().any(|it| it.0 == node))
        };
        let is_in_stack = |path: &[usize]| path.split_last().is_some_and(|it| is_stack(it.1));
        match change {
            Change::Inserted(path, node) => {
                is_in_stack(path) || node.descendants().any(|it| it.type_name == STACK)
            }
            Change::Removed(path) => {
                let mut stacks = self.stacks.iter().filter_map(|it| scene.path_of(it.0));
                is_in_stack(path) || stacks.any(|stack| stack.starts_with(path))
            }
            Change::Updated(..) => false,
        }
    }

    /// Follows changes to the keys of the stacks and screens. It gives `None` if one has been made anew.
    pub(super) fn refresh(&self, ui: &mut Ui) -> Option<()> {
        for &(_, copier) in &self.stacks {
            for screen in ui.get_mut(copier)?.screens.clone() {
                if !ui.contains(screen) {
                    return None;
                } else if !ui.is_visible(screen) {
                    ui.set_visible(screen, true);
                }
            }
        }
        Some(())
    }
}

/// The scene that an artboard is built from. It has the real one's background and theme.
fn blank_board(document: &Document) -> Document {
    let mut board = Document::new(Node::new(STACK));
    board.settings.clone_from(&document.settings);
    board.settings.retain(|key, _| matches!(&**key, "background" | "theme"));
    board
}

/// A decorator on a stack, which keeps the stack's screens visible, and makes its artboards like it.
struct Copier {
    screens: Vec<NodeId>,
    /// Those of them that the scene has hidden.
    hidden: Vec<NodeId>,
    /// The frame of each artboard, and the stack in it.
    boards: Vec<(NodeId, NodeId)>,
    /// The theme that they were last given.
    theme: Option<Rc<Theme>>,
    /// Whether the stack fills a window that has a size.
    fills: bool,
}

impl Copier {
    fn show_screens(&mut self, ui: &mut Ui) {
        for &screen in &self.screens {
            if ui.contains(screen) && !ui.is_visible(screen) {
                ui.set_visible(screen, true);
                self.hidden.push(screen);
            }
        }
    }
}

impl Widget for Copier {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        let (stack, ui) = (cx.parent(), cx.ui_mut());
        // A new screen's bindings have run by now.
        self.show_screens(ui);
        let (size, real, theme) =
            (ui.bounds(stack).size(), ui.style(stack).clone(), ui.theme_of(stack));
        let is_new_theme = self.theme.replace(Rc::clone(&theme)).as_ref() != Some(&theme);
        let (locale, direction) = (ui.locale_of(stack).clone(), ui.direction_of(stack));
        let background =
            ui.lineage(stack).find_map(|it| ui[ui.downcast::<Panel>(it)?].look().background);
        // Otherwise the stack is as high as the screen in it, and each artboard should be too.
        let has_height = self.fills || real.grow > 0.0 || real.height != Length::Auto;
        for &(frame, inner) in &self.boards {
            ui.restyle(frame, |style| {
                style.position = Position::Pinned(Pins::at(0.0, 0.0));
                (style.width, style.min_height) = (size.width.max(64.0).into(), 48.0.into());
                style.height = if has_height { size.height.into() } else { Length::Auto };
            });
            ui.restyle(inner, |style| {
                (style.padding, style.align, style.justify) =
                    (real.padding, real.align, real.justify);
            });
            if is_new_theme {
                ui.set_subtree_theme(frame, Theme::clone(&theme));
            }
            if ui.locale_of(frame) != &locale || ui.direction_of(frame) != direction {
                ui.set_subtree_locale(frame, locale.clone());
                ui.set_layout_direction(frame, direction);
            }
            if let Some((panel, background)) = ui.downcast::<Panel>(frame).zip(background)
                && ui[panel].look().background != Some(background)
            {
                ui[panel].set_background(background);
            }
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::LaidOut = event {
            self.update(cx);
        }
    }
}
