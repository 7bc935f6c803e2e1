use std::rc::Rc;

use super::{Appearance, Part, PartState};
use crate::theme::Theme;

const SLOTS: usize = 256;

/// The appearances that were worked out last. Every button at rest shares one, so that painting a
/// button under any skin costs one look-up.
#[derive(Default)]
pub(crate) struct AppearanceCache {
    /// Each appearance has one slot that it can be in, and pushes out whatever was there.
    slots: Vec<Option<Slot>>,
}

struct Slot {
    /// Holding the theme keeps another from getting its address.
    theme: Rc<Theme>,
    part: u64,
    appearance: Rc<Appearance>,
}

/// What an appearance needs to know of the display: its scale, and whether it is a pixel grid.
pub(crate) type Grain = (f64, bool);

impl AppearanceCache {
    #[inline]
    pub(crate) fn get(
        &mut self,
        theme: &Rc<Theme>,
        part: Part,
        state: PartState,
        grain: Grain,
    ) -> Rc<Appearance> {
        let mixed = (part.key() ^ u64::from(state.bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = (mixed >> 56) as usize % SLOTS;
        match self.slots.get(index) {
            Some(Some(Slot { theme: own, part: key, appearance }))
                if Rc::ptr_eq(own, theme)
                    && (*key, appearance.state) == (part.key(), state)
                    && (appearance.scale, appearance.is_pixel_art) == grain =>
            {
                Rc::clone(appearance)
            }
            _ => self.fill(index, theme, part, state, grain),
        }
    }

    fn fill(
        &mut self,
        index: usize,
        theme: &Rc<Theme>,
        part: Part,
        state: PartState,
        grain: Grain,
    ) -> Rc<Appearance> {
        let appearance = Rc::new(theme.appearance(part, state).with_grain(grain));
        // A copy of the theme that was made for one node is never seen again.
        if theme.node_skins.is_empty() {
            self.slots.resize_with(SLOTS, || None);
            let (theme, appearance) = (Rc::clone(theme), Rc::clone(&appearance));
            self.slots[index] = Some(Slot { theme, part: part.key(), appearance });
        }
        appearance
    }
}

impl Appearance {
    pub(crate) fn with_grain(mut self, grain: Grain) -> Self {
        (self.scale, self.is_pixel_art) = grain;
        self
    }
}
