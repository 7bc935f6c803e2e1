//! The tokens that every widget takes its look from.

mod palette;
mod preferences;

pub use palette::{ColorRole, Palette, ThemeColor};
pub use preferences::{ColorScheme, Motion, Preferences};
use temblor_paint::text::TextStyle;
use temblor_paint::{Color, Shadow};

/// Colours, text and measurements. Start from a built-in theme and change what you like.
///
/// ```
/// # use temblor_core::{Theme, Ui, paint::Color};
/// let mut theme = Theme::dark();
/// theme.colors.accent = Color::hex(0xf9a826);
/// Ui::new().set_theme(theme);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// The colours.
    pub colors: Palette,
    /// The style of ordinary text.
    pub text: TextStyle,
    /// The steps of the spacing scale.
    pub spacing: Spacing,
    /// The height of a button, a field or a row.
    pub control_height: f64,
    /// The corner radius of a control.
    pub radius: f64,
    /// The corner radius of a card or a dialog.
    pub card_radius: f64,
    /// The width of an outline.
    pub border_width: f64,
    /// The width of the ring around the focused widget.
    pub focus_ring_width: f64,
    /// How much of a disabled widget shows.
    pub disabled_opacity: f64,
    /// The shadow under a card.
    pub card_shadow: Shadow,
    /// The shadow under a menu or a dialog.
    pub overlay_shadow: Shadow,
}

/// The spacing scale, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spacing {
    /// Between things that are nearly one.
    pub tiny: f64,
    /// Between an icon and its text.
    pub small: f64,
    /// Between controls, and inside one.
    pub medium: f64,
    /// Between groups, and inside a card.
    pub large: f64,
    /// Around a page.
    pub huge: f64,
}

impl Theme {
    /// Dark text on light surfaces.
    pub fn light() -> Self {
        let shade = Color::hex(0x161a2e);
        Self {
            colors: Palette::LIGHT,
            text: TextStyle::default(),
            spacing: Spacing { tiny: 4.0, small: 8.0, medium: 12.0, large: 16.0, huge: 24.0 },
            control_height: 32.0,
            radius: 6.0,
            card_radius: 12.0,
            border_width: 1.0,
            focus_ring_width: 2.0,
            disabled_opacity: 0.45,
            card_shadow: Shadow::new((0.0, 2.0), 8.0, shade.with_alpha(0.08)),
            overlay_shadow: Shadow::new((0.0, 6.0), 18.0, shade.with_alpha(0.2)),
        }
    }

    /// Light text on dark surfaces.
    pub fn dark() -> Self {
        Self {
            colors: Palette::DARK,
            card_shadow: Shadow::new((0.0, 2.0), 8.0, Color::BLACK.with_alpha(0.3)),
            overlay_shadow: Shadow::new((0.0, 6.0), 18.0, Color::BLACK.with_alpha(0.55)),
            ..Self::light()
        }
    }

    /// White and yellow on black, with strong outlines and no shadows.
    pub fn high_contrast() -> Self {
        Self {
            colors: Palette::HIGH_CONTRAST,
            border_width: 2.0,
            focus_ring_width: 3.0,
            disabled_opacity: 0.55,
            card_shadow: Shadow::default(),
            overlay_shadow: Shadow::default(),
            ..Self::light()
        }
    }

    /// Black and deep blue on white, with strong outlines and no shadows.
    pub fn high_contrast_light() -> Self {
        Self { colors: Palette::HIGH_CONTRAST_LIGHT, ..Self::high_contrast() }
    }

    /// Whether the two differ at most in their colours and shadows, so that everything keeps its size.
    pub(crate) fn measures_as(&self, other: &Self) -> bool {
        let Self { colors, card_shadow, overlay_shadow, .. } = *other;
        Self { colors, card_shadow, overlay_shadow, ..self.clone() } == *other
    }

    /// The built-in theme for a scheme.
    pub fn for_scheme(scheme: ColorScheme) -> Self {
        match scheme {
            ColorScheme::Light => Self::light(),
            ColorScheme::Dark => Self::dark(),
            ColorScheme::HighContrast => Self::high_contrast(),
            ColorScheme::HighContrastLight => Self::high_contrast_light(),
        }
    }
}
