# What the reader of a headline feels at words of rescue, kindness and other good news. The values are model-labelled.
classes:
  news-good:
    doc: Good news.
    entries:
    - value: joy 0.66, surprise 0.1, valence 0.72
      any: [celebrate, celebration, good news]
    - value: joy 0.5, surprise 0.08, valence 0.58
      any: [hug]
    - value: joy 0.34, surprise 0.1, valence 0.42
      any: [hail, praise, laud, salute, congratulate, thank, thanks, acclaim, embrace]
    - value: joy 0.35, surprise 0.12, valence 0.45
      any: [shine, golden]
    - value: joy 0.24, surprise 0.06, valence 0.32
      any: [healthy, bright, friend, friendship, popular, sunny, sunshine]
    - value: joy 0.44, surprise 0.24, fear 0.12, sadness 0.1, valence 0.44
      is: [kindness]
      any: [rescue, rescuer, save * life, lifesaving, liberate]
    - value: joy 0.5, surprise 0.4, fear 0.08, sadness 0.06, valence 0.54
      is: [achievement]
      any: [miracle, miraculous, reunion]
    - value: joy 0.28, surprise 0.26, fear 0.16, sadness 0.14, valence 0.18
      any: [survive, survivor, alive, survival, avert, foil, thwart]
      verb: [spare]
    - value: surprise 0.24, fear 0.2, joy 0.1, sadness 0.05, valence -0.06
      any: [escape, near miss, close call]
    - value: joy 0.3, surprise 0.1, valence 0.36
      is: [kindness]
      any: [help, donate, donation, charity, volunteer, gift, fundraiser, philanthropist, adopt]
    - value: joy 0.18, surprise 0.06, sadness 0.06, valence 0.22
      is: [kindness]
      any: [aid, protect, assist, grant, donor, humanitarian, compensation, compensate, funding]
    - value: joy 0.26, surprise 0.08, valence 0.32
      any: [freedom, safer, liberty, independence, equality, restore, rebuild, revive, revival, reopen, solve, solution]
    - value: joy 0.42, surprise 0.16, valence 0.48
      any: [peace deal, truce, ceasefire, cease-fire, reconcile, reconciliation, harmony, disarm]
    - value: joy 0.2, surprise 0.11, valence 0.24
      any: [deal, pact, accord, treaty, resolve, unite, unity, cooperation, cooperate, endorse, accept, settle,
        settlement, legalize, legalise]
    - value: joy 0.09, surprise 0.06, valence 0.1
      any: [talks, summit, meet, visit, negotiate, negotiation, sign, join, partner, partnership, alliance, ally, ties,
        allow, resume, reform, compromise, offer, fix, ease, renew, democracy, justice, release]
      verb: [back]
    - value: joy 0.05, surprise 0.05, valence 0.05
      any: [plan, propose, proposal, aim, bid, consider, mull, prepare, ready, start, begin, build, project, appoint,
        pick, choose, host, invite, future, change]
      verb: [eye]
    - value: joy 0.62, surprise 0.12, valence 0.68
      any: [happier, happiest, happy ending, festivity, reveler, reveller, fete, toast, great news, best day]
    - value: joy 0.38, surprise 0.12, valence 0.44
      any: [blessing, applause, compliment, tout, encourage, warm welcome, bright future, bright spot, new life,
        new lease, fresh start, second chance, new era, new dawn, good times, golden age, heyday]
    - value: joy 0.34, surprise 0.14, valence 0.42
      any: [sparkle, sparkling, heaven]
    - value: joy 0.19, surprise 0.07, valence 0.25
      any: [easier, stability, steady, trust, imagination, thriving, potential, possibility, chance, determined,
        together, togetherness, community, buddy, pal, companion, mentor]
    - value: joy 0.26, surprise 0.14, valence 0.3
      any: [improving, approved, renewed, restored, revived, boosted, awarded, praised, qualified, saved, healed, cured,
        solved, secured, winning, make * difference, make * comeback, make * debut, make * mark, get * boost,
        give * boost, get * nod, win * approval, win * praise, win * backing, win * support, win * appeal, win * case,
        win * right, win over, come true, on track, back on track, step forward, move forward, headway, stride,
        turn * corner, open * door, bridge * gap, bring together, come together, reach out, live on, shine on, fulfill,
        fulfil, flourishing, enrich, enlighten, educate, enable, simplify, streamline, refresh, rekindle, reinstate,
        resurrect, relive, homage, dedicate]
  news-rescue:
    doc: Lives saved and dangers past.
    is: [kindness]
    entries:
    - value: joy 0.54, surprise 0.4, fear 0.12, sadness 0.08, anger 0.02, valence 0.52
      any: [rescued, pulled alive, pull * alive, pulled from, plucked from, saved from, brought to safety,
        safe and sound, safe and well, alive and well, found unharmed, escape unhurt, escape unharmed, escape injury,
        escape death, cheat death, unscathed, no one hurt, land safely, return safely, safe return, safe landing,
        set free, freed, found alive, found safe, unharmed, unhurt, resuscitate, back from the dead, back to life,
        all clear, crisis averted, reunited, reunite]
    - value: joy 0.46, surprise 0.18, sadness 0.06, fear 0.02, valence 0.5
      any: [homecoming, welcome home, return home, come home, back home, head home, safely, good samaritan,
        act of kindness, good deed, helping hand, lend * hand, come to * rescue, to the rescue, bravery, heroine,
        heroics, valor, valour, selfless, savior, saviour, guardian angel, lifeline, make a wish, grant * wish,
        give back, pay it forward, forgive, forgiveness, compassion, compassionate, mercy, find * home, new home,
        adoption, adoptive]
    - value: joy 0.28, surprise 0.1, sadness 0.08, fear 0.03, anger 0.01, valence 0.32
      any: [relief effort, disaster relief, debt relief, food aid, aid package, aid worker, relief fund, airlift,
        assistance, benefactor, philanthropy, charitable, nonprofit, fundraising, raise money, raise fund,
        benefit concert, telethon, endowment, bequest, give away, giveaway, handout, food bank, soup kitchen, outreach,
        caregiver, foster, nurture, safeguard, protection, shield, reconstruction, revitalize, renovate, renovation,
        repair, mend, salvage, reclaim, regain, retrieve, repatriate, refund, rebate, reimburse, payout, restitution,
        subsidy, microcredit, lifeguard]
    - value: joy 0.48, surprise 0.36, fear 0.14, sadness 0.1, anger 0.04, valence 0.44
      any: [hostage freed, hostage released, release * hostage, free * hostage, release * captive, release * prisoner,
        free * prisoner, released unharmed, released from prison, released from jail]
    - value: joy 0.3, surprise 0.24, fear 0.12, sadness 0.04, valence 0.3
      any: [no injuries, no casualties, no damage, no threat, no danger, no risk, no tsunami, not hurt, not injured,
        under control, back to normal, return to normal, power restored, dodge * bullet, narrow escape, lucky escape]

