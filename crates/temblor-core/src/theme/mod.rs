//! The tokens that every widget takes its look from.

mod accent;
mod localization;
mod palette;
mod preferences;
mod skin;

use std::time::Duration;

pub(crate) use localization::Localization;
pub use palette::{ColorRole, Palette, ThemeColor};
pub use preferences::{ColorScheme, Motion, Preferences};
pub use skin::{
    Appearance, Fill, Look, Part, PartPainter, PartState, Skin, SlicedImage, TextOutline,
    TextShadow,
};
pub(crate) use skin::{AppearanceCache, Grain, NodeSkin};
use temblor_paint::text::TextStyle;
use temblor_paint::{Color, Shadow};

/// Colours, text and measurements. Start from a built-in theme and change what you like.
///
/// ```
/// # use temblor_core::{Density, Theme, Ui, paint::Color};
/// let mut theme = Theme::dark().with_accent(Color::hex(0xf9a826)).with_density(Density::Compact);
/// theme.radius = 2.0;
/// Ui::new().set_theme(theme);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    /// The colours. A new accent brings the colours that go with it, once the theme is put to use.
    pub colors: Palette,
    /// The style of ordinary text.
    pub text: TextStyle,
    /// TrueType or OpenType files that it brings with it, as from `include_bytes!`. Setting the theme
    /// loads them, and panics if one is anything else.
    pub fonts: &'static [&'static [u8]],
    /// The steps of the spacing scale.
    pub spacing: Spacing,
    /// The height of a button, a field or a row.
    pub control_height: f64,
    /// The side of a check box, which radio buttons, switches and sliders' thumbs go by.
    pub mark_size: f64,
    /// The least height of a check box, a switch or a slider, with the room around its mark.
    pub least_target: f64,
    /// The side of an icon beside text.
    pub icon_size: f64,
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
    /// How long a look takes to change under the pointer, and a menu or a dialog to fade.
    pub transition_time: Duration,
    /// Looks for the parts of widgets, in place of those that follow from the fields above.
    pub skin: Skin,
    given: GivenColors,
    /// The classes and skins of the node that this copy was made for.
    node_skins: Vec<NodeSkin>,
    /// Whether the left and right sides of every part change places, for the widget that has this copy.
    swaps_sides: bool,
}

/// Which colours the app has chosen, so that deriving the others leaves them alone.
#[derive(Clone, Copy, Debug, PartialEq)]
struct GivenColors {
    /// One bit for each [`ColorRole`].
    roles: u32,
    /// The palette as it was after the last derivation. A field that differs has been assigned since.
    settled: Palette,
}

impl GivenColors {
    fn none(settled: Palette) -> Self {
        Self { roles: 0, settled }
    }

    fn add(&mut self, role: ColorRole) {
        self.roles |= 1 << role as u32;
    }

    fn has(&self, role: ColorRole) -> bool {
        self.roles & 1 << role as u32 != 0
    }
}

