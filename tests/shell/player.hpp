// Someone at a shell, at 60 frames a second, with storage in memory.
#pragma once

#include <gtest/gtest.h>

#include "afterglow/core/allocations.hpp"
#include "afterglow/platform/headless/memory_host.hpp"
#include "afterglow/shell/shell.hpp"

namespace afterglow {

class Player {
 public:
  Player(const Cartridge& game, MemoryHost& host,
         ShellOptions options = {.sound = {.silent = true}}, std::optional<Node> content = {})
      : host_(host),
        shell_(Shell::open(game, content ? *std::move(content) : game.content(), host, options)
                   .value()) {
    shell_->frame(now_);
  }

  Shell* operator->() const { return shell_.get(); }
  Screen screen() const { return shell_->menu().screen; }
  Simulator& simulator() const { return shell_->theatre().simulator(); }
  /// Those made by every frame after the first.
  std::int64_t allocations() const { return allocations_; }

  const DrawList& frame(double seconds = 1.0 / 60) {
    const AllocationCounter counter;
    const DrawList& list = shell_->frame(now_ += seconds);
    allocations_ += counter.count();
    if (std::exchange(host_.saving_scheduled, false)) shell_->write_saves();
    return list;
  }

  void wait(double seconds) {
    for (auto frames = std::lround(seconds * 60); frames > 0; --frames) frame();
  }

  void tap(auto control) {
    shell_->handle(DeviceEvent::of(control, true));
    shell_->handle(DeviceEvent::of(control, false));
  }

  /// The place of the first item whose label starts so, or -1.
  int find(std::string_view label) const {
    const auto& items = shell_->menu().items;
    for (int index = 0; index < items.size(); ++index) {
      if (std::string_view{items[index].label}.starts_with(label)) return index;
    }
    return -1;
  }

  const MenuItem& item(std::string_view label) const {
    EXPECT_GE(find(label), 0) << label;
    return shell_->menu().items[std::max(0, find(label))];
  }

  void choose(std::string_view label) {
    ASSERT_GE(find(label), 0) << label;
    shell_->activate(find(label));
  }

 private:
  MemoryHost& host_;
  std::unique_ptr<Shell> shell_;
  double now_ = 0;
  std::int64_t allocations_ = 0;
};

}  // namespace afterglow
