//! Reads long runs of plain decimal numbers quickly. [`Literal`](super::literal::Literal) reads all
//! other spellings, and reports the faults.

use shlo_ops::ElementType;
use shlo_ops::types::FloatType;

/// As many decimal digits as a `u64` always holds.
const MOST_DIGITS: usize = 19;

/// The powers of ten that an f64 holds exactly.
const POWERS_OF_TEN: [f64; 23] = [
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
];

/// Fills `elements` from the start, while `text` goes on with a plain number and a comma. Gives the
/// number of elements, and of bytes of text, that it took.
pub(super) fn read_run(text: &str, ty: ElementType, elements: &mut [u8]) -> (usize, usize) {
    match (ty, ty.stored_integer()) {
        (ElementType::F32, _) => {
            run::<4>(text, elements, |at| Some((float(text, at)? as f32).to_bits().into()))
        }
        (ElementType::Float(FloatType::F64), _) => {
            run::<8>(text, elements, |at| Some(float(text, at)?.to_bits()))
        }
        (ElementType::Float(narrow), _) => sized(
            ty,
            text,
            elements,
            #[inline(always)]
            |at| Some(super::literal::narrow_bits(float(text, at)?, narrow)),
        ),
        (_, Some(stored)) => {
            let range = stored.min_value() as i64..=stored.max_value().min(i64::MAX.into()) as i64;
            sized(ty, text, elements, |at| {
                integer(text.as_bytes(), at)
                    .filter(|value| range.contains(value))
                    .map(|value| value as u64)
            })
        }
        _ => (0, 0),
    }
}

fn sized(
    ty: ElementType,
    text: &str,
    elements: &mut [u8],
    bits: impl Fn(&mut usize) -> Option<u64>,
) -> (usize, usize) {
    match ty.size() {
        1 => run::<1>(text, elements, bits),
        2 => run::<2>(text, elements, bits),
        4 => run::<4>(text, elements, bits),
        _ => run::<8>(text, elements, bits),
    }
}

/// `bits` reads the number at a position, and moves the position past it.
fn run<const SIZE: usize>(
    text: &str,
    elements: &mut [u8],
    bits: impl Fn(&mut usize) -> Option<u64>,
) -> (usize, usize) {
    let (text, mut count, mut taken) = (text.as_bytes(), 0, 0);
    for element in elements.as_chunks_mut::<SIZE>().0 {
        let mut at = taken + usize::from(text.get(taken) == Some(&b' '));
        let Some(bits) = bits(&mut at).filter(|_| text.get(at) == Some(&b',')) else { break };
        element.copy_from_slice(&bits.to_le_bytes()[..SIZE]);
        (count, taken) = (count + 1, at + 1);
    }
    (count, taken)
}

#[inline(always)]
fn skip(text: &[u8], at: &mut usize, byte: u8) -> bool {
    let is_there = text.get(*at) == Some(&byte);
    *at += usize::from(is_there);
    is_there
}

/// Appends the digits at `at` to `value`, and counts them.
#[inline(always)]
fn digits(text: &[u8], at: &mut usize, value: &mut u64) -> usize {
    let start = *at;
    while let Some(digit @ 0..10) = text.get(*at).map(|byte| byte.wrapping_sub(b'0')) {
        *value = value.wrapping_mul(10).wrapping_add(digit.into());
        *at += 1;
    }
    *at - start
}

/// [`digits`], the first eight of them at once.
#[inline(always)]
fn many_digits(text: &[u8], at: &mut usize, value: &mut u64) -> usize {
    const EACH: u64 = u64::MAX / 0xff;
    let Some(&bytes) = text[*at..].first_chunk() else { return digits(text, at, value) };
    let values = u64::from_le_bytes(bytes) ^ (EACH * u64::from(b'0'));
    // A carry out of a byte that is no digit only reaches the bytes after it.
    let others = (values | values.wrapping_add(EACH * (0x80 - 10))) & (EACH * 0x80);
    let count = others.trailing_zeros() / 8;
    let ones = values.unbounded_shl(64 - 8 * count);
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    let eight = (fours as u32 as u64) * 10_000 + (fours >> 32);
    *value = value.wrapping_mul(POWERS_OF_TEN[count as usize] as i64 as u64).wrapping_add(eight);
    *at += count as usize;
    if count == 8 { 8 + digits(text, at, value) } else { count as usize }
}

#[inline(always)]
fn integer(text: &[u8], at: &mut usize) -> Option<i64> {
    let (sign, mut magnitude) = (1 - 2 * i64::from(skip(text, at, b'-')), 0);
    (1..MOST_DIGITS).contains(&digits(text, at, &mut magnitude)).then(|| sign * magnitude as i64)
}

/// The nearest f64. Where the digits and the power of ten are both exact, one rounded operation
/// gives it.
#[inline(always)]
fn float(text: &str, at: &mut usize) -> Option<f64> {
    let (bytes, start) = (text.as_bytes(), *at);
    let (is_negative, mut significand) = (skip(bytes, at, b'-'), 0);
    let whole = Some(digits(bytes, at, &mut significand)).filter(|&count| count > 0)?;
    let fraction = if skip(bytes, at, b'.') { many_digits(bytes, at, &mut significand) } else { 0 };
    let mut exponent = -(fraction as i64);
    if skip(bytes, at, b'e') || skip(bytes, at, b'E') {
        if skip(bytes, at, b'+') && bytes.get(*at) == Some(&b'-') {
            return None;
        }
        exponent += integer(bytes, at)?;
    }
    let is_exact = whole + fraction <= MOST_DIGITS && significand < 1 << f64::MANTISSA_DIGITS;
    let power = usize::try_from(exponent.unsigned_abs()).ok().and_then(|n| POWERS_OF_TEN.get(n));
    let Some(power) = power.filter(|_| is_exact) else { return text[start..*at].parse().ok() };
    let significand = significand as i64 as f64;
    let magnitude = if exponent < 0 { significand / power } else { significand * power };
    Some(f64::from_bits(magnitude.to_bits() | u64::from(is_negative) << 63))
}
