use std::sync::Arc;

use temblor_core::Part;
use temblor_core::paint::Insets;
use temblor_core::paint::text::TextAlign;

use super::editor::CodeFormat;
use crate::{Icon, KeyboardKind, part};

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
    extras: Option<Box<Extras>>,
}

/// A button at the end of a [`TextInput`](super::TextInput).
#[derive(Clone, Debug, PartialEq)]
pub struct FieldButton {
    /// What screen readers call it.
    pub label: String,
    /// What it shows.
    pub icon: Icon,
}

impl FieldButton {
    /// A button that shows `icon`. The label is for screen readers.
    pub fn new(label: impl Into<String>, icon: Icon) -> Self {
        Self { label: label.into(), icon }
    }
}

/// The settings that most fields do without.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Extras {
    pub(crate) icon: Option<Icon>,
    pub(crate) button: Option<FieldButton>,
    pub(crate) clearable: bool,
    pub(crate) is_search: bool,
    pub(crate) keyboard: KeyboardKind,
    /// Whether it is among chips, in a box that is not its own.
    pub(crate) is_among_chips: bool,
    /// Whether a form field shows its label, which then does not stand in for a placeholder.
    pub(crate) is_labelled: bool,
    /// Whether that form field shows an error.
    pub(crate) is_marked_invalid: bool,
    /// How it is laid out, if it is the text of a code view.
    pub(crate) code: Option<CodeFormat>,
    /// The room that a code view keeps inside the box.
    pub(crate) reserved: Insets,
}

const NO_EXTRAS: &Extras = &Extras {
    icon: None,
    button: None,
    clearable: false,
    is_search: false,
    keyboard: KeyboardKind::Text,
    is_among_chips: false,
    is_labelled: false,
    is_marked_invalid: false,
    code: None,
    reserved: Insets::ZERO,
};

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
            extras: None,
        }
    }

    pub(super) fn extras(&self) -> &Extras {
        self.extras.as_deref().unwrap_or(NO_EXTRAS)
    }

    pub(super) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_with(|| Box::new(NO_EXTRAS.clone()))
    }

    /// The part that is its box.
    pub(super) fn part(&self) -> Part {
        match self.extras() {
            Extras { code: Some(_), .. } => part::CODE_VIEW,
            Extras { is_among_chips: true, .. } => part::CHIP_ENTRY,
            _ => part::FIELD,
        }
    }

    /// Whether its own box shows the error of a form field.
    pub(super) fn is_marked_invalid(&self) -> bool {
        self.extras().is_marked_invalid && !self.extras().is_among_chips
    }

    /// What shows while the field is empty.
    pub(super) fn hint(&self) -> &str {
        let label = if self.extras().is_labelled { "" } else { &self.label };
        self.placeholder.as_deref().unwrap_or(label)
    }
}
