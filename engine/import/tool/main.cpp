// afterglow-pack NAME FOLDER OUTPUT.cpp: the build step that embeds a game's content.
#include <iostream>

#include "afterglow/content/pack.hpp"
#include "afterglow/import/content.hpp"
#include "afterglow/import/files.hpp"

using namespace afterglow;

namespace {

std::string as_source(std::string_view name, const Node& content) {
  std::string bytes;
  for (const int byte : encode_pack(content)) bytes += concat(byte, byte % 16 == 0 ? ",\n" : ",");
  return concat("#include \"", name, "_pack.hpp\"\n",
                "std::span<const std::uint8_t> afterglow::packs::", name, "() {\n",
                "static const std::uint8_t bytes[] = {", bytes, "};\nreturn bytes;\n}\n");
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "usage: afterglow-pack NAME FOLDER OUTPUT.cpp\n";
    return 2;
  }
  const Result<> packed = import_folder(argv[2]).and_then([&](const Node& content) {
    const std::string source = as_source(argv[1], content);
    return write_file(argv[3], std::as_bytes(std::span{source}));
  });
  if (!packed) std::cerr << packed.error().message << '\n';
  return packed ? 0 : 1;
}
