//! The built-in class library, compiled from the C# in `library/`.

/// `System.Private.CoreLib.dll`, which `library/build.sh` rebuilds.
pub static IMAGE: &[u8] = include_bytes!("../../library/System.Private.CoreLib.dll");

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use walkdir::WalkDir;

    /// The checksum of POSIX `cksum`: a CRC of the bytes and then of their count.
    fn cksum(bytes: &[u8]) -> u32 {
        let count = bytes.len().to_le_bytes();
        let significant = bytes.len().bit_width().div_ceil(8) as usize;
        !bytes.iter().chain(&count[..significant]).fold(0, |crc, &byte| {
            (0..8).fold(crc ^ u32::from(byte) << 24, |crc, _| (crc << 1) ^ ((crc >> 31) * 0x04C1_1DB7))
        })
    }

    #[test]
    fn the_image_was_built_from_these_sources() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("library");
        let stamp = fs::read_to_string(folder.join("sources.cksum")).unwrap();
        let mut files = 0;
        for entry in WalkDir::new(&folder) {
            let path = entry.unwrap().into_path();
            if !path.extension().is_some_and(|kind| ["cs", "in", "sh", "awk", "dll"].iter().any(|known| kind == *known))
            {
                continue;
            }
            let bytes = fs::read(&path).unwrap();
            let name = path.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/");
            let line = format!("{} {} ./{name}", cksum(&bytes), bytes.len());
            assert!(stamp.lines().any(|stamped| stamped == line), "library/{name} changed: run library/build.sh");
            files += 1;
        }
        assert_eq!(files, stamp.lines().count(), "a source was removed: run library/build.sh");
    }
}
