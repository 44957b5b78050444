# Political conflict and peacemaking.
classes:
  political-conflict:
    doc: Quarrels between parties and states.
    is: [event]
    entries:
    - value: anger 0.22, fear 0.16, sadness 0.06, valence -0.38
      any: [conflict, standoff, strife, infighting, power struggle, schism, vendetta]
      noun: [stand-off]
    - value: anger 0.16, valence -0.24
      any: [wrangling, tussle, rift, divisive, polarise, polarize, polarisation, polarization, partisanship,
        mudslinging]
    - value: anger 0.14, sadness 0.1, valence -0.28
      any: [deadlock, stalemate, impasse, filibuster, veto, government shutdown, obstruction]
    - value: fear 0.26, anger 0.2, valence -0.42
      is: [aggression]
      any: [retaliation, reprisal, escalate, escalation, brinkmanship, sabre-rattling, saber-rattling, tit for tat,
        sanctions]
    - value: fear 0.26, anger 0.1, sadness 0.1, surprise 0.1, valence -0.45
      any: [chaos, mayhem, bedlam, pandemonium, tumult, disarray, powder keg, flashpoint, destabilise, destabilize]
    - value: anger 0.32, disgust 0.18, valence -0.42
      any: [denounce, denunciation, condemn, condemnation, censure, lambaste, castigate, excoriate, demonise, demonize]
    - value: anger 0.16, surprise 0.14, sadness 0.1, valence -0.28
      any: [oust, ouster, depose, dethrone, unseat, no confidence, abdicate]
    - value: anger 0.14, fear 0.04, valence -0.2
      is: [association]
      any: [ban, prohibit, prohibition, interference, annexation, secede, secession, regime, adversary]
    - value: anger 0.18, fear 0.1, valence -0.3
      any: [recrimination, dissension, disunity, factionalism, war of words, at loggerheads, culture war,
        diplomatic row, sever ties, persona non grata, rogue state, failed state, constitutional crisis, contentious,
        fractious]
  peacemaking:
    doc: Peace and agreement.
    is: [event]
    entries:
    - value: joy 0.4, surprise 0.08, valence 0.55
      is: [achievement]
      any: [peace deal, peace treaty, peace agreement, peace accord]
    - value: joy 0.26, valence 0.4
      is: [achievement]
      any: [world peace, reunification]
    - value: joy 0.24, valence 0.36
      any: [ceasefire, cease-fire, truce, armistice, rapprochement, detente, olive branch, disarmament, peacemaker,
        peacetime, de-escalate]
    - value: joy 0.12, valence 0.26
      is: [association]
      any: [peace talk, peacekeeping, diplomacy, treaty, alliance, ally, cooperation, cooperate, collaboration,
        consensus, unity, unite, solidarity, coexist, coexistence, nonviolent, nonviolence, stability, partnership]
      noun: [accord]
    - value: joy 0.14, valence 0.28
      any: [amity, entente, conciliation, conciliatory, mediation, peacekeeper, peace process, peace prize,
        common ground, amicable, amicably, lay down * arms, win-win, pacify, normalise relations, normalize relations]
