# Words that deny.
classes:
  negator:
    doc: Denies the word that it depends on.
    entries:
    - factor: 1
      any: [not, never, neither, hardly, scarcely, barely, rarely, seldom, nowise, nowhere, no longer, not at all,
        by no means, in no way, not in the least, not in the slightest, not the least bit, not one bit, not a bit,
        not remotely, anything but, nowhere near, none too, not exactly, not really, never ever,
        never again, at no point, at no time, under no circumstances, hardly ever, not even, not a single,
        not once, not many, not for a moment, not for a second, not for a minute, in no sense, on no account,
        none the]
      function: ["no", nor]
      adv: ["no"]
    - factor: 0.8
      any: [not entirely, not completely, not totally, not altogether, not wholly, not fully, not quite]
  measuring-negator:
    doc: Denies a quality, as in "far from happy", but only measures a distance or an amount.
    is: [negator]
    entries:
    - factor: 1
      any: [far from, less than, no more]
  negative-pronoun:
    doc: Denies the clause in which it is subject or object.
    entries:
    - any: [nobody, no one, noone, none, nothing, neither, nought, naught, not one, not a soul, not anyone]
  negative-quantifier:
    doc: Denies, or all but denies, the noun that it counts.
    entries:
    - any: [zero, few, little]
  privative:
    doc: A preposition that says that its noun is absent.
    entries:
    - function: [without, sans, minus]
      any: [instead of, rather than]
  not-a-denial:
    doc: A fixed phrase that holds a negator and denies nothing.
    entries:
    - any: [not only, not merely, not to mention, no doubt, without doubt, without a doubt, without question,
        without exception, without fail, no matter, whether or not, or not, if not, like it or not, last but not least,
        nothing but, nothing short of, nothing less than, nothing if not, none other than, no end of, none the less,
        not least, not a little, so far from, not far from, too far from, no greater, no less,
        if nothing else, not gonna lie, not going to lie, "won't lie", no sooner, a few, quite a few, no less than,
        "can't help but", "couldn't help but", "can't help", "couldn't help", "can't deny", no denying,
        no more than, no more * than, without a shadow of a doubt, without a shadow of doubt, without any doubt,
        without the slightest doubt, no question, make no mistake]
  raising-verb:
    doc: Its negation belongs to its complement; "I don't think he is sad" says that he is not.
    entries:
    - verb: [think, believe, suppose, imagine, reckon, expect, guess, feel, seem, look, appear, sound, find, consider,
        say, call, mean, see, pretend, claim, regard, view]
      any: [sure, certain, convinced, likely, "true"]
  persisting-verb:
    doc: Denying it stresses its complement, as in "can't stop smiling".
    entries:
    - verb: [stop, cease, quit, fail, hide, contain, conceal, shake, resist, control, restrain, suppress, express,
        describe, overstate, deny, end, overcome, escape]
      any: [hold back, get over, shake off, keep from, get rid of, hold back * tears, hold back tears,
        choke back tears]
  foreseeing:
    doc: Its denial, with "so" or "such", says that a thing went beyond all thought or memory.
    entries:
    - verb: [think, expect, imagine, believe, suppose, dream, guess, know, realise, realize, remember, recall]
  resisting:
    doc: With "not to", it says that a feeling is being fought, and so is there.
    entries:
    - verb: [try, struggle, fight, strive, endeavour, endeavor]
      adj: [hard, difficult, impossible]
  pleading:
    doc: Asks in distress.
    entries:
    - verb: [beg, plead, implore, beseech, entreat]
  responding:
    doc: Its "with" or "in" names the feeling shown, as in "to react with anger".
    entries:
    - verb: [react, respond, answer, reply, act, greet]
  at-ease:
    doc: A state of calm or safety, whose denial is unease.
    entries:
    - any: [safe, feel safe, calm, relaxed, relax, at ease, confident, reassured, reassuring]
  convulsion:
    doc: What the body may be said to do under any strong feeling, as in "to die of shame" or "to shout for joy".
    entries:
    - verb: [die, choke, shout, yell, scream, shriek, howl, roar, ache, hurt, collapse, burst, explode, faint, shake]
      adj: [giddy, dizzy, faint, breathless, speechless, delirious]
