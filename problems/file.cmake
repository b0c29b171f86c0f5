# What file.cpp is built with.

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)

file(GLOB DATA_READERS CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/data/*.cpp")
list(APPEND DATA_READERS "${CMAKE_CURRENT_LIST_DIR}/../harness/support/text.cpp")
set(plugin_options SOURCES ${DATA_READERS} LIBRARIES Boost::headers fmt::fmt)
