use temblor::prelude::*;

use super::locale;

fn date(year: u16, month: u8, day: u8) -> Date {
    Date::new(year, month, day).unwrap()
}

#[test]
fn a_date_is_written_as_its_locale_does() {
    let write = |tag, length| locale(tag).format_date(date(2027, 1, 31), length);
    assert_eq!(write("en-US", DateLength::Short), "1/31/2027");
    assert_eq!(write("de", DateLength::Short), "31.01.2027");
    assert_eq!(write("de", DateLength::Long), "31. Januar 2027");
    assert_eq!(write("ja", DateLength::Long), "2027年1月31日");
    assert_eq!(write("ar-EG", DateLength::Long), "٣١ يناير ٢٠٢٧");
    assert_eq!(write("und", DateLength::Long), "2027-01-31");
}

#[test]
fn whatever_a_locale_writes_it_reads_back() {
    let tags = "und en-US en-GB en-CA de fr es pt-BR ru bg pl hu sv lt kk tr vi th ja ko zh-TW ar-EG fa he hi bn my";
    for locale in tags.split(' ').map(locale) {
        for length in [DateLength::Short, DateLength::Medium, DateLength::Long] {
            for date in [date(2027, 3, 4), date(2024, 2, 29), date(1999, 12, 31)] {
                let text = locale.format_date(date, length);
                assert_eq!(locale.read_date(&text), Ok(date), "{locale} {text}");
                assert_eq!(locale.read_date(&date.to_string()), Ok(date), "{locale}");
            }
        }
    }
}

#[test]
fn the_locale_decides_the_order_and_nothing_is_guessed() {
    assert_eq!(locale("en-US").read_date("3/4/2027"), Ok(date(2027, 3, 4)));
    assert_eq!(locale("en-GB").read_date("3/4/2027"), Ok(date(2027, 4, 3)));
    assert_eq!(locale("en-US").read_date("31/1/2027"), Err(DateError::NoSuchDay));
    assert_eq!(locale("de").read_date("29.2.2027"), Err(DateError::NoSuchDay));
    assert_eq!(locale("ky").read_date("2027-04-03"), Err(DateError::Ambiguous));
    assert_eq!(locale("ky").read_date("2027-31-03"), Ok(date(2027, 3, 31)));
    assert_eq!(locale("de").read_date("3.4.27"), Err(DateError::ShortYear));
    for (tag, text) in [("und", "3/4/2027"), ("ja", "3/4/2027"), ("de", ""), ("de", "3. Mars 2027")]
    {
        assert_eq!(locale(tag).read_date(text), Err(DateError::NotADate), "{tag} {text}");
    }
}

#[test]
fn a_time_that_is_read_has_its_hour_on_the_24_hour_clock() {
    let time = locale("en-US").read_time("2:05 pm").unwrap();
    assert_eq!((time.hour(), time.minute()), (14, 5));
}
