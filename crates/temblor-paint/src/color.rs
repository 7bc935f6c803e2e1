use std::fmt;
use std::str::FromStr;

/// An sRGB colour with straight (not premultiplied) alpha.
///
/// ```
/// # use temblor_paint::Color;
/// assert_eq!("#1e1e2e".parse(), Ok(Color::hex(0x1e1e2e)));
/// assert_eq!(Color::WHITE.with_alpha(0.5).to_string(), "#ffffff80");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible.
    pub a: u8,
}

impl Color {
    /// Nothing at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::rgba(r, g, b, 255)
    }

    /// A colour with an opacity.
    #[inline]
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// The same colour with its opacity multiplied by `factor`, from 0 to 1.
    #[inline]
    #[must_use]
    pub const fn with_alpha(self, factor: f64) -> Self {
        Self { a: (self.a as f64 * factor + 0.5) as u8, ..self }
    }

    /// The colour `fraction` of the way to `other`. A transparent end lends no hue of its own.
    #[must_use]
    pub fn mix(self, other: Self, fraction: f64) -> Self {
        let fraction = fraction.clamp(0.0, 1.0);
        let weights = (f64::from(self.a) * (1.0 - fraction), f64::from(other.a) * fraction);
        let alpha = weights.0 + weights.1;
        let channel = |from: u8, to: u8| {
            ((f64::from(from) * weights.0 + f64::from(to) * weights.1) / alpha).round() as u8
        };
        let (r, g) = (channel(self.r, other.r), channel(self.g, other.g));
        Self::rgba(r, g, channel(self.b, other.b), alpha.round() as u8)
    }

    /// The WCAG contrast ratio of two opaque colours, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let (one, two) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(two) / one.min(two)
    }

    fn luminance(self) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(self.r) + 0.7152 * linear(self.g) + 0.0722 * linear(self.b)
    }

    /// As a pixel: premultiplied `0xAARRGGBB`.
    #[inline]
    pub fn to_pixel(self) -> u32 {
        // This divides two channels by 255 at once and rounds them, in a form that loops can vectorise.
        let scaled = |pair: u32| {
            let product = pair * u32::from(self.a) + 0x0080_0080;
            (product + (product >> 8 & 0x00ff_00ff)) >> 8 & 0x00ff_00ff
        };
        let (red_blue, alpha_green) = ([0, self.r, 0, self.b], [0, 255, 0, self.g]);
        scaled(u32::from_be_bytes(alpha_green)) << 8 | scaled(u32::from_be_bytes(red_blue))
    }

    /// The colour of a premultiplied `0xAARRGGBB` pixel.
    #[inline]
    pub fn from_pixel(pixel: u32) -> Self {
        let [a, r, g, b] = pixel.to_be_bytes();
        let alpha = u32::from(a).max(1);
        let straight =
            |channel: u8| ((u32::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8;
        Self::rgba(straight(r), straight(g), straight(b), a)
    }
}

/// Text that is not a colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a colour; write #rgb, #rgba, #rrggbb or #rrggbbaa")]
pub struct ParseColorError(String);

impl FromStr for Color {
    type Err = ParseColorError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digit = |symbol: char| symbol.to_digit(16).map(|value| value as u8);
        let digits: Option<Vec<u8>> =
            text.strip_prefix('#').and_then(|hex| hex.chars().map(digit).collect());
        let channels: Vec<u8> = match digits.as_deref() {
            Some(short) if matches!(short.len(), 3 | 4) => short.iter().map(|d| d * 17).collect(),
            Some(long) if matches!(long.len(), 6 | 8) => {
                long.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect()
            }
            _ => return Err(ParseColorError(text.to_owned())),
        };
        Ok(Self::rgba(channels[0], channels[1], channels[2], *channels.get(3).unwrap_or(&255)))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)?;
        if self.a < 255 { write!(f, "{:02x}", self.a) } else { Ok(()) }
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
