//! Shows what the tree and the renderer are doing, over the window.
//!
//! While it is open the app draws into a buffer of its own, and a second renderer puts the inspector
//! over a copy of that. So the damage and times shown are the app's alone, and an idle app stays idle.

mod drawing;
mod timing;

use rustc_hash::FxHashMap;
use temblor_paint::{Bitmap, Color, DeviceRect, Sampling, Size};
use temblor_raster::Renderer;
pub(crate) use timing::{Pass, Stopwatch};

use crate::tree::TreeAccess;
use crate::{NodeId, Surface, Ui};

/// The inspectors that are open, each by its window.
#[derive(Default)]
pub(crate) struct Inspectors {
    open: FxHashMap<NodeId, Inspector>,
    pub stopwatch: Stopwatch,
}

#[derive(Default)]
struct Inspector {
    renderer: Renderer,
    app_pixels: Vec<u32>,
    /// The damage of the last frame that changed anything.
    damage: Vec<DeviceRect>,
}

impl Inspectors {
    /// Drops the inspectors that were closed, and runs the stopwatch only while one is open.
    pub(crate) fn follow(&mut self, ui: &Ui) {
        self.open.retain(|&window, _| ui.contains(window) && ui.is_inspecting(window));
        self.stopwatch.running = ui.tree().windows().any(|window| ui.is_inspecting(window));
    }

    /// Renders the window, through its inspector if that is open.
    pub(crate) fn render<'a>(
        &'a mut self,
        ui: &'a mut Ui,
        window: NodeId,
        surface: Surface,
    ) -> &'a [DeviceRect] {
        if !ui.is_inspecting(window) {
            return ui.renderer(window).render(surface);
        }
        let inspector = self.open.entry(window).or_default();
        let Surface { width, height, .. } = surface;
        let age = u8::from(inspector.app_pixels.len() == surface.pixels.len());
        inspector.app_pixels.resize(surface.pixels.len(), 0);
        let private = Surface { pixels: &mut inspector.app_pixels, width, height, age };
        let start = self.stopwatch.read();
        let damage = ui.renderer(window).render(private);
        if !damage.is_empty() {
            inspector.damage = damage.to_vec();
        }
        self.stopwatch.charge(Pass::Raster, start);

        let picture = Bitmap::from_pixels(width, height, inspector.app_pixels.as_slice())
            .expect("the renderer has checked the surface");
        let scale = ui.display(window).scale;
        let scene = inspector.renderer.scene();
        scene.set_scale(scale);
        scene.set_background(Color::TRANSPARENT);
        scene.set_roots([window]);
        scene.record_content(window, |canvas| {
            let size: Size = picture.size() / scale;
            canvas.image(&picture, size.to_rect(), Sampling::Nearest);
            drawing::draw(ui, window, &inspector.damage, &self.stopwatch, canvas);
        });
        self.stopwatch.reset();
        inspector.renderer.render(surface)
    }
}
