import naive
import numpy as np
import pytest
import spirale

RANDOM = np.random.default_rng(13)
BYTES = RANDOM.integers(0, 256, (300, 70, 3), dtype="uint8")
ARRAYS = {
    "colour": BYTES,
    "grey": BYTES[:, :, 0],
    "transposed": BYTES.transpose(1, 0, 2),
    "backwards": BYTES[::-3, ::-2],
    "fortran": np.asfortranarray(BYTES[:, :, 0].astype("float32")),
    "broadcast": np.broadcast_to(np.arange(5, dtype=">i2"), (4, 5)),
    "int64": BYTES[:, :, 1].astype("int64"),
    "complex": BYTES[:9, :9].astype(complex),
    "flags": BYTES[:9, :4, 0] > 99,
    "text": BYTES[:5, :7, 0].astype(str),
    "objects": BYTES[:5, :7].astype(object),
    "dates": BYTES[:5, :7, 0].astype("datetime64[D]"),
    "records": BYTES.view([("r", "u1"), ("gb", "u2")])[:6, :3, 0],
    "no further items": BYTES[:3, :4, :0],
    "masked": np.ma.masked_greater(BYTES[:5, :7, 0], 128),
}


@pytest.mark.parametrize("name", ARRAYS)
def test_an_array_unrolls_as_a_walker_reads_it_and_rolls_back(name):
    table = ARRAYS[name]
    rows, cols = zip(*naive.inward(*table.shape[:2]))
    values = spirale.unroll(table)
    assert values.dtype == table.dtype and values.tolist() == table[rows, cols].tolist()
    again = spirale.roll(values, size=table.shape[:2])
    assert again.dtype == table.dtype and again.tolist() == table.tolist()


@pytest.mark.parametrize("shape", ["square", "triangle", "diamond", "corner"])
@pytest.mark.parametrize("turn, outward", [("cw", False), ("ccw", True)])
def test_a_spirals_own_numbers_unroll_in_order(shape, turn, outward):
    options = {"shape": shape, "turn": turn, "outward": outward}
    grid = spirale.grid(259, **options)
    numbers = list(range(1, grid.max() + 1))
    assert spirale.unroll(grid, **options).tolist() == numbers
    assert spirale.unroll(grid.tolist(), **options) == numbers
    assert spirale.unroll([row[row > 0].tolist() for row in grid], **options) == numbers
    assert (spirale.roll(np.array(numbers), **options) == grid).all()
    assert spirale.roll(numbers, fill=0, **options) == grid.tolist()


def test_lists_keep_their_very_objects():
    table = [[object(), [1]], [None, "a"]]
    assert spirale.roll(spirale.unroll(table)) == table
    assert spirale.unroll(["ab", "cd"]) == list("abdc")
    assert spirale.roll(iter("abc"), shape="triangle") == [["a", None], ["c", "b"]]


def test_an_empty_table_is_an_empty_list():
    assert spirale.unroll([]) == spirale.unroll([[], []]) == spirale.roll([]) == []
    assert spirale.unroll(np.zeros((0, 4, 3))).shape == (0, 3)


def test_fill_pads_a_short_array_with_a_whole_colour():
    table = spirale.roll(BYTES[0, :3], size=2, fill=(255, 0, 9))
    assert table[1, 0].tolist() == [255, 0, 9] and (table[1, 1] == BYTES[0, 2]).all()


@pytest.mark.parametrize(
    "call, kind, message",
    [
        (lambda: spirale.unroll([[1, 2], [3]]), ValueError, "row 1 has 1 values, and needs 2"),
        (lambda: spirale.unroll([[], [3]]), ValueError, "row 0 has 0 values"),
        (lambda: spirale.unroll([1, 2]), TypeError, "rows of values, not int"),
        (lambda: spirale.unroll(None), TypeError, "rows of values"),
        (lambda: spirale.unroll(range(3)), TypeError, "rows of values"),
        (lambda: spirale.unroll(np.arange(3)), ValueError, "1 axes"),
        (lambda: spirale.unroll([[1]], start=0), ValueError, "start does not apply"),
        (lambda: spirale.unroll([[1]], size=1), ValueError, "size does not apply"),
        (lambda: spirale.roll("abc", size=2), ValueError, "3 values.*\n  pad it with fill"),
        (lambda: spirale.roll("abcde", size=2, fill=""), ValueError, "5 values"),
        (lambda: spirale.roll(BYTES[0, :3, 0], size=2, fill=-1), ValueError, "cannot hold"),
        (lambda: spirale.roll(np.array(["a"]), size=2, fill="long"), ValueError, "cannot hold"),
        (lambda: spirale.roll(5), TypeError, "a list or an array"),
    ],
)
def test_a_bad_table_names_its_cause(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


@pytest.mark.parametrize("array", [np.array, np.ma.array])
@pytest.mark.parametrize("values", [[1, 2, 3], [1.5, 2.5, 3.5], ["a", "b", "c"]])
def test_a_masked_fill_stays_masked(array, values):
    table = spirale.roll(array(values), size=(2, 2), fill=np.ma.masked)
    assert table.tolist() == [values[:2], [None, values[2]]]
