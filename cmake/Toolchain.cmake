# Flags for every target, and the tools that keep builds quick where they are installed.

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Sefer needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base folder, a second checkout reuses the first one's objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Most of a file's compile time goes on Qt's headers. The linter runs without these, so a missing include is still found.
function(sefer_precompile target)
    target_precompile_headers(${target} PRIVATE
        <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonObject> <QLocale> <QMetaEnum> <QSet> <QTimer> <QUrl>
        <algorithm> <functional> <map> <memory> <expected> <optional> <ranges> <span> ${ARGN})
endfunction()
