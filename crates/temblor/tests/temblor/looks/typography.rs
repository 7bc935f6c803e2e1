use temblor::paint::text::{Fonts, TextLayout};

use super::*;

fn bundled_fonts() -> Fonts {
    let mut fonts = Fonts::new();
    fonts.set_system_fallback(false);
    fonts
}

fn width(fonts: &mut Fonts, text: &str, style: &TextStyle) -> f64 {
    TextLayout::new(text).measure(fonts, style, None).width
}

#[test]
fn four_weights_have_faces_of_their_own() {
    let mut fonts = bundled_fonts();
    let styles = [400, 500, 600, 700].map(|weight| TextStyle::default().weight(FontWeight(weight)));
    let widths = styles.clone().map(|style| width(&mut fonts, "Weight", &style));
    assert!(widths.is_sorted_by(|lighter, heavier| lighter < heavier), "{widths:?}");
    for style in styles {
        assert!(!TextLayout::new("Weight").shape(&mut fonts, &style, None).runs()[0].embolden);
    }
}

#[test]
fn monospace_needs_no_system_font() {
    let (mut fonts, style) = (Fonts::new(), TextStyle::default().monospace());
    assert_eq!(width(&mut fonts, "il->=", &style), width(&mut fonts, "WMOQ@", &style));
    assert!(!fonts.has_scanned_system());
}

#[test]
fn tabular_figures_are_all_equally_wide() {
    let (mut fonts, plain) = (bundled_fonts(), TextStyle::default());
    assert!(width(&mut fonts, "111", &plain) < width(&mut fonts, "000", &plain));
    let tabular = plain.tabular();
    let expected = width(&mut fonts, "000", &tabular);
    for number in 100..200 {
        assert!(
            (width(&mut fonts, &number.to_string(), &tabular) - expected).abs() < 1e-3,
            "{number}"
        );
    }
}

#[test]
fn text_that_names_noto_sans_still_gets_it() {
    let (mut fonts, style) = (bundled_fonts(), TextStyle::default());
    let mut font_of =
        |style| TextLayout::new("a").shape(&mut fonts, &style, None).runs()[0].font.clone();
    assert!(font_of(style.clone().family("Noto Sans")) != font_of(style));
}

/// The lowest row of pixels that text has inked in each child of a row, once `skin` has made that text red.
fn baselines(align: Align, scale: f64, children: impl Children) -> Vec<u32> {
    let texts = [
        part::LABEL,
        part::BUTTON,
        part::FIELD,
        part::DROPDOWN,
        part::CHECKBOX,
        part::SWITCH,
        part::RADIO,
    ];
    let skin =
        texts.into_iter().fold(Skin::new(), |skin, part| skin.with(part, Look::new().color(RED)));
    let mut ui = Ui::new();
    ui.set_theme(Theme::light().with_skin(skin));
    let row =
        ui.add(ui.root(), Panel::row().padding(7.0).gap(6.0).align(align).with_children(children));
    let screen = Harness::scaled(App::new(ui, ()), (1200, 240), scale);
    let lowest = |&child: &NodeId| {
        let place = screen.bounds(child).scale_from_origin(scale);
        let is_inked = |&y: &u32| {
            (place.x0 as u32..place.x1 as u32)
                .any(|x| screen.pixel(x, y).g < 120 && screen.pixel(x, y).r > 240)
        };
        (place.y0 as u32..place.y1 as u32).rfind(is_inked).unwrap()
    };
    screen.ui().children(row).iter().map(lowest).collect()
}

fn controls() -> impl Children {
    (
        Label::new("E"),
        Button::new("E"),
        TextInput::new("Name").with_text("E").width(60.0),
        Dropdown::new("Size", ["E"]),
        Checkbox::new("E"),
        Switch::new("E"),
        RadioGroup::new("Level", ["E"]),
        NumberInput::new("Count", 2.0..=9.0),
    )
}

#[test]
fn controls_that_are_centred_in_a_row_share_a_baseline() {
    for scale in [1.0, 1.5, 2.0] {
        let found = baselines(Align::Center, scale, controls());
        assert!(found.iter().all(|&it| it == found[0]), "{found:?} at {scale}");
    }
}

#[test]
fn text_of_any_size_can_be_set_on_one_baseline() {
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let others = (
            Label::new("E").font_size(41.0),
            Label::new("E").small().margin((0.0, 9.0, 0.0, 0.0)),
            Button::new("E").height(52.0),
            TextInput::multi_line("Notes").with_text("E").width(60.0),
            Panel::column()
                .card()
                .padding(8.0)
                .with_children((Label::new("E").heading(2), Slider::new("Level", 0.0..=1.0))),
        );
        let found = baselines(Align::Baseline, scale, (controls(), others));
        assert!(found.iter().all(|&it| it == found[0]), "{found:?} at {scale}");
    }
}

#[test]
fn a_row_on_a_baseline_follows_a_change_of_size_and_centres_what_has_no_text() {
    let build = |size| {
        let mut ui = Ui::new();
        let row = ui.add(ui.root(), Panel::row().align(Align::Baseline));
        let big = ui.add(row, Label::new("Big").font_size(size));
        ui.add_children(row, (Label::new("Small"), ProgressBar::new("Bar", 0.5)));
        (Harness::new(App::new(ui, ()), (300, 100)), big)
    };
    let (mut screen, big) = build(14.0);
    screen.edit(|ui, _| ui[big].set_font_size(40.0));
    assert_eq!(screen.screenshot(), build(40.0).0.screenshot());
    assert_eq!(screen.bounds("Bar").center().y, screen.bounds("Big").center().y);
}
