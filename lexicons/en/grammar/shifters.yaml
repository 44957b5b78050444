# Content words that reverse a feeling as a negator does.
classes:
  removing:
    doc: Ends, lessens or keeps off its object.
    entries:
    - verb: [end, ease, reduce, lessen, diminish, decrease, dispel, banish, remove, eliminate, eradicate, erase, curb,
        halt, foil, thwart, dampen, minimise, minimize, abolish, limit, quell, extinguish, terminate, discontinue]
      any: [get rid of, take away, do away with, put an end to, put a stop to, wipe out, let go of, wash away,
        stamp out, root out, cut down on, cut back on, take the <feeling> out of, suck the <feeling> out of, rule out]
  mending:
    doc: Takes away only what is bad in its object.
    is: [removing]
    entries:
    - verb: [relieve, cure, heal, soothe, calm, solve, resolve, fix, survive, tackle, spare, conquer, overcome,
        alleviate, allay, assuage, mitigate, combat, escape, outgrow, defuse, soften, remedy, rectify, surmount,
        appease, lift]
      any: [get over, shake off, recover from, calm down, iron out, snap out of]
  stopping:
    doc: Ends an activity, which may be named by a verb in -ing.
    is: [removing]
    entries:
    - verb: [stop, quit, cease]
      any: [give up, leave off]
  preventing:
    doc: Keeps off what has not yet happened.
    is: [removing]
    entries:
    - verb: [prevent, avert, avoid, forestall, preclude, deter]
      any: [ward off, stave off, fend off, keep * at bay]
  guarding:
    doc: Keeps off what follows "from" or "against", and does nothing to its object.
    entries:
    - verb: [protect, guard, shield, safeguard, save, rescue, free, deliver, shelter, keep]
  depriving:
    doc: Takes what follows "of" from its object.
    entries:
    - verb: [rob, deprive, strip, cheat, drain, starve]
  loosely-removing:
    doc: Removes a feeling or an illness, and has a plain sense with other objects.
    is: [removing]
    entries:
    - verb: [lose, cut, lift, block, cancel, slash, drain, lower, dash, sap, dissolve, shed, melt, quieten, quench,
        lighten, temper, dull]
      any: [drive away, chase away, melt away, keep * away, put * aside, set * aside,
        cast aside, take * away, drive * away, chase * away]
  destroying:
    doc: Harms its object so that it is no more.
    entries:
    - verb: [destroy, kill, beat, defeat, crush, vanquish, exterminate, annihilate, obliterate]
  striking:
    doc: A verb of harm or removal that is as often a plain act, or a win.
    entries:
    - verb: [beat, defeat, hit, cut, shoot, kick, attack, strike, rip, slash, lower, smash, crack, knock, punch]
  pest:
    doc: A living thing that one is glad to be rid of.
    entries:
    - noun: [tumour, tumor, germ, bacteria, bacterium, virus, weed, pest, parasite, mould, mold]
  failing:
    doc: Says that its complement is not so.
    entries:
    - verb: [fail, refuse, decline, deny, neglect, forget, lack, cease, struggle, omit]
      adj: [unable, incapable, impossible, hard, difficult, unlikely, unwilling, reluctant, loath, disinclined]
      any: [not in the mood, in no mood]
  vanishing:
    doc: Says that its subject is going or gone.
    entries:
    - verb: [vanish, disappear, fade, subside, evaporate, end, cease, stop, ease, lift, wane, abate, dwindle, melt, ebb,
        recede, diminish, decrease, decline, fall, drop, lessen, heal, dissipate, dissolve]
      any: [gone, over, go away, wear off, die down, die away, melt away, clear up, come to an end, fade away, ebb away,
        drain away, ease off, ease up, let up, blow over, peter out, fizzle out, calm down]
  passing:
    doc: Says that its subject is gone only if that is a feeling or an illness.
    entries:
    - verb: [pass, drain]
      adj: [unfounded, groundless]
      any: [a thing of the past]
  changing:
    doc: Says that its subject becomes what follows "to" or "into".
    entries:
    - verb: [turn, change, transform, dissolve, melt, fade, yield]
      any: [give way, give place]
  absence:
    doc: A noun or adjective that says that its complement is missing or ended.
    entries:
    - noun: [end, cure, remedy, relief, freedom, prevention, reduction, removal, protection, recovery, escape, antidote,
        opposite, solution, fix, decline, drop, fall, absence, decrease, elimination, cessation, respite]
      adj: [free, devoid, empty, safe, immune, rid, clear]
      any: [absence of, devoid of]
  shortfall:
    doc: An absence of something that is wanted.
    is: [absence]
    entries:
    - noun: [lack, loss, want, shortage, dearth, scarcity]
      adj: [bereft, short, lacking]
      any: [lack of]
  thinking:
    doc: A verb of knowing, judging or saying, whose denial is no setback.
    entries:
    - verb: [know, think, believe, suppose, guess, imagine, remember, recall, tell, say, mean, mind, matter, care,
        notice, compare, confirm, argue, blame]
  generic:
    doc: A subject that often stands for anybody.
    entries:
    - any: [you, one, people, everyone, everybody, anyone, anybody, someone, somebody]
