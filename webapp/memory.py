"""Keep a threaded server's memory near what it uses."""

import ctypes
import platform

_M_ARENA_MAX = -8


def use_one_heap() -> None:
    """glibc gives each thread a heap, and each would keep the space of the largest level it met."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
