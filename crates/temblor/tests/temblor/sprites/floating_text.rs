use temblor::Wake;
use temblor::prelude::*;

use super::{ink, log, show, target};
use crate::laws::painted_parts;
use crate::stage::{assert_close, ms};

#[test]
fn a_damage_number_rises_from_its_node_fades_and_goes() {
    let (mut screen, target) = show(target);
    screen.edit(|ui, _| ui.damage_number(target, 48));
    let [early, middle, late] = [150, 400, 300].map(|wait| {
        screen.advance(ms(wait));
        ink(&screen)
    });
    assert_close(early.0.center().x, 100.0, 1.5);
    assert!(middle.0.y0 < early.0.y0 - 10.0 && middle.0.y1 < 60.0, "{early:?} {middle:?}");
    assert!(late.1 < middle.1 / 4.0, "{middle:?} {late:?}");
    screen.advance(ms(100));
    assert_eq!(log(&screen), [(0, "started"), (900, "completed")]);
    assert_eq!((ink(&screen).1, screen.wake()), (0.0, Wake::Idle));
    assert_eq!(screen.ui().children(target), []);
}

#[test]
fn screen_readers_hear_the_number_as_the_locale_writes_it() {
    let (mut screen, target) = show(target);
    screen.edit(|ui, _| ui.set_locale("de".parse().ok()));
    let texts = [
        FloatingText::damage(12_345),
        FloatingText::healing(2.5).with_text("HP"),
        FloatingText::new("Quiet").with_announcement(""),
        FloatingText::critical(9).with_announcement("A critical hit for 9"),
    ];
    for text in texts {
        screen.edit(|ui, _| ui.float_text(target, text));
    }
    assert_eq!(screen.announcements(), ["12.345", "+2,5 HP", "A critical hit for 9"]);
}

#[test]
fn numbers_that_come_together_do_not_cover_each_other() {
    let light = |count| {
        let (mut screen, target) = show(target);
        screen.edit(|ui, _| (0..count).for_each(|_| _ = ui.damage_number(target, 88)));
        screen.advance(ms(300));
        ink(&screen).1
    };
    assert_close(light(4), 4.0 * light(1), 4.0);
}

#[test]
fn it_stays_inside_the_window() {
    let light = |x: f64, y: f64| {
        let (mut screen, node) = show(|ui| ui.add(ui.root(), Panel::row().at(x, y).size(8.0, 8.0)));
        screen.edit(|ui, _| ui.damage_number(node, 8888));
        screen.advance(ms(600));
        ink(&screen).1
    };
    assert_eq!([light(0.0, 0.0), light(192.0, 0.0)], [light(100.0, 100.0); 2]);
}

#[test]
fn under_reduced_motion_it_stands_still_and_needs_frames_only_to_fade() {
    let (mut screen, target) = show(target);
    screen.edit(|ui, _| {
        ui.set_motion(Motion::Reduced);
        ui.damage_number(target, 7)
    });
    let first = ink(&screen);
    assert_eq!(screen.wake(), Wake::At(ms(630)));
    screen.advance(ms(700));
    let fading = ink(&screen);
    assert!(fading.1 < first.1 && (fading.0.y0 - first.0.y0).abs() <= 1.0, "{first:?} {fading:?}");
    screen.play_until_still();
    assert_eq!(log(&screen), [(0, "started"), (900, "completed")]);
}

#[test]
fn a_skin_can_paint_it() {
    assert!(painted_parts(super::CASES).contains(&("floating_text", PartState::DANGER)));
}
