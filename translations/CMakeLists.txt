file(GLOB catalogues CONFIGURE_DEPENDS sefer_*.ts)
add_library(sefer_translations STATIC)
target_link_libraries(sefer_translations PRIVATE Qt6::Core)
qt_add_lrelease(sefer_translations TS_FILES ${catalogues} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(sefer_translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# A translator's own files start from these.
qt_add_resources(sefer_translations sources PREFIX /translations BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${catalogues})
