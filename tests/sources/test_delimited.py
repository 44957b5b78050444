import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from affect_rules.errors import InputError
from affect_rules.sources.delimited import read_delimited

HEADER = ["id", "topic", "text"]
ROWS = [["007", "café", "I’m angry, really; it cost £5"], ["2", "null", 'Two\nlines, "quoted"'], ["3", "", "fine"]]


def saved(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def read(text, expected=("text",), encoding="utf-8"):
    header, rows = read_delimited(text.encode(encoding), "t.csv", expected)
    return [header, *(cells for _, cells in rows)]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_separator_and_encoding_give_the_same_table(separator, encoding):
    assert read(saved([HEADER, *ROWS], delimiter=separator), (), encoding) == [HEADER, *ROWS]


@pytest.mark.parametrize("expected", [(), ("text", "comments")])
@pytest.mark.parametrize(
    "above",
    ["Comments\n", "Tickets, March\n\n", "Tickets,,\n,,\n", "By:,me\nOn:,2024-03-01\n\n", "sep=,\n", "\n\n"],
)
def test_what_stands_above_the_header_is_passed_over(above, expected):
    assert read(above + saved([HEADER, *ROWS]), expected) == [HEADER, *ROWS]


def test_a_title_as_wide_as_the_table_gives_way_to_an_expected_name():
    assert read("Tickets,March\n\nid,text\n1,hi\n") == [["id", "text"], ["1", "hi"]]


def test_a_value_that_is_an_expected_name_is_no_header():
    assert read("id,kind,blurb\n1,photo,a\n\n2,text,b\n")[0] == ["id", "kind", "blurb"]


def test_an_unnamed_index_column_does_not_hide_the_header():
    assert read(",blurb\n0,a\n1,b\n") == [["", "blurb"], ["0", "a"], ["1", "b"]]


def test_rows_carry_their_line_and_empty_ones_are_dropped():
    _, rows = read_delimited(b'Title\nid,text\n1,"a\nb"\n\n,\n  \n2,c', "t.csv")
    assert list(rows) == [(3, ["1", "a\nb"]), (8, ["2", "c"])]


def test_one_column_keeps_its_commas_and_its_empty_texts():
    lines = ["blurb", "Sad, very", "Glad, really", '"Hi" she said']
    assert read("\n".join(lines) + '\n""\n') == [[line] for line in (*lines, "")]


def test_notes_above_one_column_are_passed_over():
    assert read("Export\n# From the shop\nDate: 1 May\ntext\nhi\n") == [["text"], ["hi"]]


def test_spaces_after_separators_are_not_part_of_the_cells():
    assert read('id, text\n1, "a, b"\n2, c\n') == [["id", "text"], ["1", "a, b"], ["2", "c"]]


def test_quotes_in_an_unquoted_tsv_stay_text_and_swallow_no_rows():
    rows = [["id", "text"], ["1", '"never closed'], ["2", "plain"], ["3", 'five foot 2"'], ["4", '"Great" film']]
    assert read("".join("\t".join(row) + "\n" for row in rows)) == rows


def test_a_quote_left_open_names_its_line():
    with pytest.raises(InputError, match=r"t\.csv:3: a quoted cell is not closed"):
        read('id,text\n1,a\n2,"b, c\n3,d\n')


def test_a_long_cell_is_read_without_changing_the_limit_of_the_csv_module():
    assert len(read(f'id,text\n1,"{"a" * 200_000}"\n')[1][1]) == 200_000 > csv.field_size_limit()


def test_an_accent_far_into_the_file_decides_the_encoding():
    assert read("id,text\n" + "1,plain words\n" * 100_000 + "2,café\n", encoding="cp1252")[-1] == ["2", "café"]


def test_a_stray_byte_in_utf8_is_reported_rather_than_garbling_the_rest():
    with pytest.raises(InputError, match=r"t\.csv:3: this line is not valid UTF-8"):
        read_delimited("id,text\n1,I’m at the café\n".encode() + b"2,caf\xe9 too\n", "t.csv")


@pytest.mark.parametrize("line_break", "\r\n")
def test_a_quoted_cell_whose_lines_look_like_rows_is_told_by_its_line_break(line_break):
    rows = [HEADER, ["1", f"a\tb{line_break}c\td", "e"]]
    assert read(saved(rows, delimiter="\t")) == rows


def test_an_empty_file_has_no_header():
    assert read("") == [[]]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.lists(st.text('ab ,;|\t"\r\né\0', max_size=8), min_size=2, max_size=2)), st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_saves_is_read_back(cells, separator):
    rows = [HEADER, *([str(number), *row] for number, row in enumerate(cells))]
    assert read(saved(rows, delimiter=separator)) == rows
