// Holds the machine to libBulletML, on other people's patterns and on our samples.
#include <gtest/gtest.h>

#include "afterglow/content/bind.hpp"
#include "afterglow/import/content.hpp"
#include "afterglow/pattern/trace.hpp"
#include "bench/peers/libbulletml.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;
using libbulletml::Field;

std::vector<TracedShot> their_trace(const fs::path& file, TraceOptions options) {
  Field field{file.string()};
  field.rank = options.rank;
  field.rand = options.rand;
  field.target_x = trace_target.x;
  field.target_y = trace_target.y;
  field.add_emitter(0, 0);
  std::vector<TracedShot> shots;
  for (; field.tick < options.ticks && shots.size() < most_traced_shots; ++field.tick) {
    const std::size_t old = field.bodies.size();
    for (std::size_t at = 0; at < old; ++at) Field::step<double>(field.bodies[at]);
    for (std::size_t at = old; at < field.bodies.size() && at <= most_traced_shots; ++at) {
      const Field::Body& born = field.bodies[at];
      shots.push_back({field.tick, born.x, born.y, born.direction, born.speed});
    }
  }
  return shots;
}

void compare(const std::vector<TracedShot>& ours, const std::vector<TracedShot>& theirs) {
  ASSERT_EQ(ours.size(), theirs.size());
  for (std::size_t at = 0; at < ours.size(); ++at) {
    ASSERT_EQ(ours[at].tick, theirs[at].tick) << "bullet " << at;
    ASSERT_LE(std::hypot(ours[at].x - theirs[at].x, ours[at].y - theirs[at].y), 0.5) << at;
    ASSERT_NEAR(std::remainder(ours[at].direction - theirs[at].direction, 360), 0, 0.5) << at;
    ASSERT_NEAR(ours[at].speed, theirs[at].speed, 0.01) << "bullet " << at;
  }
}

/// Returns how many files it compared.
int compare_folder(const fs::path& folder) {
  int files = 0;
  for (const fs::path& file : fs::recursive_directory_iterator{folder}) {
    if (file.extension() != ".xml") continue;
    ++files;
    const Pattern pattern = import_file(file).and_then(bind_content<Pattern>).value();
    EXPECT_TRUE(rehearse(pattern)) << file;
    for (const double rank : {0.0, 0.5, 1.0}) {
      for (const double rand : {0.0, 0.3, 0.5, 0.99}) {
        SCOPED_TRACE(concat(file.string(), " --rank ", rank, " --rand ", rand));
        const TraceOptions options{.rank = rank, .rand = rand, .ticks = 2000};
        compare(trace(pattern, options).shots, their_trace(file, options));
      }
    }
  }
  return files;
}

TEST(Corpus, OurSamplesRunAsInLibBulletML) {
  EXPECT_GE(compare_folder(AFTERGLOW_SOURCE "/tests/pattern/samples"), 2);
}

TEST(Corpus, ThePatternsOfTwoGamesRunAsInLibBulletML) {
  const fs::path games = "/usr/share/games";
  if (!fs::exists(games / "rrootage") || !fs::exists(games / "noiz2sa")) {
    GTEST_SKIP() << "needs Debian's rrootage-data and noiz2sa-data";
  }
  EXPECT_EQ(compare_folder(games / "rrootage") + compare_folder(games / "noiz2sa"), 141);
}

}  // namespace
}  // namespace afterglow
