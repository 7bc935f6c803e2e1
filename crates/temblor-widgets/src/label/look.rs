use std::sync::Arc;

use temblor_core::paint::text::{FontWeight, TextAlign};
use temblor_core::{ColorRole, ThemeColor};

/// How a [`Label`](crate::Label) looks. Each field has a builder of the same name, and `None` follows the theme.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LabelLook {
    /// The colour of the text.
    pub color: ThemeColor,
    /// The font family.
    pub font_family: Option<Arc<str>>,
    /// The font size in logical pixels.
    pub font_size: Option<f64>,
    /// The font weight.
    pub weight: Option<FontWeight>,
    /// Whether the text slants.
    pub italic: bool,
    /// The distance between baselines, as a multiple of the font size.
    pub line_height: Option<f64>,
    /// Where lines sit in the label's width.
    pub text_align: TextAlign,
    /// The most lines to show before an ellipsis. `None` shows them all.
    pub max_lines: Option<usize>,
    /// The level of heading that it is, from 1.
    pub heading: Option<u8>,
    /// Whether it is small print.
    pub small: bool,
    /// Whether all digits are equally wide.
    pub tabular: bool,
}

impl Default for LabelLook {
    fn default() -> Self {
        Self {
            color: ColorRole::Text.into(),
            font_family: None,
            font_size: None,
            weight: None,
            italic: false,
            line_height: None,
            text_align: TextAlign::Start,
            max_lines: None,
            heading: None,
            small: false,
            tabular: false,
        }
    }
}
