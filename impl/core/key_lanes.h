/* Vectors of unsigned 64-bit keys. A kernel includes this, so it is compiled once for each instruction set.
 *
 * AVX2 compares only signed numbers, so there a key's top bit is flipped while it is in a vector. Below AVX2
 * nothing compares 64-bit lanes, and a "vector" is one key. A mask has a bit for each lane.
 */
#undef LANES
#define LANES (VECTOR_BYTES == 16 ? 1 : VECTOR_BYTES / 8)

#define lanes VECTOR(lanes)
#define lanes_all VECTOR(lanes_all)
#define lanes_load VECTOR(lanes_load)
#define lanes_store VECTOR(lanes_store)
#define lanes_within VECTOR(lanes_within)
#define lanes_load_some VECTOR(lanes_load_some)
#define lanes_store_some VECTOR(lanes_store_some)
#define lanes_below VECTOR(lanes_below)
#define lanes_min VECTOR(lanes_min)
#define lanes_max VECTOR(lanes_max)
#define lanes_exchange VECTOR(lanes_exchange)
#define lanes_flip VECTOR(lanes_flip)
#define lanes_zip VECTOR(lanes_zip)
#define lanes_split VECTOR(lanes_split)
#define lanes_rank_in_16 VECTOR(lanes_rank_in_16)

/* lanes_load_some   the first `count` lanes, for any count at all; the rest are the greatest key
 * lanes_exchange    the greater of the two in the lanes whose number has `bit`, and the lesser in the others
 * lanes_flip        lane i takes lane i ^ bits
 * lanes_zip         the lower or upper halves of two vectors, in alternate lanes
 * lanes_split       the lanes of the mask first, in their order, and the others last, in any
 * lanes_rank_in_16  how many of 16 ascending keys are below a key */

#if LANES == 8

typedef __m512i lanes;

SPECIALISED lanes lanes_all(uint64_t key)
{
    return _mm512_set1_epi64((int64_t)key);
}

SPECIALISED lanes lanes_load(const uint64_t *keys)
{
    return _mm512_loadu_si512(keys);
}

SPECIALISED void lanes_store(uint64_t *keys, lanes vector)
{
    _mm512_storeu_si512(keys, vector);
}

SPECIALISED __mmask8 lanes_within(ptrdiff_t count)
{
    return _mm512_cmplt_epi64_mask(((lanes){0, 1, 2, 3, 4, 5, 6, 7}), _mm512_set1_epi64(count));
}

SPECIALISED lanes lanes_load_some(const uint64_t *keys, ptrdiff_t count)
{
    return _mm512_mask_loadu_epi64(lanes_all(UINT64_MAX), lanes_within(count), keys);
}

SPECIALISED void lanes_store_some(uint64_t *keys, lanes vector, ptrdiff_t count)
{
    _mm512_mask_storeu_epi64(keys, lanes_within(count), vector);
}

SPECIALISED unsigned lanes_below(lanes first, lanes second)
{
    return _mm512_cmplt_epu64_mask(first, second);
}

SPECIALISED lanes lanes_min(lanes first, lanes second)
{
    return _mm512_min_epu64(first, second);
}

SPECIALISED lanes lanes_max(lanes first, lanes second)
{
    return _mm512_max_epu64(first, second);
}

SPECIALISED lanes lanes_exchange(lanes first, lanes second, int bit)
{
    return _mm512_mask_max_epu64(lanes_min(first, second),
                                 bit == 1   ? 0xAA
                                 : bit == 2 ? 0xCC
                                            : 0xF0,
                                 first, second);
}

SPECIALISED lanes lanes_flip(lanes vector, int bits)
{
    return bits == 1 ? _mm512_shuffle_epi32(vector, _MM_PERM_BADC)
                     : _mm512_permutexvar_epi64((lanes){0, 1, 2, 3, 4, 5, 6, 7} ^ bits, vector);
}

SPECIALISED lanes lanes_zip(lanes first, lanes second, bool upper)
{
    return _mm512_permutex2var_epi64(first, (lanes){0, 8, 1, 9, 2, 10, 3, 11} + (upper ? 4 : 0), second);
}

SPECIALISED lanes lanes_split(lanes vector, unsigned mask)
{
    const lanes others = _mm512_mask_compress_epi64(vector, (__mmask8)~mask, vector);
    return _mm512_mask_compress_epi64(lanes_flip(others, 7), (__mmask8)mask, vector);
}

SPECIALISED size_t lanes_rank_in_16(const uint64_t *keys, lanes key)
{
    const __mmask16 below = _mm512_kunpackb(_mm512_cmpgt_epu64_mask(key, lanes_load(keys + 8)),
                                            _mm512_cmpgt_epu64_mask(key, lanes_load(keys)));
    return (size_t)__builtin_popcountll(below);
}

#elif LANES == 4

typedef __m256i lanes;

SPECIALISED lanes lanes_all(uint64_t key)
{
    return _mm256_set1_epi64x((int64_t)key ^ INT64_MIN);
}

SPECIALISED lanes lanes_load(const uint64_t *keys)
{
    return _mm256_loadu_si256((const void *)keys) ^ INT64_MIN;
}

SPECIALISED void lanes_store(uint64_t *keys, lanes vector)
{
    _mm256_storeu_si256((void *)keys, vector ^ INT64_MIN);
}

SPECIALISED lanes lanes_within(ptrdiff_t count)
{
    return _mm256_cmpgt_epi64(_mm256_set1_epi64x(count), (lanes){0, 1, 2, 3});
}

