//! The frame: update the tree, gather the damage, paint it.

use std::fmt;

use temblor_paint::{Color, DeviceRect};

use crate::Scene;
use crate::blit::Blitter;
use crate::grid::{Source, Target};
use crate::layer::Layers;
use crate::paint::{self, BareCopy, Painter, Pass, Sparing};
use crate::panes::Panes;
use crate::pixel_memory::PixelMemory;
use crate::region::Region;
use crate::tree::{Tree, Update};

/// A buffer older than this many frames is repainted in full.
const HISTORY: usize = 4;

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
    ///
    /// Unless it is 0, the pixels must be as that frame left them, since they may be reused or moved.
    pub age: u8,
}

/// How much memory a [`Renderer`] may keep between frames to save time. The picture is right with
/// any budget, also with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CacheBudget {
    /// For the pixels of content that moves. The default is 64 MiB.
    pub layer_bytes: usize,
    /// For the coverage of glyphs and shapes. The default is 16 MiB.
    pub glyph_bytes: usize,
}

impl Default for CacheBudget {
    fn default() -> Self {
        Self { layer_bytes: 64 << 20, glyph_bytes: 16 << 20 }
    }
}

/// Turns a [`Scene`] into pixels, and repaints only what has changed.
///
/// ```
/// use temblor_paint::{Color, DeviceRect, Rect};
/// use temblor_raster::{NodeId, Renderer, Surface};
///
/// let node = slotmap::SlotMap::<NodeId, ()>::with_key().insert(());
/// let mut renderer = Renderer::default();
/// renderer.scene().set_roots([node]);
/// let mut pixels = vec![0; 64 * 64];
/// renderer.render(Surface { pixels: &mut pixels, width: 64, height: 64, age: 0 });
///
/// let square = Rect::new(8.0, 8.0, 24.0, 24.0);
/// renderer.scene().record_content(node, |canvas| canvas.fill(square, Color::WHITE));
/// let written = renderer.render(Surface { pixels: &mut pixels, width: 64, height: 64, age: 1 });
/// assert_eq!(written, [DeviceRect::new(8, 8, 24, 24)]);
/// ```
pub struct Renderer {
    scene: Scene,
    tree: Tree,
    layers: Layers,
    panes: Panes,
    painter: Painter,
    /// What this frame leaves to be read from the layers.
    lent: Vec<BareCopy>,
    /// The largest part of the last frame's surface that equals a layer.
    shown: Option<BareCopy>,
    threads_used: usize,
    budget: CacheBudget,
    frame: u64,
    /// What the last frame was drawn for. There is none before the first, or after forgetting.
    last: Option<(DeviceRect, Color)>,
    /// The scale that the tree was built at.
    scale: f64,
    /// The damage of the latest frames, in a ring.
    history: [Region; HISTORY],
    written: Region,
}

impl Default for Renderer {
    fn default() -> Self {
        let budget = CacheBudget::default();
        let (scene, tree, panes, history, written) = Default::default();
        let (layers, painter) = (Layers::new(budget.layer_bytes), Painter::new(budget.glyph_bytes));
        Self {
            scene,
            tree,
            layers,
            panes,
            painter,
            lent: Vec::new(),
            shown: None,
            threads_used: 0,
            budget,
            frame: 0,
            last: None,
            scale: 1.0,
            history,
            written,
        }
    }
}

impl Renderer {
    /// What it draws.
    pub fn scene(&mut self) -> &mut Scene {
        &mut self.scene
    }

    /// Brings `surface` up to date, and returns the disjoint regions that it wrote.
    ///
    /// Each call counts as one frame for [`Surface::age`]. After a change of size, older buffers
    /// are repainted in full whatever their age.
    ///
    /// # Panics
    ///
    /// If the surface has fewer pixels than its size says.
    pub fn render(&mut self, surface: Surface<'_>) -> &[DeviceRect] {
        let (age, target) = (surface.age, &mut self.begin_frame(surface));
        // A pane is painted by a pass of its own, which may bring the layers up to date.
        let may_move = age == 1 && self.panes.is_empty();
        let mut shown = self.shown.take().filter(|_| may_move);
        self.paint(target, may_move.then_some(Sparing::Moving(&mut shown)));
        self.shown = shown;
        self.end_frame()
    }

