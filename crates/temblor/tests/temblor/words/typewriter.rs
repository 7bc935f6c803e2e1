use super::*;

/// A typewriter that takes 100 ms for each grapheme, in an empty label.
fn desk() -> (Harness<Log>, Handle<Label>, Handle<Typewriter>) {
    let (mut screen, label) = show(Label::new(""));
    let typewriter = screen.edit(|ui, _| ui.add(label, Typewriter::new().with_speed(10.0)));
    (screen, label, typewriter)
}

#[test]
fn it_shows_a_grapheme_at_a_time_and_waits_at_punctuation() {
    let (mut screen, _, typewriter) = desk();
    screen.app_mut().on(typewriter, |ui, log, it: &LetterTyped| {
        log.push((
            ui.real_time().as_millis(),
            format!("{} {} {}", it.letter, it.offset, it.progress),
        ));
    });
    screen.edit(|ui, _| ui[typewriter].say(parse("e\u{301}. <pause=50>II")));
    assert!(screen.screenshot() == still("e\u{301}") && screen.wake() == Wake::At(ms(100)));
    assert!(screen.shows("e\u{301}. II"));
    let layouts = screen.app().stats().layouts;
    screen.advance(ms(700));
    assert!(screen.screenshot() == still("e\u{301}. I"));
    assert_eq!(screen.ui()[typewriter].progress(), 0.8);
    screen.advance(ms(1000));
    assert!(screen.screenshot() == still("e\u{301}. II") && screen.wake() == Wake::Idle);
    assert_eq!(screen.app().stats().layouts, layouts);
    let typed =
        [(0, "e 0 0.2"), (100, ". 3 0.4"), (500, "  4 0.6"), (650, "I 5 0.8"), (750, "I 6 1")];
    assert_log(&screen, &[&[(0, "started")], &typed[..], &[(750, "completed")]].concat());
}

#[test]
fn a_word_starts_on_the_line_that_it_ends_on() {
    let (mut screen, _, typewriter) = desk();
    screen.edit(|ui, _| ui[typewriter].say("Mind how you go Unbelievably"));
    screen.advance(ms(1600));
    assert!(screen.screenshot() == still("Mind how you go\nU"));
}

#[test]
fn a_button_skips_a_line_and_then_starts_the_next() {
    let (mut screen, label, typewriter) = desk();
    screen.edit(|ui, _| {
        ui.set_theme(temblor::pixel::theme());
        ui[typewriter].say(parse("Hi, <shake>run</shake>"));
        let next =
            Button::new("Next").when(move |ui, _: &Clicked| match ui[typewriter].is_typing() {
                true => ui[typewriter].skip(),
                false => ui[typewriter].say("<b>Go"),
            });
        ui.add(ui.root(), next);
    });
    screen.advance(ms(150));
    screen.click("Next");
    assert_eq!(screen.wake(), Wake::NextFrame);
    screen.advance(ms(50));
    screen.click("Next");
    assert!(screen.ui()[typewriter].is_typing() && screen.ui()[label].revealed() == Some(1));
    assert!(screen.shows("<b>Go"));
    screen.advance(ms(1000));
    // The trembling word starts when it is revealed, and stops with its line.
    let first = [(0, "started"), (150, "completed"), (150, "started")];
    let mut log = screen.state().clone();
    log[3..5].sort();
    let wanted = [&first[..], &[(200, "started"), (200, "stopped"), (600, "completed")]].concat();
    assert_eq!(
        log,
        wanted.into_iter().map(|(time, what)| (time, what.to_owned())).collect::<Log>()
    );
}

#[test]
fn it_types_each_new_text_of_its_label_with_no_glimpse_of_the_whole() {
    let (mut screen, label, typewriter) = desk();
    screen.edit(|ui, _| ui[label].set_text("III"));
    assert!(screen.screenshot() == still("I"));
    screen.advance(ms(150));
    screen.edit(|ui, _| ui[label].set_text("HHH"));
    assert!(screen.screenshot() == still("H"));
    screen.advance(ms(500));
    screen.edit(|ui, _| {
        ui[label].set_text("Done");
        ui[typewriter].skip();
    });
    assert!(screen.screenshot() == still("Done"));
    let second = [(150, "restarted"), (150, "started"), (350, "completed")];
    assert_log(
        &screen,
        &[&[(0, "started")], &second[..], &[(650, "started"), (650, "completed")]].concat(),
    );
}

