/* The interface through which a shared library supplies kernels to shlo. C99 or C++.
 *
 * A plugin exports shlo_plugin_init, and links with nothing of shlo's. It runs in a process of its
 * own, where one thread makes all calls. Its standard output belongs to shlo: print to stderr.
 *
 * Later versions only add constants, and fields at the ends of shlo_call and shlo_plugin, so a
 * compiled plugin works in every later release.
 */
#ifndef SHLO_PLUGIN_H
#define SHLO_PLUGIN_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define SHLO_PLUGIN_ABI 1

#ifdef _WIN32
#define SHLO_EXPORT __declspec(dllexport)
#else
#define SHLO_EXPORT __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Dense, row-major and aligned to 64 bytes. An element narrower than a byte takes the low bits of
 * one, tf32 is held as f32, and a quantized type as its storage integers. */
typedef struct shlo_tensor {
  const char *element_type; /* as MLIR spells it: "f32", "bf16", "i1", "ui8", "complex<f32>" */
  size_t element_size;      /* in bytes */
  size_t rank;
  const int64_t *shape;
  size_t count; /* of elements */
  void *data;
} shlo_tensor;

/* Holds `count` integers, floats or bytes of text. The other two pointers are NULL. */
typedef struct shlo_attribute {
  const char *name; /* a path: "dot_dimension_numbers.lhs_contracting_dimensions" */
  size_t count;
  const int64_t *integers; /* booleans too */
  const double *floats;
  const char *string; /* ends in a zero byte, which is not counted */
} shlo_attribute;

/* One evaluation of a kernel. Nothing that it points to outlives the call. */
typedef struct shlo_call {
  const char *name; /* the kernel's */
  void *context;    /* the kernel's */
  size_t operand_count;
  const shlo_tensor *operands; /* read only; tuples are flattened and tokens left out */
  size_t result_count;
  const shlo_tensor *results; /* allocated, but not zeroed: write every element */
  size_t attribute_count;
  const shlo_attribute *attributes;
  size_t message_size;
  char *message; /* takes the reason to decline or fail */
} shlo_call;

/* What a kernel returns. */
enum {
  SHLO_DONE = 0,     /* the results are written */
  SHLO_DECLINED = 1, /* not this case: the next kernel of the same name runs, or shlo's own op */
  SHLO_FAILED = 2    /* the run fails */
};

/* What a kernel's name refers to. */
enum {
  SHLO_OP = 0,          /* an op: "stablehlo.dot_general", "chlo.erf" */
  SHLO_CUSTOM_CALL = 1, /* the target of a stablehlo.custom_call */
  SHLO_COMPOSITE = 2,   /* the name of a stablehlo.composite */
  SHLO_FUNCTION = 3     /* a function of the program, without the @, wherever it is called */
};

typedef struct shlo_kernel {
  int32_t kind;
  const char *name;
  /* May be called twice for one evaluation, to tell an unwritten element from a written one. */
  int32_t (*run)(const shlo_call *call);
  void *context; /* anything; handed back in each call */
} shlo_kernel;

typedef struct shlo_plugin {
  uint32_t abi; /* SHLO_PLUGIN_ABI */
  const char *name;
  size_t kernel_count;
  const shlo_kernel *kernels;
} shlo_plugin;

/* Called once, with the newest ABI that shlo knows. Gives a description that stays valid, or NULL
 * if the plugin cannot work here. */
SHLO_EXPORT const shlo_plugin *shlo_plugin_init(uint32_t abi);

/* The attribute `name`. One that the op lacks has a count of 0 and only NULL pointers. */
static inline shlo_attribute shlo_find(const shlo_call *call, const char *name) {
  shlo_attribute absent = {name, 0, NULL, NULL, NULL};
  for (size_t i = 0; i < call->attribute_count; i++) {
    if (strcmp(call->attributes[i].name, name) == 0) return call->attributes[i];
  }
  return absent;
}

/* Whether every operand and result has this element type. */
static inline int shlo_all_are(const shlo_call *call, const char *element_type) {
  for (size_t i = 0; i < call->operand_count; i++) {
    if (strcmp(call->operands[i].element_type, element_type) != 0) return 0;
  }
  for (size_t i = 0; i < call->result_count; i++) {
    if (strcmp(call->results[i].element_type, element_type) != 0) return 0;
  }
  return 1;
}

/* Sets the message as printf would, and gives `status`: return shlo_stop(call, SHLO_FAILED, ...). */
static inline int32_t shlo_stop(const shlo_call *call, int32_t status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(call->message, call->message_size, format, arguments);
  va_end(arguments);
  return status;
}

#ifdef __cplusplus
}
#endif

#endif
