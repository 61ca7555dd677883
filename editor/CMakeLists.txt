file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(sefer_editor STATIC ${sources})
sefer_precompile(sefer_editor <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QLabel> <QMainWindow> <QMessageBox>
    <QMouseEvent> <QPainter> <QScrollArea> <QTemporaryDir> <QTreeView> <QUndoStack>)
target_link_libraries(sefer_editor PUBLIC sefer_figures sefer_resources Qt6::Concurrent Qt6::Widgets PRIVATE Qt6::Svg)
# GCC 16 takes a question's list of answers, within a condition, for a dangling pointer.
set_source_files_properties(window/workspace.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-pointer>)
