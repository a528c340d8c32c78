/* Inputs and expected results from `shlo golden`, with the check of a result. C99, and needs no library.
 *
 *   for (int t = 0; t < GOLDEN_TRIALS; t++) {
 *     my_kernel(golden_inputs[t][0].data, golden_inputs[t][1].data, out);
 *     if (!golden_check(&golden_results[t][0], out).is_pass) fail();
 *   }
 *
 * Data is row-major. An element narrower than a byte takes the low bits of one, tf32 is held as f32,
 * and a quantized type as its storage integers.
 */
#ifndef GOLDEN_H
#define GOLDEN_H

#include <stddef.h>
#include <stdint.h>

#define GOLDEN_FORMAT_VERSION 1

typedef enum {
  GOLDEN_SIGNED,
  GOLDEN_UNSIGNED,
  GOLDEN_F16,
  GOLDEN_BF16,
  GOLDEN_F32,
  GOLDEN_F64,
  GOLDEN_TABLE
} golden_encoding;

typedef struct {
  const char *type; /* as MLIR spells it */
  size_t rank;
  const size_t *shape;
  size_t count;     /* of elements */
  size_t parts;     /* in each element: 2 if it is complex, else 1 */
  size_t part_size; /* in bytes */
  golden_encoding encoding;
  const uint64_t *table; /* for GOLDEN_TABLE, the bits of the double that each byte stands for */
  const void *data;
  /* The rest is for results. */
  const double *allowed; /* the error of each part; negative where the element is undecided */
  size_t allowed_count;  /* 1, for all elements, or `count` */
  int has_signed_zeros;
  double rms_limit; /* negative if there is none */
  double roughness_limit; /* of the mean step from one element's error to the next; negative if there is none */
  /* NULL, or the least and the most that each undecided element may be; 1, -1 for anything. */
  const double *ranges;
  /* For each usual bug: the least and the most that it may score; a number of parts, and the least
   * and the most that the bug scores in each; then a weight for each element. */
  const double *suspects;
  size_t suspect_count;
  size_t judged; /* the most elements of this result that one of the trials judges */
} golden_tensor;

typedef struct {
  int is_pass;
  size_t wrong;
  size_t first_wrong; /* a row-major position */
  size_t undecided;
  int is_rms_too_large;
  int is_biased; /* small errors all lean the way that a usual bug would make them */
} golden_verdict;

static inline double golden_double(uint64_t bits) {
  union { uint64_t bits; double value; } number = {bits};
  return number.value;
}

/* By the bits, so that -ffast-math cannot assume NaNs and infinities away. */
static inline uint64_t golden_bits(double value) {
  union { double value; uint64_t bits; } number = {value};
  return number.bits;
}

static inline int golden_is_nan(double value) { return golden_bits(value) << 1 > 0xffeULL << 52; }
static inline int golden_is_finite(double value) { return golden_bits(value) << 1 < 0xffeULL << 52; }

/* The bits of one part. A signed integer has its sign bit flipped, which keeps distances. */
static inline uint64_t golden_load(const golden_tensor *tensor, const void *data, size_t part) {
  union { unsigned char bytes[8]; uint8_t u8; uint16_t u16; uint32_t u32; uint64_t u64; } word = {{0}};
  size_t size = tensor->part_size;
  for (size_t i = 0; i < size; i++) word.bytes[i] = ((const unsigned char *)data)[part * size + i];
  uint64_t bits = size == 1 ? word.u8 : size == 2 ? word.u16 : size == 4 ? word.u32 : word.u64;
  return tensor->encoding == GOLDEN_SIGNED ? bits ^ 1ULL << (8 * size - 1) : bits;
}

/* Widens a float without floating-point hardware seeing it, which might flush a subnormal. */
static inline double golden_widen(uint64_t bits, int exponent_bits, int fraction_bits) {
  uint64_t top = (1ULL << exponent_bits) - 1, sign = bits >> (exponent_bits + fraction_bits) << 63;
  uint64_t exponent = bits >> fraction_bits & top, fraction = bits & ((1ULL << fraction_bits) - 1);
  if (exponent == 0) {
    double unit = golden_double((1024 - top / 2 - (uint64_t)fraction_bits) << 52);
    return golden_double(sign | golden_bits((double)fraction * unit));
  }
  exponent = exponent == top ? 2047 : exponent + 1023 - top / 2;
  return golden_double(sign | exponent << 52 | fraction << (52 - fraction_bits));
}

/* The value of one part of `data`, which has the type of `tensor`. */
static inline double golden_value(const golden_tensor *tensor, const void *data, size_t part) {
  uint64_t bits = golden_load(tensor, data, part), zero = 1ULL << (8 * tensor->part_size - 1);
  switch (tensor->encoding) {
    case GOLDEN_SIGNED: return bits >= zero ? (double)(bits - zero) : -(double)(zero - bits);
    case GOLDEN_UNSIGNED: return (double)bits;
    case GOLDEN_F16: return golden_widen(bits, 5, 10);
    case GOLDEN_BF16: return golden_widen(bits, 8, 7);
    case GOLDEN_F32: return golden_widen(bits, 8, 23);
    case GOLDEN_F64: return golden_double(bits);
    default: return golden_double(tensor->table[bits]);
  }
}

