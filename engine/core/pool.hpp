// A struct of arrays that reads like an array of structs:
//
//   template <template <class> class Field>
//   struct Bullet {
//     Field<Vec2> position, velocity;
//     Field<int> age;
//   };
//   Pool<Bullet, 512> bullets;
//
//   bullets.spawn({.position = muzzle, .velocity = aim * 3});
//   for (auto bullet : bullets) bullet.position += bullet.velocity;   // a row of references
//   bullets.remove_if([](auto bullet) { return bullet.age > 600; });
//   std::span<Vec2> positions = bullets.columns().position;           // for bulk calls
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>

#include "afterglow/core/reflect.hpp"

namespace afterglow {

/// Names one row of a pool for as long as it lives, wherever it moves. The default names nothing.
struct Id {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;  ///< Odd while the slot is in use.

  explicit constexpr operator bool() const { return generation != 0; }
  friend constexpr bool operator==(Id, Id) = default;
};

/// The forms that a row's fields take: `Bullet<Value>`, `Bullet<Reference>`, and so on.
template <class T>
using Value = T;
template <class T>
using Reference = T&;
template <class T>
using ConstReference = const T&;
template <class T>
using Column = std::span<T>;
template <class T>
using ConstColumn = std::span<const T>;

/// Live rows are packed at the front, in order of birth. Spawning moves no row.
template <template <template <class> class> class Row, int Capacity>
class Pool {
  template <class T>
  using Storage = std::array<T, Capacity>;

  template <class Owner>
  struct Cursor {
    Owner* pool;
    int index;

    auto operator*() const { return (*pool)[index]; }
    void operator++() { ++index; }
    bool operator==(const Cursor&) const = default;
  };

 public:
  using value_type = Row<Value>;
  static constexpr int capacity = Capacity;

  /// A full pool refuses: it counts the refusal and returns the Id that names nothing.
  Id spawn(const Row<Value>& row) {
    if (size_ == Capacity) {
      if (refusals_ < INT32_MAX) ++refusals_;
      return {};
    }
    if (size_ == slots_made_) slot_of_[size_] = slots_made_++;
    const std::uint32_t slot = slot_of_[size_];
    index_of_[slot] = size_;
    cells(size_++) = boost::pfr::structure_tie(row);
    return {slot, ++generation_[slot]};
  }

  /// Calls `unwanted(row)` once for each row, in order, and keeps the order of the rest.
  template <class Predicate>
  void remove_if(Predicate unwanted) {
    int kept = 0;
    for (int index = 0; index < size_; ++index) {
      if (unwanted((*this)[index])) {
        ++generation_[slot_of_[index]];
        continue;
      }
      if (kept != index) {
        cells(kept) = cells(index);
        std::swap(slot_of_[kept], slot_of_[index]);
        index_of_[slot_of_[kept]] = kept;
      }
      ++kept;
    }
    size_ = kept;
  }

  void clear() {
    remove_if([](const auto&) { return true; });
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  int refusals() const { return refusals_; }

  Id id_of(int index) const { return {slot_of_[index], generation_[slot_of_[index]]}; }

  /// The index of the row that `id` names, if it still lives.
  std::optional<int> find(Id id) const {
    if (!id || generation_[id.slot] != id.generation) return std::nullopt;
    return index_of_[id.slot];
  }

  Row<Reference> operator[](int index) { return row<Reference>(*this, index); }
  Row<ConstReference> operator[](int index) const { return row<ConstReference>(*this, index); }

  /// The live part of every column.
  Row<Column> columns() { return spans<Column>(*this); }
  Row<ConstColumn> columns() const { return spans<ConstColumn>(*this); }

  /// A loop visits the rows that were live when it began.
  template <class Self>
  Cursor<Self> begin(this Self& self) {
    return {&self, 0};
  }
  template <class Self>
  Cursor<Self> end(this Self& self) {
    return {&self, self.size_};
  }

  template <class Visitor>
  void visit_live(Visitor visit) const {
    visit("size", size_);
    visit("refusals", refusals_);
    visit("slots", std::span{slot_of_}.first(slots_made_));
    visit("generations", std::span{generation_}.first(slots_made_));
    auto name = field_names<Row<Storage>>.begin();
    for_each_field(storage_, [&](auto& column) { visit(*name++, std::span{column}.first(size_)); });
  }

 private:
  template <class Function>
  static auto with_columns(auto& self, Function function) {
    return std::apply(function, boost::pfr::structure_tie(self.storage_));
  }
  template <template <class> class Field>
  static Row<Field> row(auto& self, int index) {
    return with_columns(self, [index](auto&... column) { return Row<Field>{column[index]...}; });
  }
  template <template <class> class Field>
  static Row<Field> spans(auto& self) {
    return with_columns(
        self, [&](auto&... column) { return Row<Field>{std::span{column}.first(self.size_)...}; });
  }
  auto cells(int index) {
    return with_columns(*this, [index](auto&... column) { return std::tie(column[index]...); });
  }

  Row<Storage> storage_{};
  Storage<std::uint32_t> slot_of_{};  ///< The slots of live rows, then the free ones.
  Storage<std::int32_t> index_of_{};
  Storage<std::uint32_t> generation_{};
  std::int32_t size_ = 0;
  std::int32_t slots_made_ = 0;
  std::int32_t refusals_ = 0;
};

}  // namespace afterglow
