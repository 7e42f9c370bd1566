//! A system may promise more memory than it has, and end the process once an array is filled.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use spirale_text::{grouped, say};
use sysinfo::System;

use crate::refusal::Reader;

/// Asking the system costs more than filling a smaller array.
const ASK_FROM: u128 = 64 << 20;

#[pyfunction]
pub fn require_memory(cells: u128, bytes_each: u128, lang: Reader) -> PyResult<()> {
    let bytes = cells.saturating_mul(bytes_each);
    let Some(room) = (bytes >= ASK_FROM).then(room).flatten().filter(|&room| bytes > room.into())
    else {
        return Ok(());
    };
    let megabytes = |bytes: u128| grouped(bytes >> 20);
    let (cells, needed, room) = (grouped(cells), megabytes(bytes), megabytes(room.into()));
    Err(PyMemoryError::new_err(say!(
        lang.0,
        "{cells} cells need {needed} MB, and this machine has {room} MB to give\n  ask for a part \
         at a time",
        "{cells}칸에는 {needed} MB가 필요한데, 쓸 수 있는 메모리는 {room} MB입니다\n  범위를 \
         나누어 구하세요",
    )))
}

/// `None` if the system does not say. Only Linux never makes more swap to meet a demand.
fn room() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let memory = match cfg!(target_os = "linux") {
        true => system.available_memory(),
        false => system.total_memory(),
    };
    let of_container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    (memory > 0).then(|| memory.min(of_container) + system.free_swap())
}
