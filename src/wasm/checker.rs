//! The checker's exports, which make test inputs and judge a program, and the shapes of their results.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::{Argument, Thrown};
use super::results::{Diagnostic, Dungeon, each, parse_error, plain};
use crate::Kind;
use crate::grid::{JUDGES_SIDE, STATEMENT_SIDE};

/// A small input, within the judges' limit of 30, that tells the usual mistakes apart.
#[wasm_bindgen]
pub fn checkup() -> String {
    crate::checkup()
}

/// Judges what a program printed for `text`. Any `output` gets verdicts.
/// @throws {ParseError} for a bad `text`
#[wasm_bindgen(unchecked_return_type = "Comparison")]
pub fn compare(
    #[wasm_bindgen(unchecked_param_type = "Input")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Input")] output: &JsValue,
) -> Thrown<JsValue> {
    let (argument, output) = (Argument::new("text", text), Argument::new("output", output).text()?);
    let text = argument.input()?.map_err(parse_error)?;
    argument.allow_dungeons_in(&text)?;
    plain(&Comparison::from(&crate::compare(&text, &output).map_err(parse_error)?))
}

/// Inputs that find the mistakes in a program: the check-up, then the rest from small to large.
/// `max_side` is from 2 to 100, and 30 unless given. With a `seed`, from 0 to 2³² − 1, the random dungeons change.
#[wasm_bindgen(unchecked_return_type = "TestInput[]")]
pub fn test_set(
    #[wasm_bindgen(unchecked_optional_param_type = "{ max_side?: number; seed?: number }")] options: JsValue,
) -> Thrown<JsValue> {
    let max_side = max_side(&options, 2, STATEMENT_SIDE)?;
    let set = match Argument::new("options", &options).option("seed", seed)? {
        Some(seed) => crate::TestInput::seeded_set(max_side, seed),
        None => crate::test_set(max_side),
    };
    plain(&each::<_, TestInput>(&set))
}

fn seed(argument: &Argument) -> Thrown<u32> {
    Ok(argument.whole(0, u32::MAX as usize)? as u32)
}

/// The first place where a file is not exactly as judges write it, or `null`. `max_side` is 30 unless given.
#[wasm_bindgen(unchecked_return_type = "Violation | null")]
pub fn validate(
    #[wasm_bindgen(unchecked_param_type = "Input")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ max_side?: number }")] options: JsValue,
) -> Thrown<JsValue> {
    let max_side = max_side(&options, 1, crate::MAX_CELLS)?;
    plain(&match Argument::new("text", text).input()? {
        Ok(text) => (crate::validate(text.bytes, max_side).err())
            .map(|crate::Violation { message, line, column }| Violation { message, line, column }),
        Err(crate::Diagnostic { message, line, column, .. }) => Some(Violation { message, line, column }),
    })
}

fn max_side(options: &JsValue, min: usize, max: usize) -> Thrown<usize> {
    Ok(Argument::new("options", options)
        .option("max_side", |side| side.whole(min, max))?
        .unwrap_or(JUDGES_SIDE))
}

