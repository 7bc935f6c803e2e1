use std::ops::Range;

use temblor_widgets::Label;

use crate::animator::WordAnimator;
use crate::{Markup, WordEffect};

/// Gives a [`Label`] markup, and effects on its words.
///
/// An effect starts when its first letter shows. The label then emits `Started`, and `Finished`
/// when the effect ends or its text is replaced.
pub trait LabelWords: Sized {
    /// A label that shows `markup`.
    fn from_markup(markup: Markup) -> Self;

    /// The markup that it shows, unless its text or its effects have been replaced since.
    fn markup(&self) -> Option<&Markup>;

    /// Replaces the text, with its spans, links, pictures and effects.
    fn set_markup(&mut self, markup: Markup);

    /// Adds text at the end, with an effect on it.
    #[must_use]
    fn append_with_effect(self, text: &str, effect: WordEffect) -> Self;

    /// Puts an effect on every letter that a range of bytes touches. Effects that overlap add up.
    fn add_effect(&mut self, range: Range<usize>, effect: WordEffect);

    /// Stops all its effects, and leaves the text at rest.
    fn clear_effects(&mut self);
}

impl LabelWords for Label {
    fn from_markup(markup: Markup) -> Self {
        let mut label = Self::new("");
        label.set_markup(markup);
        label
    }

    fn markup(&self) -> Option<&Markup> {
        self.animator::<WordAnimator>()?.markup.as_ref()
    }

    fn set_markup(&mut self, markup: Markup) {
        self.set_text(markup.text());
        self.set_spans(markup.spans.iter().cloned());
        self.set_links(markup.links.iter().cloned());
        self.set_pictures(markup.pictures.iter().cloned());
        let animator = self.animator_mut::<WordAnimator>();
        animator.clear();
        markup.effects.iter().cloned().for_each(|(range, effect)| animator.add(range, effect));
        animator.markup = Some(markup);
    }

    fn append_with_effect(self, text: &str, effect: WordEffect) -> Self {
        let start = self.text().len();
        let mut label = self.append(text, |span| span);
        label.add_effect(start..start + text.len(), effect);
        label
    }

    fn add_effect(&mut self, range: Range<usize>, effect: WordEffect) {
        self.animator_mut::<WordAnimator>().add(range, effect);
    }

    fn clear_effects(&mut self) {
        if self.animator::<WordAnimator>().is_some() {
            self.animator_mut::<WordAnimator>().clear();
        }
    }
}
