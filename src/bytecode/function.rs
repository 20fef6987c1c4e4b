//! Methods as the native integers that `ldftn` gives.

use crate::types::{MethodId, Types};

/// Function pointers count up from here, so that a trace can tell them from everyday integers.
/// They stay below 2^32, where a managed pointer would have its base.
pub const FIRST_FUNCTION: u32 = 0xF1C0_0000;

/// A method as `ldftn` gives it.
pub fn function_pointer(method: MethodId) -> u64 {
    (FIRST_FUNCTION + method.0).into()
}

/// The method that a function pointer names, unless it was forged.
pub fn function_at(types: &Types, pointer: u64) -> Option<MethodId> {
    types.method_from_bits(pointer.checked_sub(FIRST_FUNCTION.into())?.try_into().ok()?)
}
