//! The tutor's reasoning, through a host whose programs are closures.

mod accounts;
mod causes;
mod damage;
mod host;
