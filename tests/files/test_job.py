import csv
import io
import json
import os
from datetime import UTC, date, datetime
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from affect_rules.errors import InputError
from affect_rules.files import OUTPUT_FORMATS, analyze_file, open_table
from affect_rules.files.writers import workbook

TICKETS = b"id,status,text\n007,null,I am furious.\n8,open,\n"
HOSTILE = "a\0b\x1b[31m\x85\u2028\ud83d ]]> <b>&amp; _x0041_ \r\n\t\uffff"
EMOTIONML = "{http://www.w3.org/2009/10/emotionml}"
LIBRARIES = {"xlsx": "openpyxl", "parquet": "pyarrow"}


@pytest.fixture(scope="module")
def convert(analyzer):
    def convert(source, format, **options):
        pytest.importorskip(LIBRARIES.get(format, "json"))
        analyze_file(source, output := io.BytesIO(), analyzer, format=format, **options)
        return output.getvalue()

    return convert


def json_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def read_back(data, format):
    with open_table(data, "text", input_format=format) as table:
        return [row.cells for row in table]


def test_a_json_row_is_the_result_with_the_other_columns_and_overwrites_none(convert, analyzer):
    first, second = map(json.loads, convert(TICKETS, "jsonl").splitlines())
    assert first == {**analyzer.analyze("I am furious.").to_dict(trace=False), "id": "007", "input_status": "null"}
    assert second["status"] == "empty"


def test_a_renamed_column_does_not_take_the_name_of_another(convert):
    row = json.loads(convert(json_lines({"body": "Hi", "text": 1, "input_text": 2}), "jsonl", column="body"))
    assert (row["text"], row["body"], row["input_text"], row["input_input_text"]) == ("Hi", "Hi", 2, 1)


@pytest.mark.parametrize("format", ["csv", "tsv", "xlsx", "parquet"])
def test_a_table_keeps_its_columns_first_and_under_their_own_names(convert, format):
    first, second = read_back(convert(TICKETS, format), format)
    assert list(first.items())[:4] == [
        *(("id", "007"), ("status", "null"), ("text", "I am furious."), ("emotion", "anger"))
    ]
    assert float(first["anger"]) == float(first["intensity"]) > 0
    assert (first["affect_status"], second["affect_status"]) == ("ok", "empty")


@pytest.mark.parametrize("format", ["jsonl", "json", "csv", "xlsx", "parquet"])
def test_the_trace_is_written_on_request(convert, analyzer, format):
    trace = read_back(convert(TICKETS, format, trace=True), format)[0]["trace"]
    expected = analyzer.analyze("I am furious.").to_dict()["trace"]
    assert expected and (json.loads(trace) if isinstance(trace, str) else trace) == expected


@pytest.mark.parametrize("format", ["jsonl", "json", "csv", "xlsx", "parquet"])
def test_no_rows_give_a_valid_file_without_rows(convert, format):
    assert read_back(convert(b"id,text\n", format), format) == []


def test_a_key_that_appears_late_still_gets_its_column(convert):
    source = json_lines(*[{"text": ""}] * 1500, {"text": "", "late": [1, {"a": None}]})
    assert read_back(convert(source, "csv"), "csv")[-1]["late"] == '[1,{"a":null}]'


def test_bad_rows_are_counted_and_kept(analyzer):
    summary = analyze_file(b'{"text": "Hi"}\n{broken\n{"text": "Bye"}\n', output := io.BytesIO(), analyzer)
    rows = [json.loads(line) for line in output.getvalue().splitlines()]
    assert [row["status"] for row in rows] == ["ok", "error", "ok"]
    assert rows[1]["input_text"] == "{broken"
    assert summary == (3, 1, rows[1]["error"])


def test_csv_cells_never_run_as_formulas_and_numbers_are_left_alone(convert):
    formulas, others = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "- fine"], ["-5", "+1.5e3", "-1,5", "a=b"]
    source = json_lines(*({"text": "Hi", "=name": cell} for cell in (*formulas, *others)))
    rows = csv.DictReader(io.StringIO(convert(source, "csv").decode()))
    assert [row["'=name"] for row in rows] == [*(f"'{cell}" for cell in formulas), *others]


def test_a_workbook_holds_text_as_text_and_the_rest_by_type(convert):
    arrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    plain = {"text": "=1+1", "=n": -5, "ok": True, "when": datetime(2024, 3, 1, 9, 30), "error": "#N/A"}
    awkward = {"id": 2**62, "zoned": datetime(2024, 3, 1, tzinfo=UTC), "old": date(1850, 1, 2), "x": float("inf")}
    parquet.write_table(arrow.Table.from_pylist([plain | awkward]), source := io.BytesIO())
    data = convert(source.getvalue(), "xlsx")
    header, row = pytest.importorskip("openpyxl").load_workbook(io.BytesIO(data)).active.rows
    texts = [str(2**62), "2024-03-01T00:00:00+00:00", "1850-01-02", "inf"]
    assert [cell.value for cell in row[:9]] == [*plain.values(), *texts]
    assert header[1].data_type == row[0].data_type == row[4].data_type == "s"


def test_what_a_workbook_cannot_hold_is_refused_rather_than_cut(convert, monkeypatch):
    with pytest.raises(InputError, match="32,767 characters"):
        convert(json_lines({"text": "", "note": "a" * 40_000}), "xlsx")
    monkeypatch.setattr(workbook, "MAX_ROWS", 2)
    with pytest.raises(InputError, match="at most 2 rows"):
        convert(TICKETS, "xlsx")