/* The error of one part; negative if no allowance could cover it. */
static inline double golden_error(const golden_tensor *expected, const void *actual, size_t part) {
  if (expected->encoding == GOLDEN_SIGNED || expected->encoding == GOLDEN_UNSIGNED) {
    uint64_t a = golden_load(expected, expected->data, part), b = golden_load(expected, actual, part);
    return (double)(a > b ? a - b : b - a);
  }
  double want = golden_value(expected, expected->data, part);
  double got = golden_value(expected, actual, part);
  if (golden_bits(want) == golden_bits(got) || (golden_is_nan(want) && golden_is_nan(got))) return 0;
  if (!golden_is_finite(want) || !golden_is_finite(got)) return -1;
  if ((golden_bits(want) | golden_bits(got)) << 1 == 0) return expected->has_signed_zeros ? -1 : 0;
  return want > got ? want - got : got - want;
}

/* Whether an undecided element is a value that an honest run could give. */
static inline int golden_is_in_range(const golden_tensor *expected, const void *actual, size_t i) {
  if (!expected->ranges || expected->ranges[2 * i] > expected->ranges[2 * i + 1]) return 1;
  for (size_t part = i * expected->parts; part < (i + 1) * expected->parts; part++) {
    double got = golden_value(expected, actual, part);
    if (!golden_is_finite(got) || got < expected->ranges[2 * i] || got > expected->ranges[2 * i + 1]) return 0;
  }
  return 1;
}

/* NaN or infinite unless both values are finite. */
static inline double golden_difference(const golden_tensor *expected, const void *actual, size_t i) {
  return golden_value(expected, actual, i) - golden_value(expected, expected->data, i);
}

static inline int golden_is_biased(const golden_tensor *expected, const void *actual) {
  const double *suspect = expected->suspects;
  for (size_t s = 0; s < expected->suspect_count; s++) {
    size_t windows = (size_t)suspect[2], parts = windows ? windows : 1, hits = 0, i = 0;
    const double *weights = suspect + 3 + 2 * windows;
    double total = 0;
    for (size_t part = 0; part < parts; part++) {
      double score = 0;
      for (; i < (part + 1) * expected->count / parts; i++) {
        double error = golden_difference(expected, actual, i);
        if (golden_is_finite(error)) score += weights[i] * error;
      }
      hits += windows && score >= suspect[3 + 2 * part] && score <= suspect[4 + 2 * part];
      total += score;
    }
    if (hits == parts || total < suspect[0] || total > suspect[1]) return 1;
    suspect = weights + expected->count;
  }
  return 0;
}

static inline int golden_is_rough(const golden_tensor *expected, const void *actual) {
  double steps = 0;
  if (expected->roughness_limit < 0) return 0;
  for (size_t i = 1; i < expected->count; i++) {
    double step = golden_difference(expected, actual, i) - golden_difference(expected, actual, i - 1);
    if (golden_is_finite(step)) steps += step < 0 ? -step : step;
  }
  return steps > expected->roughness_limit * (double)expected->count;
}

/* Judges `actual`, which has the type of `expected`, as `shlo validate` does. A pass needs every
 * trial, since a result may be undecided in some. */
static inline golden_verdict golden_check(const golden_tensor *expected, const void *actual) {
  golden_verdict verdict = {0, 0, 0, 0, 0, 0};
  double squares = 0; /* in units of the limit, so that they cannot overflow */
  for (size_t i = 0; i < expected->count; i++) {
    double allowed = expected->allowed[expected->allowed_count == 1 ? 0 : i], largest = 0;
    int is_wrong = 0;
    if (allowed < 0) {
      verdict.undecided++;
      if (!golden_is_in_range(expected, actual, i) && verdict.wrong++ == 0) verdict.first_wrong = i;
      continue;
    }
    for (size_t part = i * expected->parts; part < (i + 1) * expected->parts; part++) {
      double error = golden_error(expected, actual, part);
      is_wrong |= error < 0 || error > allowed;
      if (error > largest) largest = error;
    }
    if (is_wrong && verdict.wrong++ == 0) verdict.first_wrong = i;
    if (expected->rms_limit >= 0 && largest > 0) {
      squares += largest / expected->rms_limit * (largest / expected->rms_limit);
    }
  }
  verdict.is_rms_too_large = squares > (double)(expected->count - verdict.undecided) || golden_is_rough(expected, actual);
  verdict.is_biased = golden_is_biased(expected, actual);
  verdict.is_pass = verdict.wrong == 0 && !verdict.is_rms_too_large && !verdict.is_biased &&
                    2 * expected->judged >= expected->count;
  return verdict;
}

