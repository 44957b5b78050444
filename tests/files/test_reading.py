import io
import json
from datetime import datetime

import pytest

from affect_rules.errors import InputError
from affect_rules.files import open_table

RECORDS = [{"id": "007", "text": "I am glad, café"}, {"id": "null", "text": "I am sad"}]
CSV = 'id,text\n007,"I am glad, café"\nnull,I am sad\n'
JSON_LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)
CONLLU = "# text = So glad\n1\tSo\tso\tADV\t_\t_\t2\tadvmod\t_\t_\n2\tglad\tglad\tADJ\t_\t_\t0\troot\t_\t_\n\n"


def rows(source, column=None, **options):
    with open_table(source.encode() if isinstance(source, str) else source, column, **options) as table:
        return list(table)


def cells(source, column=None, **options):
    return [row.cells for row in rows(source, column, **options)]


def chosen(text, column=None):
    with open_table(text.encode(), column, name="t.csv") as table:
        return table.text_column


def workbook(path, **sheets):
    book = pytest.importorskip("openpyxl").Workbook()
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    book.save(path)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.CSV", CSV),
        ("t.txt", "id\ttext\n007\tI am glad, café\nnull\tI am sad\n"),
        ("t.jsonl", JSON_LINES + "\n"),
        ("t.json", JSON_LINES),
        ("t.jsonl", json.dumps(RECORDS)),
        ("t.json", json.dumps(RECORDS, indent=2)),
        ("t.json", json.dumps({"count": 2, "tickets": RECORDS}, indent=2)),
        ("t.json", json.dumps({key: [record[key] for record in RECORDS] for key in RECORDS[0]}, indent=2)),
        ("t.json", json.dumps({key: dict(enumerate(r[key] for r in RECORDS)) for key in RECORDS[0]}, indent=2)),
    ],
)
def test_every_format_gives_the_same_rows_by_its_name_or_by_its_contents(name, content, named, encoding):
    assert cells(content.encode(encoding), name=name if named else None) == RECORDS


@pytest.mark.parametrize("first", ["[deleted]", "{sigh}", "text, please", "# angry", '"Quoted", she said', "PAR1"])
def test_lines_of_text_are_not_taken_for_another_format_and_keep_their_numbers(first):
    assert [row.text for row in rows(f"{first}\r\n\nthird\u2028still")] == [first, "", "third\u2028still"]


def test_a_column_is_found_whatever_its_case_and_spaces():
    assert chosen("ID, Ticket_Body \n1, a\n", "ticket body") == "Ticket_Body"
    with open_table(CSV.encode()) as table:
        assert table.column(" ID") == "id"


@pytest.mark.parametrize(
    ("table", "column"),
    [
        ("note,TEXT\nthis is a note,ok\n", "TEXT"),
        ("subject,body\nmy order is late,where is my order\n", "body"),
        ("comments,said\n12,where is my order\n", "said"),
        ("id,comment\n1,ok\n", "comment"),
        ("said\nok\n", "said"),
    ],
)
def test_an_obvious_column_need_not_be_named(table, column):
    assert chosen(table) == column


@pytest.mark.parametrize("column", [None, "missing"])
def test_otherwise_the_error_lists_the_columns(column):
    with pytest.raises(InputError, match="columns are `asked`, `answered`"):
        chosen("asked,answered\nwhere is my order,it is on its way\n", column)


def test_a_lone_column_of_numbers_is_not_taken_for_the_text():
    with pytest.raises(InputError, match="columns are `id`"):
        chosen("id\n1\n2\n")


def test_a_first_row_of_prose_is_not_silently_taken_for_a_header():
    table = "I am very angry\nI am very glad\n"
    with pytest.raises(InputError, match="may be a text"):
        chosen(table)
    assert chosen(table, "i am very angry") == "I am very angry"


def test_repeated_and_missing_names_lose_no_cells():
    assert cells(",a,a,a_2,text,\n0,1,2,3,hi,\n", name="t.csv") == [
        {"": "0", "a": "1", "a_3": "2", "a_2": "3", "text": "hi"}
    ]


def test_a_row_with_too_many_cells_is_marked_and_keeps_them():
    long, short, good = rows("id,text\n1,sad, very\n2\n3,fine\n", name="t.csv")
    assert "t.csv:2: this row has 3 cells" in str(long.text)
    assert long.cells == {"id": "1", "text": "sad, very"}
    assert (short.text, good.text) == (None, "fine")


