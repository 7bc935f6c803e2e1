//! The locale of the app and of its subtrees, and the translation of the widgets' own words.

use std::cell::RefCell;
use std::rc::Rc;

use temblor_raster::NodeId;

use super::{Signal, Ui, View};
use crate::locale::{LayoutDirection, Locale, Phrase, Translator, fill_in};
use crate::signals::ValueKey;
use crate::theme::{Localization, Theme};
use crate::tree::{Flags, OwnLocale};

/// How many localized themes are kept. A theme has two in a right-to-left locale.
const KEPT_THEMES: usize = 16;

pub(super) struct LocaleSettings {
    system: Locale,
    chosen: Option<Locale>,
    translator: Option<Box<Translator>>,
    /// Whatever reads a locale follows this, and every change writes it.
    signal: Signal<()>,
    /// The themes that were localized last.
    themes: RefCell<Vec<LocalizedTheme>>,
}

/// A theme, how it was localized, and the result.
type LocalizedTheme = (Rc<Theme>, Localization, Rc<Theme>);

impl LocaleSettings {
    pub(super) fn new(signal: ValueKey) -> Self {
        let (system, chosen, translator, themes) = Default::default();
        Self { system, chosen, translator, signal: Signal::new(signal), themes }
    }
}

impl Ui {
    /// The app's locale: the one that it has set, or else the system's.
    ///
    /// A binding that reads it runs again when it changes, as with a signal.
    pub fn locale(&self) -> &Locale {
        self.locales.signal.get(self);
        self.tree.app_locale()
    }

    /// The locale in force at a node. A binding follows this too.
    #[track_caller]
    pub fn locale_of(&self, node: impl Into<NodeId>) -> &Locale {
        self.locales.signal.get(self);
        self.tree.locale(node.into())
    }

    /// The locale that the app has set, if it does not follow the system.
    pub fn chosen_locale(&self) -> Option<&Locale> {
        self.locales.chosen.as_ref()
    }

    /// Replaces the app's locale. With `None`, as at first, it follows the system.
    pub fn set_locale(&mut self, locale: impl Into<Option<Locale>>) {
        self.locales.chosen = locale.into();
        self.settle_locale();
    }

    /// Reports the system's locale, which is [neutral](Locale::NEUTRAL) until a driver calls this.
    pub fn set_system_locale(&mut self, locale: Locale) {
        self.locales.system = locale;
        self.settle_locale();
    }

    /// The locale that a subtree has been given, if any.
    #[track_caller]
    pub fn subtree_locale(&self, node: impl Into<NodeId>) -> Option<&Locale> {
        self.tree.own_locale(node.into())?.locale.as_ref()
    }

    /// Gives a subtree a locale of its own, and with it a direction. With `None` it has its parent's again.
    #[track_caller]
    pub fn set_subtree_locale(
        &mut self,
        node: impl Into<NodeId>,
        locale: impl Into<Option<Locale>>,
    ) {
        self.change_own_locale(node.into(), |own| own.locale = locale.into());
    }

    /// The direction in which the node lays out its children.
    #[track_caller]
    pub fn direction_of(&self, node: impl Into<NodeId>) -> LayoutDirection {
        self.locales.signal.get(self);
        match self.tree[node.into()].is(Flags::RIGHT_TO_LEFT) {
            true => LayoutDirection::RightToLeft,
            false => LayoutDirection::LeftToRight,
        }
    }

    /// The direction that a subtree has been given, if any.
    #[track_caller]
    pub fn layout_direction(&self, node: impl Into<NodeId>) -> Option<LayoutDirection> {
        self.tree.own_locale(node.into())?.direction
    }

    /// Lays out a subtree in one direction whatever its locale, as a game's field or a player's
    /// buttons need. With `None` the locale decides again.
    #[track_caller]
    pub fn set_layout_direction(
        &mut self,
        node: impl Into<NodeId>,
        direction: impl Into<Option<LayoutDirection>>,
    ) {
        self.change_own_locale(node.into(), |own| own.direction = direction.into());
    }

