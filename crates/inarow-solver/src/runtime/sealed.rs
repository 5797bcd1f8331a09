//! The frame of a file of weights: eight bytes that name its kind and version, the content, and a
//! CRC-32 of both.

pub fn close(magic: &[u8; 8], content: &[u8]) -> Vec<u8> {
    let named = [magic, content].concat();
    [&named[..], &crc32fast::hash(&named).to_le_bytes()].concat()
}

/// The content, if the file is whole and of this kind.
pub fn open<'a>(magic: &[u8; 8], file: &'a [u8]) -> Option<&'a [u8]> {
    let (named, sum) = file.split_last_chunk()?;
    named.strip_prefix(magic).filter(|_| crc32fast::hash(named) == u32::from_le_bytes(*sum))
}
