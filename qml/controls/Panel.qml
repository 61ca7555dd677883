import Sefer.Play

Ornament {
    density: Theme.densityOf(parent)
    fill: Theme.paper
}
