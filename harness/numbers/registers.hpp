#pragma once

// All that differs between targets: the size of a register, and the operations that the
// compiler's vector extensions lack.

#include <cstdint>
#include <type_traits>

#ifdef __AVX2__
#include <immintrin.h>
#endif

// Loops over registers must be unrolled, or their arrays live in memory.
#if defined(__CUDA_ARCH__)
#define BACKBENCH_UNROLL _Pragma("unroll")
#elif defined(__CUDACC__)
#define BACKBENCH_UNROLL
#else
#define BACKBENCH_UNROLL _Pragma("GCC unroll 32")
#endif

namespace backbench::registers {

#if defined(__AVX512F__)
inline constexpr int bytes = 64;
/// The registers that hold the sums of a product's tile. Its operands need the others.
inline constexpr int for_sums = 16;
inline constexpr const char* target = "avx512";
#elif defined(__AVX2__)
inline constexpr int bytes = 32;
inline constexpr int for_sums = 12;
inline constexpr const char* target = "avx2";
#elif defined(BACKBENCH_GPU)
inline constexpr int bytes = 16;
inline constexpr int for_sums = 4; // A card runs more threads if each takes fewer.
inline constexpr const char* target = "cuda";
#else
inline constexpr int bytes = 16;
inline constexpr int for_sums = 8;
inline constexpr const char* target = "portable";
#endif

#ifdef BACKBENCH_GPU
inline constexpr bool on_gpu = true;
#else
inline constexpr bool on_gpu = false;
#endif

template <class Scalar, int Lanes> struct Of {
    // NOLINTNEXTLINE(modernize-use-using): GCC drops the attribute from a dependent alias
    typedef Scalar Type __attribute__((vector_size(sizeof(Scalar) * Lanes)));
};
template <class Scalar> struct Of<Scalar, 1> {
    using Type = Scalar;
};

template <class Scalar>
using BitsOf = std::conditional_t<sizeof(Scalar) == 8, std::uint64_t, std::uint32_t>;

// IEEE 754 fixes the result of fma and sqrt, so the C library's give the same bits everywhere.
template <class Register> constexpr Register fma(Register a, Register b, Register c) {
    if constexpr (std::is_same_v<Register, double>) {
        return __builtin_fma(a, b, c);
    } else if constexpr (std::is_same_v<Register, float>) {
        return __builtin_fmaf(a, b, c);
    } else {
        for (unsigned lane = 0; lane < sizeof(a) / sizeof(a[0]); ++lane) {
            c[lane] = fma(a[lane], b[lane], c[lane]);
        }
        return c;
    }
}

template <class Register> constexpr Register sqrt(Register a) {
    if constexpr (std::is_same_v<Register, double>) {
        return __builtin_sqrt(a);
    } else if constexpr (std::is_same_v<Register, float>) {
        return __builtin_sqrtf(a);
    } else {
        for (unsigned lane = 0; lane < sizeof(a) / sizeof(a[0]); ++lane) {
            a[lane] = sqrt(a[lane]);
        }
        return a;
    }
}

// Processors disagree on NaN and -0, so these are spelt out. A NaN in `a` is passed on.
template <class Register> constexpr Register min(Register a, Register b) { return b < a ? b : a; }
template <class Register> constexpr Register max(Register a, Register b) { return a < b ? b : a; }

/// Whether a comparison held in any lane.
template <class Truths> constexpr bool any(Truths truths) {
    if constexpr (std::is_same_v<Truths, bool>) {
        return truths;
    } else {
#if defined(__AVX512F__)
        return _mm512_test_epi32_mask(__m512i(truths), __m512i(truths)) != 0;
#elif defined(__AVX2__)
        return _mm256_movemask_epi8(__m256i(truths)) != 0;
#else
        const auto halves = Of<std::uint64_t, 2>::Type(truths);
        return (halves[0] | halves[1]) != 0;
#endif
    }
}

using Doubles = Of<double, bytes / 8>::Type;
using Floats = Of<float, bytes / 4>::Type;

#if defined(__AVX512F__)
inline Doubles fma(Doubles a, Doubles b, Doubles c) { return _mm512_fmadd_pd(a, b, c); }
inline Floats fma(Floats a, Floats b, Floats c) { return _mm512_fmadd_ps(a, b, c); }
// The masked forms, since GCC 12 warns of an uninitialised value inside the plain ones.
inline Doubles sqrt(Doubles a) { return _mm512_maskz_sqrt_pd(0xff, a); }
inline Floats sqrt(Floats a) { return _mm512_maskz_sqrt_ps(0xffff, a); }
// On a NaN or a tie, x86 returns the second operand.
inline Doubles min(Doubles a, Doubles b) { return _mm512_maskz_min_pd(0xff, b, a); }
inline Floats min(Floats a, Floats b) { return _mm512_maskz_min_ps(0xffff, b, a); }
inline Doubles max(Doubles a, Doubles b) { return _mm512_maskz_max_pd(0xff, b, a); }
inline Floats max(Floats a, Floats b) { return _mm512_maskz_max_ps(0xffff, b, a); }
#elif defined(__AVX2__)
inline Doubles min(Doubles a, Doubles b) { return _mm256_min_pd(b, a); }
inline Floats min(Floats a, Floats b) { return _mm256_min_ps(b, a); }
inline Doubles max(Doubles a, Doubles b) { return _mm256_max_pd(b, a); }
inline Floats max(Floats a, Floats b) { return _mm256_max_ps(b, a); }
inline Doubles fma(Doubles a, Doubles b, Doubles c) { return _mm256_fmadd_pd(a, b, c); }
inline Floats fma(Floats a, Floats b, Floats c) { return _mm256_fmadd_ps(a, b, c); }
inline Doubles sqrt(Doubles a) { return _mm256_sqrt_pd(a); }
inline Floats sqrt(Floats a) { return _mm256_sqrt_ps(a); }
#endif

#if defined(__AVX512F__)
inline Floats join(__m256 low, __m256 high) {
    return _mm512_maskz_insertf32x8(0xffff, _mm512_castps256_ps512(low), high, 1);
}

/// Moves a register's first `count` lanes, and touches no memory beyond them.
template <class Scalar> class FirstLanes {
public:
    explicit FirstLanes(int count) : mask_(static_cast<decltype(mask_)>((1U << count) - 1)) {}

    Doubles load(const double* from) const { return _mm512_maskz_loadu_pd(mask_, from); }
    Floats load(const float* from) const { return _mm512_maskz_loadu_ps(mask_, from); }
    void store(double* to, Doubles value) const { _mm512_mask_storeu_pd(to, mask_, value); }
    void store(float* to, Floats value) const { _mm512_mask_storeu_ps(to, mask_, value); }

private:
    std::conditional_t<sizeof(Scalar) == 8, __mmask8, __mmask16> mask_;
};
#elif defined(__AVX2__)
inline Floats join(__m128 low, __m128 high) { return _mm256_setr_m128(low, high); }

template <class Scalar> class FirstLanes {
public:
    explicit FirstLanes(int count)
        : mask_(_mm256_cmpgt_epi32(_mm256_set1_epi32(count * int{sizeof(Scalar) / 4}),
                                   _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7))) {}

    Doubles load(const double* from) const { return _mm256_maskload_pd(from, mask_); }
    Floats load(const float* from) const { return _mm256_maskload_ps(from, mask_); }
    void store(double* to, Doubles value) const { _mm256_maskstore_pd(to, mask_, value); }
    void store(float* to, Floats value) const { _mm256_maskstore_ps(to, mask_, value); }

private:
    __m256i mask_;
};
#endif

} // namespace backbench::registers
