# A user's project, which builds the example with each of the installed libraries.
cmake_minimum_required(VERSION 3.19)
project(user C)

foreach(unsuitable 0.9 1.999 2 0.1...<1.0.0)
  find_package(k12 ${unsuitable} QUIET)
  if(k12_FOUND)
    message(FATAL_ERROR "version ${k12_VERSION} was taken for ${unsuitable}")
  endif()
endforeach()
find_package(k12 REQUIRED)
find_package(k12 1.0 REQUIRED)
find_package(k12 0.1...<2 REQUIRED)
find_package(Threads REQUIRED)

foreach(library k12 k12_static)
  add_executable(with_${library} ../../../../examples/hash_file.c)
  target_link_libraries(with_${library} PRIVATE k12::${library} Threads::Threads)
endforeach()
