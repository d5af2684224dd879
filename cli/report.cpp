#include "report.hpp"

#include <nlohmann/json.hpp>

#include "command_line.hpp"

namespace afterglow::cli {

void report(const std::vector<Fact>& facts, bool json) {
  using Json = nlohmann::ordered_json;
  Json object;
  for (const Fact& fact : facts) {
    std::visit([&](const auto& value) { object[fact.name] = value; }, fact.value);
  }
  // A file's name need not be UTF-8.
  if (json) return print(object.dump(-1, ' ', false, Json::error_handler_t::replace));

  std::string line;
  for (const auto& [name, value] : object.items()) {
    line += concat(line.empty() ? "" : "  ", name, ": ",
                   value.is_string() ? value.get<std::string>() : value.dump());
  }
  print(line);
}

std::string hex(std::uint64_t hash) {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
  return digits;
}

}  // namespace afterglow::cli
