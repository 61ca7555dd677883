file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(theme/Theme.qml input/Hand.qml controls/Tips.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
# The folders only sort the files: all are one module, and see each other without imports.
foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()

qt_add_library(sefer_ui STATIC)
# Bindings hold no hot code, and compiling them to C++ would double the build's time.
set_target_properties(sefer_ui PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(sefer_ui
    URI Sefer.Ui
    VERSION 1.0
    RESOURCE_PREFIX /imports
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/Sefer/Ui
    QML_FILES ${files})
sefer_precompile(sefer_ui <QQmlEngine>)
target_link_libraries(sefer_ui PRIVATE sefer_app)

# All that a program needs to show the window.
add_library(sefer_window INTERFACE)
target_link_libraries(sefer_window INTERFACE sefer_app sefer_appplugin sefer_uiplugin)
