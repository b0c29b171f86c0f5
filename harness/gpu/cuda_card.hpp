#pragma once

#include "gpu/card.hpp"

#include <cuda_runtime.h>

#include <stdexcept>

namespace backbench {

/// The first card that CUDA_VISIBLE_DEVICES shows. Each thread of the program has its own stream.
class CudaCard final : public Card {
public:
    std::string lack(const Kernel& kernel) const override {
        int driver = 0;
        check(cudaDriverGetVersion(&driver), "ask for its driver");
        if (driver == 0) {
            return "no NVIDIA driver is installed";
        }
        int cards = 0;
        const cudaError_t error = cudaGetDeviceCount(&cards);
        if (error == cudaErrorInsufficientDriver) {
            return "the NVIDIA driver serves CUDA " + std::to_string(driver / 1000) +
                   ", and this build needs " + std::to_string(CUDART_VERSION / 1000);
        }
        if (error == cudaErrorNoDevice) {
            return "there is an NVIDIA driver, but no card is visible";
        }
        check(error, "count the cards");
        // This makes the driver compile the kernel, which an older driver or card cannot do.
        cudaFuncAttributes attributes{};
        const cudaError_t loading = cudaFuncGetAttributes(&attributes, kernel.code);
        return loading == cudaSuccess
                   ? ""
                   : "the " + name() +
                         " and its driver cannot load this build: " + cudaGetErrorString(loading);
    }

    std::string name() const override { return properties().name; }

    CardRoom room() const override {
        std::size_t free = 0;
        std::size_t total = 0;
        check(cudaMemGetInfo(&free, &total), "measure the free memory");
        const cudaDeviceProp card = properties();
        return {static_cast<long>(free),
                long{card.multiProcessorCount} * card.maxThreadsPerMultiProcessor};
    }

    long threads_at_once(const Kernel& kernel) const override {
        int blocks = 0;
        check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel.code, block, 0),
              "count the threads");
        return long{blocks} * block * properties().multiProcessorCount;
    }

    void* allocate(std::size_t bytes) const override {
        void* memory = nullptr;
        check(cudaMalloc(&memory, bytes), "allocate memory");
        return memory;
    }

    void release(void* memory) const override { check(cudaFree(memory), "free memory"); }

    void upload(void* to, const void* from, std::size_t bytes) const override {
        finish(cudaMemcpyAsync(to, from, bytes, cudaMemcpyHostToDevice, cudaStreamPerThread),
               "copy to the card");
    }

    void download(void* to, const void* from, std::size_t bytes) const override {
        finish(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToHost, cudaStreamPerThread),
               "copy from the card");
    }

    void launch(const Kernel& kernel, Launch launch) const override {
        const unsigned blocks = (launch.seats.size() + block - 1) / block;
        void* arguments[]{&launch};
        finish(cudaLaunchKernel(kernel.code, dim3(blocks), dim3(block), arguments, 0,
                                cudaStreamPerThread),
               "train on the card");
    }

private:
    /// Small blocks spread a few trials over many multiprocessors.
    static constexpr int block = 64;

    static void check(cudaError_t error, const char* action) {
        if (error != cudaSuccess) {
            throw std::runtime_error(std::string("CUDA failed to ") + action + ": " +
                                     cudaGetErrorString(error));
        }
    }

    static void finish(cudaError_t error, const char* action) {
        check(error, action);
        check(cudaStreamSynchronize(cudaStreamPerThread), action);
    }

    static cudaDeviceProp properties() {
        cudaDeviceProp card{};
        check(cudaGetDeviceProperties(&card, 0), "describe the card");
        return card;
    }
};

} // namespace backbench