    /// Translates the words that widgets say for themselves.
    ///
    /// `translate` gets a locale, a phrase and the phrase's values by name. It gives the wording, in
    /// which any `{name}` is then filled in, or `None` to leave the phrase in English.
    pub fn set_translator(
        &mut self,
        translate: impl Fn(&Locale, Phrase, &[(&str, &str)]) -> Option<String> + 'static,
    ) {
        self.locales.translator = Some(Box::new(translate));
        self.tree.set_app_locale(self.tree.app_locale().clone(), &mut self.queue);
        self.wake_locale_readers();
    }

    /// A phrase in the language of the node's locale, with its `values` filled in.
    #[track_caller]
    pub fn translate(
        &self,
        node: impl Into<NodeId>,
        phrase: Phrase,
        values: &[(&str, &str)],
    ) -> String {
        let (locale, translator) = (self.locale_of(node), self.locales.translator.as_ref());
        let translated = translator.and_then(|translate| translate(locale, phrase, values));
        fill_in(translated.as_deref().unwrap_or(phrase.english), values)
    }

    /// The theme as the node's locale and direction change it.
    pub(super) fn localized(&self, theme: Rc<Theme>, id: NodeId) -> Rc<Theme> {
        let node = &self.tree[id];
        let wanted = Localization {
            han_forms: self.tree.locale(id).han_forms(),
            is_mirrored: node.is(Flags::MIRRORED),
            swaps_sides: node.swaps_sides(),
        };
        if wanted == Localization::default() {
            return theme;
        }
        let mut kept = self.locales.themes.borrow_mut();
        let found = kept.iter().find(|(base, how, _)| Rc::ptr_eq(base, &theme) && *how == wanted);
        found.map(|(.., localized)| Rc::clone(localized)).unwrap_or_else(|| {
            let localized = Rc::new(theme.localized(wanted));
            // A theme that only this list still holds will not be asked for again.
            kept.retain(|(base, ..)| Rc::strong_count(base) > 1);
            kept.truncate(KEPT_THEMES - 1);
            kept.insert(0, (theme, wanted, Rc::clone(&localized)));
            localized
        })
    }

    /// Has the bindings that have read a locale run again.
    pub(super) fn wake_locale_readers(&mut self) {
        let signal = self.locales.signal;
        self[signal] = ();
    }

    fn settle_locale(&mut self) {
        let locale = self.locales.chosen.as_ref().unwrap_or(&self.locales.system);
        if locale != self.tree.app_locale() {
            self.tree.set_app_locale(locale.clone(), &mut self.queue);
            self.wake_locale_readers();
        }
    }

    #[track_caller]
    fn change_own_locale(&mut self, id: NodeId, change: impl FnOnce(&mut OwnLocale)) {
        self.tree.check(id);
        let former = self.tree.own_locale(id).cloned().unwrap_or_default();
        let mut own = former.clone();
        change(&mut own);
        if own != former {
            self.tree.set_own_locale(id, own, &mut self.queue);
            self.wake_locale_readers();
        }
    }
}

impl View<'_> {
    /// The locale in force here.
    pub fn locale(&self) -> &Locale {
        self.ui.tree.locale(self.id)
    }

    /// Whether it is laid out from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.ui.tree[self.id].is(Flags::RIGHT_TO_LEFT)
    }

    /// Whether its coordinates start at its right edge, because it [mirrors](crate::Behavior::MIRRORS)
    /// and is laid out from right to left.
    pub fn is_mirrored(&self) -> bool {
        self.ui.tree[self.id].is(Flags::MIRRORED)
    }

    /// A phrase in the language of its locale, with the `values` filled in.
    pub fn translate(&self, phrase: Phrase, values: &[(&str, &str)]) -> String {
        self.ui.translate(self.id, phrase, values)
    }
}
