use kurbo::Rect;

/// A rectangle of whole device pixels. It includes `x0` and `y0`, and excludes `x1` and `y1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DeviceRect {
    /// The left edge.
    pub x0: i32,
    /// The top edge.
    pub y0: i32,
    /// The right edge.
    pub x1: i32,
    /// The bottom edge.
    pub y1: i32,
}

impl DeviceRect {
    /// No pixels.
    pub const EMPTY: Self = Self::new(0, 0, 0, 0);

    /// Every pixel that can be drawn. It is small enough that sums of edges cannot overflow.
    pub const EVERYTHING: Self = Self::new(-Self::REACH, -Self::REACH, Self::REACH, Self::REACH);

    const REACH: i32 = 1 << 28;

    /// The rectangle with these edges.
    #[inline]
    pub const fn new(x0: i32, y0: i32, x1: i32, y1: i32) -> Self {
        Self { x0, y0, x1, y1 }
    }

    /// Every pixel that `rect`, in device coordinates, touches.
    #[inline]
    pub fn covering(rect: Rect) -> Self {
        if rect.x0 < rect.x1 && rect.y0 < rect.y1 {
            Self::new(floor(rect.x0), floor(rect.y0), -floor(-rect.x1), -floor(-rect.y1))
                .intersect(Self::EVERYTHING)
        } else {
            Self::EMPTY
        }
    }

    /// Every pixel that lies wholly in `rect`, in device coordinates.
    #[inline]
    pub fn within(rect: Rect) -> Self {
        Self::new(-floor(-rect.x0), -floor(-rect.y0), floor(rect.x1), floor(rect.y1))
            .intersect(Self::EVERYTHING)
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> u32 {
        (self.x1 - self.x0).max(0) as u32
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> u32 {
        (self.y1 - self.y0).max(0) as u32
    }

    /// The number of pixels.
    #[inline]
    pub fn area(self) -> u64 {
        u64::from(self.width()) * u64::from(self.height())
    }

    /// Whether it holds no pixel.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.x0 >= self.x1 || self.y0 >= self.y1
    }

    /// The pixels in both.
    #[inline]
    #[must_use]
    pub fn intersect(self, other: Self) -> Self {
        let (x0, y0) = (self.x0.max(other.x0), self.y0.max(other.y0));
        let both = Self::new(x0, y0, self.x1.min(other.x1), self.y1.min(other.y1));
        if both.is_empty() { Self::EMPTY } else { both }
    }

    /// The smallest rectangle that holds both.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() {
            return other;
        }
        if other.is_empty() {
            return self;
        }
        let (x0, y0) = (self.x0.min(other.x0), self.y0.min(other.y0));
        Self::new(x0, y0, self.x1.max(other.x1), self.y1.max(other.y1))
    }

    /// Whether every pixel of `other` is in it.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        other.is_empty() || self.intersect(other) == other
    }

    /// The pixels outside `hole`: above it, to its left, to its right and below. Some may be empty.
    #[inline]
    pub fn without(self, hole: Self) -> [Self; 4] {
        let hole = self.intersect(hole);
        if hole.is_empty() {
            return [self, Self::EMPTY, Self::EMPTY, Self::EMPTY];
        }
        [
            Self { y1: hole.y0, ..self },
            Self { x0: self.x0, x1: hole.x0, ..hole },
            Self { x0: hole.x1, x1: self.x1, ..hole },
            Self { y0: hole.y1, ..self },
        ]
    }

    /// The same rectangle with each edge `margin` further out. An empty one stays empty.
    #[inline]
    #[must_use]
    pub fn inflate(self, margin: i32) -> Self {
        if self.is_empty() {
            return Self::EMPTY;
        }
        Self::new(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)
    }

    /// The same rectangle, moved.
    #[inline]
    #[must_use]
    pub fn translate(self, x: i32, y: i32) -> Self {
        Self::new(self.x0 + x, self.y0 + y, self.x1 + x, self.y1 + y)
    }
}

/// Rounds down, without the call into the maths library that `f64::floor` can be.
#[inline]
fn floor(value: f64) -> i32 {
    let towards_zero = (value as i32).max(-i32::MAX + 1);
    towards_zero - i32::from(f64::from(towards_zero) > value)
}

impl From<DeviceRect> for Rect {
    #[inline]
    fn from(rect: DeviceRect) -> Self {
        Self::new(rect.x0.into(), rect.y0.into(), rect.x1.into(), rect.y1.into())
    }
}
