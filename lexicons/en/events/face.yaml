# Losing face, and what people recoil from in others.
classes:
  found-at-fault:
    doc: Being discovered in, or penalised for, a misdeed.
    is: [exposure]
    entries:
    - value: shame 0.5, guilt 0.34, fear 0.12, valence -0.52
      any: [be found cheating, be found stealing, be found lying, be found copying, be seen cheating, be seen stealing,
        see <me-or-us> cheat, see <me-or-us> steal, find <me-or-us> lying to, be proved wrong, be proven wrong]
    - value: guilt 0.44, shame 0.18, sadness 0.12, valence -0.44
      any: [punished instead of <me-or-us>, blamed instead of <me-or-us>, punished because of <me-or-us>,
        punished for <my>, blamed for <my>, suffer because of <me-or-us>, hurt because of <me-or-us>, on my account,
        through my fault, caused by me]
    - value: shame 0.3, anger 0.12, sadness 0.1, valence -0.32
      any: [in front of <my> friends, in front of <my> colleagues, in the presence of others,
        in the presence of <my> friends, everyone stare, everyone look at <me-or-us>, everybody look at <me-or-us>,
        people stare at <me-or-us>, be corrected by, for everyone to see, for all to see]
  lost-composure:
    doc: A slip of body or manners that others can see.
    is: [blunder]
    entries:
    - value: shame 0.46, disgust 0.24, guilt 0.12, valence -0.48
      any: [<i> vomit in front, <i> vomit at * party, <i> throw up in front, <i> throw up at * party, <i> urinate in,
        <i> cry in front of, <i> fall in front of, <i> faint in front of, <i> fall down in front of,
        <i> fall over in front of, zip * open]
    - value: shame 0.24, guilt 0.08, fear 0.06, valence -0.22
      any: [<i> fall in the street, <i> fall down in the street, <i> slip and fall, <i> be wrong, <i> boast, <i> brag,
        <i> show off, <i> mistake * for, <i> stutter, <i> stammer, <i> put on weight, <i> gain weight, <i> get fat,
        <i> overreact, <my> accent]
  sordid-conduct:
    doc: Conduct that repels more than it angers.
    is: [wrongdoing]
    entries:
    - value: disgust 0.42, anger 0.24, fear 0.16, shame 0.08, valence -0.52
      any: [make advances, sexual advances, unwanted advances, hand on <my> knee, hand up <my> skirt,
        press himself against, rub himself against, touch himself, leer at, dirty old man, talk dirty]
    - value: disgust 0.38, anger 0.24, valence -0.48
      any: [falseness, servility, moral decay, speak ill of the dead, like a piece of meat, treat * like animals]
    - value: disgust 0.22, shame 0.14, guilt 0.06, valence -0.2
      is: [association]
      any: [sleep with a prostitute, go to a prostitute, visit a prostitute, promiscuity]
  uneasy-conscience:
    doc: What people reproach themselves with, though it wrongs nobody outright.
    is: [association, blunder]
    entries:
    - value: guilt 0.26, shame 0.14, sadness 0.08, valence -0.24
      any: [<i> have an abortion, have two girlfriends, have two boyfriends, two girls at the same time,
        two boys at the same time, two men at the same time, two women at the same time, two girls at once,
        two guys at once, make a girl pregnant, get a girl pregnant, <i> turn <someone> down, <i> sleep all day,
        <i> take * out on, <i> keep * secret from, <i> pass on * secret, <i> reveal * secret]
    - value: guilt 0.16, shame 0.1, valence -0.12
      any: [<i> be late, <i> come late, <i> pretend, <i> avoid, <i> waste, <i> gamble]
  passed-over:
    doc: What was the speaker's due goes to another.
    is: [event]
    entries:
    - value: anger 0.4, sadness 0.24, disgust 0.12, valence -0.46
      any: [promotion instead of <me-or-us>, promotion over <me-or-us>, promoted instead of <me-or-us>,
        promoted ahead of <me-or-us>, chosen instead of <me-or-us>, chosen over <me-or-us>, picked over <me-or-us>,
        job instead of <me-or-us>, get * promotion over <me-or-us>, get * promotion instead of <me-or-us>,
        get * job instead of <me-or-us>, give * to someone else, sell * to someone else, give * to somebody else,
        sell * to somebody else]
