import pytest

from affect_rules import Analyzer, load_profile

LEXICON = b"""
words: i am she is we are do it you a the in at and only about this door shut case rain
classes:
  negator: {entries: [{any: [not, "n't"]}]}
  degree: {entries: [{factor: 1.5, any: [very]}]}
  love: {kind: love, entries: [{value: "joy 0.7, valence 0.7", any: [adore]}]}
entries:
- {value: "joy 0.5, valence 0.5", any: [happy, like]}
- {value: "anger 0.6, valence -0.6", any: [angry]}
- {value: "guilt 0.6, valence -0.4", any: [guilty]}
- {value: "interest 0.6", any: [curious]}
- {value: "joy 0.1", any: [garden]}
- {value: "fear 0.1", any: [night]}
- {value: "valence 0.4", any: [sturdy]}
"""
RULES = b"""
lexicons: words.yaml
thresholds: {others: 0.2}
tables:
  negated: {joy: sadness 0.5, others: 0}
phrase:
- {id: intensifier, match: "head -advmod-> dep[class=degree]", result: "scale(head, dep.factor)"}
clause:
- id: negation
  match: head -advmod-> dep[class=negator]
  unless: {not-only: "dep[next[lemma=only]]"}
  result: remap(head, negated)
- {id: pass-up, match: head -any-> dep, result: "sum(head, dep)"}
document:
- {id: next-sentence, match: head -sentence-> dep, result: "max(head, dep)"}
role:
- {id: subject, match: head -nsubj-> dep, result: experiencer(dep)}
- {id: about, match: head -obl-> dep, result: cause(dep)}
"""
CALIBRATION = b"""
tables:
  calibrated: {joy: joy 0.8, anger: "anger 1, joy -0.1", fear: "fear 1, guilt 1"}
document:
- {id: calibration, after: next-sentence, match: head, result: "remap(head, calibrated)"}
"""
CROWDING = b"""
tables:
  crowded: {fear: "fear 1, joy -0.5"}
sentence:
- {id: crowding, match: head, result: "remap(head, crowded)"}
"""


def _small(analyzer, *rules):
    stored = {"small.yaml": RULES, "words.yaml": LEXICON, "calibration.yaml": CALIBRATION, "crowding.yaml": CROWDING}
    return Analyzer(load_profile("small.yaml", rules, stored=stored), backend=analyzer.backend).analyze


@pytest.fixture(scope="session")
def analyze(analyzer):
    """With a grammar and numbers of its own."""
    return _small(analyzer)


@pytest.fixture(scope="session")
def calibrated(analyzer):
    return _small(analyzer, "calibration.yaml")


@pytest.fixture(scope="session")
def crowded(analyzer):
    return _small(analyzer, "crowding.yaml")
