// Content as authors keep it: a folder is a table, and a file is the entry that it is named for.
#pragma once

#include <filesystem>

#include "afterglow/content/node.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

/// One file, of the kind that its extension says.
Result<Node> import_file(const std::filesystem::path& path);

/// One file as a text, whatever its extension.
Result<Node> import_text(const std::filesystem::path& path);

/// Every content file under a folder. A name counts up to its first dot, so `enemies.toml`,
/// `enemies.bosses.toml` and a folder `enemies/` make one table. Hidden files and those of other
/// kinds are passed over.
Result<Node> import_folder(const std::filesystem::path& folder);

}  // namespace afterglow
