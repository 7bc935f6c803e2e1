use temblor_core::paint::BitmapError;

use super::SpriteSheet;

/// Why a [`SpriteSheet`] could not be made or read, or a clip of it played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// A file could not be read, or is not a picture that can be.
    #[error(transparent)]
    Picture(#[from] BitmapError),
    /// The picture that Aseprite's JSON names could not be read.
    #[error("cannot read the sheet's picture `{name}`: {cause}")]
    NamedPicture {
        /// The name in the JSON.
        name: String,
        /// What went wrong.
        cause: String,
    },
    /// The cells of a grid do not fill the picture exactly.
    #[error("a {}x{} picture cannot be cut into cells of {}x{}", .picture.0, .picture.1, .cell.0, .cell.1)]
    Grid {
        /// The picture's width and height.
        picture: (u32, u32),
        /// A cell's width and height.
        cell: (u32, u32),
    },
    /// The JSON is not a sheet as Aseprite writes them.
    #[error("cannot read the Aseprite sheet: {0}")]
    Aseprite(String),
    /// The JSON is not a Lottie animation that can be shown.
    #[error("cannot read the Lottie animation: {0}")]
    Lottie(String),
    /// The file starts as JSON, and is not JSON.
    #[error("cannot read the JSON: {0}")]
    Json(String),
    /// The sheet has no frame, or more than [`SpriteSheet::MAX_FRAMES`].
    #[error("a sheet has from 1 to {limit} frames, and this one has {0}", limit = SpriteSheet::MAX_FRAMES)]
    FrameCount(u64),
    /// A clip does not suit the sheet.
    #[error("the clip `{name}` {problem}")]
    Clip {
        /// The clip's name.
        name: String,
        /// What is wrong with it.
        problem: String,
    },
    /// The sheet has no clip of this name.
    #[error("the sheet has no clip `{name}`; its clips are {known:?}")]
    UnknownClip {
        /// The name that was asked for.
        name: String,
        /// The names that it has.
        known: Vec<String>,
    },
    /// The sheet has no frame of this number.
    #[error("the sheet has no frame {frame}; its {count} frames are numbered from 0")]
    UnknownFrame {
        /// The frame that was asked for.
        frame: usize,
        /// How many it has.
        count: usize,
    },
}
