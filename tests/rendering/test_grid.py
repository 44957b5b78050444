from rich.text import Text

from affect_rules.rendering.grid import aligned


def test_columns_line_up_by_their_width_on_the_screen():
    rows = [[Text(cell) for cell in row] for row in (["😂", "1", "a"], ["sad", "100", ""])]
    assert [line.plain for line in aligned(rows, right={1})] == ["😂     1  a", "sad  100"]
