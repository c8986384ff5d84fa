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
#define vector_find_in_64 VECTOR(vector_find_in_64)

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

/* Bit i says whether at[i] is `wanted`, for 64 bytes. */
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
