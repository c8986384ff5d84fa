/* The vector types, and the few operations that the compiler's vector extensions lack. vector.h includes this
 * once for each instruction set; the macros give each set's version the same name. */

#define vector_u8 VECTOR(vector_u8)
#define vector_u32 VECTOR(vector_u32)
#define vector_i32 VECTOR(vector_i32)
#define vector_u64 VECTOR(vector_u64)

typedef uint8_t vector_u8 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t vector_u32 __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t vector_i32 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t vector_u64 __attribute__((vector_size(VECTOR_BYTES)));
