#include "afterglow/platform/sdl/gpu.hpp"

#include <SDL3/SDL.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace afterglow::sdl {
namespace {

/// Drivers that may do without DRM: NVIDIA's, Tegra's, WSL's, Arm's, Qualcomm's and Vivante's.
constexpr std::array vendor_nodes{"nvidiactl", "nvhost-gpu", "dxg", "mali", "kgsl", "galcore"};

bool has_entry(const std::filesystem::path& folder, std::string_view prefix) {
  std::error_code missing;
  return std::ranges::any_of(std::filesystem::directory_iterator{folder, missing},
                             [prefix](const std::filesystem::path& entry) {
                               return entry.filename().string().starts_with(prefix);
                             });
}

}  // namespace

bool has_gpu_node(const std::filesystem::path& devices) {
  // A DRM card with no render node is a plain frame buffer, as in most virtual machines.
  return has_entry(devices / "dri", "renderD") ||
         std::ranges::any_of(vendor_nodes,
                             [&](const char* node) { return has_entry(devices, node); });
}

bool may_have_gpu() {
  return std::string_view{SDL_GetPlatform()} != "Linux" || has_gpu_node("/dev");
}

}  // namespace afterglow::sdl
