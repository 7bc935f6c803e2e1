use temblor::Picture;
use temblor::prelude::*;
use temblor::testing::Harness;

use super::{BLUE, RED};
use crate::showcase::showcase;

pub(super) fn svg(content: &str) -> Result<Svg, temblor::paint::BitmapError> {
    let start = r#"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">"#;
    Svg::decode(format!("{start}{content}</svg>").as_bytes())
}

fn embedding(bytes: &[u8]) -> Result<Svg, temblor::paint::BitmapError> {
    let data: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    svg(&format!(r#"<image width="20" height="20" href="data:image/png,{data}"/>"#))
}

fn pixels(svg: &Svg, side: u32) -> Bitmap {
    svg.render(svg.size().to_rect(), side, side).unwrap()
}

const HALVES: &str =
    r#"<rect width="10" height="20" fill="red"/><rect x="10" width="10" height="20" fill="blue"/>"#;

#[test]
fn it_is_sharp_at_any_size_scale_and_transform() {
    for (scale, zoom) in [(1.0, 1.0), (1.5, 1.0), (2.0, 1.0), (1.0, 2.0)] {
        let mut ui = Ui::new();
        let panel = ui.add(ui.root(), Panel::column());
        ui.add(panel, Image::new("Flag", svg(HALVES)).size(80.0, 80.0));
        let mut screen = Harness::scaled(App::new(ui, ()), (200, 200), scale);
        screen.edit(|ui, _| {
            ui.set_transform(panel, Transform::IDENTITY.about(0.0, 0.0).scaled(zoom))
        });
        let seam = (40.0 * scale * zoom) as u32;
        assert_eq!(
            [screen.pixel(seam - 1, 9), screen.pixel(seam, 9)],
            [RED, BLUE],
            "{scale}, {zoom}"
        );
    }
}

#[test]
fn its_text_is_drawn_in_the_bundled_font() {
    let picture = svg(r#"<text y="18" font-size="20" font-family="Nowhere">H</text>"#).unwrap();
    let bitmap = picture.render(picture.size().to_rect(), 40, 40).unwrap();
    assert!(bitmap.pixels().contains(&Color::BLACK.to_pixel()));
}

#[test]
fn it_reads_no_file_that_it_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("private.png");
    Bitmap::from_fn(4, 4, |_, _| RED).write_png(std::fs::File::create(&path).unwrap()).unwrap();
    let error = svg(&format!(r#"<image width="20" height="20" href="{}"/>"#, path.display()));
    let message = error.unwrap_err().to_string();
    assert!(message.contains("private.png") && message.contains("embedded"), "{message}");
}

#[test]
fn an_embedded_picture_is_drawn_and_held_to_the_limits() {
    let mut png = Vec::new();
    Bitmap::from_fn(4, 4, |_, _| RED).write_png(&mut png).unwrap();
    assert_eq!(showcase(Image::new("Red", embedding(&png))).0.pixel(30, 30), RED);
    assert!(embedding(&png[..40]).unwrap_err().to_string().contains("PNG"));
}

#[test]
fn one_that_is_broken_or_too_large_to_draw_gives_an_error() {
    assert!(svg("<rect").unwrap_err().to_string().starts_with("cannot read the SVG: "));
    let tile = r#"<pattern id="p" width="900000" height="900000" patternUnits="userSpaceOnUse">"#;
    let wall =
        svg(&format!(r#"{tile}{HALVES}</pattern><rect width="20" height="20" fill="url(#p)"/>"#));
    let (screen, image) = showcase(Image::new("Wall", wall));
    assert!(screen.ui()[image].error().unwrap().to_string().contains("over the limit"));
}

#[test]
fn an_embedded_picture_of_any_format_is_read_as_its_file_is() {
    for name in
        ["sideways-wide.jpg", "sideways-wide.webp", "cmyk-profile.jpg", "plain.bmp", "png.ico"]
    {
        let file = std::fs::read(format!("tests/pictures/formats/{name}")).unwrap();
        let mut twin = Vec::new();
        Bitmap::decode(&file).unwrap().write_png(&mut twin).unwrap();
        assert!(
            pixels(&embedding(&file).unwrap(), 40) == pixels(&embedding(&twin).unwrap(), 40),
            "{name}"
        );
    }
    let inner = embedding(include_bytes!("../../pictures/square.svgz")).unwrap();
    assert_eq!(pixels(&inner, 20).color_at(9, 9), RED);
    assert!(embedding(b"II*\0").unwrap_err().to_string().contains("TIFF"));
}

#[test]
fn current_color_is_that_of_the_text_unless_the_app_or_the_file_gives_one() {
    let icon = |root: &str| {
        let square = r#"<rect width="20" height="20" fill="currentcolor"/>"#;
        Svg::decode(format!("<svg width='20' height='20' {root}>{square}</svg>").as_bytes())
    };
    for root in ["", "color='currentColor'"] {
        let (mut screen, image) = showcase(Image::new("Icon", icon(root)));
        assert_eq!(screen.pixel(30, 30), Theme::light().colors.text);
        screen.edit(|ui, _| ui.set_theme(Theme::dark()));
        assert_eq!(screen.pixel(30, 30), Theme::dark().colors.text);
        screen.edit(|ui, _| ui[image].set_color(Some(BLUE)));
        assert_eq!(screen.pixel(30, 30), BLUE);
    }
    for root in ["color='red'", "style='color: red'"] {
        assert_eq!(showcase(Image::new("Icon", icon(root)).with_color(BLUE)).0.pixel(30, 30), RED);
    }
}

#[test]
fn characters_that_the_bundled_font_lacks_come_from_the_apps_fonts() {
    // The loaded font draws this emoji as a bar that starts red. Nothing else here is red.
    let font = include_bytes!("../../../../temblor-raster/tests/fonts/painted.ttf");
    for text in ["😊", "fi &amp; <tspan>&#x1f60a;</tspan>", "<![CDATA[<]]>é😊"] {
        let picture = svg(&format!(r#"<text y="9" font-size="4">{text}</text>"#));
        let (mut screen, _) = showcase(Image::new("Text", picture).size(300.0, 300.0));
        let is_red = |pixel: &u32| {
            matches!(Color::from_pixel(*pixel), Color { r: 230.., g: ..25, b: 0, .. })
        };
        screen.edit(|ui, _| ui.fonts_mut().set_system_fallback(false));
        assert!(!screen.screenshot().pixels().iter().any(is_red), "{text}");
        screen.edit(|ui, _| ui.load_font(font).unwrap());
        assert!(screen.screenshot().pixels().iter().any(is_red), "{text}");
    }
}

#[test]
fn it_opens_in_each_way_that_editors_save_it() {
    let body = r#"<title>Café</title><rect width="20" height="20" fill="red"/>"#;
    let plain =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">{body}</svg>"#);
    let declared = |encoding| format!("<?xml version='1.0' encoding='{encoding}'?>\n{plain}");
    let wide = format!("\u{feff}{}", declared("UTF-16"));
    let doctype = r#"<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
        <!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY st0 "fill:red">]>
        <svg xmlns="&ns_svg;" width="20" height="20"><rect width="20" height="20" style="&st0;"/></svg>"#;
    let files: [(&str, Vec<u8>); 10] = [
        ("compressed", include_bytes!("../../pictures/square.svgz").into()),
        ("with a BOM", format!("\u{feff}{plain}").into()),
        ("after a blank line", format!("\n{}", declared("UTF-8")).into()),
        ("in UTF-16LE", wide.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("in UTF-16BE", wide.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("in UTF-8 that says UTF-16", declared("utf-16").into()),
        ("in Latin-1", declared("ISO-8859-1").chars().map(|it| it as u8).collect()),
        ("with entities", doctype.into()),
        ("with no namespace or size", format!("<svg>{body}</svg>").into()),
        ("from a page", format!("<svg><g id='a'>{body}</g><use xlink:href='#a'/></svg>").into()),
    ];
    for (way, file) in files {
        let picture = Picture::decode(&file).unwrap_or_else(|error| panic!("{way}: {error}"));
        assert_eq!(picture.size(), Size::new(20.0, 20.0), "{way}");
        assert_eq!(showcase(Image::new("Square", picture)).0.pixel(30, 30), RED, "{way}");
    }
}

#[test]
fn a_line_in_two_fonts_keeps_its_anchor() {
    // Only the loaded font has the emoji, and only the bundled one has the letters.
    let mut fonts = temblor::paint::text::Fonts::new();
    fonts.set_system_fallback(false);
    fonts.load(include_bytes!("../../../../temblor-raster/tests/fonts/painted.ttf")).unwrap();
    let mut drawn = |attributes: &str| {
        let line = svg(&format!(r#"<text y="9" font-size="4" {attributes}>office😊</text>"#));
        let bitmap = pixels(&line.unwrap().styled(Color::BLACK, &mut fonts).unwrap(), 200);
        let inked = Vec::from_iter((0..200).filter(|&x| bitmap.color_at(x, 80).a > 0));
        (inked[0], inked[inked.len() - 1])
    };
    let (start, end) = (drawn(r#"x="0""#), drawn(r#"x="20" text-anchor="end""#));
    // The emoji's bar ends a fifth of an em before its advance does.
    assert!(end.1.abs_diff(191) <= 1, "{end:?}");
    assert!((end.1 - end.0).abs_diff(start.1 - start.0) <= 1, "{start:?}, {end:?}");
}
