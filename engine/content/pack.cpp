#include "afterglow/content/pack.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace afterglow {
namespace {

enum class Major : std::uint8_t {
  positive = 0,
  negative = 1,
  bytes = 2,
  text = 3,
  list = 4,
  table = 5,
  simple = 7
};

// The low five bits of an item's first byte.
constexpr int false_code = 20;
constexpr int true_code = 21;
constexpr int one_byte_code = 24;
constexpr int float_code = 26;
constexpr int double_code = 27;

constexpr int bytes_after(int code) {
  return code < one_byte_code ? 0 : 1 << (code - one_byte_code);
}

std::unexpected<Error> past_the_limits() {
  return failure("the content has more than ", most_content_values, " values or ", deepest_content,
                 " levels");
}

bool fits(const Node& node, int depth, int& values) {
  if (depth > deepest_content || ++values > most_content_values) return false;
  return std::ranges::all_of(node.children,
                             [&](const Node& child) { return fits(child, depth + 1, values); });
}

class Writer {
 public:
  std::vector<std::uint8_t> bytes;

  void write(const Node& node) {
    switch (node.kind) {
      case Node::Kind::boolean:
        return head(Major::simple, node.number != 0 ? true_code : false_code, 0);
      case Node::Kind::number: return number(node.number);
      case Node::Kind::text: return text(node.text);
      case Node::Kind::bytes: return text(node.text, Major::bytes);
      case Node::Kind::list:
      case Node::Kind::table:
        const bool keyed = node.kind == Node::Kind::table;
        whole(keyed ? Major::table : Major::list, node.children.size());
        for (const Node& child : node.children) {
          if (keyed) text(child.key);
          write(child);
        }
    }
  }

 private:
  void head(Major major, int code, std::uint64_t value) {
    bytes.push_back(static_cast<std::uint8_t>(static_cast<int>(major) << 5 | code));
    for (int byte = bytes_after(code) - 1; byte >= 0; --byte) {
      bytes.push_back(static_cast<std::uint8_t>(value >> (8 * byte)));
    }
  }

  void whole(Major major, std::uint64_t value) {
    int code = value < one_byte_code ? static_cast<int>(value) : one_byte_code;
    while (code >= one_byte_code && code < double_code && value >> (8 * bytes_after(code)) != 0)
      ++code;
    head(major, code, value);
  }

  void number(double value) {
    if (std::abs(value) < 0x1p53 && value == std::floor(value)) {
      whole(value < 0 ? Major::negative : Major::positive,
            static_cast<std::uint64_t>(value < 0 ? -1 - value : value));
    } else if (std::abs(value) < 1e38 && static_cast<float>(value) == value) {
      head(Major::simple, float_code, std::bit_cast<std::uint32_t>(static_cast<float>(value)));
    } else {
      head(Major::simple, double_code, std::bit_cast<std::uint64_t>(value));
    }
  }

  void text(std::string_view value, Major major = Major::text) {
    whole(major, value.size());
    bytes.insert(bytes.end(), value.begin(), value.end());
  }
};

class Reader {
 public:
  explicit Reader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

  std::size_t left() const { return rest_.size(); }
  bool too_large() const { return too_large_; }

  bool read(Node& node, int depth) {
    too_large_ = depth > deepest_content || ++values_ > most_content_values;
    const auto head = read_head();
    if (too_large_ || !head) return false;
    const auto value = static_cast<double>(head->value);
    switch (head->major) {
      case Major::positive: return number(node, value);
      case Major::negative: return number(node, -1 - value);
      case Major::text: node.kind = Node::Kind::text; return text(node.text, head->value);
      case Major::bytes: node.kind = Node::Kind::bytes; return text(node.text, head->value);
      case Major::list: return children(node, Node::Kind::list, head->value, depth);
      case Major::table: return children(node, Node::Kind::table, head->value, depth);
      case Major::simple: return simple(node, *head);
    }
    return false;
  }

 private:
  struct Head {
    Major major;
    int code;
    std::uint64_t value;
  };

  std::optional<Head> read_head() {
    if (rest_.empty()) return std::nullopt;
    Head head{static_cast<Major>(rest_[0] >> 5), rest_[0] & 31, 0};
    const std::size_t size = bytes_after(head.code);
    if (head.code > double_code || size >= rest_.size()) return std::nullopt;
    if (size == 0) head.value = head.code;
    for (const std::uint8_t byte : rest_.subspan(1, size)) head.value = head.value << 8 | byte;
    rest_ = rest_.subspan(1 + size);
    return head;
  }

  static bool number(Node& node, double value) {
    node.kind = Node::Kind::number;
    node.number = value;
    return true;
  }

  static bool simple(Node& node, const Head& head) {
    if (head.code == double_code) return number(node, std::bit_cast<double>(head.value));
    if (head.code == float_code) {
      return number(node, std::bit_cast<float>(static_cast<std::uint32_t>(head.value)));
    }
    node.kind = Node::Kind::boolean;
    node.number = head.code == true_code ? 1 : 0;
    return head.code == true_code || head.code == false_code;
  }

  bool text(std::string& into, std::uint64_t size) {
    if (size > rest_.size()) return false;
    into.assign(reinterpret_cast<const char*>(rest_.data()), size);
    rest_ = rest_.subspan(size);
    return true;
  }

  bool children(Node& node, Node::Kind kind, std::uint64_t count, int depth) {
    node.kind = kind;
    // The count is a stranger's word, so the list grows only as its items prove to be there.
    for (std::uint64_t index = 0; index < count; ++index) {
      Node& child = node.children.emplace_back();
      if (kind == Node::Kind::table) {
        const auto head = read_head();
        if (!head || head->major != Major::text || !text(child.key, head->value)) return false;
        if (index > 0 && node.children[index - 1].key >= child.key) return false;
      }
      if (!read(child, depth + 1)) return false;
    }
    return true;
  }

  std::span<const std::uint8_t> rest_;
  int values_ = 0;
  bool too_large_ = false;
};

}  // namespace

Result<> check_size(const Node& root) {
  if (int values = 0; !fits(root, 0, values)) return past_the_limits();
  return {};
}

std::vector<std::uint8_t> encode_pack(const Node& root) {
  Writer writer;
  writer.write(root);
  return std::move(writer.bytes);
}

Result<Node> decode_pack(std::span<const std::uint8_t> bytes) {
  Reader reader{bytes};
  Node root;
  if (reader.read(root, 0) && reader.left() == 0) return root;
  if (reader.too_large()) return past_the_limits();
  return failure("the content is damaged at byte ", bytes.size() - reader.left());
}

}  // namespace afterglow
