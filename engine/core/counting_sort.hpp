#pragma once

#include <algorithm>
#include <numeric>
#include <span>

namespace afterglow {

/// A stable sort into bins, for grids. `for_each(visit)` calls `visit(bin, item)` for every item,
/// and is called twice; then `put(slot, item)` is told where each goes. `starts` has room for two
/// more than there are bins. Afterwards bin `n` runs from `starts[n]` to `starts[n + 1]`.
/// It is all inlined by force, so that it takes on the instruction set of its caller.
[[gnu::always_inline]] inline void counting_sort(std::span<int> starts, auto for_each, auto put) {
  int* const bins = starts.data();
  std::ranges::fill(starts, 0);
  for_each([bins](int bin, const auto& /*item*/) { ++bins[bin + 2]; });
  std::inclusive_scan(starts.begin(), starts.end(), bins);
  for_each([bins, &put] [[gnu::always_inline]] (int bin, const auto& item) {
    put(bins[bin + 1]++, item);
  });
}

/// The same for the items 0, 1, 2..., given the bin of each.
template <class Bin>
[[gnu::always_inline]] inline void counting_sort(std::span<int> starts, std::span<Bin> bin_of,
                                                 auto put) {
  const auto for_each = [bin_of] [[gnu::always_inline]] (auto visit) {
    for (int item = 0; item < std::ssize(bin_of); ++item) visit(bin_of[item], item);
  };
  counting_sort(starts, for_each, put);
}

}  // namespace afterglow
