//! The frame that a sprite shows, which the limit on flashes may hold back.

use std::sync::Arc;

use temblor_core::{Context, FlashLimiter, FlashSource};

use crate::decoration::FLASH_AREA;
use crate::sheet::FramePicture;
use crate::{SheetError, SpriteSheet};

/// The limiter heeds a change of 0.04, which suits an effect that covers its whole parent. A frame's
/// mean colour is scaled by this, so that it takes WCAG's tenth, and walking is not a flash.
const SENSITIVITY: f64 = 0.4;

#[derive(Default)]
pub(super) struct ShownFrame {
    /// Its number in the sheet, and its picture or why it has none.
    frame: Option<(f64, Result<FramePicture, Arc<SheetError>>)>,
    limiter: FlashLimiter<4>,
    /// The mean colour of the first frame that the limiter saw, which changes are counted from.
    first_color: Option<[f64; 4]>,
}

impl ShownFrame {
    pub(super) fn position(&self) -> Option<f64> {
        self.frame.as_ref().map(|frame| frame.0)
    }

    pub(super) fn picture(&self) -> Option<Result<&FramePicture, &SheetError>> {
        self.frame.as_ref().map(|frame| frame.1.as_ref().map_err(|error| &**error))
    }

    /// Forgets a frame of a sheet that has been replaced.
    pub(super) fn forget(&mut self) {
        self.frame = None;
    }

    /// Goes to a frame, and says whether that was allowed.
    pub(super) fn show(&mut self, cx: &mut Context, sheet: &SpriteSheet, position: f64) -> bool {
        if self.position() == Some(position) {
            return true;
        }
        let picture = sheet.frame_at(position);
        // Small sprites are left alone, or a field of spinning coins would be held to three turns a second.
        if let Ok(picture) = &picture
            && cx.ui().window_bounds(cx.id()).area() > FLASH_AREA
            && !self.allows(cx, picture.mean_color(sheet.frame_size()))
            && self.frame.is_some()
        {
            return false;
        }
        // Screen readers are told of an error, and of its end.
        match picture.is_err() || self.picture().is_some_and(|last| last.is_err()) {
            true => cx.request_paint(),
            false => cx.request_paint_only(),
        }
        self.frame = Some((position, picture));
        true
    }

    fn allows(&mut self, cx: &mut Context, color: [f64; 4]) -> bool {
        let first = *self.first_color.get_or_insert(color);
        let change = std::array::from_fn(|channel| SENSITIVITY * (color[channel] - first[channel]));
        let source = FlashSource { node: cx.id(), coverage: 1.0, returns: false };
        self.limiter.allows(cx.ui_mut(), source, change)
    }
}
