#pragma once

#include "support/files.hpp"

#include <memory>
#include <span>
#include <string>

struct evp_md_ctx_st;

namespace backbench {

/// SHA-256 in hexadecimal, as `sha256sum` prints it.
std::string digest_of(std::span<const std::byte> bytes);
std::string digest_of_text(std::string_view text);
std::string digest_of_file(const Path& path);

/// The same, of bytes that come in pieces.
class Sha256 {
public:
    Sha256();
    void add(std::string_view bytes);
    std::string finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

} // namespace backbench
