//! Memory for a layer, which is about to be written in full.
//!
//! Touching fresh pages one by one takes three times as long as painting them. Linux can be asked
//! for them all at once, and for huge pages.

use std::ops::{Deref, DerefMut};

pub(crate) enum PixelMemory {
    Heap(Vec<u32>),
    #[cfg(target_os = "linux")]
    Mapped(memmap2::MmapMut),
}

impl PixelMemory {
    pub(crate) fn new(pixels: usize) -> Self {
        #[cfg(target_os = "linux")]
        if pixels >= 1 << 16
            && let Ok(memory) = memmap2::MmapMut::map_anon(pixels * size_of::<u32>())
        {
            // These are hints. A kernel that refuses them hands out the pages as they are touched.
            _ = memory.advise(memmap2::Advice::HugePage);
            _ = memory.advise(memmap2::Advice::PopulateWrite);
            return Self::Mapped(memory);
        }
        Self::Heap(vec![0; pixels])
    }
}

impl Default for PixelMemory {
    fn default() -> Self {
        Self::Heap(Vec::new())
    }
}

impl Deref for PixelMemory {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        match self {
            Self::Heap(pixels) => pixels,
            #[cfg(target_os = "linux")]
            Self::Mapped(bytes) => bytemuck::cast_slice(bytes),
        }
    }
}

impl DerefMut for PixelMemory {
    fn deref_mut(&mut self) -> &mut [u32] {
        match self {
            Self::Heap(pixels) => pixels,
            #[cfg(target_os = "linux")]
            Self::Mapped(bytes) => bytemuck::cast_slice_mut(bytes),
        }
    }
}
