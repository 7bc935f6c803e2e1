//! Heap blocks of old items, which new items take over, so that a steady animation allocates nothing.

use std::sync::Arc;

use crate::item::{Item, Mark};
use crate::particles::DeviceParticles;
use crate::shader::{ImageShader, Shader};

/// A list that is resolved again takes about as many blocks as it then gives back, so a few serve all.
const MOST_KEPT: usize = 8;

#[derive(Default)]
pub(crate) struct Spares {
    particles: Vec<Arc<DeviceParticles>>,
    images: Vec<Arc<ImageShader>>,
    /// What the spare images hold, so that they keep no picture alive.
    blank: Option<ImageShader>,
}

impl Spares {
    /// Keeps what can be used again of an item that is no longer needed.
    #[inline]
    pub(crate) fn keep(&mut self, item: Item) {
        match item.mark {
            Mark::Particles(particles) if self.particles.len() < MOST_KEPT => {
                self.particles.push(particles);
            }
            Mark::Figure(_, Shader::Image(mut image)) if self.images.len() < MOST_KEPT => {
                *Arc::make_mut(&mut image) =
                    self.blank.get_or_insert_with(ImageShader::blank).clone();
                self.images.push(image);
            }
            _ => {}
        }
    }

    pub(super) fn particles(&mut self) -> Arc<DeviceParticles> {
        self.particles.pop().unwrap_or_default()
    }

    pub(super) fn image(&mut self, shader: ImageShader) -> Arc<ImageShader> {
        let Some(mut spare) = self.images.pop() else { return shader.into() };
        *Arc::make_mut(&mut spare) = shader;
        spare
    }
}
