//! Windows: a low-integrity token, which can write only where a folder is labelled for it, and
//! cannot act on the user's processes. It limits neither reads nor the network. An AppContainer
//! would, but only after the access list of every toolchain's folder had been rewritten.

#![expect(unsafe_code, reason = "system calls")]

use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, io, ptr};

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE, LocalFree};
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1, SE_FILE_OBJECT,
    SetNamedSecurityInfoW,
};
use windows_sys::Win32::Security::{
    GetSecurityDescriptorSacl, LABEL_SECURITY_INFORMATION, SECURITY_MANDATORY_LABEL_AUTHORITY, SID,
    SID_AND_ATTRIBUTES, SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL,
    TokenIntegrityLevel,
};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::SystemServices::{SE_GROUP_INTEGRITY, SECURITY_MANDATORY_LOW_RID};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, CREATE_SUSPENDED, OpenProcessToken, OpenThread, ResumeThread,
    THREAD_SUSPEND_RESUME,
};
use windows_sys::w;

use super::policy::{Policy, Targets};

/// Its process starts suspended, for [`lower_and_resume`].
pub fn contained_command(program: &Path, policy: &Policy) -> io::Result<Command> {
    policy.writable.iter().try_for_each(|folder| label_low(folder))?;
    let mut command = Command::new(program);
    command.creation_flags(CREATE_NO_WINDOW | CREATE_SUSPENDED);
    Ok(command)
}

pub fn lower_and_resume(child: &mut Child) -> io::Result<()> {
    lower(child).and_then(|()| resume(child)).inspect_err(|_| drop(child.kill()))
}

/// Gives whether the network was refused, which it never is.
pub fn try_to_escape(policy: &Policy, targets: &Targets) -> io::Result<bool> {
    let shell = PathBuf::from(env::var_os("ComSpec").unwrap_or("cmd.exe".into()));
    let mut child = contained_command(&shell, policy)?
        .raw_arg(r#"/d /c type "%SECRET%" >"%COPY%" & echo x >>"%VICTIM%""#)
        .envs([("SECRET", targets.secret), ("COPY", targets.copy), ("VICTIM", targets.victim)])
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    lower_and_resume(&mut child)?;
    child.wait().map(|_| false)
}

fn check(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// `handle` is what a call has just opened, or its sign of failure.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: it is open, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// What is in the folder, now or later, inherits the label.
fn label_low(folder: &Path) -> io::Result<()> {
    let name = Vec::from_iter(folder.as_os_str().encode_wide().chain([0]));
    let (mut descriptor, mut label, none) = (ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
    let (mut is_present, mut is_default) = (0, 0);
    // SAFETY: both strings end in zero, and `label` points into `descriptor`, which is freed last.
    let status = unsafe {
        check(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            w!("S:(ML;OICI;NW;;;LW)"),
            SDDL_REVISION_1,
            &mut descriptor,
            ptr::null_mut(),
        ))?;
        GetSecurityDescriptorSacl(descriptor, &mut is_present, &mut label, &mut is_default);
        let (name, what) = (name.as_ptr(), LABEL_SECURITY_INFORMATION);
        let status =
            SetNamedSecurityInfoW(name, SE_FILE_OBJECT, what, none, none, ptr::null(), label);
        LocalFree(descriptor);
        status
    };
    if status == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(status as i32)) }
}

/// The child has its own copy of our token, and has not yet run an instruction.
fn lower(child: &Child) -> io::Result<()> {
    let mut low = SID {
        Revision: 1,
        SubAuthorityCount: 1,
        IdentifierAuthority: SECURITY_MANDATORY_LABEL_AUTHORITY,
        SubAuthority: [SECURITY_MANDATORY_LOW_RID as u32],
    };
    let label = TOKEN_MANDATORY_LABEL {
        Label: SID_AND_ATTRIBUTES {
            Sid: (&raw mut low).cast(),
            Attributes: SE_GROUP_INTEGRITY as u32,
        },
    };
    let (mut token, size) = (ptr::null_mut(), size_of_val(&label) as u32);
    // SAFETY: the handles are open, and `label` and the `low` that it points to outlive the calls.
    unsafe {
        check(OpenProcessToken(child.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &mut token))?;
        let token = owned(token)?;
        let label = (&raw const label).cast();
        check(SetTokenInformation(token.as_raw_handle(), TokenIntegrityLevel, label, size))
    }
}

/// Stable Rust does not give a child's thread, so it is looked up.
fn resume(child: &Child) -> io::Result<()> {
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: `entry` has its size set, and each handle is used while it is owned.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        check(Thread32First(threads.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != child.id() {
            check(Thread32Next(threads.as_raw_handle(), &mut entry))?;
        }
        let thread = owned(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
        check((ResumeThread(thread.as_raw_handle()) != u32::MAX).into())
    }
}