/// How closely controls are packed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Density {
    /// For tools that show a lot at once. Controls are 26 pixels high.
    Compact,
    /// For a mouse. Controls are 32 pixels high.
    #[default]
    Regular,
    /// For fingers. Controls are 44 pixels high.
    Touch,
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
        let shade = Color::BLACK;
        Self {
            colors: Palette::LIGHT,
            given: GivenColors::none(Palette::LIGHT),
            text: TextStyle::default(),
            fonts: &[],
            spacing: Spacing { tiny: 4.0, small: 8.0, medium: 12.0, large: 16.0, huge: 24.0 },
            control_height: 32.0,
            mark_size: 18.0,
            least_target: 24.0,
            icon_size: 16.0,
            transition_time: Duration::from_millis(120),
            skin: Skin::new(),
            node_skins: Vec::new(),
            swaps_sides: false,
            radius: 6.0,
            card_radius: 12.0,
            border_width: 1.0,
            focus_ring_width: 2.0,
            disabled_opacity: 0.45,
            card_shadow: Shadow::new((0.0, 1.0), 3.0, shade.with_alpha(0.07)),
            overlay_shadow: Shadow::new((0.0, 6.0), 18.0, shade.with_alpha(0.16)),
        }
    }

    /// Light text on dark surfaces.
    pub fn dark() -> Self {
        Self {
            colors: Palette::DARK,
            given: GivenColors::none(Palette::DARK),
            card_shadow: Shadow::new((0.0, 1.0), 3.0, Color::BLACK.with_alpha(0.4)),
            overlay_shadow: Shadow::new((0.0, 6.0), 18.0, Color::BLACK.with_alpha(0.55)),
            ..Self::light()
        }
    }

    /// White and yellow on black, with strong outlines and no shadows.
    pub fn high_contrast() -> Self {
        Self {
            colors: Palette::HIGH_CONTRAST,
            given: GivenColors::none(Palette::HIGH_CONTRAST),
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
        let colors = Palette::HIGH_CONTRAST_LIGHT;
        Self { colors, given: GivenColors::none(colors), ..Self::high_contrast() }
    }

    /// With this accent, and with states, a focus ring, a selection and text that go with it.
    ///
    /// They meet WCAG AA whatever the accent is. Colours that you have set yourself stay as they are.
    #[must_use]
    pub fn with_accent(self, accent: Color) -> Self {
        self.with_color(ColorRole::Accent, accent)
    }

    /// With a colour that stays as it is given, whatever the accent is or becomes.
    #[must_use]
    pub fn with_color(mut self, role: ColorRole, color: Color) -> Self {
        self.colors.set(role, color);
        self.given.add(role);
        self.derive_colors();
        self
    }

    /// With the heights and the spacing of a density, for text of the theme's size.
    #[must_use]
    pub fn with_density(self, density: Density) -> Self {
        let (around_text, mark, least_target, [tiny, small, medium, large, huge]) = match density {
            Density::Compact => (6.0, 16.0, 20.0, [2.0, 6.0, 8.0, 12.0, 16.0]),
            Density::Regular => (12.0, 18.0, 24.0, [4.0, 8.0, 12.0, 16.0, 24.0]),
            Density::Touch => (24.0, 24.0, 44.0, [4.0, 10.0, 16.0, 20.0, 28.0]),
        };
        Self {
            control_height: self.text.line_pitch().round() + around_text,
            mark_size: (mark * self.text.size / TextStyle::default().size).round(),
            least_target,
            spacing: Spacing { tiny, small, medium, large, huge },
            ..self
        }
    }

    /// With text that is `scale` times as large, from 0.5 to 4, and controls that have grown to hold it.
    #[must_use]
    pub fn with_text_scale(mut self, scale: f64) -> Self {
        let scale = if scale.is_nan() { 1.0 } else { scale.clamp(0.5, 4.0) };
        let pitch = self.text.line_pitch().round();
        self.text.size *= scale;
        self.control_height += self.text.line_pitch().round() - pitch;
        self.mark_size = (self.mark_size * scale).round();
        self.icon_size = (self.icon_size * scale).round();
        self
    }

    /// The theme as the tree uses it, with the colours that follow from those that were assigned.
    pub(crate) fn settled(mut self) -> Self {
        self.node_skins.clear();
        (self.swaps_sides, self.text.right_to_left) = (false, false);
        if self.colors != self.given.settled {
            self.derive_colors();
        }
        self
    }

    fn derive_colors(&mut self) {
        let (chosen, roles) = (self.colors, ColorRole::ALL.iter().copied());
        for role in roles.clone() {
            if chosen.get(role) != self.given.settled.get(role) {
                self.given.add(role);
            }
        }
        let given = self.given;
        if given.has(ColorRole::Accent) {
            accent::derive(&mut self.colors, |colors| {
                let kept = roles.clone().filter(|&role| given.has(role));
                kept.for_each(|role| colors.set(role, chosen.get(role)));
            });
        }
        if given.has(ColorRole::OnAccent) && !given.has(ColorRole::OnStatus) {
            self.colors.on_status = chosen.on_accent;
        }
        self.given.settled = self.colors;
    }

    /// Whether the two differ only in how things are painted, so that everything keeps its size.
    pub(crate) fn measures_as(&self, other: &Self) -> bool {
        let Self { colors, given, card_shadow, overlay_shadow, transition_time, .. } = *other;
        let skin = other.skin.clone();
        self.skin.measures_as(&skin)
            && Self {
                colors,
                given,
                card_shadow,
                overlay_shadow,
                transition_time,
                skin,
                ..self.clone()
            } == *other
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
