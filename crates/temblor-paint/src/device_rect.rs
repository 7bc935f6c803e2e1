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

    /// How far from the origin [`covering`](Self::covering) reaches, so that sums cannot overflow.
    const REACH: f64 = (1 << 28) as f64;

    /// The rectangle with these edges.
    pub const fn new(x0: i32, y0: i32, x1: i32, y1: i32) -> Self {
        Self { x0, y0, x1, y1 }
    }

    /// Every pixel that `rect`, in device coordinates, touches.
    pub fn covering(rect: Rect) -> Self {
        if !(rect.x0 < rect.x1 && rect.y0 < rect.y1) {
            return Self::EMPTY;
        }
        let edge = |value: f64| value.clamp(-Self::REACH, Self::REACH) as i32;
        let rect = rect.expand();
        Self::new(edge(rect.x0), edge(rect.y0), edge(rect.x1), edge(rect.y1))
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

    /// The same rectangle, moved.
    #[inline]
    #[must_use]
    pub fn translate(self, x: i32, y: i32) -> Self {
        Self::new(self.x0 + x, self.y0 + y, self.x1 + x, self.y1 + y)
    }
}

impl From<DeviceRect> for Rect {
    fn from(rect: DeviceRect) -> Self {
        Self::new(rect.x0.into(), rect.y0.into(), rect.x1.into(), rect.y1.into())
    }
}
