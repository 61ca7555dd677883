import QtQuick

// A whole number to type, or to step down and up; in strides once it is large.
Row {
    id: root

    required property string name
    required property int value
    property int fieldWidth: 66

    signal wanted(int value)

    function strideAt(number: int): int {
        return number < 20 ? 1 : number < 100 ? 10 : number < 300 ? 50 : 100;
    }

    spacing: 2

    Chip {
        objectName: "less"
        height: 40
        autoRepeat: true
        glyph: "minus"
        //: The minus button, for screen readers: %1 is the field's name, such as "Rank".
        Accessible.name: qsTr("%1: less").arg(root.name)
        onClicked: root.wanted(root.value - root.strideAt(root.value - 1))
    }
    Entry {
        objectName: "number"
        width: root.fieldWidth
        height: 40
        field.horizontalAlignment: TextInput.AlignHCenter
        field.validator: RegularExpressionValidator {
            regularExpression: /[0-9]{0,4}/
        }
        name: root.name
        text: root.value
        onFinished: {
            if (text !== "" && Number(text) !== root.value)
                root.wanted(Number(text));
            text = Qt.binding(() => root.value);
        }
    }
    Chip {
        objectName: "more"
        height: 40
        autoRepeat: true
        glyph: "plus"
        //: The plus button, for screen readers: %1 is the field's name, such as "Rank".
        Accessible.name: qsTr("%1: more").arg(root.name)
        onClicked: root.wanted(root.value + root.strideAt(root.value))
    }
}
