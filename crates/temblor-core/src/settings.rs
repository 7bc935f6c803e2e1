//! What holds for the whole app: the theme, motion, seeds, the clipboard and the renderers' budget.

use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use temblor_raster::CacheBudget;

use crate::input::{Clipboard, PrivateClipboard};
use crate::theme::{Motion, Preferences, Theme};

pub(crate) struct Settings {
    system: Preferences,
    theme: Rc<Theme>,
    follows_system_theme: bool,
    motion: Option<Motion>,
    seed: u64,
    pub clipboard: Box<dyn Clipboard>,
    pub cache_budget: CacheBudget,
}

impl Settings {
    pub(crate) fn new() -> Self {
        Self {
            system: Preferences::default(),
            theme: Rc::new(Theme::light()),
            follows_system_theme: true,
            motion: None,
            seed: RandomState::new().hash_one(()),
            clipboard: Box::new(PrivateClipboard::default()),
            cache_budget: CacheBudget::default(),
        }
    }

    pub(crate) fn theme(&self) -> &Rc<Theme> {
        &self.theme
    }

    /// With `None` the theme follows the system. An equal theme leaves the old one in place.
    pub(crate) fn set_theme(&mut self, theme: Option<Theme>) {
        self.follows_system_theme = theme.is_none();
        let theme = theme.unwrap_or_else(|| Theme::for_scheme(self.system.scheme));
        if theme != *self.theme {
            self.theme = Rc::new(theme);
        }
    }

    pub(crate) fn motion(&self) -> Motion {
        self.motion.unwrap_or(self.system.motion)
    }

    pub(crate) fn set_motion(&mut self, motion: Option<Motion>) {
        self.motion = motion;
    }

    pub(crate) fn preferences(&self) -> Preferences {
        self.system
    }

    pub(crate) fn set_preferences(&mut self, preferences: Preferences) {
        self.system = preferences;
        if self.follows_system_theme {
            self.set_theme(None);
        }
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        // Generators scramble their seeds, but some by stepping them, so the step here is unrelated to theirs.
        self.seed = self.seed.wrapping_add(0x2545_f491_4f6c_dd1d);
        self.seed
    }

    pub(crate) fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }
}
