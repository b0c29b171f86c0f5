#pragma once

#include "experiment/node.hpp"
#include "support/files.hpp"

namespace backbench {

/// Reads one YAML document. Scalars stay text, since yaml-cpp's own conversions misread `010`.
/// If a `copy` is named, the text comes from there, but places and paths are still those of `file`.
Node read_yaml(const Path& file, const Path& copy = {});
Node parse_yaml(const std::string& text, const std::string& file_name);

/// Maps and lists of plain values stand on one line.
std::string to_yaml(const Node& node);

/// The value of a command-line flag: a YAML list or map if it opens as one, else plain text.
Node parse_flag_value(const std::string& key, const std::string& text, const std::string& flag);

} // namespace backbench
