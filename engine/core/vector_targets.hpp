// Comes before Highway's headers, in a file whose loops need vectors of a known size with at least
// four lanes. The x86 targets that are left out would only repeat the code of their neighbours.
#pragma once

#define HWY_DISABLED_TARGETS                                                                       \
  (HWY_SCALAR | HWY_ALL_SVE | HWY_RVV | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | \
   HWY_SSSE3)
