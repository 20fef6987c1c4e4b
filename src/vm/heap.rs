//! One flat arena of bytes that holds objects, statics and every thread's stack.
//!
//! An object starts with its class and its identity, four bytes each. An array or string goes on with its length
//! and the offset of its bounds, which follow the elements. Objects start at multiples of 8.

use std::cell::Cell;
use std::ops::Range;

use super::cpu::WINDOW;
use crate::bytecode::Fault;
use crate::types::{ARRAY_DATA, LoaderId};

/// The address of an object, or 0 for null.
pub type Ref = u32;

pub const IDENTITY: u32 = 4;
pub const LENGTH: u32 = 8;
pub const BOUNDS: u32 = 12;
/// Set in the identity of an object that a real runtime would not count as allocated by the program.
pub const INTERNAL: u32 = 1 << 31;
/// What any such object counts as, in bytes, towards the next collection.
pub const INTERNAL_WEIGHT: u64 = 256;
/// Below this lies the empty array that null points to.
pub const FIRST_OBJECT: u32 = ARRAY_DATA;

const FIRST_LIMIT: u32 = 16 << 10;
/// The least that is allocated between two collections that the program did not ask for.
pub const NURSERY: u32 = 2 << 20;

#[derive(Clone)]
pub struct Heap {
    /// Zero from `top` to `limit`, and [`WINDOW`] longer than that.
    pub bytes: Vec<u8>,
    pub top: u32,
    pub limit: u32,
    /// Going past this calls for a collection.
    pub threshold: u32,
    /// The last identity that was handed out. Hashes come from this, never from addresses.
    pub identities: u32,
    /// How many bytes the machine has read, written or collected outside the inner loop.
    pub traffic: Cell<u64>,
}

/// What the collector needs to know about a class.
pub struct Shape {
    /// Without the elements.
    pub size: u32,
    pub element_size: u32,
    /// Offsets from the start of the object, or of each element.
    pub references: Box<[u32]>,
    /// The custom loaders that an instance keeps.
    pub loaders: Vec<LoaderId>,
    /// A field through which an instance can keep other loaders too, with its offset.
    pub code_link: Option<(CodeLink, u32)>,
}

#[derive(Clone, Copy)]
pub enum CodeLink {
    /// A delegate's function pointer.
    Function,
    /// An `Assembly`'s id.
    Assembly,
    /// An exception's trace.
    Trace,
}

impl Shape {
    #[inline]
    pub fn size_with(&self, length: u32) -> u64 {
        (u64::from(self.size) + u64::from(length) * u64::from(self.element_size) + 7) & !7
    }
}

impl Default for Heap {
    fn default() -> Self {
        let bytes = vec![0; FIRST_LIMIT as usize + WINDOW];
        Self { bytes, top: FIRST_OBJECT, limit: FIRST_LIMIT, threshold: NURSERY, identities: 0, traffic: Cell::new(0) }
    }
}

impl Heap {
    /// Makes room for `size` more bytes, whatever the threshold.
    pub fn make_room(&mut self, size: u32) {
        if self.top + size > self.limit {
            self.limit = (self.top + size).max(self.limit.saturating_mul(2).min(self.threshold));
            self.bytes.reserve_exact((self.limit as usize + WINDOW).saturating_sub(self.bytes.len()));
            self.bytes.resize(self.limit as usize + WINDOW, 0);
        }
    }

    #[inline]
    fn range(&self, address: u64, size: u64) -> Result<Range<usize>, Fault> {
        self.traffic.set(self.traffic.get().wrapping_add(size));
        if address + size <= self.top.into() {
            Ok(address as usize..(address + size) as usize)
        } else {
            Err(Fault::Wild)
        }
    }

    pub fn slice(&self, address: u64, size: u64) -> Result<&[u8], Fault> {
        Ok(&self.bytes[self.range(address, size)?])
    }

    pub fn slice_mut(&mut self, address: u64, size: u64) -> Result<&mut [u8], Fault> {
        let range = self.range(address, size)?;
        Ok(&mut self.bytes[range])
    }

    pub fn clear(&mut self, address: u64, size: u64) -> Result<(), Fault> {
        self.slice_mut(address, size).map(|bytes| bytes.fill(0))
    }

    pub fn copy(&mut self, to: u64, from: u64, size: u64) -> Result<(), Fault> {
        let (to, from) = (self.range(to, size)?, self.range(from, size)?);
        self.bytes.copy_within(from, to.start);
        Ok(())
    }

    /// Up to eight bytes, zero-extended.
    #[inline]
    pub fn read(&self, address: u64, size: u32) -> Result<u64, Fault> {
        let mut bytes = [0; 8];
        bytes[..size as usize].copy_from_slice(self.slice(address, size.into())?);
        Ok(u64::from_le_bytes(bytes))
    }

    #[inline]
    pub fn write(&mut self, address: u64, size: u32, bits: u64) -> Result<(), Fault> {
        self.slice_mut(address, size.into())?.copy_from_slice(&bits.to_le_bytes()[..size as usize]);
        Ok(())
    }

    /// Four bytes of an object.
    #[inline]
    pub fn get(&self, object: Ref, offset: u32) -> Result<u32, Fault> {
        self.read(inside(object, offset), 4).map(|bits| bits as u32)
    }

    #[inline]
    pub fn set(&mut self, object: Ref, offset: u32, value: u32) -> Result<(), Fault> {
        if object == 0 { Err(Fault::NullReference) } else { self.write(inside(object, offset), 4, value.into()) }
    }

    pub fn is_internal(&self, object: Ref) -> bool {
        self.get(object, IDENTITY).is_ok_and(|identity| identity & INTERNAL != 0)
    }

    pub fn identity(&mut self, object: Ref) -> Result<u32, Fault> {
        let word = self.get(object, IDENTITY)?;
        if word & !INTERNAL == 0 {
            self.identities = self.identities % !INTERNAL + 1;
            self.set(object, IDENTITY, word | self.identities)?;
        }
        Ok(self.get(object, IDENTITY)? & !INTERNAL)
    }

    /// A string's UTF-16 units as they lie in memory; null is empty.
    pub fn text_bytes(&self, string: Ref) -> Result<&[u8], Fault> {
        self.slice(inside(string, ARRAY_DATA), u64::from(self.get(string, LENGTH)?) * 2)
    }

    pub fn units(&self, string: Ref) -> Result<impl Iterator<Item = u16>, Fault> {
        Ok(self.text_bytes(string)?.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit)))
    }

    pub fn text(&self, string: Ref) -> Result<String, Fault> {
        Ok(char::decode_utf16(self.units(string)?).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    }

    /// The elements of an array of `int32`s or references.
    pub fn words(&self, array: Ref) -> Result<Vec<u32>, Fault> {
        let bytes = self.slice(inside(array, ARRAY_DATA), u64::from(self.get(array, LENGTH)?) * 4)?;
        Ok(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect())
    }
}

#[inline]
pub fn inside(object: Ref, offset: u32) -> u64 {
    u64::from(object) + u64::from(offset)
}

/// The address that a managed pointer names.
pub fn address_of(pointer: u64) -> u64 {
    inside((pointer >> 32) as Ref, pointer as u32)
}
