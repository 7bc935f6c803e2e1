//! The widget that plays a sheet.

mod animation;
mod play;
mod shown;

use std::fmt;

use animation::{ClipAnimation, Request};
use temblor_core::accesskit::Role;
use temblor_core::paint::{Affine, Canvas, Color, Rect, Sampling, Size, Vec2};
use temblor_core::{
    Behavior, Changes, Context, Description, Emits, Event, Finished, Invalidates, Playback,
    PlaybackRequest, Started, ThemeColor, View, Widget, properties,
};
use temblor_widgets::{Fit, Image};

use crate::{SheetError, SpriteSheet};

/// A [`Sprite`] has come to a frame that has an [event](crate::SpriteClip::event).
///
/// It comes at the frame's exact time, also while the sprite is hidden and under reduced motion.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameEvent {
    /// The event's name.
    pub name: String,
    /// The clip that is playing.
    pub clip: String,
    /// The frame's number in the sheet.
    pub frame: usize,
}

/// Plays the clips of a [`SpriteSheet`], which may be an animated picture or a Lottie animation.
///
/// It loops its own [`clip`](Self::clip). [`play`](Self::play) plays another once, and then it goes
/// back. Each clip that ends emits [`Started`] and [`Finished`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// # let sheet = SpriteSheet::grid(Bitmap::from_fn(32, 16, |_, _| Color::WHITE), 16, 16)?
/// #     .with_clip("idle", SpriteClip::new([0]))?.with_clip("attack", SpriteClip::new([1]))?;
/// let hero = ui.add(ui.root(), Sprite::new("Hero", sheet).with_clip("idle").with_zoom(3.0));
/// ui[hero].play("attack");
/// # Ok::<(), SheetError>(())
/// ```
#[must_use]
pub struct Sprite {
    label: String,
    playback: Playback<ClipAnimation>,
    zoom: f64,
    flipped_x: bool,
    flipped_y: bool,
    color: ThemeColor,
    fit: Fit,
    sampling: Option<Sampling>,
    changes: Changes,
}

#[properties]
impl Sprite {
    /// Plays all the frames of a sheet. It also takes the `Result` of reading one, or a lone bitmap.
    ///
    /// The label is for screen readers. With an empty one, they pass the sprite by.
    pub fn new(label: impl Into<String>, sheet: impl Into<SpriteSheet>) -> Self {
        Self {
            label: label.into(),
            playback: Playback::new(ClipAnimation::new(sheet.into())),
            zoom: 1.0,
            flipped_x: false,
            flipped_y: false,
            color: Color::WHITE.into(),
            fit: Fit::Contain,
            sampling: None,
            changes: Changes::default(),
        }
    }

    /// Its sheet.
    pub fn sheet(&self) -> &SpriteSheet {
        &self.state().sheet
    }

    /// Replaces its sheet. A clip that was being played stops, and its own starts again.
    pub fn set_sheet(&mut self, sheet: impl Into<SpriteSheet>) {
        let before = std::mem::replace(&mut self.state_mut().sheet, sheet.into());
        let keeps_size = before.frame_size() == self.sheet().frame_size();
        self.changes.note(if keeps_size { Invalidates::Paint } else { Invalidates::Layout });
        self.state_mut().shown.forget();
        self.stop();
        self.restart();
    }

    /// What screen readers call it. Without one they pass it by.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The clip that it plays whenever it plays no other. The empty name stands for all the frames.
    #[property(field = state().clip)]
    pub fn clip(&self) -> &str;

    /// Changes its own clip. Setting the one that it has already does not start that again.
    pub fn set_clip(&mut self, clip: impl Into<String>) {
        let clip = clip.into();
        if self.state_mut().frame.take().is_some() || self.clip() != clip {
            self.state_mut().clip = clip;
            self.restart();
        }
    }

    /// One frame of the sheet that it shows in place of its clip, as an icon does.
    #[property(field = state().frame, range = 0..=1_000_000)]
    pub fn frame(&self) -> Option<usize>;

    /// Shows one frame of the sheet, or with `None` its clip again.
    pub fn set_frame(&mut self, frame: impl Into<Option<usize>>) {
        let frame = frame.into();
        if std::mem::replace(&mut self.state_mut().frame, frame) != frame {
            self.restart();
        }
    }

    /// Whether it holds still where it is.
    #[property(nothing, field = state().is_paused)]
    pub fn is_paused(&self) -> bool;

    /// How many logical pixels each of the sheet's takes, unless the sprite is given a size.
    #[property(layout, range = 0..=1000)]
    pub fn zoom(&self) -> f64;

    /// Changes the zoom. Below zero, or NaN, counts as zero.
    pub fn set_zoom(&mut self, zoom: f64) {
        self.zoom = if zoom > 0.0 { zoom.min(1e6) } else { 0.0 };
    }

    /// Whether it is turned left for right.
    #[property(paint)]
    pub fn is_flipped_x(&self) -> bool;

    /// Whether it is turned upside down.
    #[property(paint)]
    pub fn is_flipped_y(&self) -> bool;

    /// A tint that multiplies its colours, so that white becomes this and black stays black.
    #[property(paint)]
    pub fn color(&self) -> ThemeColor;

    /// How a frame is sized to it.
    #[property(paint)]
    pub fn fit(&self) -> Fit;

    /// How its pixels are read. By default a grid or an Aseprite sheet has hard edges, and an
    /// animated picture is smooth.
    #[property(paint)]
    pub fn sampling(&self) -> Option<Sampling>;

