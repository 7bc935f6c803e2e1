use temblor::prelude::*;
use temblor::testing::Harness;

use super::{BLUE, RED};
use crate::showcase::showcase;

fn svg(content: &str) -> Result<Svg, temblor::paint::BitmapError> {
    let start = r#"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">"#;
    Svg::decode(format!("{start}{content}</svg>").as_bytes())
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
    let embedding = |bytes: &[u8]| {
        let data: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
        svg(&format!(r#"<image width="20" height="20" href="data:image/png,{data}"/>"#))
    };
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
