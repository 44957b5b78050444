from pathlib import Path

import pytest

from affect_rules import InputError
from affect_rules.playground.bench import Bench
from affect_rules.playground.server import MAX_REQUEST_BYTES, MAX_TEXT_CHARACTERS, application, listen

RULES, LEXICON, SUITE = "playground.rules.yaml", "playground.lexicon.yaml", "playground.suite.yaml"


@pytest.fixture
def client(bench):
    return application(bench).test_client()


@pytest.fixture
def post(client):
    return lambda path, **body: client.post(path, json=body)


def test_an_edit_changes_the_verdict_and_leaves_the_others(post):
    edits = {LEXICON: "entries: [{value: anger 0.7, any: [cross]}]"}
    answer = post("/analyze", text="I am cross.", edits=edits, compare=[":unedited"]).json
    assert answer["verdict"] == "anger 0.70"
    assert "neutral" in answer["html"][1]


def test_the_same_edits_are_loaded_once(bench):
    assert bench.version({RULES: "doc: a"}) is bench.version({RULES: "doc: a"})
    assert bench.version({RULES: "doc: a"}).analyzer.backend is bench.unedited.analyzer.backend


def test_mistakes_come_with_their_lines(post):
    edits = {RULES: "clause:\n- id: x\n  match: head -advmdo-> dep\n  result: head\n"}
    (problem,) = post("/load", edits=edits).json["problems"]
    assert (problem["file"], problem["line"]) == (RULES, 3)
    assert "advmod" in problem["message"]


def test_cases_are_told_apart_by_what_the_edit_did(post, folder):
    assert [post("/test").json[kind]["count"] for kind in ("broken", "mended", "failing")] == [0, 0, 1]
    answer = post("/test", edits={str(folder / "words.csv"): "term,anger\ncross,0.7\n"}).json
    assert [case["text"] for case in answer["broken"]["cases"]] == ["I am not happy.", "I am happy."]
    assert [case["text"] for case in answer["mended"]["cases"]] == ["I am cross."]


@pytest.mark.parametrize("text", ["no", 'happy: "yes" # {x}\n- and more 😀'])
def test_a_new_case_passes(post, text):
    answer = post("/test", edits={SUITE: post("/case", text=text).json["yaml"]}).json
    assert (answer["total"], answer["broken"]["count"]) == (4, 0)


@pytest.mark.parametrize("edits", [{}, {SUITE: ""}, {SUITE: "\n  # - {text: Later.}\n"}])
def test_the_cases_run_while_the_draft_suite_is_empty(post, edits):
    assert post("/test", edits=edits).json["total"] == 3


def test_a_file_is_shown_whatever_its_encoding(post, folder):
    assert post("/file", name=str(folder / "words.csv")).json["text"].endswith("\ncafé,0.1,\n")


def test_only_the_profiles_files_are_served_or_edited(post, folder):
    for name in (str(folder / "private.yaml"), "grammars/../pyproject.toml", "builtin:pyproject.toml"):
        assert "not one of the profile's files" in post("/file", name=name).json["error"]
        assert post("/load", edits={name: ""}).status_code == 400
    assert "unknown profile" in post("/analyze", compare=[str(folder / "private.yaml")]).json["error"]


@pytest.mark.parametrize(
    "edits",
    [
        {RULES: "include: PRIVATE"},
        {RULES: "INCLUDE: [default, PRIVATE]"},
        {RULES: "lexicons: PRIVATE"},
        {RULES: "lexicons: FOLDER"},
        {RULES: "include: builtin:PRIVATE"},
        {RULES: "lexicons: builtin:lexicons/../../../../../../../PRIVATE"},
        {RULES: "doc: &name PRIVATE\ninclude: *name"},
        {RULES: f"include: {LEXICON}", LEXICON: "include: PRIVATE"},
        {SUITE: "profile: PRIVATE\ncases: [{text: a, emotion: joy}]"},
        {SUITE: "rules: PRIVATE\ncases: [{text: a, emotion: joy}]"},
        {SUITE: "lexicons: PRIVATE\ncases: [{text: a, emotion: joy}]"},
    ],
)
def test_edits_cannot_make_it_open_another_file(post, folder, monkeypatch, edits):
    opened, real = [], Path.open
    monkeypatch.setattr(Path, "open", lambda path, *more: opened.append(path.name) or real(path, *more))
    private = str(folder / "private.yaml")
    edits = {name: text.replace("PRIVATE", private).replace("FOLDER", str(folder)) for name, text in edits.items()}
    assert "cannot be read" in post("/test", edits=edits).json["problems"][0]["message"]
    assert "private.yaml" not in opened


def test_a_shipped_rule_can_be_edited_in_memory(analyzer):
    bench = Bench(analyzer.backend, "default", (), ())
    entry = bench.unedited.analyzer.analyze("happy").trace[0].source.rpartition(":")[0]
    assert "happy" in bench.read(entry)
    assert {entry, "grammars/en/profiles/default.yaml"} <= set(bench.files["Shipped files"])
    profile = "grammars/en/profiles/default.yaml"
    edited = bench.version({profile: "include: ../lexicons.yaml"})
    assert edited.analyzer.profile.rules == ()


def test_other_sites_are_refused(client):
    assert client.get("/", headers={"Host": "site.example"}).status_code == 400
    assert client.get("/static/editor.js", headers={"Host": "localhost.site.example"}).status_code == 400
    for origin, status in [("http://site.example", 403), ("http://localhost:1", 403), ("http://localhost", 200)]:
        assert client.post("/load", json={}, headers={"Origin": origin}).status_code == status
    assert client.post("/load", data="{}", content_type="text/plain").status_code == 415


def test_large_and_malformed_requests_get_a_message(client, post):
    assert "5 MB" in post("/load", edits={RULES: "#" * MAX_REQUEST_BYTES}).json["error"]
    assert "10,000 characters" in post("/analyze", text="a" * (MAX_TEXT_CHARACTERS + 1)).json["error"]
    for body in ([], {"text": 1}, {"edits": {RULES: 1}}, {"compare": "aam"}):
        assert client.post("/analyze", json=body).status_code == 400


def test_it_listens_on_loopback_and_names_a_port_in_use(bench):
    with listen(bench, 0) as server:
        host, port = server.socket.getsockname()
        assert host == "127.0.0.1"
        with pytest.raises(InputError, match="--port"):
            listen(bench, port)