    /// Plays a clip once, or as often as its `repeat` says if that ends. Then it goes back to its own.
    ///
    /// It takes over from a clip that is being played, and ends a pause. If the sheet has no such
    /// clip, [`Finished`] comes at once, and [`error`](Self::error) says so.
    pub fn play(&mut self, clip: impl Into<String>) {
        self.set_paused(false);
        self.playback.request(PlaybackRequest::Start(Request::Play(clip.into())));
    }

    /// Ends the clip that is being played, and goes back to its own.
    pub fn stop(&mut self) {
        self.playback.request(PlaybackRequest::Stop);
    }

    /// Starts its own clip from the beginning, once any other has ended.
    pub fn restart(&mut self) {
        self.playback.request(PlaybackRequest::Adjust(Request::Reset));
    }

    /// Whether it is playing a clip that will end, or has just been told to.
    pub fn is_playing(&self) -> bool {
        self.playback.is_running()
    }

    /// The name of the clip that shows now.
    pub fn shown_clip(&self) -> &str {
        self.state().current(self.playback.runs()).map_or(self.clip(), |(play, _)| &play.name)
    }

    /// The number in the sheet of the frame that it last showed.
    pub fn shown_frame(&self) -> usize {
        self.state().shown.position().unwrap_or(0.0) as usize
    }

    /// Why it shows a placeholder, or could not play the last clip that it was asked for.
    pub fn error(&self) -> Option<&SheetError> {
        let (state, of_sheet) = (self.state(), self.sheet().error().map(|error| &**error));
        of_sheet.or(state.shown.picture().and_then(Result::err)).or(state.error.as_ref())
    }

    fn state(&self) -> &ClipAnimation {
        self.playback.animation()
    }

    fn state_mut(&mut self) -> &mut ClipAnimation {
        self.playback.animation_mut()
    }

    /// Where a whole frame goes. With hard edges, each of its pixels takes the same whole number of
    /// the device's, where the fit allows that.
    fn place(&self, view: &View, sampling: Sampling) -> Rect {
        let (size, room, scale) = (self.sheet().frame_size(), view.content_rect(), view.scale());
        // Layout may have rounded the room down by nearly a pixel.
        let fitting = |room: f64, side: f64| (room * scale + 0.99) / side;
        let most = fitting(room.width(), size.width).min(fitting(room.height(), size.height));
        let factor = match self.fit {
            Fit::Contain => most,
            Fit::Shrink => most.min(self.zoom * scale),
            Fit::Natural => self.zoom * scale,
            Fit::Cover | Fit::Stretch => 0.0,
        };
        if sampling == Sampling::Smooth || factor < 1.0 {
            return view.snap(self.fit.place(size * self.zoom, room));
        }
        let even = Rect::from_center_size(room.center(), size * factor.floor() / scale);
        even.with_origin(view.snap(even).origin())
    }
}

impl Emits<Started> for Sprite {}
impl Emits<Finished> for Sprite {}
impl Emits<FrameEvent> for Sprite {}

impl Widget for Sprite {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::SELF_CONTAINED
    }

    fn update(&mut self, cx: &mut Context) {
        self.playback.request(PlaybackRequest::Adjust(Request::Settle));
        let pause = if self.is_paused() { PlaybackRequest::Pause } else { PlaybackRequest::Resume };
        self.playback.request(pause);
        self.playback.update(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            _ if !self.playback.runs().is_empty() => self.playback.event(cx, event),
            // With no run the playback heeds no event, but a loop still has to be shown.
            Event::Frame | Event::Alarm | Event::StateChanged | Event::MotionChanged => {
                self.playback.update(cx);
            }
            _ => {}
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let zoom = if self.sheet().error().is_some() { 1.0 } else { self.zoom };
        Image::measure_picture(view, self.sheet().frame_size() * zoom, max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let picture = match self.state().shown.picture() {
            Some(Ok(picture)) => picture,
            Some(Err(_)) => return Image::paint_placeholder(view, canvas, 0.0),
            None => return,
        };
        let sampling = self.sampling.unwrap_or(self.sheet().sampling());
        let (place, size) = (self.place(view, sampling), self.sheet().frame_size());
        let sign = |is_flipped: bool| if is_flipped { -1.0 } else { 1.0 };
        let scale = Vec2::new(
            sign(self.flipped_x) * place.width() / size.width,
            sign(self.flipped_y) * place.height() / size.height,
        );
        // Its children are neither cut off, turned nor tinted with it.
        canvas.scoped(|canvas| {
            if matches!(self.fit, Fit::Cover | Fit::Natural) {
                canvas.clip(view.content_rect());
            }
            canvas.multiply(self.color.resolve(&view.theme()));
            let centered = Affine::translate(place.center().to_vec2());
            let scaled = centered.pre_scale_non_uniform(scale.x, scale.y);
            canvas.transform(scaled.pre_translate(-size.to_vec2() / 2.0));
            picture.paint(canvas, sampling);
        });
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        if self.label.is_empty() {
            return;
        }
        description.set_role(Role::Image);
        description.set_label(self.label());
        if let Some(error) = self.error() {
            description.set_description(error.to_string());
        }
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sprite = f.debug_struct("Sprite");
        sprite.field("label", &self.label).field("clip", &self.shown_clip()).finish_non_exhaustive()
    }
}
