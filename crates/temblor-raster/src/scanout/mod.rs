//! Brings frames to a screen that is turned, or stores its pixels in some other way.

mod convert;
mod format;
mod layout;
#[cfg(test)]
mod tests;

use std::fmt;

use convert::Converter;
use fearless_simd::Level;
pub use format::PixelFormat;
pub use layout::{ScreenLayout, ScreenRotation};
use temblor_paint::DeviceRect;

use crate::Surface;
use crate::pixel_memory::PixelMemory;
use crate::region::Region;

/// A buffer older than this many frames is converted in full.
const HISTORY: usize = 4;

/// Keeps an upright picture for frames to be drawn into, and converts what changes in it for a screen.
///
/// ```
/// use temblor_raster::{PixelFormat, Renderer, Scanout, ScreenLayout, ScreenRotation};
///
/// let layout = ScreenLayout::new(320, 240, PixelFormat::Rgb565).rotation(ScreenRotation::By90);
/// let (mut scanout, mut memory) = (Scanout::new(layout), vec![0; layout.byte_length()]);
///
/// let mut renderer = Renderer::default();
/// let damage = renderer.render(scanout.surface());
/// let written = scanout.convert(damage, &mut memory, 1);
/// assert_eq!((written[0].width(), written[0].height()), (320, 240));
/// ```
pub struct Scanout {
    layout: ScreenLayout,
    converter: Converter,
    picture: PixelMemory,
    is_drawn: bool,
    conversions: usize,
    /// The damage of the latest conversions on the screen, newest first.
    history: [Region; HISTORY],
    written: Region,
}

impl Scanout {
    /// Makes the upright picture for a screen.
    ///
    /// # Panics
    ///
    /// If the stride is less than a row's bytes.
    #[track_caller]
    pub fn new(layout: ScreenLayout) -> Self {
        let ScreenLayout { width, height, stride, format, .. } = layout;
        assert!(
            stride >= layout.row_length(),
            "a stride of {stride} is too short for {width} pixels of {format:?}: count it in bytes"
        );
        Self {
            layout,
            converter: Converter::new(layout, Level::new()),
            picture: PixelMemory::new(width as usize * height as usize),
            is_drawn: false,
            conversions: 0,
            history: Default::default(),
            written: Region::default(),
        }
    }

    /// The screen that it converts for.
    pub fn layout(&self) -> ScreenLayout {
        self.layout
    }

    /// The upright picture, to draw the next frame into.
    pub fn surface(&mut self) -> Surface<'_> {
        let (width, height) = self.layout.upright_size();
        let age = std::mem::replace(&mut self.is_drawn, true).into();
        Surface { pixels: &mut self.picture, width, height, age }
    }

    /// Brings the screen's `memory` up to date, given the `damage` of the upright picture since the
    /// last call. It returns the disjoint regions of the screen that it wrote, and reads none.
    ///
    /// `age` is how many calls ago this memory was last given, or 0 if its contents are unknown.
    ///
    /// # Panics
    ///
    /// If `memory` is shorter than [`ScreenLayout::byte_length`].
    #[track_caller]
    pub fn convert(&mut self, damage: &[DeviceRect], memory: &mut [u8], age: u8) -> &[DeviceRect] {
        let (layout, age) = (self.layout, usize::from(age));
        let (screen, needed) = (layout.bounds(), layout.byte_length());
        assert!(memory.len() >= needed, "the screen has {needed} bytes, not {}", memory.len());

        self.history.rotate_right(1);
        self.history[0].clear();
        for rect in damage {
            let placed = layout.place(rect.intersect(DeviceRect::EVERYTHING)).intersect(screen);
            if !placed.is_empty() {
                self.history[0].add(convert::whole_tiles(placed).intersect(screen));
            }
        }
        self.written.clear();
        if (1..=HISTORY.min(self.conversions)).contains(&age) {
            self.history[..age].iter().for_each(|it| self.written.add_all(it.rects(), screen));
        } else {
            self.written.add(screen);
        }
        self.conversions = self.conversions.saturating_add(1);
        for &area in self.written.rects() {
            self.converter.convert(&self.picture, memory, area);
        }
        self.written.rects()
    }
}

impl fmt::Debug for Scanout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scanout").field("layout", &self.layout).finish_non_exhaustive()
    }
}
