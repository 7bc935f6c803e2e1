use std::sync::{Arc, LazyLock};

/// The font, size and line height of a piece of text.
///
/// ```
/// # use temblor_paint::text::TextStyle;
/// let heading = TextStyle::new(20.0).bold().line_height(1.2);
/// assert_eq!(heading.line_pitch(), 24.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct TextStyle {
    /// A loaded or installed family, or a CSS generic one such as `monospace`. `None` is the bundled Inter.
    pub family: Option<Arc<str>>,
    /// The font size in logical pixels.
    pub size: f64,
    /// How thick the strokes are.
    pub weight: FontWeight,
    /// Whether the letters slant.
    pub italic: bool,
    /// Whether all digits are equally wide, so that numbers line up and a counter holds still.
    pub tabular: bool,
    /// The distance between baselines, as a multiple of the size.
    pub line_height: f64,
    /// Whose forms Han characters have. `None` leaves that to the font.
    pub han_forms: Option<HanForms>,
    /// Whether every line starts at the right. Otherwise only those of a right-to-left script do.
    pub right_to_left: bool,
}

impl Default for TextStyle {
    fn default() -> Self {
        Self::new(14.0)
    }
}

impl TextStyle {
    /// Upright, regular text of `size` logical pixels in the bundled font.
    pub const fn new(size: f64) -> Self {
        Self {
            family: None,
            size,
            weight: FontWeight::NORMAL,
            italic: false,
            tabular: false,
            line_height: 1.4,
            han_forms: None,
            right_to_left: false,
        }
    }

    /// In another family.
    #[must_use]
    pub fn family(self, family: impl Into<Arc<str>>) -> Self {
        Self { family: Some(family.into()), ..self }
    }

    /// At another size.
    #[must_use]
    pub fn size(self, size: f64) -> Self {
        Self { size, ..self }
    }

    /// In another weight.
    #[must_use]
    pub fn weight(self, weight: FontWeight) -> Self {
        Self { weight, ..self }
    }

    /// In [`FontWeight::BOLD`].
    #[must_use]
    pub fn bold(self) -> Self {
        self.weight(FontWeight::BOLD)
    }

    /// Slanted.
    #[must_use]
    pub fn italic(self) -> Self {
        Self { italic: true, ..self }
    }

    /// With digits that are all equally wide.
    #[must_use]
    pub fn tabular(self) -> Self {
        Self { tabular: true, ..self }
    }

    /// In the bundled monospace font.
    #[must_use]
    pub fn monospace(self) -> Self {
        static NAME: LazyLock<Arc<str>> = LazyLock::new(|| "monospace".into());
        self.family(Arc::clone(&NAME))
    }

    /// With baselines `multiple` times the size apart.
    #[must_use]
    pub fn line_height(self, multiple: f64) -> Self {
        Self { line_height: multiple, ..self }
    }

    /// The height of one line in logical pixels.
    pub fn line_pitch(&self) -> f64 {
        f64::from(usable_size(self.size) * self.usable_line_height())
    }

    pub(super) fn usable_line_height(&self) -> f32 {
        within(self.line_height, 0.1, 100.0)
    }
}

/// A font size that the shaper can work with.
pub(super) fn usable_size(size: f64) -> f32 {
    within(size, 0.01, 16384.0)
}

fn within(value: f64, least: f32, most: f32) -> f32 {
    if value.is_nan() { least } else { (value as f32).clamp(least, most) }
}

/// The thickness of a font's strokes, from 1 to 1000 as in CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FontWeight(pub u16);

impl FontWeight {
    /// 300.
    pub const LIGHT: Self = Self(300);
    /// 400.
    pub const NORMAL: Self = Self(400);
    /// 500.
    pub const MEDIUM: Self = Self(500);
    /// 600.
    pub const SEMI_BOLD: Self = Self(600);
    /// 700.
    pub const BOLD: Self = Self(700);
    /// 900.
    pub const BLACK: Self = Self(900);
}

impl Default for FontWeight {
    fn default() -> Self {
        Self::NORMAL
    }
}

/// A tradition of writing Han characters, many of which have another shape in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HanForms {
    /// Mainland China's and Singapore's.
    Simplified,
    /// Taiwan's.
    Traditional,
    /// Hong Kong's and Macao's.
    HongKong,
    /// Japan's.
    Japanese,
    /// Korea's.
    Korean,
}

impl HanForms {
    pub(super) fn language(self) -> Option<parley::Language> {
        let tag = match self {
            Self::Simplified => "zh-CN",
            Self::Traditional => "zh-TW",
            Self::HongKong => "zh-HK",
            Self::Japanese => "ja",
            Self::Korean => "ko",
        };
        tag.parse().ok()
    }
}

/// Where lines sit in a box that is wider than they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TextAlign {
    /// Where reading starts: left for English, right for Arabic.
    #[default]
    Start,
    /// In the middle.
    Center,
    /// Where reading ends.
    End,
}

/// A [`TextAlign`], and whether the style has every line start at the right.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Alignment {
    align: TextAlign,
    starts_right: bool,
}

impl Alignment {
    pub(super) fn new(align: TextAlign, style: &TextStyle) -> Self {
        Self { align, starts_right: style.right_to_left }
    }

    /// Where a line's left edge goes. The spaces at its end hang out of `room`.
    pub(super) fn left_of(self, line: &parley::LineMetrics, room: f32, right_to_left: bool) -> f32 {
        let free = (room - line.advance + line.hanging_advance).max(0.0);
        free * self.left_share(right_to_left)
            - if right_to_left { line.hanging_advance } else { 0.0 }
    }

    /// The part of a line's free space that goes to its left.
    pub(super) fn left_share(self, right_to_left: bool) -> f32 {
        match (self.align, right_to_left || self.starts_right) {
            (TextAlign::Center, _) => 0.5,
            (TextAlign::Start, false) | (TextAlign::End, true) => 0.0,
            (TextAlign::Start, true) | (TextAlign::End, false) => 1.0,
        }
    }
}
