//! What the café sells, and all that the kiosk says.

use Shape::{Cake, Cup, Glass, Ring};

/// A real kiosk would ask its card terminal.
pub const PIN: &str = "1234";

#[derive(Clone, Copy)]
pub enum Shape {
    Cup,
    Glass,
    Cake,
    Ring,
}

pub struct Item {
    pub category: usize,
    pub cents: usize,
    pub shape: Shape,
    pub color: u32,
    pub backdrop: u32,
}

const fn item(category: usize, cents: usize, shape: Shape, color: u32, backdrop: u32) -> Item {
    Item { category, cents, shape, color, backdrop }
}

pub static MENU: [Item; 12] = [
    item(0, 220, Cup, 0x4a2a17, 0xf3dfc6),
    item(0, 340, Cup, 0xc99562, 0xcfe3dc),
    item(0, 280, Cup, 0x9db548, 0xe6ecc8),
    item(0, 360, Cup, 0x70402c, 0xf6d5cd),
    item(1, 390, Glass, 0xf89b1c, 0xfde9bd),
    item(1, 320, Glass, 0xf2dc4e, 0xd7ebd0),
    item(1, 380, Glass, 0x8f5a36, 0xd5e5f0),
    item(1, 300, Glass, 0xb81f47, 0xf8d9df),
    item(2, 450, Cake, 0xd9577b, 0xe8dcf0),
    item(2, 450, Cake, 0x5c3422, 0xf3dfc6),
    item(2, 240, Ring, 0xf08bab, 0xcfe3dc),
    item(2, 260, Ring, 0xf5bd3a, 0xd5e5f0),
];

/// So many of one item of the menu.
#[derive(Clone, PartialEq)]
pub struct Line {
    pub item: usize,
    pub count: usize,
}

impl Line {
    pub fn cents(&self) -> usize {
        MENU[self.item].cents * self.count
    }
}

#[derive(PartialEq)]
pub struct Words {
    pub locale: &'static str,
    pub start: &'static str,
    pub start_again: &'static str,
    pub menu: &'static str,
    pub category: &'static str,
    pub basket: &'static str,
    pub order: &'static str,
    pub total: &'static str,
    pub add: &'static str,
    pub remove: &'static str,
    pub name: &'static str,
    pub pay: &'static str,
    pub card: &'static str,
    pub pin: &'static str,
    pub pin_hint: &'static str,
    pub wrong_pin: &'static str,
    pub cancel: &'static str,
    pub thanks: &'static str,
    pub your_number: &'static str,
    pub done: &'static str,
    pub categories: [&'static str; 3],
    /// In the order of the menu.
    pub items: [&'static str; 12],
}

pub static LANGUAGES: [&Words; 2] = [&ENGLISH, &ARABIC];

pub static ENGLISH: Words = Words {
    locale: "en",
    start: "Touch to order",
    start_again: "Start again",
    menu: "Menu",
    category: "Category",
    basket: "Basket",
    order: "Your order",
    total: "Total",
    add: "Add",
    remove: "Remove",
    name: "Your name",
    pay: "Pay",
    card: "Pay by café card",
    pin: "PIN",
    pin_hint: "The PIN of this sample is 1234.",
    wrong_pin: "That is not the PIN.",
    cancel: "Cancel",
    thanks: "Thank you,",
    your_number: "We will call your number",
    done: "Done",
    categories: ["Hot drinks", "Cold drinks", "Cakes"],
    items: [
        "Espresso",
        "Cappuccino",
        "Mint tea",
        "Hot chocolate",
        "Orange juice",
        "Lemonade",
        "Iced coffee",
        "Hibiscus",
        "Berry cake",
        "Chocolate cake",
        "Doughnut",
        "Honey ring",
    ],
};

pub static ARABIC: Words = Words {
    locale: "ar-EG",
    start: "المس للطلب",
    start_again: "ابدأ من جديد",
    menu: "القائمة",
    category: "الصنف",
    basket: "السلة",
    order: "طلبك",
    total: "المجموع",
    add: "أضف",
    remove: "احذف",
    name: "اسمك",
    pay: "ادفع",
    card: "الدفع ببطاقة المقهى",
    pin: "الرقم السري",
    pin_hint: "الرقم السري لهذا المثال هو 1234",
    wrong_pin: "الرقم السري غير صحيح",
    cancel: "إلغاء",
    thanks: "شكرا يا",
    your_number: "سننادي على رقمك",
    done: "تم",
    categories: ["مشروبات ساخنة", "مشروبات باردة", "حلويات"],
    items: [
        "إسبريسو",
        "كابتشينو",
        "شاي بالنعناع",
        "شوكولاتة ساخنة",
        "عصير برتقال",
        "ليمونادة",
        "قهوة مثلجة",
        "كركديه",
        "كعكة التوت",
        "كعكة الشوكولاتة",
        "دونات",
        "حلقة بالعسل",
    ],
};
