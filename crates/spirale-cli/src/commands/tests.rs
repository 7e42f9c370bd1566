use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use clap::Args;
use spirale_problems::TestCase;
use spirale_text::error::{Action, Error, Result};
use spirale_text::{phrase, quoted_path, refusals};

use crate::args::{ProblemArgument, VariantOptions};
use crate::help::example;
use crate::locale::either;
use crate::output::Ledger;
use crate::stderr::note;

const LEDGER: &str = ".spirale-cases.json";

refusals! {
    enum FolderError {
        Occupied { path: String } =>
            cause("{path} is already there, and holds something else",
                  "{path} 파일이 이미 있고, 내용이 다릅니다"),
            fix("choose another folder, or add --force to replace it",
                "다른 폴더를 고르거나, 덮어쓰려면 --force를 붙이세요");
        OtherCases { path: String } =>
            cause("{path} is a case of another problem", "{path}[은] 다른 문제의 테스트입니다"),
            fix("choose another folder, or add --force to remove that problem's cases",
                "다른 폴더를 고르거나, 그 문제의 테스트를 지우려면 --force를 붙이세요");
        UnknownCase { path: String } =>
            cause("{path} would pass for one of this problem's cases, and is not as spirale \
                   wrote it",
                  "{path}[은] spirale가 저장한 그대로의 파일이 아닌데, 이 문제의 테스트와 섞이게 \
                   됩니다"),
            fix("move or rename it, or choose another folder",
                "그 파일을 옮기거나 이름을 바꾸거나, 다른 폴더를 고르세요");
        NotAFolder { path: String } =>
            cause("{path} is a file", "{path}[은] 파일입니다"),
            fix("-o takes a folder here", "여기서는 -o에 폴더를 적습니다");
    }
}

pub fn folder_example() -> String {
    example(either(
        "$ spirale tests jungol-1707 -o cases\nnote: wrote 100 cases to 'cases', from 001-small.in \
         and 001-small.out on",
        "$ spirale tests jungol-1707 -o cases\n참고: 'cases' 폴더에 001-small.in과 \
         001-small.out부터 테스트 100개를 저장했습니다",
    ))
}

#[derive(Args)]
pub struct Tests {
    #[command(flatten)]
    problem: ProblemArgument,
    #[arg(short, long, value_name = "DIR", help = either(
        "The folder for the NAME.in and NAME.out pairs",
        "NAME.in과 NAME.out을 저장할 폴더",
    ))]
    output: PathBuf,
    #[arg(long, help = either(
        "Replace files of the same names, and remove the cases of the last problem",
        "이름이 같은 파일은 덮어쓰고, 전에 저장한 다른 문제의 테스트는 지우기",
    ))]
    force: bool,
    #[command(flatten)]
    variant: VariantOptions,
}

impl Tests {
    pub fn run(&self) -> Result {
        let (problem, folder) = (self.variant.problem(&self.problem.name)?, &self.output);
        let cases = problem.cases()?;
        let mut files = BTreeMap::new();
        for (place, test) in cases.iter().enumerate() {
            let name = test.name(place);
            files.insert(format!("{name}.in"), problem.input_text(&test.case).into_bytes());
            files.insert(format!("{name}.out"), problem.answer(&test.case)?.bytes()?);
        }
        let name = quoted_path(folder);
        if folder.is_file() {
            return Err(FolderError::NotAFolder { path: name }.into());
        }
        let mut ledger = Ledger::open(folder, LEDGER);
        self.refuse_to_lose_or_mix(&ledger, &files)?;
        fs::create_dir_all(folder).map_err(|error| Error::io(Action::Make, &name, error))?;
        ledger.keep_only(|name| files.contains_key(name))?;
        let written = files.iter().try_for_each(|(name, bytes)| ledger.write(name, bytes));
        written.and(ledger.save())?;
        let (count, first) = (cases.len(), cases[0].name(0));
        note(phrase!(
            "wrote {count} cases to {name}, from {first}.in and {first}.out on",
            "{name} 폴더에 {first}.in과 {first}.out부터 테스트 {count}개를 저장했습니다"
        ));
        Ok(())
    }

    fn refuse_to_lose_or_mix(
        &self,
        ledger: &Ledger<()>,
        files: &BTreeMap<String, Vec<u8>>,
    ) -> Result {
        for name in ledger.names_in_folder() {
            let is_same =
                |new: &Vec<u8>| fs::read(ledger.path_of(&name)).is_ok_and(|old| old == *new);
            let is_case = [".in", ".out"]
                .iter()
                .any(|end| name.strip_suffix(end).is_some_and(TestCase::is_name));
            let path = quoted_path(&ledger.path_of(&name));
            let refusal = match files.get(&name) {
                Some(new) if !self.force && !is_same(new) => FolderError::Occupied { path },
                None if is_case && !ledger.is_ours(&name) => FolderError::UnknownCase { path },
                None if is_case && !self.force => FolderError::OtherCases { path },
                _ => continue,
            };
            return Err(refusal.into());
        }
        Ok(())
    }
}
