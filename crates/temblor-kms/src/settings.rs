//! What differs from one board to the next. It comes from the environment, so that the program need not.

use std::path::PathBuf;

use temblor_core::ScreenRotation;
use temblor_core::paint::Affine;

use crate::Error;

pub(crate) const SCREEN: &str = "TEMBLOR_SCREEN";
pub(crate) const CONNECTOR: &str = "TEMBLOR_CONNECTOR";
pub(crate) const MODE: &str = "TEMBLOR_MODE";
pub(crate) const LAYOUT: &str = "XKB_DEFAULT_LAYOUT";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub screen: Option<PathBuf>,
    pub connector: Option<String>,
    pub mode: Option<String>,
    pub rotation: Option<ScreenRotation>,
    pub scale: f64,
    /// From a touch screen's range to the screen's, both taken as 0 to 1.
    pub calibration: Affine,
    /// libxkbcommon reads this variable itself.
    pub layout: Option<String>,
}

impl Settings {
    pub(crate) fn read(variable: impl Fn(&str) -> Option<String>) -> Result<Self, Error> {
        let text = |name: &str| Some(variable(name)?.trim().to_owned()).filter(|it| !it.is_empty());
        let rotation = parse(text, "TEMBLOR_ROTATION", "0, 90, 180 or 270", |text| {
            ScreenRotation::ALL.into_iter().find(|it| text.parse() == Ok(it.degrees()))
        });
        let scale = parse(text, "TEMBLOR_SCALE", "a number from 0.25 to 8", |text| {
            text.parse().ok().filter(|scale| (0.25..=8.0).contains(scale))
        });
        let expected = "six numbers that leave the screen some area, such as \"1 0 0 0 1 0\"";
        let calibration = parse(text, "TEMBLOR_CALIBRATION", expected, |text| {
            let numbers: Option<Vec<f64>> =
                text.split_whitespace().map(|it| it.parse().ok()).collect();
            let [a, b, c, d, e, f] = numbers?.try_into().ok()?;
            Some(Affine::new([a, d, b, e, c, f]))
                .filter(|it| it.is_finite() && it.determinant() != 0.0)
        });
        Ok(Self {
            screen: text(SCREEN).map(PathBuf::from),
            connector: text(CONNECTOR),
            mode: text(MODE),
            rotation: rotation?,
            scale: scale?.unwrap_or(1.0),
            calibration: calibration?.unwrap_or(Affine::IDENTITY),
            layout: text(LAYOUT),
        })
    }
}

fn parse<T>(
    text: impl Fn(&str) -> Option<String>,
    variable: &'static str,
    expected: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Error> {
    let Some(value) = text(variable) else { return Ok(None) };
    parse(&value).map(Some).ok_or(Error::Setting { variable, value, expected: expected.into() })
}

#[cfg(test)]
mod tests {
    use temblor_core::paint::Point;

    use super::*;

    fn with(name: &str, value: &str) -> Result<Settings, Error> {
        Settings::read(|asked| (asked == name).then(|| value.to_owned()))
    }

    #[test]
    fn a_calibration_is_read_row_by_row() {
        let calibration = with("TEMBLOR_CALIBRATION", "0 -1 1  2 0 0.5\r").unwrap().calibration;
        assert_eq!(calibration * Point::new(0.125, 0.25), Point::new(0.75, 0.75));
    }

    #[test]
    fn an_empty_variable_counts_as_unset() {
        assert_eq!(with("TEMBLOR_ROTATION", " ").unwrap(), Settings::read(|_| None).unwrap());
    }

    #[test]
    fn a_wrong_value_is_named_with_what_it_may_be() {
        let error = with("TEMBLOR_ROTATION", "45").unwrap_err().to_string();
        assert_eq!(error, "TEMBLOR_ROTATION=45 cannot be used. Set it to 0, 90, 180 or 270");
        for scale in ["0", "NaN", "1,5", "1e9"] {
            assert!(with("TEMBLOR_SCALE", scale).is_err(), "{scale}");
        }
        for matrix in ["1 0 0 0 1", "1 0 0 0 1 0 0", "0 0 0 0 0 0", "1 0 inf 0 1 0", "1 0 x 0 1 0"]
        {
            assert!(with("TEMBLOR_CALIBRATION", matrix).is_err(), "{matrix}");
        }
    }
}
