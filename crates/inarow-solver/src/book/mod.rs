//! The format of a book, and looking a position up. The solver builds them.

pub(crate) mod format;
pub(crate) mod journal;
pub(crate) mod key;

use std::fmt::{self, Debug};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use format::{BOOK_MAGIC, CHECKSUM_BYTES, Entry, HEADER_BYTES, Header};

use crate::error::{BookError, Flaw};
use crate::runtime::file::write_whole;
use crate::score;
use crate::{Cell, Position, Rules, Verdict};

/// The exact verdict and a best move for every position up to some ply, and perhaps
/// for deeper ones. Clones share their memory.
#[derive(Clone)]
pub struct Book {
    header: Header,
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
}

impl Book {
    /// The book that comes with the library for `rules`, if there is one.
    pub fn built_in(rules: Rules) -> Option<Self> {
        // `docs/reference/book.md` has the command that builds it.
        static BYTES: &[u8] = include_bytes!("connect4-7x6-4.book");
        static CONNECT4: LazyLock<Book> =
            LazyLock::new(|| Book::from_bytes(BYTES).expect("the built-in book is whole"));
        // The site and the npm package load it as a file of its own.
        (rules == Rules::CONNECT4 && !cfg!(inarow_late_data)).then(|| CONNECT4.clone())
    }

    /// Reads a book from a file.
    ///
    /// # Errors
    /// If the file cannot be read, is no book, or is damaged.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, BookError> {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        // Another kind of file may be endless, so the header is checked first.
        Read::take(&mut file, HEADER_BYTES as u64).read_to_end(&mut bytes)?;
        Header::read(&bytes, BOOK_MAGIC)?;
        file.read_to_end(&mut bytes)?;
        Self::from_bytes(bytes)
    }

    /// Reads a book from the content of its file.
    ///
    /// # Errors
    /// If the bytes are no book, or are damaged.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, BookError> {
        let header = Header::read(bytes.as_ref(), BOOK_MAGIC)?;
        let content = format::unseal(bytes.as_ref()).ok_or(Flaw::Checksum)?;
        let records = content.get(HEADER_BYTES..).map(<[u8]>::len);
        if !(1..=16).contains(&header.record_bytes)
            || records.is_none_or(|bytes| bytes % header.record_bytes != 0)
        {
            return Err(Flaw::RecordLength.into());
        }
        Ok(Self { header, bytes: Arc::new(bytes) })
    }

    pub(crate) fn from_entries(
        rules: Rules,
        plies: usize,
        entries: impl Iterator<Item = Entry>,
    ) -> Self {
        let mut numbers: Vec<u128> = entries.map(|entry| entry.pack(rules)).collect();
        numbers.sort_unstable();
        let record_bytes =
            numbers.last().map_or(0, |largest| (largest | 1).ilog2() as usize / 8) + 1;
        let header = Header { rules, plies, record_bytes };
        let mut bytes = header.write(BOOK_MAGIC);
        bytes.extend(
            numbers.iter().flat_map(|number| number.to_le_bytes().into_iter().take(record_bytes)),
        );
        Self { header, bytes: Arc::new(format::seal(bytes)) }
    }

    /// Writes the book to a file, which appears whole or not at all.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), BookError> {
        Ok(write_whole(path.as_ref(), self.as_bytes())?)
    }

    /// The content of its file.
    pub fn as_bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    /// The game that it is for.
    pub fn rules(&self) -> Rules {
        self.header.rules
    }

    /// It has every unfinished position with up to this many stones.
    pub fn plies(&self) -> usize {
        self.header.plies
    }

    /// The number of its positions. Mirror images and rotations count as one.
    pub fn positions(&self) -> usize {
        (self.as_bytes().len() - HEADER_BYTES - CHECKSUM_BYTES) / self.header.record_bytes
    }

    /// The verdict for the side to move and a best move, if the book has `position`.
    pub fn look_up(&self, position: &Position) -> Option<(Verdict, Cell)> {
        self.score(position).map(|(score, best)| (score::verdict(position, score), best))
    }

    /// Like [`look_up`](Self::look_up), with the solver's score for the verdict.
    pub(crate) fn score(&self, position: &Position) -> Option<(i32, Cell)> {
        let (key, symmetry) = key::encode(position).filter(|_| position.rules() == self.rules())?;
        let (mut low, mut high) = (0, self.positions());
        while low < high {
            let middle = low.midpoint(high);
            let entry = self.entry(middle);
            if entry.key == key {
                let best = symmetry.inverse().cell(self.rules(), entry.best);
                return position.check(best).ok().map(|()| (entry.score, best));
            }
            (low, high) = if entry.key < key { (middle + 1, high) } else { (low, middle) };
        }
        None
    }

    pub(crate) fn entry(&self, index: usize) -> Entry {
        let length = self.header.record_bytes;
        Entry::unpack(
            self.rules(),
            format::number(&self.as_bytes()[HEADER_BYTES + index * length..][..length]),
        )
    }
}

impl Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({}, {} plies, {} positions)", self.rules(), self.plies(), self.positions())
    }
}