#[test]
fn an_effect_waits_for_its_word_in_a_label_that_is_added_with_its_typewriter() {
    let (mut screen, _) = show(Label::new(""));
    let label = Label::from_markup(parse("abc<shake duration_ms=50>d</shake>ef"));
    screen.edit(|ui, _| ui.add(ui.root(), label.with_children(Typewriter::new().with_speed(10.0))));
    screen.advance(ms(1000));
    assert_log(
        &screen,
        &[(0, "started"), (300, "started"), (350, "completed"), (500, "completed")],
    );
}

#[test]
fn typing_is_the_same_at_any_frame_rate_and_follows_the_clock() {
    let typed = |rate: u32, change: fn(&mut Ui, Handle<Typewriter>)| {
        let (mut screen, label, typewriter) = desk();
        screen.edit(|ui, _| {
            ui[typewriter].say(parse("A <wave>rather long</wave> line"));
            change(ui, typewriter);
        });
        play_at(&mut screen, rate);
        (screen.ui()[label].revealed().unwrap(), screen.screenshot(), screen.wake())
    };
    let usual = typed(60, |_, _| {});
    assert!(usual.0 == 11 && usual == typed(30, |_, _| {}) && usual == typed(144, |_, _| {}));
    assert_eq!(typed(10, |ui, _| ui.set_time_scale(0.5)).0, 6);
    assert_eq!(typed(10, |ui, _| ui.hit_stop(ms(250))).0, 8);
    for (revealed, _, wake) in
        [typed(10, |ui, _| ui.set_paused(true)), typed(10, |ui, it| ui[it].pause())]
    {
        assert!(revealed <= 1 && wake == Wake::Idle);
    }
}

#[test]
fn under_reduced_motion_the_text_is_whole_and_the_end_comes_on_time() {
    let (mut screen, _, typewriter) = desk();
    screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
    screen.edit(|ui, _| ui[typewriter].say("Whole"));
    assert!(screen.screenshot() == still("Whole") && !screen.ui()[typewriter].is_typing());
    screen.advance(ms(1000));
    assert_log(&screen, &[(0, "started"), (400, "completed")]);
}

#[test]
fn while_hidden_it_wakes_the_app_only_for_its_end() {
    let (mut screen, label, typewriter) = desk();
    screen.edit(|ui, _| ui[typewriter].say("Hidden"));
    screen.edit(|ui, _| ui.set_visible(label, false));
    assert_eq!(screen.wake(), Wake::At(ms(500)));
    screen.advance(ms(250));
    screen.edit(|ui, _| ui.set_visible(label, true));
    assert!(screen.screenshot() == still("Hid"));
}

#[test]
fn a_typewriter_that_is_disabled_or_removed_leaves_the_text_whole() {
    type End = fn(&mut Ui, Handle<Typewriter>);
    let ways: [(End, _); 2] =
        [(|ui, it| ui[it].set_enabled(false), "stopped"), (|ui, it| ui.remove(it), "detached")];
    for ((end, reason), wait) in ways.into_iter().flat_map(|way| [(way, 100), (way, 900)]) {
        let (mut screen, label, typewriter) = desk();
        screen.edit(|ui, _| ui[typewriter].say("Whole"));
        screen.advance(ms(wait));
        screen.edit(|ui, _| end(ui, typewriter));
        assert!(screen.screenshot() == still("Whole"), "{reason}");
        screen.edit(|ui, _| ui[label].set_text("Another"));
        assert!(screen.screenshot() == still("Another"), "{reason} after {wait} ms");
        assert_log(
            &screen,
            &[(0, "started"), if wait < 400 { (100, reason) } else { (400, "completed") }],
        );
    }
}
