//! The functions of `System.Math`.

/// Applies the library's `MathFunction` of this number. Only the last two use `y`.
pub fn calculate(function: i32, x: f64, y: f64) -> Option<f64> {
    Some(match function {
        0 => x.floor(),
        1 => x.ceil(),
        2 => x.trunc(),
        3 => x.round_ties_even(),
        4 => x.sin(),
        5 => x.cos(),
        6 => x.tan(),
        7 => x.asin(),
        8 => x.acos(),
        9 => x.atan(),
        10 => x.sinh(),
        11 => x.cosh(),
        12 => x.tanh(),
        13 => x.asinh(),
        14 => x.acosh(),
        15 => x.atanh(),
        16 => x.exp(),
        17 => x.ln(),
        18 => x.log2(),
        19 => x.log10(),
        20 => x.cbrt(),
        21 => x.powf(y),
        22 => x.atan2(y),
        _ => return None,
    })
}
