//! An uncompressed PNG writer, so that screenshots add no crate to any peer's count.

/// Writes `<SHOTS>/<name>.png` if the `SHOTS` variable names a directory.
pub fn save_shot(name: &str, pixels: &[u32], width: usize) {
    let Some(directory) = std::env::var_os("SHOTS") else { return };
    let height = pixels.len() / width;

    let mut zlib = vec![0x78, 0x01];
    let (mut low, mut high) = (1u32, 0u32);
    for (y, row) in pixels.chunks(width).enumerate() {
        let mut line = vec![0];
        row.iter().for_each(|pixel| line.extend(&pixel.to_be_bytes()[1..]));
        for &byte in &line {
            low = (low + u32::from(byte)) % 65521;
            high = (high + low) % 65521;
        }
        let length = line.len() as u16;
        zlib.push(u8::from(y == height - 1));
        zlib.extend(length.to_le_bytes());
        zlib.extend((!length).to_le_bytes());
        zlib.extend(line);
    }
    zlib.extend((high << 16 | low).to_be_bytes());

    let size = [(width as u32).to_be_bytes(), (height as u32).to_be_bytes()].concat();
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    chunk(&mut file, b"IHDR", &[&size[..], &[8, 2, 0, 0, 0]].concat());
    chunk(&mut file, b"IDAT", &zlib);
    chunk(&mut file, b"IEND", &[]);
    let path = std::path::Path::new(&directory).join(format!("{name}.png"));
    std::fs::write(path, file).expect("write screenshot");
}

fn chunk(file: &mut Vec<u8>, kind: &[u8; 4], data: &[u8]) {
    let crc = kind.iter().chain(data).fold(!0u32, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320))
    });
    file.extend((data.len() as u32).to_be_bytes());
    file.extend(kind);
    file.extend(data);
    file.extend((!crc).to_be_bytes());
}
