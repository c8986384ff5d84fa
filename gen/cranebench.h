/* RACE(first, second, ...): races up to 16 functions of one kind, in C or C++.
 *
 *     #include "cranebench.h"
 *     static uint64_t by_bit(const uint8_t *in, size_t size) { ... }
 *     static uint64_t by_table(const uint8_t *in, size_t size) { ... }
 *     RACE(by_bit, by_table);
 *
 * The first is the baseline, and the others must answer as it does. The kinds:
 *
 *     INTEGER f(const uint8_t *in, size_t size)                any integer type
 *     double  f(const uint8_t *in, size_t size)                or float; see --tolerance
 *     size_t  f(const uint8_t *in, size_t size, uint8_t *out)  returns the bytes written, of 8 * size + 256
 *     void    f(INTEGER *items, size_t count)                  works in place, on a fresh copy
 *
 * `uint8_t` may also be `char` or `void`, and `size_t` may be `int` or `unsigned`. No NUL follows the input.
 *
 * Where outputs may rightly differ, as a compressor's do, RACE_CHECK(check) after RACE judges each of them:
 *
 *     bool check(const uint8_t *in, size_t size, const uint8_t *out, size_t out_size)
 */
#pragma once

#include "gen/functions.h"

#define RACE_KINDS                                                                                           \
    " must be INTEGER f(const uint8_t *in, size_t size), double f(const uint8_t *in, size_t size), "         \
    "size_t f(const uint8_t *in, size_t size, uint8_t *out) or void f(INTEGER *items, size_t count)"

/* Each language defines RACE_KIND(f), RACE_ITEM(f) as in struct raced_functions, and RACE_SOLVE(f), the body
 * of a `solve`. The function is called by name there, so it is compiled as it would be in a program. */
#ifdef __cplusplus

#include <type_traits>

namespace cranebench
{

template <typename Type, typename... Choices>
constexpr bool is_one_of = (std::is_same_v<Type, Choices> || ...);
template <typename Type> constexpr bool is_byte = is_one_of<Type, uint8_t, char, void>;
template <typename Type> constexpr bool is_length = is_one_of<Type, size_t, int, unsigned>;
template <typename Type>
constexpr bool is_item = std::is_integral_v<Type> && !std::is_const_v<Type> && !std::is_same_v<Type, bool>;

template <typename Other> constexpr function_kind kind_of(Other)
{
    return FUNCTION_UNKNOWN;
}

template <typename Result, typename In, typename Length>
constexpr function_kind kind_of(Result (*)(In *, Length))
{
    if (!is_length<Length>)
        return FUNCTION_UNKNOWN;
    if (std::is_void_v<Result>)
        return is_item<In> ? FUNCTION_IN_PLACE : FUNCTION_UNKNOWN;
    if (!std::is_const_v<In> || !is_byte<std::remove_const_t<In>>)
        return FUNCTION_UNKNOWN;
    if (is_one_of<Result, double, float>)
        return FUNCTION_REAL;
    return std::is_integral_v<Result> || is_one_of<Result, __int128_t, __uint128_t> ? FUNCTION_INTEGER
                                                                                    : FUNCTION_UNKNOWN;
}

template <typename Length, typename In, typename Out>
constexpr function_kind kind_of(Length (*)(const In *, Length, Out *))
{
    return is_length<Length> && is_byte<In> && is_byte<Out> ? FUNCTION_FILLING : FUNCTION_UNKNOWN;
}

template <typename Other> constexpr int item_of(Other)
{
    return 0;
}

template <typename Item, typename Length> constexpr int item_of(void (*)(Item *, Length))
{
    if constexpr (is_item<Item>)
        return static_cast<int>(sizeof(Item)) * (std::is_signed_v<Item> ? -1 : 1);
    return 0;
}

/* Overloads on a function's type do not see past `noexcept`. */
template <typename Other> constexpr Other plain(Other other)
{
    return other;
}

template <typename Result, typename... Arguments>
constexpr auto plain(Result (*function)(Arguments...) noexcept)
{
    return static_cast<Result (*)(Arguments...)>(function);
}

template <auto function, typename Result, typename In, typename Length, typename... Out>
outcome call(Result (*)(In *, Length, Out...), const task *task, [[maybe_unused]] buffer *answer)
{
    const auto size = static_cast<Length>(function_size(task));
    if constexpr (kind_of(function) == FUNCTION_IN_PLACE) {
        function(static_cast<In *>(function_output(task)), size / static_cast<Length>(sizeof(In)));
        return SOLVED;
    } else if constexpr (kind_of(function) == FUNCTION_FILLING) {
        const Length length = function(static_cast<In *>(function_bytes(task)), size,
                                       static_cast<Out>(function_output(task))...);
        return function_filled(task, static_cast<size_t>(length));
    } else if constexpr (kind_of(function) == FUNCTION_REAL) {
        return function_answer_real(answer, function(static_cast<In *>(function_bytes(task)), size));
    } else {
        return function_answer_integer(
            answer, static_cast<function_integer>(function(static_cast<In *>(function_bytes(task)), size)));
    }
}

template <auto function> outcome solve([[maybe_unused]] const task *task, [[maybe_unused]] buffer *answer)
{
    if constexpr (kind_of(function) != FUNCTION_UNKNOWN)
        return call<function>(function, task, answer);
    return SOLVED;
}

template <typename Result, typename In, typename Length, typename Out, typename OutLength>
bool call_check(Result (*check)(In *, Length, Out *, OutLength), const void *in, size_t size, const void *out,
                size_t out_size)
{
    return check(static_cast<In *>(in), static_cast<Length>(size), static_cast<Out *>(out),
                 static_cast<OutLength>(out_size));
}

} // namespace cranebench

