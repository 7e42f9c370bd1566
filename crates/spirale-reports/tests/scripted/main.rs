//! The tutor's reasoning, through a host whose programs are closures.

mod causes;
mod damage;
mod findings;
mod host;
