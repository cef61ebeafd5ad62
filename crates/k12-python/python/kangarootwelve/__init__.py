"""KangarooTwelve (KT128, KT256), TurboSHAKE and HopMAC from RFC 9861, with hashlib's interface.

>>> kt128(b"").hexdigest(8)
'1ac2d450fc3b4205'
"""

from ._index import DamagedError
from ._native import (
    Hasher,
    HopMac,
    Index,
    IndexBuilder,
    Reader,
    __version__,
    hash_many,
    hopmac128,
    hopmac256,
    kt128,
    kt256,
    m14,
    turboshake128,
    turboshake256,
)

__all__ = [
    "DamagedError",
    "Hasher",
    "HopMac",
    "Index",
    "IndexBuilder",
    "Reader",
    "__version__",
    "hash_many",
    "hopmac128",
    "hopmac256",
    "kt128",
    "kt256",
    "m14",
    "turboshake128",
    "turboshake256",
]