/// Returns the simpler version of `dungeons` with this number, from 0, or `null` if there are no more versions. They
/// have fewer dungeons, then smaller sides, then more rock. To shrink a failing input, keep a version that still fails.
#[wasm_bindgen(unchecked_return_type = "Dungeon[] | null")]
pub fn simplify(
    #[wasm_bindgen(unchecked_param_type = "readonly Dungeon[]")] dungeons: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] attempt: &JsValue,
) -> Thrown<JsValue> {
    let (argument, mut all) = (Argument::new("dungeons", dungeons), Vec::new());
    argument.each_dungeon(|dungeon| all.push(dungeon))?;
    argument.allow_dungeons(all.len())?;
    let simpler = crate::simplify(&all, Argument::new("attempt", attempt).whole(0, usize::MAX)?);
    plain(&simpler.as_deref().map(each::<_, Dungeon>))
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface GenerateOptions {
  levels: number;
  rows: number;
  columns: number;
  /** From 0 to 2³² − 1. The default is 0. */
  seed?: number;
  /** "trapped" never has a way out; the rest but "random" always do. The default is "maze". */
  kind?: "random" | "open" | "caves" | "maze" | "snake" | "trapped";
}"#;

/// The same options give the same dungeon in every release.
#[wasm_bindgen(unchecked_return_type = "Dungeon")]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "GenerateOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    let options = Argument::new("options", options);
    let size = options.size()?;
    let kind = options.option("kind", |kind| kind.one_of(Kind::ALL))?.unwrap_or_default();
    let seed = options.option("seed", seed)?.unwrap_or(0);
    plain(&Dungeon::from(&crate::generate(size, kind, seed).map_err(|error| options.unusable(error))?))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Comparison<'a> {
    /// Every verdict is "right", and there is no extra line.
    accepted: bool,
    /// The outcome in a sentence.
    summary: &'a str,
    /// What is wrong with the output as a whole, each said once.
    faults: Vec<Fault<'a>>,
    /// There is a case for each dungeon.
    cases: Vec<Case<'a>>,
    /// The lines among and after the answers that are no answer: the first 10,000.
    extra: &'a [String],
    /// At most three known mistakes that would give this output, with the most likely mistake first.
    suspects: Vec<Suspect<'a>>,
    /// A hint on what was seen and what usually causes that, if a result is wrong or missing.
    advice: Option<&'a str>,
    /// What was odd about the input.
    notices: Vec<Diagnostic<'a>>,
}

impl<'a> From<&'a crate::Comparison> for Comparison<'a> {
    fn from(found: &'a crate::Comparison) -> Self {
        let &crate::Comparison { accepted, ref summary, ref extra, advice, .. } = found;
        let (faults, cases) = (each(&found.faults), each(&found.cases));
        let (suspects, notices) = (each(&found.suspects), each(&found.notices));
        Self { accepted, summary, faults, cases, extra, suspects, advice, notices }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Case<'a> {
    expected: String,
    got: Option<&'a str>,
    /// The program's answer, safe to show: invisible characters are given by code point, and a long line is cut.
    shown: Option<&'a str>,
    verdict: Verdict,
}

impl<'a> From<&'a crate::Case> for Case<'a> {
    fn from(crate::Case { expected, got, shown, verdict }: &'a crate::Case) -> Self {
        let verdict = match verdict {
            crate::Verdict::Right => Verdict::Right,
            crate::Verdict::Format => Verdict::Format,
            crate::Verdict::Wrong => Verdict::Wrong,
            crate::Verdict::Missing => Verdict::Missing,
        };
        Self { expected: expected.to_string(), got: got.as_deref(), shown: shown.as_deref(), verdict }
    }
}

/// "format" is the right result in the wrong words.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Format,
    Wrong,
    Missing,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Fault<'a> {
    /// One of "not-text", "crash", "cut-short", "wording", "no-line-ends", "extra-answers" and "extra-lines".
    code: &'a str,
    message: &'a str,
    quote: Option<Quote<'a>>,
}

/// A line of the output, split around the part that is wrong. It is safe to show.
#[derive(Serialize, Tsify)]
pub struct Quote<'a> {
    before: &'a str,
    marked: &'a str,
    after: &'a str,
}

impl<'a> From<&'a crate::Fault> for Fault<'a> {
    fn from(crate::Fault { code, message, quote }: &'a crate::Fault) -> Self {
        let quote =
            quote.as_ref().map(|crate::Quote { before, marked, after }| Quote { before, marked, after });
        Self { code, message, quote }
    }
}

#[derive(Serialize, Tsify)]
pub struct Suspect<'a> {
    code: &'a str,
    message: &'a str,
}

impl<'a> From<&'a crate::Suspect> for Suspect<'a> {
    fn from(crate::Suspect { code, message }: &'a crate::Suspect) -> Self {
        Self { code, message }
    }
}

#[derive(Serialize, Tsify)]
pub struct TestInput<'a> {
    /// The name can be a file name. The names sort in the set's order.
    name: &'a str,
    about: &'a str,
    /// The text is in the judges' exact format.
    input: String,
}

impl<'a> From<&'a crate::TestInput> for TestInput<'a> {
    fn from(crate::TestInput { name, about, dungeons }: &'a crate::TestInput) -> Self {
        Self { name, about, input: crate::format(dungeons) }
    }
}

/// Places count from 1.
#[derive(Serialize, Tsify)]
pub struct Violation {
    message: String,
    line: usize,
    column: usize,
}
