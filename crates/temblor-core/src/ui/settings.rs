//! What holds for the whole app: theme, motion, fonts, seeds and the clipboard.

use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use temblor_paint::text::{FontError, Fonts};

use crate::input::PrivateClipboard;
use crate::passes::update::Task;
use crate::{CacheBudget, Clipboard, Event, Motion, NodeId, Preferences, Theme, Ui};

pub(super) struct Settings {
    system: Preferences,
    follows_system_theme: bool,
    motion: Option<Motion>,
    seed: u64,
    clipboard: Box<dyn Clipboard>,
    pub(super) cache_budget: CacheBudget,
}

impl Settings {
    pub(super) fn new() -> Self {
        Self {
            system: Preferences::default(),
            follows_system_theme: true,
            motion: None,
            seed: RandomState::new().hash_one(()),
            clipboard: Box::new(PrivateClipboard::default()),
            cache_budget: CacheBudget::default(),
        }
    }
}

impl Ui {
    /// The app's theme.
    pub fn theme(&self) -> Rc<Theme> {
        Rc::clone(&self.theme)
    }

    /// The theme in force at a node.
    #[track_caller]
    pub fn theme_of(&self, node: impl Into<NodeId>) -> Rc<Theme> {
        let own = self.lineage(node).find_map(|node| self.nodes[node].theme.as_ref());
        Rc::clone(own.unwrap_or(&self.theme))
    }

    /// Replaces the app's theme. With `None`, as at first, it follows the system.
    pub fn set_theme(&mut self, theme: impl Into<Option<Theme>>) {
        let theme = theme.into();
        self.settings.follows_system_theme = theme.is_none();
        let theme = theme.unwrap_or_else(|| Theme::for_scheme(self.settings.system.scheme));
        if theme != *self.theme {
            self.theme = Rc::new(theme);
            self.restyle_everything();
        }
    }

    /// Gives a subtree a theme of its own. With `None` it has its parent's again.
    #[track_caller]
    pub fn set_subtree_theme(&mut self, node: impl Into<NodeId>, theme: impl Into<Option<Theme>>) {
        let id = node.into();
        self.node_mut(id).theme = theme.into().map(Rc::new);
        self.restyle_subtree(id);
    }

    /// Whether things may move: what the app has set, or else what the system asks.
    pub fn motion(&self) -> Motion {
        self.settings.motion.unwrap_or(self.settings.system.motion)
    }

    /// Overrides the system's wish, for an app's own settings screen. `None` follows the system again.
    pub fn set_motion(&mut self, motion: impl Into<Option<Motion>>) {
        self.change_motion(|settings| settings.motion = motion.into());
    }

    /// What the system asks for, as the driver last reported it.
    pub fn preferences(&self) -> Preferences {
        self.settings.system
    }

    /// Reports what the system asks for. The driver calls this whenever that changes.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.change_motion(|settings| settings.system = preferences);
        if self.settings.follows_system_theme {
            self.set_theme(None);
        }
    }

    /// Loads a TrueType or OpenType font, and gives the family name to use in a text style.
    pub fn load_font(&mut self, bytes: impl Into<Vec<u8>>) -> Result<String, FontError> {
        self.fonts_mut().load(bytes)
    }

    /// The fonts, to change. All text is laid out again.
    pub fn fonts_mut(&mut self) -> &mut Fonts {
        self.restyle_everything();
        &mut self.fonts
    }

    /// A seed for something random. They differ from run to run, unless [`set_seed`](Self::set_seed) is called.
    pub fn next_seed(&mut self) -> u64 {
        // Generators scramble their seeds, but some by stepping them, so the step here is unrelated to theirs.
        self.settings.seed = self.settings.seed.wrapping_add(0x2545_f491_4f6c_dd1d);
        self.settings.seed
    }

    /// Makes the seeds from [`next_seed`](Self::next_seed) the same on every run and machine.
    pub fn set_seed(&mut self, seed: u64) {
        self.settings.seed = seed;
    }

    /// The clipboard.
    pub fn clipboard(&mut self) -> &mut dyn Clipboard {
        &mut *self.settings.clipboard
    }

    /// Replaces the clipboard, which at first reaches no further than the app.
    pub fn set_clipboard(&mut self, clipboard: impl Clipboard + 'static) {
        self.settings.clipboard = Box::new(clipboard);
    }

    /// Limits the memory that each window's renderer keeps to save time. The picture does not depend on it.
    pub fn set_cache_budget(&mut self, budget: CacheBudget) {
        self.settings.cache_budget = budget;
        for viewport in &mut self.viewports {
            viewport.renderer.set_budget(budget);
        }
    }

    fn change_motion(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.motion();
        change(&mut self.settings);
        if self.motion() != before {
            self.tasks.extend(self.nodes.keys().map(|id| Task::Tell(id, Event::MotionChanged)));
        }
    }

    fn restyle_everything(&mut self) {
        for window in self.windows() {
            self.restyle_subtree(window.id());
        }
    }
}
