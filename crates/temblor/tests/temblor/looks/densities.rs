use temblor::Preferences;

use super::*;

#[test]
fn a_density_sets_the_height_of_controls() {
    let mut screen =
        show((Button::new("Go"), TextInput::new("Name"), Dropdown::new("Size", ["S"])));
    for (density, height) in
        [(Density::Compact, 26.0), (Density::Touch, 44.0), (Density::Regular, 32.0)]
    {
        screen.edit(|ui, _| ui.set_theme(Theme::light().with_density(density)));
        assert_eq!(["Go", "Name", "Size"].map(|it| screen.bounds(it).height()), [height; 3]);
    }
    assert_eq!(*screen.ui().theme(), Theme::light());
}

#[test]
fn text_follows_the_systems_scale_unless_the_app_has_set_a_theme() {
    let mut screen = show(Button::new("Go"));
    screen.edit(|ui, _| {
        ui.set_preferences(Preferences { text_scale: 2.0, ..Preferences::default() })
    });
    assert_eq!((screen.ui().theme().text.size, screen.bounds("Go").height()), (28.0, 51.0));
    screen.edit(|ui, _| ui.adapt_theme(|theme| theme.with_density(Density::Touch)));
    assert_eq!(screen.bounds("Go").height(), 63.0);
    screen.edit(|ui, _| ui.set_theme(Theme::light()));
    assert_eq!(screen.bounds("Go").height(), 32.0);
}

#[test]
fn a_text_scale_that_makes_no_sense_is_held_within_bounds() {
    let sizes =
        [f64::NAN, -1.0, f64::INFINITY].map(|it| Theme::light().with_text_scale(it).text.size);
    assert_eq!(sizes, [14.0, 7.0, 56.0]);
}