@pytest.mark.parametrize("line", ['{"text": "cut', "[" * 5000, "[" * 200 + "]" * 200, "9" * 5000])
def test_a_bad_json_line_is_marked_and_the_others_go_on(line):
    _, bad, last = rows(f'{{"text": "a"}}\n{line}\n"b"\n', name="t.jsonl")
    assert isinstance(bad.text, InputError) and str(bad.text).startswith("t.jsonl:2:")
    assert (bad.cells, last.text) == ({"text": line}, "b")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.json", b'[{"text": "a"},\n{"text" "b"}]', r"t\.json:2: cannot be read as JSON"),
        ("t.jsonl", b"plain words\n", "not JSON Lines"),
        ("t.xls", b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx"),
        ("t.csv.gz", b"\x1f\x8b\x08", "compressed"),
        ("t.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
    ],
)
def test_an_unreadable_file_gets_its_cause(name, content, message):
    with pytest.raises(InputError, match=message):
        rows(content, name=name)


@pytest.mark.parametrize(("name", "library"), [("t.xlsx", "openpyxl"), ("t.parquet", "pyarrow")])
def test_a_damaged_binary_file_gets_a_message(name, library):
    pytest.importorskip(library)
    with pytest.raises(InputError, match="cannot be read as"):
        rows(b"nonsense", name=name)


@pytest.mark.parametrize("name", ["t.txt", "t.csv", "t.json", "t.jsonl", "t.conllu"])
def test_an_empty_file_has_no_rows(name):
    assert rows(b"", "text", name=name) == []


def test_an_encoding_can_be_named():
    assert rows("ναι".encode("cp1253"), encoding="cp1253")[0].text == "ναι"


def test_conllu_gives_parses_and_marks_a_broken_sentence():
    good, bad = rows(CONLLU + "# text = Oh\n1\tOh\n")
    assert list(good.text.trees[0].relations) == ["advmod", "root"]
    assert isinstance(bad.text, InputError) and bad.cells == {"text": "Oh"}


def test_a_folder_gives_a_row_for_each_text_file(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "b.TXT").write_text("café", encoding="utf-16")
    (tmp_path / "a.txt").write_bytes(b"one\ntwo")
    (tmp_path / ".hidden.txt").touch()
    (tmp_path / "photo.png").touch()
    assert cells(tmp_path) == [{"file": "a.txt", "text": "one\ntwo"}, {"file": "sub/b.TXT", "text": "café"}]


def test_a_workbook_keeps_its_types_below_a_title(tmp_path):
    when = datetime(2024, 3, 1, 9, 30)
    lines = [["Tickets"], [], ["id", "when", "Text "], ["007", when, "a_x000D_\nb"], [], [8, "#N/A", 42]]
    first, second = rows(workbook(tmp_path / "t.xlsx", notes=[["Read me"]], data=lines))
    assert first.cells == {"id": "007", "when": when, "Text": "a\r\nb"}
    assert second == ("42", {"id": 8, "when": "#N/A", "Text": 42})


def test_a_sheet_of_notes_is_passed_over(tmp_path):
    path = workbook(tmp_path / "t.xlsx", notes=[["Read me"], ["It is new"]], data=[["id", "said"], [1, "I am glad"]])
    assert cells(path) == [{"id": 1, "said": "I am glad"}]


def test_two_likely_sheets_have_to_be_told_apart(tmp_path):
    path = workbook(tmp_path / "t.xlsx", May=[["text"], ["a"]], June=[["text"], ["b"]])
    with pytest.raises(InputError, match=r"--sheet.*`May`, `June`"):
        rows(path)
    assert cells(path, sheet="june") == [{"text": "b"}]


@pytest.mark.parametrize("line", ["1,some words\n", '{"text": "some words"}\n'])
def test_rows_are_streamed(line):
    with open_table((("" if "{" in line else "id,text\n") + line * 50_000).encode()) as table:
        assert next(iter(table)).text == "some words"
        assert table.progress() < 0.1


def test_a_pipe_that_trickles_is_still_recognized(monkeypatch):
    class Trickle(io.RawIOBase):
        data = io.BytesIO(json.dumps(RECORDS * 50, indent=1).encode("utf-16"))

        def readable(self):
            return True

        def readinto(self, buffer):
            return self.data.readinto(memoryview(buffer)[:1])

    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(Trickle())))
    with open_table("-") as table:
        assert [row.cells for row in table] == RECORDS * 50
