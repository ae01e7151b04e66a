"""Plain data as bytes. Saving, cloning and hashing are all the one encoding."""

from hashlib import blake2b
from typing import TypeVar

from msgspec import msgpack

T = TypeVar("T")

encode = msgpack.Encoder().encode


def decode(packed: bytes, kind: type[T]) -> T:
    return msgpack.decode(packed, type=kind)


def clone(value: T) -> T:
    return decode(encode(value), type(value))


def digest(value: object) -> str:
    """A hash of every field.

    It is taken from a clone, because an int left in a float field encodes differently once it has
    been through a save, and would look like a desync.
    """
    return blake2b(encode(clone(value)), digest_size=8).hexdigest()
