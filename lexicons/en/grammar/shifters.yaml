# Content words that reverse a feeling as a negator does.
classes:
  removing:
    doc: Ends, lessens or keeps off its object.
    entries:
    - verb: [end, stop, ease, relieve, cure, heal, prevent, avert, avoid, overcome, conquer, reduce, lessen, lower,
        diminish, decrease, alleviate, allay, soothe, calm, quell, dispel, banish, remove, eliminate, eradicate, erase,
        solve, resolve, fix, curb, halt, foil, thwart, block, combat, tackle, survive, escape, dampen, soften, assuage,
        mitigate, minimise, minimize, cancel, abolish, dissolve, lift, cut, slash, limit, quit, cease, lose, spare,
        outgrow, defuse, protect, guard, shield, dash, sap, drain]
      any: [get rid of, get over, take away, do away with, put an end to, put a stop to, wipe out, ward off, stave off,
        shake off, let go of, recover from, give up, drive away, wash away]
  mending:
    doc: Takes away only what is bad in its object.
    entries:
    - verb: [relieve, cure, heal, soothe, calm, solve, resolve, fix, survive, lift, tackle, spare, conquer, protect, guard,
        shield]
  failing:
    doc: Says that its complement is not so.
    entries:
    - verb: [fail, refuse, decline, deny, neglect, forget, lack, cease, struggle]
      adj: [unable, incapable, impossible, hard, difficult, unlikely, unwilling, reluctant]
  vanishing:
    doc: Says that its subject is going or gone.
    entries:
    - verb: [vanish, disappear, fade, subside, evaporate, end, cease, stop, ease, lift, wane, abate, dwindle, melt, ebb,
        recede, diminish, decrease, decline, fall, drop, lessen, heal, dissipate]
      any: [gone, over, go away, wear off, die down, die away, melt away, clear up, come to an end]
  absence:
    doc: A noun or adjective that says that its complement is missing or ended.
    entries:
    - noun: [lack, absence, loss, end, want, shortage, cure, remedy, relief, freedom, prevention, reduction, removal,
        protection, recovery, escape, antidote, opposite, solution, fix, decline, drop, fall]
      adj: [free, devoid, bereft, empty, short, safe, immune, rid, lacking, clear]
      any: [lack of, absence of, devoid of]
