use std::time::Duration;

use temblor_paint::{Color, Insets, Point, Rect, Size, Vec2};

use crate::{Theme, ThemeColor, Transform};

/// A value that a [`ValueTween`](crate::ValueTween) can move, as a row of numbers that each move by themselves.
///
/// ```
/// # use temblor_core::Tweenable;
/// #[derive(Clone, PartialEq)]
/// struct Camera {
///     x: f64,
///     zoom: f64,
///     name: &'static str,
/// }
///
/// impl Tweenable for Camera {
///     type Numbers = [f64; 2];
///
///     fn to_numbers(&self) -> [f64; 2] {
///         [self.x, self.zoom]
///     }
///
///     fn with_numbers(&self, [x, zoom]: [f64; 2]) -> Self {
///         Self { x, zoom, ..*self }
///     }
/// }
/// ```
pub trait Tweenable: Clone + PartialEq + 'static {
    /// An array of `f64`.
    type Numbers: Copy + AsRef<[f64]> + AsMut<[f64]>;

    /// Its numbers.
    fn to_numbers(&self) -> Self::Numbers;

    /// A value on the way to `self`. A spring or a curve may take the numbers past either end.
    fn with_numbers(&self, numbers: Self::Numbers) -> Self;

    /// The value that it stands for under a theme, if it depends on one.
    #[allow(unused_variables)]
    fn resolved(&self, theme: &Theme) -> Self {
        self.clone()
    }

    /// The colour that it shows as, if it is one. A colour still fades under reduced motion, and keeps
    /// to the [limit on flashes](crate::Ui::limits_flashes).
    fn as_color(&self) -> Option<Color> {
        None
    }
}

/// Implements the trait from the way to the numbers and the way back.
macro_rules! tweenable {
    ($($type:ty: $count:literal, |$value:pat_param| $there:expr, |$numbers:pat_param| $back:expr;)+) => {$(
        impl Tweenable for $type {
            type Numbers = [f64; $count];

            fn to_numbers(&self) -> Self::Numbers {
                let $value = *self;
                $there
            }

            fn with_numbers(&self, $numbers: Self::Numbers) -> Self {
                $back
            }
        }
    )+};
}

/// Whole numbers are rounded, and stop at the ends of their range.
macro_rules! whole {
    ($($type:ty),+) => {
        tweenable!($($type: 1, |value| [value as f64], |[number]| number.round() as Self;)+);
    };
}

whole!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

tweenable! {
    f64: 1, |value| [value], |[number]| number;
    f32: 1, |value| [value.into()], |[number]| number as Self;
    Duration: 1, |time| [time.as_secs_f64()], |[seconds]| Self::try_from_secs_f64(seconds).unwrap_or_default();
    (f64, f64): 2, |pair| pair.into(), |numbers| numbers.into();
    Point: 2, |Point { x, y }| [x, y], |[x, y]| Self::new(x, y);
    Vec2: 2, |Vec2 { x, y }| [x, y], |[x, y]| Self::new(x, y);
    Size: 2, |Size { width, height }| [width, height], |[width, height]| Self::new(width, height);
    Rect: 4, |Rect { x0, y0, x1, y1 }| [x0, y0, x1, y1], |[x0, y0, x1, y1]| Self::new(x0, y0, x1, y1);
    Insets: 4, |Insets { x0, y0, x1, y1 }| [x0, y0, x1, y1], |[x0, y0, x1, y1]| Self::new(x0, y0, x1, y1);
    Transform: 7,
        |Transform { offset, scale, degrees, pivot }| [offset.x, offset.y, scale.x, scale.y, degrees, pivot.x, pivot.y],
        |[x, y, wide, tall, degrees, across, down]| {
            Self { offset: Vec2::new(x, y), scale: Vec2::new(wide, tall), degrees, pivot: Vec2::new(across, down) }
        };
}

impl<const N: usize> Tweenable for [f64; N] {
    type Numbers = Self;

    fn to_numbers(&self) -> Self {
        *self
    }

    fn with_numbers(&self, numbers: Self) -> Self {
        numbers
    }
}

/// The numbers are premultiplied and from 0 to 1, so that a transparent end lends no hue of its own.
impl Tweenable for Color {
    type Numbers = [f64; 4];

    fn to_numbers(&self) -> [f64; 4] {
        let [r, g, b, alpha] = [self.r, self.g, self.b, self.a].map(|it| f64::from(it) / 255.0);
        [r * alpha, g * alpha, b * alpha, alpha]
    }

    fn with_numbers(&self, [r, g, b, alpha]: [f64; 4]) -> Self {
        let [r, g, b, a] =
            [r / alpha, g / alpha, b / alpha, alpha].map(|it| (it * 255.0).round() as u8);
        Self::rgba(r, g, b, a)
    }

    fn as_color(&self) -> Option<Color> {
        Some(*self)
    }
}

/// On the way it is a fixed colour. A tween resolves a role before it asks for the numbers.
impl Tweenable for ThemeColor {
    type Numbers = [f64; 4];

    fn to_numbers(&self) -> [f64; 4] {
        self.as_color().unwrap_or_default().to_numbers()
    }

    fn with_numbers(&self, numbers: [f64; 4]) -> Self {
        Color::default().with_numbers(numbers).into()
    }

    fn resolved(&self, theme: &Theme) -> Self {
        self.resolve(theme).into()
    }

    fn as_color(&self) -> Option<Color> {
        if let Self::Fixed(color) = *self { Some(color) } else { None }
    }
}
