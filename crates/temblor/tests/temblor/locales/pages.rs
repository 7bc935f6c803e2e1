//! One page in three languages, drawn only in fonts that come with the tests.

use temblor::prelude::*;
use temblor::testing::Harness;

use super::{locale, show, switch};

const ARABIC: &str = "الطلبات|التفاصيل|السجل|طلب جديد|الاسم|ليلى حسن|ملاحظات|الوزن|كغ|شحن سريع|تغليف هدية|الكمية|حفظ|رجوع|المدينة|السعر|القاهرة|الإسكندرية|أسوان|يصل الطلب خلال ثلاثة أيام، ويمكن تتبعه برمز الشحن TX-42 في أي وقت.";
const GERMAN: &str = "Bestellungen|Einzelheiten|Verlauf|Neue Bestellung|Name|Jürgen Weiß|Anmerkungen|Gewicht|kg|Expressversand|Als Geschenk|Menge|Speichern|Zurück|Stadt|Preis|Zürich|Öhringen|Paderborn|Die Bestellung kommt in drei Tagen an und lässt sich jederzeit mit dem Code TX-42 verfolgen.";
const JAPANESE: &str = "注文|詳細|履歴|新しい注文|名前|直江 花子|備考|重さ|kg|速達|ギフト包装|数量|保存|戻る|都市|価格|東京|大阪|札幌|ご注文は三日以内に届きます。追跡コード TX-42 でいつでも直接確認できます。";

fn use_own_fonts(ui: &mut Ui) {
    ui.fonts_mut().set_system_fallback(false);
    ui.load_font(*include_bytes!("../../fonts/NotoSansArabic-Subset.ttf")).unwrap();
    ui.load_font(*include_bytes!("../../fonts/NotoSansCJK-Subset.otf")).unwrap();
}

fn page(tag: &str, words: &str) -> Harness<()> {
    let words: Vec<&str> = words.split('|').collect();
    let [
        orders,
        details,
        history,
        title,
        name,
        person,
        notes,
        weight,
        unit,
        express,
        gift,
        amount,
        save,
        back,
        city,
        price,
        first,
        second,
        third,
        help,
    ] = words[..]
    else {
        panic!("a translation has twenty texts");
    };
    let (mut ui, locale) = (Ui::new(), locale(tag));
    use_own_fonts(&mut ui);
    let form = Panel::column().card().padding(16.0).gap(10.0).width(280.0).with_children((
        Label::new(title).heading(3),
        TextInput::new(name).with_text(person),
        TextInput::new(notes),
        NumberInput::new(weight, 0.0..=9000.0).with_value(1250.5).with_unit(unit),
        Checkbox::new(express).checked(),
        Switch::new(gift).on(),
        Slider::new(amount, 0.0..=10.0).with_value(3.0),
        Panel::row().gap(8.0).with_children((
            Button::new(back).with_icon(Icon::ArrowLeft),
            Button::new(save).primary(),
        )),
    ));
    let rows = [(first, 12_500.0), (second, 980.5), (third, -1250.25)]
        .map(|(city, price)| vec![city.to_owned(), locale.format_number(price, 2)]);
    let columns = [Column::new(city).sortable(), Column::new(price).align(TextAlign::End)];
    let table = Table::new(orders, columns, rows.to_vec()).height(150.0);
    let side = Panel::column().gap(12.0).grow(1.0).with_children((
        table,
        ProgressBar::new(history, 0.3),
        Label::new(help),
    ));
    let both = Panel::row().padding(16.0).gap(16.0).named(details).with_children((form, side));
    let tabs = Tabs::new(orders).grow(1.0).with_children((both, Panel::row().named(history)));
    ui.add(ui.root(), tabs);
    ui.set_locale(locale);
    let mut screen = Harness::new(App::new(ui, ()), (620, 400));
    screen.click(city);
    screen.hover((310.0, 398.0));
    screen.play_until_still();
    screen
}

#[test]
fn the_page_looks_right_in_arabic_german_and_japanese() {
    for (tag, words) in [("ar-EG", ARABIC), ("de", GERMAN), ("ja", JAPANESE)] {
        page(tag, words).assert_snapshot(format!("tests/snapshots/locales/{tag}.png"));
    }
}

#[test]
fn han_characters_have_the_forms_of_the_locale() {
    let mut screen = show("ja", |ui| {
        use_own_fonts(ui);
        Label::new("直骨").font_size(40.0)
    });
    let pictures = ["ja", "zh-CN", "zh-TW", "zh-Hant", "ja"].map(|tag| {
        switch(&mut screen, tag);
        screen.screenshot()
    });
    let [japanese, simplified, taiwanese, traditional, again] = &pictures;
    assert!(japanese != simplified && simplified != taiwanese && taiwanese != japanese);
    assert!(taiwanese == traditional && japanese == again);
}
