#include "storage/languages/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace pong {
namespace {

struct RuleOperator {
    using Number = std::uint64_t;

    std::string_view sign;
    int precedence = 0;
    Number (*apply)(Number, Number) = nullptr;
};

/// A sign comes before any shorter one that starts it.
constexpr auto rule_operators = [] {
    using Number = RuleOperator::Number;
    return std::to_array<RuleOperator>(
        {{"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0 ? 1 : 0; }},
         {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0 ? 1 : 0; }},
         {"==", 3, [](Number a, Number b) -> Number { return a == b ? 1 : 0; }},
         {"!=", 3, [](Number a, Number b) -> Number { return a != b ? 1 : 0; }},
         {"<=", 4, [](Number a, Number b) -> Number { return a <= b ? 1 : 0; }},
         {">=", 4, [](Number a, Number b) -> Number { return a >= b ? 1 : 0; }},
         {"<", 4, [](Number a, Number b) -> Number { return a < b ? 1 : 0; }},
         {">", 4, [](Number a, Number b) -> Number { return a > b ? 1 : 0; }},
         {"+", 5, [](Number a, Number b) { return a + b; }},
         {"-", 5, [](Number a, Number b) { return a - b; }},
         {"*", 6, [](Number a, Number b) { return a * b; }},
         {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
         {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }}});
}();

/// Works a rule out as it reads it. The build has had msgfmt check that it is well formed.
class RuleReader {
public:
    RuleReader(std::string_view rule, std::uint64_t count) : rest_(rule), count_(count) {}

    std::uint64_t expression() {
        const std::uint64_t condition = operations(1);
        if (!take("?")) return condition;
        const std::uint64_t if_so = expression();
        take(":");
        const std::uint64_t if_not = expression();
        return condition != 0 ? if_so : if_not;
    }

private:
    std::uint64_t operations(int least_precedence) {
        std::uint64_t value = operand();
        while (const RuleOperator* next = take_operator(least_precedence))
            value = next->apply(value, operations(next->precedence + 1));
        return value;
    }

    std::uint64_t operand() {
        if (take("n")) return count_;
        if (take("!")) return operand() == 0 ? 1 : 0;
        std::uint64_t value = 0;
        if (take("(")) {
            value = expression();
            take(")");
        } else {
            const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr;
            rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        }
        return value;
    }

    const RuleOperator* take_operator(int least_precedence) {
        for (const RuleOperator& each : rule_operators) {
            if (each.precedence >= least_precedence && take(each.sign)) return &each;
        }
        return nullptr;
    }

    bool take(std::string_view sign) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
        const bool is_next = rest_.starts_with(sign);
        if (is_next) rest_.remove_prefix(sign.size());
        return is_next;
    }

    std::string_view rest_;
    std::uint64_t count_;
};

}  // namespace

std::size_t plural_form(std::string_view rule, std::uint64_t count) {
    return static_cast<std::size_t>(RuleReader(rule, count).expression());
}

}  // namespace pong
