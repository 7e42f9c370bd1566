use std::fs;
use std::path::PathBuf;

use clap::Args;
use spirale_tutor::error::{Action, Error, Result};
use spirale_tutor::text::quoted_path;
use spirale_tutor::{phrase, refusals};

use crate::args::{ProblemArgument, VariantOptions};
use crate::help::example;
use crate::locale::either;
use crate::output::Destination;
use crate::stderr::note;

refusals! {
    enum FolderError {
        Occupied { path: String } =>
            cause("{path} is already there, and holds something else",
                  "{path} 파일이 이미 있고, 내용이 다릅니다"),
            fix("choose another folder, or add --force to replace it",
                "다른 폴더를 고르거나, 덮어쓰려면 --force를 붙이세요");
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
        "Replace files of the same names that hold something else",
        "이름이 같고 내용이 다른 파일 덮어쓰기",
    ))]
    force: bool,
    #[command(flatten)]
    variant: VariantOptions,
}

impl Tests {
    pub fn run(&self) -> Result {
        let (problem, folder) = (self.variant.problem(&self.problem.name)?, &self.output);
        let cases = problem.cases()?;
        let mut files = Vec::new();
        for (place, test) in cases.iter().enumerate() {
            let path = folder.join(test.name(place));
            files.push((path.with_extension("in"), problem.input_text(&test.case).into_bytes()));
            files.push((path.with_extension("out"), problem.answer(&test.case)?.bytes()?));
        }
        files.retain(|(path, bytes)| !fs::read(path).is_ok_and(|old| old == *bytes));
        if let Some((path, _)) = files.iter().find(|(path, _)| !self.force && path.exists()) {
            return Err(FolderError::Occupied { path: quoted_path(path) }.into());
        }
        let name = quoted_path(folder);
        if folder.is_file() {
            return Err(FolderError::NotAFolder { path: name }.into());
        }
        fs::create_dir_all(folder).map_err(|error| Error::io(Action::Make, &name, error))?;
        for (path, bytes) in files {
            Destination::open(Some(&path))?.finish_with(bytes)?;
        }
        let (count, first) = (cases.len(), cases[0].name(0));
        note(phrase!(
            "wrote {count} cases to {name}, from {first}.in and {first}.out on",
            "{name} 폴더에 {first}.in과 {first}.out부터 테스트 {count}개를 저장했습니다"
        ));
        Ok(())
    }
}
