//! Windows opens a window for a program that is double-clicked, and closes it when that ends.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use crate::locale::either;

/// A shell has always printed its prompt first, so only a window of our own is still empty. A file
/// that is dropped on the program arrives as the one word.
pub fn opened_the_window(words: &[OsString]) -> bool {
    let is_empty = || {
        let screen = winapi_util::console::screen_buffer_info(winapi_util::HandleRef::stdout());
        screen.is_ok_and(|screen| screen.cursor_position() == (0, 0))
    };
    let has_no_command = match words {
        [dropped] => Path::new(dropped).is_absolute(),
        _ => words.is_empty(),
    };
    has_no_command && io::stdin().is_terminal() && is_empty()
}

pub fn explain() -> u8 {
    let text = either(
        r"spirale is a command that you type in a terminal.

1. Put spirale.exe in the folder that holds your program.
2. Click that folder's address bar, type cmd, and press Enter.
3. Type one of these:

   .\spirale problems                  list the problems
   .\spirale explain boj-1913          learn one
   .\spirale check boj-1913 main.py    test your program
   .\spirale --help                    see everything

Press Enter to close this window.",
        r"spirale은 터미널에 입력해서 쓰는 명령입니다.

1. 내 프로그램이 있는 폴더에 spirale.exe를 넣으세요.
2. 그 폴더의 주소 표시줄을 누르고, cmd를 입력한 뒤 Enter를 누르세요.
3. 다음 중 하나를 입력하세요.

   .\spirale problems                  문제 목록 보기
   .\spirale explain boj-1913          풀이 배우기
   .\spirale check boj-1913 main.py    내 프로그램 채점하기
   .\spirale --help                    모든 기능 보기

Enter를 누르면 창이 닫힙니다.",
    );
    let _ = writeln!(io::stdout(), "{text}");
    let _ = io::stdin().read_line(&mut String::new());
    0
}
