//! One animation in three formats. It is three pixels wide and one high.

use std::time::Duration;

use temblor_paint::{Color, Filmstrip};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const NONE: [u8; 4] = [0; 4];

enum Then {
    Keep,
    Clear,
    Restore,
}

/// Each frame's left edge, its pixels, its delay in milliseconds, and its disposal.
const PATCHES: [(u16, &[[u8; 4]], u16, Then); 4] = [
    (0, &[RED, RED, RED], 50, Then::Keep),
    (0, &[BLUE, NONE], 0, Then::Restore),
    (2, &[BLUE], 200, Then::Clear),
    (1, &[BLUE], 20, Then::Keep),
];

const FRAMES: [[[u8; 4]; 3]; 4] =
    [[RED, RED, RED], [BLUE, RED, RED], [RED, RED, BLUE], [RED, BLUE, NONE]];

fn gif(patches: usize) -> Vec<u8> {
    let mut encoder =
        gif::Encoder::new(Vec::new(), 3, 1, &[255, 0, 0, 0, 0, 255, 0, 0, 0]).unwrap();
    encoder.set_repeat(gif::Repeat::Finite(2)).unwrap();
    for &(left, pixels, delay, ref then) in PATCHES.iter().cycle().take(patches) {
        let index = |pixel| [RED, BLUE, NONE].iter().position(|it| it == pixel).unwrap() as u8;
        let indices: Vec<_> = pixels.iter().map(index).collect();
        let dispose = match then {
            Then::Keep => gif::DisposalMethod::Keep,
            Then::Clear => gif::DisposalMethod::Background,
            Then::Restore => gif::DisposalMethod::Previous,
        };
        let frame = gif::Frame::from_indexed_pixels(pixels.len() as u16, 1, indices, Some(2));
        encoder.write_frame(&gif::Frame { left, delay: delay / 10, dispose, ..frame }).unwrap();
    }
    encoder.into_inner().unwrap()
}

fn png(has_fallback: bool, blue: [u8; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 3, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_animated(4, 3).unwrap();
    encoder.set_sep_def_img(has_fallback).unwrap();
    let mut writer = encoder.write_header().unwrap();
    if has_fallback {
        writer.write_image_data(&[200; 12]).unwrap();
    }
    for (left, pixels, delay, then) in PATCHES {
        writer.reset_frame_position().unwrap();
        writer.set_frame_dimension(pixels.len() as u32, 1).unwrap();
        writer.set_frame_position(left.into(), 0).unwrap();
        writer.set_frame_delay(delay, 1000).unwrap();
        writer.set_blend_op(png::BlendOp::Over).unwrap();
        let disposal = match then {
            Then::Keep => png::DisposeOp::None,
            Then::Clear => png::DisposeOp::Background,
            Then::Restore => png::DisposeOp::Previous,
        };
        writer.set_dispose_op(disposal).unwrap();
        let pixels = pixels.iter().flat_map(|&pixel| if pixel == BLUE { blue } else { pixel });
        writer.write_image_data(&pixels.collect::<Vec<_>>()).unwrap();
    }
    writer.finish().unwrap();
    file
}

/// WebP cannot restore a canvas, so this has whole frames.
fn webp() -> Vec<u8> {
    let chunk = |name: &[u8], data: &[u8]| {
        [name, &(data.len() as u32).to_le_bytes(), data, &[0][..data.len() % 2]].concat()
    };
    let mut body = [&b"WEBP"[..], &chunk(b"VP8X", &[0x12, 0, 0, 0, 2, 0, 0, 0, 0, 0])].concat();
    body.extend(chunk(b"ANIM", &[0, 0, 0, 0, 3, 0]));
    for (pixels, patch) in FRAMES.iter().zip(PATCHES) {
        let mut still = Vec::new();
        let encoder = image_webp::WebPEncoder::new(&mut still);
        encoder.encode(pixels.as_flattened(), 3, 1, image_webp::ColorType::Rgba8).unwrap();
        let header = [0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, patch.2 as u8, 0, 0, 2];
        body.extend(chunk(b"ANMF", &[&header, &still[12..]].concat()));
    }
    chunk(b"RIFF", &body)
}

fn files() -> [Vec<u8>; 4] {
    [gif(4), png(false, BLUE), png(true, BLUE), webp()]
}

#[test]
fn every_format_gives_whole_frames_with_their_delays_and_plays() {
    for file in files() {
        let film = Filmstrip::decode(&file, 12).unwrap();
        assert_eq!(film.bitmap.to_rgba(), FRAMES.as_flattened().as_flattened());
        assert_eq!(film.delays, [50, 100, 200, 20].map(Duration::from_millis));
        assert_eq!(film.plays, Some(3));
    }
}

#[test]
fn a_translucent_patch_is_blended_with_the_frame_before() {
    let film = Filmstrip::decode(&png(false, [0, 0, 255, 51]), 12).unwrap();
    assert_eq!(film.bitmap.color_at(0, 1), Color::rgb(204, 0, 51));
}

#[test]
fn an_animation_past_a_limit_is_refused() {
    for file in files() {
        let message = Filmstrip::decode(&file, 11).unwrap_err().to_string();
        assert_eq!(message, "4 frames of 3x1 are over the limit of 11 pixels in all");
    }
    let message = Filmstrip::decode(&gif(20_001), 1 << 20).unwrap_err().to_string();
    assert_eq!(message, "the animation is over the limit of 20000 frames");
}

#[test]
fn a_damaged_file_gives_an_error_or_frames_and_never_panics() {
    for file in files() {
        let message = Filmstrip::decode(&file[..file.len() * 3 / 4], 12).unwrap_err().to_string();
        assert!(message.starts_with("cannot read the "), "{message}");
        for (at, change) in (0..file.len()).flat_map(|at| [1, 2, 128, 255].map(|it| (at, it))) {
            let mut damaged = file.clone();
            damaged[at] ^= change;
            if let Ok(film) = Filmstrip::decode(&damaged, 1 << 12) {
                assert_eq!(film.bitmap.height() as usize % film.delays.len(), 0);
            }
        }
    }
}
