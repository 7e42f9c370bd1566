//! Causes that show in how a program ends, or in an experiment on it.

use std::path::{Component, Path};
use std::time::Duration;

use super::{Cause, Evidence};
use crate::check::compare::{number, words};
use crate::check::complaint::Listing;
use crate::check::process::{Ending, Limits, MEGABYTE};
use crate::check::runner::Runner;
use crate::check::scratch::Scratch;
use crate::check::shrink::neighbours;
use crate::error::{Error, Result};
use crate::problems::Twist;

const TOO_DEEP: [&str; 3] = ["RecursionError", "StackOverflowError", "Maximum call stack size"];
const NO_SUCH_FILE: [&str; 5] = [
    "FileNotFoundError",
    "FileNotFoundException",
    "NoSuchFileException",
    "ENOENT",
    "kind: NotFound",
];
const USUAL_FILE: &str = "input.txt";
const MOST_32_BITS: i128 = i32::MAX as i128;

pub fn recursion(evidence: &Evidence) -> Result<Option<Cause>> {
    let errors = &evidence.failure.run.errors;
    // Rust says the same of a large local array, but that fails on the least input too.
    let is_deep = TOO_DEEP.iter().any(|sign| errors.contains(sign))
        || (errors.contains("has overflowed its stack") && passes_least_case(evidence)?);
    Ok(is_deep.then_some(Cause::Recursion))
}

fn passes_least_case(evidence: &Evidence) -> Result<bool> {
    Ok(evidence.runner.attempt(&evidence.problem.all_cases()[0].1)?.passed())
}

pub fn reads_file(evidence: &Evidence, listing: Option<&Listing>) -> Result<Option<Cause>> {
    let errors = &evidence.failure.run.errors;
    // The source only suggests names to try.
    let code = listing.map_or(USUAL_FILE, |listing| listing.code).replace("\\\\", "\\");
    let names: Vec<&str> = (code.split(['"', '\'', '\n']))
        .filter(|text| [".txt", ".in", ".inp"].iter().any(|end| text.ends_with(end)))
        .take(4)
        .collect();
    if NO_SUCH_FILE.iter().any(|sign| errors.contains(sign)) {
        let name = names.into_iter().find(|name| errors.contains(name)).map(String::from);
        return Ok(Some(Cause::ReadsFile { name }));
    }
    // C and C++ go on in silence without their file.
    let stays_inside = |name: &&str| {
        Path::new(name)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    };
    for name in names.into_iter().filter(stays_inside) {
        let passes_with = |file| {
            Ok::<_, Error>(
                evidence.runner.attempt_with_file(&evidence.failure.case, file)?.passed(),
            )
        };
        if passes_with(Some(name))? && !passes_with(None)? {
            return Ok(Some(Cause::ReadsFile { name: Some(name.into()) }));
        }
    }
    Ok(None)
}

pub fn whole_plane(evidence: &Evidence, unhurried: &Runner) -> Result<Option<Cause>> {
    const MOST_BYTES_A_CELL: u64 = 128;
    const ROOM: u64 = 1100 * MEGABYTE;
    let (failure, Some(plane)) = (evidence.failure, evidence.problem.plane) else {
        return Ok(None);
    };
    let cells = evidence.problem.all_cases().iter().map(|(_, case)| plane(case)).max().unwrap_or(0);
    let cause = Cause::WholePlane { cells: cells.unsigned_abs() };
    // The memory grows with the plane, while the answer stays a few numbers.
    if plane(&failure.case) >= (unhurried.limits.memory / MOST_BYTES_A_CELL).into()
        && passes_least_case(evidence)?
    {
        return Ok(Some(cause));
    }
    // Or it is taken at the start. Given room, the program then ends with 2, 4 or 8 bytes a cell.
    let probe = Scratch::new()?;
    probe.write("sitecustomize.py", include_str!("../../../assets/harness/sitecustomize.py"))?;
    let launch = (unhurried.launch.clone().variable("PYTHONPATH", probe.path()))
        .variable("SPIRALE_PLANE_SIDE", cells.isqrt().to_string());
    let limits = Limits { memory: ROOM, time: Duration::from_secs(8), ..unhurried.limits };
    let run = Runner { launch, limits, ..unhurried.clone() }.attempt(&failure.case)?.run;
    let fits = |bytes_a_cell: i128| {
        let array = cells * bytes_a_cell;
        (array * 19 / 20..=array * 5 / 4 + i128::from(80 * MEGABYTE)).contains(&run.memory.into())
    };
    let is_proven = run.errors.contains("spirale: holds the plane")
        || (matches!(run.ending, Ending::Exited(_)) && [2, 4, 8].into_iter().any(fits));
    Ok(is_proven.then_some(cause))
}

pub fn overflow(evidence: &Evidence) -> Result<Option<Cause>> {
    let (problem, failure) = (evidence.problem, evidence.failure);
    let [expected, actual] =
        [&failure.expected, &failure.actual].map(|text| words(problem, text).filter_map(number));
    let wraps =
        |(right, found): (i128, i128)| right > MOST_32_BITS && found == (right as i32).into();
    if expected.zip(actual).any(wraps) {
        return Ok(Some(Cause::Overflow));
    }
    // Or the failures begin just where the input, the plane or the answer outgrows 32 bits.
    let too_large = |case: &[i128], answer: &[u8]| {
        let largest = [
            case.iter().copied().max(),
            problem.plane.map(|plane| plane(case)),
            words(problem, answer).filter_map(number).max(),
        ];
        largest.map(|value| value > Some(MOST_32_BITS))
    };
    let outgrown = too_large(&failure.case, &failure.expected);
    if !outgrown.contains(&true) {
        return Ok(None);
    }
    for smaller in neighbours(problem, &failure.case) {
        let answer = problem.output(&smaller, Twist::default())?;
        if too_large(&smaller, &answer) != outgrown && evidence.runner.attempt(&smaller)?.passed() {
            return Ok(Some(Cause::Overflow));
        }
    }
    Ok(None)
}
