//! Reads the committed assemblies, whole and damaged.
