use temblor::paint::BitmapError;
use temblor::prelude::*;

/// 32x48: red and green squares, then blue and white ones, then a black band.
const JPEG: &[u8] = include_bytes!("../../pictures/baseline.jpg");

/// The initial of each 16-pixel square's colour, row by row.
fn squares(bitmap: &Bitmap) -> String {
    let initial = |x, y| match bitmap.color_at(x, y) {
        Color { r: 200.., g: 200.., b: 200.., .. } => 'W',
        Color { r: 200.., .. } => 'R',
        Color { g: 200.., .. } => 'G',
        Color { b: 200.., .. } => 'B',
        _ => 'K',
    };
    let row = |y| String::from_iter((8..bitmap.width()).step_by(16).map(|x| initial(x, y)));
    Vec::from_iter((8..bitmap.height()).step_by(16).map(row)).join(" ")
}

fn with_orientation(orientation: u8) -> Vec<u8> {
    let header = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01";
    let tag = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0];
    [&JPEG[..2], header, &tag, &JPEG[2..]].concat()
}

fn png() -> Vec<u8> {
    let mut bytes = Vec::new();
    Bitmap::from_fn(40, 40, |x, y| Color::rgb(x as u8, y as u8, 0)).write_png(&mut bytes).unwrap();
    bytes
}

#[test]
fn baseline_progressive_grey_and_cmyk_jpegs_are_read() {
    for name in ["baseline", "progressive", "cmyk"] {
        let bitmap = Bitmap::open(format!("tests/pictures/{name}.jpg")).unwrap();
        assert_eq!(squares(&bitmap), "RG BW KK", "{name}");
    }
    assert_eq!(squares(&Bitmap::open("tests/pictures/grey.jpg").unwrap()), "KK KW KK");
}

#[test]
fn a_photograph_is_turned_upright_by_its_exif_tag() {
    let upright = [
        "RG BW KK", "GR WB KK", "KK WB GR", "KK BW RG", "RBK GWK", "KBR KWG", "KWG KBR", "GWK RBK",
    ];
    for (orientation, expected) in (1..).zip(upright).chain([(0, upright[0]), (9, upright[0])]) {
        let bitmap = Bitmap::decode(&with_orientation(orientation)).unwrap();
        assert_eq!(squares(&bitmap), expected, "orientation {orientation}");
    }
}

#[test]
fn padding_that_cameras_leave_in_a_jpeg_changes_nothing() {
    let at = |marker: u8| JPEG.windows(2).position(|pair| pair == [0xff, marker]).unwrap();
    let (tables, scan, end) = (at(0xdb), at(0xda), JPEG.len());
    for place in [tables, scan, end - 2, end] {
        for filler in [0x00, 0xff] {
            let padded = [&JPEG[..place], &[filler; 16], &JPEG[place..]].concat();
            let read = Bitmap::decode(&padded).map_err(|error| error.to_string());
            assert_eq!(read, Ok(Bitmap::decode(JPEG).unwrap()), "{filler:#x} at byte {place}");
        }
    }
}

#[test]
fn a_picture_that_is_cut_short_is_an_error_that_names_its_kind() {
    for (bytes, kind) in [(JPEG, "JPEG"), (&png(), "PNG")] {
        for length in (8..bytes.len() - 24).step_by(7) {
            let message = Bitmap::decode(&bytes[..length]).unwrap_err().to_string();
            assert!(
                message.starts_with(&format!("cannot read the {kind}: ")),
                "{length}: {message}"
            );
        }
    }
    assert!(matches!(Bitmap::decode(b""), Err(BitmapError::UnknownFormat)));
}

#[test]
fn a_damaged_byte_anywhere_gives_a_picture_or_an_error() {
    for bytes in [with_orientation(6), png()] {
        let read = (0..bytes.len()).filter(|&index| {
            let mut damaged = bytes.clone();
            damaged[index] ^= 0x5a;
            Bitmap::decode_within(&damaged, 1 << 14).is_ok()
        });
        assert!(read.count() < bytes.len());
    }
}

#[test]
fn an_enormous_picture_is_refused_from_its_header() {
    let mut huge = JPEG.to_vec();
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].fill(0xee);
    let message = Bitmap::decode(&huge).unwrap_err().to_string();
    assert_eq!(message, "a 61166x61166 picture is over the limit of 67108864 pixels");
    let message = Bitmap::decode_within(&png()[..40], 1599).unwrap_err().to_string();
    assert_eq!(message, "a 40x40 picture is over the limit of 1599 pixels");
}

#[test]
fn a_missing_file_is_named() {
    let message = Bitmap::open("no/such.png").unwrap_err().to_string();
    assert!(message.starts_with("cannot read no/such.png: "), "{message}");
}
