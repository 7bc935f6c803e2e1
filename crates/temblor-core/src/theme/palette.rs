use temblor_paint::Color;

use super::Theme;

/// Declares each colour once, for the palette's field, its role and its value in each theme.
macro_rules! palette {
    ($($(#[$doc:meta])* $field:ident, $role:ident: $light:expr, $dark:expr, $contrast:expr, $contrast_light:expr;)+) => {
        /// The colours of a [`Theme`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Palette {
            $($(#[$doc])* pub $field: Color,)+
        }

        /// A colour of the [`Palette`], by name, so that it follows the theme.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ColorRole {
            $($(#[$doc])* $role,)+
        }

        impl Palette {
            pub(super) const LIGHT: Self = Self { $($field: rgba($light),)+ };
            pub(super) const DARK: Self = Self { $($field: rgba($dark),)+ };
            pub(super) const HIGH_CONTRAST: Self = Self { $($field: rgba($contrast),)+ };
            pub(super) const HIGH_CONTRAST_LIGHT: Self = Self { $($field: rgba($contrast_light),)+ };

            /// The colour with this role.
            pub fn get(&self, role: ColorRole) -> Color {
                match role {
                    $(ColorRole::$role => self.$field,)+
                }
            }

            /// Replaces the colour with this role.
            pub fn set(&mut self, role: ColorRole, color: Color) {
                match role {
                    $(ColorRole::$role => self.$field = color,)+
                }
            }
        }

        impl ColorRole {
            /// Every role.
            pub const ALL: &[Self] = &[$(Self::$role,)+];

            /// The name of its field in the [`Palette`].
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$role => stringify!($field),)+
                }
            }
        }
    };
}

const fn rgba(hex: u32) -> Color {
    let [r, g, b, a] = hex.to_be_bytes();
    Color::rgba(r, g, b, a)
}

// Light, dark, high contrast on black, high contrast on white.
palette! {
    /// The window.
    background, Background: 0xf5f5f5ff, 0x141414ff, 0x000000ff, 0xffffffff;
    /// A card, a menu or a dialog.
    surface, Surface: 0xffffffff, 0x1f1f1fff, 0x000000ff, 0xffffffff;
    /// The inside of a text field, a check box or a list.
    field, Field: 0xffffffff, 0x181818ff, 0x000000ff, 0xffffffff;
    /// The face of a button.
    control, Control: 0xfafafaff, 0x2c2c2cff, 0x000000ff, 0xffffffff;
    /// The face of a button, or a row, under the pointer.
    control_hover, ControlHover: 0xedededff, 0x373737ff, 0x2b2b2bff, 0xe4e4e4ff;
    /// The face of a button that is held down.
    control_pressed, ControlPressed: 0xe1e1e1ff, 0x262626ff, 0x424242ff, 0xccccccff;
    /// The empty part of a slider or a progress bar.
    track, Track: 0xdededeff, 0x404040ff, 0x6e6e6eff, 0x8f8f8fff;
    /// A quiet line: a separator, or the edge of a card.
    border, Border: 0xdfdfdfff, 0x363636ff, 0xffffffff, 0x000000ff;
    /// The edge that shows where a field or a check box is.
    outline, Outline: 0x8c8c8cff, 0x707070ff, 0xffffffff, 0x000000ff;
    /// Ordinary text.
    text, Text: 0x181818ff, 0xedededff, 0xffffffff, 0x000000ff;
    /// Hints and placeholders.
    text_muted, TextMuted: 0x5e5e5eff, 0xacacacff, 0xd6d6d6ff, 0x383838ff;
    /// The fill of the main action, and of whatever is on.
    accent, Accent: 0x4a4fd9ff, 0x939bffff, 0xffe14dff, 0x0a2db3ff;
    /// The accent under the pointer.
    accent_hover, AccentHover: 0x3e43c4ff, 0xa7aeffff, 0xffee99ff, 0x07208aff;
    /// The accent held down.
    accent_pressed, AccentPressed: 0x3438a8ff, 0x8089f0ff, 0xe6c200ff, 0x041459ff;
    /// Links and thin marks: the accent, made as dark or light as it must be to be read.
    accent_text, AccentText: 0x4a4fd9ff, 0x9aa1ffff, 0xffe14dff, 0x0a2db3ff;
    /// The line around an accent that is too faint to show its own shape. Otherwise it is transparent.
    accent_edge, AccentEdge: 0x00000000, 0x00000000, 0x00000000, 0x00000000;
    /// Text and marks on the accent.
    on_accent, OnAccent: 0xffffffff, 0x12132bff, 0x000000ff, 0xffffffff;
    /// Behind selected text and rows.
    selection, Selection: 0xe2e5ffff, 0x31356bff, 0x0b3d99ff, 0xc2daffff;
    /// Behind the matches of a search, under ordinary text.
    highlight, Highlight: 0xffe58aff, 0x66500fff, 0x664400ff, 0xffe14dff;
    /// The focus ring.
    focus, Focus: 0x4a4fd9ff, 0xa7aeffff, 0x4de1ffff, 0xa3008fff;
    /// Errors, and actions that destroy.
    danger, Danger: 0xc42639ff, 0xff8791ff, 0xff9494ff, 0xa30014ff;
    /// Something to look at.
    warning, Warning: 0x935a00ff, 0xf2bd5cff, 0xffc266ff, 0x6e4200ff;
    /// Something that went well.
    success, Success: 0x13753fff, 0x62d497ff, 0x6bff9eff, 0x005a26ff;
    /// Text and marks on danger, warning and success.
    on_status, OnStatus: 0xffffffff, 0x141414ff, 0x000000ff, 0xffffffff;
    /// The veil behind a modal dialog.
    scrim, Scrim: 0x00000059, 0x00000099, 0x000000c0, 0x00000099;
}

/// A colour that is either fixed or taken from the theme. Both kinds convert into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThemeColor {
    /// The same in every theme.
    Fixed(Color),
    /// Whatever the theme has in this role.
    Role(ColorRole),
}

impl ThemeColor {
    /// The colour under `theme`.
    pub fn resolve(self, theme: &Theme) -> Color {
        match self {
            Self::Fixed(color) => color,
            Self::Role(role) => theme.colors.get(role),
        }
    }
}

impl From<Color> for ThemeColor {
    fn from(color: Color) -> Self {
        Self::Fixed(color)
    }
}

impl From<ColorRole> for ThemeColor {
    fn from(role: ColorRole) -> Self {
        Self::Role(role)
    }
}
