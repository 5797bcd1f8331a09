//! Bytes to text: UTF-8, unless a byte order mark says otherwise.

/// The text of a whole file.
pub fn decode(bytes: &[u8]) -> String {
    Decoder::new().decode(bytes, true)
}

/// Decodes a file piece by piece.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(super) struct Decoder(encoding_rs::Decoder);

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
impl Decoder {
    pub(super) fn new() -> Self {
        Self(encoding_rs::UTF_8.new_decoder())
    }

    /// The further text that `bytes` complete.
    pub(super) fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        let room = self.0.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
        let mut text = String::with_capacity(room);
        // With that much room, it reads all.
        let _ = self.0.decode_to_string(bytes, &mut text, is_last);
        text
    }
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(super) use browser::Decoder;

/// A browser has a decoder of its own, which spares the page the tables of all other encodings.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod browser {
    use encoding_rs::Encoding;
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(label: &str) -> TextDecoder;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }

    /// There are no pipes here, so it can wait for the last byte.
    pub(in super::super) struct Decoder(Vec<u8>);

    impl Decoder {
        pub(in super::super) fn new() -> Self {
            Self(Vec::new())
        }

        pub(in super::super) fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
            self.0.extend(bytes);
            let label = Encoding::for_bom(&self.0).map_or("utf-8", |(it, _)| it.name());
            if is_last { TextDecoder::new(label).decode(&self.0) } else { String::new() }
        }
    }
}
