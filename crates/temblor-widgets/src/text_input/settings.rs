use std::sync::Arc;

use temblor_core::paint::text::TextAlign;

use super::TextInput;

/// How a [`TextInput`] looks and what it allows. Each field has a builder of the same name.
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

impl TextInput {
    /// Shows this while it is empty, in place of the label.
    pub fn placeholder(mut self, placeholder: impl Into<String>) -> Self {
        self.settings.placeholder = Some(placeholder.into());
        self
    }

    /// Lets the user only select and copy.
    pub fn read_only(mut self) -> Self {
        self.settings.read_only = true;
        self
    }

    /// Lets the user enter at most this many graphemes. [`set_text`](Self::set_text) is not limited.
    pub fn max_length(mut self, graphemes: usize) -> Self {
        self.settings.max_length = Some(graphemes);
        self
    }

    /// Makes a multi-line field this many lines high, unless its layout says otherwise. The default is 4.
    pub fn rows(mut self, rows: u16) -> Self {
        self.settings.rows = rows;
        self
    }

    /// Sets where the text sits in its width.
    pub fn text_align(mut self, align: TextAlign) -> Self {
        self.settings.text_align = align;
        self
    }

    /// Sets the font size, in logical pixels.
    pub fn font_size(mut self, size: f64) -> Self {
        self.settings.font_size = Some(size);
        self
    }

    /// Sets the font family, such as `monospace`.
    pub fn font_family(mut self, family: impl Into<Arc<str>>) -> Self {
        self.settings.font_family = Some(family.into());
        self
    }

    /// Its settings.
    pub fn settings(&self) -> &TextInputSettings {
        &self.settings
    }

    /// Its settings, to change.
    pub fn settings_mut(&mut self) -> &mut TextInputSettings {
        self.needs_layout = true;
        &mut self.settings
    }
}
