#pragma once

// A stand-in for the CUDA runtime, which runs a kernel's threads one after another on the
// processor. Its memory can be read only inside its own calls, so a pointer that is used on the
// wrong side crashes. Variables of the environment describe the card:
//
//   CARD_DRIVER, CARD_COUNT   the driver's version, or 0 for none; the number of cards
//   CARD_BYTES                its memory
//   CARD_FAILS_AT             the number of the call from which on every call fails
//   CARD_ROUNDS_UP            1 makes its arithmetic wrong in the last bit
//   CARD_LOG                  a file that gets the threads and epochs of each launch, a line each

#include <cfenv>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <map>
#include <mutex>

#include <sys/mman.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the names are CUDA's
#define __device__
#define __global__
#define CUDART_VERSION 13010

enum cudaError_t : char {
    cudaSuccess,
    cudaErrorInvalidValue,
    cudaErrorMemoryAllocation,
    cudaErrorInsufficientDriver,
    cudaErrorNoDevice,
    cudaErrorLaunchFailure
};
enum cudaMemcpyKind : char { cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost };
inline constexpr int cudaStreamPerThread = 2;

struct dim3 {
    unsigned x;
};
struct cudaFuncAttributes {};
struct cudaDeviceProp {
    const char* name;
    int multiProcessorCount;
    int maxThreadsPerMultiProcessor;
};

// Translated PTX uses these too.
extern "C" {
[[gnu::used]] inline dim3 blockIdx, blockDim, threadIdx;
[[gnu::used]] inline bool translated_kernel_ran;
}

namespace stand_in {

inline long setting(const char* name, long fallback) {
    const char* text = std::getenv(name);
    return text == nullptr ? fallback : std::stol(text);
}

inline std::map<const char*, std::size_t> allocations;

inline std::size_t free_bytes() {
    std::size_t bytes = setting("CARD_BYTES", 1L << 30);
    for (const auto& [address, size] : allocations) {
        bytes -= size;
    }
    return bytes;
}

inline bool holds(const void* memory, std::size_t bytes) {
    const char* first = static_cast<const char*>(memory);
    const auto after = allocations.upper_bound(first);
    return after != allocations.begin() &&
           first + bytes <= std::prev(after)->first + std::prev(after)->second;
}

inline void protect(int access) {
    for (const auto& [address, size] : allocations) {
        mprotect(const_cast<char*>(address), size, access);
    }
}

inline std::mutex one_call_at_a_time;
inline long calls = 0;

template <class Work> cudaError_t call(Work work) {
    const std::scoped_lock lock(one_call_at_a_time);
    if (++calls >= setting("CARD_FAILS_AT", 1L << 60)) {
        return cudaErrorLaunchFailure;
    }
    protect(PROT_READ | PROT_WRITE);
    const cudaError_t error = work();
    protect(PROT_NONE);
    return error;
}

} // namespace stand_in

inline const char* cudaGetErrorString(cudaError_t error) {
    return error == cudaErrorLaunchFailure ? "the planted failure" : "a bad call";
}

inline cudaError_t cudaDriverGetVersion(int* version) {
    return stand_in::call([&] {
        *version = static_cast<int>(stand_in::setting("CARD_DRIVER", CUDART_VERSION));
        return cudaSuccess;
    });
}

inline cudaError_t cudaGetDeviceCount(int* count) {
    return stand_in::call([&] {
        *count = static_cast<int>(stand_in::setting("CARD_COUNT", 1));
        if (stand_in::setting("CARD_DRIVER", CUDART_VERSION) / 1000 < CUDART_VERSION / 1000) {
            return cudaErrorInsufficientDriver;
        }
        return *count == 0 ? cudaErrorNoDevice : cudaSuccess;
    });
}

inline cudaError_t cudaGetDeviceProperties(cudaDeviceProp* card, int) {
    return stand_in::call([&] {
        *card = {"stand-in card", 1, 128};
        return cudaSuccess;
    });
}

