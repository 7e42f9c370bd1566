//! The tutor's reasoning, through a host whose programs are closures.

mod findings;
mod causes;
mod damage;
mod host;
