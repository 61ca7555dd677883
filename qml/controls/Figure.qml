import Sefer.Play

FigureView {
    density: Theme.scale
}
