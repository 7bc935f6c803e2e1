//! Choosing among the system's fonts, where its own choice falls short.

use fontique::{Collection, GenericFamily, Script};
use parley::FontContext;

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
}

/// The first family that can draw all of `text`: one of `preferred`, or else any other. The others
/// are tried in the order of their names, with sans-serif ones first, and emoji fonts for an emoji.
pub(super) fn any_family_with(
    context: &mut FontContext,
    preferred: &[String],
    text: &str,
) -> Option<String> {
    let FontContext { collection, source_cache } = context;
    let mut names: Vec<String> = collection.family_names().map(str::to_owned).collect();
    let emoji: Vec<_> = collection.generic_families(GenericFamily::Emoji).take(1).collect();
    names.sort_by_cached_key(|name| {
        let is_for_emoji =
            text >= "\u{1f000}" && collection.family_id(name).is_some_and(|id| emoji.contains(&id));
        (!is_for_emoji, !name.contains("Sans"), name.clone())
    });
    let mut has_text = |name: &str| {
        let family = collection.family_by_name(name)?;
        let face = family.default_font()?;
        let file = face.load(Some(source_cache))?;
        Some(can_draw_all(file.data(), face.index(), text))
    };
    preferred.iter().chain(&names).find(|name| has_text(name) == Some(true)).cloned()
}
