//! The widgets that stand for the scene on the canvas, and how they follow its edits.

use temblor::Position;
use temblor::prelude::*;
use temblor_scene::{Builder, Mode, Scene, SceneError, Value};

use super::artboards::Artboards;
use super::long_columns::LongColumns;
use super::preview::Preview;
use super::reveal::Revealed;
use crate::studio::model::Change;
use crate::studio::state;

pub(super) struct Stage {
    canvas: NodeId,
    pub scene: Scene,
    /// The panel that stands for the window.
    pub frame: NodeId,
    pub artboards: Artboards,
    pub revealed: Revealed,
    pub long_columns: LongColumns,
    /// Whether the root has the size that the file gives it, so that its handles can change that.
    pub has_own_size: bool,
    /// Whether a preview stands in for keys of the root.
    overrides_root: bool,
    /// The widgets that have been made or changed since the last layout.
    fresh: Vec<Fresh>,
}

enum Fresh {
    Subtree(NodeId),
    Widget(NodeId),
}

impl Stage {
    /// Builds what the studio is editing or playing. This takes time that grows with the scene.
    pub(super) fn build(
        ui: &mut Ui,
        canvas: NodeId,
        preview: &Preview,
    ) -> Result<Self, SceneError> {
        let (mode, editor) = (state(ui).mode, state(ui).editor());
        // Playing shows the whole scene, whichever component is open.
        let component = editor.component().filter(|_| mode == Mode::Inert).map(str::to_owned);
        let builder = Builder::new(editor.catalog()).assets(editor.assets()).mode(mode);
        // The `Ui` holds the editor, so the document cannot stay borrowed while widgets are added.
        let mut document = editor.document().clone();
        preview.apply(&mut document);
        let own = component.iter().fold(builder.clone(), |builder, name| builder.component(name));
        let scene = own.build_in(ui, canvas, &document)?;
        let frame = scene.frame().unwrap_or(scene.root());
        ui.restyle(frame, |style| {
            style.position = Position::Pinned(Pins::at(0.0, 0.0));
            if component.is_some() {
                // This leaves room for its shadow, and for the marks around it.
                (style.padding, style.align, style.justify) =
                    (24.0.into(), Align::Center, Justify::Center);
            }
            if scene.size().is_none() {
                // An empty scene still needs somewhere to drop things.
                (style.min_width, style.min_height) = (64.0.into(), 48.0.into());
            }
        });
        let intensity = document.settings.get("shake_intensity").and_then(Value::as_number);
        ui.set_shake_intensity(intensity.unwrap_or(1.0));
        let artboards = match mode {
            Mode::Inert => Artboards::spread(ui, canvas, &scene, &builder, &document),
            Mode::Live => Artboards::default(),
        };
        let mut stage = Self {
            canvas,
            scene,
            frame,
            artboards,
            revealed: Revealed::default(),
            has_own_size: component.is_some() || (preview.device.is_none() && !preview.is_turned),
            long_columns: LongColumns::default(),
            overrides_root: preview.locale.is_some() || preview.theme.is_some(),
            fresh: Vec::new(),
        };
        if mode == Mode::Inert {
            stage.fresh = stage.frames().map(Fresh::Subtree).collect();
        }
        Ok(stage)
    }

    pub(super) fn remove(self, ui: &mut Ui) {
        self.artboards.remove(ui);
        self.scene.remove(ui);
    }

