find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(sefer_testing STATIC support/packs.cpp support/process.cpp support/saves.cpp)
target_link_libraries(sefer_testing PUBLIC sefer_game sefer_resources Qt6::Test)
sefer_precompile(sefer_testing <QTest> <QProcess> <QTemporaryDir> <QJsonDocument>)
file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} data/*)
qt_add_resources(sefer_testing data PREFIX / FILES ${data})

add_custom_target(sefer_tests)
add_dependencies(sefer_tests sefer)

# A Turkish C locale, made here so that the machine need not have one.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
add_custom_command(OUTPUT ${locales}/tr_TR.UTF-8/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
    COMMAND localedef --inputfile tr_TR --charmap UTF-8 ${locales}/tr_TR.UTF-8)
add_custom_target(turkish_locale DEPENDS ${locales}/tr_TR.UTF-8/LC_NUMERIC)
add_dependencies(sefer_tests turkish_locale)

set(runtime ${CMAKE_CURRENT_BINARY_DIR}/runtime)
file(MAKE_DIRECTORY ${runtime})
file(CHMOD ${runtime} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

# No test may reach the user's own keychain, display or language.
set(isolation DBUS_SESSION_BUS_ADDRESS=disabled: DISPLAY= WAYLAND_DISPLAY= LANGUAGE= XDG_CURRENT_DESKTOP= QTEST_DISABLE_STACK_DUMP=1
    XDG_RUNTIME_DIR=${runtime} SEFER_PROGRAM=$<TARGET_FILE:sefer>)

# sefer_test(FILE [LINK libraries] [WITH_APP | ON_DISPLAY] [ALSO_TURKISH])
function(sefer_test file)
    cmake_parse_arguments(PARSE_ARGV 1 test "WITH_APP;ON_DISPLAY;ALSO_TURKISH" "" LINK)
    cmake_path(GET file STEM name)
    add_executable(${name} ${file})
    set(support sefer_testing)
    if(test_WITH_APP OR test_ON_DISPLAY)
        set(support sefer_driving)
    endif()
    target_link_libraries(${name} PRIVATE ${support} ${test_LINK})
    target_precompile_headers(${name} REUSE_FROM ${support})
    add_dependencies(sefer_tests ${name})

    set(command $<TARGET_FILE:${name}>)
    if(test_ON_DISPLAY)
        # The offscreen platform would pick the software renderer, which skips custom geometry.
        list(PREPEND command env QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum "--server-args=-screen 0 2600x1500x24")
    endif()
    add_test(NAME ${name} COMMAND ${command})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${isolation};LC_ALL=C.UTF-8")
    if(test_ON_DISPLAY)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK xvfb)
    endif()
    if(test_ALSO_TURKISH)
        add_test(NAME ${name}_turkish COMMAND ${command})
        set_tests_properties(${name}_turkish PROPERTIES ENVIRONMENT "${isolation};LC_ALL=tr_TR.UTF-8;LOCPATH=${locales}")
    endif()
endfunction()

add_library(sefer_driving STATIC support/designer.cpp support/driver.cpp)
target_link_libraries(sefer_driving PUBLIC sefer_testing sefer_window)
sefer_precompile(sefer_driving <QTest> <QQuickItem> <QQuickView> <QMainWindow> <QTemporaryDir>)

sefer_test(game/storage/tst_saves.cpp ALSO_TURKISH)
sefer_test(game/storage/tst_crashes.cpp)
sefer_test(game/content/tst_pack.cpp ALSO_TURKISH)
sefer_test(game/battle/tst_setup.cpp ALSO_TURKISH)
sefer_test(game/battle/tst_battle.cpp)
sefer_test(game/battle/tst_physics.cpp LINK box2d::box2d)
sefer_test(game/battle/tst_battleproperties.cpp ALSO_TURKISH)
sefer_test(game/campaign/tst_camp.cpp ALSO_TURKISH)
sefer_test(game/campaign/tst_progress.cpp ALSO_TURKISH)
sefer_test(game/campaign/tst_builtinpack.cpp)
sefer_test(game/balance/tst_lab.cpp)
sefer_test(game/figures/tst_figures.cpp WITH_APP)
sefer_test(editor/tst_edits.cpp WITH_APP ALSO_TURKISH)
sefer_test(editor/tst_saving.cpp WITH_APP)
sefer_test(app/tst_cli.cpp ALSO_TURKISH)
sefer_test(app/tst_keychain.cpp WITH_APP)
sefer_test(ui/tst_play.cpp ON_DISPLAY)
sefer_test(ui/tst_profiles.cpp ON_DISPLAY)
sefer_test(ui/tst_editor.cpp ON_DISPLAY)

add_executable(sefer_bench bench/main.cpp bench/battle.cpp bench/editor.cpp bench/plainloop.cpp)
target_link_libraries(sefer_bench PRIVATE sefer_driving box2d::box2d)
target_precompile_headers(sefer_bench REUSE_FROM sefer_driving)
