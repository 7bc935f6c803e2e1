//! Shows the scene at another size, in another locale or in another theme, and leaves its file alone.

use temblor::prelude::*;
use temblor_scene::{Document, Properties, Value};

/// Each device's name, and its size as it usually stands.
const DEVICES: [(&str, [f64; 2]); 4] = [
    ("Phone", [390.0, 844.0]),
    ("Tablet", [820.0, 1180.0]),
    ("Kiosk", [1080.0, 1920.0]),
    ("Desktop", [1440.0, 900.0]),
];

/// Each theme's name for people, and in a scene.
const THEMES: [(&str, &str); 4] =
    [("Light", "light"), ("Dark", "dark"), ("High contrast", "high_contrast"), ("Pixel", "pixel")];

/// The locales that are offered after the scene's translations. The first two are right to left.
const LOCALES: [&str; 5] = ["ar", "he", "en", "de", "ja"];

/// What stands in for the scene's own settings.
#[derive(Clone, Default, PartialEq)]
pub(in crate::studio) struct Preview {
    pub(super) device: Option<usize>,
    pub is_turned: bool,
    pub(super) locale: Option<String>,
    pub(super) theme: Option<usize>,
}

/// One of the things that can be previewed. Each has a list of options, of which the first is the scene's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::studio) enum Aspect {
    Size,
    Locale,
    Theme,
}

impl Aspect {
    pub(in crate::studio) const ALL: [Self; 3] = [Self::Size, Self::Locale, Self::Theme];

    pub(in crate::studio) fn name(self) -> &'static str {
        match self {
            Self::Size => "Preview size",
            Self::Locale => "Preview locale",
            Self::Theme => "Preview theme",
        }
    }
}

impl Preview {
    /// The options, and the index of the one that is chosen.
    pub(in crate::studio) fn options(
        &self,
        aspect: Aspect,
        document: &Document,
    ) -> (Vec<String>, usize) {
        let (own, others, chosen) = match aspect {
            Aspect::Size => ("Own size", DEVICES.map(|it| it.0.to_owned()).to_vec(), self.device),
            Aspect::Theme => ("Own theme", THEMES.map(|it| it.0.to_owned()).to_vec(), self.theme),
            Aspect::Locale => {
                let tags = self.locales(document);
                let chosen = tags.iter().position(|it| Some(it) == self.locale.as_ref());
                ("Own locale", tags.into_iter().map(locale_name).collect(), chosen)
            }
        };
        ([vec![own.to_owned()], others].concat(), chosen.map_or(0, |index| index + 1))
    }

    pub(super) fn choose(&mut self, aspect: Aspect, option: usize, document: &Document) {
        let index = option.checked_sub(1);
        match aspect {
            Aspect::Size => self.device = index,
            Aspect::Theme => self.theme = index,
            Aspect::Locale => {
                self.locale = index.and_then(|it| self.locales(document).into_iter().nth(it))
            }
        }
    }

    /// The chosen one stays on the list even if its translations go.
    fn locales(&self, document: &Document) -> Vec<String> {
        let mut tags: Vec<_> = document.translations.keys().cloned().collect();
        for tag in LOCALES.into_iter().chain(self.locale.as_deref()) {
            if !tags.iter().any(|it| it == tag) {
                tags.push(tag.to_owned());
            }
        }
        tags
    }

    /// Changes a copy of the document into the one to show.
    pub(super) fn apply(&self, Document { settings, root, .. }: &mut Document) {
        if let Some(device) = self.device {
            settings.insert("size".to_owned(), DEVICES[device].1.into());
        }
        if let Some(Value::List(size)) = settings.get_mut("size").filter(|_| self.is_turned) {
            size.reverse();
        }
        // The root's own locale and theme would win over the settings.
        if let Some(tag) = &self.locale {
            settings.insert("locale".to_owned(), tag.clone().into());
            root.properties.remove("locale");
            root.bind.remove("locale");
        }
        if let Some(theme) = self.theme {
            rebase_theme(settings, THEMES[theme].1);
            root.bind.remove("theme");
            if root.properties.contains_key("theme") {
                rebase_theme(&mut root.properties, THEMES[theme].1);
            }
        }
    }
}

/// Has a theme start from another built-in one. It keeps its own changes, such as its accent.
fn rebase_theme(keys: &mut Properties, base: &str) {
    match keys.get_mut("theme") {
        Some(Value::Record(theme)) => theme.insert("base".to_owned(), base.into()),
        _ => keys.insert("theme".to_owned(), base.into()),
    };
}

fn locale_name(tag: String) -> String {
    match tag.parse::<Locale>().map(|locale| locale.direction()) {
        Ok(LayoutDirection::RightToLeft) => format!("{tag}, mirrored"),
        _ => tag,
    }
}
