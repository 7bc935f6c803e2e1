use std::sync::Arc;

use temblor_core::paint::text::TextAlign;

/// How a [`TextInput`](super::TextInput) looks and what it allows. Each field is one of its properties.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextInputSettings {
    /// Its name for screen readers and tests.
    pub label: String,
    /// What shows while it is empty. `None` shows the label.
    pub placeholder: Option<String>,
    /// Whether the user can only select and copy.
    pub read_only: bool,
    /// The most graphemes that the user can enter.
    pub max_length: Option<usize>,
    /// How many lines high a multi-line field would like to be.
    pub rows: u16,
    /// Where the text sits in its width.
    pub text_align: TextAlign,
    /// The font size in logical pixels, in place of the theme's.
    pub font_size: Option<f64>,
    /// The font family, in place of the theme's.
    pub font_family: Option<Arc<str>>,
}

impl TextInputSettings {
    pub(super) fn new(label: String) -> Self {
        Self {
            label,
            placeholder: None,
            read_only: false,
            max_length: None,
            rows: 4,
            text_align: TextAlign::Start,
            font_size: None,
            font_family: None,
        }
    }
}
