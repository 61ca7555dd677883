#include "app/render/spritenode.h"

#include <QQuickWindow>
#include <QSGMaterial>
#include <QSGTexture>

#include <cstring>
#include <span>

namespace sefer {
namespace {

class SpriteMaterial : public QSGMaterial {
public:
    // The full matrix keeps the renderer from copying the vertices to merge them with others.
    SpriteMaterial() { setFlag(Blending | RequiresFullMatrix); }

    QSGMaterialType *type() const override
    {
        static QSGMaterialType type;
        return &type;
    }
    QSGMaterialShader *createShader(QSGRendererInterface::RenderMode) const override;

    std::unique_ptr<QSGTexture> atlas;
};

class SpriteShader : public QSGMaterialShader {
public:
    SpriteShader()
    {
        setShaderFileName(VertexStage, ":/render/sprite.vert.qsb");
        setShaderFileName(FragmentStage, ":/render/sprite.frag.qsb");
    }

    bool updateUniformData(RenderState &state, QSGMaterial *material, QSGMaterial *) override
    {
        constexpr size_t matrixBytes = 16 * sizeof(float);
        const QSize atlas = static_cast<SpriteMaterial *>(material)->atlas->textureSize();
        const std::array rest{1 / float(atlas.width()), 1 / float(atlas.height()), state.opacity()};
        std::memcpy(state.uniformData()->data(), state.combinedMatrix().constData(), matrixBytes);
        std::memcpy(state.uniformData()->data() + matrixBytes, rest.data(), sizeof rest);
        return true;
    }

    void updateSampledImage(RenderState &state, int, QSGTexture **texture, QSGMaterial *material,
                            QSGMaterial *) override
    {
        *texture = static_cast<SpriteMaterial *>(material)->atlas.get();
        (*texture)->commitTextureOperations(state.rhi(), state.resourceUpdateBatch());
    }
};

QSGMaterialShader *SpriteMaterial::createShader(QSGRendererInterface::RenderMode) const
{
    return new SpriteShader;
}

const QSGGeometry::AttributeSet &vertexLayout()
{
    using Attribute = QSGGeometry::Attribute;
    static const std::array attributes{
        Attribute::createWithAttributeType(0, 2, QSGGeometry::FloatType, QSGGeometry::PositionAttribute),
        Attribute::createWithAttributeType(1, 2, QSGGeometry::FloatType, QSGGeometry::TexCoordAttribute),
        Attribute::createWithAttributeType(2, 4, QSGGeometry::UnsignedByteType, QSGGeometry::ColorAttribute)};
    static const QSGGeometry::AttributeSet layout{attributes.size(), sizeof(SpriteBatch::Vertex), attributes.data()};
    return layout;
}

} // namespace

SpriteNode::SpriteNode()
{
    setGeometry(new QSGGeometry(vertexLayout(), 0, 0, QSGGeometry::UnsignedIntType));
    geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
    setMaterial(new SpriteMaterial);
    setFlags(OwnsGeometry | OwnsMaterial);
}

QSGNode *SpriteNode::showing(const SpriteBatch &batch, QSGNode *old, QQuickWindow &window)
{
    if (batch.vertices().empty()) {
        delete old;
        return nullptr;
    }
    auto *node = old ? static_cast<SpriteNode *>(old) : new SpriteNode;
    node->sync(window, batch);
    return node;
}

void SpriteNode::sync(QQuickWindow &window, const SpriteBatch &batch)
{
    const QImage &image = batch.atlasImage();
    if (std::exchange(m_atlasVersion, image.cacheKey()) != image.cacheKey()) {
        auto &atlas = static_cast<SpriteMaterial *>(material())->atlas;
        atlas.reset(window.createTextureFromImage(image));
        atlas->setFiltering(QSGTexture::Linear);
        markDirty(DirtyMaterial);
    }

    // Room comes in steps, filled out with empty quads, so that the indices are seldom written.
    constexpr size_t step = 1024;
    const std::span vertices = batch.vertices();
    const size_t room = (vertices.size() / step + 1) * step;
    if (const auto had = size_t(geometry()->vertexCount()); had < room || had > room + step) {
        constexpr std::array<quint32, 6> corners{0, 1, 2, 2, 1, 3};
        geometry()->allocate(int(room), int(room / 4 * corners.size()));
        quint32 *index = geometry()->indexDataAsUInt();
        for (quint32 first = 0; first < room; first += 4)
            index = std::ranges::transform(corners, index, [first](quint32 corner) { return first + corner; }).out;
    }
    const std::span all(static_cast<SpriteBatch::Vertex *>(geometry()->vertexData()), geometry()->vertexCount());
    std::fill(std::ranges::copy(vertices, all.begin()).out, all.end(), SpriteBatch::Vertex());
    markDirty(DirtyGeometry);
}

} // namespace sefer
