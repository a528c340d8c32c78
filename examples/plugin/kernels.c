/* A plugin with two f32 kernels: a matrix product, and a fused RMS normalisation.
 *
 *   shlo plugin --header > shlo_plugin.h
 *   cc -O2 -shared -fPIC -I. kernels.c -o kernels.so -lm
 *   shlo validate layer.mlir --plugin kernels.so
 */
#include <math.h>

#include "shlo_plugin.h"

/* Whether an attribute lists just the dimensions from `first` up to, but not including, `end`. */
static int lists(const shlo_call *call, const char *name, size_t first, size_t end) {
  shlo_attribute dimensions = shlo_find(call, name);
  if (dimensions.count != end - first) return 0;
  for (size_t i = 0; i < dimensions.count; i++) {
    if (dimensions.integers[i] != (int64_t)(first + i)) return 0;
  }
  return 1;
}

static size_t product(const shlo_tensor *tensor, size_t first, size_t end) {
  size_t size = 1;
  for (size_t i = first; i < end; i++) size *= (size_t)tensor->shape[i];
  return size;
}

/* [batch..., m..., k] x [batch..., k, n...] */
static int32_t matmul(const shlo_call *call) {
  const shlo_tensor *lhs = &call->operands[0], *rhs = &call->operands[1];
  size_t batch = shlo_find(call, "dot_dimension_numbers.lhs_batching_dimensions").count;
  if (!shlo_all_are(call, "f32")) return shlo_stop(call, SHLO_DECLINED, "only f32");
  if (lhs->rank == 0 || !lists(call, "dot_dimension_numbers.lhs_batching_dimensions", 0, batch) ||
      !lists(call, "dot_dimension_numbers.rhs_batching_dimensions", 0, batch) ||
      !lists(call, "dot_dimension_numbers.lhs_contracting_dimensions", lhs->rank - 1, lhs->rank) ||
      !lists(call, "dot_dimension_numbers.rhs_contracting_dimensions", batch, batch + 1)) {
    return shlo_stop(call, SHLO_DECLINED, "only [batch, m, k] x [batch, k, n]");
  }

  size_t m = product(lhs, batch, lhs->rank - 1), n = product(rhs, batch + 1, rhs->rank);
  size_t k = (size_t)rhs->shape[batch], rows = product(lhs, 0, batch) * m;
  for (size_t row = 0; row < rows; row++) {
    const float *a = (const float *)lhs->data + row * k;
    const float *b = (const float *)rhs->data + row / m * k * n;
    float *c = (float *)call->results[0].data + row * n;
    for (size_t j = 0; j < n; j++) c[j] = 0;
    for (size_t p = 0; p < k; p++) {
      for (size_t j = 0; j < n; j++) c[j] += a[p] * b[p * n + j];
    }
  }
  return SHLO_DONE;
}

/* x / sqrt(mean(x * x) + epsilon), along the last dimension. */
static int32_t rms_norm(const shlo_call *call) {
  const shlo_tensor *x = &call->operands[0];
  shlo_attribute epsilon = shlo_find(call, "composite_attributes.epsilon");
  if (!epsilon.floats) return shlo_stop(call, SHLO_FAILED, "the attribute epsilon is missing");
  if (!shlo_all_are(call, "f32") || x->rank == 0) {
    return shlo_stop(call, SHLO_DECLINED, "only rows of f32");
  }

  size_t width = (size_t)x->shape[x->rank - 1];
  const float *in = (const float *)x->data;
  float *out = (float *)call->results[0].data;
  for (size_t start = 0; start < x->count; start += width) {
    float sum = 0;
    for (size_t i = start; i < start + width; i++) sum += in[i] * in[i];
    float scale = 1 / sqrtf(sum / (float)width + (float)epsilon.floats[0]);
    for (size_t i = start; i < start + width; i++) out[i] = in[i] * scale;
  }
  return SHLO_DONE;
}

const shlo_plugin *shlo_plugin_init(uint32_t abi) {
  static const shlo_kernel kernels[] = {
      {SHLO_OP, "stablehlo.dot_general", matmul, NULL},
      {SHLO_COMPOSITE, "example.rms_norm", rms_norm, NULL},
  };
  static const shlo_plugin plugin = {SHLO_PLUGIN_ABI, "example", 2, kernels};
  (void)abi;
  return &plugin;
}
