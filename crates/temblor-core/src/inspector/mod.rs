//! Shows what the tree and the renderer are doing, over the window.
//!
//! While it is open the app draws into a buffer of its own, and a second renderer puts the inspector
//! over a copy of that. So the damage and times shown are the app's alone, and an idle app stays idle.

mod drawing;
mod timing;

use temblor_paint::{Bitmap, DeviceRect, Sampling, Size};
use temblor_raster::Renderer;
pub(crate) use timing::{Pass, Stopwatch};

use crate::{NodeId, Surface, Ui};

#[derive(Default)]
pub(crate) struct Inspector {
    renderer: Renderer,
    app_pixels: Vec<u32>,
    /// Of the last frame that changed anything.
    damage: Vec<DeviceRect>,
}

impl Ui {
    /// Whether the inspector is open over the node's window.
    #[track_caller]
    pub fn is_inspecting(&self, node: impl Into<NodeId>) -> bool {
        self.viewport(node.into()).inspector.is_some()
    }

    /// Opens or closes the inspector over the node's window, as F12 does in a debug build.
    ///
    /// It shows layout boxes, damaged regions, paint wrappers and the time of each pass.
    #[track_caller]
    pub fn set_inspecting(&mut self, node: impl Into<NodeId>, open: bool) {
        let viewport = self.viewport_mut(node.into());
        if viewport.inspector.is_some() != open {
            viewport.inspector = open.then(Box::default);
            viewport.frame_due = true;
            // The driver's buffers are about to hold, or did hold, another renderer's pixels.
            viewport.renderer.forget();
        }
    }

    /// Renders the window, through the inspector if that is open.
    pub(crate) fn render(&mut self, window: NodeId, surface: Surface) -> &[DeviceRect] {
        let viewport = self.viewport_index(window);
        let Some(mut inspector) = self.viewports[viewport].inspector.take() else {
            return self.viewports[viewport].renderer.render(surface);
        };
        let Surface { width, height, .. } = surface;
        let age = u8::from(inspector.app_pixels.len() == surface.pixels.len());
        inspector.app_pixels.resize(surface.pixels.len(), 0);
        let private = Surface { pixels: &mut inspector.app_pixels, width, height, age };
        let start = self.stopwatch.read();
        let damage = self.viewports[viewport].renderer.render(private);
        if !damage.is_empty() {
            inspector.damage = damage.to_vec();
        }
        self.stopwatch.charge(Pass::Raster, start);

        let picture = Bitmap::from_pixels(width, height, inspector.app_pixels.as_slice())
            .expect("the renderer has checked the surface");
        let scale = self.viewports[viewport].display.scale;
        let scene = inspector.renderer.scene();
        scene.set_scale(scale);
        scene.set_background(temblor_paint::Color::TRANSPARENT);
        scene.set_roots([window]);
        scene.record_content(window, |canvas| {
            let size: Size = picture.size() / scale;
            canvas.image(&picture, size.to_rect(), Sampling::Nearest);
            drawing::draw(self, window, &inspector.damage, canvas);
        });
        self.stopwatch.reset();
        self.viewports[viewport].inspector.insert(inspector).renderer.render(surface)
    }
}
