use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::Args;
use spirale_tutor::check::host::MEGABYTE;
use spirale_tutor::check::{Advice, Exam, Report, Runtime, Tutor, languages};
use spirale_tutor::error::Result;
use spirale_tutor::lang::{Lang, Text};
use spirale_tutor::named::Named;
use spirale_tutor::problem::Problem;
use spirale_tutor::text::{grouped, quoted, quoted_path};

use super::errors::CheckError;
use super::format::{ReportFormat, ReportOptions};

use super::stages::{Depth, Stage, advise, show};
use super::submission::Submission;
use super::table::write_table;
use crate::args::{ProblemArgument, VariantOptions, input_file, one_case, one_of, problem_word};
use crate::help::example;
use crate::host::{Machine, files_named_by};
use crate::locale::{either, lang};
use crate::output::extension;
use crate::shell;

pub fn after_help() -> String {
    let example = example(either(
        "$ spirale check jungol-1707 -- spirale solve jungol-1707\naccepted: all 100 cases of \
         jungol-1707\n…",
        "$ spirale check jungol-1707 -- spirale solve jungol-1707\n맞았습니다: jungol-1707의 \
         테스트 100개를 모두 통과했습니다\n…",
    ));
    let rest = either(
        "It runs the program with your rights: it is not a sandbox.\nExit status: 0 accepted, 1 a \
         fault in the program, 2 the check could not be made.",
        "프로그램을 내 권한으로 그대로 실행합니다. 샌드박스가 아닙니다.\n종료 코드: 맞으면 0, \
         프로그램이 틀리면 1, 채점하지 못하면 2.",
    );
    format!("{example}\n\n{rest}")
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    problem: ProblemArgument,
    #[arg(value_name = "SOURCE", help = either(
        "A .c, .cpp, .py, .java, .kt, .js, .ts, .go, .cs or .rs file; several give one table",
        ".c, .cpp, .py, .java, .kt, .js, .ts, .go, .cs, .rs 파일. 여러 개면 표 하나로 정리",
    ))]
    sources: Vec<PathBuf>,
    #[arg(last = true, help = either(
        "In place of a source, any command that runs the program",
        "소스 대신 줄 수 있는, 프로그램을 실행하는 명령",
    ))]
    command: Vec<OsString>,
    #[arg(long, allow_hyphen_values = true, help = either(
        "Run just this input: its text, a file, a case's name, or - for standard input",
        "이 입력 하나만 채점: 입력 내용, 파일, 테스트 이름, 또는 표준 입력을 뜻하는 -",
    ))]
    input: Option<String>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, help = either(
        "The time limit for one case [default: the judge's, for the language]",
        "테스트 하나의 시간 제한 [기본값: 문제와 언어에 따라]",
    ))]
    time: Option<String>,
    #[arg(long, value_name = "MB", allow_negative_numbers = true, help = either(
        "The memory limit [default: the judge's, for the language]",
        "메모리 제한 [기본값: 문제와 언어에 따라]",
    ))]
    memory: Option<String>,
    #[arg(long, value_parser = one_of::<Runtime>(), help = either(
        "What runs a Python source [default: cpython, then pypy if that is too slow]",
        "Python 소스의 실행 환경 [기본값: cpython, 시간 초과면 pypy]",
    ))]
    runtime: Option<Runtime>,
    #[arg(long, help = either(
        "Accept C or C++ with the right output, and only warn of what the sanitizers see",
        "C, C++ 소스의 출력이 맞으면 정답으로 보고, 새니타이저가 찾은 문제는 경고만 함",
    ))]
    lenient: bool,
    #[arg(long, conflicts_with = "no_hint", help = either(
        "After the hint, show the change that mends the program. The file is never changed",
        "힌트에 더해 어떻게 고치면 되는지도 보여 줌. 파일은 바꾸지 않음",
    ))]
    show_fix: bool,
    #[arg(long, help = either(
        "Do not trace the program or search for the faulty line",
        "실행을 추적하지 않고, 틀린 줄도 찾지 않음",
    ))]
    no_hint: bool,
    #[arg(long, conflicts_with = "no_hint", help = either(
        "Search for the faulty line in a table of sources too, for up to 15 s each",
        "여러 소스를 표로 채점할 때도 틀린 줄을 찾음. 소스마다 최대 15초",
    ))]
    hint: bool,
    #[command(flatten)]
    variant: VariantOptions,
    #[command(flatten)]
    output: ReportOptions,
}

impl Check {
    pub fn run(&self) -> Result<ExitCode> {
        self.refuse_swapped_arguments()?;
        let (problem, machine) = (self.variant.problem(&self.problem.name)?, Machine::default());
        let exam = self.exam(&problem)?;
        let submissions = self.submissions(&exam, &machine)?;
        self.output.file.refuse_to_replace(self.files_read().iter().map(PathBuf::as_path))?;
        let (mut out, format) = self.output.open()?;
        let is_table =
            submissions.len() > 1 || matches!(format, ReportFormat::Csv | ReportFormat::Tsv);
        let has_hints = self.hint || self.show_fix || !(self.no_hint || is_table);
        let depth = match has_hints {
            true => Depth::Hint,
            false if is_table && format != ReportFormat::Json => Depth::Verdict,
            false => Depth::Output,
        };

        let mut is_faulty = false;
        let mut check = |submission, show: &mut dyn FnMut(Stage, &Report) -> Result| {
            self.report(&exam, submission, &machine, depth, &mut |stage, report| {
                is_faulty |= !report.is_accepted();
                show(stage, report)
            })
        };
        let written = match (format, &submissions[0]) {
            _ if is_table => {
                let format = format.of_table().ok_or(CheckError::PageOfSeveral)?;
                let reports = submissions.iter().map(|one| check(one, &mut |_, _| Ok(())));
                write_table(reports, out, format, has_hints)
            }
            (ReportFormat::Json, only) => {
                out.finish_with(format!("{:#}\n", check(only, &mut |_, _| Ok(()))?.json()))
            }
            (ReportFormat::Html, only) => out.finish_with(check(only, &mut |_, _| Ok(()))?.html()),
            (_, only) => check(only, &mut |stage, report| show(stage, report, &mut out))
                .and_then(|_| out.finish()),
        };
        match written {
            Err(error) if !error.is_closed_pipe() => Err(error),
            _ => Ok(ExitCode::from(u8::from(is_faulty))),
        }
    }