#define RACE_KIND(f) cranebench::kind_of(cranebench::plain(+(f)))
#define RACE_ITEM(f) cranebench::item_of(cranebench::plain(+(f)))
#define RACE_SOLVE(f) return cranebench::solve<cranebench::plain(+(f))>(race_task, race_answer);
#define RACE_ASSERT static_assert
#define RACE_CALL_CHECK(f, ...) cranebench::call_check(f, __VA_ARGS__)

#else

/* C cannot take a function's type apart, so these list every type that is raced, as cases of a _Generic. */
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define RACE_LENGTHS(CASE, first, second, value) \
    CASE(size_t, first, second, value) CASE(int, first, second, value) CASE(unsigned, first, second, value)
#define RACE_BYTES(CASE, other, value) \
    RACE_LENGTHS(CASE, uint8_t, other, value) RACE_LENGTHS(CASE, char, other, value) RACE_LENGTHS(CASE, void, other, value)
#define RACE_INTEGER_TYPES(CASES, value) \
    CASES(char, value) CASES(signed char, value) CASES(unsigned char, value) CASES(short, value) \
    CASES(unsigned short, value) CASES(int, value) CASES(unsigned, value) CASES(long, value) \
    CASES(unsigned long, value) CASES(long long, value) CASES(unsigned long long, value)

#define RACE_VALUE_CASE(length, in, result, value) result (*)(const in *, length): value,
#define RACE_FILLING_CASE(length, in, out, value) length (*)(const in *, length, out *): value,
#define RACE_IN_PLACE_CASE(length, item, unused, value) void (*)(item *, length): value,

#define RACE_RETURNING(result, value) RACE_BYTES(RACE_VALUE_CASE, result, value)
#define RACE_ARRAYS(item, value) RACE_LENGTHS(RACE_IN_PLACE_CASE, item, , value)
#define RACE_ITEMS(item, unused) RACE_ARRAYS(item, (int)sizeof(item) * ((item)-1 > 0 ? 1 : -1))

#define RACE_INTEGERS(value) RACE_INTEGER_TYPES(RACE_RETURNING, value) \
    RACE_RETURNING(bool, value) RACE_RETURNING(__int128_t, value) RACE_RETURNING(__uint128_t, value)
