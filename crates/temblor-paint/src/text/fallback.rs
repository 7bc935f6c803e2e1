//! Choosing among the system's fonts, where its own choice falls short.

use fontique::{Collection, Script};
use parley::FontContext;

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

/// Prefers the bundled font's siblings where they are installed. Fontconfig takes any font that has
/// the letters, which for Hebrew can be Rashi script.
pub(super) fn prefer_noto_sans(collection: &mut Collection) {
    for (tag, name) in SCRIPTS {
        if let Some(family) = collection.family_id(&format!("Noto Sans {name}")) {
            collection.set_fallbacks(Script::from_bytes(*tag), std::iter::once(family));
        }
    }
}

/// The first family that has `character`, in the order of their names and with sans-serif ones first.
pub(super) fn any_family_with(context: &mut FontContext, character: char) -> Option<String> {
    let FontContext { collection, source_cache } = context;
    let mut names: Vec<String> = collection.family_names().map(str::to_owned).collect();
    names.sort_by_cached_key(|name| (!name.contains("Sans"), name.clone()));
    names.into_iter().find(|name| {
        let glyph = collection.family_by_name(name).and_then(|family| {
            let face = family.default_font()?;
            let file = face.load(Some(source_cache))?;
            face.charmap_index().charmap(file.data())?.map(character)
        });
        glyph.is_some_and(|id| id != 0)
    })
}
