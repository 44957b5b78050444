import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from affect_rules.backends.trees import repaired
from affect_rules.backends.universal import OWN_LABELS, to_universal
from affect_rules.tree import Tree

# Each arc reads word/relation/head.
CASES = {
    "I am not very happy.": "I/nsubj/happy am/cop/happy not/advmod/happy very/advmod/happy happy/root/",
    "I am in love.": "I/nsubj/love am/cop/love in/case/love love/root/",
    "I am not here.": "not/advmod/here am/cop/here",
    "Thats not funny": "That/nsubj/funny s/cop/funny not/advmod/funny",
    "I have never been so happy.": "never/advmod/happy have/aux/happy been/cop/happy",
    "She is not happy but sad.": "not/advmod/happy but/cc/sad sad/conj/happy",
    "I am neither happy nor sad.": "neither/cc:preconj/happy nor/cc/sad",
    "We bought apples, pears and plums.": "pears/conj/apples plums/conj/apples and/cc/plums",
    "There is no joy.": "There/expl/is joy/nsubj/is is/root/",
    "The trouble is that it leaks.": "is/root/ leaks/ccomp/is",
    "It is sad that he left.": "It/expl/sad left/csubj/sad that/mark/left",
    "It makes me sad that you left.": "me/obj/makes sad/xcomp/makes left/csubj/makes",
    "He seems angry.": "angry/xcomp/seems",
    "This makes me so happy.": "me/obj/makes happy/xcomp/makes",
    "The film made me cry.": "me/obj/made cry/xcomp/made",
    "I want you to be happy.": "you/obj/want happy/xcomp/want to/mark/happy",
    "I hope you enjoy it.": "you/nsubj/enjoy enjoy/ccomp/hope",
    "I feel bad about lying to her.": "bad/xcomp/feel about/mark/lying lying/advcl/bad her/obl/lying",
    "My fear of losing her grew.": "losing/acl/fear of/mark/losing My/nmod:poss/fear",
    "I have a fear of dogs.": "dogs/nmod/fear of/case/dogs",
    "I left without being sad.": "without/mark/sad being/cop/sad sad/advcl/left",
    "I cried because of you.": "because/case/you of/fixed/because you/obl/cried",
    "I cried instead of laughing.": "instead/mark/laughing of/fixed/instead",
    "She ran out of patience.": "patience/obl/ran out/case/patience of/case/patience",
    "I am kind of sad.": "kind/advmod/sad of/fixed/kind",
    "I am going to be sad.": "sad/xcomp/going to/mark/sad",
    "I used to love it.": "love/xcomp/used to/mark/love",
    "We have many things to do.": "do/acl/things",
    "I met the man who shouted.": "shouted/acl:relcl/man",
    "He was bitten by the dog.": "He/nsubj:pass/bitten was/aux:pass/bitten dog/obl:agent/bitten by/case/dog",
    "I smiled because I was happy.": "because/mark/happy happy/advcl/smiled",
    "I was so sad, I cried.": "sad/root/ cried/parataxis/sad",
    '"I hate this place", he said.': "hate/ccomp/said said/root/",
    '"I am scared," she sobbed.': "scared/ccomp/sobbed",
    'He said "I am not happy".': "happy/ccomp/said not/advmod/happy",
}


@pytest.mark.parametrize(("text", "arcs"), CASES.items())
def test_content_words_head_their_phrases(backend, text, arcs):
    ((tree,),) = backend.parse([text])
    heads = [tree.forms[head] if head >= 0 else "" for head in tree.heads]
    assert set(arcs.split()) <= set(map("/".join, zip(tree.forms, tree.relations, heads, strict=True)))


LABELS = sorted({*OWN_LABELS - {"ROOT"}, "advcl", "advmod", "aux", "cc", "ccomp", "conj", "expl", "nsubj", "xcomp"})
WORDS = [
    *(("be", "AUX", "VBZ"), ("of", "ADP", "IN"), ("because", "SCONJ", "IN"), ("kind", "ADV", "RB")),
    *(("it", "PRON", "PRP"), ("sad", "ADJ", "JJ"), ("make", "VERB", "VB"), ("to", "PART", "TO"), (",", "PUNCT", ",")),
]


@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(WORDS), st.integers(0, 7), st.sampled_from(LABELS)), min_size=1, max_size=8))
def test_any_tree_stays_a_tree(assert_well_formed, rows):
    words, heads, labels = zip(*rows, strict=True)
    lemmas, pos, tags = zip(*words, strict=True)
    heads, labels = repaired(heads, labels)
    relations = to_universal(lemmas, pos, tags, heads, labels)
    assert_well_formed(Tree(lemmas, lemmas, pos, tags, heads, relations, heads, heads))


def test_a_very_deep_tree_needs_no_recursion():
    size = 20_000
    labels = ["ROOT", *["prep", "pobj"] * size]
    pos = ["NOUN", *["ADP", "NOUN"] * size]
    relations = to_universal(pos, pos, pos, list(range(-1, 2 * size)), labels)
    assert relations == ["root", *["case", "nmod"] * size]