#define RACE_REALS(value) RACE_RETURNING(double, value) RACE_RETURNING(float, value)
#define RACE_FILLERS(value) RACE_BYTES(RACE_FILLING_CASE, uint8_t, value) \
    RACE_BYTES(RACE_FILLING_CASE, char, value) RACE_BYTES(RACE_FILLING_CASE, void, value)
#define RACE_IN_PLACES(value) RACE_INTEGER_TYPES(RACE_ARRAYS, value)

#define RACE_KIND(f) _Generic((f), RACE_INTEGERS(FUNCTION_INTEGER) RACE_REALS(FUNCTION_REAL) \
    RACE_FILLERS(FUNCTION_FILLING) RACE_IN_PLACES(FUNCTION_IN_PLACE) default: FUNCTION_UNKNOWN)
#define RACE_ITEM(f) _Generic((f), RACE_INTEGER_TYPES(RACE_ITEMS, ) default: 0)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

/* Every branch of RACE_SOLVE must compile, so those of the other kinds call this in place of the function. */
static inline size_t race_other_kind(const void *in, size_t size, ...)
{
    (void)in;
    return size;
}

#define RACE_AS(kind, f) __builtin_choose_expr(RACE_KIND(f) == (kind), f, race_other_kind)

#define RACE_SOLVE(f)                                                                                        \
    const int race_item = RACE_ITEM(f);                                                                      \
    const void *const race_in = function_bytes(race_task);                                                   \
    const size_t race_size = function_size(race_task);                                                       \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wconversion\"")                        \
        _Pragma("GCC diagnostic ignored \"-Wsign-conversion\"") switch (RACE_KIND(f))                        \
    {                                                                                                        \
    case FUNCTION_INTEGER:                                                                                   \
        return function_answer_integer(race_answer, RACE_AS(FUNCTION_INTEGER, f)(race_in, race_size));       \
    case FUNCTION_REAL:                                                                                      \
        return function_answer_real(race_answer, RACE_AS(FUNCTION_REAL, f)(race_in, race_size));             \
    case FUNCTION_FILLING:                                                                                   \
        return function_filled(                                                                              \
            race_task, RACE_AS(FUNCTION_FILLING, f)(race_in, race_size, function_output(race_task)));        \
    default:                                                                                                 \
        RACE_AS(FUNCTION_IN_PLACE, f)                                                                        \
        (function_output(race_task), race_size / (race_item < 0 ? -race_item : race_item + !race_item));     \
        return SOLVED;                                                                                       \
    }                                                                                                        \
    _Pragma("GCC diagnostic pop")

#define RACE_ASSERT _Static_assert
#define RACE_CALL_CHECK(f, ...) f(__VA_ARGS__)

#endif

/* The checks compare constants that have names, so that a compiler's message is about RACE and not its
 * macros. */
