# The model. It links no part of Qt Gui, so that nothing in it can draw.
file(GLOB sources CONFIGURE_DEPENDS storage/* grid/* content/* battle/* campaign/* replay/* turns/* boards/* tactics/* cards/* online/* balance/* sheets/*)
add_library(sefer_game STATIC ${sources})
target_include_directories(sefer_game PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sefer_game
    PUBLIC Qt6::Core Qt6::Network
    PRIVATE Qt6::Concurrent Qt6::Sql Qt6::WebSockets OpenSSL::Crypto box2d::box2d EXPAT::EXPAT PkgConfig::Workbooks ${CSV_LIBRARY})
sefer_precompile(sefer_game)
# Fused multiply-adds would make a battle's result depend on the processor.
target_compile_options(sefer_game PRIVATE -ffp-contract=off -fno-math-errno)
# The board games' search counts bits, which nearly every x86 processor since 2008 does in one instruction.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_compile_options(sefer_game PRIVATE -mpopcnt)
endif()

add_subdirectory(figures)
