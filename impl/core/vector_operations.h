/* The vector types, and the few operations that the compiler's vector extensions lack. vector.h includes this
 * once for each instruction set; the macros give each set's version the same name. */

#define vector_u8 VECTOR(vector_u8)
#define vector_u16 VECTOR(vector_u16)
#define vector_i32 VECTOR(vector_i32)
#define vector_u32 VECTOR(vector_u32)
#define vector_i64 VECTOR(vector_i64)
#define vector_u64 VECTOR(vector_u64)
#define vector_sign_bits VECTOR(vector_sign_bits)
#define vector_if_less VECTOR(vector_if_less)
#define vector_find_in_16 VECTOR(vector_find_in_16)
#define vector_find_in_64 VECTOR(vector_find_in_64)
#define vector_rank_in_31 VECTOR(vector_rank_in_31)
#define vector_lanes_across VECTOR(vector_lanes_across)

typedef uint8_t vector_u8 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t vector_u16 __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t vector_i32 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t vector_u32 __attribute__((vector_size(VECTOR_BYTES)));
typedef int64_t vector_i64 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t vector_u64 __attribute__((vector_size(VECTOR_BYTES)));

/* Bit i is the top bit of byte i. */
static inline uint64_t vector_sign_bits(vector_u8 bytes)
{
#if VECTOR_BYTES == 64
    return _mm512_movepi8_mask((__m512i)bytes);
#elif VECTOR_BYTES == 32
    return (uint32_t)_mm256_movemask_epi8((__m256i)bytes);
#elif defined(__x86_64__)
    return (uint32_t)_mm_movemask_epi8((__m128i)bytes);
#else
    /* The product gathers a word's eight top bits in its highest byte. */
    const vector_u64 gathered = ((vector_u64)bytes & 0x8080808080808080U) * 0x0002040810204081U >> 56;
    return gathered[0] | gathered[1] << 8;
#endif
}

/* Bit i says whether at[i] is `wanted`, for 16 bytes. */
static inline uint32_t vector_find_in_16(const uint8_t *at, uint8_t wanted)
{
    vector_u8_baseline bytes;
    memcpy(&bytes, at, sizeof bytes);
    return (uint32_t)vector_sign_bits_baseline((vector_u8_baseline)(bytes == wanted));
}

/* The same for 64 bytes. */
static inline uint64_t vector_find_in_64(const char *at, char wanted)
{
#if VECTOR_BYTES == 64
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(at), _mm512_set1_epi8(wanted));
#else
    uint64_t found = 0;
    for (unsigned offset = 0; offset < 64; offset += VECTOR_BYTES) {
        vector_u8 bytes;
        memcpy(&bytes, at + offset, sizeof bytes);
        found |= vector_sign_bits((vector_u8)(bytes == (uint8_t)wanted)) << offset;
    }
    return found;
#endif
}

/* Lane by lane, `first < second ? less : otherwise`, in two steps where the compiler would take four. */
static inline vector_u32 vector_if_less(vector_i32 first, vector_i32 second, vector_u32 less,
                                        vector_u32 otherwise)
{
#if VECTOR_BYTES == 64
    return (vector_u32)_mm512_mask_blend_epi32(_mm512_cmplt_epi32_mask((__m512i)first, (__m512i)second),
                                               (__m512i)otherwise, (__m512i)less);
#elif VECTOR_BYTES == 32
    return (vector_u32)_mm256_blendv_ps((__m256)otherwise, (__m256)less, (__m256)(first < second));
#else
    return otherwise ^ ((less ^ otherwise) & (vector_u32)(first < second));
#endif
}

/* How many of 31 ascending numbers are below `bound`, without a branch. A 32nd is read, and ignored. */
static inline size_t vector_rank_in_31(const int64_t *at, int64_t bound)
{
#if VECTOR_BYTES == 64
    __mmask8 below[4];
    for (size_t part = 0; part < 4; part++)
        below[part] = _mm512_cmpgt_epi64_mask(_mm512_set1_epi64(bound), _mm512_loadu_si512(at + 8 * part));
    const uint32_t all =
        _mm512_kunpackw(_mm512_kunpackb(below[3], below[2]), _mm512_kunpackb(below[1], below[0]));
    return (size_t)__builtin_popcount(all << 1);
#elif VECTOR_BYTES == 32
    /* Packing jumbles the lanes, but leaves the last one last. */
    __m256i below[8];
    for (size_t part = 0; part < 8; part++)
        below[part] =
            _mm256_cmpgt_epi64(_mm256_set1_epi64x(bound), _mm256_loadu_si256((const __m256i *)at + part));
    for (size_t parts = 4; parts > 0; parts /= 2)
        for (size_t part = 0; part < parts; part++)
            below[part] = _mm256_packs_epi16(below[2 * part], below[2 * part + 1]);
    return (size_t)__builtin_popcount((uint32_t)_mm256_movemask_epi8(below[0]) << 1);
#else
    size_t rank = 0;
    for (size_t step = 16; step > 0; step /= 2)
        rank += step * (at[rank + step - 1] < bound);
    return rank;
#endif
}

/* From two neighbouring vectors: the second moved `up` by one lane, or else the first moved down. */
static inline vector_u64 vector_lanes_across(vector_u64 first, vector_u64 second, bool up)
{
#if VECTOR_BYTES == 64
    return (vector_u64)(up ? _mm512_alignr_epi64((__m512i)second, (__m512i)first, 7)
                           : _mm512_alignr_epi64((__m512i)second, (__m512i)first, 1));
#elif VECTOR_BYTES == 32
    return up ? VECTOR_SHUFFLE(first, second, 3, 4, 5, 6) : VECTOR_SHUFFLE(first, second, 1, 2, 3, 4);
#else
    (void)up; /* with two lanes, both give the middle pair */
    return VECTOR_SHUFFLE(first, second, 1, 2);
#endif
}
