//! What holds for the whole app: the theme, motion, seeds, the clipboard and the renderers' limits.

use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use temblor_raster::CacheBudget;

use crate::display::PixelGrid;
use crate::input::{Clipboard, PrivateClipboard};
use crate::theme::{Motion, Preferences, Theme};

pub(crate) struct Settings {
    system: Preferences,
    theme: Rc<Theme>,
    /// What makes the theme out of the system's, while the app follows the system.
    adapt_theme: Option<Box<dyn Fn(Theme) -> Theme>>,
    motion: Option<Motion>,
    seed: u64,
    /// Whether any node has been given a class or a skin. Until then, none has to be looked for.
    pub has_node_skins: bool,
    pub pixel_grid: Option<PixelGrid>,
    pub clipboard: Box<dyn Clipboard>,
    pub cache_budget: CacheBudget,
    pub render_threads: Option<usize>,
}

impl Settings {
    pub(crate) fn new() -> Self {
        Self {
            system: Preferences::default(),
            theme: Rc::new(Theme::light()),
            adapt_theme: Some(Box::new(|theme| theme)),
            motion: None,
            pixel_grid: None,
            has_node_skins: false,
            seed: RandomState::new().hash_one(()),
            clipboard: Box::new(PrivateClipboard::default()),
            cache_budget: CacheBudget::default(),
            render_threads: None,
        }
    }

    pub(crate) fn theme(&self) -> &Rc<Theme> {
        &self.theme
    }

    pub(crate) fn set_theme(&mut self, theme: Theme) {
        self.adapt_theme = None;
        self.replace_theme(theme);
    }

    pub(crate) fn adapt_theme(&mut self, adapt: Box<dyn Fn(Theme) -> Theme>) {
        self.adapt_theme = Some(adapt);
        self.follow_system_theme();
    }

    fn follow_system_theme(&mut self) {
        if let Some(adapt) = &self.adapt_theme {
            let Preferences { scheme, text_scale, .. } = self.system;
            self.replace_theme(adapt(Theme::for_scheme(scheme).with_text_scale(text_scale)));
        }
    }

    /// An equal theme leaves the old one in place.
    fn replace_theme(&mut self, theme: Theme) {
        let theme = theme.settled();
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
        self.follow_system_theme();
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
