use std::sync::Arc;

use temblor_paint::{Brush, Color, Gradient, Rect, Vec2};

use crate::theme::{ColorRole, Theme, ThemeColor};

/// A colour, or a gradient that is stretched over whatever it fills. Any colour converts into it.
#[derive(Clone, Debug, PartialEq)]
pub enum Fill<C = ThemeColor> {
    /// One colour.
    Solid(C),
    /// Colours that are blended along a line.
    Gradient {
        /// The way that it runs, as in CSS: 0 is upwards, 90 to the right and 180 downwards.
        degrees: f64,
        /// Each colour with its position, from 0 to 1 and in order.
        stops: Arc<[(f64, C)]>,
    },
}

impl Fill {
    /// A gradient that runs this way, through colours that are evenly spaced.
    pub fn gradient<C: Into<ThemeColor>>(
        degrees: f64,
        colors: impl IntoIterator<Item = C>,
    ) -> Self {
        let colors: Vec<ThemeColor> = colors.into_iter().map(Into::into).collect();
        let last = colors.len().saturating_sub(1).max(1) as f64;
        let stops = colors.into_iter().enumerate().map(|(index, it)| (index as f64 / last, it));
        Self::Gradient { degrees, stops: stops.collect() }
    }

    /// A gradient from the top down.
    pub fn vertical(top: impl Into<ThemeColor>, bottom: impl Into<ThemeColor>) -> Self {
        Self::gradient(180.0, [top.into(), bottom.into()])
    }

    /// With its colours as they are under `theme`.
    #[inline]
    pub fn resolve(&self, theme: &Theme) -> Fill<Color> {
        match self {
            Self::Solid(color) => Fill::Solid(color.resolve(theme)),
            Self::Gradient { degrees, stops } => Fill::Gradient {
                degrees: if degrees.is_finite() { *degrees } else { 0.0 },
                stops: stops.iter().map(|&(at, color)| (at, color.resolve(theme))).collect(),
            },
        }
    }
}

impl Fill<Color> {
    /// Nothing at all.
    pub const NONE: Self = Self::Solid(Color::TRANSPARENT);

    /// Whether it leaves any ink.
    #[inline]
    pub fn is_visible(&self) -> bool {
        match self {
            Self::Solid(color) => color.a > 0,
            Self::Gradient { stops, .. } => stops.iter().any(|(_, color)| color.a > 0),
        }
    }

    /// The brush that paints it over `rect`, with the ends of a gradient in opposite corners.
    #[inline]
    pub fn brush(&self, rect: Rect) -> Brush {
        match self {
            Self::Solid(color) => Brush::Solid(*color),
            Self::Gradient { degrees, stops } => {
                let (sin, cos) = degrees.to_radians().sin_cos();
                // Rounding leaves an upright gradient exactly upright, which is quicker to draw.
                let way = (Vec2::new(sin, -cos) * 1e9).round() / 1e9;
                let half = way * (rect.width() * way.x.abs() + rect.height() * way.y.abs()) / 2.0;
                let line = Gradient::linear(rect.center() - half, rect.center() + half);
                stops.iter().fold(line, |line, &(at, color)| line.stop(at, color)).into()
            }
        }
    }

    /// The fill `fraction` of the way to `other`.
    #[must_use]
    pub fn mix(&self, other: &Self, fraction: f64) -> Self {
        let degrees = match (self, other) {
            (Self::Solid(from), Self::Solid(to)) => return Self::Solid(from.mix(*to, fraction)),
            (Self::Gradient { degrees: from, .. }, Self::Gradient { degrees: to, .. }) => {
                from + (to - from) * fraction
            }
            (Self::Gradient { degrees, .. }, _) | (_, Self::Gradient { degrees, .. }) => *degrees,
        };
        let mut positions: Vec<f64> = self.positions().chain(other.positions()).collect();
        positions.sort_by(f64::total_cmp);
        positions.dedup();
        let stop = |at| (at, self.color_at(at).mix(other.color_at(at), fraction));
        Self::Gradient { degrees, stops: positions.into_iter().map(stop).collect() }
    }

    fn stops(&self) -> &[(f64, Color)] {
        match self {
            Self::Solid(_) => &[],
            Self::Gradient { stops, .. } => stops,
        }
    }

    fn positions(&self) -> impl Iterator<Item = f64> {
        self.stops().iter().map(|stop| stop.0)
    }

    fn color_at(&self, at: f64) -> Color {
        if let Self::Solid(color) = self {
            return *color;
        }
        let (before, after) = self.stops().split_at(self.stops().partition_point(|it| it.0 <= at));
        match (before.last(), after.first()) {
            (Some(from), Some(to)) => from.1.mix(to.1, (at - from.0) / (to.0 - from.0)),
            (Some(only), None) | (None, Some(only)) => only.1,
            (None, None) => Color::TRANSPARENT,
        }
    }
}

impl From<ThemeColor> for Fill {
    fn from(color: ThemeColor) -> Self {
        Self::Solid(color)
    }
}

impl From<Color> for Fill {
    fn from(color: Color) -> Self {
        Self::Solid(color.into())
    }
}

impl From<ColorRole> for Fill {
    fn from(role: ColorRole) -> Self {
        Self::Solid(role.into())
    }
}
