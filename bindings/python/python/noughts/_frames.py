"""The columns and frames of Arrow, polars and pandas, taken apart by their values, offsets and validity.

numpy's own conversion is left only flat columns of numbers or text. Given more, it reads a null of a chunked
dictionary as another row's value, and a null row of a fixed-size list as a row of nulls. None of the three
libraries is ever imported: a user who passes one's data already has.
"""

import sys
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._rows import MISSING_ROW, Rows


def from_frame(values: Any) -> NDArray[Any] | Rows:
    pandas, polars, arrow = map(sys.modules.get, ("pandas", "polars", "pyarrow"))
    if arrow and isinstance(values, (arrow.Table, arrow.RecordBatch)):
        return _side_by_side(values.columns, len(values))
    if arrow and isinstance(values, (arrow.Array, arrow.ChunkedArray)):
        return _from_arrow(values, arrow)
    if polars and isinstance(values, polars.DataFrame) and not all(dtype.is_numeric() for dtype in values.dtypes):
        return _side_by_side(values.get_columns(), len(values))
    if polars and isinstance(values, polars.Series):
        return _from_polars(values, polars)
    if arrow and hasattr(getattr(values, "dtype", None), "pyarrow_dtype"):
        return _from_arrow(arrow.array(values), arrow)
    if pandas and isinstance(values, pandas.DataFrame) and any(hasattr(dtype, "numpy_dtype") for dtype in values.dtypes):
        return _side_by_side([column for _, column in values.items()], len(values))
    if pandas and isinstance(values, pandas.Series) and hasattr(values.dtype, "numpy_dtype"):
        return np.asarray(values.to_numpy(np.float64, na_value=np.nan) if values.hasnans else values.to_numpy(values.dtype.numpy_dtype))
    array: NDArray[Any] = np.asanyarray(values)
    return array


def _from_arrow(column: Any, arrow: Any) -> NDArray[Any] | Rows:
    compute, kind = import_module("pyarrow.compute"), column.type
    if isinstance(column, arrow.ChunkedArray) and column.num_chunks == 0:
        column = arrow.array([], kind)
    chunks = column.chunks if isinstance(column, arrow.ChunkedArray) else [column]
    if isinstance(kind, arrow.BaseExtensionType):
        if hasattr(kind, "permutation") and kind.permutation and kind.permutation != sorted(kind.permutation):
            raise TypeError("expected a tensor in row-major order, not a permuted one")
        return _from_arrow(arrow.chunked_array([chunk.storage for chunk in chunks]), arrow)
    if arrow.types.is_dictionary(kind):
        return _from_arrow(arrow.chunked_array([chunk.dictionary_decode() for chunk in chunks]), arrow)
    if arrow.types.is_struct(kind):
        return _side_by_side(column.flatten(), len(column))
    if hasattr(kind, "run_end_type"):
        return _from_arrow(compute.run_end_decode(column), arrow)
    if hasattr(kind, "value_field"):
        lengths = compute.list_value_length(column).cast(arrow.int64()).fill_null(MISSING_ROW)
        return Rows(_from_arrow(compute.list_flatten(column), arrow), np.asarray(lengths))
    return np.concatenate([chunk.to_numpy(zero_copy_only=False) for chunk in chunks])


def _from_polars(column: Any, polars: Any) -> NDArray[Any] | Rows:
    if column.dtype == polars.Struct:
        return _side_by_side(column.struct.unnest().get_columns(), len(column))
    if column.dtype not in (polars.List, polars.Array):
        return np.asarray(column.to_numpy())
    lengths = column.list.len() if column.dtype == polars.List else column.arr.len()
    lengths = np.where(column.is_null().to_numpy(), MISSING_ROW, lengths.fill_null(0).cast(polars.Int64).to_numpy())
    filled = column if lengths.min(initial=1) > 0 else column.filter(lengths > 0)
    return Rows(_from_polars(filled.explode(), polars), lengths)


def _side_by_side(columns: list[Any], length: int) -> NDArray[Any]:
    """A column of text makes objects of the others, so that their numbers stay numbers."""
    parts = [from_frame(column) for column in columns]
    flat = [part for part in parts if isinstance(part, np.ndarray) and part.ndim == 1]
    if flat and len(flat) == len(parts) and all(part.dtype.kind in "biuf" for part in flat):
        return np.stack(flat, axis=1)
    table = np.empty((length, len(columns)), object)
    for index, (column, part) in enumerate(zip(columns, parts)):
        if isinstance(part, Rows) or part.ndim > 1:
            part = np.fromiter(column.to_pylist() if hasattr(column, "to_pylist") else column.to_list(), object, length)
        table[:, index] = part
    return table
