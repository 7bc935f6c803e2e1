//! Files as people save and type them.

use std::fs;

use temblor::paint::{Bitmap, Color};
use temblor::{Label, Ui};
use temblor_scene::{Assets, Catalog, Document, Scene};

use crate::{SIGN_IN, read, refusal, scene_of};

#[test]
fn files_saved_on_windows_read_the_same() {
    let crlf = SIGN_IN.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [crlf.as_bytes(), marked.as_bytes(), &little, &big] {
        assert_eq!(Document::parse(bytes, &Catalog::standard()), Ok(read(SIGN_IN)));
    }
}

#[test]
fn text_in_an_old_encoding_is_refused_where_it_stops_being_utf8() {
    let latin1 = b"{ \"format\": 1,\n  \"title\": \"Caf\xe9\", \"root\": { \"type\": \"panel\" } }";
    let error = Document::parse(latin1, &Catalog::standard()).unwrap_err();
    assert_eq!(error.to_string(), "2:16: this is not UTF-8 text; save the file as UTF-8");
}

#[test]
fn numbers_may_be_spelt_in_any_way() {
    let respelt =
        SIGN_IN.replace("400", "4e2").replace(": 1,", ": 1.0,").replace(": 12", ": 1.20E+1");
    assert_eq!(read(&respelt), read(SIGN_IN));
}

#[test]
fn keys_may_come_in_any_order() {
    let backwards = r#"{ "root": { "text": "Hi", "id": "a", "type": "label" }, "format": 1 }"#;
    let forwards = r#"{ "format": 1, "root": { "type": "label", "id": "a", "text": "Hi" } }"#;
    assert_eq!(read(backwards), read(forwards));
}

#[test]
fn a_trailing_comma_changes_nothing() {
    assert_eq!(read(&SIGN_IN.replace(r#""d" }"#, r#""d", },"#)), read(SIGN_IN));
}

#[test]
fn comments_change_nothing_but_themselves() {
    let commented = SIGN_IN.replace(r#""radius": 8,"#, "\"radius\": /* px */ 8, // round");
    let mut document = read(&format!("// A form.\n{commented}"));
    assert_eq!(std::mem::take(&mut document.comments)["format"], ["A form."]);
    let card = document.node_mut(&[0]).unwrap();
    assert_eq!(std::mem::take(&mut card.comments)["radius"], ["px", "round"]);
    assert_eq!(document, read(SIGN_IN));
}

#[test]
fn slips_of_typing_are_named() {
    for (clean, slip, cause) in [
        (r#""times""#, r#""Times""#, "names are case-sensitive, so write `times`"),
        (r#""format""#, r#""Format""#, "names are case-sensitive, so write `format`"),
        (r#""type": "label""#, r#""TYPE": "label""#, "names are case-sensitive, so write `type`"),
        (r#""target""#, r#""Target""#, "names are case-sensitive, so write `target`"),
        (r#""shaker""#, r#""Shaker""#, "names are case-sensitive, so write `shaker`"),
        (r#""duration_ms""#, r#""durationMs""#, "did you mean `duration_ms`?"),
        (r#""times": 4"#, r#""times": "4""#, "write 4 without quotes"),
        ("[200, 120]", r#"["200", 120]"#, "write 200 without quotes"),
        (r#""format": 1"#, r#""format": "1""#, "write 1 without quotes"),
        (r#""radius": 8"#, r#""clip": "true""#, "write true without quotes"),
        (r#""Password, please""#, "1234", "put it in quotes"),
        (r#""Sign in","#, "'Sign in',", "single-quoted strings are not allowed"),
        (r#""Sign in","#, "“Sign in”,", "curly quotes"),
        (r#""Sign in","#, r#""Sign in""#, "expected comma"),
        (r#""radius""#, "radius", "a key needs double quotes"),
        (r#""radius": 8"#, r#""radius": null"#, "leave the key out"),
        (r#""radius": 8"#, r#""radius": NaN"#, "`NaN` is not a number"),
        (r##""#313244""##, r#""313244""#, "`313244` is not a colour; write #rgb"),
    ] {
        let error = refusal(&SIGN_IN.replacen(clean, slip, 1));
        assert!(error.contains(cause), "{slip}: {error}");
    }
}

#[test]
fn pictures_are_found_beside_the_scene_in_a_folder_of_any_name() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("мои сцены 场景");
    fs::create_dir_all(folder.join("صور")).unwrap();
    let picture = fs::File::create(folder.join("صور/red dot.png")).unwrap();
    Bitmap::from_fn(3, 2, |_, _| Color::hex(0xff0000)).write_png(picture).unwrap();
    let path = folder.join("a scene.json");
    fs::write(&path, scene_of(r#"{ "type": "image", "id": "dot", "source": "صور\\red dot.png" }"#))
        .unwrap();

    let mut ui = Ui::new();
    let scene = Scene::load(&mut ui, &path).unwrap();
    let image = scene.handle::<temblor::Image>(&ui, "dot").unwrap();
    assert_eq!(ui[image].picture().size(), (3.0, 2.0).into());
    let wrong_type = scene.handle::<Label>(&ui, "dot").unwrap_err().to_string();
    assert!(wrong_type.contains("Image, not a") && wrong_type.ends_with("Label"), "{wrong_type}");
}

#[test]
fn a_picture_or_font_that_cannot_be_read_is_an_error_at_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.json");
    let text = "{ \"format\": 1,\n\"fonts\": [\"scene.json\"],\n\"root\": { \"type\": \"image\", \"source\": \"gone.png\" } }";
    fs::write(&path, text).unwrap();
    let error = Document::open(&path, &Catalog::standard(), &Assets::beside(&path)).unwrap_err();
    let lines: Vec<_> = error.to_string().lines().map(str::to_owned).collect();
    assert!(
        lines[0]
            .starts_with(&format!("{}:2:11: `fonts`: cannot read `scene.json`", path.display())),
        "{error}"
    );
    assert!(
        lines[1].contains(":3:38: in root (image): `source`: cannot read `gone.png`"),
        "{error}"
    );
}
