use temblor::{ColorScheme, Preferences};

use super::*;

fn prefer(screen: &mut Harness<()>, scheme: ColorScheme) {
    screen.edit(|ui, _| ui.set_preferences(Preferences { scheme, ..Preferences::default() }));
}

#[test]
fn text_and_marks_meet_wcag_aa_on_their_backgrounds_in_every_theme() {
    use ColorRole::*;
    let pages = [Background, Surface, Field];
    let faces = [Control, ControlHover, ControlPressed, Selection];
    let strong = [Accent, AccentHover, AccentPressed, Danger, Warning, Success];
    let rules: [(&[ColorRole], &[ColorRole], f64); 6] = [
        (&[Text, TextMuted], &pages, 4.5),
        (&[Text, TextMuted], &faces, 4.5),
        (&strong, &pages, 4.5),
        (&[OnAccent], &strong, 4.5),
        (&[Outline, Focus], &pages, 3.0),
        (&[Accent], &[Track], 3.0),
    ];
    let mut failures = Vec::new();
    for scheme in [ColorScheme::Light, ColorScheme::Dark, ColorScheme::HighContrast] {
        let colors = Theme::for_scheme(scheme).colors;
        for (inks, grounds, least) in rules {
            for (&ink, &ground) in inks.iter().flat_map(|i| grounds.iter().map(move |g| (i, g))) {
                let ratio = colors.get(ink).contrast(colors.get(ground));
                if ratio < least {
                    failures.push(format!("{scheme:?}: {ink:?} on {ground:?} is {ratio:.2}"));
                }
            }
        }
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn contrast_is_computed_as_wcag_defines_it() {
    assert!((Color::BLACK.contrast(Color::WHITE) - 21.0).abs() < 1e-9);
    assert!((Color::WHITE.contrast(Color::hex(0x767676)) - 4.54).abs() < 0.005);
}

#[test]
fn the_theme_follows_the_system_until_the_app_sets_one() {
    let mut screen = show(Ui::new());
    prefer(&mut screen, ColorScheme::Dark);
    assert_eq!(screen.pixel(0, 0), Theme::dark().colors.background);
    screen.edit(|ui, _| ui.set_theme(Theme::light()));
    prefer(&mut screen, ColorScheme::HighContrast);
    assert_eq!(screen.pixel(0, 0), Theme::light().colors.background);
    screen.edit(|ui, _| ui.set_theme(None));
    assert_eq!(screen.pixel(0, 0), Color::BLACK);
}

#[test]
fn a_subtree_can_have_its_own_theme_and_what_moves_in_takes_it() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("Go"));
    let roomy = ui.add(ui.root(), Panel::column());
    let mut theme = Theme::dark();
    theme.control_height = 50.0;
    ui.set_subtree_theme(roomy, theme);
    let mut screen = show(ui);
    assert_eq!(screen.pixel(20, 16), Theme::light().colors.control);
    screen.edit(|ui, _| ui.move_to(button, roomy, 0)).unwrap();
    assert_eq!(screen.pixel(20, 16), Theme::dark().colors.control);
    assert_eq!(screen.bounds("Go").height(), 50.0);
}