def test_parquet_columns_keep_their_types(convert):
    arrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    pytest.importorskip("pandas")
    table = arrow.table(
        {
            "text": arrow.array(["Hi", None], arrow.large_string()),
            "small": arrow.array([1, None], arrow.int8()),
            "topic": arrow.array(["a", "b"]).dictionary_encode(),
            "when": arrow.array([1_700_000_000_123_456_789, None], arrow.timestamp("ns", "UTC")),
            "price": [Decimal("1.10"), None],
            "nested": [{"tags": ["x"]}, None],
            "raw": [b"\xff", None],
        }
    )
    parquet.write_table(table, source := io.BytesIO())
    written = parquet.read_table(io.BytesIO(convert(source.getvalue(), "parquet")))
    assert written.select(table.column_names).equals(parquet.read_table(source))
    row = json.loads(convert(source.getvalue(), "jsonl").splitlines()[0])
    assert (row["price"], row["when"]) == ("1.10", "2023-11-14T22:13:20.123456789+00:00")


def test_json_columns_get_a_parquet_type_that_holds_every_value(convert):
    source = json_lines(
        {"text": "", "id": 2**60, "x": 1, "mixed": 1, "tags": ["a"], "huge": 2**70},
        {"text": "", "id": 1, "x": 0.5, "mixed": "007", "tags": []},
    )
    rows = [list(row.values())[1:6] for row in read_back(convert(source, "parquet"), "parquet")]
    assert rows == [[2**60, 1.0, "1", ["a"], str(2**70)], [1, 0.5, "007", [], None]]


def test_json_keeps_any_character_and_number_and_shows_a_terminal_none_raw(convert):
    line = convert(json_lines({"text": HOSTILE, "id": [2**70]}), "jsonl").decode()
    assert (json.loads(line)["text"], json.loads(line)["id"]) == (HOSTILE, [2**70])
    assert not set(line[:-1]) & set("\0\x1b\x85\u2028\r\n")


@pytest.mark.parametrize("format", ["csv", "tsv", "parquet"])
def test_tables_keep_every_character_that_utf8_can(convert, format):
    row = read_back(convert(json_lines({"text": HOSTILE, HOSTILE: 1}), format), format)[0]
    assert row["text"] == HOSTILE.replace("\ud83d", "\\ud83d") == list(row)[1]


def test_csv_on_a_terminal_shows_control_characters_as_escapes(analyzer):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    analyze_file(json_lines({"text": "a\x1b[31m"}), terminal := Terminal(), analyzer, format="csv")
    assert b"a\\x1b[31m" in terminal.getvalue()


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text("a _x0D\0\r\n\t<&\"'=é\x1b\x85😀", min_size=1))
def test_a_workbook_gives_back_any_text(convert, note):
    assert read_back(convert(json_lines({"text": "a", "note": note}), "xlsx"), "xlsx")[0]["note"] == note


def test_emotionml_has_an_element_for_each_row(convert):
    source = json_lines({"text": "I am furious.", 'a"<': "007"}, {"text": None}, {"text": HOSTILE})
    root = ElementTree.fromstring(convert(source, "emotionml"))
    angry, empty, hostile = root
    assert root.get("category-set").endswith("#fsre-categories")
    assert angry.find(f"{EMOTIONML}category").get("name") == "anger"
    assert float(angry.find(f"{EMOTIONML}dimension").get("value")) < 0.5
    assert [(cell.get("name"), cell.text) for cell in angry.iter("{urn:affect-rules}cell")] == [('a"<', "007")]
    assert (angry[-1].tail, empty[-1].get("confidence")) == ("I am furious.", "0")
    assert hostile[-1].tail == "a\\x00b\\x1b[31m\x85\u2028\\ud83d ]]> <b>&amp; _x0041_ \r\n\t\\uffff"


@pytest.mark.parametrize("format", OUTPUT_FORMATS)
def test_an_interrupted_run_leaves_the_old_file_and_nothing_else(analyzer, tmp_path, format):
    def interrupt(rows, share):
        raise KeyboardInterrupt

    pytest.importorskip(LIBRARIES.get(format, "json"))
    (output := tmp_path / f"out.{format}").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        analyze_file(TICKETS, output, analyzer, progress=interrupt)
    assert (list(tmp_path.iterdir()), output.read_text()) == ([output], "old")


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX's")
def test_a_replaced_file_keeps_its_permissions_and_its_link(analyzer, tmp_path):
    (real := tmp_path / "real").touch(0o600)
    (link := tmp_path / "out.csv").symlink_to(real)
    analyze_file(TICKETS, link, analyzer)
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o600
    assert real.read_text().startswith("id,status,text,emotion")


@pytest.mark.parametrize(
    ("output", "message"), [("in.csv", "is the input"), ("out.xls", "--format"), ("no/out.csv", "cannot write")]
)
def test_an_unusable_output_is_refused(analyzer, tmp_path, output, message):
    (source := tmp_path / "in.csv").write_bytes(TICKETS)
    with pytest.raises(InputError, match=message):
        analyze_file(source, tmp_path / output, analyzer)
    assert source.read_bytes() == TICKETS


def test_two_jobs_write_what_one_does(convert):
    source = json_lines(*({"id": n, "text": ["I am glad.", "I am not glad.", None][n % 3]} for n in range(1100)))
    assert convert(source, "jsonl", jobs=2, trace=True) == convert(source, "jsonl", trace=True)
