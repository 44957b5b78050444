# Participles of feeling that parsers often tag as verbs, whose plain sense is then another. The frame tells them apart.
classes:
  being-moved:
    entries:
    - value: joy 0.42, sadness 0.15, valence 0.48
      is: [stative, idiom]
      any: ["<i> be touched", "<i> be moved by", be <degree> touched, be <degree> moved, "<person> be touched by",
        "<person> be moved by"]
  unease:
    entries:
    - value: fear 0.4, surprise 0.2, sadness 0.18, valence -0.48
      is: [stative, idiom]
      any: [be shaken by, "<i> be shaken", be <degree> shaken, look shaken, be troubled, be <degree> troubled,
        be disturbed by, be <degree> disturbed, be disturbed to]
  astonishment:
    entries:
    - value: surprise 0.8, interest 0.12, valence 0.12
      is: [stative, idiom]
      any: ["<person> be floored", be <degree> floored]
  pride:
    entries:
    - value: joy 0.5, valence 0.65
      is: [stative, idiom]
      any: ["<i> be honoured", "<i> be honored", be honoured to, be honored to, feel honoured, feel honored,
        be <degree> honoured, be <degree> honored, feel vindicated]
  admiration:
    entries:
    - value: joy 0.48, interest 0.3, valence 0.65
      is: [stative, idiom]
      any: ["<i> be inspired", feel inspired, be <degree> inspired]
  amusement:
    entries:
    - value: joy 0.5, valence 0.58
      is: [stative, idiom]
      any: ["<i> be entertained", be <degree> entertained]
  indignation:
    entries:
    - value: anger 0.5, disgust 0.15, sadness 0.18, valence -0.55
      is: [stative, idiom]
      any: [be wronged]
  relief:
    entries:
    - value: joy 0.55, valence 0.62
      is: [stative, idiom]
      any: [be relieved by, be relieved to, be relieved that, be relieved when]
