"""The definition of a rule file, of a suite, and of the cases that both hold."""

from __future__ import annotations

from affect_rules.language.vocabulary import ROLES, STAGES
from affect_rules.sources.shapes import Flag, ListOf, MapOf, Name, Number, Record, String, Version

CASE = Record(
    {
        "text": String("The text to analyze. With `fill`, a template with {slots}."),
        "name": String("A name for reports."),
        "emotion": String("The main emotion, or neutral; alternatives as in `anger|disgust`."),
        "present": ListOf(String(), "Emotions that must be among those found."),
        "absent": ListOf(String(), "Emotions that must not be."),
        "intensity": ListOf(Number(), "The lowest and the highest intensity allowed."),
        "valence": String("positive, negative or zero."),
        "stronger_than": String("A text whose main emotion must score higher here than there."),
        "weaker_than": String("A text whose main emotion must score lower here than there."),
        "same_as": String("A text with the same main emotion, at an intensity within 0.02."),
        "fires": ListOf(Name(), "Rules that must fire."),
        "never_fires": ListOf(Name(), "Rules that must not fire."),
        "blocked_by": String("An exception that must block its rule, as in `not-only` or `negation/not-only`."),
        **{role: String(f"The exact text of some mention's {role}.") for role in ROLES},
        "kind": String("The finer kind of some mention, such as gratitude."),
        "functions": ListOf(String(), "Communicative functions that must be found."),
        "fill": MapOf(ListOf(String()), "Word lists for the template's slots. Every combination is a case."),
        "parse": String("A pinned parse in CoNLL-U, used in place of the parser."),
        "snapshot": Flag("Whether the whole result is compared with a stored one."),
        "known_failure": String("Why this case is expected to fail."),
    },
    required=("text",),
    doc="A text, and what must be true of its analysis.",
)

CASES = ListOf(CASE, "The cases.")

SUITE_FILE = Record(
    {
        "format": Version(),
        "doc": String("What the suite tests."),
        "profile": String("The profile's name or file."),
        "rules": ListOf(String(), "Rule files to layer over the profile."),
        "lexicons": ListOf(String(), "Lexicons to layer over it."),
        "examples": Flag("Whether the examples in those rule files are run too."),
        "cases": CASES,
    },
    required=("cases",),
    doc="A suite of affect-rules, with what to load for it.",
)

RULE = Record(
    {
        "id": Name("A later file replaces the rule by using its id again."),
        "doc": String("What the rule says, in a sentence."),
        "match": String("A word or an arc, as in `head -advmod-> dep[class=negator]`."),
        "unless": MapOf(String(), "Named exceptions, as in `not-only: dep[next[lemma=only]]`.", Name()),
        "result": String("The head's new value, as in `scale(head, 0.5)`."),
        "before": Name("Place this rule just before that one."),
        "after": Name("Place this rule just after that one."),
        "examples": ListOf(CASE, "Each must fire the rule, or be blocked by the exception that it names."),
    },
    required=("id", "match", "result"),
)

RULE_FILE = Record(
    {
        "format": Version(),
        "doc": String("What the file holds."),
        "include": ListOf(String(), "Profiles or rule files to load first, in order."),
        "lexicons": ListOf(String(), "Lexicon files and folders, as one layer over those loaded before."),
        "revalue": ListOf(String(), "Lexicons that join the latest layer: each entry replaces only its twin."),
        "emotions": ListOf(Name(), "Emotions beyond the nine."),
        "factors": MapOf(Number(high=10), "Named numbers for `scale`.", Name()),
        "tables": MapOf(MapOf(String()), "Tables for `remap`: what each emotion becomes.", Name()),
        "thresholds": MapOf(
            Number(), "The score from which an emotion is reported; also `others`, `mention`, `blend`."
        ),
        "disable": ListOf(Name(), "Rules to switch off."),
        **{stage: ListOf(RULE, f"The {stage} rules. The earlier rule wins.") for stage in STAGES},
    },
    doc="A rule file or profile of affect-rules.",
)
