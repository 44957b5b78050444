# Words and idioms that name or cause guilt, remorse and regret.
classes:
  plain-guilt:
    doc: The feeling of having done wrong.
    is: [feeling]
    kind: guilt
    entries:
    - value: guilt 0.75, sadness 0.15, shame 0.15, valence -0.6
      is: [stative]
      any: [guilt, guiltily, guilty feeling, guilty conscience, bad conscience, troubled conscience, sense of guilt,
        feel guilty, feel <degree> guilty]
    - value: guilt 0.52, shame 0.12, valence -0.5
      is: [stative]
      any: [guilty, guiltiness]
    - value: guilt 0.88, sadness 0.25, shame 0.22, valence -0.75
      is: [stative]
      any: [guilt-ridden, guilt-stricken, conscience-stricken, racked with guilt, wracked with guilt,
        riddled with guilt, consumed by guilt, never forgive <reflexive>, "can't forgive <reflexive>"]
    - value: guilt 0.48, sadness 0.25, shame 0.1, valence -0.55
      is: [stative]
      any: [feel * bad about, feel * badly about, feel * terrible about, feel * awful about, feel * horrible about,
        feel * rotten about, feel responsible, feel * to blame, feel at fault]
    - value: guilt 0.32, sadness 0.35, shame 0.08, valence -0.55
      is: [stative]
      any: [feel bad, feel badly, feel so bad, feel really bad, feel very bad, feel kinda bad, feel a bit bad,
        feel a little bad]
    - value: guilt 0.58, shame 0.22, sadness 0.2, valence -0.58
      is: [stative, idiom]
      any: [blame <reflexive>, reproach <reflexive>, beat <reflexive> up, self-blame, self-reproach, self-recrimination,
        my fault, my own fault, our fault, only <reflexive> to blame, "can't live with <reflexive>"]
    - value: guilt 0.45, shame 0.35, sadness 0.12, valence -0.58
      is: [stative, idiom]
      any: [feel like a jerk, feel like an asshole, feel like a monster, feel like a heel, feel like a * bad person,
        feel like a terrible, feel like a horrible, feel selfish, feel mean]
    - value: guilt 0.42, anger 0.3, shame 0.22, valence -0.55
      is: [stative]
      any: [angry with <reflexive>, angry at <reflexive>, mad at <reflexive>, annoyed with <reflexive>,
        annoyed at <reflexive>, cross with <reflexive>]
    - value: guilt 0.58, sadness 0.12, valence -0.52
      is: [causative, idiom]
      any: [weigh on * conscience, prick * conscience, guilt trip, guilt-tripping, on <possessive> conscience]
    - value: guilt 0.52, valence -0.42
      is: [stative]
      any: [conscience * prick, conscience * bother, conscience * trouble, pang of conscience, prick of conscience,
        twinge of conscience, compunction]
    - value: guilt 0.18, valence -0.1
      is: [stative]
      any: [conscience, scruple, culpable, culpability]
  remorse:
    doc: Sorrow for a wrong and the wish to mend it.
    is: [feeling]
    kind: remorse
    entries:
    - value: guilt 0.75, sadness 0.3, shame 0.15, valence -0.58
      is: [stative]
      any: [remorse, remorseful, remorsefully, contrite, contrition, contritely, penitent, penitence, repentant]
    - value: guilt 0.52, sadness 0.15, shame 0.1, valence -0.32
      is: [stative]
      any: [repent, repentance, atone, atonement, penance, make amends, beg * forgiveness, ask * forgiveness, mea culpa,
        chastened]
    - value: guilt 0.45, sadness 0.1, shame 0.1, valence -0.25
      is: [stative]
      any: [apologetic, apologetically, apologize, apologise, owe * apology, say sorry, make it up to]
    - value: guilt 0.38, sadness 0.3, valence -0.35
      is: [stative]
      any: [sorry]
  regret:
    doc: Wishing that one had done otherwise.
    is: [feeling]
    kind: regret
    entries:
    - value: guilt 0.5, sadness 0.35, valence -0.55
      is: [stative]
      any: [regret, regretful, regretfully, rue, rue the day, live to regret, "buyer's remorse"]
    - value: guilt 0.3, sadness 0.28, valence -0.35
      is: [stative]
      any: [rueful, ruefully]
    - value: sadness 0.3, guilt 0.15, valence -0.42
      is: [causative]
      any: [regrettable, regrettably]
    - value: guilt 0.45, sadness 0.22, anger 0.12, shame 0.1, valence -0.48
      is: [stative, idiom]
      any: [kick <reflexive>, wish i had not, wish i had never, wish i never, wish * take it back,
        should have known better, what was i thinking, what have i done, if only i had]
    - value: guilt 0.18, fear 0.15, valence -0.22
      is: [stative, idiom]
      any: [second thoughts, in hindsight, with hindsight]
