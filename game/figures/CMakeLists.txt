file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(sefer_figures STATIC ${sources})
target_link_libraries(sefer_figures PUBLIC sefer_game Qt6::Gui PRIVATE Qt6::Svg)
sefer_precompile(sefer_figures <QPainter>)
