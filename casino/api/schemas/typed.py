"""Describes a typed answer or record in the spec, so that it is defined only once."""

import typing
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from marshmallow import Schema, fields
from msgspec import Meta, Struct, structs

from casino.api.call import Encoded
from casino.api.schemas.fields import Body, OneOf, Union
from casino.core.schemas import extend
from casino.storage.paging import PageOf
from games.fields import Options, Shape, choice, declared, many, nested

_PLAIN: dict[type, type[fields.Field[Any]]] = {
    bool: fields.Boolean,
    int: fields.Integer,
    float: fields.Float,
    str: fields.String,
}


@cache
def schema_of(value_type: type[Struct]) -> type[Schema]:
    """Under the type's own name and docstring. A field is optional if it can be left out."""
    hints = get_type_hints(value_type, include_extras=True)
    omits_defaults = value_type.__struct_config__.omit_defaults
    described = {
        each.encode_name: field_of(hints[each.name], optional=omits_defaults and not each.required)
        for each in structs.fields(value_type)
    }
    unregistered = type("Meta", (Shape.Meta,), {"register": False})
    members = {**described, "Meta": unregistered, "__doc__": value_type.__doc__}
    return type(value_type.__name__, (Shape,), members)


@cache  # Two routes that list the same thing share one schema.
def page_of(item: Body, page: type[Struct] = PageOf) -> type[Schema]:
    name, field = (item.name, OneOf(item)) if isinstance(item, Union) else (item.__name__, item)
    return extend(schema_of(page), f"{name}Page", items=many(field))


def answer_schema(returned: Any) -> type[Schema] | None:
    """For a route, from what its handler is declared to return. None if that is no typed value."""
    origin, arguments = get_origin(returned), get_args(returned)
    if origin is Encoded:
        return answer_schema(*arguments)
    if origin and issubclass(origin, PageOf):
        return page_of(schema_of(*arguments), origin)
    return (
        schema_of(returned) if isinstance(returned, type) and issubclass(returned, Struct) else None
    )


def field_of(hint: Any, *, optional: bool = False) -> "fields.Field[Any]":
    about, keywords, options = "", dict[str, Any](), Options(optional=optional)
    while (origin := get_origin(hint)) in (Annotated, typing.Union, UnionType):
        if origin is Annotated:
            hint, *notes = get_args(hint)
            about = about or next((each for each in notes[::-1] if isinstance(each, str)), "")
            for each in notes:
                keywords |= each.extra_json_schema or {} if isinstance(each, Meta) else {}
        else:
            members = get_args(hint)
            options["nullable"] = NoneType in members and not optional  # None is then left out.
            (hint,) = (each for each in members if each is not NoneType)
    if origin is Literal:
        return choice(get_args(hint), about, **options)
    if origin is list:
        return many(field_of(get_args(hint)[0]), about, **options)
    if origin is dict:
        values = None if get_args(hint)[1] is Any else field_of(get_args(hint)[1])
        return fields.Dict(values and fields.String(), values, **declared(about, options))
    if isinstance(hint, TypeVar):  # A page's items, which `page_of` fills in.
        return fields.Raw()
    if issubclass(hint, Struct):
        return nested(schema_of(hint), about, **options)
    field = next(field for kind, field in _PLAIN.items() if issubclass(hint, kind))
    return field(**declared(about, options, **keywords))
