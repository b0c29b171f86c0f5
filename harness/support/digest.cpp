#include "support/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <array>
#include <memory>
#include <vector>

namespace backbench {
namespace {

void check_openssl(int status) {
    if (status != 1) {
        throw std::runtime_error("OpenSSL could not compute a SHA-256 digest");
    }
}

} // namespace

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    check_openssl(EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr));
}

void Sha256::add(std::string_view bytes) {
    check_openssl(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()));
}

std::string Sha256::finish() {
    std::array<unsigned char, 32> digest{};
    check_openssl(EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr));
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string digest_of_text(std::string_view text) {
    Sha256 hash;
    hash.add(text);
    return hash.finish();
}

std::string digest_of(std::span<const std::byte> bytes) {
    return digest_of_text({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

std::string digest_of_file(const Path& path) {
    std::ifstream stream = open_input(path);
    std::vector<char> chunk(1U << 16U);
    Sha256 hash;
    while (stream.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
        hash.add({chunk.data(), static_cast<std::size_t>(stream.gcount())});
    }
    return hash.finish();
}

} // namespace backbench
