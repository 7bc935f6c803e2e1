//! A small card that is shaken, as a GIF or as a strip of frames.

use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::{GifError, GifRecorder, Harness};

const SIZE: (u32, u32) = (160, 100);

/// The preset, with a seed so that the pictures are the same on every run.
pub fn shaker(preset: Preset) -> UIShaker {
    UIShaker::preset(preset).seed(3)
}

fn stage(preset: Preset) -> (Harness<()>, Handle<UIShaker>) {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::column().grow(1.0).centered());
    let card = Panel::column().background(ColorRole::Surface).border(1.0, ColorRole::Outline);
    let card = ui.add(page, card.radius(8.0).size(92.0, 44.0).centered());
    ui.add(card, Label::new(preset.name()));
    let shaker = ui.add(card, shaker(preset));
    (Harness::new(App::new(ui, ()), SIZE), shaker)
}

/// One shake between two rests. An endless one is faded out, so that the GIF loops.
pub fn gif(preset: Preset) -> Result<Vec<u8>, GifError> {
    let (mut screen, shaker) = stage(preset);
    let mut recorder = GifRecorder::new(Vec::new()).max_colors(15);
    let is_endless = preset.settings().length().is_none();
    // The endless one is slow, and half the frames show it as well.
    let step = Duration::from_millis(if is_endless { 40 } else { 20 });

    recorder.add_frame(&screen.screenshot(), Duration::from_millis(400))?;
    screen.edit(|ui, _| ui[shaker].shake());
    while screen.ui()[shaker].is_enabled() {
        recorder.add_frame(&screen.screenshot(), step)?;
        screen.advance(step);
        if screen.now() == Duration::from_secs(3) {
            screen.edit(|ui, _| ui[shaker].fade_out(Duration::from_secs(1)));
        }
    }
    recorder.add_frame(&screen.screenshot(), Duration::from_millis(600))?;
    recorder.finish()
}

/// What `deny` looks like under reduced motion, every 100 ms.
pub fn cue_strip() -> Bitmap {
    let (mut screen, shaker) = stage(Preset::Deny);
    screen.edit(|ui, _| {
        ui.set_motion(Motion::Reduced);
        ui[shaker].shake();
    });
    let frames = [(); 5].map(|()| {
        let frame = screen.screenshot();
        screen.advance(Duration::from_millis(100));
        frame
    });
    let (width, height) = SIZE;
    Bitmap::from_fn(5 * width, height, |x, y| frames[(x / width) as usize].color_at(x % width, y))
}
