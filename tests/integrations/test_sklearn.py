import pickle

import pytest

pytest.importorskip("sklearn")

from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from affect_rules.analyzer import Analyzer
from affect_rules.errors import InputError
from affect_rules.integrations.sklearn import AffectFeatures


def test_features_are_named_and_a_missing_text_gives_zeros(analyzer):
    features, result = AffectFeatures(analyzer), analyzer.analyze("I am furious.")
    angry, missing = features.transform([result.text, None])
    named = dict(zip(features.get_feature_names_out(), angry, strict=True))
    assert named == {**result.scores, "intensity": result.intensity, "valence": result.valence}
    assert not missing.any()
    assert features.transform([]).shape == (0, len(named))


def test_a_model_trains_on_them_and_pickles_with_the_users_lexicon(lexicon):
    model = make_pipeline(AffectFeatures(Analyzer(lexicons=[lexicon])), LogisticRegression())
    lexicon.unlink()
    model = clone(model).fit(["It is disgusting.", "It is a table."] * 5, [1, 0] * 5)
    assert list(pickle.loads(pickle.dumps(model)).predict(["It is blorpy.", "It is a chair."])) == [1, 0]


@pytest.mark.parametrize("column", ["text", ["text"]])
def test_it_takes_its_column_from_a_frame_and_gives_a_frame(column):
    frame = pytest.importorskip("pandas").DataFrame({"id": [1, 2], "text": ["I am happy.", "A table."]}, index=[7, 3])
    out = make_column_transformer((AffectFeatures(), column)).set_output(transform="pandas").fit_transform(frame)
    assert out.loc[7, "affectfeatures__joy"] > out.loc[3, "affectfeatures__joy"] == 0
    with pytest.raises(InputError, match="one column"):
        AffectFeatures().transform(frame)


def test_a_bad_row_is_an_error_rather_than_zeros():
    with pytest.raises(InputError, match="row 1"):
        AffectFeatures().transform(["Hi", 5])
