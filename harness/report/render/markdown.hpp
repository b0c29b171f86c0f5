#pragma once

#include "report/tables/table.hpp"

namespace backbench {

std::string to_markdown(const Table& table);

} // namespace backbench
