"""Lists of any length, and how they become an array."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

MISSING_ROW = -1
#: A board's height and width, if they are known.
Size: TypeAlias = tuple[int, int] | None


@dataclass
class Rows:
    """Lists end to end. Their items may be lists again."""

    items: "NDArray[Any] | Rows"
    lengths: NDArray[np.int64]
    #: By flat index, the rows that are text. Their length is MISSING_ROW.
    texts: dict[int, str | bytes] = field(default_factory=dict)

    def stacked(self, size: Size) -> NDArray[Any]:
        """A row whose length is not the usual one is filled with a note that says so."""
        items = self.items.stacked(size) if isinstance(self.items, Rows) else self.items
        lengths = self.lengths.ravel()
        if self.texts:
            return self._as_texts(items).reshape(self.lengths.shape)
        usual = int(np.bincount(lengths[lengths >= 0], minlength=1).argmax())
        # A board's own lengths come first, however many rows are damaged.
        if size:
            wanted = [size[0] * size[1], size[1]] if items.ndim == 1 else [size[0]] * (items.shape[1:] == size[1:])
            usual = next((length for length in wanted if length in lengths), usual)
        shape, fits = (*self.lengths.shape, usual, *items.shape[1:]), lengths == usual
        if fits.all():
            return items.reshape(shape)
        array = np.empty((lengths.size, usual, *items.shape[1:]), object)
        array[fits] = items[np.repeat(fits, lengths.clip(0))].reshape(int(fits.sum()), *array.shape[1:])
        for row in np.flatnonzero(~fits):
            array[row] = _OddRow(int(lengths[row]), usual)
        return array.reshape(shape)

    def split(self, items: NDArray[Any], rows: NDArray[np.intp]) -> list[NDArray[Any]]:
        """The part of `items`, which lie as this object's do, that belongs to each of these rows."""
        lengths = self.lengths.ravel().clip(0)
        ends = lengths.cumsum()
        return [items[ends[row] - lengths[row] : ends[row]] for row in rows]

    def _as_texts(self, items: NDArray[Any]) -> NDArray[np.object_]:
        """A printed list is a picture of a board too."""
        lists = np.flatnonzero(self.lengths.ravel() >= 0)
        texts = np.full(self.lengths.size, None, object)
        texts[lists] = [str(row.tolist()) for row in self.split(items, lists)]
        texts[list(self.texts)] = list(self.texts.values())
        return texts


@dataclass(frozen=True)
class _OddRow:
    length: int
    usual: int

    def __str__(self) -> str:
        return "a missing row" if self.length == MISSING_ROW else f"a row of {self.length}, not {self.usual},"
