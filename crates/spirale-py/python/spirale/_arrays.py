"""The way to NumPy, which is imported only when an array is asked for."""

from __future__ import annotations

import math
import sys
from typing import TYPE_CHECKING

from . import _core

if TYPE_CHECKING:
    from typing import Any

    from numpy.typing import NDArray

    from ._call import Call
    from ._types import Integers

INT64 = range(-(2**63), 2**63)


def numpy(call: Call) -> Any:
    try:
        import numpy
    except ImportError:
        raise ImportError(
            call.either(
                "arrays need NumPy, which is not installed\n  run: python -m pip install numpy",
                "배열을 쓰려면 NumPy가 필요합니다\n  설치 명령: python -m pip install numpy",
            )
        ) from None
    return numpy


def is_masked(value: object) -> bool:
    """Nothing can be a masked array until ``numpy.ma`` is imported, which takes a while."""
    masked = sys.modules.get("numpy.ma")
    return masked is not None and isinstance(value, masked.MaskedArray)


def without_masked(call: Call, *arrays: Any) -> tuple[Any, list[Any]]:
    """Where any of ``arrays`` is masked, and their values in the other places."""
    np = numpy(call)
    masks = np.broadcast_arrays(*map(np.ma.getmaskarray, arrays))
    mask = np.asarray(np.any(masks, axis=0))
    return mask, [np.broadcast_to(np.ma.getdata(array), mask.shape)[~mask] for array in arrays]


def with_mask(call: Call, values: Integers, mask: Any) -> Integers:
    """The inverse of ``without_masked``, for one array."""
    np = numpy(call)
    whole = np.zeros(mask.shape, "int64")
    whole[~mask] = values
    masked: Integers = np.ma.array(whole, mask=mask.copy())
    return masked


def empty(call: Call, shape: tuple[int, ...], dtype: Any = "int64") -> NDArray[Any]:
    np = numpy(call)
    _core.require_memory(math.prod(shape), np.dtype(dtype).itemsize, call.lang)
    array: NDArray[Any] = np.empty(shape, dtype)
    return array


def flat(call: Call, array: NDArray[Any], dtype: Any = None) -> NDArray[Any]:
    """The items in one aligned row. They are copied only if they are not laid out so."""
    dtype = array.dtype if dtype is None else dtype
    if not (array.flags.c_contiguous and array.flags.aligned and array.dtype == dtype):
        copy = empty(call, array.shape, dtype)
        copy[...] = array
        array = copy
    return array.reshape(-1)


def past_int64(call: Call, number: int) -> ValueError:
    return call.bad_value(
        f"{number} does not fit in an int64 array\n  at and find are exact for one value at a time",
        f"int64 배열에 담을 수 없는 수입니다: {number}\n"
        "  at과 find에 값을 하나씩 주면 정확한 답을 얻을 수 있습니다",
    )


def integers(call: Call, name: str, values: Any) -> Integers:
    """An array of whole numbers that all fit in int64. Its own type may be another."""
    np = numpy(call)
    if is_masked(values):
        # What lies under a mask is not asked about, and may be anything.
        filled = values.filled(0) if values.count() else np.zeros(values.shape, "int64")
        known = integers(call, name, filled)
        masked: Integers = np.ma.array(known, mask=np.ma.getmaskarray(values))
        return masked
    array = np.asarray(values)
    # NumPy rounds a list with a large number in it to floats.
    if array.dtype.kind == "O" or (array.dtype.kind == "f" and isinstance(values, (list, tuple))):
        array = np.asarray(values, dtype=object)
        for number in (call.integer(name, value) for value in array.flat):
            if number not in INT64:
                raise past_int64(call, number)
    elif array.dtype.kind not in "iu":
        raise TypeError(
            call.either(
                f"{name} must hold whole numbers, not {array.dtype.name}",
                f"{name}에 {array.dtype.name} 값을 쓸 수 없습니다. 필요한 값: 정수",
            )
        )
    elif array.dtype.kind == "u" and (largest := int(array.max(initial=0))) not in INT64:
        raise past_int64(call, largest)
    checked: Integers = array
    return checked
