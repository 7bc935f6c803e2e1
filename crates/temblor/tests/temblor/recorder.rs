//! Recording GIFs.

use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::{GifError, GifRecorder};

/// What a viewer shows: each frame's whole picture, its delay, and the area that it redrew.
fn play(bytes: &[u8]) -> Vec<(Bitmap, u16, u32)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let (mut screen, mut shown) = (vec![0; 4 * width * height], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, columns] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let at = 4 * ((top + index / columns) * width + left + index % columns);
            screen[at..at + 4].copy_from_slice(pixel);
        }
        let picture = Bitmap::from_rgba(width as u32, height as u32, &screen).unwrap();
        shown.push((picture, frame.delay, u32::from(frame.width) * u32::from(frame.height)));
    }
    shown
}

fn record(frames: impl IntoIterator<Item = Bitmap>, each: Duration) -> Vec<u8> {
    let mut recorder = GifRecorder::new(Vec::new());
    for frame in frames {
        recorder.add_frame(&frame, each).unwrap();
    }
    recorder.finish().unwrap()
}

fn dot_at(column: u32) -> Bitmap {
    let stripe = |y: u32| Color::rgb(10, 20 * y as u8, 200);
    Bitmap::from_fn(64, 8, |x, y| if (x, y) == (column, 3) { Color::WHITE } else { stripe(y) })
}

#[test]
fn frames_with_few_colours_are_exact_and_hold_only_what_changed() {
    let shown = play(&record([0, 5, 5, 6].map(dot_at), Duration::from_millis(30)));
    assert_eq!(shown, [(dot_at(0), 3, 512), (dot_at(5), 6, 6), (dot_at(6), 3, 2)]);
}

#[test]
fn delays_do_not_drift_and_are_never_too_short_for_a_browser() {
    for rate in [24, 30, 60, 144] {
        let frames = (0..=3 * rate).map(|frame| dot_at(frame.min(3 * rate - 4) % 64)).skip(1);
        let shown = play(&record(frames, Duration::from_secs(1) / rate));
        assert_eq!(shown.iter().map(|frame| frame.1).sum::<u16>(), 300, "at {rate} fps");
        assert!(shown.iter().all(|frame| frame.1 >= 2));
    }
}

#[test]
fn a_pause_too_long_for_one_frame_is_kept() {
    let shown = play(&record([dot_at(0)], Duration::from_secs(1000)));
    assert_eq!(shown.iter().map(|frame| u32::from(frame.1)).sum::<u32>(), 100_000);
}

#[test]
fn among_many_colours_a_flat_area_is_exact_and_the_rest_is_close_on_every_run() {
    let flat = Color::hex(0x1e1e2e);
    let color =
        |x: u32, y: u32| if y < 64 { Color::rgb(2 * x as u8, 2 * y as u8, 46) } else { flat };
    let picture = Bitmap::from_fn(64, 128, color);
    let bytes = record([picture.clone()], Duration::from_secs(1));
    assert_eq!(bytes, record([picture], Duration::from_secs(1)));

    let shown = &play(&bytes)[0].0;
    assert_eq!(shown.color_at(9, 100), flat);
    for (x, y) in (0..64).flat_map(|x| (0..64).map(move |y| (x, y))) {
        let (got, wanted) = (shown.color_at(x, y), color(x, y));
        assert!(got.r.abs_diff(wanted.r).max(got.g.abs_diff(wanted.g)) <= 8, "{got} for {wanted}");
    }
}

#[test]
fn bad_sizes_no_frames_and_a_full_writer_are_errors() {
    let second = Duration::from_secs(1);
    let mut recorder = GifRecorder::new(Vec::new());
    let too_wide = Bitmap::from_fn(70_000, 1, |_, _| Color::WHITE);
    assert!(matches!(recorder.add_frame(&too_wide, second), Err(GifError::Size(70_000, 1))));
    recorder.add_frame(&dot_at(0), second).unwrap();
    assert!(matches!(recorder.add_frame(&too_wide, second), Err(GifError::SizeChanged(..))));
    assert_eq!(play(&recorder.finish().unwrap()).len(), 1);

    assert!(matches!(GifRecorder::new(Vec::new()).finish(), Err(GifError::Empty)));

    let mut room = [0; 60];
    let mut recorder = GifRecorder::new(room.as_mut_slice());
    recorder.add_frame(&dot_at(0), second).unwrap();
    assert!(matches!(recorder.finish(), Err(GifError::Write(_))));
}
