//! The checker, which finds the mistake in someone else's program.
//!
//! | Job | Where |
//! |---|---|
//! | Make inputs to run the program on | `test_set` |
//! | Judge what it printed, and name likely mistakes | `compare`, with `output` and `suspects` |
//! | Make a failing input smaller | `simplify` |
//! | Check that a test file is in the judges' exact format | `validate` |

mod advice;
mod claim;
mod compare;
mod output;
mod simplify;
mod suspects;
mod test_set;
mod validate;

use claim::Claim;
pub use compare::{Case, Comparison, Verdict, compare};
pub use output::{Fault, Quote};
pub use simplify::simplify;
pub use suspects::Suspect;
pub use test_set::{TestInput, checkup, test_set};
pub use validate::{Violation, validate};