    /// Makes the widgets follow these changes. With `None` that failed, and they must be built anew.
    pub(super) fn patch(&mut self, ui: &mut Ui, changes: &[Change]) -> Option<()> {
        for change in changes {
            let (Change::Inserted(path, _) | Change::Removed(path) | Change::Updated(path, _)) =
                change;
            if self.artboards.are_changed_by(&self.scene, change)
                || (path.is_empty() && self.overrides_root)
            {
                return None;
            }
            let before = self.widgets_down_to(path);
            let outcome = match change {
                Change::Inserted(_, node) => {
                    let (&index, parent) = path.split_last()?;
                    self.scene.insert(ui, parent, index, node)
                }
                Change::Removed(_) => self.scene.remove_at(ui, path),
                Change::Updated(_, node) => self.scene.update(ui, path, node),
            };
            outcome.ok().and_then(|()| self.artboards.refresh(ui))?;
            // The scene may have made an ancestor anew. After a removal the path is another node's.
            let mut after = self.widgets_down_to(path);
            after.truncate(path.len() + usize::from(!matches!(change, Change::Removed(_))));
            self.fresh.extend(match after.iter().find(|it| !before.contains(it)) {
                Some(&made) => Some(Fresh::Subtree(made)),
                None => after.last().copied().map(Fresh::Widget),
            });
        }
        Some(())
    }

    /// The widgets of the root, of the node at `path`, and of those between them.
    fn widgets_down_to(&self, path: &[usize]) -> Vec<NodeId> {
        (0..=path.len()).filter_map(|depth| self.scene.node_at(&path[..depth])).collect()
    }

    /// Takes in the widgets that are new since the last layout. It hides their overlays, which are
    /// placed in the window and so would cover the studio.
    pub(super) fn take_in_fresh(&mut self, ui: &mut Ui) {
        for fresh in self.fresh.drain(..) {
            let nodes = match fresh {
                Fresh::Subtree(node) | Fresh::Widget(node) if !ui.contains(node) => continue,
                Fresh::Subtree(node) => ui.subtree(node),
                Fresh::Widget(node) => {
                    ui.parts(node).iter().flat_map(|&part| ui.subtree(part)).chain([node]).collect()
                }
            };
            for node in nodes {
                self.long_columns.note(ui, node);
                if matches!(ui.style(node).position, Position::Overlay(_)) {
                    ui.set_stowed(node, true);
                }
            }
        }
    }

    /// The scene's frame, and then the artboards beside it.
    pub(super) fn frames(&self) -> impl Iterator<Item = NodeId> {
        [self.frame].into_iter().chain(self.artboards.frames())
    }

    /// The part of the canvas that the user sees.
    pub(super) fn window(&self, ui: &Ui) -> Rect {
        ui.bounds(self.canvas).size().to_rect()
    }

    /// Where the canvas is in its parent.
    pub(super) fn origin_in_pane(&self, ui: &Ui) -> Vec2 {
        ui.bounds(self.canvas).origin().to_vec2()
    }

    /// From a node's coordinates to the canvas's.
    pub(super) fn to_canvas(&self, ui: &Ui, node: NodeId) -> Affine {
        let transform = ui.to_window(self.canvas).inverse() * ui.to_window(node);
        if transform.is_finite() { transform } else { Affine::IDENTITY }
    }

    pub(super) fn rect_of(&self, ui: &Ui, node: NodeId) -> Rect {
        self.to_canvas(ui, node).transform_rect_bbox(ui.bounds(node).size().to_rect())
    }

    /// From the coordinates that `at` has for a node's children to the canvas's. Under a right-to-left
    /// locale they start at the right, even if the node's own coordinates do not.
    pub(super) fn layout_to_canvas(&self, ui: &Ui, parent: NodeId) -> Affine {
        let own = self.to_canvas(ui, parent);
        match is_right_to_left(ui, parent) && own.determinant() > 0.0 {
            true => own * Affine::new([-1.0, 0.0, 0.0, 1.0, ui.bounds(parent).width(), 0.0]),
            false => own,
        }
    }
}

pub(super) fn is_right_to_left(ui: &Ui, node: NodeId) -> bool {
    ui.direction_of(node) == LayoutDirection::RightToLeft
}

/// How many times larger a transform makes things.
pub(super) fn zoom_of(transform: Affine) -> f64 {
    transform.determinant().abs().sqrt()
}
