use temblor_paint::DeviceRect;

use crate::Scene;

/// The pixels to draw into.
#[derive(Debug)]
pub struct Surface<'a> {
    /// Rows of premultiplied `0xAARRGGBB`, `width * height` in all.
    pub pixels: &'a mut [u32],
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// How many frames ago this buffer was rendered into, or 0 if its contents are unknown.
    pub age: u8,
}

/// How much memory a [`Renderer`] may keep between frames to save time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CacheBudget {
    /// For the pixels of content that moves.
    pub layer_bytes: usize,
    /// For the coverage of glyphs and shapes.
    pub glyph_bytes: usize,
}

impl Default for CacheBudget {
    fn default() -> Self {
        Self { layer_bytes: 64 << 20, glyph_bytes: 8 << 20 }
    }
}

/// Turns a [`Scene`] into pixels.
#[derive(Debug, Default)]
pub struct Renderer {
    scene: Scene,
    budget: CacheBudget,
    written: Vec<DeviceRect>,
}

impl Renderer {
    /// What it draws.
    pub fn scene(&mut self) -> &mut Scene {
        &mut self.scene
    }

    /// Brings `surface` up to date, and returns the regions that it wrote.
    pub fn render(&mut self, surface: Surface<'_>) -> &[DeviceRect] {
        self.scene.trace_changes();
        self.scene.clear_changes();
        surface.pixels.fill(self.scene.background.to_pixel());
        self.written = vec![DeviceRect::new(0, 0, surface.width as i32, surface.height as i32)];
        &self.written
    }

    /// Whether another frame might write something.
    pub fn has_changes(&self) -> bool {
        self.scene.has_changes()
    }

    /// Makes the next frame a full repaint.
    pub fn forget(&mut self) {}

    /// Limits the caches.
    pub fn set_budget(&mut self, budget: CacheBudget) {
        self.budget = budget;
    }

    /// The memory in the caches.
    pub fn cached_bytes(&self) -> usize {
        0
    }
}
