"""A game's level files: reading one, and listing all that is wrong with it. `level_writer` writes them."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from smithereens.core.complaints import in_plain_words, split_complaint
from smithereens.core.content import parse_toml, read_text
from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.core.problems import Problem, Problems, ProblemsFound

File = TypeVar("File", bound=Struct)
Built = TypeVar("Built")

_LEVELS_CACHED = 64


class LevelFormat(Generic[File, Built]):
    """The reader of one game's level files.

    `schema` is a file's public shape, with its limits. `build` makes from it what the rules use.

    `build` adds whatever is wrong to the `Problems` that it is handed. The built-in levels are the files
    `<id>.toml` in `folder`, for each id in `built_in`.
    """

    def __init__(
        self,
        game: str,
        schema: type[File],
        build: Callable[[File, Problems], Built],
        folder: Path | None = None,
        built_in: Sequence[str] = (),
    ) -> None:
        self.game = game
        self.schema = schema
        self._build = build
        self._folder = folder
        self._built_in = built_in
        self.read: Callable[[Level], Built] = lru_cache(_LEVELS_CACHED)(self._read)
        """Gives a level as the rules use it, which callers share. Raises BadInput if it cannot be played."""

    def built_in_text(self, level_id: str) -> str | None:
        if self._folder is None or level_id not in self._built_in:
            return None
        return _cached_text(self._folder / f"{level_id}.toml")

    def problems(self, level: Level) -> Sequence[Problem]:
        """Everything that keeps a level from being played."""
        try:
            self.read(level)
        except ProblemsFound as error:
            return error.problems
        return []

    def unfinished(self, source: str, tables: Mapping[str, Any], text: str = "") -> File:
        """A level that is being made. It has the schema's shape, though a list or a name may be empty.

        Raises ProblemsFound for tables of any other shape.
        """
        file = _converted(tables, self._unfinished_schema, Problems(source, text, tables))
        return self.schema(**asdict(file))

    def problems_of(self, tables: Mapping[str, Any]) -> Sequence[Problem]:
        """Everything that keeps a level which has no text yet from being played."""
        try:
            self._from_tables(tables, Problems("level", "", tables))
        except ProblemsFound as error:
            return error.problems
        return []

    @cached_property
    def _unfinished_schema(self) -> type[Struct]:
        fields = [
            (field.name, _may_be_empty(field.type))
            for field in msgspec.structs.fields(self.schema)
            if field.required
        ]
        return msgspec.defstruct("Unfinished", fields, bases=(self.schema,))

    def _read(self, level: Level) -> Built:
        text = self.built_in_text(level.id) if level.text is None else level.text
        if text is None:
            raise BadInput(f"unknown level {level.id[:60]!r}; `smithereens list {self.game}` names them")
        tables = parse_toml(text, level.id)
        return self._from_tables(tables, Problems(level.id, text, tables))

    def _from_tables(self, tables: Mapping[str, Any], problems: Problems) -> Built:
        built = self._build(_converted(tables, self.schema, problems), problems)
        problems.raise_if_any()
        return built


def _converted(tables: Mapping[str, Any], schema: type[File], problems: Problems) -> File:
    try:
        return msgspec.convert(tables, schema)
    except msgspec.ValidationError as error:
        _add_schema_problems(tables, schema, problems)
        problems.raise_if_any()
        raise ProblemsFound(problems.source, [Problem(in_plain_words(*split_complaint(error)))]) from error


def _may_be_empty(kind: Any) -> Any:
    if get_origin(kind) is Annotated:
        plain, limits = get_args(kind)
        if limits.min_length:
            return Annotated[plain, Meta(max_length=limits.max_length)]
    return kind


_cached_text = cache(read_text)


def _add_schema_problems(tables: Mapping[str, Any], schema: type[Struct], problems: Problems) -> None:
    """The decoder stops at its first complaint, so each key is put to it alone."""
    fields = {field.encode_name: field for field in msgspec.structs.fields(schema)}
    for key, value in tables.items():
        if key in fields:
            _add_value_problems(key, value, fields[key].type, problems)
        else:
            problems.add(f"unknown key `{key[:60]}`", key=key)
    for key, field in fields.items():
        if field.required and key not in tables:
            problems.add(f"missing key `{key}`")


def _add_value_problems(key: str, value: Any, kind: Any, problems: Problems) -> None:
    """In a list, each faulty entry is set aside so that the decoder goes on to the next."""
    set_aside = 0
    while True:
        try:
            msgspec.convert(value, kind)
            return
        except msgspec.ValidationError as error:
            complaint, path = split_complaint(error)
        entry = re.match(r"\[(\d+)\]", path)
        if entry is None:
            if not set_aside:
                problems.add(in_plain_words(complaint, key + path), key=key)
            return
        position = int(entry[1])
        index = position + set_aside
        problems.add(in_plain_words(complaint, f"{key}[{index}]{path[entry.end() :]}"), key=key, index=index)
        value = value[:position] + value[position + 1 :]
        set_aside += 1
