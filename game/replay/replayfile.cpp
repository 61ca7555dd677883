#include "game/replay/replayfile.h"

#include "game/campaign/profileschemas.h"
#include "game/content/excerpt.h"
#include "game/content/jsonfile.h"
#include "game/content/livepack.h"
#include "game/replay/namedrecords.h"

namespace sefer {

template<>
const Schema &schemaOf<Squad>()
{
    const FieldOf<Squad> field;
    static const Schema schema{field("unit", &Squad::unit).required(), field("rank", &Squad::rank).within(limits::rank),
                               field("count", &Squad::count).within({1, maxMustered})};
    return schema;
}

template<>
const Schema &schemaOf<Engagement>()
{
    const FieldOf<Engagement> field;
    static const Schema schema{
        field("level", &Engagement::level),
        field("endless_level", &Engagement::endlessLevel).within({0, lastEndlessLevel}),
        field("pawns", &Engagement::pawns),
        field("perks", &Engagement::perks).atMost(maxPerks),
        field("company", &Engagement::company),
        field("horde", &Engagement::horde),
        field("seed", &Engagement::seed),
    };
    return schema;
}

template<>
const Schema &schemaOf<Ending>()
{
    const FieldOf<Ending> field;
    static const Schema schema{field("won", &Ending::won), field("ticks", &Ending::ticks).within({1, 1e6}),
                               field("hash", &Ending::hash)};
    return schema;
}

namespace {

const StoredFormat format{.name = "sefer replay", .maxBytes = 16 << 20};

Excerpt excerptFor(const Pack &pack, const Engagement &engagement)
{
    Excerpt excerpt(pack);
    forEachNamedRecord(engagement, [&](Kind kind, const QString &id) { excerpt.add(kind, {id}); });
    return excerpt;
}

Result<Replay> replayIn(const QJsonObject &json)
{
    Result<Pack> pack = packOfExcerpt(json["pack"].toObject());
    if (!pack)
        return failure("pack: " + pack.error());
    for (const auto &[key, schema] :
         {std::pair("battle", &schemaOf<Engagement>()), std::pair("result", &schemaOf<Ending>())}) {
        if (const Result<> whole = checkWhole(*schema, json[key], key); !whole)
            return failure(whole.error());
    }
    Replay replay{std::move(*pack), fromJson<Engagement>(json["battle"].toObject()),
                  fromJson<Ending>(json["result"].toObject()), true};
    if (const Result<> sound = checkEngagement(replay.pack, replay.engagement); !sound)
        return failure("battle: " + sound.error());
    return replay;
}

} // namespace

Result<> writeReplay(const QString &path, const Replay &replay)
{
    return format.write(path, {{"battle", toJson(replay.engagement)},
                               {"result", toJson(replay.ending)},
                               {"pack", excerptFor(replay.pack, replay.engagement).json()}});
}

Result<Replay> readReplay(const QString &path)
{
    return format.read(path, ReplayText::tr("The file is not a Sefer replay.")).and_then(replayIn);
}

} // namespace sefer
