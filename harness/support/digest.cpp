#include "support/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <array>
#include <memory>
#include <vector>

namespace backbench {
namespace {

class Sha256 {
public:
    Sha256() { check(EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr)); }

    void add(const void* bytes, std::size_t count) {
        check(EVP_DigestUpdate(context_.get(), bytes, count));
    }

    std::string finish() {
        std::array<unsigned char, 32> digest{};
        check(EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr));
        return fmt::format("{:02x}", fmt::join(digest, ""));
    }

private:
    static void check(int status) {
        if (status != 1) {
            throw std::runtime_error("OpenSSL could not compute a SHA-256 digest");
        }
    }

    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context_{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

} // namespace

std::string digest_of(std::span<const std::byte> bytes) {
    Sha256 hash;
    hash.add(bytes.data(), bytes.size());
    return hash.finish();
}

std::string digest_of_file(const Path& path) {
    std::ifstream stream = open_input(path);
    std::vector<char> chunk(1U << 16U);
    Sha256 hash;
    while (stream.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
        hash.add(chunk.data(), static_cast<std::size_t>(stream.gcount()));
    }
    return hash.finish();
}

} // namespace backbench
