//! Picks the machine integer for an integer type.

/// Evaluates `$body` with `$T` as the machine integer that stores the `IntegerType` `$integer`.
/// Unless the constant `$sees_sign` holds, it is an unsigned one.
macro_rules! with_integer {
    ($integer:expr, $T:ident => $body:expr) => {
        $crate::lanes::with_integer!($integer, true, $T => $body)
    };
    ($integer:expr, $sees_sign:expr, $T:ident => $body:expr) => {
        match ($integer.is_signed(), $integer.size()) {
            (true, 1) if const { $sees_sign } => {
                type $T = i8;
                $body
            }
            (true, 2) if const { $sees_sign } => {
                type $T = i16;
                $body
            }
            (true, 4) if const { $sees_sign } => {
                type $T = i32;
                $body
            }
            (true, _) if const { $sees_sign } => {
                type $T = i64;
                $body
            }
            (_, 1) => {
                type $T = u8;
                $body
            }
            (_, 2) => {
                type $T = u16;
                $body
            }
            (_, 4) => {
                type $T = u32;
                $body
            }
            (_, _) => {
                type $T = u64;
                $body
            }
        }
    };
}

pub(crate) use with_integer;
