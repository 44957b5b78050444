# Small wrongs that people own up to, and words that go with a bad conscience.
classes:
  small-deceits:
    doc: What the speaker hides, feigns or lets pass.
    is: [blunder]
    entries:
    - value: guilt 0.28, shame 0.1, valence -0.24
      any: [<i> secretly, <i> sneak, <i> peek, <i> cover up, <i> keep quiet, <i> keep silent, <i> stay quiet,
        <i> stay silent, let <someone> think, let <someone> believe, let * <kin> think, let * <kin> believe,
        let * <kin> pay, as an excuse, give * excuse, without <possessive> knowledge, without <someone> knowing,
        without saying anything, <i> flirt, <i> kiss * friend, <i> hurry past, <i> tell on, <i> eat * <kin> 's,
        <i> drink too]
    - value: guilt 0.25, shame 0.14, valence -0.26
      any: [<i> upset <my>, <i> eat * whole, <i> eat * entire, <i> bail, <i> back out, <i> misbehave, <i> call in sick,
        <i> skip * <exam>, <i> run over, <i> step on * <pet>, <i> tread on * <pet>, kiss * <kin> 's <partner>,
        date * <kin> 's ex, sleep with * <kin> 's]
    - value: guilt 0.26, shame 0.14, valence -0.24
      any: [<i> gossip, <i> eavesdrop, <i> snoop, <i> look through * phone, <i> hide * from, <i> keep * from <my>,
        <i> flake, <i> splurge, <i> binge, <i> give in, <i> take * sick day, take * sickie, pull * sickie,
        throw * sickie, lead * astray, cut * out of <my> life, be hard on]
  scruple-words:
    doc: Words that mostly turn up when somebody is examining their conduct.
    is: [association]
    entries:
    - value: guilt 0.16, shame 0.04, valence -0.06
      any: [<i> promise, after promising, instead of visiting, get out of * shift, get out of * work, alibi, white lies,
        second helping, takeaway, takeout, sacrifice for <me-or-us>, rely on <me-or-us>, count on <me-or-us>,
        depend on <me-or-us>, trust <me-or-us> with]
      adj: [borrowed]
      verb: [indulge]
    - value: guilt 0.1, anger 0.06, valence -0.02
      verb: [lend, borrow, skip]
    - value: guilt 0.1, shame 0.03, valence -0.04
      any: [<i> borrow, <i> throw away, <i> copy, <i> smoke]
    - value: guilt 0.14, shame 0.04, valence -0.08
      any: [because of me, <i> be meant to, <i> spend * money, buy * expensive, shopping spree, <i> leave * alone,
        <i> take the last]
