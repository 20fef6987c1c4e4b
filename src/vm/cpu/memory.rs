//! The inner loop's view of memory. Every access is checked.
//!
//! A frame is seen through a window that any 16-bit offset fits into, so one check covers all of an op's slots.

use crate::bytecode::{Cell, Fault};

/// The heap keeps this many bytes past its limit, so that the window fits over any frame.
pub const WINDOW: usize = (1 << 16) + 72;

pub struct Memory<'a> {
    pub bytes: &'a mut [u8],
    pub base: u32,
    /// Whether an op may give up on anything unusual, because it will be run again if it does.
    pub is_hurried: bool,
}

#[derive(Clone, Copy)]
pub enum At {
    Slot(usize),
    Heap(usize),
}

impl At {
    #[inline(always)]
    pub fn slot(offset: u16) -> Self {
        Self::Slot(offset.into())
    }

    #[inline(always)]
    pub fn inside(object: u32, offset: u32) -> Self {
        Self::Heap(object as usize + offset as usize)
    }

    #[inline(always)]
    pub fn plus(self, bytes: usize) -> Self {
        match self {
            Self::Slot(offset) => Self::Slot(offset + bytes),
            Self::Heap(address) => Self::Heap(address + bytes),
        }
    }
}

impl Memory<'_> {
    #[inline(always)]
    fn chunk<const N: usize>(&mut self, at: At) -> Result<&mut [u8; N], Fault> {
        let (bytes, start) = match at {
            At::Slot(offset) => {
                let base = self.base as usize;
                let window: &mut [u8; WINDOW] =
                    self.bytes.get_mut(base..base + WINDOW).and_then(|it| it.try_into().ok()).ok_or(Fault::Wild)?;
                (&mut window[..], offset)
            }
            At::Heap(address) => (&mut *self.bytes, address),
        };
        bytes.get_mut(start..start + N).and_then(|it| it.try_into().ok()).ok_or(Fault::Wild)
    }

    #[inline(always)]
    pub fn four(&mut self, at: At) -> Result<u32, Fault> {
        Ok(u32::from_le_bytes(*self.chunk(at)?))
    }

    /// Reads a cell of at most eight bytes.
    #[inline(always)]
    pub fn read(&mut self, at: At, cell: Cell) -> Result<u64, Fault> {
        Ok(match cell {
            Cell::I8 => i8::from_le_bytes(*self.chunk(at)?) as u64,
            Cell::U8 => u8::from_le_bytes(*self.chunk(at)?).into(),
            Cell::I16 => i16::from_le_bytes(*self.chunk(at)?) as u64,
            Cell::U16 => u16::from_le_bytes(*self.chunk(at)?).into(),
            Cell::Four => self.four(at)?.into(),
            _ => u64::from_le_bytes(*self.chunk(at)?),
        })
    }

    /// Writes a cell of at most eight bytes.
    #[inline(always)]
    pub fn write(&mut self, at: At, cell: Cell, bits: u64) -> Result<(), Fault> {
        match cell {
            Cell::I8 | Cell::U8 => *self.chunk(at)? = (bits as u8).to_le_bytes(),
            Cell::I16 | Cell::U16 => *self.chunk(at)? = (bits as u16).to_le_bytes(),
            Cell::Four => *self.chunk(at)? = (bits as u32).to_le_bytes(),
            _ => *self.chunk(at)? = bits.to_le_bytes(),
        }
        Ok(())
    }

    /// Copies a cell of `size` bytes. With `widens`, a small integer becomes an `int32` on the way.
    #[inline(always)]
    pub fn copy(&mut self, to: At, from: At, cell: Cell, size: u16, widens: bool) -> Result<(), Fault> {
        match cell {
            // Word by word, since a wider load would have to wait for the narrower stores before it.
            Cell::Words(count) => {
                for word in 0..usize::from(count.min(8)) {
                    let bits = self.read(from.plus(word * 8), Cell::Eight)?;
                    self.write(to.plus(word * 8), Cell::Eight, bits)?;
                }
                Ok(())
            }
            Cell::Bytes => {
                let (to, from) = (self.span(to, size)?, self.span(from, size)?);
                self.bytes.copy_within(from, to.start);
                Ok(())
            }
            _ => {
                let bits = self.read(from, cell)?;
                self.write(to, if widens && cell != Cell::Eight { Cell::Four } else { cell }, bits)
            }
        }
    }

    /// Writes a constant, which for a struct is zero.
    #[inline(always)]
    pub fn fill(&mut self, to: At, cell: Cell, size: u16, bits: u64) -> Result<(), Fault> {
        match cell {
            Cell::Words(count) => {
                for word in 0..usize::from(count.min(8)) {
                    self.write(to.plus(word * 8), Cell::Eight, 0)?;
                }
                Ok(())
            }
            Cell::Bytes => {
                let span = self.span(to, size)?;
                self.bytes[span].fill(0);
                Ok(())
            }
            _ => self.write(to, cell, bits),
        }
    }

    #[inline(always)]
    fn span(&self, at: At, size: u16) -> Result<std::ops::Range<usize>, Fault> {
        let start = match at {
            At::Slot(offset) => self.base as usize + offset,
            At::Heap(address) => address,
        };
        let end = start + usize::from(size);
        if end <= self.bytes.len() { Ok(start..end) } else { Err(Fault::Wild) }
    }
}
