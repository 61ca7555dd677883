file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/* pack/*)
add_library(sefer_resources STATIC)
target_link_libraries(sefer_resources PRIVATE Qt6::Core)
qt_add_resources(sefer_resources content PREFIX / FILES ${files})
