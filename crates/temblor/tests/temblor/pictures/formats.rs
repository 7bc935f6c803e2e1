//! Each format against what Pillow reads from it. `tests/pictures/make.py` makes both.

use std::fs;

use temblor::prelude::*;

/// The name and the bytes of each picture.
fn files() -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir("tests/pictures/formats").unwrap().map(Result::unwrap);
    let files =
        entries.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()));
    let files = Vec::from_iter(files);
    assert_eq!(files.len(), 19);
    files
}

#[test]
fn every_format_is_read_upright_and_in_srgb_as_another_decoder_reads_it() {
    for (name, bytes) in files() {
        let read = Bitmap::decode(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        let expected = Bitmap::open(format!("tests/pictures/expected/{name}.png")).unwrap();
        assert_eq!(read.size(), expected.size(), "{name}");
        let channels = |bitmap: &Bitmap| {
            Vec::from_iter(bitmap.pixels().iter().flat_map(|it| it.to_be_bytes()))
        };
        let errors =
            channels(&read).into_iter().zip(channels(&expected)).map(|(a, b)| a.abs_diff(b));
        let errors = Vec::from_iter(errors.map(f64::from));
        let mean = errors.iter().sum::<f64>() / errors.len() as f64;
        let is_exact = !["wide", "profile", "jpg", "lossy"].iter().any(|word| name.contains(word));
        assert!(mean <= if is_exact { 0.0 } else { 1.0 }, "{name} is off by {mean} on average");
    }
}

#[test]
fn a_file_of_any_format_is_held_to_the_limit_on_pixels() {
    for (name, bytes) in files() {
        let message = Bitmap::decode_within(&bytes, 200).unwrap_err().to_string();
        assert!(message.ends_with("is over the limit of 200 pixels"), "{name}: {message}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_an_error_unless_its_picture_is_whole() {
    for (name, bytes) in files() {
        let whole = Bitmap::decode(&bytes).unwrap();
        // The last bytes may hold no pixels, and a WebP keeps its orientation there.
        for length in (0..bytes.len() - 48).step_by(11) {
            match Bitmap::decode(&bytes[..length]) {
                Ok(read) => assert!(read == whole, "{name} was misread from {length} bytes"),
                Err(error) => assert!(!error.to_string().contains('\n'), "{name}: {error}"),
            }
        }
    }
}

#[test]
fn a_damaged_byte_in_any_format_gives_a_picture_or_an_error() {
    for (name, bytes) in files() {
        let places = (0..bytes.len()).filter(|&index| index < 64 || index % 13 == 0);
        let refused = places.filter(|&index| {
            let mut damaged = bytes.clone();
            damaged[index] ^= 0x5a;
            Bitmap::decode_within(&damaged, 1 << 14).is_err()
        });
        assert!(refused.count() > 0, "{name}");
    }
}

#[test]
fn a_format_that_cannot_be_read_is_named() {
    for (start, name) in [
        (&b"\0\0\0\x1cftypmif1\0\0\0\0mif1avifmiaf"[..], "AVIF"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"MM\0*\0\0\0\x08", "TIFF"),
        (b"\xff\x0a\xfa\x1f", "JPEG XL"),
        (b"\0\0\0\x0cJXL \r\n\x87\n", "JPEG XL"),
        (b"%PDF-1.7", "PDF"),
        (b"8BPS\0\x01", "Photoshop"),
        (b"\n<!DOCTYPE html>", "HTML"),
        (b"\xef\xbb\xbf<?xml version='1.0'?><svg/>", "SVG"),
        (b"\xff\xfe<\0s\0v\0g\0", "SVG"),
    ] {
        let message = Bitmap::decode(start).unwrap_err().to_string();
        assert!(message.contains(name), "{name}: {message}");
    }
}
