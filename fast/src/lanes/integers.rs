//! Picks the machine integer for an integer type.

/// Evaluates `$body` with `$T` as the machine integer that stores the `IntegerType` `$integer`.
macro_rules! with_integer {
    ($integer:expr, $T:ident => $body:expr) => {
        match ($integer.is_signed(), $integer.size()) {
            (true, 1) => {
                type $T = i8;
                $body
            }
            (true, 2) => {
                type $T = i16;
                $body
            }
            (true, 4) => {
                type $T = i32;
                $body
            }
            (true, _) => {
                type $T = i64;
                $body
            }
            (false, 1) => {
                type $T = u8;
                $body
            }
            (false, 2) => {
                type $T = u16;
                $body
            }
            (false, 4) => {
                type $T = u32;
                $body
            }
            (false, _) => {
                type $T = u64;
                $body
            }
        }
    };
}

pub(crate) use with_integer;
