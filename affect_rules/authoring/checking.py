"""Finding the mistakes and the dead weight in rule files, lexicons and suites, without a parser."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from affect_rules.authoring.cases import CaseReader
from affect_rules.authoring.shadows import shadowed
from affect_rules.authoring.workspace import Workspace, own_files
from affect_rules.engine.cues import LEADS_ON
from affect_rules.engine.spelling import OFTEN_MASKED
from affect_rules.errors import Problem, RuleError
from affect_rules.language.layers import builtin_profiles
from affect_rules.language.rules import Rule, walk
from affect_rules.language.syntax import Is
from affect_rules.lexicon.entries import SYMBOL, Entry
from affect_rules.profile import File, Files, Profile, load_profile
from affect_rules.sources.shelf import BUILTIN, Stored


def check(
    files: Files = (),
    profile: File = "default",
    rules: Files = (),
    lexicons: Files = (),
    *,
    stored: Stored | None = None,
) -> list[Problem]:
    """All that is wrong in the files, in their order. With none, in the user's files, or else in the whole profile.

    Beyond the loader's errors: rules and exceptions with no example, rules that an earlier one always shadows, classes
    that nothing uses, and duplicate entries.
    """
    workspace = Workspace(files, profile, rules, lexicons, stored)
    problems = workspace.problems
    named = (*workspace.rule_files, *workspace.lexicon_files)
    recipes = [suite.recipe for suite in workspace.suites]
    for recipe in dict.fromkeys([workspace.recipe, *recipes] if named or not (recipes or problems) else recipes):
        try:
            loaded = workspace.load(recipe)
        except RuleError as error:
            problems += error.problems
            continue
        own = own_files(loaded, named, or_all=not recipes)
        reader = CaseReader(loaded, problems)
        for suite in workspace.suites:
            if suite.recipe == recipe:
                reader.read(suite.records)
        for rule in loaded.rules:
            if rule.written.file in own:
                reader.read(rule.written.get("examples", ()), rule)
                problems += _lacking_examples(rule)
        problems += [*_shadows(loaded, own), *_idle_classes(loaded, own), *_duplicates(loaded, own)]
    return list(RuleError(problems).problems)


def _lacking_examples(rule: Rule) -> Iterator[Problem]:
    examples = rule.written.get("examples", ())
    if all("blocked_by" in each or rule.id in each.get("never_fires", ()) for each in examples):
        yield rule.written.problem(f"`{rule.id}` has no example that fires it; add one under `examples`")
    shown = {each.get("blocked_by", "").rpartition("/")[2] for each in examples}
    for name in rule.written.get("unless", ()):
        if name not in shown:
            yield Problem(name.file, name.line, f"`{name}` has no example; add one with `blocked_by: {name}`")


def _shadows(profile: Profile, own: Collection[str]) -> Iterator[Problem]:
    for later, earlier in shadowed(profile):
        if later.written.file in own:
            yield later.written.problem(
                f"`{later.id}` can never fire, since `{earlier.id}` ({earlier.source}) always comes first;"
                f" place it `before: {earlier.id}`"
            )
        elif earlier.written.file in own:
            yield earlier.written.problem(
                f"`{earlier.id}` keeps `{later.id}` ({later.source}) from ever firing;"
                " narrow it, or take that id to replace the rule"
            )


def _idle_classes(profile: Profile, own: Collection[str]) -> Iterator[Problem]:
    """A class is in use if a rule or a term names it or a class above it, or if it gives a mention its kind.

    A shipped class whose entries give values or hold words together is a topic, there for users' rules to name.
    """
    lexicon = profile.lexicon
    used = _named_classes(profile) | {name for name, body in lexicon.classes.items() if body.kind}
    shipped = {name for name, path in profile.paths.items() if path.startswith(BUILTIN)}
    valued = (
        entry
        for entries in lexicon.entries.values()
        for entry in entries
        if entry.amounts is not None or " " in entry.term
    )
    topics = {name for entry in valued if entry.file in shipped for name in entry.classes}

    def idle() -> list[str]:
        serving = {
            above
            for name, line in lexicon.ancestry.items()
            if name in topics or not used.isdisjoint(line)
            for above in line
        }
        return [name for name, body in lexicon.classes.items() if name not in serving and body.name.file in own]

    # The shipped profiles share their lexicons, so what one leaves aside may serve another.
    for other in builtin_profiles():
        if any(lexicon.classes[name].name.file in shipped for name in idle()):
            used |= _named_classes(profile if other == profile.recipe[0] else load_profile(other))
    for name in idle():
        place = lexicon.classes[name].name
        yield Problem(place.file, place.line, f"no rule or term uses the class `{name}`; check its spelling or drop it")


def _named_classes(profile: Profile) -> set[str]:
    names = {SYMBOL, LEADS_ON, OFTEN_MASKED}  # the clean-up reads these
    for rule in profile.rules:
        for word in (rule.pattern.head, rule.pattern.dep, *(w for words in rule.exceptions.values() for w in words)):
            for test in walk(word.tests if word else ()):
                if isinstance(test, Is) and test.feature.text in ("class", "from"):
                    names.update(value.text for value in test.values)
    for term in profile.lexicon.entries:
        if "<" in term:
            names.update(word[1:-1] for word in term.split() if word.startswith("<"))
    return names


def _duplicates(profile: Profile, own: Collection[str]) -> Iterator[Problem]:
    """Within one file. A later file overrides an earlier one on purpose."""
    for entries in profile.lexicon.entries.values():
        seen: dict[object, Entry] = {}
        for entry in entries:
            if entry.file in own and not entry.silences:
                key = (
                    entry.file,
                    entry.layer,
                    entry.pos,
                    entry.amounts is not None or (entry.classes, entry.factor is None),
                )
                if first := seen.get(key):
                    message = f"`{entry.term}` ({entry.pos}) is already at line {first.line}; keep one of the two"
                    yield Problem(entry.file, entry.line, message)
                seen.setdefault(key, entry)
