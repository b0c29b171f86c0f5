# Puts beside the program what it reads at run time, and what a plugin's author needs. An
# installation is the same folder, lib/backbench, and a link in bin, so it can be moved.

include(CMakePackageConfigHelpers)
set(home lib/backbench)
set(manual share/doc/backbench)

function(ship source place)
  configure_file("${source}" "${PROJECT_BINARY_DIR}/${place}" COPYONLY)
  cmake_path(GET place PARENT_PATH folder)
  install(FILES "${PROJECT_BINARY_DIR}/${place}" DESTINATION "${home}/${folder}")
endfunction()

foreach(script BackbenchModules.cmake BackbenchDigest.cmake SourceDigest.cmake BackbenchCuda.cmake
               CudaBuild.cmake PreprocessorFlags.cmake module-symbols.map)
  ship(cmake/${script} cmake/${script})
endforeach()
foreach(template algorithm.cpp plain_algorithm.cpp problem.cpp CMakeLists.txt.in)
  ship(harness/templates/${template} templates/${template})
endforeach()
foreach(suite classic defaults timing)
  ship(suites/${suite}.yaml suites/${suite}.yaml)
endforeach()
ship(harness/debugger/printers.py printers.py)

file(CREATE_LINK "${PROJECT_SOURCE_DIR}/paper" "${PROJECT_BINARY_DIR}/papers" SYMBOLIC)
install(DIRECTORY paper/ DESTINATION ${home}/papers)
install(DIRECTORY results DESTINATION ${home} FILES_MATCHING PATTERN trials.sha256
        REGEX "/(earlier|figures|tables)$" EXCLUDE)

set(package_include_dirs "${BACKBENCH_INCLUDE_DIRS}")
configure_file(cmake/BackbenchConfig.cmake.in BackbenchConfig.cmake @ONLY)
set(package_include_dirs "\${CMAKE_CURRENT_LIST_DIR}/include")
configure_file(cmake/BackbenchConfig.cmake.in to-install/BackbenchConfig.cmake @ONLY)
write_basic_package_version_file(BackbenchConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/to-install/BackbenchConfig.cmake"
              "${PROJECT_BINARY_DIR}/BackbenchConfigVersion.cmake" DESTINATION ${home})

# The libraries that the program uses go with it, but for those that every Linux system has. Unlike
# RUNPATH, RPATH also serves the libraries' own needs, and comes before a cluster's LD_LIBRARY_PATH.
# It is the same in the build, where CMake would otherwise pad it with the working folder.
set_target_properties(backbench PROPERTIES INSTALL_RPATH "$ORIGIN/libraries"
                      INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
target_link_options(backbench PRIVATE LINKER:--disable-new-dtags)
install(TARGETS backbench RUNTIME_DEPENDENCY_SET libraries DESTINATION ${home})
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION ${home}/libraries
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|pthread|rt)\\.so"
        POST_EXCLUDE_REGEXES "^(/usr)?/lib.*/lib(gcc_s|stdc\\+\\+)\\.so")
install(DIRECTORY "${BACKBENCH_MODULE_FOLDER}" DESTINATION ${home})
install(DIRECTORY harness/include/backbench harness/contract harness/network harness/numbers
                  harness/engine harness/gpu DESTINATION ${home}/include FILES_MATCHING PATTERN *.hpp)
install(FILES harness/experiment/training.hpp DESTINATION ${home}/include/experiment)

file(CREATE_LINK ../${home}/backbench "${PROJECT_BINARY_DIR}/to-install/backbench" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/to-install/backbench" DESTINATION bin)

install(FILES README.md CHANGELOG.md CITATION.cff DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})

# Where the libraries are Debian's, their notices go with them.
find_package(Boost CONFIG REQUIRED)
if(Boost_DIR MATCHES "^/usr/lib/" AND EXISTS /usr/share/common-licenses)
  foreach(package libbenchmark-dev libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev
                  libfmt-dev libssl-dev libtbb-dev libyaml-cpp-dev nlohmann-json3-dev)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES "${notice}" DESTINATION ${manual}/licences RENAME ${package} OPTIONAL)
  endforeach()
  install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${manual}/licences)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME "backbench-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
include(CPack)
