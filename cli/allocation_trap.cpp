#include "allocation_trap.hpp"

#include <filesystem>
#include <sstream>

#include "afterglow/core/allocations.hpp"
#include "afterglow/platform/sdl/process.hpp"
#include "report.hpp"

#ifdef __GLIBC__
#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#endif

namespace afterglow::cli {

AllocationTrap::~AllocationTrap() { on_next_allocation(nullptr); }

#ifdef __GLIBC__

namespace {

constexpr int calls_named = 2;

thread_local std::array<void*, 32> returns{};
thread_local int depth = 0;

/// Two lines for each call in this program: the function, then its file and line. Unlike
/// std::stacktrace, addr2line sees through inlining, and a game's tick is nearly all inlined.
std::string describe_calls() {
  std::error_code ignored;
  std::vector<std::string> command{
      "addr2line",  "--inlines", "--functions",
      "--demangle", "--exe",     std::filesystem::read_symlink("/proc/self/exe", ignored)};
  for (void* address : std::span{returns}.first(depth)) {
    Dl_info symbol{};
    link_map* module = nullptr;
    dladdr1(address, &symbol, reinterpret_cast<void**>(&module), RTLD_DL_LINKMAP);
    if (module == nullptr || *module->l_name != '\0') continue;
    command.push_back(hex(reinterpret_cast<std::uintptr_t>(address) - module->l_addr - 1));
  }
  return sdl::output_of(command).value_or("");
}

}  // namespace

AllocationTrap::AllocationTrap() {
  on_next_allocation([] { depth = backtrace(returns.data(), returns.size()); });
}

std::string AllocationTrap::culprit() {
  std::istringstream lines{describe_calls()};
  std::string text, function, place;
  bool past_the_allocator = false;
  int calls = 0;
  while (calls < calls_named && std::getline(lines, function) && std::getline(lines, place)) {
    if (past_the_allocator && !place.contains("/c++/") && !function.starts_with("std::")) {
      text += concat(calls++ == 0 ? " in " : ", from ", function.substr(0, function.find('(')));
      place.erase(0, place.rfind('/') + 1);
      if (!place.contains('?')) text += concat(" (", place.substr(0, place.find(' ')), ")");
    }
    past_the_allocator |= function.starts_with("operator new");
  }
  return text;
}

#else

AllocationTrap::AllocationTrap() = default;

std::string AllocationTrap::culprit() { return ""; }

#endif

}  // namespace afterglow::cli