    /// As [`render`](Self::render), for a buffer of the caller's own that has the age of `scratch`.
    /// It hands `take` each piece of the regions, with the pixels that hold it. Those may be a
    /// layer's, so `scratch` is left with no whole picture, and needs none.
    pub(crate) fn render_in_pieces(
        &mut self,
        scratch: Surface<'_>,
        take: impl FnMut(Source<'_>, DeviceRect),
    ) -> &[DeviceRect] {
        let target = &mut self.begin_frame(scratch);
        let mut lent = std::mem::take(&mut self.lent);
        lent.clear();
        self.paint(target, Some(Sparing::Lending(&mut lent)));
        paint::deliver((target.as_source(), self.written.rects()), (&self.layers, &lent), take);
        (self.lent, self.shown) = (lent, None);
        self.end_frame()
    }

    /// Whether another frame has anything to do: the scene has changed, or a node that was moving
    /// has a layer to give back if it has stopped.
    pub fn has_changes(&self) -> bool {
        self.scene.has_changes()
            || self.last.is_none_or(|(_, background)| background != self.scene.background)
    }

    /// Drops the damage history and the layers, so that the next frame is a full repaint.
    pub fn forget(&mut self) {
        self.last = None;
        self.layers = Layers::new(self.budget.layer_bytes);
    }

    /// Limits the caches. If the budget is a new one they are emptied, and the next frame is a full
    /// repaint.
    pub fn set_budget(&mut self, budget: CacheBudget) {
        if std::mem::replace(&mut self.budget, budget) != budget {
            self.painter.set_budget(budget.glyph_bytes);
            self.forget();
        }
    }

    /// Sets the most threads that may draw a frame, with the calling one, so that 1 turns the others
    /// off. `None`, the default, stands for one to each core, up to eight.
    ///
    /// The picture is the same with any number. Threads are started by the first frame that is large
    /// enough to gain from them, and sleep between such frames.
    pub fn set_threads(&mut self, limit: Option<usize>) {
        self.painter.set_threads(limit);
    }

    /// How many threads drew the last frame. It is 0 if there was nothing to draw.
    pub fn threads_used(&self) -> usize {
        self.threads_used
    }

    /// Whether the last frame is exactly what a full repaint would give. While something moves over a
    /// picture, its colours may be rounded differently.
    pub fn is_exact(&self) -> bool {
        self.layers.inexact.is_empty()
    }

    /// The memory in the caches that a [`CacheBudget`] limits.
    pub fn cached_bytes(&self) -> usize {
        self.layers.bytes() + self.painter.bytes()
    }

    /// Works out what `surface` lacks.
    fn begin_frame<'a>(&mut self, surface: Surface<'a>) -> Target<'a> {
        let Surface { pixels, width, height, age } = surface;
        assert!(
            pixels.len() as u64 >= u64::from(width) * u64::from(height),
            "a {width}x{height} surface needs more than {} pixels",
            pixels.len(),
        );
        let screen =
            DeviceRect::new(0, 0, width as i32, height as i32).intersect(DeviceRect::EVERYTHING);
        self.frame += 1;
        self.find_damage(screen);

        self.written.clear();
        if age == 0 || usize::from(age) > HISTORY || u64::from(age) >= self.frame {
            self.written.add(screen);
        } else {
            // An older buffer has also missed the frames that went into the other buffers.
            for frame in self.frame + 1 - u64::from(age)..=self.frame {
                self.written.add_all(self.history[frame as usize % HISTORY].rects(), screen);
            }
        }
        Target::new(pixels, screen)
    }

    fn find_damage(&mut self, screen: DeviceRect) {
        if std::mem::replace(&mut self.scale, self.scene.scale).to_bits()
            != self.scene.scale.to_bits()
        {
            self.tree = Tree::default();
            self.forget();
        }
        let damage = &mut self.history[self.frame as usize % HISTORY];
        damage.clear();
        let now = (screen, self.scene.background);
        if self.last.replace(now) != Some(now) {
            damage.add(DeviceRect::EVERYTHING);
            self.shown = None;
        }
        self.scene.trace_changes();
        let update = Update {
            tree: &mut self.tree,
            scene: &self.scene,
            layers: &mut self.layers,
            frame: self.frame,
        };
        damage.add_all(update.run(), screen);
        self.scene.clear_changes();
        self.panes.find(&self.tree.groups, self.tree.top, screen);
        self.panes.spread(damage);
    }

    fn paint(&mut self, target: &mut Target<'_>, sparing: Option<Sparing<'_>>) {
        let (painter, layers) = (&mut self.painter, &mut self.layers);
        let mut pass = Pass {
            painter,
            groups: &self.tree.groups,
            top: self.tree.top,
            layers,
            frame: self.frame,
            sparing: None,
        };
        let (screen, background) = (target.rect, self.scene.background.to_pixel());
        let mut plain = Region::default();
        for &area in self.written.rects() {
            match self.panes.needed_for(area) {
                None => plain.add_apart(area),
                Some(needed) if needed == area => {
                    pass.paint(self.tree.top, target, (&[area], screen), background);
                }
                Some(needed) => {
                    // The margin comes out wrong, as it lacks a margin of its own.
                    let mut pixels = PixelMemory::new(needed.area() as usize);
                    let wider = &mut Target::new(&mut pixels, needed);
                    pass.paint(self.tree.top, wider, (&[needed], screen), background);
                    Blitter::default().copy(target, area, wider.as_source());
                }
            }
        }
        // Only the last pass may spare its copies, as a later one could move the layers.
        Pass { sparing, ..pass }.paint(self.tree.top, target, (plain.rects(), screen), background);
    }

    /// Frees what is no longer needed, and gives the regions that were painted.
    fn end_frame(&mut self) -> &[DeviceRect] {
        self.threads_used = self.painter.end_frame(!self.panes.is_empty());
        self.layers.drop_idle_backdrops(self.frame);

        // The next frame has to see whether these have stopped.
        self.layers.inexact.retain(|&group| self.tree.groups.contains_key(group));
        for &group in &self.layers.inexact {
            self.scene.visit_next_frame(self.tree.groups[group].node);
        }
        for group in self.tree.moving.drain(..).filter(|&group| self.layers.contains(group)) {
            self.scene.visit_next_frame(self.tree.groups[group].node);
        }
        self.written.rects()
    }
}

impl fmt::Debug for Renderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Renderer").field("budget", &self.budget).finish_non_exhaustive()
    }
}
