#pragma once

#include "game/content/schemabuilder.h"

// The fields that most kinds of record have.
namespace sefer {

template<class R>
Field idField()
{
    //: A record's or a pack's identifier.
    return FieldOf<R>()("id", &R::id, QT_TRANSLATE_NOOP("Field", "Id")).as(Field::Type::Id).required();
}

template<class R>
Field formerIdsField()
{
    //: The identifiers that a record had before it was renamed.
    return FieldOf<R>()("former_ids", &R::formerIds, QT_TRANSLATE_NOOP("Field", "Former ids"))
        .as(Field::Type::Id)
        .cosmetic();
}

template<class R>
Field nameField()
{
    return FieldOf<R>()("name", &R::name, QT_TRANSLATE_NOOP("Field", "Name")).as(Field::Type::Prose);
}

template<class R>
Field descriptionField()
{
    return FieldOf<R>()("description", &R::description, QT_TRANSLATE_NOOP("Field", "Description"))
        .as(Field::Type::Prose);
}

} // namespace sefer
