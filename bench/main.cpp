// Runs one scene and prints its report as a line of JSON. `./dev bench` is the way to call it.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <string>

#include "bench/scene.hpp"

using namespace afterglow::bench;

namespace {

/// The most that has been resident so far; 0 on the web. getrusage would count the parent's too.
double peak_megabytes() {
#ifndef __EMSCRIPTEN__
  std::ifstream status{"/proc/self/status"};
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) return std::stod(line.substr(6)) / 1024;
  }
#endif
  return 0;
}

}  // namespace

int main(int count, char** arguments) {
  const std::vector<Scene> all = scenes();
  const auto scene = count < 4 ? all.end() : std::ranges::find(all, arguments[1], &Scene::name);
  if (scene == all.end()) {
    std::fprintf(stderr, "usage: %s SCENE N SEED [submit | GAME]\n", arguments[0]);
    return 2;
  }
  const std::string_view last = count > 4 ? arguments[4] : "";
  const Options options{.n = std::stoi(arguments[2]),
                        .seed = static_cast<std::uint32_t>(std::stoul(arguments[3])),
                        .submit = last == "submit",
                        .game = last};

  // A short scene is over before a browser has optimised it, so it is run again and again.
  const auto enough = std::chrono::steady_clock::now() + std::chrono::milliseconds{500};
  Report report = scene->run(options);
  const double megabytes = peak_megabytes();
  while (std::chrono::steady_clock::now() < enough) report = scene->run(options);
  if (megabytes > 0) report.extras.emplace_back("megabytes", megabytes);

  std::printf(R"({"ms":%.6g,"p99":%.6g,"check":%.9g)", report.ms, report.p99, report.check);
  for (const auto& [name, value] : report.extras) {
    std::printf(R"(,"%s":%.9g)", std::string{name}.c_str(), value);
  }
  std::puts("}");
}
