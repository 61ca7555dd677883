import Sefer.Play

Ornament {
    density: Theme.scale
    fill: Theme.paper
}
