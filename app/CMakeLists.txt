file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h cards/* cli/* debug/* input/* online/* platform/* play/* sound/* tactics/* turns/* render/*.cpp render/*.h)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
qt_add_library(sefer_app STATIC ${sources})
qt_add_qml_module(sefer_app
    URI Sefer.Play
    VERSION 1.0
    RESOURCE_PREFIX /imports
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Sefer/Play
    DEPENDENCIES QtQuick)
qt_add_shaders(sefer_app shaders PREFIX / BATCHABLE FILES render/sprite.vert render/sprite.frag)
sefer_precompile(sefer_app <QPainter> <QQuickItem> <QFutureWatcher> <QMainWindow>)
# The generated type registration includes headers by their bare names.
target_include_directories(sefer_app PRIVATE . cards input online play render tactics turns)
target_link_libraries(sefer_app
    PUBLIC sefer_editor sefer_resources sefer_translations Qt6::Quick Qt6::Widgets
    PRIVATE Qt6::Concurrent Qt6::Multimedia qt6keychain SDL2::SDL2)

qt_add_executable(sefer main.cpp)
target_compile_definitions(sefer PRIVATE SEFER_VERSION="${PROJECT_VERSION}")
target_link_libraries(sefer PRIVATE sefer_window)
set_target_properties(sefer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# So that the package runs on a Debian whose own C++ library is older than the compiler's.
target_link_options(sefer PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
