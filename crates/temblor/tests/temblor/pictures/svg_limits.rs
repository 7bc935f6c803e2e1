//! Small SVG files that ask for enormous work, and large ones that do not.

use temblor::prelude::*;

use super::svg::svg;

const SQUARE: &str = r#"<rect width="20" height="20"/>"#;

/// Why the picture cannot be shown at 400 by 400 pixels.
#[track_caller]
fn refusal(content: &str) -> String {
    let drawn = svg(content).and_then(|it| it.render(it.size().to_rect(), 400, 400));
    drawn.unwrap_err().to_string()
}

/// Definitions `0` to `depth`, each of which holds four references to the one before.
fn levels(depth: u32, tag: &str, attributes: &str, reference: impl Fn(u32) -> String) -> String {
    let level = |at: u32| {
        let content = at.checked_sub(1).map_or(SQUARE.into(), |below| reference(below).repeat(4));
        format!(r#"<{tag} id="n{at}" {attributes}>{content}</{tag}>"#)
    };
    format!("<defs>{}</defs>{}", String::from_iter((0..=depth).map(level)), reference(depth))
}

#[test]
fn copies_of_copies_are_refused_by_whatever_reference_makes_them() {
    let by = |property: &'static str| {
        move |id| format!(r#"<path d="M0 0H20V20H0z" {property}="url(#n{id})"/>"#)
    };
    let rules = String::from_iter((0..=12).map(|id| format!(".c{id}{{mask:url(#n{id})}}")));
    let by_class = |id| format!(r#"<rect class="c{id}" width="20" height="20"/>"#);
    let inherited = |id| format!(r#"<g style="fill: url('#n{id}')">{SQUARE}</g>"#);
    for bomb in [
        levels(8, "g", "", |id| format!(r##"<use href="#n{id}"/>"##)),
        levels(30, "symbol", "", |id| format!(r##"<use xlink:href="#n{id}"/>"##)),
        levels(12, "mask", "", by("mask")),
        levels(12, "clipPath", "", by("clip-path")),
        levels(12, "pattern", r#"width="1" height="1""#, by("fill")),
        levels(12, "pattern", r#"width="1" height="1""#, inherited),
        levels(6, "marker", "", by("marker-mid")),
        format!("<style>{rules}</style>{}", levels(12, "mask", "", by_class)),
    ] {
        let message = refusal(&bomb);
        assert!(message.ends_with("over the limit of 100000 elements"), "{message}: {bomb}");
    }
}

#[test]
fn nested_filters_and_layers_are_refused() {
    let nested =
        |start: &str, depth| format!("{}{SQUARE}{}", start.repeat(depth), "</g>".repeat(depth));
    let blur = r#"<filter id="f"><feGaussianBlur stdDeviation="2"/></filter>"#;
    let filters = format!("{blur}{}", nested(r#"<g filter="url(#f)">"#, 100));
    assert!(refusal(&filters).ends_with("16 nested filters"));
    assert!(refusal(&nested("<g>", 100_000)).ends_with("128 levels"));

    let layers = svg(&nested(r#"<g opacity=".99">"#, 100)).unwrap();
    let message = layers.render(layers.size().to_rect(), 1000, 1000).unwrap_err().to_string();
    assert!(message.ends_with("its layers are over the limit of 256 MiB"), "{message}");
}

#[test]
fn too_much_drawing_is_refused_before_it_is_begun() {
    let noise = r#"<feTurbulence baseFrequency=".1" numOctaves="20"/>"#.repeat(200);
    for heavy in [
        format!(r#"<filter id="f">{noise}</filter><g filter="url(#f)">{SQUARE}</g>"#),
        format!(r#"<g opacity=".5">{SQUARE}{SQUARE}</g>"#).repeat(5000),
        r#"<path d="M0 0L20 20" stroke="red" stroke-dasharray=".00002"/>"#.repeat(100),
    ] {
        assert!(refusal(&heavy).ends_with("4 billion steps"), "{}", &heavy[..60]);
    }
}

#[test]
fn entities_cannot_grow_a_file_past_its_limit() {
    let (value, uses) = ("x".repeat(100_000), "&a;".repeat(10_000));
    let file = format!(r#"<!DOCTYPE svg [<!ENTITY a "{value}">]><svg><desc>{uses}</desc></svg>"#);
    assert!(Svg::decode(file.as_bytes()).unwrap_err().to_string().ends_with("limit of 64 MiB"));
}

#[test]
fn a_plot_of_sixty_thousand_points_and_a_page_of_shadows_are_drawn() {
    let point = |at: u32| format!(r##"<use href="#dot" x="{}" y="{}"/>"##, at % 19, at % 17);
    let points = String::from_iter((0..60_000).map(point));
    let plot = format!(r#"<defs><circle id="dot" r=".05"/></defs>{points}"#);
    let card = r#"<rect x="2" y="2" width="4" height="3" filter="url(#f)"/>"#;
    let page =
        format!(r#"<filter id="f"><feDropShadow stdDeviation=".2"/></filter>{}"#, card.repeat(100));
    for drawing in [plot, page] {
        let drawing = svg(&drawing).unwrap();
        let bitmap = drawing.render(drawing.size().to_rect(), 600, 600).unwrap();
        assert!(bitmap.pixels().contains(&Color::BLACK.to_pixel()));
    }
}
