import re
from html import unescape


def marked(html):
    return re.findall(r'<mark class="ar-(\w+)[^>]*>(.*?)</mark>', html)


def test_a_result_draws_its_cues_roles_steps_and_tree(analyze):
    html = analyze("She is not very happy about the rain.")._repr_html_()
    assert marked(html) == [("sadness", "happy")]
    assert re.findall(r"<sup[^>]*>(.*?)</sup>", html) == ["experiencer", "sadness", "cause"]
    assert "×1.5" in html
    assert re.findall(r'class="ar-caption-fired"[^>]*>(.*?)<', html) == ["subject", "negation", "intensifier", "about"]


def test_the_text_is_shown_whole_and_stays_text(analyze):
    text = 'I\'m angry about <script>alert("&amp;")</script>\n<img src=x> and she is happy 😀'
    html = analyze(text).to_html(everything=True)
    paragraph = re.search(r'<p class="ar-text">(.*?)</p>', html, re.DOTALL)[1]
    assert unescape(re.sub(r"<sup.*?</sup>|<.*?>", "", paragraph)) == text
    assert "<script" not in html
    assert "<img" not in html


def test_a_lone_surrogate_can_be_saved(analyze):
    assert b"\\ud800" in analyze("happy \ud800").to_html().encode()


def test_a_blocked_rule_is_told_apart_in_words(analyze):
    html = analyze("I am not only happy.").to_html()
    assert "blocked by not-only" in html
    assert 'class="ar-caption-blocked"' in html


def test_a_long_text_draws_only_its_telling_trees(analyze):
    result = analyze("The door is shut. " * 20 + "I am angry.")
    assert result.to_html().count("<svg") == 1
    assert result.to_html(everything=True).count("<svg") == 21


def test_other_statuses_explain_themselves(analyze):
    assert "There is no text" in analyze(None).to_html()
    assert "expected text, not list" in analyze(["<b>"]).to_html()
