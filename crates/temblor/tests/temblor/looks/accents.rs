use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use temblor::{ColorScheme, Palette, Preferences};

use super::*;

const ORANGE: Color = Color::hex(0xc2410c);
const YELLOW: Color = Color::hex(0xffe600);

/// Each scheme, with the contrast that its text must have on a page.
const SCHEMES: [(ColorScheme, f64); 4] = [
    (ColorScheme::Light, 4.5),
    (ColorScheme::Dark, 4.5),
    (ColorScheme::HighContrast, 4.5),
    (ColorScheme::HighContrastLight, 7.0),
];

/// The pairs that the built-in widgets draw, and that have too little contrast.
fn faint_pairs(colors: Palette, text: f64) -> Vec<String> {
    use ColorRole::*;
    let pages = [Background, Surface, Field];
    let faces = [Control, ControlHover, Selection];
    let (fills, statuses) = ([Accent, AccentHover, AccentPressed], [Danger, Warning, Success]);
    // What shows the shape of an accent is its edge, if it has one.
    let shapes = if colors.accent_edge.a == 0 { &fills[..] } else { &[AccentEdge] };
    let rules: [(&[ColorRole], &[ColorRole], f64); 10] = [
        (&[Text, TextMuted, AccentText], &pages, text),
        (&[Text, TextMuted, AccentText], &faces, text),
        (&[Text, TextMuted], &[ControlPressed], text),
        (&statuses, &pages, text),
        (&[OnStatus], &statuses, text),
        (&[OnAccent], &fills, 4.5),
        (&[Outline, Focus], &pages, 3.0),
        (&[Focus], &faces, 3.0),
        (shapes, &pages, 3.0),
        (&shapes[..1], &[Track], 3.0),
    ];
    let mut faint = Vec::new();
    for (inks, grounds, least) in rules {
        for (&ink, &ground) in inks.iter().flat_map(|i| grounds.iter().map(move |g| (i, g))) {
            let ratio = colors.get(ink).contrast(colors.get(ground));
            if ratio < least {
                faint.push(format!("{ink:?} on {ground:?} is {ratio:.2}"));
            }
        }
    }
    faint
}

#[test]
fn every_pair_that_is_drawn_meets_wcag_aa_in_the_built_in_themes() {
    for (scheme, text) in SCHEMES {
        assert_eq!(faint_pairs(Theme::for_scheme(scheme).colors, text), [""; 0], "{scheme:?}");
    }
}

#[test]
fn every_pair_that_is_drawn_meets_wcag_aa_in_the_pixel_theme() {
    assert_eq!(faint_pairs(temblor::pixel::theme().colors, 4.5), [""; 0]);
}

#[test]
fn every_pair_that_is_drawn_meets_wcag_aa_with_any_accent() {
    let config = Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..Config::default()
    };
    let channel = || prop_oneof![4 => any::<u8>(), 1 => Just(0), 1 => Just(255)];
    let greys = any::<u8>().prop_map(|grey| [grey; 3]);
    let accents = prop_oneof![8 => [channel(), channel(), channel()], 1 => greys];
    let outcome = TestRunner::new(config).run(&accents, |[r, g, b]| {
        for (scheme, text) in SCHEMES {
            let colors = Theme::for_scheme(scheme).with_accent(Color::rgb(r, g, b)).colors;
            prop_assert_eq!(colors.accent, Color::rgb(r, g, b));
            prop_assert_eq!(faint_pairs(colors, text), [""; 0], "{:?}", scheme);
            prop_assert_ne!(colors.accent_hover, colors.accent, "{:?}", scheme);
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn an_orange_accent_leaves_nothing_blue() {
    for theme in [Theme::light(), Theme::dark()] {
        let colors = theme.with_accent(ORANGE).colors;
        for &role in ColorRole::ALL.iter().filter(|&&role| role != ColorRole::Success) {
            assert!(colors.get(role).b <= colors.get(role).r, "{role:?} is {}", colors.get(role));
        }
    }
}

#[test]
fn assigning_the_accent_derives_the_colours_that_were_not_assigned() {
    let mut theme = Theme::light();
    (theme.colors.accent, theme.colors.focus) = (ORANGE, Color::BLACK);
    let mut ui = Ui::new();
    ui.set_theme(theme.clone());
    let panel = ui.add(ui.root(), Panel::column());
    ui.set_subtree_theme(panel, theme);

    let mut expected = Theme::light().with_accent(ORANGE).colors;
    expected.focus = Color::BLACK;
    assert_eq!([ui.theme().colors, ui.theme_of(panel).colors], [expected; 2]);
}

#[test]
fn a_given_colour_wins_even_if_it_is_the_built_in_one() {
    assert_ne!(Theme::light().with_accent(YELLOW).colors.on_accent, Color::WHITE);
    let theme = Theme::light().with_color(ColorRole::OnAccent, Color::WHITE).with_accent(YELLOW);
    assert_eq!(theme.colors.on_accent, Color::WHITE);
}

#[test]
fn a_second_accent_replaces_all_that_the_first_brought() {
    let twice = Theme::dark().with_accent(YELLOW).with_accent(ORANGE);
    assert_eq!(twice, Theme::dark().with_accent(ORANGE));
}

#[test]
fn an_adapted_theme_keeps_its_accent_as_the_system_turns_dark() {
    let mut screen = show(Button::new("Go").primary());
    screen.edit(|ui, _| ui.adapt_theme(|theme| theme.with_accent(ORANGE)));
    let dark = Preferences { scheme: ColorScheme::Dark, ..Preferences::default() };
    screen.edit(|ui, _| ui.set_preferences(dark));
    assert_eq!(
        [screen.pixel(0, 0), screen.pixel(30, 36)],
        [Theme::dark().colors.background, ORANGE]
    );
}
