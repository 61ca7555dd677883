cmake_minimum_required(VERSION 3.25)
project(Sefer VERSION 0.1.0 DESCRIPTION "An Ottoman auto-battler" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui LinguistTools Multimedia Qml Quick ShaderTools Svg Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(SDL2 2.24 REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_package(tl-expected REQUIRED)

add_subdirectory(game)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(qml)

option(BUILD_TESTING "Configure the tests and the benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()

include(cmake/Packaging.cmake)
