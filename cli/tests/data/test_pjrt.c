/* A PJRT plugin that gets as far as compiling, and misbehaves as the variable FAULT says. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Arguments as words: the size, the extensions, and then the function's own. */
typedef void *Function(size_t *words);

static struct {
  size_t header[4];
  int major, minor;
  Function *functions[40];
} api = {{sizeof api}, 0, 81, {0}};

static int is(const char *fault) { return getenv("FAULT") && !strcmp(getenv("FAULT"), fault); }

static void *nothing(size_t *words) { return (void)words, NULL; }

static void *name(size_t *words) { return words[3] = (size_t) "toy", words[4] = 3, NULL; }

static void *devices(size_t *words) {
  static void *device = &api;
  return words[3] = (size_t)&device, words[4] = 1, NULL;
}

static void *code(size_t *words) { return words[3] = 12, NULL; /* UNIMPLEMENTED */ }

static void *compile(size_t *words) {
  const size_t *program = (size_t *)words[3];
  char *text = strndup((char *)program[2], program[3]);
  puts("compiling"), fflush(stdout);
  if (strstr(text, "xi8>") && is("crash")) *(volatile int *)NULL = 0;
  if (strstr(text, "xi8>") && is("abort")) abort();
  if (strstr(text, "xi8>") && is("hang")) sleep(600);
  return text;
}

void *GetPjrtApi(void) {
  if (is("crash at once")) abort();
  api.major = is("major");
  for (int at = 0; at < 40; at++) api.functions[at] = nothing;
  api.functions[1] = api.functions[12] = name;
  api.functions[2] = code;
  api.functions[16] = devices;
  api.functions[20] = compile;
  return &api;
}
