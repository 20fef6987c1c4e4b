//! A cursor over the bytes of a signature, an attribute's arguments or a PDB record.

use super::fault::{Decoded, fault};

#[derive(Clone, Copy)]
pub struct Blob<'a>(pub &'a [u8]);

impl<'a> Blob<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self, count: usize) -> Decoded<&'a [u8]> {
        self.0.split_off(..count).map_or_else(|| fault("a record ends too soon"), Ok)
    }

    pub fn array<const N: usize>(&mut self) -> Decoded<[u8; N]> {
        let bytes = self.take(N)?;
        Ok(std::array::from_fn(|index| bytes[index]))
    }

    /// Steps over `byte` if it comes next.
    pub fn eat(&mut self, byte: u8) -> bool {
        self.0.strip_prefix(&[byte]).map(|rest| self.0 = rest).is_some()
    }

    pub fn u8(&mut self) -> Decoded<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Decoded<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Decoded<u32> {
        self.array().map(u32::from_le_bytes)
    }

    /// A compressed integer (ECMA-335 II.23.2).
    pub fn unsigned(&mut self) -> Decoded<u32> {
        let (value, size) = cildec::read_compressed_u32(self.0)?;
        self.take(size).map(|_| value)
    }

    pub fn signed(&mut self) -> Decoded<i32> {
        let (value, size) = cildec::read_compressed_i32(self.0)?;
        self.take(size).map(|_| value)
    }

    /// A compressed integer that counts or picks parameters or locals.
    pub fn small(&mut self) -> Decoded<u16> {
        let value = self.unsigned()?;
        value.try_into().or_else(|_| fault(format!("a signature counts to {value}, past the limit of {}", u16::MAX)))
    }
}
