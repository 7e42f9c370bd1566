//! What the system is told about a process as it starts.

#[derive(Clone, Copy)]
pub struct Start {
    /// In bytes. Windows takes it from the program's file.
    #[cfg_attr(windows, expect(dead_code))]
    pub stack: u64,
    /// In bytes. Windows has no such limit, and relies on the watch.
    #[cfg_attr(windows, expect(dead_code))]
    pub largest_file: Option<u64>,
    /// Its command came from the sandbox, and Windows has more to do once it exists.
    #[cfg_attr(unix, expect(dead_code))]
    pub is_contained: bool,
}