#define RACE_DEFINE(number, f)                                                                               \
    enum { race_kind_##number = RACE_KIND(f), race_item_##number = RACE_ITEM(f) };                           \
    RACE_ASSERT((int)race_kind_##number != (int)FUNCTION_UNKNOWN, "RACE: " #f RACE_KINDS);                   \
    RACE_ASSERT(                                                                                             \
        (int)race_kind_##number == (int)race_kind && (int)race_item_##number == (int)race_first_item,        \
        "RACE: " #f " must be of the same kind as the first function, and work on items of the same type");  \
    static enum outcome race_solve_##number(const struct task *race_task, struct buffer *race_answer)        \
    {                                                                                                        \
        RACE_SOLVE(f)                                                                                        \
    }
#define RACE_LIST(number, f) {#f, race_solve_##number},

// clang-format off
#define RACE_1(DO, f) DO(1, f)
#define RACE_2(DO, f, ...) DO(2, f) RACE_1(DO, __VA_ARGS__)
#define RACE_3(DO, f, ...) DO(3, f) RACE_2(DO, __VA_ARGS__)
#define RACE_4(DO, f, ...) DO(4, f) RACE_3(DO, __VA_ARGS__)
#define RACE_5(DO, f, ...) DO(5, f) RACE_4(DO, __VA_ARGS__)
#define RACE_6(DO, f, ...) DO(6, f) RACE_5(DO, __VA_ARGS__)
#define RACE_7(DO, f, ...) DO(7, f) RACE_6(DO, __VA_ARGS__)
#define RACE_8(DO, f, ...) DO(8, f) RACE_7(DO, __VA_ARGS__)
#define RACE_9(DO, f, ...) DO(9, f) RACE_8(DO, __VA_ARGS__)
#define RACE_10(DO, f, ...) DO(10, f) RACE_9(DO, __VA_ARGS__)
#define RACE_11(DO, f, ...) DO(11, f) RACE_10(DO, __VA_ARGS__)
#define RACE_12(DO, f, ...) DO(12, f) RACE_11(DO, __VA_ARGS__)
#define RACE_13(DO, f, ...) DO(13, f) RACE_12(DO, __VA_ARGS__)
#define RACE_14(DO, f, ...) DO(14, f) RACE_13(DO, __VA_ARGS__)
#define RACE_15(DO, f, ...) DO(15, f) RACE_14(DO, __VA_ARGS__)
#define RACE_16(DO, f, ...) DO(16, f) RACE_15(DO, __VA_ARGS__)
#define RACE_17(DO, ...) RACE_ASSERT(0, "RACE takes at most 16 functions");
#define RACE_PICK(f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15, f16, f17, chosen, ...) chosen
#define RACE_EACH(DO, ...) \
    RACE_PICK(__VA_ARGS__, RACE_17, RACE_16, RACE_15, RACE_14, RACE_13, RACE_12, RACE_11, RACE_10, \
              RACE_9, RACE_8, RACE_7, RACE_6, RACE_5, RACE_4, RACE_3, RACE_2, RACE_1, )(DO, __VA_ARGS__)
#define RACE_FIRST(f, ...) f
// clang-format on

/* The table is not static, so that a second RACE among the files of one --with fails to link, by this name.
 */
#define RACE(...)                                                                                            \
    enum {                                                                                                   \
        race_kind = RACE_KIND(RACE_FIRST(__VA_ARGS__, )),                                                    \
        race_first_item = RACE_ITEM(RACE_FIRST(__VA_ARGS__, ))                                               \
    };                                                                                                       \
    RACE_EACH(RACE_DEFINE, __VA_ARGS__)                                                                      \
    extern const struct raced_function only_one_RACE_for_each_with[];                                        \
    const struct raced_function only_one_RACE_for_each_with[] = {RACE_EACH(RACE_LIST, __VA_ARGS__)};         \
    __attribute__((constructor)) static void race_register(void)                                             \
    {                                                                                                        \
        static const struct raced_functions race_all = {                                                     \
            only_one_RACE_for_each_with,                                                                     \
            sizeof only_one_RACE_for_each_with / sizeof *only_one_RACE_for_each_with,                        \
            (enum function_kind)race_kind, race_first_item, THIS_COMPILER};                                  \
        functions_register(&race_all);                                                                       \
    }                                                                                                        \
    struct raced_functions

#define RACE_CHECK(f)                                                                                        \
    RACE_ASSERT((int)race_kind == (int)FUNCTION_FILLING || (int)race_kind == (int)FUNCTION_IN_PLACE,         \
                "RACE_CHECK is for functions that write an output, or work in place");                       \
    static bool race_check(const void *race_in, size_t race_size, const void *race_out,                      \
                           size_t race_out_size)                                                             \
    {                                                                                                        \
        return RACE_CALL_CHECK(f, race_in, race_size, race_out, race_out_size);                              \
    }                                                                                                        \
    __attribute__((constructor)) static void race_register_check(void)                                       \
    {                                                                                                        \
        functions_check_with(race_check);                                                                    \
    }                                                                                                        \
    struct raced_functions
