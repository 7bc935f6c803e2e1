use std::borrow::Cow;

/// The letters of one language on a [`ScreenKeyboard`](super::ScreenKeyboard).
///
/// ```
/// # use temblor::prelude::*;
/// let rows = "q w eé r t y uúü ií oó p\naá s d f g h j k l ñ\nz x c v b n m";
/// let keyboard = ScreenKeyboard::new().with_language(KeyboardLanguage::new("es", "Español", rows));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyboardLanguage {
    tag: Cow<'static, str>,
    name: Cow<'static, str>,
    rows: Cow<'static, str>,
}

const fn language(tag: &'static str, name: &'static str, rows: &'static str) -> KeyboardLanguage {
    KeyboardLanguage {
        tag: Cow::Borrowed(tag),
        name: Cow::Borrowed(name),
        rows: Cow::Borrowed(rows),
    }
}

impl KeyboardLanguage {
    /// English, German, French, Russian and Arabic.
    pub const BUILT_IN: &[Self] = &[
        language(
            "en",
            "English",
            "q w eéèêëē r t yýÿ uúùûüū iíìîïī oóòôöõøœ p
             aáàâäãåæ sßśš d f g h j k lł
             zžźż x cçćč v b nñń m",
        ),
        language(
            "de",
            "Deutsch",
            "q w eéèêë r t z uúùû iíìî oóòôø p ü
             aáàâå sßš d f g h j k l ö ä
             y x cç v b nñ m ß",
        ),
        language(
            "fr",
            "Français",
            "aàâæáä z eéèêë r t yÿ uùûüú iîïí oôœöó p
             q s d f g h j k l m
             w x cç v b nñ '",
        ),
        language(
            "ru",
            "Русский",
            "й ц у к её н г ш щ з х
             ф ы в а п р о л д ж э
             я ч с м и т ьъ б ю",
        ),
        language(
            "ar",
            "العربية",
            "ض ص ث ق فڤ غ ع ه خ ح جچ
             ش س يئى بپ ل اأإآ ت ن م كگ ط
             ذ ءئؤ ر ى ة وؤ ز ظ د",
        ),
    ];

    /// A language with a tag such as `es`, and its own name for itself.
    ///
    /// Each line of `rows` is a row, and spaces part its keys. A key's first character is the one that
    /// it types, and a long press offers the others. Write them in lower case.
    pub fn new(tag: impl Into<String>, name: impl Into<String>, rows: impl Into<String>) -> Self {
        Self { tag: tag.into().into(), name: name.into().into(), rows: rows.into().into() }
    }

    /// Its tag, such as `de`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Its name, which shows on the space bar.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn rows(&self) -> &str {
        &self.rows
    }

    /// Whether it has the letters of an email address.
    pub(super) fn is_latin(&self) -> bool {
        ('a'..='z').all(|letter| self.rows.contains(letter))
    }
}