/// A driver of an earlier minor version runs the runtime, but cannot compile its PTX.
inline cudaError_t cudaFuncGetAttributes(cudaFuncAttributes*, const void*) {
    return stand_in::setting("CARD_DRIVER", CUDART_VERSION) < CUDART_VERSION ? cudaErrorInvalidValue
                                                                             : cudaSuccess;
}

inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void*, int,
                                                                 std::size_t) {
    return stand_in::call([&] {
        *blocks = 1;
        return cudaSuccess;
    });
}

inline cudaError_t cudaMemGetInfo(std::size_t* free, std::size_t* total) {
    return stand_in::call([&] {
        *free = *total = stand_in::free_bytes();
        return cudaSuccess;
    });
}

inline cudaError_t cudaMalloc(void** memory, std::size_t bytes) {
    return stand_in::call([&] {
        if (bytes > stand_in::free_bytes()) {
            return cudaErrorMemoryAllocation;
        }
        *memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        // A card does not clear its memory.
        stand_in::allocations[static_cast<char*>(std::memset(*memory, 0xFF, bytes))] = bytes;
        return cudaSuccess;
    });
}

inline cudaError_t cudaFree(void* memory) {
    return stand_in::call([&] {
        const auto allocation = stand_in::allocations.extract(static_cast<char*>(memory));
        if (allocation) {
            munmap(memory, allocation.mapped());
        }
        return allocation || memory == nullptr ? cudaSuccess : cudaErrorInvalidValue;
    });
}

inline cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes,
                                   cudaMemcpyKind kind, int) {
    return stand_in::call([&] {
        if (!stand_in::holds(kind == cudaMemcpyHostToDevice ? to : from, bytes)) {
            return cudaErrorInvalidValue;
        }
        std::memcpy(to, from, bytes);
        return cudaSuccess;
    });
}

inline cudaError_t cudaStreamSynchronize(int) {
    return stand_in::call([] { return cudaSuccess; });
}

inline cudaError_t cudaLaunchKernel(const void* code, dim3 blocks, dim3 block, void** arguments,
                                    std::size_t, int) {
    using backbench::Launch;
    const Launch launch = *static_cast<Launch*>(arguments[0]);
    return stand_in::call([&] {
        if (blocks.x == 0 || !stand_in::holds(launch.stations, sizeof(*launch.stations))) {
            return cudaErrorInvalidValue;
        }
        // The processor's memory is in reach here, and would not be on a card.
        for (const auto [place, member] : launch.seats) {
            const auto& [course, cohort, answers, orders] = launch.stations[place];
            for (const void* table : std::initializer_list<const void*>{
                     cohort.numbers, cohort.trials, cohort.state.data, cohort.last_weights.data,
                     cohort.checkpoints.data(), cohort.errors.data, answers, orders.data,
                     course.training.values, course.training.chosen, course.training.scalings,
                     course.validation.values, course.test.values}) {
                if (table != nullptr && !stand_in::holds(table, 1)) {
                    return cudaErrorInvalidValue;
                }
            }
        }
        if (const char* log = std::getenv("CARD_LOG")) {
            std::ofstream(log, std::ios::app)
                << launch.seats.size() << ' ' << launch.epochs.size() << '\n';
        }
        std::fesetround(stand_in::setting("CARD_ROUNDS_UP", 0) == 0 ? FE_TONEAREST : FE_UPWARD);
        blockDim = block;
        for (blockIdx.x = 0; blockIdx.x < blocks.x; ++blockIdx.x) {
            for (threadIdx.x = 0; threadIdx.x < block.x; ++threadIdx.x) {
                reinterpret_cast<void (*)(Launch)>(const_cast<void*>(code))(launch);
            }
        }
        std::fesetround(FE_TONEAREST);
#ifdef KERNELS_ARE_TRANSLATED
        if (!std::exchange(translated_kernel_ran, false)) {
            return cudaErrorInvalidValue;
        }
#endif
        return cudaSuccess;
    });
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
