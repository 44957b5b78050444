# Further wrongs at home, at school, at work and in shops.
classes:
  domestic-grievances:
    doc: What family, partners and neighbours do.
    is: [wrongdoing]
    entries:
    - value: anger 0.42, sadness 0.12, disgust 0.08, valence -0.46
      any: [break <me> phone, break <me> toy, break <me> laptop, ruin <me> day, ruin <me> plan, ruin <me> life,
        hit <me> car, scratch <me> car, take <my> things, take <me> stuff, make * mess, not pay * rent, not pay * share,
        forget <me> birthday]
    - value: anger 0.36, sadness 0.14, valence -0.4
      any: [refuse to let, play the victim, throw * tantrum, give <someone> attitude, side against,
        not take <someone> seriously, not take <my> * seriously, coerce, not allow <me-or-us>, judge <me-or-us>,
        pressure <me-or-us>]
    - value: anger 0.27, sadness 0.1, valence -0.34
      any: [tell <me-or-us> what to do]
    - value: anger 0.26, sadness 0.08, valence -0.28
      any: [not let <me-or-us>, compare <me-or-us> to, wear <me> clothes, use <me> things, take <me> seat]
    - value: anger 0.26, sadness 0.12, valence -0.32
      any: [take sides]
    - value: anger 0.27, sadness 0.1, valence -0.32
      any: [forbid <me-or-us>]
    - value: anger 0.18, sadness 0.07, valence -0.2
      any: [underestimate]
    - value: anger 0.34, sadness 0.18, disgust 0.12, valence -0.44
      any: [flirt with * boyfriend, flirt with * girlfriend, flirt with * husband, flirt with * wife, kiss another,
        kiss someone else, steal * boyfriend, steal * girlfriend]
    - value: anger 0.18, disgust 0.06, valence -0.24
      any: [disrupt, disruption, disturbance, obstruct, hinder, thwart, undermine, encroach, infringe, overstep,
        monopolize, monopolise, dictate, overrule, discourage, sideline, misquote, misrepresent, distort, misuse,
        mishandle, misinform]
  harsh-words:
    doc: Remarks meant to wound.
    is: [wrongdoing]
    entries:
    - value: anger 0.42, sadness 0.2, disgust 0.16, shame 0.08, valence -0.52
      any: [rude comment, rude remark, nasty comment, nasty remark, mean comment, hurtful comment, hurtful things,
        harsh words, snide remark, cutting remark, backhanded compliment, personal attack, hate mail, laugh in * face]
    - value: anger 0.32, disgust 0.18, valence -0.42
      any: [disparage, denigrate, deride, malign, defame, vilify, revile, jibe, gibe, impertinence, effrontery,
        audacity, have the nerve, have the gall]
  workplace-grievances:
    doc: Unfairness at work and school.
    is: [wrongdoing]
    entries:
    - value: anger 0.44, sadness 0.16, disgust 0.1, valence -0.5
      any: [unpaid overtime, dock * pay, cut back * hours, withhold * pay, wage theft, unfair dismissal,
        wrongful termination, promoted over, dump * work on, deny * request, deny <my> claim, deny * leave,
        deduct * marks, deduct * points, keep changing * rules, change the rules, move the goalposts, rigged,
        pull strings, cut corners, mark <me-or-us> down for]
    - value: anger 0.26, sadness 0.06, valence -0.3
      any: [short notice, short-staffed, lip service, excuse after excuse, not do <possessive> job, bad call, penalize,
        penalise, drag <possessive> feet]
