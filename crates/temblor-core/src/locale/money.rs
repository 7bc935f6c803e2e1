//! Amounts of money. The facts in the tables are those of CLDR 48.

use super::Locale;

/// The languages and regions that write the currency after the amount, with a space.
const AFTER: &str = "ar az ba be bg br bs ca ce cs cv da de el eo es et eu ff fi fo fr gl he hr hu hy \
    is it ka kk ku ky lb ln lt lv mk my nb nn no pl ro ru sc sd se sk sl sq sr sv tg tk tt uk uz vi \
    pt-AO pt-CH pt-CV pt-GQ pt-GW pt-LU pt-MO pt-MZ pt-PT pt-ST pt-TL";

/// Those that write it straight after the amount.
const CLOSE_AFTER: &str = "bn km lg lu oc rn";

/// Those that write it before the amount, with a space.
const BEFORE: &str = "as bo fy ha ia ie ii jv mg mi mn ne nl os ps pt qu rw sw to wo yi \
    de-AT de-CH de-LI en-AT en-MV es-AR es-CO es-PE es-PY es-UY it-CH";

/// The regions that write it straight before the amount, though their language does not.
const CLOSE_BEFORE: &str = "es-419 es-BO es-BR es-BZ es-CL es-CR es-CU es-DO es-EC es-GQ es-GT es-HN \
    es-MX es-NI es-PA es-PR es-SV es-US es-VE";

const NO_DECIMALS: &str = "AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP MGA \
    MMK PKR PYG RWF SLL SOS SYP UGX VND VUV XAF XOF XPF YER";
const THREE_DECIMALS: &str = "BHD JOD KWD LYD OMR TND";

/// A currency's code, its sign abroad, its sign at home, and the tags that are at home with it.
const SIGNS: [(&str, &str, &str, &str); 27] = [
    ("AUD", "A$", "$", "AU"),
    ("BRL", "R$", "R$", ""),
    ("CAD", "CA$", "$", "CA"),
    ("CNY", "CN¥", "¥", "CN zh"),
    ("CZK", "CZK", "Kč", "CZ cs"),
    ("DKK", "DKK", "kr.", "DK da"),
    ("EUR", "€", "€", ""),
    ("GBP", "£", "£", ""),
    ("HKD", "HK$", "HK$", ""),
    ("HUF", "HUF", "Ft", "HU hu"),
    ("ILS", "₪", "₪", ""),
    ("INR", "₹", "₹", ""),
    ("JPY", "JP¥", "¥", "JP US ja en und"),
    ("KRW", "₩", "₩", ""),
    ("MXN", "MX$", "$", "MX"),
    ("NOK", "NOK", "kr", "NO nb nn no"),
    ("NZD", "NZ$", "$", "NZ"),
    ("PHP", "₱", "₱", ""),
    ("PLN", "PLN", "zł", "PL pl"),
    ("RUB", "RUB", "₽", "RU ru"),
    ("SEK", "SEK", "kr", "SE sv"),
    ("THB", "THB", "฿", "TH th"),
    ("TRY", "TRY", "₺", "TR tr"),
    ("UAH", "UAH", "₴", "UA uk"),
    ("USD", "US$", "$", "US en und"),
    ("VND", "₫", "₫", ""),
    ("ZAR", "ZAR", "R", "ZA"),
];

fn lists(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

impl Locale {
    /// Writes an amount of a currency, which is named by its ISO 4217 code.
    ///
    /// The amount gets the currency's usual decimals. A sign that several currencies share, such as
    /// `$`, stands alone only where that currency is at home. A rare currency is shown by its code.
    ///
    /// ```
    /// # use temblor_core::Locale;
    /// let money = |tag: &str, amount, currency| {
    ///     tag.parse::<Locale>().unwrap().format_money(amount, currency).replace('\u{a0}', " ")
    /// };
    /// assert_eq!(money("de", 1250.5, "EUR"), "1.250,50 €");
    /// assert_eq!(money("en-US", -3.0, "USD"), "-$3.00");
    /// assert_eq!(money("en-CA", 3.0, "USD"), "US$3.00");
    /// assert_eq!(money("es-MX", 3.0, "MXN"), "$3.00");
    /// assert_eq!(money("en", 1250.0, "JPY"), "¥1,250");
    /// assert_eq!(money("en", 0.125, "EUR"), "€0.13");
    /// assert_eq!(money("en", -0.001, "CHF"), "CHF 0.00");
    /// ```
    pub fn format_money(&self, amount: f64, currency: &str) -> String {
        let decimals = match currency {
            _ if lists(NO_DECIMALS, currency) => 0,
            _ if lists(THREE_DECIMALS, currency) => 3,
            _ => 2,
        };
        // A till rounds a half away from zero. The nudge makes up for 1.005 being stored as less.
        let unit = 10_f64.powi(decimals.into());
        let rounded = (amount.abs() * unit * (1.0 + 4.0 * f64::EPSILON)).round() / unit;
        let digits = self.format_number(rounded, decimals);
        let minus = if amount < 0.0 && rounded > 0.0 { "-" } else { "" };

        let region = self.icu().and_then(|locale| locale.id.region);
        let (language, region) = (self.language(), region.as_ref().map(|it| it.as_str()));
        let sign = SIGNS.iter().find(|entry| entry.0 == currency).map_or(currency, |entry| {
            let &(_, abroad, at_home, homes) = entry;
            if lists(homes, region.unwrap_or(language)) { at_home } else { abroad }
        });

        let regional = format!("{language}-{}", region.unwrap_or_default());
        let lists_tag = |tag| [AFTER, CLOSE_AFTER, BEFORE, CLOSE_BEFORE].map(|it| lists(it, tag));
        let found =
            [&regional[..], language].map(lists_tag).into_iter().find(|it| it.contains(&true));
        let [after, close_after, before, _] = found.unwrap_or_default();
        let space = |needed: bool| if needed { "\u{a0}" } else { "" };
        if after || close_after {
            let gap = space(after || sign.starts_with(char::is_alphabetic));
            format!("{minus}{digits}{gap}{sign}")
        } else {
            format!("{minus}{sign}{}{digits}", space(before || sign.ends_with(char::is_alphabetic)))
        }
    }
}
