import Sefer.Play

FigureView {
    density: Theme.densityOf(parent)
}
