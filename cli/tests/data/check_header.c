/* Judges the raw bytes in the file argv[2] as the result argv[1] of the header's first trial. */
#include "kit.h"
#include "kit.h"

#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
  static unsigned char bytes[1 << 16];
  if (count != 3 || fread(bytes, 1, sizeof bytes, fopen(arguments[2], "rb")) == sizeof bytes) return 2;
  for (int t = 0; t < KIT_TRIALS; t++) {
    for (int r = 0; r < KIT_RESULTS; r++) {
      if (!kit_check(&kit_results[t][r], kit_results[t][r].data).is_pass) return 3;
    }
  }
  kit_verdict verdict = kit_check(&kit_results[0][atoi(arguments[1])], bytes);
  printf("%zu %zu %d", verdict.wrong, verdict.undecided, verdict.is_pass);
  return 0;
}
