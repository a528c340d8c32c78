/* A plugin for the tests. The variable FAULT names what it does wrong. */
#include <stdlib.h>
#include <unistd.h>

#include "shlo_plugin.h"

static int has(const char *fault) {
  const char *chosen = getenv("FAULT");
  return chosen && strcmp(chosen, fault) == 0;
}

static int32_t add_f32(const shlo_call *call) {
  static int calls;
  if (!shlo_all_are(call, "f32") || has("decline")) return shlo_stop(call, SHLO_DECLINED, "no");
  float *a = call->operands[0].data, *b = call->operands[1].data, *sum = call->results[0].data;
  size_t count = call->results[0].count;
  calls++;
  if (has("crash")) *(volatile int *)0 = 1;
  if (has("crash-on-empty") && count == 0) abort();
  if (has("exit")) exit(0);
  if (has("print")) printf("debugging");
  if (has("log")) fprintf(stderr, "debugging\n");
  if (has("fail")) return shlo_stop(call, SHLO_FAILED, "out of <b>%d</b> tiles", 3);
  if (has("status")) return 7;
  while (has("hang")) sleep(1);
  for (size_t i = 0; i < count - has("short") + has("long"); i++) {
    sum[i] = (has("accumulate") ? sum[i] : -0.0f) + a[i] + b[i];
  }
  if (has("long")) sum[count] = 0;
  if (has("scribble")) a[0] += 1;
  if (has("third") && calls == 3) sum[1] += 0.25f;
  return SHLO_DONE;
}

static int32_t add_i8(const shlo_call *call) {
  if (!shlo_all_are(call, "i8")) return shlo_stop(call, SHLO_DECLINED, "only f32 and i8");
  uint8_t *a = call->operands[0].data, *b = call->operands[1].data, *sum = call->results[0].data;
  for (size_t i = 0; i < call->results[0].count; i++) sum[i] = (uint8_t)(a[i] + b[i]);
  return SHLO_DONE;
}

/* Multiplies by the number that `context` points to. */
static int32_t scale(const shlo_call *call) {
  if (!shlo_all_are(call, "f32")) return shlo_stop(call, SHLO_DECLINED, "only f32");
  const float *in = call->operands[0].data, *factor = call->context;
  float *out = call->results[0].data;
  for (size_t i = 0; i < call->results[0].count; i++) out[i] = in[i] * *factor;
  return SHLO_DONE;
}

/* Lists the types and attributes on standard error, and fails. */
static int32_t describe(const shlo_call *call) {
  for (size_t i = 0; i < call->attribute_count; i++) {
    const shlo_attribute *attribute = &call->attributes[i];
    fprintf(stderr, "%s =", attribute->name);
    if (attribute->string) fprintf(stderr, " '%s'", attribute->string);
    for (size_t j = 0; j < attribute->count; j++) {
      if (attribute->integers) fprintf(stderr, " %ld", (long)attribute->integers[j]);
      if (attribute->floats) fprintf(stderr, " %.2f", attribute->floats[j]);
    }
    fprintf(stderr, ";\n");
  }
  return shlo_stop(call, SHLO_FAILED, "%s gives %s", call->name, call->results[0].element_type);
}

const shlo_plugin *shlo_plugin_init(uint32_t abi) {
  static float two = 2, three = 3;
  static shlo_kernel kernels[] = {
      {SHLO_OP, "stablehlo.add", add_f32, NULL},
      {SHLO_OP, "add", add_i8, NULL},
      {SHLO_CUSTOM_CALL, "twice", scale, &two},
      {SHLO_FUNCTION, "thrice", scale, &three},
      {SHLO_CUSTOM_CALL, "describe", describe, NULL},
      {SHLO_OP, "reduce", describe, NULL},
      {SHLO_OP, "uniform_quantize", describe, NULL},
  };
  static shlo_plugin plugin = {SHLO_PLUGIN_ABI, "<i>test</i>", 7, kernels};
  if (has("init-crash")) abort();
  if (has("newer")) plugin.abi = abi + 1;
  if (has("typo")) kernels[0].name = "stablehlo.ad";
  if (has("control")) kernels[0].name = "stablehlo.while";
  return has("null") ? NULL : &plugin;
}
