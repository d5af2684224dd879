#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "afterglow/content/node.hpp"
#include "afterglow/core/colour.hpp"
#include "afterglow/core/result.hpp"

namespace afterglow {

/// The checks and messages behind `bind_content`, apart from the types that it walks. It keeps the
/// first error; after one, values read as their lowest.
class Binder {
 public:
  /// Tells the catalogs of different types apart.
  using TypeTag = const void*;

  void fail(const Node& node, std::string_view problem);
  bool failed() const { return error_.has_value(); }

  /// Fails unless the node is of that kind.
  bool expect(const Node& node, Node::Kind kind);
  bool expect_list(const Node& node, std::size_t size);
  /// Fails unless the node is a table with no keys but these.
  bool expect_keys(const Node& node, std::span<const std::string_view> keys);

  double number(const Node& node, double low, double high, bool whole);
  /// The place of the node's text among `names`.
  int choice(const Node& node, std::span<const std::string_view> names);
  Colour colour(const Node& node);

  void add_catalog(TypeTag type, const Node& table);
  /// `index` is set by `finish`, when every catalog has been seen.
  void add_reference(TypeTag type, const Node& name, std::int32_t& index);
  /// `check(value)` is called by `finish`, when every reference is set.
  void add_check(const Node& node, const void* value, Result<> (*check)(const void*));
  Result<> finish();

  /// Notes the way down to a node, so that a message can name its key.
  class Descent {
   public:
    Descent(Binder& binder, const Node& node) : Descent(binder, node.key) {}
    Descent(Binder& binder, std::string_view key);
    Descent(const Descent&) = delete;
    ~Descent();

   private:
    Binder& binder_;
    std::string_view outer_key_;
  };

 private:
  struct Named {
    TypeTag type;
    const Node* node;
    std::string_view key;
    std::int32_t* index;
  };

  struct Check {
    const Node* node;
    std::string_view key;
    const void* value;
    Result<> (*run)(const void*);
  };

  void resolve(const Named& reference);

  std::optional<Error> error_;
  std::string_view key_;  ///< Of the nearest table entry above.
  std::vector<Named> catalogs_;
  std::vector<Named> references_;
  std::vector<Check> checks_;
};

}  // namespace afterglow
