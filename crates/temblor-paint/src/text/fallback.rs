//! Choosing among the system's fonts, where its own choice falls short.

use fontique::{Collection, GenericFamily, Script};
use parley::FontContext;
use rustc_hash::FxHashMap;

use super::FontData;
use super::drawable::can_draw_all;

/// Scripts by their ISO 15924 tag, and their name in Noto's families.
const SCRIPTS: [(&[u8; 4], &str); 18] = [
    (b"Arab", "Arabic"),
    (b"Armn", "Armenian"),
    (b"Beng", "Bengali"),
    (b"Deva", "Devanagari"),
    (b"Ethi", "Ethiopic"),
    (b"Geor", "Georgian"),
    (b"Gujr", "Gujarati"),
    (b"Guru", "Gurmukhi"),
    (b"Hebr", "Hebrew"),
    (b"Khmr", "Khmer"),
    (b"Knda", "Kannada"),
    (b"Laoo", "Lao"),
    (b"Mlym", "Malayalam"),
    (b"Mymr", "Myanmar"),
    (b"Sinh", "Sinhala"),
    (b"Taml", "Tamil"),
    (b"Telu", "Telugu"),
    (b"Thai", "Thai"),
];

/// Prefers Noto's families where they are installed. Fontconfig takes any font that has
/// the letters, which for Hebrew can be Rashi script.
pub(super) fn prefer_noto_sans(collection: &mut Collection) {
    for (tag, name) in SCRIPTS {
        if let Some(family) = collection.family_id(&format!("Noto Sans {name}")) {
            collection.set_fallbacks(Script::from_bytes(*tag), std::iter::once(family));
        }
    }
    // Fontconfig chooses among these families by the machine's locale. Each has the forms of all
    // the others, so one is enough, and the text's own language decides.
    if let Some(family) = collection.family_id("Noto Sans CJK JP") {
        for tag in [b"Bopo", b"Hang", b"Hani", b"Hira", b"Kana"] {
            collection.set_fallbacks(Script::from_bytes(*tag), std::iter::once(family));
        }
    }
}

/// Finds families for what the system's choice by script lacks, such as arrows and ticks.
#[derive(Default)]
pub(super) struct LastResorts {
    /// The system's family for emoji, and then every family in the order that they are tried.
    order: Option<(Option<String>, Vec<String>)>,
    /// The default faces of the families that have been tried. Looking one up by name is slow.
    faces: FxHashMap<String, Option<FontData>>,
    found: FxHashMap<char, Option<String>>,
}

impl LastResorts {
    /// As [`family_with_all`](Self::family_with_all), for one character.
    pub(super) fn family_with(
        &mut self,
        context: &mut FontContext,
        preferred: &[String],
        character: char,
    ) -> Option<String> {
        if !self.found.contains_key(&character) {
            let family = self.family_with_all(context, preferred, &character.to_string());
            self.found.insert(character, family);
        }
        self.found[&character].clone()
    }

    /// The first family that can draw all of `text`: one of `preferred`, the emoji font for an
    /// emoji, or else any other.
    pub(super) fn family_with_all(
        &mut self,
        context: &mut FontContext,
        preferred: &[String],
        text: &str,
    ) -> Option<String> {
        let (emoji, others) =
            self.order.get_or_insert_with(|| search_order(&mut context.collection));
        let emoji = emoji.as_ref().filter(|_| text >= "\u{1f000}");
        let has_text = |name: &&String| {
            if !self.faces.contains_key(*name) {
                self.faces.insert((*name).clone(), default_face(context, name));
            }
            self.faces[*name]
                .as_ref()
                .is_some_and(|it| can_draw_all(it.data.data(), it.index, text))
        };
        preferred.iter().chain(emoji).chain(&*others).find(has_text).cloned()
    }
}

/// Sans-serif families come first. Among them, the general ones and those for symbols come before the
/// many for single scripts, each of which would have to be opened in vain.
fn search_order(collection: &mut Collection) -> (Option<String>, Vec<String>) {
    let mut names: Vec<String> = collection.family_names().map(str::to_owned).collect();
    names.sort_by_cached_key(|name| {
        let is_general = name.ends_with("Sans") || name.contains("Symbol") || name.contains("Math");
        (!name.contains("Sans"), !is_general, name.clone())
    });
    let emoji = collection.generic_families(GenericFamily::Emoji).next();
    (emoji.and_then(|id| collection.family_name(id).map(str::to_owned)), names)
}

fn default_face(context: &mut FontContext, family: &str) -> Option<FontData> {
    let family = context.collection.family_by_name(family)?;
    let face = family.default_font()?;
    Some(FontData::new(face.load(Some(&mut context.source_cache))?, face.index()))
}
