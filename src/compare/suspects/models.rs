//! The words that the table of mistakes is written in. Each multiplies a set of models by some choices.

use super::model::{Marks, Model, Moves, Outside, Place, Prints, Reads, Search, Stop};
use crate::Direction::{self, Down, East, North, South, Up, West};

pub const ALL_OR_ONE_AXIS: [&[usize]; 4] = [&[0, 1, 2], &[0], &[1], &[2]];

#[derive(Clone)]
pub struct Models(pub Vec<Model>);

impl Models {
    pub fn correct() -> Self {
        Self(vec![Model::default()])
    }

    pub fn or(mut self, others: Self) -> Self {
        self.add(&others, &|_| ());
        self
    }

    pub fn only(mut self, is_kept: fn(&Search) -> bool) -> Self {
        self.0.retain(|model| is_kept(&model.search));
        self
    }

    /// All the models altered by the first choice, then all by the second, and so on.
    pub fn each<T: Copy>(self, choices: impl IntoIterator<Item = T>, alter: impl Fn(&mut Model, T)) -> Self {
        let mut altered = Self(Vec::new());
        choices.into_iter().for_each(|choice| altered.add(&self, &|model| alter(model, choice)));
        altered
    }

    /// Not generic, or the bundle would hold a copy for each line of the table.
    #[inline(never)]
    fn add(&mut self, originals: &Self, alter: &dyn Fn(&mut Model)) {
        let first = self.0.len();
        self.0.extend_from_slice(&originals.0);
        self.0[first..].iter_mut().for_each(alter);
    }

    pub fn searching<T: Copy>(
        self,
        choices: impl IntoIterator<Item = T>,
        alter: impl Fn(&mut Search, T),
    ) -> Self {
        self.each(choices, |model, choice| alter(&mut model.search, choice))
    }

    pub fn printing(self, choices: impl IntoIterator<Item = Prints>) -> Self {
        self.each(choices, |model, prints| model.prints = prints)
    }

    pub fn marking(self, choices: impl IntoIterator<Item = Marks>) -> Self {
        self.searching(choices, |search, marks| search.marks = marks)
    }

    pub fn stopping(self, choices: impl IntoIterator<Item = Stop>) -> Self {
        self.searching(choices, |search, stop| search.stop = stop)
    }

    pub fn reading(self, choices: impl IntoIterator<Item = Reads>) -> Self {
        self.searching(choices, |search, reads| search.reads = reads)
    }

    pub fn meeting(self, choices: impl IntoIterator<Item = Outside>) -> Self {
        self.searching(choices, |search, outside| search.outside = outside)
    }

    pub fn lacking<const N: usize>(self, choices: [(&[Direction], &'static str); N]) -> Self {
        self.each(choices, |model, (lost, detail)| {
            model.search.moves = Moves::of(Direction::ALL.into_iter().filter(|way| !lost.contains(way)));
            model.detail = detail;
        })
    }

    pub fn keeping_marks_or_rock(self) -> Self {
        self.searching([(true, false), (true, true), (false, true)], |search, kept| {
            (search.keeps.marks, search.keeps.rock) = kept;
        })
    }

    /// On all axes, or on one.
    pub fn with_slack<const N: usize>(self, choices: [[i32; 2]; N]) -> Self {
        let choices = ALL_OR_ONE_AXIS.into_iter().flat_map(|axes| choices.map(|slack| (axes, slack)));
        self.searching(choices, |search, (axes, slack)| {
            axes.iter().for_each(|&axis| search.bounds[axis].slack = slack)
        })
    }

    pub fn in_usual_orders(self) -> Self {
        let orders = [
            [Down, Up, South, North, East, West],
            [Up, Down, North, South, West, East],
            [East, West, South, North, Down, Up],
            [West, East, North, South, Up, Down],
        ];
        self.searching(orders, |search, order| search.moves = Moves::of(order))
    }

    pub fn in_usual_arrays(self) -> Self {
        self.searching([None, Some(0), Some(1)], |search, padding| search.padding = padding)
    }
}

/// Of a number below 27, in base 3.
pub fn digits(number: usize) -> [usize; 3] {
    [number / 9, number / 3 % 3, number % 3]
}

/// The steps that change two or three coordinates.
pub fn diagonals() -> impl Iterator<Item = Place> {
    let steps = (0..27).map(|number| digits(number).map(|digit| digit as i32 - 1));
    steps.filter(|step| step.iter().filter(|&&part| part != 0).count() > 1)
}

/// Each number below the factorial of their count gives another order.
pub fn shuffle(steps: &mut [Place], mut number: usize) {
    for last in 1..steps.len() {
        steps.swap(last, number % (last + 1));
        number /= last + 1;
    }
}
