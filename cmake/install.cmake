# The installed tree. Its files name each other by relative paths, so it can move.

# Nothing goes there, but GNUInstallDirs warns if it must guess without a compiler.
set(CMAKE_INSTALL_LIBDIR lib)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(include_dir "${CMAKE_INSTALL_INCLUDEDIR}/offmath")
set(data_dir "${CMAKE_INSTALL_DATADIR}/offmath")
set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/offmath")
set(staged "${PROJECT_BINARY_DIR}/staged")
file(RELATIVE_PATH data_to_include
  "${CMAKE_INSTALL_FULL_DATADIR}/offmath" "${CMAKE_INSTALL_FULL_INCLUDEDIR}/offmath")

# The overlays include "../headers/...", so the three folders stay side by side.
install(DIRECTORY headers openmp_wrappers cuda_wrappers DESTINATION "${include_dir}")

# With these, <offmath/offmath.h> needs no flag in a prefix that the compiler searches.
foreach(header IN ITEMS offmath.h offmath.hpp special.h special.hpp version.h)
  file(CONFIGURE OUTPUT "${staged}/${header}" CONTENT "#include \"headers/offmath/${header}\"\n")
  install(FILES "${staged}/${header}" DESTINATION "${include_dir}")
endforeach()

file(READ offmath.cfg config)
string(REGEX REPLACE "<CFGDIR>([^ \n]*)" "\"<CFGDIR>/${data_to_include}\\1\"" config "${config}")
file(WRITE "${staged}/offmath.cfg" "${config}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS offmath.cfg)
install(FILES "${staged}/offmath.cfg" DESTINATION "${data_dir}")

configure_package_config_file(cmake/offmathConfig.cmake.in "${staged}/offmathConfig.cmake"
  INSTALL_DESTINATION "${package_dir}" PATH_VARS include_dir data_dir)
write_basic_package_version_file("${staged}/offmathConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${staged}/offmathConfig.cmake" "${staged}/offmathConfigVersion.cmake" cmake/targets.cmake
  DESTINATION "${package_dir}")

string(REPLACE " " "\\ " data_to_include_escaped "${data_to_include}")
foreach(module IN ITEMS offmath offmath-portable)
  configure_file(cmake/${module}.pc.in "${staged}/${module}.pc" @ONLY)
  install(FILES "${staged}/${module}.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")
endforeach()

install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/offmath")
