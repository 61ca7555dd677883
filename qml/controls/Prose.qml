import QtQuick

// Wrapped text. The typeface leaves more room between lines than a panel has.
Words {
    lineHeight: size * 1.3
    lineHeightMode: Text.FixedHeight
    wrapMode: Text.Wrap
}
