doc: Verbs and nouns that reverse a feeling, and what happens to good and bad things.

tables:
  # A bad thing that is taken away.
  relieved: {others: 0, negative: "positive 0.7, joy 0.4"}
  # A good thing that is taken away.
  lost: {others: 0, joy: "sadness 0.75, anger 0.15", interest: sadness 0.4, positive: negative 0.9}

phrase:
- id: bad-thing-removed
  doc: To end, ease or prevent a bad thing is good.
  match: head[class=removing] -obj|nsubj:pass|xcomp|obl-> dep[value=negative]
  unless:
    denied: head[has advmod|nsubj[class=negator|negative-pronoun] or (rel=xcomp, parent[class=failing|desiring])]
    commanded: head[lemma=stop|quit|cut, lacks nsubj|nsubj:pass, rel=root|parataxis|ccomp, verbform=Inf]
    circumstance: dep[rel=obl, link!=from|against], head[term=word]
    person: dep[class=person|victim|insult]
    not-a-feeling: head[lemma=lose|cut|lift|block|cancel|slash|drain], dep[from!=feeling|illness]
  result: remap(dep, relieved)
  examples:
  - {text: Her letter eased my worries., absent: [fear], valence: positive}
  - {text: Nothing eased my grief., blocked_by: denied, emotion: sadness}
  - {text: Stop insulting me., blocked_by: commanded}
  - {text: The evening ended in tears., blocked_by: circumstance}
  - {text: They removed the victims., blocked_by: person}
  - {text: We lost the war., blocked_by: not-a-feeling}
- id: told-to-stop
  doc: To tell somebody to stop is to be annoyed by what they do.
  match: >
    head[lemma=stop|quit, verbform=Inf, lacks nsubj|aux|mark|advmod, rel=root|parataxis]
    -xcomp-> dep[verbform=Ger|Part, from!=feeling|sign]
  result: sum(dep, {anger 0.32, valence -0.3})
  examples:
  - {text: Stop moving my things., emotion: anger}
- id: bad-thing-harmed
  doc: Harm to a bad thing is good.
  match: >
    head[class=harm] -obj|nsubj:pass-> dep[value=negative, class=illness|filth|feeling
    or lemma=tumour|tumor|germ|bacteria|virus|weed|pest]
  result: remap(dep, relieved)
  examples:
  - {text: The treatment destroyed the tumour., valence: positive}
- id: good-thing-lost
  doc: To end, lose or harm a good thing is bad.
  match: head[class=removing|harm] -obj|nsubj:pass|xcomp-> dep[value=positive]
  unless:
    denied: head[has advmod|nsubj[class=negator|negative-pronoun]]
    mended: head[class=mending]
  result: sum(head, remap(dep, lost))
  examples:
  - {text: The rain spoiled our fun., absent: [joy], valence: negative}
  - {text: She never stopped loving him., blocked_by: denied, emotion: joy}
  - {text: They fixed my favourite chair., blocked_by: mended}
- id: failing
  doc: What one fails, refuses or is unable to do, or denies doing, is not so.
  match: head[class=failing] -xcomp|ccomp|obj|advcl-> dep
  unless:
    denied: head[has advmod|nsubj[class=negator|negative-pronoun]]
    circumstance: dep[rel=advcl, link!=of|to]
  result: sum(head, remap(dep, negated))
  examples:
  - {text: The speech failed to delight us., absent: [joy], valence: negative}
  - {text: He denies being afraid., absent: [fear]}
  - {text: She never fails to delight us., blocked_by: denied, emotion: joy}
  - {text: He refused because he was scared., blocked_by: circumstance, emotion: fear}
- id: too-much-to
  doc: What one is too tired, or too proud, to feel is not felt.
  match: >
    head[pos=ADJ, prev[lemma=too, not prev[lemma=only|all]], lacks advmod[class=negator]] -xcomp|advcl-> dep[link=to]
  result: sum(head, remap(dep, negated))
  examples:
  - {text: She was too busy to be lonely., absent: [sadness]}
- id: unfailing
  doc: In "never fails to" the verb itself is no failure.
  match: head[class=failing|removing, class=persisting-verb, has advmod[class=negator]] -xcomp-> dep
  result: dep
  examples:
  - {text: This song never fails to cheer me up., emotion: joy, valence: positive}
- id: bad-thing-absent
  doc: The lack or the end of a bad thing is good.
  match: head[class=absence] -nmod|obl|compound|obl:unmarked-> dep[value=negative]
  unless:
    circumstance: dep[has case[term=word, lemma!=of|from|for|against|to]]
    loss: head[lemma=loss|fall|drop|short]
  result: remap(dep, relieved)
  examples:
  - {text: She is free of pain., valence: positive}
  - {text: It was a fall during the storm., blocked_by: circumstance}
  - {text: It is the loss of a dying art., blocked_by: loss}
- id: good-thing-absent
  doc: The lack or the end of a good thing is bad.
  match: head[class=absence, value!=positive] -nmod|obl-> dep[value=positive, link=of|in]
  result: sum(head, remap(dep, lost))
  examples:
  - {text: There was a total lack of enthusiasm., absent: [joy], valence: negative}

clause:
- id: bad-thing-gone
  doc: A bad thing that fades or is over brings relief.
  match: head[class=vanishing, lacks obj] -nsubj|nsubj:pass-> dep[value=negative]
  unless:
    denied: head[has advmod[class=negator]]
    not-a-state: dep[from!=feeling|illness|aggression|danger|disaster|wrongdoing|sign or class=weapon|person|victim]
    falling-down: head[lemma=fall|drop, has obl|compound:prt or subject[from=sign|feeling|disaster|danger]]
  result: remap(dep, relieved)
  examples:
  - {text: My anger faded., absent: [anger]}
  - {text: The pain never stops., blocked_by: denied, valence: negative}
  - {text: The idiot disappeared., blocked_by: not-a-state}
  - {text: Fear fell upon the town., blocked_by: falling-down, emotion: fear}
- id: good-thing-gone
  doc: A good thing that fades or is over is a loss.
  match: head[class=vanishing, lacks obj|advmod] -nsubj|nsubj:pass-> dep[value=positive]
  result: sum(head, remap(dep, lost))
  examples:
  - {text: Her happiness vanished., emotion: sadness}
