#pragma once

#include <QColor>

#include <array>

/// The colours and type of the art direction, for all that is drawn in code. QML gets them through Colours.
namespace sefer::palette {

inline constexpr QColor ink(0x2B, 0x1A, 0x22);
inline constexpr QColor ivory(0xFF, 0xF8, 0xE6);
inline constexpr QColor paper(0xF8, 0xEC, 0xCD);
inline constexpr QColor navy(0x16, 0x27, 0x5A);
inline constexpr QColor gold(0xE6, 0xB6, 0x48);
inline constexpr QColor paleGold(0xFB, 0xE3, 0x9A);
inline constexpr QColor darkGold(0xBF, 0x8A, 0x2A);
inline constexpr QColor red(0xCF, 0x34, 0x33);
inline constexpr QColor crimson(0x8E, 0x24, 0x36);
inline constexpr QColor saffron(0xF2, 0xB4, 0x31);
inline constexpr QColor company(0x2D, 0xB3, 0xAE);
inline constexpr QColor horde(0xE8, 0x58, 0x3C);
inline constexpr QColor healing(0xA8, 0xF0, 0xB0);
inline constexpr QColor empty(0x5A, 0x44, 0x52);
inline constexpr QColor disabled(0x9C, 0xA2, 0xB8);
inline constexpr QColor shade(0x4A, 0x1C, 0x48, 46);
inline constexpr QColor meadow(0xD5, 0xDD, 0xAE);
inline constexpr QColor lightCell(0xEF, 0xEB, 0xCB);
inline constexpr QColor darkCell(0xE5, 0xE5, 0xBF);
inline constexpr QColor boardEdge(0xB4, 0xBB, 0x88);
inline constexpr QColor groundShadow(0x5C, 0x60, 0x40, 46);
inline constexpr QColor pivot(0xE0, 0x14, 0x8C);

/// In tactics, by a unit's owner: the neutrals, and then the players.
inline constexpr std::array owners{QColor(0x9A, 0x94, 0x90),
                                   company,
                                   horde,
                                   QColor(0x3A, 0x6C, 0xD0),
                                   saffron,
                                   QColor(0x9C, 0x4A, 0x98),
                                   QColor(0x4C, 0xA8, 0x40),
                                   QColor(0xF0, 0x9C, 0xB8),
                                   QColor(0x96, 0x58, 0x2F)};

/// Of a card that is no champion's; and of a card's number that is better, or worse, than printed.
inline constexpr QColor neutralCard(0x7A, 0x5A, 0x3C);
inline constexpr QColor better(0x7C, 0xF0, 0x6E);
inline constexpr QColor worse(0xFF, 0x8C, 0x7C);

/// Below this share our health bars turn saffron.
inline constexpr double lowHealth = 0.4;

inline constexpr QLatin1String fontFamily("Gentium Book Plus");

} // namespace sefer::palette
