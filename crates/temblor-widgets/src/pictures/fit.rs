use temblor_core::paint::{Rect, Size};

/// How a picture is sized to an [`Image`](crate::Image). It is centred, and cut off at the edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// As large as it can be with all of it showing.
    #[default]
    Contain,
    /// As small as it can be with no room left over.
    Cover,
    /// Stretched to both sides, out of proportion if need be.
    Stretch,
    /// At its natural size.
    Natural,
    /// As `Contain`, but never enlarged.
    Shrink,
}

impl Fit {
    /// Where the whole of a picture goes. It may reach outside `room`.
    pub fn place(self, natural: Size, room: Rect) -> Rect {
        let (across, down) = (room.width() / natural.width, room.height() / natural.height);
        let factor = match self {
            Self::Stretch => return room,
            Self::Contain => across.min(down),
            Self::Cover => across.max(down),
            Self::Natural => 1.0,
            Self::Shrink => across.min(down).min(1.0),
        };
        Rect::from_center_size(room.center(), natural * factor)
    }
}
