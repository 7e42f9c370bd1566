//! Judging and diagnosis, through a host whose programs are closures.

mod answers;
mod causes;
mod damage;
mod findings;
mod host;
