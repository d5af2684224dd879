#pragma once

#include <filesystem>

namespace afterglow::sdl {

/// Whether a folder like Linux's /dev has a node through which a driver could reach a GPU.
bool has_gpu_node(const std::filesystem::path& devices);

/// False where GL is sure to be software or missing. Loading it to ask would cost some 50 MB.
bool may_have_gpu();

}  // namespace afterglow::sdl
