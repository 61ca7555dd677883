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

    bool updateUniformData(RenderState &state, QSGMaterial *, QSGMaterial *) override
    {
        constexpr size_t matrixBytes = 16 * sizeof(float);
        const float opacity = state.opacity();
        std::memcpy(state.uniformData()->data(), state.combinedMatrix().constData(), matrixBytes);
        std::memcpy(state.uniformData()->data() + matrixBytes, &opacity, sizeof opacity);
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

void SpriteNode::sync(QQuickWindow &window, const SpriteBatch &batch)
{
    const QImage &image = batch.atlasImage();
    if (std::exchange(m_atlasVersion, image.cacheKey()) != image.cacheKey()) {
        auto &atlas = static_cast<SpriteMaterial *>(material())->atlas;
        atlas.reset(window.createTextureFromImage(image));
        atlas->setFiltering(QSGTexture::Linear);
        markDirty(DirtyMaterial);
    }

    const std::vector<SpriteBatch::Vertex> &vertices = batch.vertices();
    constexpr std::array<quint32, 6> corners{0, 1, 2, 2, 1, 3};
    geometry()->allocate(int(vertices.size()), int(vertices.size() / 4 * corners.size()));
    std::ranges::transform(vertices, static_cast<SpriteBatch::Vertex *>(geometry()->vertexData()),
                           [width = float(image.width()), height = float(image.height())](SpriteBatch::Vertex vertex) {
                               vertex.u /= width;
                               vertex.v /= height;
                               return vertex;
                           });
    quint32 *index = geometry()->indexDataAsUInt();
    for (quint32 first = 0; first < vertices.size(); first += 4)
        index = std::ranges::transform(corners, index, [first](quint32 corner) { return first + corner; }).out;
    markDirty(DirtyGeometry);
}

} // namespace sefer
