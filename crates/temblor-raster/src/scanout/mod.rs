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

use crate::grid::Source;
use crate::pixel_memory::PixelMemory;
use crate::region::Region;
use crate::{Renderer, Surface};

/// A buffer older than this many frames is converted in full.
const HISTORY: usize = 4;

/// Converts what changes in each frame for a screen.
///
/// [`render`](Self::render) draws and converts in one call, which is the quicker way. A program that
/// draws over the frame takes the upright picture from [`surface`](Self::surface), and then calls
/// [`convert`](Self::convert). It may change from one way to the other, at the cost of a full repaint.
///
/// ```
/// use temblor_raster::{PixelFormat, Renderer, Scanout, ScreenLayout, ScreenRotation};
///
/// let layout = ScreenLayout::new(320, 240, PixelFormat::Rgb565).rotation(ScreenRotation::By90);
/// let (mut scanout, mut memory) = (Scanout::new(layout), vec![0; layout.byte_length()]);
///
/// let written = scanout.render(&mut Renderer::default(), &mut memory, 1);
/// assert_eq!((written[0].width(), written[0].height()), (320, 240));
/// ```
pub struct Scanout {
    layout: ScreenLayout,
    converter: Converter,
    picture: PixelMemory,
    /// Whether `picture` holds the whole of the last frame.
    is_drawn: bool,
    way: Way,
    /// How many frames in a row have come that way.
    steady_frames: u8,
    /// The damage of the latest conversions, newest first.
    history: [Region; HISTORY],
    written: Vec<DeviceRect>,
}

/// Which method has brought a frame to the screen. Each knows only of its own frames' damage.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Render,
    Convert,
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
            way: Way::Convert,
            steady_frames: 0,
            history: Default::default(),
            written: Vec::new(),
        }
    }

    /// The screen that it converts for.
    pub fn layout(&self) -> ScreenLayout {
        self.layout
    }

    /// Has `renderer` bring the screen's `memory` up to date. It returns the disjoint regions of the
    /// screen that it wrote, and reads none.
    ///
    /// `age` is how many calls ago this memory was last given, or 0 if its contents are unknown.
    ///
    /// # Panics
    ///
    /// If `memory` is shorter than [`ScreenLayout::byte_length`].
    #[track_caller]
    pub fn render(&mut self, renderer: &mut Renderer, memory: &mut [u8], age: u8) -> &[DeviceRect] {
        let age = self.begin(Way::Render, memory, age);
        self.is_drawn = false;
        let (width, height) = self.layout.upright_size();
        let scratch = Surface { pixels: &mut self.picture, width, height, age };
        let areas = renderer.render_in_pieces(scratch, |source, piece| {
            self.converter.convert(source, piece, memory);
        });
        self.finish(areas)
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
        let age = usize::from(self.begin(Way::Convert, memory, age));
        let whole = self.layout.upright_bounds();
        self.history.rotate_right(1);
        self.history[0].clear();
        self.history[0].add_all(damage, whole);

        let mut missed = Region::default();
        if (1..=HISTORY).contains(&age) {
            self.history[..age].iter().for_each(|it| missed.add_all(it.rects(), whole));
        } else {
            missed.add(whole);
        }
        for &area in missed.rects() {
            self.converter.convert(Source::new(&self.picture, whole), area, memory);
        }
        self.finish(missed.rects())
    }

    /// Counts a frame, and gives the memory's age, or 0 if it is not known what the memory has missed.
    #[track_caller]
    fn begin(&mut self, way: Way, memory: &[u8], age: u8) -> u8 {
        let needed = self.layout.byte_length();
        assert!(memory.len() >= needed, "the screen has {needed} bytes, not {}", memory.len());
        let known =
            if std::mem::replace(&mut self.way, way) == way { self.steady_frames } else { 0 };
        self.steady_frames = known.saturating_add(1);
        if age <= known { age } else { 0 }
    }

    /// Gives the places on the screen of the `areas` that were converted.
    fn finish(&mut self, areas: &[DeviceRect]) -> &[DeviceRect] {
        self.written.clear();
        self.written.extend(areas.iter().map(|&area| self.layout.place(area)));
        &self.written
    }
}

impl fmt::Debug for Scanout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scanout").field("layout", &self.layout).finish_non_exhaustive()
    }
}
