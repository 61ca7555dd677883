#include "app/play/theatre.h"
#include "app/render/battlefield.h"
#include "game/balance/survey.h"
#include "tests/bench/bench.h"
#include "tests/support/packs.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickImageProvider>
#include <QQuickWindow>
#include <QTest>

namespace sefer::bench {
namespace {

constexpr QRectF board(60, 200, 1160, 480);
constexpr double figureSize = 0.08;

// A picture's id is its place in the list.
class Pictures : public QQuickImageProvider {
public:
    Pictures()
        : QQuickImageProvider(Image)
    {
    }

    QImage requestImage(const QString &id, QSize *, const QSize &) override
    {
        const Picture &picture = *list.at(id.toInt());
        QImage image((picture.bounds.size() / 4).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setWindow(picture.bounds.toAlignedRect());
        picture.paint(painter);
        return image;
    }

    QList<const Picture *> list;
};

// The same figures, posed by the same code, as an Item each with an Image for each part. Moved from C++, which is
// faster than bindings, and without the rings, bars, shots and effects that the battlefield also draws.
class ItemScene {
public:
    ItemScene(const Playback &playback, QQuickItem &root)
        : m_playback(playback)
        , m_board(board, playback.battle()->setup().columns, playback.battle()->setup().rows)
    {
        auto *pictures = new Pictures;
        m_engine.addImageProvider("part", pictures);
        QQmlComponent image(&m_engine);
        image.setData("import QtQuick\nImage { transformOrigin: Item.TopLeft }", {});
        for (int id = 0; const Casting &casting : playback.cast()) {
            const Puppet &puppet = m_puppets.try_emplace(casting.look.figure, m_library, casting.look).first->second;
            Figure &figure = m_figures.emplace_back(Actor{.id = id++, .puppet = &puppet}, new QQuickItem(&root));
            figure.item->setScale(figureSize);
            for (const Puppet::Layer &layer : puppet.layers()) {
                if (!pictures->list.contains(layer.picture))
                    pictures->list.append(layer.picture);
                auto *part = qobject_cast<QQuickItem *>(image.createWithInitialProperties(
                    {{"source", QString("image://part/%1").arg(pictures->list.indexOf(layer.picture))}}));
                part->setSize(layer.picture->bounds.size());
                part->setParent(figure.item);
                part->setParentItem(figure.item);
                figure.parts.push_back(part);
            }
        }
    }

    ~ItemScene()
    {
        for (const Figure &figure : m_figures)
            delete figure.item;
    }
    Q_DISABLE_COPY_MOVE(ItemScene)

    void advance(double seconds)
    {
        for (Figure &figure : m_figures) {
            figure.actor.follow(m_playback, seconds);
            const Vec at = m_playback.shownPosition(figure.actor.id);
            figure.item->setPosition(
                m_board.toScreen(QPointF(at.x, at.y) / m_playback.battle()->setup().rules.cellSize));
            figure.item->setZ(-at.y);
            const PerJoint<Placing> joints = figure.actor.puppet->pose(figure.actor.activity(m_playback, false));
            for (size_t i = 0; const Puppet::Layer &layer : figure.actor.puppet->layers()) {
                const Placing placing = joints[layer.joint] * layer.offset;
                figure.parts[i]->setPosition(placing.map(layer.picture->bounds.topLeft()));
                figure.parts[i++]->setRotation(placing.degrees());
            }
        }
    }

private:
    struct Figure {
        Actor actor;
        QQuickItem *item;
        std::vector<QQuickItem *> parts;
    };

    const Playback &m_playback;
    BoardProjection m_board;
    QQmlEngine m_engine;
    ArtLibrary m_library;
    std::map<QString, Puppet> m_puppets;
    std::vector<Figure> m_figures;
};

// Milliseconds from the start of a frame's work until the scene graph has it all. The rules' ticks and the drawing
// itself are left out.
double updateCost(bool asItems)
{
    constexpr int frames = 30;
    constexpr double frameSeconds = 1.0 / 60;
    Theatre theatre;
    theatre.muster(testing::builtInPack(), {.company = {{"janissary", 1, 600}, {"archer", 1, 400}},
                                            .horde = {{"itbarak", 1, 600}, {"cin", 1, 400}}});
    Playback &playback = *theatre.playback();
    playback.skipTo(ticksPerSecond, QDeadlineTimer::Forever);

    QQuickWindow window;
    window.resize(1280, 720);
    Battlefield field(window.contentItem());
    std::optional<ItemScene> items;
    if (asItems) {
        items.emplace(playback, *window.contentItem());
    } else {
        field.setSize(window.size());
        field.setProperty("board", board);
        field.setPlayback(&playback);
    }
    // On the render thread, while this one waits.
    QElapsedTimer syncClock;
    qint64 synchronising = 0;
    QObject::connect(&window, &QQuickWindow::beforeSynchronizing, [&] { syncClock.start(); });
    QObject::connect(&window, &QQuickWindow::afterSynchronizing, [&] { synchronising = syncClock.nsecsElapsed(); });
    QElapsedTimer clock;
    qint64 preparing = 0;
    clock.start();
    QObject::connect(&window, &QQuickWindow::afterAnimating, [&] { preparing = clock.nsecsElapsed(); });
    window.show();
    std::vector<double> costs;
    for (int frame = 0; frame < frames && QTest::qWaitForWindowExposed(&window); ++frame) {
        QTest::qWait(250); // for the last frame to be drawn
        playback.blockSignals(true);
        playback.play(frameSeconds);
        playback.blockSignals(false);
        clock.start();
        items ? items->advance(frameSeconds) : emit playback.advanced(frameSeconds);
        QEvent now(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&window, &now);
        costs.push_back(double(preparing + synchronising) * 1e-6);
    }
    window.hide();
    return medianOf(costs);
}

} // namespace

void scene()
{
    const double items = updateCost(true);
    const double batched = updateCost(false);
    report("updating 2,000 figures made of QML items", items, "ms");
    report("updating the battlefield with them", batched, "ms");
    reportAtLeast("the items against the battlefield", items / batched, "×", 5);
}

} // namespace sefer::bench
