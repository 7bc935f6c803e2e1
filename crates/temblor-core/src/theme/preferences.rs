/// What the user has asked of the system, as the driver reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    /// Which built-in theme to use, unless the app has set its own.
    pub scheme: ColorScheme,
    /// Whether things may move, unless the app has decided.
    pub motion: Motion,
    /// How many times its usual size text should be, unless the app has set its own theme.
    pub text_scale: f64,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { scheme: ColorScheme::default(), motion: Motion::default(), text_scale: 1.0 }
    }
}

/// One of the built-in looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColorScheme {
    /// Dark on light.
    #[default]
    Light,
    /// Light on dark.
    Dark,
    /// Light on black, with as much contrast as there is.
    HighContrast,
    /// Dark on white, with as much contrast as there is.
    HighContrastLight,
}

/// Whether things may move. Some people are made ill by motion on a screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    /// They may.
    #[default]
    Full,
    /// They may not: they jump to where they are going, and effects give a still cue.
    Reduced,
}
