#include "afterglow/shell/menu.hpp"

#include "afterglow/core/hash.hpp"

namespace afterglow {

std::uint64_t Menu::hash() const {
  std::uint64_t sum =
      hash_of(std::array<std::int64_t, 4>{static_cast<int>(screen), selected, score, lives});
  const auto add = [&sum](std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) sum = hash_of(text, sum);
  };
  add({title, headline, note, prompt, notice});
  for (const MenuItem& item : items) add({item.label, item.value, item.detail});
  return sum;
}

}  // namespace afterglow