SPECIALISED lanes lanes_load_some(const uint64_t *keys, ptrdiff_t count)
{
    return (_mm256_maskload_epi64((const void *)keys, lanes_within(count)) | ~lanes_within(count)) ^
           INT64_MIN;
}

SPECIALISED void lanes_store_some(uint64_t *keys, lanes vector, ptrdiff_t count)
{
    _mm256_maskstore_epi64((void *)keys, lanes_within(count), vector ^ INT64_MIN);
}

SPECIALISED unsigned lanes_below(lanes first, lanes second)
{
    return (unsigned)_mm256_movemask_pd((__m256d)_mm256_cmpgt_epi64(second, first));
}

SPECIALISED lanes lanes_min(lanes first, lanes second)
{
    return first ^ ((first ^ second) & _mm256_cmpgt_epi64(first, second));
}

SPECIALISED lanes lanes_max(lanes first, lanes second)
{
    return second ^ ((first ^ second) & _mm256_cmpgt_epi64(first, second));
}

SPECIALISED lanes lanes_exchange(lanes first, lanes second, int bit)
{
    const lanes greater = bit == 1 ? (lanes){0, -1, 0, -1} : (lanes){0, 0, -1, -1};
    return _mm256_blendv_epi8(first, second, _mm256_cmpgt_epi64(first, second) ^ greater);
}

SPECIALISED lanes lanes_flip(lanes vector, int bits)
{
    return bits == 1   ? _mm256_shuffle_epi32(vector, 0x4E)
           : bits == 2 ? _mm256_permute4x64_epi64(vector, 0x4E)
                       : _mm256_permute4x64_epi64(vector, 0x1B);
}

SPECIALISED lanes lanes_zip(lanes first, lanes second, bool upper)
{
    const lanes even = _mm256_unpacklo_epi64(first, second);
    const lanes odd = _mm256_unpackhi_epi64(first, second);
    return upper ? _mm256_permute2x128_si256(even, odd, 0x31) : _mm256_permute2x128_si256(even, odd, 0x20);
}

#define LANES_ORDER(a, b, c, d)                                                                              \
    {                                                                                                        \
        2 * (a), 2 * (a) + 1, 2 * (b), 2 * (b) + 1, 2 * (c), 2 * (c) + 1, 2 * (d), 2 * (d) + 1               \
    }

SPECIALISED lanes lanes_split(lanes vector, unsigned mask)
{
    static const vector_u32 orders[] = {
        LANES_ORDER(0, 1, 2, 3), LANES_ORDER(0, 1, 2, 3), LANES_ORDER(1, 0, 2, 3), LANES_ORDER(0, 1, 2, 3),
        LANES_ORDER(2, 0, 1, 3), LANES_ORDER(0, 2, 1, 3), LANES_ORDER(1, 2, 0, 3), LANES_ORDER(0, 1, 2, 3),
        LANES_ORDER(3, 0, 1, 2), LANES_ORDER(0, 3, 1, 2), LANES_ORDER(1, 3, 0, 2), LANES_ORDER(0, 1, 3, 2),
        LANES_ORDER(2, 3, 0, 1), LANES_ORDER(0, 2, 3, 1), LANES_ORDER(1, 2, 3, 0), LANES_ORDER(0, 1, 2, 3)};
    return _mm256_permutevar8x32_epi32(vector, (lanes)orders[mask]);
}

SPECIALISED size_t lanes_rank_in_16(const uint64_t *keys, lanes key)
{
    lanes below[4];
    for (size_t part = 0; part < 4; part++)
        below[part] = _mm256_cmpgt_epi64(key, lanes_load(keys + 4 * part));
    const lanes packed =
        _mm256_packs_epi16(_mm256_packs_epi32(below[0], below[1]), _mm256_packs_epi32(below[2], below[3]));
    return (size_t)__builtin_popcount((unsigned)_mm256_movemask_epi8(packed)) / 2;
}

#else

typedef uint64_t lanes;

SPECIALISED lanes lanes_all(uint64_t key)
{
    return key;
}

SPECIALISED lanes lanes_load(const uint64_t *keys)
{
    return *keys;
}

SPECIALISED void lanes_store(uint64_t *keys, lanes vector)
{
    *keys = vector;
}

SPECIALISED lanes lanes_load_some(const uint64_t *keys, ptrdiff_t count)
{
    return count > 0 ? *keys : UINT64_MAX;
}

SPECIALISED void lanes_store_some(uint64_t *keys, lanes vector, ptrdiff_t count)
{
    if (count > 0)
        *keys = vector;
}

SPECIALISED unsigned lanes_below(lanes first, lanes second)
{
    return first < second;
}

SPECIALISED lanes lanes_min(lanes first, lanes second)
{
    return first < second ? first : second;
}

SPECIALISED lanes lanes_max(lanes first, lanes second)
{
    return first < second ? second : first;
}

SPECIALISED lanes lanes_split(lanes vector, unsigned mask)
{
    (void)mask;
    return vector;
}

SPECIALISED size_t lanes_rank_in_16(const uint64_t *keys, lanes key)
{
    const size_t first = 4 * ((size_t)(keys[3] < key) + (keys[7] < key) + (keys[11] < key));
    return first + (keys[first] < key) + (keys[first + 1] < key) + (keys[first + 2] < key) +
           (keys[first + 3] < key);
}

#endif
