//! What one thread orders its moves by, and when it asks the advisor.

use std::borrow::Cow;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::super::advisor::{Advisor, Choice};
use super::super::board::Board;
use super::super::question::Question;
use super::habits::Habits;
use super::model::{MODELS, Models, UNIT};

/// An order of moves: the trained one for 0, and a variation of it for any other number.
pub(in super::super) struct Order {
    number: u64,
    models: Cow<'static, Models>,
}

impl Order {
    pub(in super::super) fn new(number: u64) -> Self {
        let mut models = Cow::Borrowed(&MODELS);
        if number != 0 {
            let (Models { moves, cessions }, mut random) =
                (models.to_mut(), Pcg64::seed_from_u64(number));
            moves.iter_mut().chain(cessions).for_each(|model| model.vary(&mut random));
        }
        Self { number, models }
    }

    /// Judges that know nothing but the small models.
    pub(in super::super) fn judges<const K: usize>(&self) -> Judges<'_, K> {
        Judges {
            models: &self.models,
            number: self.number,
            asks: false,
            advisor: None,
            habits: None,
        }
    }
}

pub(in super::super) struct Judges<'a, const K: usize> {
    pub(super) models: &'a Models,
    number: u64,
    /// Until it turns out that there is no advisor.
    pub(super) asks: bool,
    /// Most searches are too short to need one.
    advisor: Option<Box<Advisor<'static>>>,
    pub(in super::super) habits: Option<&'a mut Habits<K>>,
}

impl<'a, const K: usize> Judges<'a, K> {
    /// The same with the advisor, and with a thread's `habits`.
    pub(in super::super) fn in_full(self, habits: Option<&'a mut Habits<K>>) -> Self {
        Self { asks: true, habits, ..self }
    }

    /// The advisor's ranks for the `choices`, in the small network's unit, if there is an advisor.
    pub(super) fn advise<'c>(
        &mut self,
        board: Board<u64, K>,
        question: &Question<K>,
        cedes: bool,
        choices: &'c mut [Choice],
    ) -> Option<impl Iterator<Item = i32> + use<'c, K>> {
        self.advisor = self.advisor.take().or_else(|| Advisor::of(board));
        self.asks = self.advisor.is_some();
        self.advisor.as_mut()?.rank(board, question, cedes, choices);
        let number = self.number;
        let whim = move |place: u8| Pcg64::new(place.into(), number.into()).random_range(0.0..2.0);
        Some(choices.iter().map(move |choice| {
            let whim = choice.place.filter(|_| number != 0).map_or(0.0, whim);
            ((choice.rank + whim) * UNIT as f32) as i32
        }))
    }
}
