use clap::Args;
use spirale::Rect;
use spirale_tutor::error::Result;
use spirale_tutor::marks::Mark;
use spirale_tutor::spiral::Numbered;

use crate::locale::either;

#[derive(Args)]
pub struct MarkOption {
    #[arg(long, value_name = "WHAT", allow_negative_numbers = true)]
    #[arg(help = either(
        "Make numbers stand out: primes, squares, triangular, multiples:N or a NUMBER; repeatable",
        "강조할 수: primes(소수), squares(제곱수), triangular(삼각수), multiples:N(배수) 또는 수 \
         하나. 여러 번 쓸 수 있음",
    ))]
    mark: Vec<String>,
}

impl MarkOption {
    pub fn get(&self, numbered: &Numbered, window: Rect) -> Result<Vec<Mark>> {
        Mark::parse_all(&self.mark, numbered, window)
    }
}
