"""Compiling with numba, both the trainer's own functions and those of the computer players."""

from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload_method, register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """Nothing is cached on disk, as numba would not notice a change to a feature in another file."""
    return cast(Function, numba.njit(**_OPTIONS)(function))


def recursive(signature: str) -> Callable[[Function], Function]:
    """For a function that calls itself, whose types numba cannot work out. It is compiled at once."""
    return cast(Callable[[Function], Function], numba.njit(signature, **_OPTIONS))


def inner(function: Function) -> Function:
    """Compiled only as a part of its callers, which is quicker to compile."""
    return cast(Function, register_jitable(**_OPTIONS)(function))


def compiled_copy(module: ModuleType, **replacements: object) -> Any:
    """The module's own functions, for compiled code to call, with its lists of numbers as arrays.

    Wherever they use a name that is among the replacements, they get the replacement.
    """
    copy = ModuleType(module.__name__)
    names = vars(copy)
    for name, value in vars(module).items():
        if isinstance(value, FunctionType) and value.__module__ == module.__name__:
            names[name] = inner(FunctionType(value.__code__, names))
        else:
            names[name] = np.array(value) if isinstance(value, list) else value
    names.update(replacements)
    return copy


def _count_ones(context: Any, number: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, signature, values: builder.ctpop(values[0])


def _count_leading_zeros(context: Any, number: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.ctlz(values[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), generate


# Two methods of `int` that numba lacks.
_ones, _leading_zeros = intrinsic(_count_ones), intrinsic(_count_leading_zeros)
overload_method(numba.types.Integer, "bit_count")(lambda number: lambda number: _ones(number))
overload_method(numba.types.Integer, "bit_length")(lambda number: lambda number: 64 - _leading_zeros(number))
