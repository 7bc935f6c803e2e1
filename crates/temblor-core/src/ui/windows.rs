//! Opening windows, and ending the app.

use temblor_raster::{NodeId, Renderer, Scene};

use super::{IntoNode, Quitting, Ui, Window};
use crate::access::AccessState;
use crate::display::Display;
use crate::focus::Focus;
use crate::handle::Handle;
use crate::input::{Key, KeyPress};
use crate::passes::overlay_fades::OverlayFades;
use crate::pointers::Pointers;
use crate::popups::Popups;
use crate::queue::Job;

/// The parts of which each window has its own.
pub(super) struct Viewport {
    /// What the driver has reported. On a pixel grid, the tree has a coarser display.
    pub screen: Display,
    pub focus: Focus,
    pub pointers: Pointers,
    pub popups: Popups,
    /// `None` while no screen reader listens.
    pub access: Option<AccessState>,
    pub renderer: Renderer,
    pub overlay_fades: OverlayFades,
    /// What waits for a node to get its first place.
    pub after_layout: Vec<(NodeId, Deferred)>,
    is_inspected: bool,
    /// These stand in while the passes have lifted the real ones out. New ones would allocate.
    pub stand_in_scene: Option<Scene>,
    pub spare_dirty: Vec<NodeId>,
    pub spare_animating: Vec<NodeId>,
}

type Deferred = Box<dyn FnOnce(&mut Ui)>;

impl Ui {
    /// The main window, where the tree starts.
    pub fn root(&self) -> Handle<Window> {
        Handle::new(self.tree.windows().next().expect("the main window is never removed"))
    }

    /// Opens another window, to add widgets to. [`remove`](Self::remove) closes it.
    pub fn open_window(&mut self, window: impl IntoNode<Widget = Window>) -> Handle<Window> {
        let (widget, settings, id, steps) = window.into_node().erased().take_apart();
        let id = self.claim_id(id).unwrap_or_else(|error| panic!("{error}"));
        self.tree.open_window(id, settings);
        self.widgets.insert(id, Some(widget));
        let mut renderer = Renderer::default();
        renderer.set_budget(self.settings.cache_budget);
        renderer.set_threads(self.settings.render_threads);
        self.viewports.push(Viewport {
            screen: Display::new(0, 0),
            focus: Focus::new(id),
            pointers: Pointers::default(),
            popups: Popups::default(),
            access: None,
            renderer,
            overlay_fades: OverlayFades::default(),
            after_layout: Vec::new(),
            is_inspected: false,
            stand_in_scene: None,
            spare_dirty: Vec::new(),
            spare_animating: Vec::new(),
        });
        self.take_steps(id, steps);
        Handle::new(id)
    }

    /// The open windows, the main one first.
    pub fn windows(&self) -> Vec<Handle<Window>> {
        self.tree.windows().map(Handle::new).collect()
    }

    /// The window that the node is in.
    #[track_caller]
    pub fn window_of(&self, node: impl Into<NodeId>) -> Handle<Window> {
        Handle::new(self.tree[node.into()].window)
    }

    /// What the node's window is shown on. It has no pixels until the driver reports some.
    ///
    /// On a [pixel grid](Self::set_pixel_grid), these are the pixels of the art.
    #[track_caller]
    pub fn display(&self, node: impl Into<NodeId>) -> Display {
        self.tree.display(node.into())
    }

    /// Ends the app, once edits have been committed and the main window has emitted
    /// [`Quitting`](crate::Quitting). Closing the main window does the same.
    pub fn quit(&mut self) {
        if std::mem::replace(&mut self.quitting, true) {
            return;
        }
        for window in self.windows() {
            self.commit_edits(window);
            self.clear_focus(window);
        }
        self.queue.push_command(Job::Deliver(self.root().id(), Box::new(Quitting)));
    }

    /// Whether the app has asked to end.
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// Gives the focus back from the overlays that have closed in the node's window, without waiting for
    /// the handlers to finish. A menu does this so that its command finds the focus where it was.
    #[track_caller]
    pub fn return_focus(&mut self, node: impl Into<NodeId>) {
        let parts = self.parts_for(node.into());
        parts.focus.follow_overlays(parts.tree, parts.queue);
    }

    /// Whether the inspector is open over the node's window.
    #[track_caller]
    pub fn is_inspecting(&self, node: impl Into<NodeId>) -> bool {
        self.viewport(node.into()).is_inspected
    }

    /// Opens or closes the inspector over the node's window, as F12 does in a debug build.
    ///
    /// It shows layout boxes, damaged regions, paint wrappers and the time of each pass.
    #[track_caller]
    pub fn set_inspecting(&mut self, node: impl Into<NodeId>, open: bool) {
        let id = node.into();
        let viewport = self.viewport_mut(id);
        if std::mem::replace(&mut viewport.is_inspected, open) != open {
            // The driver's buffers are about to hold, or did hold, another renderer's pixels.
            viewport.renderer.forget();
            self.tree.schedule_frame(id);
        }
    }

    pub(super) fn toggle_inspector(&mut self, window: NodeId, press: &KeyPress) -> bool {
        let toggles = cfg!(debug_assertions) && *press == Key::F(12).into();
        if toggles {
            self.set_inspecting(window, !self.is_inspecting(window));
        }
        toggles
    }

    /// What the inspector reads: the tree, the node under the mouse, and the fonts to write with.
    pub(crate) fn inspect(
        &mut self,
        window: NodeId,
    ) -> (&crate::tree::Tree, Option<NodeId>, &mut temblor_paint::text::Fonts) {
        let mouse = self.viewport(window).pointers.get(crate::input::PointerId::Primary);
        let hovered = mouse.and_then(|mouse| mouse.hovered.first().copied());
        (&self.tree, hovered, &mut self.fonts)
    }

    #[track_caller]
    pub(super) fn viewport(&self, id: NodeId) -> &Viewport {
        &self.viewports[self.tree.window_index(id)]
    }

    #[track_caller]
    pub(super) fn viewport_mut(&mut self, id: NodeId) -> &mut Viewport {
        &mut self.viewports[self.tree.window_index(id)]
    }
}