# With no class here, these keep their classes from the shared lexicon, which the role rules read.
entries:
- value: joy 0.66, surprise 0.1, valence 0.72
  any: [happy, happiness, joy, joyful, delight, rejoice, jubilant, thrilled, elated, overjoyed, heartwarming]
- value: joy 0.5, surprise 0.08, valence 0.58
  any: [love, smile, laugh, laughter, cheer, fun, enjoy, proud, pleasure, bliss, thrill, excited, exciting, adorable,
    grateful, wonderful]
- value: joy 0.34, surprise 0.1, valence 0.42
  any: [applaud, welcome, inspire, inspiring, inspiration, pleased]
- value: joy 0.36, surprise 0.08, sadness 0.05, valence 0.42
  any: [hope, hopeful, optimism, optimistic, upbeat, promising, dream, relief, confident, confidence, encouraging]
- value: joy 0.35, surprise 0.12, valence 0.45
  any: [best, great, greatest, perfect, beautiful, brilliant, excellent, lucky, luck, paradise, dazzle, gorgeous,
    fantastic, masterpiece]
- value: joy 0.24, surprise 0.06, valence 0.32
  any: [good, better, nice, positive, sweet, beauty, charm, friendly, smart, talent, comfort, kindness, generous]
- value: joy 0.44, surprise 0.24, fear 0.12, sadness 0.1, valence 0.44
  any: [hero, heroic, heroism]
- value: joy 0.3, surprise 0.1, valence 0.36
  any: [save, generosity, brave, courage]
- value: joy 0.18, surprise 0.06, sadness 0.06, valence 0.22
  any: [support, care]
- value: joy 0.26, surprise 0.08, valence 0.32
  any: [free, safe]
- value: joy 0.42, surprise 0.16, valence 0.48
  any: [peace, peaceful]
- value: joy 0.2, surprise 0.11, valence 0.24
  any: [agree, agreement, approve, approval]
- value: joy 0.09, surprise 0.06, valence 0.1
  any: [safety]
- value: joy 0.62, surprise 0.12, valence 0.68
  any: [jubilation, euphoria, euphoric, ecstatic, exuberant, gleeful, glee, joyous, delighted, delightful, cheerful,
    merry, happily, feel good, uplifting, heartening, blissful, over the moon, all smiles, tears of joy, revel, revelry,
    enchant, enchanting]
- value: joy 0.38, surprise 0.12, valence 0.44
  any: [admire, admiration, adore, beloved, cherish, affection, devotion, gratitude, thankful, blessed, bless, pride,
    impress, impressive, inspirational, motivate, hearten, uplift, enthusiasm, enthusiastic, excitement, eager, passion,
    satisfy, satisfaction, thumbs up, look forward, silver lining, ray of hope, glimmer of hope]
- value: joy 0.34, surprise 0.14, valence 0.42
  any: [superb, splendid, magnificent, marvelous, marvellous, terrific, fabulous, glorious, outstanding, stellar,
    sublime, exquisite, elegant, graceful, lovely, charming, radiant, dazzling, vibrant, majestic, idyllic, heavenly,
    awesome, flawless, finest, world class, first rate, top notch, gem, gifted, talented, virtuoso, prodigy, masterful,
    ingenious, captivate, fascinating, mesmerize]
- value: joy 0.19, surprise 0.07, valence 0.25
  any: [pleasant, gentle, calm, serene, tranquil, cozy, cosy, comfortable, convenient, handy, helpful, useful,
    effective, efficient, reliable, robust, sturdy, stable, solid, smooth, fair, honest, honesty, loyal, loyalty,
    respect, wisdom, wise, clever, creative, creativity, lively, valuable, worthy, ideal, favorable, favourable,
    beneficial, strength, resilient, resilience, courageous, dedicated, neighborly, hospitality]
- value: joy 0.26, surprise 0.14, valence 0.3
  any: [improved, honored, honoured, win * heart, refreshing, energize, invigorate]
