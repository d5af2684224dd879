// Saving to real files, from a process that is really killed or really cannot write.
#include <gtest/gtest.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>

#include "afterglow/core/random.hpp"
#include "afterglow/platform/sdl/folder_storage.hpp"
#include "afterglow/shell/saves.hpp"

namespace afterglow::sdl {
namespace {

class RealSaves : public testing::Test {
 protected:
  RealSaves() { std::filesystem::create_directories(folder); }
  ~RealSaves() override {
    munmap(confirmed, sizeof *confirmed);
    std::filesystem::remove_all(folder);
  }

  /// Starts a process that saves one best score after another, until it fails or is killed.
  pid_t start_saver(rlim_t room) {
    const pid_t saver = fork();
    if (saver != 0) return saver;
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{room, room};
    setrlimit(RLIMIT_FSIZE, &limit);
    Profile profile = saves.load_profile();
    for (std::int64_t points = *confirmed + 1;; ++points) {
      profile.enter({.id = static_cast<std::uint64_t>(points), .points = points});
      const FolderStorage::Lock lock{storage};
      saves.post_profile(profile, false);
      saves.write();
      if (saves.take_trouble() == Saves::Trouble::cannot_write) _exit(1);
      *confirmed = points;
    }
  }

  void expect_nothing_lost() {
    const Profile profile = saves.load_profile();
    ASSERT_EQ(saves.take_trouble(), Saves::Trouble::none);
    ASSERT_GE(profile.scores.size(), std::min<std::int64_t>(*confirmed, Profile::table_size));
    for (int place = 0; place < profile.scores.size(); ++place) {
      ASSERT_GE(profile.scores[place].points, *confirmed - place);
    }
  }

  std::string folder = concat(testing::TempDir(), "afterglow-saves-", getpid(), "/");
  FolderStorage storage{folder};
  Saves saves{storage, "game"};
  /// The best score that a saver has been told is safe.
  std::atomic<std::int64_t>* confirmed = static_cast<std::atomic<std::int64_t>*>(
      mmap(nullptr, sizeof *confirmed, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
};

TEST_F(RealSaves, SurviveAThousandKillsAndThenAFullDisk) {
  Random random = Random::seeded(1);
  for (int kills = 0; kills < 1000; ++kills) {
    const std::int64_t before = *confirmed;
    const pid_t saver = start_saver(RLIM_INFINITY);
    // Some are let finish a save first, however slow the disk is.
    while (kills % 50 == 0 && *confirmed == before) usleep(100);
    usleep(random.next() % 3000);
    kill(saver, SIGKILL);
    waitpid(saver, nullptr, 0);
    ASSERT_NO_FATAL_FAILURE(expect_nothing_lost()) << "kill " << kills;
  }

  const std::int64_t before = *confirmed;
  for (const rlim_t room : {0, 1, 40, 150}) {
    int status = 0;
    waitpid(start_saver(room), &status, 0);
    EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    EXPECT_EQ(*confirmed, before);
    expect_nothing_lost();
  }
}

}  // namespace
}  // namespace afterglow::sdl
