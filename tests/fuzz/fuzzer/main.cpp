// libFuzzer's way in. `afterglow-fuzz --READER CORPUS` puts that reader's seeds in CORPUS and
// fuzzes it; libFuzzer leaves options with two dashes alone. With no reader, it lists them.
#include <cstdio>
#include <cstdlib>

#include "afterglow/import/files.hpp"
#include "tests/fuzz/readers.hpp"

namespace {

afterglow::fuzz::Reader& chosen() {
  static afterglow::fuzz::Reader reader;
  return reader;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  using namespace afterglow;
  const std::vector<std::string> words{*argv, *argv + *argc};
  const std::vector<fuzz::Reader> readers = fuzz::readers();
  for (const fuzz::Reader& reader : readers) {
    if (words.size() < 3 || words[1] != "--" + reader.name) continue;
    chosen() = reader;
    if (!std::filesystem::is_directory(words[2])) return 0;
    int count = 0;
    for (const std::string& seed : reader.seeds()) {
      write_file(concat(words[2], "/seed-", count++), std::as_bytes(std::span{seed})).value();
    }
    return 0;
  }
  for (const fuzz::Reader& reader : readers) std::puts(reader.name.c_str());
  std::exit(words.size() == 1 ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  chosen().read({bytes, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
