use super::*;

fn picker() -> Form<DatePicker> {
    let mut form = Form::new(DatePicker::new("Day").with_value(date("2027-01-31")));
    form.set_locale("en-US");
    form
}

#[test]
fn days_and_months_are_counted_across_leap_years_and_stop_at_the_ends() {
    assert_eq!(date("2028-02-28").add_days(2), Some(date("2028-03-01")));
    assert_eq!(date("1970-01-01").add_days(20_000), Some(date("2024-10-04")));
    assert_eq!(date("2028-03-31").add_months(-1), Some(date("2028-02-29")));
    assert_eq!(
        [
            Date::MIN.add_days(-1),
            Date::MAX.add_days(i32::MAX),
            Date::MIN.add_months(-1),
            Date::MAX.add_months(i32::MAX)
        ],
        [None; 4]
    );
    assert_eq!((date("2027-01-31").weekday(), Date::MIN.weekday()), (7, 1));
}

#[test]
fn every_hour_is_read_back_as_each_locale_writes_it() {
    for tag in [
        "und", "en-US", "en-GB", "de", "fi", "fr-CA", "ar-EG", "fa", "hi", "ko", "ja", "zh-TW",
        "es-MX", "bg",
    ] {
        let locale: Locale = tag.parse().unwrap();
        for time in (0..24).filter_map(|hour| TimeOfDay::new(hour, 5)) {
            let written = locale.format_time(time);
            assert_eq!(locale.read_time(&written), Ok(time), "{tag} {written}");
        }
    }
}

#[test]
fn times_are_read_in_short_forms_and_nothing_is_guessed() {
    let read = |text| Locale::NEUTRAL.read_time(text).map(|it| it.to_string()).unwrap_or_default();
    assert_eq!(
        ["9", "930", "2:30 pm", "12a", "12 PM"].map(read),
        ["09:00", "09:30", "14:30", "00:00", "12:00"]
    );
    assert_eq!(
        ["", "24:00", "9:5", "9:60", "13 pm", "1:02:03", "12345", "9 ish"].map(read),
        [""; 8]
    );
}

#[test]
fn a_date_is_typed_and_shown_as_the_locale_writes_it() {
    let mut form = picker();
    assert_eq!(form.text_of("Day"), "Jan 31, 2027");
    form.set_locale("de");
    form.type_text("2.3.2028");
    form.keys("Enter");
    assert_eq!(
        (form.widget().value(), form.text_of("Day")),
        (Some(date("2028-03-02")), "02.03.2028".into())
    );
    form.keys("Command+A Delete Tab");
    assert_eq!(
        (form.widget().value(), form.events()),
        (None, vec!["Changed", "Submitted", "Changed"])
    );
}

#[test]
fn a_date_that_does_not_exist_or_is_out_of_range_is_refused_with_the_reason() {
    let mut form = picker();
    form.change(|it| it.set_latest(date("2027-02-10")));
    for (typed, reason) in
        [("2/30/2027", "There is no such day"), ("3/1/2027", "Enter Feb 10, 2027 or earlier")]
    {
        form.keys("Command+A");
        form.type_text(typed);
        form.keys("Enter");
        assert_eq!(form.find("Day").description().unwrap(), reason);
    }
    form.keys("Tab");
    assert_eq!((form.events(), form.text_of("Day")), (vec!["Rejected"; 3], "Jan 31, 2027".into()));
}

#[test]
fn the_calendar_works_by_keyboard() {
    let mut form = picker();
    form.keys("Alt+Down");
    for (keys, day) in [
        ("PageDown", "February 28, 2027"),
        ("Up End", "February 27, 2027"),
        ("Shift+PageUp Home Right", "February 23, 2026"),
    ] {
        form.keys(keys);
        assert_eq!(form.focused_label().unwrap(), day);
    }
    form.keys("Enter");
    assert_eq!((form.widget().value(), form.events()), (Some(date("2026-02-23")), vec!["Changed"]));
    form.keys("Alt+Down Left Escape");
    assert_eq!(
        (form.widget().is_open(), form.focused_label().unwrap(), form.events()),
        (false, "Day".into(), vec![])
    );
}

#[test]
fn the_calendar_works_by_pointer_and_screen_reader_within_its_range() {
    let mut form = picker();
    form.change(|it| it.set_latest(date("2027-02-10")));
    form.click("Show the calendar");
    form.click("Next year");
    assert!(form.shows("February 2027") && form.find("Next month").is_disabled());
    form.click("February 11, 2027");
    form.act("February 12, 2027", Action::Click, None);
    form.click("February 10, 2027");
    assert_eq!((form.events(), form.text_of("Day")), (vec!["Changed"], "Feb 10, 2027".into()));
    for button in ["Show the calendar", "Previous month", "January 5, 2027"] {
        form.act(button, Action::Click, None);
    }
    assert_eq!(form.widget().value(), Some(date("2027-01-05")));
    form.click("Show the calendar");
    form.click("Show the calendar");
    assert!(!form.widget().is_open());
}

#[test]
fn a_week_starts_on_the_locales_day_and_at_its_side() {
    for (tag, first, is_mirrored) in [("en-US", 3, false), ("en-GB", 4, false), ("ar-EG", 2, true)]
    {
        let mut form = picker();
        form.set_locale(tag);
        form.keys("Alt+Down");
        let place = |day: u8| {
            form.bounds(
                &*form
                    .ui()
                    .locale()
                    .format_date(Date::new(2027, 1, day).unwrap(), DateLength::Long),
            )
        };
        assert!(
            place(first - 1).y0 < place(first).y0 && place(first).y0 == place(first + 6).y0,
            "{tag}"
        );
        assert_eq!(place(first).x0 > place(first + 1).x0, is_mirrored);
    }
}

#[test]
fn a_time_is_typed_or_picked() {
    let mut form = Form::new(TimePicker::new("Start"));
    form.set_locale("en-US");
    form.type_text("1415");
    form.keys("Enter");
    assert_eq!(form.text_of("Start"), "2:15\u{202f}PM");
    form.keys("Command+A");
    form.type_text("3:30 p");
    form.keys("Down Enter");
    assert_eq!(form.widget().value(), TimeOfDay::new(15, 30));
    form.click("Show the options");
    form.click("3:00\u{202f}PM");
    assert_eq!(form.widget().value(), TimeOfDay::new(15, 0));
    form.keys("Tab");
    form.set_value("Start", "25:00");
    form.set_value("Start", "7");
    assert_eq!(form.widget().value(), TimeOfDay::new(7, 0));
    assert_eq!(
        form.events(),
        ["Changed", "Submitted", "Changed", "Changed", "Rejected", "Changed"]
    );
}