    fn refuse_swapped_arguments(&self) -> Result {
        let is_source = |path: &Path| languages::with_extension(&extension(path)).is_some();
        let Some((last, others)) = self.sources.split_last() else { return Ok(()) };
        let first = Path::new(&self.problem.name);
        if !is_source(first) || is_source(last) {
            return Ok(());
        }
        let paths = [last.as_path(), first].into_iter().chain(others.iter().map(PathBuf::as_path));
        let words: Vec<String> = paths.map(|path| shell::word(&path.to_string_lossy())).collect();
        Err(CheckError::Swapped { command: format!("spirale check {}", words.join(" ")) }.into())
    }

    fn files_read(&self) -> Vec<PathBuf> {
        let mut files = [self.sources.clone(), files_named_by(&self.command)].concat();
        files.push(PathBuf::from(&self.problem.name));
        files.extend(self.input.as_deref().and_then(input_file).map(PathBuf::from));
        files
    }

    fn exam<'a>(&self, problem: &'a Problem) -> Result<Exam<'a>> {
        let time = amount("--time", self.time.as_deref(), Text("s", "초"), 3600.0)?;
        let memory = amount("--memory", self.memory.as_deref(), Text("MB", "MB"), 1e6)?;
        let mut exam = match &self.input {
            Some(input) => Exam::of_one_case(problem, one_case(problem, input)?)?,
            None => Exam::new(problem)?,
        };
        exam.time = time.map(Duration::from_secs_f64);
        exam.memory = memory.map(|megabytes| (megabytes * MEGABYTE as f64) as u64);
        (exam.runtime, exam.is_lenient) = (self.runtime, self.lenient);
        if self.runtime.is_some() && !self.sources.iter().any(|path| extension(path) == "py") {
            return Err(CheckError::RuntimeNeedsPython.into());
        }
        Ok(exam)
    }

    /// Every file is read and every compiler found before the first check begins.
    fn submissions(&self, exam: &Exam, machine: &Machine) -> Result<Vec<Submission>> {
        match (&self.sources[..], &self.command[..]) {
            ([], []) => Err(CheckError::NoProgram {
                problem: problem_word(&self.problem.name, exam.problem),
            }
            .into()),
            ([], [name, arguments @ ..]) => Ok(vec![Submission::command(name, arguments)?]),
            (sources, []) => {
                sources.iter().map(|path| Submission::source(path, exam, machine)).collect()
            }
            ([source, ..], _) => {
                Err(CheckError::SourceAndCommand { source: quoted_path(source) }.into())
            }
        }
    }

    fn report<'a>(
        &self,
        exam: &'a Exam,
        submission: &Submission,
        machine: &Machine,
        depth: Depth,
        on_stage: &mut dyn FnMut(Stage, &Report) -> Result,
    ) -> Result<Report<'a>> {
        let (outcome, program) = submission.sit(exam, machine)?;
        let mut report = Report {
            exam,
            outcome,
            advice: Advice::default(),
            shows_fix: self.show_fix,
            lang: lang(),
            source: submission.words().join(" "),
            is_command: submission.is_command(),
            repeat: None,
        };
        if let Some(input) = report.input_argument("\\n") {
            report.repeat = Some(self.repeat_command(exam, submission, &input)?);
        }
        let tutor = Tutor::new(exam, machine, submission.code(), program.as_ref());
        advise(&mut report, tutor, depth, on_stage)?;
        Ok(report)
    }

    /// The command that runs just `input` again.
    fn repeat_command(&self, exam: &Exam, submission: &Submission, input: &str) -> Result<String> {
        // Double quotes work in every shell, and an input has nothing that they would expand.
        let mut options = format!("--input \"{input}\"{}", self.variant.overrides()?.options());
        options.extend(exam.time.map(|time| format!(" --time {}", time.as_secs_f64())));
        options.extend(exam.memory.map(|bytes| format!(" --memory {}", bytes.div_ceil(MEGABYTE))));
        if let Some(runtime) = exam.runtime.filter(|_| submission.is_python()) {
            options += &format!(" --runtime {}", runtime.name());
        }
        options.extend(exam.is_lenient.then_some(" --lenient"));
        let words: Vec<String> = submission.words().iter().map(|word| shell::word(word)).collect();
        let (problem, words) = (problem_word(&self.problem.name, exam.problem), words.join(" "));
        Ok(match submission.is_command() {
            false => format!("spirale check {problem} {words} {options}"),
            true => format!("spirale check {problem} {options} -- {words}"),
        })
    }
}

fn amount(option: &'static str, text: Option<&str>, unit: Text, most: f64) -> Result<Option<f64>> {
    let Some(text) = text else { return Ok(None) };
    let (lower, suffix) = (text.to_lowercase(), unit.get(Lang::En).to_lowercase());
    match lower.trim_end_matches(&suffix).trim_end_matches(unit.get(Lang::Ko)).trim().parse() {
        Ok(value) if value > 0.0 && value <= most => Ok(Some(value)),
        _ => Err(CheckError::BadLimit {
            option,
            text: quoted(text),
            unit,
            most: grouped(most as u128),
        }
        .into()),
    }
}
