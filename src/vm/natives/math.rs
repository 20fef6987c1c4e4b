//! The functions of `System.Math` that no op computes.

use super::*;

pub const NATIVES: Table = &[
    ("Floor", |_, it| reply(it.double(0).floor().to_bits())),
    ("Ceiling", |_, it| reply(it.double(0).ceil().to_bits())),
    ("Truncate", |_, it| reply(it.double(0).trunc().to_bits())),
    ("Round", |_, it| reply(it.double(0).round_ties_even().to_bits())),
    ("Sin", |_, it| reply(it.double(0).sin().to_bits())),
    ("Cos", |_, it| reply(it.double(0).cos().to_bits())),
    ("Tan", |_, it| reply(it.double(0).tan().to_bits())),
    ("Asin", |_, it| reply(it.double(0).asin().to_bits())),
    ("Acos", |_, it| reply(it.double(0).acos().to_bits())),
    ("Atan", |_, it| reply(it.double(0).atan().to_bits())),
    ("Sinh", |_, it| reply(it.double(0).sinh().to_bits())),
    ("Cosh", |_, it| reply(it.double(0).cosh().to_bits())),
    ("Tanh", |_, it| reply(it.double(0).tanh().to_bits())),
    ("Asinh", |_, it| reply(it.double(0).asinh().to_bits())),
    ("Acosh", |_, it| reply(it.double(0).acosh().to_bits())),
    ("Atanh", |_, it| reply(it.double(0).atanh().to_bits())),
    ("Exp", |_, it| reply(it.double(0).exp().to_bits())),
    ("Log", |_, it| reply(it.double(0).ln().to_bits())),
    ("Log2", |_, it| reply(it.double(0).log2().to_bits())),
    ("Log10", |_, it| reply(it.double(0).log10().to_bits())),
    ("Cbrt", |_, it| reply(it.double(0).cbrt().to_bits())),
    ("Pow", |_, it| reply(it.double(0).powf(it.double(1)).to_bits())),
    ("Atan2", |_, it| reply(it.double(0).atan2(it.double(1)).to_bits())),
];
