//! What holds for the whole app: theme, motion, fonts, seeds and the clipboard.

use std::rc::Rc;

use temblor_paint::text::{FontError, Fonts};
use temblor_raster::{CacheBudget, NodeId};

use super::Ui;
use crate::display::PixelGrid;
use crate::event::Event;
use crate::input::Clipboard;
use crate::settings::Settings;
use crate::theme::{Motion, Preferences, Theme};

impl Ui {
    /// The app's theme.
    pub fn theme(&self) -> Rc<Theme> {
        Rc::clone(self.settings.theme())
    }

    /// The theme in force at a node.
    #[track_caller]
    pub fn theme_of(&self, node: impl Into<NodeId>) -> Rc<Theme> {
        Rc::clone(self.tree.own_theme(node.into()).unwrap_or(self.settings.theme()))
    }

    /// Replaces the app's theme. With `None`, as at first, it follows the system.
    pub fn set_theme(&mut self, theme: impl Into<Option<Theme>>) {
        match theme.into() {
            Some(theme) => self.change_settings(|settings| settings.set_theme(theme)),
            None => self.adapt_theme(|theme| theme),
        }
    }

    /// Follows the system's theme and text scale, with changes of the app's own.
    ///
    /// `adapt` runs now, and again whenever the system asks for something else.
    ///
    /// ```
    /// # use temblor_core::{Ui, paint::Color};
    /// Ui::new().adapt_theme(|theme| theme.with_accent(Color::hex(0xc2410c)));
    /// ```
    pub fn adapt_theme(&mut self, adapt: impl Fn(Theme) -> Theme + 'static) {
        self.change_settings(|settings| settings.adapt_theme(Box::new(adapt)));
    }

    /// Gives a subtree a theme of its own. With `None` it has its parent's again.
    #[track_caller]
    pub fn set_subtree_theme(&mut self, node: impl Into<NodeId>, theme: impl Into<Option<Theme>>) {
        let theme = theme.into();
        if let Some(theme) = &theme {
            self.load_fonts_of(theme);
        }
        self.tree.set_theme(node.into(), theme);
    }

    /// The grid that the app is drawn on, if it is pixel art.
    pub fn pixel_grid(&self) -> Option<PixelGrid> {
        self.settings.pixel_grid
    }

    /// Draws every window at a low resolution, and enlarges it by a whole number. `None` ends that.
    ///
    /// Text is not smoothed, icons and round corners have hard edges, and shakes and tweens land on whole pixels.
    /// Lengths in the tree are pixels of the art. A window's own size stays in the desktop's pixels.
    ///
    /// ```
    /// # use temblor_core::{PixelGrid, Ui};
    /// Ui::new().set_pixel_grid(PixelGrid::Fit(320, 180));
    /// ```
    pub fn set_pixel_grid(&mut self, grid: impl Into<Option<PixelGrid>>) {
        let grid = grid.into();
        if std::mem::replace(&mut self.settings.pixel_grid, grid) != grid {
            self.fonts_mut().set_smooth(grid.is_none());
            for window in self.windows().into_iter().map(|window| window.id()) {
                self.set_display(window, self.screen(window));
                self.renderer(window).forget();
            }
        }
    }

    /// Whether things may move: what the app has set, or else what the system asks.
    pub fn motion(&self) -> Motion {
        self.settings.motion()
    }

    /// Overrides the system's wish, for an app's own settings screen. `None` follows the system again.
    pub fn set_motion(&mut self, motion: impl Into<Option<Motion>>) {
        self.change_settings(|settings| settings.set_motion(motion.into()));
    }

    /// What the system asks for, as the driver last reported it.
    pub fn preferences(&self) -> Preferences {
        self.settings.preferences()
    }

    /// Reports what the system asks for. The driver calls this whenever that changes.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.change_settings(|settings| settings.set_preferences(preferences));
    }

    /// Loads a TrueType, OpenType, WOFF or WOFF2 font, and gives the family name to use in a text style.
    pub fn load_font(&mut self, bytes: impl Into<Vec<u8>>) -> Result<String, FontError> {
        self.fonts_mut().load(bytes)
    }

    /// The fonts, to change. All text is laid out again.
    pub fn fonts_mut(&mut self) -> &mut Fonts {
        self.invalidate_everything();
        &mut self.fonts
    }

    /// A seed for something random. They differ from run to run, unless [`set_seed`](Self::set_seed) is called.
    pub fn next_seed(&mut self) -> u64 {
        self.settings.next_seed()
    }

    /// Makes the seeds from [`next_seed`](Self::next_seed) the same on every run and machine.
    pub fn set_seed(&mut self, seed: u64) {
        self.settings.set_seed(seed);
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

    /// Sets the most threads that may draw a frame, with the app's own, so that 1 turns the others
    /// off. The default is one to each core, up to eight. The picture does not depend on it.
    pub fn set_render_threads(&mut self, limit: usize) {
        self.settings.render_threads = Some(limit);
        for viewport in &mut self.viewports {
            viewport.renderer.set_threads(Some(limit));
        }
    }

    /// Makes a change, and tells the tree if the theme or the motion is another for it.
    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let (theme, motion) = (self.theme(), self.motion());
        change(&mut self.settings);
        // The cache would keep a former theme, and its pictures, alive.
        self.appearances.take();
        if theme.fonts != self.settings.theme().fonts {
            self.load_fonts_of(&self.theme());
        }
        if !theme.measures_as(self.settings.theme()) {
            self.invalidate_everything();
        } else if !Rc::ptr_eq(&theme, self.settings.theme()) {
            self.windows().into_iter().for_each(|window| self.tree.invalidate_colors(window.id()));
        }
        if self.motion() != motion {
            self.tree.ids().for_each(|id| self.queue.tell(id, Event::MotionChanged));
        }
    }

    fn load_fonts_of(&mut self, theme: &Theme) {
        let generation = self.fonts.generation();
        for &font in theme.fonts {
            self.fonts
                .load_static(font)
                .expect("the fonts of a theme must be TrueType or OpenType");
        }
        if self.fonts.generation() != generation {
            self.invalidate_everything();
        }
    }

    fn invalidate_everything(&mut self) {
        for window in self.windows() {
            self.tree.invalidate_subtree(window.id());
        }
    }
}
