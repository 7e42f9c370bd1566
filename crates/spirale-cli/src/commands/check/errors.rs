use spirale_tutor::lang::Text;
use spirale_tutor::refusals;

refusals! {
    pub enum CheckError {
        NoProgram { problem: String } =>
            cause("there is no program to check", "채점할 프로그램이 없습니다"),
            fix("give a source file, as in spirale check {problem} main.py,\nor a command after --",
                "spirale check {problem} main.py처럼 소스 파일을 주거나,\n-- 뒤에 실행 명령을 \
                 적으세요");
        Swapped { command: String } =>
            cause("the arguments are swapped: the problem comes first, and then the source",
                  "인자의 순서가 바뀌었습니다. 문제를 먼저, 소스 파일을 나중에 적습니다"),
            fix("run {command}", "이렇게 실행하세요: {command}");
        PageOfSeveral =>
            cause("a page replays one program, and there are several",
                  "페이지 하나에는 프로그램 하나만 담을 수 있는데, 소스가 여러 개입니다"),
            fix("check one source at a time, or write a .csv or a .json",
                "소스를 하나씩 채점하거나, .csv나 .json으로 저장하세요");
        RuntimeNeedsPython =>
            cause("--runtime picks what runs a .py source, and there is none",
                  "--runtime은 .py 소스의 실행 환경을 고르는 옵션인데, .py 소스가 없습니다"),
            fix("leave --runtime out", "--runtime을 빼세요");
        SourceAndCommand { source: String } =>
            cause("there is both a source, {source}, and a command",
                  "소스 파일 {source}[과] 명령을 둘 다 주었습니다"),
            fix("give one of the two", "둘 중 하나만 주세요");
        BadLimit { option: &'static str, text: String, unit: Text, most: String } =>
            cause("{option} is {text}", "{option}에 쓸 수 없는 값입니다: {text}"),
            fix("give a number of {unit} above 0 and up to {most}",
                "0보다 크고 {most} 이하인 수를 {unit} 단위로 적으세요");
        SourceTooLong { path: String } =>
            cause("{path} is over 1 MB, the limit for a source file",
                  "소스 파일은 1 MB까지인데 {path}[은] 그보다 큽니다"),
            fix("for a built program, put -- before it: spirale check PROBLEM -- COMMAND",
                "빌드한 프로그램이라면 앞에 --를 붙이세요: spirale check PROBLEM -- COMMAND");
        UnknownLanguage { path: String, known: String } =>
            cause("the extension of {path} names no language that check builds",
                  "{path}의 확장자로는 어떤 언어인지 알 수 없습니다"),
            fix("it builds .{known}\nfor anything else, give the command: spirale check PROBLEM -- \
                 COMMAND",
                "쓸 수 있는 확장자: .{known}\n다른 언어는 실행 명령을 주세요: spirale check \
                 PROBLEM -- COMMAND");
    }
}
