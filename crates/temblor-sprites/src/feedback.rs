use temblor_core::{Handle, NodeId, Ui};

use crate::{FloatingText, ParticleEmitter};

/// Particles and floating text in one call. Each removes itself when it has finished.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// # let enemy = ui.add(ui.root(), Panel::row());
/// ui.burst(enemy, ParticleEmitter::sparks());
/// ui.damage_number(enemy, 42);
/// ui.float_text(enemy, FloatingText::new("Stunned"));
/// ```
pub trait UiFeedback {
    /// Plays an emitter on a node.
    fn burst(
        &mut self,
        node: impl Into<NodeId>,
        emitter: ParticleEmitter,
    ) -> Handle<ParticleEmitter>;

    /// Floats a text up from a node.
    fn float_text(&mut self, node: impl Into<NodeId>, text: FloatingText) -> Handle<FloatingText>;

    /// Floats a red number up from a node.
    #[track_caller]
    fn damage_number(
        &mut self,
        node: impl Into<NodeId>,
        amount: impl Into<f64>,
    ) -> Handle<FloatingText> {
        self.float_text(node, FloatingText::damage(amount))
    }
}

impl UiFeedback for Ui {
    #[track_caller]
    fn burst(
        &mut self,
        node: impl Into<NodeId>,
        mut emitter: ParticleEmitter,
    ) -> Handle<ParticleEmitter> {
        emitter.decorator.is_temporary = true;
        self.add(node, emitter.enabled(true))
    }

    #[track_caller]
    fn float_text(
        &mut self,
        node: impl Into<NodeId>,
        mut text: FloatingText,
    ) -> Handle<FloatingText> {
        text.decorator.is_temporary = true;
        self.add(node, text.enabled(true))
    }
}
