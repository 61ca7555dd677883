import QtQuick
import Sefer.Play

CardView {
    height: width * aspect
    density: Theme.densityOf(parent)
}
