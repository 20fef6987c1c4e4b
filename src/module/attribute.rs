//! The custom attributes that change a run. Both front ends ignore all others.

pub const DEBUGGABLE: &str = "System.Diagnostics.DebuggableAttribute";
pub const FLAGS: &str = "System.FlagsAttribute";
pub const INLINE_ARRAY: &str = "System.Runtime.CompilerServices.InlineArrayAttribute";
pub const THREAD_STATIC: &str = "System.ThreadStaticAttribute";

/// Whether the encoded arguments of [`DEBUGGABLE`] turn the optimiser off. Both its constructors put "track" in the
/// first byte and "do not optimize" in the second, and .NET heeds the second only with the first.
pub fn is_debug_build(arguments: &[u8]) -> bool {
    matches!(arguments, [track, unoptimized, ..] if track & unoptimized & 1 != 0)
}
